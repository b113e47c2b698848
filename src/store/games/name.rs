//! The name that a game's journal, replay and record share.

use std::path::Path;
use std::sync::Arc;

use jiff::Timestamp;
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde::{Deserialize, Serialize};

use crate::game::Mode;
use crate::history::text::FileError;
use crate::store::local::local_time;
use crate::store::log::Id;

const REPLAY_EXTENSION: &str = "minofall";
const JOURNAL_EXTENSION: &str = "journal";

/// The stem of a game's files. It can't name anything outside their folders, whatever a file says.
///
/// A replay that a player has named in a way that is no such stem, as `best 1:23.minofall` or `A.MINOFALL`, goes by
/// `%` and its whole name percent-encoded, which is such a stem.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct GameName(Arc<str>);

impl GameName {
    /// The salt keeps two windows apart within one second.
    pub fn new(date: Timestamp, mode: Mode, salt: u32) -> GameName {
        GameName(format!("{}-{}-{:06x}", local_time(date, "%Y-%m-%d-%H%M%S"), mode.name(), salt >> 8).into())
    }

    /// That of a round of an imported player's game. No file has it.
    pub(in crate::store) fn of_import(player: u64, round: usize) -> GameName {
        GameName(format!("imported-{player:016x}-{}", round + 1).into())
    }

    /// Another name for the same game, for one of the ways in which it may go on.
    pub(in crate::store) fn branch(&self, salt: u32) -> GameName {
        GameName(format!("{}+{salt:08x}", self.root()).into())
    }

    /// The branch that has these contents, which is the same on every machine.
    pub(in crate::store) fn branch_for(&self, contents: &impl Serialize) -> GameName {
        self.branch((Id::derived(0, contents).tag >> 32) as u32)
    }

    /// What its branches have in common, and the copies that a sync makes of their files.
    pub(super) fn root(&self) -> &str {
        self.0.split(['+', ' ', '.']).next().unwrap_or_default()
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub(in crate::store) fn of_replay_file(file: &str) -> Option<GameName> {
        if !is_replay_file(file) {
            return None;
        }
        let plain = GameName::of_stem(file, REPLAY_EXTENSION).filter(|name| name.replay_file() == file);
        Some(plain.unwrap_or_else(|| GameName(format!("%{}", utf8_percent_encode(file, NON_ALPHANUMERIC)).into())))
    }

    pub(in crate::store) fn of_journal_file(file: &str) -> Option<GameName> {
        GameName::of_stem(file, JOURNAL_EXTENSION)
    }

    fn of_stem(file: &str, extension: &str) -> Option<GameName> {
        GameName::try_from(file.strip_suffix(extension)?.strip_suffix('.')?.to_owned()).ok()
    }

    pub(in crate::store) fn replay_file(&self) -> String {
        match self.0.strip_prefix('%').map(|encoded| percent_decode_str(encoded).decode_utf8()) {
            Some(Ok(file)) if is_replay_file(&file) => file.into_owned(),
            _ => format!("{}.{REPLAY_EXTENSION}", self.0),
        }
    }

    pub(in crate::store) fn journal_file(&self) -> String {
        format!("{}.{JOURNAL_EXTENSION}", self.0)
    }
}

/// Whether this is the bare name of a replay that is not hidden.
fn is_replay_file(file: &str) -> bool {
    let path = Path::new(file);
    let is_bare = path.file_name().is_some_and(|name| name == file) && !(cfg!(windows) && file.contains(':'));
    is_bare && is_replay_path(path) && !file.starts_with('.')
}

pub fn is_replay_path(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(REPLAY_EXTENSION))
}

impl TryFrom<String> for GameName {
    type Error = FileError;

    fn try_from(stem: String) -> Result<GameName, FileError> {
        let leaves_folder = stem.contains(['/', '\\', ':', '\0']);
        if stem.is_empty() || stem.starts_with('.') || leaves_folder {
            return Err(FileError::BadName);
        }
        Ok(GameName(stem.into()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_replay_s_file_is_found_again_by_a_name_that_the_records_accept() {
        for file in ["a.minofall", "A.MINOFALL", "100%.minofall", "%a%2Eminofall.minofall", "é .b.Minofall"] {
            let name = GameName::of_replay_file(file).unwrap();
            assert_eq!(GameName::try_from(name.0.to_string()).unwrap().replay_file(), file);
        }
    }

    #[test]
    fn an_encoded_name_leads_to_no_other_folder_or_kind_of_file() {
        for stem in ["%..%2Fa.minofall", "%%2Fa.minofall", "%notes.txt"] {
            assert_eq!(GameName(stem.into()).replay_file(), format!("{stem}.minofall"));
        }
    }
}
