//! The name that a game's journal, replay and record share.

use std::path::Path;

use jiff::Timestamp;
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde::{Deserialize, Serialize};

use super::local::local_time;
use crate::game::Mode;

const REPLAY_EXTENSION: &str = "minofall";
const JOURNAL_EXTENSION: &str = "journal";

/// The stem of a game's files. It can't name anything outside their folders, whatever a file says.
///
/// A replay that a player has named in a way that is no such stem, as `best 1:23.minofall` or `A.MINOFALL`, goes by
/// `%` and its whole name percent-encoded, which every version accepts in the records.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct GameName(String);

impl GameName {
    /// The salt keeps two windows apart within one second.
    pub fn new(date: Timestamp, mode: Mode, salt: u32) -> GameName {
        GameName(format!("{}-{}-{:06x}", local_time(date, "%Y-%m-%d-%H%M%S"), mode.name(), salt >> 8))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub(super) fn of_replay_file(file: &str) -> Option<GameName> {
        if !is_replay_file(file) {
            return None;
        }
        let plain = GameName::of_stem(file, REPLAY_EXTENSION).filter(|name| name.replay_file() == file);
        Some(plain.unwrap_or_else(|| GameName(format!("%{}", utf8_percent_encode(file, NON_ALPHANUMERIC)))))
    }

    pub(super) fn of_journal_file(file: &str) -> Option<GameName> {
        GameName::of_stem(file, JOURNAL_EXTENSION)
    }

    fn of_stem(file: &str, extension: &str) -> Option<GameName> {
        GameName::try_from(file.strip_suffix(extension)?.strip_suffix('.')?.to_owned()).ok()
    }

    pub(super) fn replay_file(&self) -> String {
        match self.0.strip_prefix('%').map(|encoded| percent_decode_str(encoded).decode_utf8()) {
            Some(Ok(file)) if is_replay_file(&file) => file.into_owned(),
            _ => format!("{}.{REPLAY_EXTENSION}", self.0),
        }
    }

    pub(super) fn journal_file(&self) -> String {
        format!("{}.{JOURNAL_EXTENSION}", self.0)
    }
}

/// Whether this is the bare name of a replay that is not hidden.
fn is_replay_file(file: &str) -> bool {
    let path = Path::new(file);
    let is_bare = path.file_name().is_some_and(|name| name == file) && !(cfg!(windows) && file.contains(':'));
    let is_replay = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(REPLAY_EXTENSION));
    is_bare && is_replay && !file.starts_with('.')
}

impl TryFrom<String> for GameName {
    type Error = &'static str;

    fn try_from(stem: String) -> Result<GameName, &'static str> {
        let leaves_folder = stem.contains(['/', '\\', ':', '\0']);
        if stem.is_empty() || stem.starts_with('.') || leaves_folder {
            return Err("not a file's name");
        }
        Ok(GameName(stem))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_replay_s_file_is_found_again_by_a_name_that_the_records_accept() {
        for file in ["a.minofall", "A.MINOFALL", "100%.minofall", "%a%2Eminofall.minofall", "é .b.Minofall"] {
            let name = GameName::of_replay_file(file).unwrap();
            assert_eq!(GameName::try_from(name.0).unwrap().replay_file(), file);
        }
    }

    #[test]
    fn an_encoded_name_leads_to_no_other_folder_or_kind_of_file() {
        for stem in ["%..%2Fa.minofall", "%%2Fa.minofall", "%notes.txt"] {
            assert_eq!(GameName(stem.into()).replay_file(), format!("{stem}.minofall"));
        }
    }
}
