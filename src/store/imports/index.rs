//! Reads the summaries of the imported files, and works out those that are missing.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::{fs, io};

use super::{Import, ImportError};
use crate::formats::tetrio;
use crate::history::text;
use crate::store::log::{self, Clutter, Id, LogEntry};
use crate::store::{Paths, StoreError, files};

pub struct ImportIndex {
    paths: Paths,
    /// Those whose files are there.
    pub imports: Vec<Arc<Import>>,
    /// The names of the files that are still to be summed up.
    waiting: Vec<String>,
    /// So many of the last imports are not in the log.
    unlogged: usize,
    refused: Vec<(PathBuf, tetrio::Error)>,
    clutter: Option<Clutter>,
}

pub fn log_summaries(paths: &Paths, imports: impl Iterator<Item = Arc<Import>>) -> Result<(), StoreError> {
    log::write(&paths.import_summaries(), imports.map(|change| LogEntry { id: Id::derived(0, &change), change }))
}

impl ImportIndex {
    /// Nothing on disk changes before [`ImportIndex::save`].
    pub fn read(paths: &Paths, notices: &mut Vec<StoreError>) -> ImportIndex {
        let mut logged = HashMap::new();
        let clutter = log::read(&paths.import_summaries(), notices, |entry: LogEntry<Arc<Import>>| {
            let players = entry.change.players.len();
            logged.extend(
                (1..=2).contains(&players).then(|| ((entry.change.file.clone(), entry.change.bytes), entry.change)),
            );
        });
        let (mut imports, mut waiting) = (Vec::new(), Vec::new());
        for path in files::list(&paths.imports()).filter(|path| tetrio::has_extension(path)) {
            let size = fs::metadata(&path).ok().filter(|file| file.is_file()).map(|file| file.len());
            let Some(key) = path.file_name().and_then(|name| name.to_str()).map(String::from).zip(size) else {
                continue;
            };
            match logged.remove(&key) {
                Some(import) => imports.push(import),
                None => waiting.push(key.0),
            }
        }
        ImportIndex { paths: paths.clone(), imports, waiting, unlogged: 0, refused: Vec::new(), clutter: Some(clutter) }
    }

    pub fn is_behind(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// Sums up the files that were copied in by hand, or whose import was cut short, until it is told to stop.
    pub fn catch_up(&mut self, notices: &mut Vec<StoreError>, mut stop: impl FnMut() -> bool) {
        for file in std::mem::take(&mut self.waiting).into_iter().take_while(|_| !stop()) {
            let path = self.paths.import(&file);
            let sum_up = || {
                let bytes = text::read_plain(&path, tetrio::MAX_BYTES)?;
                Ok(Import::of(file, bytes.len() as u64, &tetrio::read(&bytes)?)?)
            };
            match sum_up() {
                Ok(import) => {
                    self.imports.push(Arc::new(import));
                    self.unlogged += 1;
                }
                Err(ImportError::Refused(cause)) => self.refused.push((path, cause)),
                Err(ImportError::Read(cause)) => notices.push(StoreError::Read { path, cause }),
                Err(ImportError::Store(error)) => notices.push(error),
            }
        }
    }

    pub fn save(&mut self, notices: &mut Vec<StoreError>) {
        notices.extend(self.refused.drain(..).map(|(path, cause)| files::set_aside(&path, io::Error::other(cause))));
        let unlogged = self.imports.iter().rev().take(std::mem::take(&mut self.unlogged)).cloned();
        let saved = log_summaries(&self.paths, unlogged)
            .and_then(|()| self.clutter.take().map_or(Ok(()), |clutter| clutter.fold::<Arc<Import>>(|_| {})));
        notices.extend(saved.err());
    }
}
