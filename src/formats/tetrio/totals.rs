//! What a side came to: by the simulation, and by its file.

use serde_json::Value;

use super::field::as_text;
use crate::game::Cell;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    pub pieces: u64,
    pub lines: u64,
    pub attack: u64,
    pub sent: u64,
    pub received: u64,
    /// The cleared rows that held garbage.
    pub cleared: u64,
    pub score: u64,
    pub holds: u64,
    pub top_combo: u64,
    pub top_back_to_back: u64,
}

/// The end that a file recorded for a side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecordedEnd {
    /// `None` if it lacks one of them.
    pub totals: Option<Totals>,
    /// The current layout has none for a match in a room.
    pub board: Option<Vec<String>>,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Won,
    ToppedOut,
    ReachedGoal,
    /// The player left, or was cut off.
    Other,
}

impl RecordedEnd {
    pub(super) fn read(stats: &Value, board: &Value, reason: &Value) -> RecordedEnd {
        let reason = match reason.as_str() {
            Some("winner") => Reason::Won,
            Some("topout" | "garbagesmash" | "topout_clear") => Reason::ToppedOut,
            Some("clear") => Reason::ReachedGoal,
            _ => Reason::Other,
        };
        let board = board.as_array().map(|rows| as_text(rows.iter().filter_map(Value::as_array).map(|row| cells(row))));
        RecordedEnd { totals: totals(stats), board, reason }
    }
}

fn totals(stats: &Value) -> Option<Totals> {
    let garbage = &stats["garbage"];
    Some(Totals {
        pieces: stats["piecesplaced"].as_u64()?,
        lines: stats["lines"].as_u64()?,
        attack: garbage["attack"].as_u64()?,
        sent: garbage["sent"].as_u64()?,
        received: garbage["received"].as_u64()?,
        cleared: garbage["cleared"].as_u64()?,
        score: stats["score"].as_u64()?,
        holds: stats["holds"].as_u64()?,
        top_combo: stats["topcombo"].as_u64()?,
        top_back_to_back: stats["topbtb"].as_u64()?,
    })
}

fn cells(row: &[Value]) -> impl Iterator<Item = Cell> {
    let named = |name: &str| name.parse().ok().and_then(Cell::from_letter).unwrap_or(Cell::Garbage);
    row.iter().map(move |cell| cell.as_str().map_or(Cell::Empty, named))
}
