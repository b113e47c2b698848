//! Choosing the set from all that was found.

use std::collections::{BTreeMap, HashSet};

use minofall::game::Start;
use minofall::learn::Target;
use minofall::learn::puzzles::{Puzzle, PuzzleTheme};
use minofall::learn::target::Run;

const EACH_THEME: usize = 220;
const BAND: u16 = 100;
/// Beyond this the ratings tell puzzles apart no longer.
const HARDEST: u16 = 2299;

/// Each theme takes from its bands of rating in turn. No two have the same board, or each other's in a mirror.
pub fn choose(found: Vec<Puzzle>) -> Vec<Puzzle> {
    let (mut boards, mut ids) = (HashSet::new(), HashSet::new());
    let mut bands: BTreeMap<(PuzzleTheme, u16), usize> = BTreeMap::new();
    let mut queued = Vec::new();
    for puzzle in found.into_iter().filter(|puzzle| puzzle.rating <= HARDEST) {
        let columns = Run::new(&puzzle.start).board.columns;
        let mut mirrored = columns;
        mirrored.reverse();
        if boards.insert(columns.min(mirrored)) && ids.insert(puzzle.id.clone()) {
            let turn = bands.entry((puzzle.theme, puzzle.rating / BAND)).or_default();
            *turn += 1;
            queued.push((*turn, puzzle));
        }
    }
    queued.sort_by_key(|(turn, puzzle)| (*turn, puzzle.rating));
    let of_theme = |theme| queued.iter().map(|(_, puzzle)| puzzle).filter(move |puzzle| puzzle.theme == theme);
    let mut set: Vec<_> =
        PuzzleTheme::ALL.into_iter().flat_map(|theme| of_theme(theme).take(EACH_THEME)).cloned().collect();
    set.sort_by(|a, b| a.id.cmp(&b.id));
    set
}

/// Seven hexadecimal digits of the FNV-1a hash of what the player is given.
pub fn id(start: &Start, target: &Target) -> String {
    let rows = start.board.clone().unwrap_or_default().to_text();
    let text = serde_json::json!([rows, start.hold, start.queue, target]).to_string();
    let hash = text.bytes().fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    format!("{:07x}", hash >> 4)
}
