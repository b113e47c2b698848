//! Where the files are.

use std::path::{Path, PathBuf};

use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use crate::game::Mode;

pub(super) const REPLAY_EXTENSION: &str = "minofall";
pub(super) const JOURNAL_EXTENSION: &str = "journal";

#[derive(Clone, Debug)]
pub struct Paths {
    config: PathBuf,
    data: PathBuf,
}

impl Paths {
    /// `MINOFALL_HOME` if it is set, else the platform's folders.
    pub fn from_environment() -> Paths {
        if let Some(home) = std::env::var_os("MINOFALL_HOME").filter(|home| !home.is_empty()) {
            return Paths::within(home);
        }
        match directories::ProjectDirs::from("", "", "Minofall") {
            Some(folders) => Paths { config: folders.config_dir().into(), data: folders.data_dir().into() },
            None => Paths::within(std::env::temp_dir().join("minofall")),
        }
    }

    pub fn within(home: impl Into<PathBuf>) -> Paths {
        let home = home.into();
        Paths { config: home.clone(), data: home }
    }

    /// Those that files are replaced in.
    pub(super) fn folders(&self) -> [PathBuf; 3] {
        [self.config.clone(), self.data.clone(), self.replays()]
    }

    pub fn settings(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    pub fn records(&self) -> PathBuf {
        self.data.join("records.json")
    }

    pub fn drill(&self) -> PathBuf {
        self.data.join("finesse.json")
    }

    pub fn log(&self) -> PathBuf {
        self.data.join("minofall.log")
    }

    pub fn replays(&self) -> PathBuf {
        self.data.join("replays")
    }

    pub fn replay(&self, name: &GameName) -> PathBuf {
        self.replays().join(format!("{}.{REPLAY_EXTENSION}", name.0))
    }

    pub fn suspended(&self) -> PathBuf {
        self.data.join("suspended")
    }

    pub(super) fn journal(&self, name: &GameName) -> PathBuf {
        self.suspended().join(format!("{}.{JOURNAL_EXTENSION}", name.0))
    }
}

/// A time in the player's zone, in a `strftime` format.
pub fn local_time(time: Timestamp, format: &str) -> String {
    time.to_zoned_datetime(TimeZone::system()).strftime(format).to_string()
}

/// The stem of a game's journal and replay. It can't name anything outside their folders, whatever a file says.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct GameName(String);

impl GameName {
    /// The random part keeps two windows apart within one second.
    pub fn fresh(mode: Mode) -> GameName {
        let time = local_time(Timestamp::now(), "%Y-%m-%d-%H%M%S");
        GameName(format!("{time}-{}-{:06x}", mode.name(), rand::random::<u32>() >> 8))
    }

    /// The names of the files in a folder that have this extension, in order.
    pub(super) fn list(folder: &Path, extension: &str) -> Vec<GameName> {
        let of_file =
            |file: String| GameName::try_from(file.strip_suffix(extension)?.strip_suffix('.')?.to_owned()).ok();
        let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
        let mut names: Vec<_> = entries.filter_map(|entry| of_file(entry.file_name().into_string().ok()?)).collect();
        names.sort();
        names
    }
}

impl TryFrom<String> for GameName {
    type Error = &'static str;

    fn try_from(stem: String) -> Result<GameName, &'static str> {
        let leaves_folder = stem.contains(['/', '\\', ':', '\0']);
        if stem.is_empty() || stem.starts_with('.') || leaves_folder {
            Err("not a file's name")
        } else {
            Ok(GameName(stem))
        }
    }
}
