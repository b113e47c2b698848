//! A language that is made from English, 40% longer and with accents, to try the screens with.

use std::fs;
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, Pattern, PatternElement};
use fluent_syntax::{parser, serializer};
use minofall::text::ENGLISH;

pub const TAG: &str = "en-XA";

/// Messages that say how to write numbers and lists, and hold no words.
const WORDLESS: &[&str] = &["thousands-separator", "decimal-separator", "number", "two-items", "two-sentences"];

/// Each word grows by repeating its vowels, so that a screen can still be read.
fn longer(words: &str) -> String {
    let vowels = words.matches(['a', 'e', 'i', 'o', 'u']).count();
    let (more, mut seen, mut made) = ((words.chars().count() * 4).div_ceil(10), 0, String::new());
    for letter in words.chars() {
        made.push(letter);
        if let Some(index) = "aeiou".find(letter) {
            seen += 1;
            let count = more * seen / vowels - more * (seen - 1) / vowels;
            made.extend(std::iter::repeat_n(['á', 'è', 'î', 'õ', 'ü'][index], count));
        }
    }
    if vowels == 0 && words.contains(char::is_alphabetic) {
        made.extend(std::iter::repeat_n('ñ', more));
    }
    made
}

fn translate(pattern: &mut Pattern<String>) {
    for element in &mut pattern.elements {
        match element {
            PatternElement::TextElement { value } => *value = longer(value),
            PatternElement::Placeable { expression: Expression::Select { variants, .. } } => {
                variants.iter_mut().for_each(|variant| translate(&mut variant.value));
            }
            PatternElement::Placeable { .. } => {}
        }
    }
}

/// The whole language as one file.
fn source() -> String {
    let english: Vec<_> = ENGLISH.iter().map(|&(_, source)| source).collect();
    let mut resource = parser::parse_runtime(english.join("\n")).unwrap();
    for entry in &mut resource.body {
        if let Entry::Message(message) = entry
            && !WORDLESS.contains(&message.id.name.as_str())
        {
            message.value.iter_mut().for_each(translate);
        }
    }
    serializer::serialize(&resource)
}

pub fn write_into(home: &Path) {
    let folder = home.join("languages").join(TAG);
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("all.ftl"), source()).unwrap();
}

#[test]
fn it_is_two_fifths_longer() {
    assert_eq!(longer("Clear all rows"), "Cleèaáár aáll roõõws");
}
