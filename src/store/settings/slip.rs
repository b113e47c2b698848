//! Where a settings file is not TOML, said so that a player can mend it.

use std::fmt;

use crate::history::text::excerpt;

/// The first place where the file has to be mended before anything is saved into it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slip {
    /// From 1.
    pub line: usize,
    /// What stands on that line, less its comment.
    pub written: String,
    pub cause: String,
}

impl Slip {
    pub(super) fn at(text: &str, offset: usize, cause: &str) -> Slip {
        let line = line_number(text, offset);
        let written = text.lines().nth(line - 1).unwrap_or_default();
        let written = written.split(" #").next().unwrap_or_default().trim();
        Slip { line, written: excerpt(written, 40), cause: excerpt(cause, 70) }
    }
}

impl fmt::Display for Slip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}", self.line)?;
        if !self.written.is_empty() {
            write!(f, " ({})", self.written)?;
        }
        write!(f, ": {}", self.cause)
    }
}

pub(super) fn line_number(text: &str, offset: usize) -> usize {
    text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1
}
