//! Two languages that are made from English, to try the screens with.

use std::fs;
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, Pattern, PatternElement};
use fluent_syntax::{parser, serializer};
use minofall::text::ENGLISH;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MadeUp {
    /// 40% longer, with accents.
    Long,
    /// Chinese characters with no spaces, as wide as Japanese is for the same words.
    Spaceless,
}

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

/// A character for every two letters, which comes to about the same width as English and can break anywhere.
fn spaceless(words: &str) -> String {
    let (mut made, mut letters) = (String::new(), 0_u32);
    for letter in words.chars().filter(|&letter| letter != ' ') {
        if !letter.is_ascii_alphabetic() {
            made.push(if letter == '.' { '。' } else { letter });
            continue;
        }
        if letters.is_multiple_of(2) {
            // Texts that differ stay different, as a rule.
            let rest = words.bytes().fold(letters, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
            made.extend(char::from_u32(0x4E00 + rest % 2000));
        }
        letters += 1;
    }
    made
}

impl MadeUp {
    pub fn tag(self) -> &'static str {
        match self {
            MadeUp::Long => "en-XA",
            MadeUp::Spaceless => "zh-XB",
        }
    }

    fn translate(self, pattern: &mut Pattern<String>) {
        for element in &mut pattern.elements {
            match element {
                PatternElement::TextElement { value } if self == MadeUp::Long => *value = longer(value),
                PatternElement::TextElement { value } => *value = spaceless(value),
                PatternElement::Placeable { expression: Expression::Select { variants, .. } } => {
                    variants.iter_mut().for_each(|variant| self.translate(&mut variant.value));
                }
                PatternElement::Placeable { .. } => {}
            }
        }
    }

    /// The whole language as one file.
    fn source(self) -> String {
        let english: Vec<_> = ENGLISH.iter().map(|&(_, source)| source).collect();
        let mut resource = parser::parse_runtime(english.join("\n")).unwrap();
        for entry in &mut resource.body {
            if let Entry::Message(message) = entry
                && !WORDLESS.contains(&message.id.name.as_str())
            {
                message.value.iter_mut().for_each(|pattern| self.translate(pattern));
            }
        }
        serializer::serialize(&resource)
    }

    pub fn write_into(self, home: &Path) {
        let folder = home.join("languages").join(self.tag());
        fs::create_dir_all(&folder).unwrap();
        fs::write(folder.join("all.ftl"), self.source()).unwrap();
    }
}

#[test]
fn the_long_language_is_two_fifths_longer_and_the_other_has_no_spaces() {
    assert_eq!(longer("Clear all rows"), "Cleèaáár aáll roõõws");
    assert_eq!(spaceless("Clear 40 rows.").chars().count(), 8);
    assert!(!spaceless("Clear 40 rows.").contains(' '));
}

/// To look at them in the window, set `MINOFALL_HOME`, run this, and choose one in Settings.
#[test]
#[ignore = "a tool"]
fn write_both_into_a_home() {
    let home = std::env::var_os("MINOFALL_HOME").expect("MINOFALL_HOME names a folder");
    [MadeUp::Long, MadeUp::Spaceless].into_iter().for_each(|language| language.write_into(Path::new(&home)));
}
