//! What a player has to be told of their files.

use std::io;
use std::path::{Path, PathBuf};

use super::settings::{Problem, Slip};

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    Read {
        path: PathBuf,
        cause: io::Error,
    },
    Write {
        path: PathBuf,
        cause: io::Error,
    },
    /// It is left as it is.
    Newer {
        path: PathBuf,
        format: u64,
    },
    NewerLines {
        path: PathBuf,
    },
    /// The window has closed with the latest settings unsaved.
    Settings {
        cause: io::Error,
    },
    Log {
        folder: PathBuf,
        cause: io::Error,
    },
    /// Only the damaged part is left out. The detail names it, in the parser's words.
    Damaged {
        path: PathBuf,
        detail: String,
    },
    /// A line of a log is not as it was saved.
    DamagedLine {
        path: PathBuf,
    },
    /// A file that is edited by hand is no JSON. The detail is the parser's.
    Mistake {
        path: PathBuf,
        detail: String,
    },
    /// Sets of rules that can't be read, each with the rule at fault if one is.
    BadSets {
        path: PathBuf,
        sets: Vec<(String, Option<String>)>,
    },
    /// The settings are no TOML. Nothing after the line `stopped_at` could be read.
    SettingsSlip {
        slip: Slip,
        stopped_at: Option<usize>,
    },
    Setting(Problem),
    /// A changed setting applies, but can't be saved.
    Unmended(Slip),
    SetAside {
        path: PathBuf,
        aside: PathBuf,
        cause: io::Error,
    },
    /// A damaged journal goes on from its last whole line, and a copy of it is set aside.
    CutShort {
        path: PathBuf,
        aside: PathBuf,
    },
}

impl StoreError {
    pub(super) fn writing(path: &Path) -> impl FnOnce(io::Error) -> StoreError {
        |cause| StoreError::Write { path: path.into(), cause }
    }

    /// The files of a log have names that mean nothing to the player, so a failure to write one names its folder.
    pub(super) fn in_log(self, folder: &Path) -> StoreError {
        match self {
            StoreError::Write { cause, .. } => StoreError::Log { folder: folder.into(), cause },
            other => other,
        }
    }
}
