//! Games from TETR.IO. Each file is kept as it came, and what the lists need of it is summed up once, into a log.

mod copying;
mod index;
mod list;

use std::io;
use std::path::Path;
use std::sync::Arc;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

pub use self::copying::{Folder, ImportProgress, Imported, files_among, import};
pub(super) use self::index::ImportIndex;
pub use self::list::{Imports, OwnNames};
use super::log::Id;
use super::{GameName, Record, StoreError};
use crate::formats::tetrio::{self, GameMode, Rounds};
use crate::game::Handling;
use crate::history::text;

/// What is known of an imported file without reading it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Import {
    /// Its name in the folder of imports.
    pub file: String,
    /// A file of another size is summed up again.
    bytes: u64,
    /// The same for every copy of the game.
    pub id: u64,
    pub date: Option<Timestamp>,
    pub mode: GameMode,
    pub rounds: usize,
    /// The sides that didn't come to the totals that the file recorded.
    pub differing: usize,
    /// One or two.
    pub players: Vec<ImportedPlayer>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ImportedPlayer {
    pub name: String,
    pub wins: u32,
    pub handling: Handling,
    /// Those that agree with the file, each with the index of its round.
    pub games: Vec<(usize, Arc<Record>)>,
}

/// Why a file is not imported, or no longer opens.
#[derive(Debug, thiserror::Error)]
pub enum ImportError {
    Read(#[from] io::Error),
    Refused(#[from] tetrio::Error),
    Store(#[from] StoreError),
}

impl Import {
    /// Reads and plays a file.
    pub fn open(path: &Path) -> Result<Rounds, ImportError> {
        Ok(tetrio::read(&text::read_plain(path, tetrio::MAX_BYTES)?)?.play()?)
    }

    fn id_of(game: &tetrio::File) -> u64 {
        Id::derived(0, &game.fingerprint()).tag
    }

    fn of(file: String, bytes: u64, game: &tetrio::File) -> Result<Import, tetrio::Error> {
        let (id, played) = (Import::id_of(game), game.play()?);
        let player = |side: &Arc<tetrio::RoundSide>| ImportedPlayer {
            name: side.name.clone(),
            wins: played.wins(&side.name),
            handling: side.handling,
            games: Vec::new(),
        };
        let mut players: Vec<_> = played.rounds[0].sides.iter().map(player).collect();
        for (index, round) in played.rounds.iter().enumerate() {
            for (side, summary) in round.sides.iter().zip(round.summaries()).filter(|(side, _)| side.played.agrees) {
                if let Some(player) = players.iter_mut().find(|player| player.name == side.name) {
                    let name = GameName::of_import(Id::derived(0, &(id, &side.name)).tag, index);
                    player.games.push((index, Arc::new(Record::new(name, summary))));
                }
            }
        }
        let differing = played.rounds.iter().flat_map(|round| &round.sides).filter(|side| !side.played.agrees).count();
        Ok(Import {
            file,
            bytes,
            id,
            date: played.date,
            mode: played.mode,
            rounds: played.rounds.len(),
            differing,
            players,
        })
    }
}
