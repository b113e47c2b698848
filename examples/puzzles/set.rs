//! Choosing the set from all that was found.

use std::collections::{BTreeMap, HashSet};
use std::ops::RangeInclusive;

use minofall::engine::board::Columns;
use minofall::game::Start;
use minofall::learn::Target;
use minofall::learn::puzzles::{Puzzle, PuzzleTheme};
use minofall::learn::target::Run;

const BAND: u16 = 100;

/// How many puzzles a theme takes, and with which ratings.
pub struct Quota {
    pub count: usize,
    pub ratings: RangeInclusive<u16>,
}

impl Quota {
    /// Of those found in games. Beyond these ratings, the searches that rate them all fail alike.
    pub fn found(_: PuzzleTheme) -> Quota {
        Quota { count: 220, ratings: 0..=2299 }
    }

    /// Those that are built make up for what games seldom give. Their long answers tell them apart a little further.
    pub fn built(theme: PuzzleTheme) -> Quota {
        match theme {
            PuzzleTheme::TSpinTriple | PuzzleTheme::SpinChain => Quota { count: 200, ratings: 0..=2699 },
            _ => Quota { count: 70, ratings: 1810..=2699 },
        }
    }
}

/// Each theme takes from its bands of rating in turn. No two have the same board, or each other's in a mirror, and none
/// has that of one which is `kept` anyway.
pub fn choose(kept: &[&Puzzle], found: Vec<Puzzle>, quota: fn(PuzzleTheme) -> Quota) -> Vec<Puzzle> {
    let mut boards: HashSet<_> = kept.iter().map(|puzzle| either_way(puzzle)).collect();
    let mut ids: HashSet<_> = kept.iter().map(|puzzle| puzzle.id.clone()).collect();
    let mut bands: BTreeMap<(PuzzleTheme, u16), usize> = BTreeMap::new();
    let mut queued = Vec::new();
    for puzzle in found.into_iter().filter(|puzzle| quota(puzzle.theme).ratings.contains(&puzzle.rating)) {
        if boards.insert(either_way(&puzzle)) && ids.insert(puzzle.id.clone()) {
            let turn = bands.entry((puzzle.theme, puzzle.rating / BAND)).or_default();
            *turn += 1;
            queued.push((*turn, puzzle));
        }
    }
    queued.sort_by_key(|(turn, puzzle)| (*turn, puzzle.rating));
    let of_theme = |theme| queued.iter().map(|(_, puzzle)| puzzle).filter(move |puzzle| puzzle.theme == theme);
    let mut set: Vec<_> =
        PuzzleTheme::ALL.into_iter().flat_map(|theme| of_theme(theme).take(quota(theme).count)).cloned().collect();
    set.sort_by(|a, b| a.id.cmp(&b.id));
    set
}

fn either_way(puzzle: &Puzzle) -> Columns {
    let columns = Run::new(&puzzle.start).board.columns;
    let mut mirrored = columns;
    mirrored.reverse();
    columns.min(mirrored)
}

/// Seven hexadecimal digits of the FNV-1a hash of what the player is given.
pub fn id(start: &Start, target: &Target) -> String {
    let rows = start.board.clone().unwrap_or_default().to_text();
    let text = serde_json::json!([rows, start.hold, start.queue, target]).to_string();
    let hash = text.bytes().fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    format!("{:07x}", hash >> 4)
}
