//! When a card comes back, by the FSRS model of forgetting with its published weights.

use jiff::civil::Date;
use jiff::{SignedDuration, ToSpan};
use rs_fsrs::{Parameters, Rating};
use serde::{Deserialize, Serialize};

/// A card that would stay away longer than this has been learned.
const LONGEST_DAYS: f64 = 120.0;
const DAY: SignedDuration = SignedDuration::from_hours(24);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Recall {
    Solved,
    Missed,
}

/// How well a card is known.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Memory {
    /// The days after which the chance of solving it has fallen to nine in ten.
    stability: f64,
    /// From 1 to 10.
    difficulty: f64,
    pub tries: u32,
    pub last: Date,
    pub due: Date,
}

pub fn days_between(from: Date, to: Date) -> i64 {
    from.duration_until(to).as_secs() / DAY.as_secs()
}

/// Whether a day lies further ahead than a change of time zone explains, so that it is from a clock that was wrong.
pub fn is_ahead(day: Date, today: Date) -> bool {
    days_between(today, day) > 1
}

impl Memory {
    /// What is known after a try today, or `None` if the card need not come back.
    pub fn after(before: Option<Memory>, recall: Recall, today: Date) -> Option<Memory> {
        let model = Parameters::default();
        let rating = if recall == Recall::Solved { Rating::Good } else { Rating::Again };
        let (stability, difficulty) = match before {
            None => (model.init_stability(rating), model.init_difficulty(rating)),
            Some(before) => {
                (before.stability_after(&model, recall, today), model.next_difficulty(before.difficulty, rating))
            }
        };
        let days = if recall == Recall::Solved { model.next_interval(stability, 0).max(2.0) } else { 1.0 };
        let tries = before.map_or(0, |before| before.tries).saturating_add(1);
        let due = || today.saturating_add((days as i64).days());
        (days <= LONGEST_DAYS).then(|| Memory { stability, difficulty, tries, last: today, due: due() })
    }

    fn stability_after(self, model: &Parameters, recall: Recall, today: Date) -> f64 {
        // They come from a file, and the model has no answer outside these ranges.
        let (stability, difficulty) = (self.stability.clamp(0.1, LONGEST_DAYS), self.difficulty.clamp(1.0, 10.0));
        let chance = Parameters::forgetting_curve(days_between(self.last, today).max(0) as f64, stability);
        match recall {
            Recall::Solved => model.next_recall_stability(difficulty, stability, chance, Rating::Good),
            Recall::Missed => model.next_forget_stability(difficulty, stability, chance).min(stability),
        }
    }

    /// How long it stays away.
    pub fn days(self) -> i64 {
        days_between(self.last, self.due)
    }

    /// A card from a day that hasn't come yet was tried on a clock that was wrong, and must not wait for it.
    pub fn is_due(self, today: Date) -> bool {
        self.due <= today || is_ahead(self.last, today)
    }
}
