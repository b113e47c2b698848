//! Rates for display. They live here because the rules use no floating point.

use super::Summary;
use crate::game::{Census, Game, Millis, Tally};

/// What players of matches watch, for one side.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct MatchFigures {
    /// Rows of attack, those that cancelled included.
    pub attack: u32,
    /// APM.
    pub attack_per_minute: f32,
    /// APP.
    pub attack_per_piece: f32,
    /// PPS.
    pub pieces_per_second: f32,
    /// The rows of attack and of dug garbage in a hundred seconds.
    pub versus_score: f32,
    /// Garbage rows that came from the other side.
    pub received: u32,
    /// Those that attacks took away before they rose.
    pub cancelled: u32,
    /// Cleared rows that held garbage.
    pub dug: u32,
    /// DS/piece.
    pub dug_per_piece: f32,
    /// The most back-to-back bonuses in a row.
    pub best_back_to_back: u32,
}

impl MatchFigures {
    /// Those of a side with these totals, after this long.
    pub fn of(tally: &Tally, time: Millis) -> MatchFigures {
        MatchFigures {
            attack: tally.attack,
            attack_per_minute: tally.attack_per_minute(time),
            attack_per_piece: tally.per_piece(tally.attack),
            pieces_per_second: tally.pieces_per_second(time),
            versus_score: 100.0 * per_second(tally.attack.saturating_add(tally.garbage_lines), time),
            received: tally.received,
            cancelled: tally.cancelled,
            dug: tally.garbage_lines,
            dug_per_piece: tally.per_piece(tally.garbage_lines),
            best_back_to_back: tally.best_back_to_back,
        }
    }

    /// Those of a game so far.
    pub fn of_game(game: &Game) -> MatchFigures {
        MatchFigures::of(game.tally(), game.time())
    }
}

impl Summary {
    /// The player's.
    pub fn figures(&self) -> MatchFigures {
        MatchFigures::of(&self.tally, self.time_ms)
    }
}

fn per_second(count: u32, time: Millis) -> f32 {
    if time > 0 { count as f32 * 1000.0 / time as f32 } else { 0.0 }
}

impl Tally {
    /// The locks a second, in a game that has lasted this long.
    pub fn pieces_per_second(&self, time: Millis) -> f32 {
        per_second(self.pieces, time)
    }

    /// The rows of attack a minute, in a game that has lasted this long.
    pub fn attack_per_minute(&self, time: Millis) -> f32 {
        if time > 0 { self.attack as f32 * 60_000.0 / time as f32 } else { 0.0 }
    }

    /// A count divided by the locks, or 0 if there are none.
    pub fn per_piece(&self, count: u32) -> f32 {
        if self.pieces > 0 { count as f32 / self.pieces as f32 } else { 0.0 }
    }
}

impl Census {
    /// The share of the judged pieces that wasted no key, from 0 to 1, once there are any.
    pub fn finesse_share(&self) -> Option<f32> {
        (self.judged_pieces > 0).then(|| self.faultless_pieces as f32 / self.judged_pieces as f32)
    }
}
