//! A player's folder, and the clock of the machine that it is on.

use std::cell::Cell;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use jiff::Timestamp;
use minofall::store::{Paths, Totals, local_date};
use tempfile::TempDir;

pub struct Home {
    folder: TempDir,
    /// How often the program has started in it. Each start has a day and a run of chance of its own.
    pub starts: Cell<u64>,
    /// Whether its games are reviewed in the background.
    pub is_coached: bool,
    /// By how many days its clock is wrong.
    pub days_off: Cell<i64>,
}

impl Home {
    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    pub fn empty(starts: u64, is_coached: bool) -> Home {
        Home { folder: tempfile::tempdir().unwrap(), starts: Cell::new(starts), is_coached, days_off: Cell::new(0) }
    }

    pub fn copy(&self) -> Rc<Home> {
        let copy = Home { days_off: self.days_off.clone(), ..Home::empty(self.starts.get(), self.is_coached) };
        copy_folder(self.path(), copy.path());
        Rc::new(copy)
    }

    /// The time on its clock as the next start begins.
    pub fn epoch(&self) -> Timestamp {
        Timestamp::from_second(1_800_000_000 + (self.starts.get() as i64 + self.days_off.get()) * 86_400).unwrap()
    }

    /// What is on disk, and the notices that reading it gives.
    pub fn totals(&self) -> (Totals, Vec<String>) {
        let mut notices = Vec::new();
        (
            Totals::read(&Paths::within(self.path()), local_date(self.epoch()), &mut notices),
            notices.iter().map(ToString::to_string).collect(),
        )
    }
}

pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    let mut files: Vec<_> =
        std::fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path()).collect();
    files.sort();
    files
}

pub fn all_files(folder: &Path) -> Vec<PathBuf> {
    files_in(folder).into_iter().flat_map(|path| if path.is_dir() { all_files(&path) } else { vec![path] }).collect()
}

pub fn copy_folder(from: &Path, to: &Path) {
    std::fs::create_dir_all(to).unwrap();
    for path in files_in(from) {
        let copy = to.join(path.file_name().unwrap());
        if path.is_dir() {
            copy_folder(&path, &copy);
        } else {
            std::fs::copy(&path, &copy).unwrap();
        }
    }
}
