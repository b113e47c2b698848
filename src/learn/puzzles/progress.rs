//! What a player has done with the puzzles, and the rating, streak and best rush that follow from it.

use std::collections::{BTreeSet, HashMap};

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use super::choice::only_one_of_day;
use super::{DailyLevel, Difficulty, Puzzle, PuzzleTheme, all, find};
use crate::learn::daily;

/// Low, so that a newcomer's first puzzles are easy. It moves fast at first.
const FIRST_RATING: f64 = 750.0;
/// How far off a puzzle's estimated rating may be.
const PUZZLE_DEVIATION: f64 = 100.0;
/// A rating with a greater deviation is still a guess.
const SETTLED_DEVIATION: f64 = 110.0;
/// A result across a wider gap counts as if across this one, since the arithmetic breaks down on certainties.
const WIDEST_GAP: f64 = 800.0;

/// A player is new to the puzzles until they have tried so many, or have this rating.
const NEW_FOR: usize = 30;
const NEW_BELOW: u16 = 1200;
/// From this rating on, the day's hard puzzle is offered first.
const READY_FOR_HARD: u16 = 1500;

/// Only what happened is stored, so the events of two windows add up.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PuzzleEvent {
    /// A first try, with the rating that the puzzle had.
    Rated {
        at: Timestamp,
        id: String,
        rating: u16,
        solved: bool,
    },
    /// This day's puzzle was solved, in a version that had only one a day. It counts as the easy one.
    Daily(Date),
    DailySolved {
        day: Date,
        level: DailyLevel,
    },
    /// The rated puzzles are to be this hard from now on.
    Asked(Difficulty),
    /// A rush got this far.
    Rush(u16),
    /// A puzzle was on the table with no rating at stake, so no later try at it is the first.
    Seen(String),
    /// A rated puzzle of this theme, or of any, waits for its first try.
    Dealt {
        theme: Option<PuzzleTheme>,
        id: String,
    },
}

/// First tries at rated puzzles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tries {
    pub all: u32,
    pub solved: u32,
}

#[derive(Clone, Debug)]
pub struct PuzzleProgress {
    rating: Glicko2Rating,
    /// The rating after each puzzle, oldest first.
    pub history: Vec<(Timestamp, u16)>,
    /// By the puzzle's id.
    tries: HashMap<String, Tries>,
    /// How often each was seen with no rating at stake.
    seen: HashMap<String, u32>,
    dealt: HashMap<Option<PuzzleTheme>, String>,
    dailies: BTreeSet<(Date, DailyLevel)>,
    /// Those of [`PuzzleEvent::Daily`], whose puzzle may not have been noted as seen.
    old_days: BTreeSet<Date>,
    pub difficulty: Difficulty,
    pub best_rush: u16,
}

impl Default for PuzzleProgress {
    fn default() -> PuzzleProgress {
        PuzzleProgress {
            rating: Glicko2Rating { rating: FIRST_RATING, deviation: 250.0, ..Glicko2Rating::new() },
            history: Vec::new(),
            tries: HashMap::new(),
            seen: HashMap::new(),
            dealt: HashMap::new(),
            dailies: BTreeSet::new(),
            old_days: BTreeSet::new(),
            difficulty: Difficulty::default(),
            best_rush: 0,
        }
    }
}

impl PuzzleProgress {
    pub fn add(&mut self, event: PuzzleEvent) {
        match event {
            PuzzleEvent::Rated { at, id, rating, solved } => {
                self.dealt.retain(|_, dealt| *dealt != id);
                let own = self.rating.rating;
                let rating = f64::from(rating).clamp(own - WIDEST_GAP, own + WIDEST_GAP);
                let puzzle = Glicko2Rating { rating, deviation: PUZZLE_DEVIATION, ..Glicko2Rating::new() };
                let outcome = if solved { Outcomes::WIN } else { Outcomes::LOSS };
                self.rating = glicko2(&self.rating, &puzzle, &outcome, &Glicko2Config::new()).0;
                self.rating.rating = self.rating.rating.clamp(100.0, 4000.0);
                self.rating.volatility = self.rating.volatility.min(0.1);
                self.history.push((at, self.rating()));
                let tries = self.tries.entry(id).or_default();
                tries.all += 1;
                tries.solved += u32::from(solved);
            }
            PuzzleEvent::Daily(day) => {
                self.old_days.insert(day);
                self.dailies.insert((day, DailyLevel::Easy));
            }
            PuzzleEvent::DailySolved { day, level } => drop(self.dailies.insert((day, level))),
            PuzzleEvent::Asked(difficulty) => {
                self.difficulty = difficulty;
                self.dealt.clear();
            }
            PuzzleEvent::Rush(solved) => self.best_rush = self.best_rush.max(solved),
            PuzzleEvent::Seen(id) => {
                self.dealt.retain(|_, dealt| *dealt != id);
                *self.seen.entry(id).or_default() += 1;
            }
            PuzzleEvent::Dealt { theme, id } => drop(self.dealt.insert(theme, id)),
        }
    }

    /// How often each puzzle has been met in any way, by its id.
    pub fn plays(&self) -> HashMap<&str, u32> {
        let mut plays: HashMap<_, _> = self.seen.iter().map(|(id, &count)| (id.as_str(), count)).collect();
        self.old_days.iter().for_each(|&day| _ = plays.entry(&only_one_of_day(day).id).or_insert(1));
        self.tries.iter().for_each(|(id, tries)| *plays.entry(id).or_default() += tries.all);
        plays
    }

    /// The rated puzzle that was left untouched.
    pub fn waiting(&self, theme: Option<PuzzleTheme>) -> Option<&'static Puzzle> {
        find(self.dealt.get(&theme)?)
    }

    /// Whether their puzzles still follow the lessons.
    pub fn is_newcomer(&self) -> bool {
        self.history.len() < NEW_FOR && self.rating() < NEW_BELOW
    }

    pub fn rating(&self) -> u16 {
        self.rating.rating.round() as u16
    }

    /// The first rating, and then the one after each puzzle. It is empty until one has been played.
    pub fn ratings(&self) -> impl Iterator<Item = (Timestamp, u16)> {
        let first = self.history.first().map(|&(at, _)| (at, FIRST_RATING as u16));
        first.into_iter().chain(self.history.iter().copied())
    }

    pub fn is_provisional(&self) -> bool {
        self.rating.deviation > SETTLED_DEVIATION
    }

    pub fn tries(&self, id: &str) -> Tries {
        self.tries.get(id).copied().unwrap_or_default()
    }

    pub fn tries_in(&self, theme: PuzzleTheme) -> Tries {
        let each = all().iter().filter(|puzzle| puzzle.theme == theme).map(|puzzle| self.tries(&puzzle.id));
        each.fold(Tries::default(), |sum, one| Tries { all: sum.all + one.all, solved: sum.solved + one.solved })
    }

    pub fn has_solved(&self, day: Date, level: DailyLevel) -> bool {
        self.dailies.contains(&(day, level))
    }

    /// Either of the two.
    pub fn has_solved_daily(&self, day: Date) -> bool {
        DailyLevel::BOTH.into_iter().any(|level| self.has_solved(day, level))
    }

    /// The one that suits their rating, unless only the other is still to be solved.
    pub fn next_daily(&self, day: Date) -> DailyLevel {
        let suited = if self.rating() >= READY_FOR_HARD { DailyLevel::Hard } else { DailyLevel::Easy };
        [suited, suited.other()].into_iter().find(|&level| !self.has_solved(day, level)).unwrap_or(suited)
    }

    /// The days in a row on which a puzzle of the day was solved.
    pub fn streak(&self, today: Date) -> usize {
        daily::streak(today, |day| self.has_solved_daily(day))
    }
}
