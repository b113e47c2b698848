//! Which puzzle comes next.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use jiff::civil::{Date, date};
use rand::Rng;
use rand::seq::IndexedRandom;

use super::{Puzzle, PuzzleTheme, all};
use crate::learn::cards::schedule::days_between;

/// The next puzzle is drawn from this many of the nearest.
const CHOICES: usize = 12;
/// A puzzle that has been played counts as this much further off for each time.
const STALENESS: u32 = 300;
/// Worth a minute to most players, and in reach of all after a few tries.
const DAILY_RATINGS: RangeInclusive<u16> = 900..=1600;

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

/// The days go through the puzzles in the order of their ids, which is as good as shuffled.
pub fn of_day(day: Date) -> &'static Puzzle {
    static DAILY: LazyLock<Vec<&Puzzle>> =
        LazyLock::new(|| all().iter().filter(|puzzle| DAILY_RATINGS.contains(&puzzle.rating)).collect());
    let days = days_between(date(2000, 1, 1), day);
    DAILY[days.rem_euclid(DAILY.len() as i64) as usize]
}

/// A rush starts with the easiest, and each one solved makes the next harder.
pub fn rush_rating(solved: u16) -> u16 {
    solved.saturating_mul(45).saturating_add(500)
}
