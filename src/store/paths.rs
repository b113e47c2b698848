//! Where the files are.

use std::path::{Path, PathBuf};

use super::games::name::GameName;

#[derive(Clone, Debug)]
pub struct Paths {
    config: PathBuf,
    data: PathBuf,
    /// Whether the player may look for files to import anywhere, and not only in `data`.
    is_open: bool,
    /// Whether these are the platform's folders, and not one of the player's choosing.
    is_usual: bool,
}

impl Paths {
    /// `MINOFALL_HOME` if it is set, else the platform's folders.
    pub fn from_environment() -> Paths {
        if let Some(home) = std::env::var_os("MINOFALL_HOME").filter(|home| !home.is_empty()) {
            return Paths { is_open: true, ..Paths::within(home) };
        }
        match directories::ProjectDirs::from("", "", "Minofall") {
            Some(folders) => Paths {
                config: folders.config_dir().into(),
                data: folders.data_dir().into(),
                is_open: true,
                is_usual: true,
            },
            None => Paths { is_open: true, ..Paths::within(std::env::temp_dir().join("minofall")) },
        }
    }

    /// Nothing outside this folder is ever looked at.
    pub fn within(home: impl Into<PathBuf>) -> Paths {
        let home = home.into();
        Paths { config: home.clone(), data: home, is_open: false, is_usual: false }
    }

    /// Its own folders in which files are replaced.
    pub(super) fn folders(&self) -> [PathBuf; 7] {
        [
            self.config.clone(),
            self.data.clone(),
            self.replays(),
            self.profile(),
            self.records(),
            self.imports(),
            self.import_summaries(),
        ]
    }

    pub fn settings(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    /// A folder in it for each language that the player has added.
    pub fn languages(&self) -> PathBuf {
        self.config.join("languages")
    }

    pub(super) fn data(&self) -> &Path {
        &self.data
    }

    /// The log of what the player has learned and chosen.
    pub fn profile(&self) -> PathBuf {
        self.data.join("profile")
    }

    /// The log of the saved games' summaries and reviews.
    pub fn records(&self) -> PathBuf {
        self.data.join("records")
    }

    pub fn rule_sets(&self) -> PathBuf {
        self.data.join("rules.json")
    }

    pub fn log(&self) -> PathBuf {
        self.data.join("minofall.log")
    }

    pub fn replays(&self) -> PathBuf {
        self.data.join("replays")
    }

    pub fn replay(&self, name: &GameName) -> PathBuf {
        self.replays().join(name.replay_file())
    }

    /// Where the search for files to import begins.
    pub fn downloads(&self) -> PathBuf {
        let Some(user) = directories::UserDirs::new().filter(|_| self.is_open) else { return self.data.clone() };
        // Linux names that folder only in a file that not every desktop writes.
        let usual = user.home_dir().join("Downloads");
        user.download_dir().into_iter().chain([&*usual]).find(|path| path.is_dir()).unwrap_or(user.home_dir()).into()
    }

    /// Where pictures and clips are saved.
    pub fn pictures(&self) -> PathBuf {
        let Some(user) = directories::UserDirs::new().filter(|_| self.is_usual) else {
            return self.data.join("pictures");
        };
        user.picture_dir().map_or_else(|| user.home_dir().join("Pictures"), PathBuf::from).join("Minofall")
    }

    /// The folder around this one, if that search may go there.
    pub fn above<'a>(&self, folder: &'a Path) -> Option<&'a Path> {
        folder.parent().filter(|parent| self.is_open || parent.starts_with(&self.data))
    }

    pub fn imports(&self) -> PathBuf {
        self.data.join("imports")
    }

    /// That of the imported file with this name.
    pub fn import(&self, file: &str) -> PathBuf {
        self.imports().join(file)
    }

    /// The log of what the imported files hold.
    pub fn import_summaries(&self) -> PathBuf {
        self.imports().join("summaries")
    }

    pub fn suspended(&self) -> PathBuf {
        self.data.join("suspended")
    }

    pub(super) fn journal(&self, name: &GameName) -> PathBuf {
        self.suspended().join(name.journal_file())
    }
}

/// The names that the files in a folder go by, in order.
pub(super) fn list(folder: &Path, name_of: impl Fn(&str) -> Option<GameName>) -> Vec<GameName> {
    let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
    let mut names: Vec<_> = entries.filter_map(|entry| name_of(entry.file_name().to_str()?)).collect();
    names.sort();
    names
}
