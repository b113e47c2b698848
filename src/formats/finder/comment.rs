//! A page's comment: a quiz, options such as `4 --patterns *p4 --hold avoid`, or prose.

use super::is_number;
use crate::history::text::excerpt;

/// What is left out is up to the caller.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub lines: Option<u32>,
    /// As texts, which are not checked here.
    pub patterns: Vec<String>,
    pub hold: Option<bool>,
    pub half_turns: Option<bool>,
    /// The options, as they were spelled, that can't change a count.
    pub without_effect: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CommentError {
    Unknown(String),
    NoValue(String),
    Value { option: String, value: String, takes: &'static [&'static str] },
    Twice(String),
    Stray(String),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Lines,
    Patterns,
    Hold,
    Drop,
    Kicks,
    /// It says how to search or what to print.
    NoEffect,
    /// It names a file, which a comment is never allowed to, or another page.
    Refused,
}

/// All of `percent`'s, by their short and long names.
const NAMES: [(&str, &str, Kind); 13] = [
    ("-c", "--clear-line", Kind::Lines),
    ("-p", "--patterns", Kind::Patterns),
    ("-H", "--hold", Kind::Hold),
    ("-d", "--drop", Kind::Drop),
    ("-K", "--kicks", Kind::Kicks),
    ("-th", "--threads", Kind::NoEffect),
    ("-td", "--tree-depth", Kind::NoEffect),
    ("-fc", "--failed-count", Kind::NoEffect),
    ("-t", "--tetfu", Kind::Refused),
    ("-P", "--page", Kind::Refused),
    ("-fp", "--field-path", Kind::Refused),
    ("-pp", "--patterns-path", Kind::Refused),
    ("-lp", "--log-path", Kind::Refused),
];

const YES: [&str; 9] = ["use", "yes", "y", "true", "t", "on", "ok", "allow", "enable"];
const NO: [&str; 8] = ["avoid", "no", "n", "false", "f", "off", "ng", "disable"];

/// The queue of a quiz such as `#Q=[H](C)NNN`, with the held piece first, as the text of a pattern.
pub fn quiz_pattern(text: &str) -> Option<String> {
    let quiz: String = text.trim_start().strip_prefix("#Q=")?.split([';', '#']).next()?.split_whitespace().collect();
    let (slots, rest) = quiz.split_once(')').unwrap_or(("", &quiz));
    Some(slots.replace(['[', ']', '('], "") + rest)
}

pub(super) fn read_options(comment: &str) -> Result<Options, CommentError> {
    let words: Vec<&str> = super::lines(comment).flat_map(|line| before_remark(line).split_whitespace()).collect();
    let (lines, words) = match words.split_first() {
        Some((&first, rest)) if is_number(first) => (Some(first), rest),
        _ => (None, &words[..]),
    };
    // A title may stand before the options, but then one of them must be known or long: prose has dashes too.
    let first = words.iter().position(|word| is_option(word)).unwrap_or(words.len());
    let is_plainly_option = |word: &&str| kind_of(word).is_some() || is_option(word) && word.starts_with("--");
    let mut options = Options::default();
    if first > 0 && !words.iter().any(is_plainly_option) {
        return Ok(options);
    }
    if let Some(lines) = lines {
        options.set("--clear-line", Kind::Lines, lines)?;
    }
    for group in words[first..].chunk_by(|_, next| !is_option(next)) {
        options.take(group)?;
    }
    Ok(options)
}

/// The `#2` of a title starts none.
fn before_remark(line: &str) -> &str {
    let mut marks = line.match_indices('#').map(|(at, _)| at);
    let remark = marks.find(|at| !line[at + 1..].starts_with(|next: char| next.is_ascii_digit()));
    &line[..remark.unwrap_or(line.len())]
}

fn is_option(word: &str) -> bool {
    word.starts_with('-') && word.trim_start_matches('-').starts_with(|first: char| first.is_ascii_alphabetic())
}

fn kind_of(word: &str) -> Option<Kind> {
    let name = word.split('=').next()?;
    NAMES.iter().find(|(short, long, _)| [*short, *long].contains(&name)).map(|&(_, _, kind)| kind)
}

impl Options {
    /// Takes an option with the words up to the next.
    fn take(&mut self, group: &[&str]) -> Result<(), CommentError> {
        let mut head = group[0].splitn(2, '=');
        let name = head.next().unwrap_or_default();
        let words: Vec<&str> = head.chain(group[1..].iter().copied()).collect();
        // Only beside a separator is a space part of a value. Elsewhere it would join two patterns, or a word to one.
        let values = words.chunk_by(|word, next| word.ends_with([',', ';']) || next.starts_with([',', ';']));
        let values: Vec<String> = values.map(<[&str]>::concat).collect();
        match (kind_of(name), &values[..]) {
            (None | Some(Kind::Refused), _) => Err(CommentError::Unknown(excerpt(name, 40))),
            (Some(_), []) => Err(CommentError::NoValue(name.into())),
            (Some(kind), [value]) => self.set(name, kind, value),
            (Some(_), [_, stray, ..]) => Err(CommentError::Stray(excerpt(stray, 40))),
        }
    }

    fn set(&mut self, option: &str, kind: Kind, value: &str) -> Result<(), CommentError> {
        let refusal = |takes: &'static [&'static str]| CommentError::Value {
            option: option.into(),
            value: excerpt(value, 40),
            takes,
        };
        let was_set = match (kind, value.to_lowercase().as_str()) {
            (Kind::Lines, _) => {
                self.lines.replace(value.parse().map_err(|_| refusal(&["1", "2", "3", "…"]))?).is_some()
            }
            (Kind::Patterns, _) => {
                self.patterns.push(value.into());
                false
            }
            (Kind::Hold, word) if YES.contains(&word) => self.hold.replace(true).is_some(),
            (Kind::Hold, word) if NO.contains(&word) => self.hold.replace(false).is_some(),
            (Kind::Hold, _) => return Err(refusal(&["use", "avoid"])),
            (Kind::Drop, "soft" | "softdrop") => self.half_turns.replace(false).is_some(),
            (Kind::Drop, "180" | "softdrop180") => self.half_turns.replace(true).is_some(),
            (Kind::Drop, _) => return Err(refusal(&["softdrop", "180"])),
            (Kind::Kicks, "srs" | "default") => false,
            (Kind::Kicks, _) => return Err(refusal(&["srs"])),
            (Kind::NoEffect | Kind::Refused, _) => {
                self.without_effect.push(option.into());
                false
            }
        };
        if was_set { Err(CommentError::Twice(option.into())) } else { Ok(()) }
    }
}
