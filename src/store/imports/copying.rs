//! Copies files into the folder of imports.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::index::log_summaries;
use super::{Import, ImportError};
use crate::formats::tetrio::{self, GameMode};
use crate::history::text;
use crate::store::{Paths, files};

/// The summaries of so many files are written, and shown, together.
const BATCH: usize = 25;

/// What became of a file.
#[derive(Debug)]
pub enum Imported {
    Added(Arc<Import>),
    /// Its game is there already, in the file with this name.
    Known(String),
    Failed(ImportError),
}

/// How far an import has got.
#[derive(Debug, Default)]
pub struct ImportProgress {
    pub total: usize,
    pub added: usize,
    pub known: usize,
    pub failed: Vec<(PathBuf, ImportError)>,
    /// The name that the latest sound file is kept under.
    pub latest: Option<String>,
}

impl ImportProgress {
    pub fn done(&self) -> usize {
        self.added + self.known + self.failed.len()
    }

    /// Returns the import, if it is a new one.
    pub(in crate::store) fn count(&mut self, source: PathBuf, imported: Imported) -> Option<Arc<Import>> {
        match imported {
            Imported::Added(import) => {
                self.added += 1;
                self.latest = Some(import.file.clone());
                return Some(import);
            }
            Imported::Known(file) => {
                self.known += 1;
                self.latest = Some(file);
            }
            Imported::Failed(error) => self.failed.push((source, error)),
        }
        None
    }
}

/// What a folder holds that may lead to an import. Hidden things are left out.
#[derive(Debug, Default)]
pub struct Folder {
    pub folders: Vec<PathBuf>,
    /// TETR.IO's.
    pub files: Vec<PathBuf>,
}

impl Folder {
    pub fn read(path: &Path) -> Folder {
        let mut all: Vec<_> = files::list(path).collect();
        all.sort_by_cached_key(|path| path.as_os_str().to_ascii_lowercase());
        let (folders, mut files): (Vec<_>, Vec<_>) = all.into_iter().partition(|path| path.is_dir());
        files.retain(|path| tetrio::has_extension(path));
        Folder { folders, files }
    }
}

/// These files, with the TETR.IO files in each folder in its place. Folders within it are left alone.
pub fn files_among(sources: &[PathBuf]) -> Vec<PathBuf> {
    // A folder that can't be listed stays, and then fails as a file would.
    let files_of =
        |source: &PathBuf| fs::read_dir(source).map_or_else(|_| vec![source.clone()], |_| Folder::read(source).files);
    sources.iter().flat_map(files_of).collect()
}

/// Hands over what became of them, some at a time.
pub fn import(paths: &Paths, sources: impl Iterator<Item = PathBuf>, mut take: impl FnMut(Vec<(PathBuf, Imported)>)) {
    let mut sources = sources.peekable();
    while sources.peek().is_some() {
        let copied = |source: PathBuf| {
            let imported = copy(paths, &source).unwrap_or_else(Imported::Failed);
            (source, imported)
        };
        let batch: Vec<_> = sources.by_ref().take(BATCH).map(copied).collect();
        let added = batch.iter().filter_map(|(_, imported)| match imported {
            Imported::Added(import) => Some(import.clone()),
            _ => None,
        });
        // Whatever is missing from the log is summed up again at the next start.
        let _ = log_summaries(paths, added);
        take(batch);
    }
}

/// The copy's name comes from the game and not from the file, so a game has one name on every machine.
fn copy(paths: &Paths, source: &Path) -> Result<Imported, ImportError> {
    let bytes = text::read_plain(source, tetrio::MAX_BYTES)?;
    let game = tetrio::read(&bytes)?;
    let extension = if game.mode == GameMode::Match { "ttrm" } else { "ttr" };
    let day = game.date.unwrap_or_default().strftime("%Y-%m-%d");
    let file = format!("{day}-{:016x}.{extension}", Import::id_of(&game));
    let path = paths.import(&file);
    if path.exists() {
        return Ok(Imported::Known(file));
    }
    let import = Import::of(file, bytes.len() as u64, &game)?;
    files::replace(&path, |copy| copy.write_all(&bytes))?;
    Ok(Imported::Added(Arc::new(import)))
}
