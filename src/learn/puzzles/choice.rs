//! Which puzzle comes next.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use jiff::civil::{Date, date};
use rand::Rng;
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

use super::{Puzzle, PuzzleTheme, all, found};
use crate::learn::cards::schedule::days_between;

/// The next puzzle is drawn from this many of the nearest.
const CHOICES: usize = 12;
/// A puzzle that has been played counts as this much further off for each time.
const STALENESS: u32 = 300;
/// How far from the player's rating an easier or a harder puzzle is.
const STEP: i16 = 300;
/// More than a newcomer's puzzle loses by all that they haven't been taught.
const MISFIT: u32 = 5;

/// How hard the rated puzzles are to be, for the player's rating.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Difficulty {
    Easier,
    #[default]
    Normal,
    Harder,
}

impl Difficulty {
    pub const ALL: [Difficulty; 3] = [Difficulty::Easier, Difficulty::Normal, Difficulty::Harder];

    /// The rating of the puzzles for a player who has this one.
    pub fn applied(self, rating: u16) -> u16 {
        rating.saturating_add_signed(match self {
            Difficulty::Easier => -STEP,
            Difficulty::Normal => 0,
            Difficulty::Harder => STEP,
        })
    }

    /// How far down the list a puzzle goes, on the scale of repeats, for being on the wrong side of the player's rating.
    pub fn misfit(self, puzzle: &Puzzle, rating: u16) -> u32 {
        let is_wrong = match self {
            Difficulty::Easier => puzzle.rating > rating,
            Difficulty::Normal => false,
            Difficulty::Harder => puzzle.rating < rating,
        };
        if is_wrong { MISFIT } else { 0 }
    }
}

/// Each day has a puzzle of each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DailyLevel {
    Easy,
    Hard,
}

impl DailyLevel {
    pub const BOTH: [DailyLevel; 2] = [DailyLevel::Easy, DailyLevel::Hard];

    pub fn other(self) -> DailyLevel {
        if self == DailyLevel::Easy { DailyLevel::Hard } else { DailyLevel::Easy }
    }

    pub fn ratings(self) -> RangeInclusive<u16> {
        if self == DailyLevel::Easy { 600..=1200 } else { 1700..=2200 }
    }
}

/// One near this rating. `plays` says how often each has been played: a repeat comes only when nothing near is new.
pub fn near(
    rating: u16,
    theme: Option<PuzzleTheme>,
    plays: impl Fn(&Puzzle) -> u32,
    chance: &mut impl Rng,
) -> &'static Puzzle {
    let mut puzzles: Vec<_> = all().iter().filter(|puzzle| theme.is_none_or(|theme| puzzle.theme == theme)).collect();
    let ratings = || puzzles.iter().map(|puzzle| puzzle.rating);
    let rating = rating.clamp(ratings().min().unwrap_or(rating), ratings().max().unwrap_or(rating));
    puzzles.sort_by_cached_key(|puzzle| u32::from(puzzle.rating.abs_diff(rating)) + STALENESS * plays(puzzle));
    puzzles[..CHOICES].choose(chance).expect("every theme has puzzles")
}

pub fn of_day(day: Date, level: DailyLevel) -> &'static Puzzle {
    static SERIES: LazyLock<[Vec<&Puzzle>; 2]> =
        LazyLock::new(|| DailyLevel::BOTH.map(|level| rated(all().iter(), level.ratings())));
    on(day, &SERIES[level as usize])
}

/// The one that a [`PuzzleEvent::Daily`](super::PuzzleEvent::Daily) stands for.
pub(super) fn only_one_of_day(day: Date) -> &'static Puzzle {
    static SERIES: LazyLock<Vec<&Puzzle>> = LazyLock::new(|| rated(found(), 900..=1600));
    on(day, &SERIES)
}

fn rated(puzzles: impl Iterator<Item = &'static Puzzle>, ratings: RangeInclusive<u16>) -> Vec<&'static Puzzle> {
    puzzles.filter(|puzzle| ratings.contains(&puzzle.rating)).collect()
}

/// The days go through the puzzles in the order of their ids, which is as good as shuffled.
fn on(day: Date, series: &[&'static Puzzle]) -> &'static Puzzle {
    series[days_between(date(2000, 1, 1), day).rem_euclid(series.len() as i64) as usize]
}

/// A rush starts with the easiest, and each one solved makes the next harder.
pub fn rush_rating(solved: u16) -> u16 {
    solved.saturating_mul(45).saturating_add(500)
}
