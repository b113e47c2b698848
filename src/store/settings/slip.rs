//! What is wrong with a settings file, and where.

use crate::history::text::excerpt;

/// The first place where the file has to be mended before anything is saved into it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slip {
    /// From 1.
    pub line: usize,
    /// What stands on that line, less its comment.
    pub written: String,
    pub cause: SlipCause,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SlipCause {
    /// In the parser's words.
    Syntax(String),
    NotText,
    /// What stands there leaves no place for the setting with this name.
    InTheWay(String),
}

impl SlipCause {
    pub(super) fn syntax(message: &str) -> SlipCause {
        SlipCause::Syntax(excerpt(message, 70))
    }
}

/// A value that is left out, in a file that is otherwise sound.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    OutsideSection(String),
    /// Names with their lines, and how many more there are.
    Repeated {
        named: Vec<(String, usize)>,
        more: usize,
    },
    /// The setting is named with its section.
    Value {
        setting: String,
        error: ValueError,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ValueError {
    NoSuchSetting,
    NotSingle,
    /// Its type doesn't take it. The words are that type's.
    Refused(String),
    TooManyNames,
    NotNames,
    NoSuchKey(String),
    NoSuchButton(String),
}

impl Slip {
    pub(super) fn at(text: &str, offset: usize, cause: SlipCause) -> Slip {
        let line = line_number(text, offset);
        let written = text.lines().nth(line - 1).unwrap_or_default();
        let written = written.split(" #").next().unwrap_or_default().trim();
        Slip { line, written: excerpt(written, 40), cause }
    }
}

pub(super) fn line_number(text: &str, offset: usize) -> usize {
    text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1
}
