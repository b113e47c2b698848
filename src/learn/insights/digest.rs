//! What is kept of a game's review: its accuracy, what each kind of fault cost, and its cards.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::engine::eval::weights::{HOLE, Score};
use crate::engine::{self, Aim, Reason, Review, ReviewProgress, Scope};
use crate::game::{Mode, Placement, Side, Spin};
use crate::history::{GameRecord, Summary};
use crate::learn::cards::{self, Card};

/// A shorter game says nothing about its player.
const FEWEST_PLACEMENTS: u32 = 8;
/// Of a longer game only this many are reviewed, which takes several seconds.
const MOST_PLACEMENTS: usize = 1000;

const NEARLY_A_FAULT: Score = HOLE * 3 / 10;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Digest {
    pub placements: u32,
    accuracy: f32,
    /// A hole on a sound board costs 1,000.
    #[serde(default)]
    pub costs: BTreeMap<Reason, u32>,
    /// The [`ENGINE_VERSION`] that it was made with.
    #[serde(default, skip_serializing_if = "is_first")]
    pub engine: u32,
}

fn is_first(engine: &u32) -> bool {
    *engine == 0
}

/// This rises when review comes to grade games otherwise. They are then reviewed again, so that their accuracies can be
/// compared.
pub const ENGINE_VERSION: u32 = 3;

/// Whether a game shows how its player plays: Practice has undo and hints, and a take-over repeats another game.
pub fn is_telling(game: &Summary) -> bool {
    game.variant.mode() != Mode::Practice
        && game.tally.pieces >= FEWEST_PLACEMENTS
        && game.own().pieces == game.tally.pieces
}

impl Digest {
    pub fn of(review: &Review) -> Digest {
        if review.report.is_too_fast() {
            return Digest { engine: ENGINE_VERSION, ..Digest::default() };
        }
        let mut costs = BTreeMap::new();
        let is_spin = |placement: &Placement| placement.spin == Spin::Full;
        let never_spins =
            !review.report.is_beginner() && !review.placements.iter().any(|graded| is_spin(&graded.played));
        for graded in &review.placements {
            // One T-spin that wasn't built is no fault, but a game without any shows a habit.
            let forgoes_spin = never_spins && graded.loss >= NEARLY_A_FAULT && graded.line.iter().any(is_spin);
            let reason = graded.reason.or(forgoes_spin.then_some(Reason::MissesSlot));
            // A slip of the fingers is no habit of mind.
            if let (Some(reason), None) = (reason, graded.slip) {
                *costs.entry(reason).or_default() += graded.weight() as u32;
            }
        }
        Digest {
            placements: review.placements.len() as u32,
            accuracy: review.report.accuracy(),
            costs,
            engine: ENGINE_VERSION,
        }
    }

    /// Whether an earlier engine made it.
    pub fn is_outdated(&self) -> bool {
        self.engine < ENGINE_VERSION
    }

    /// From 0 to 100.
    pub fn accuracy(&self) -> Option<f32> {
        (self.placements > 0).then(|| self.accuracy.clamp(0.0, 100.0))
    }
}

/// A game's digest, and its cards if they are to be made under a date. `None` if cancelled.
pub fn study(
    record: &GameRecord,
    cards_from: Option<Date>,
    progress: &ReviewProgress,
) -> Option<(Digest, Vec<(usize, Card)>)> {
    let rules = record.rules();
    let review = engine::review(&record.first_turns(MOST_PLACEMENTS), Side::Player, progress)?;
    let cards = match (cards_from, Scope::of(rules)) {
        (Some(date), Scope::Standard) if !review.report.is_too_fast() => {
            cards::cards_of(&review, Aim::under(rules), date)
        }
        _ => Vec::new(),
    };
    Some((Digest::of(&review), cards))
}
