//! A file that holds a played game, of either kind.

use std::path::Path;

use super::tetrio;
use crate::history::{Replay, ReplayError, text};

pub enum GameFile {
    Replay(Box<Replay>),
    Tetrio(tetrio::File),
}

#[derive(Debug, thiserror::Error)]
pub enum GameFileError {
    #[error(transparent)]
    Replay(#[from] ReplayError),
    #[error(transparent)]
    Tetrio(#[from] tetrio::Error),
}

impl GameFile {
    pub fn open(path: &Path) -> Result<GameFile, GameFileError> {
        GameFile::of_bytes(path, &GameFile::bytes(path)?)
    }

    pub fn bytes(path: &Path) -> Result<Vec<u8>, GameFileError> {
        let limit = if tetrio::has_extension(path) { tetrio::MAX_BYTES } else { Replay::MAX_BYTES };
        Ok(text::read_limited(path, limit).map_err(ReplayError::Read)?)
    }

    /// The name says what kind it is. A browser may have given a TETR.IO file another, and then its contents say.
    pub fn of_bytes(path: &Path, bytes: &[u8]) -> Result<GameFile, GameFileError> {
        if !tetrio::has_extension(path) {
            match Replay::from_bytes(bytes) {
                Err(_) if tetrio::is_file(bytes) => {}
                replay => return Ok(GameFile::Replay(Box::new(replay?))),
            }
        }
        Ok(GameFile::Tetrio(tetrio::read(bytes)?))
    }
}
