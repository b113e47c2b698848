//! Three ways through the puzzles: for a rating, the day's one, and against the clock.

use jiff::civil::Date;
use rand::RngExt;

use super::course::{Course, FirstTry};
use crate::app::clock::{Clock, soonest};
use crate::app::context::{Context, RushEnd};
use crate::app::table::panel::Figure;
use crate::app::words;
use crate::game::{Millis, Placement};
use crate::learn::Exercise;
use crate::learn::puzzles::{self, Entry, Puzzle, PuzzleTheme};

const RUSH_TIME: Clock = 180_000;
const RUSH_MISSES: u8 = 3;
/// How long a verdict stays in a rush.
const AFTER_SOLVED: Clock = 500;
const AFTER_MISSED: Clock = 1500;
/// An Enter this soon after a rush has gone on by itself was meant for the verdict, and gives nothing up.
const GUARD: Clock = 800;

fn record(entry: Entry, cx: &mut Context) {
    cx.profile.learning.record_puzzle(entry, &cx.profile.store);
}

pub struct RatedPuzzles {
    theme: Option<PuzzleTheme>,
    puzzle: &'static Puzzle,
    exercise: Exercise,
    /// The ids of those that were passed over. That costs no rating, and isn't stored.
    skipped: Vec<&'static str>,
    /// What the first try did to the rating.
    change: Option<i32>,
}

impl RatedPuzzles {
    pub fn new(theme: Option<PuzzleTheme>, cx: &mut Context) -> RatedPuzzles {
        RatedPuzzles::passing_over(Vec::new(), theme, cx)
    }

    fn passing_over(skipped: Vec<&'static str>, theme: Option<PuzzleTheme>, cx: &mut Context) -> RatedPuzzles {
        let standing = &cx.profile.learning.standing;
        let today_s = &puzzles::of_day(cx.today()).id;
        let is_spoken_for = |id: &str| id == today_s || skipped.contains(&id);
        let plays = |puzzle: &Puzzle| standing.tries(&puzzle.id).all + u32::from(is_spoken_for(&puzzle.id));
        let puzzle = puzzles::near(standing.rating(), theme, plays, &mut cx.services.random);
        RatedPuzzles { theme, puzzle, exercise: puzzle.exercise(), skipped, change: None }
    }
}

impl Course for RatedPuzzles {
    fn exercise(&self) -> &Exercise {
        &self.exercise
    }

    fn counts_first_try(&self) -> bool {
        true
    }

    fn note(&mut self, first: FirstTry, cx: &mut Context) {
        if first == FirstTry::Skipped {
            return self.skipped.push(&self.puzzle.id);
        }
        let (before, solved) = (cx.profile.learning.standing.rating(), first == FirstTry::Solved);
        record(Entry::Rated { at: cx.date(), id: self.puzzle.id.clone(), rating: self.puzzle.rating, solved }, cx);
        self.change = Some(i32::from(cx.profile.learning.standing.rating()) - i32::from(before));
    }

    fn advance(&mut self, cx: &mut Context) -> bool {
        *self = RatedPuzzles::passing_over(std::mem::take(&mut self.skipped), self.theme, cx);
        true
    }

    fn next_name(&self) -> &str {
        if self.change.is_some() { "Next" } else { "Skip" }
    }

    fn figures(&self, cx: &Context) -> Vec<Figure> {
        let change = self.change.map_or("–".into(), |change| format!("{change:+}"));
        let rating = cx.profile.learning.standing.rating();
        vec![
            ("Your rating", rating.to_string()),
            ("Change", change),
            ("Puzzle's rating", self.puzzle.rating.to_string()),
        ]
    }
}

pub struct DailyPuzzle {
    /// The day on which it was opened, for which it counts even after midnight.
    day: Date,
    rating: u16,
    exercise: Exercise,
    is_solved: bool,
}

impl DailyPuzzle {
    pub fn new(cx: &Context) -> DailyPuzzle {
        let (day, puzzle) = (cx.today(), puzzles::of_day(cx.today()));
        DailyPuzzle { day, rating: puzzle.rating, exercise: puzzle.exercise(), is_solved: false }
    }
}

impl Course for DailyPuzzle {
    fn exercise(&self) -> &Exercise {
        &self.exercise
    }

    fn solved(&mut self, _: &[Placement], cx: &mut Context) {
        self.is_solved = true;
        record(Entry::Daily(self.day), cx);
    }

    fn advance(&mut self, _: &mut Context) -> bool {
        false
    }

    fn next_name(&self) -> &str {
        if self.is_solved { "Done" } else { "Later" }
    }

    fn place(&self) -> Option<String> {
        Some(self.day.strftime("%-d %b %Y").to_string())
    }

    fn figures(&self, cx: &Context) -> Vec<Figure> {
        vec![
            ("Streak", words::count(cx.profile.learning.standing.streak(self.day), "day")),
            ("Puzzle's rating", self.rating.to_string()),
        ]
    }
}

pub struct PuzzleRush {
    exercise: Exercise,
    dealt: Vec<&'static str>,
    solved: u16,
    misses: u8,
    best_before: u16,
    ends: Clock,
    dealt_at: Clock,
    /// When the verdict on view gives way to the next puzzle.
    goes_on: Option<Clock>,
}

fn deal(solved: u16, dealt: &mut Vec<&'static str>, cx: &mut Context) -> Exercise {
    // Without some scatter, every rush would open with the same few.
    let rating = puzzles::rush_rating(solved).saturating_add(cx.services.random.random_range(0..200));
    let plays = |puzzle: &Puzzle| u32::from(dealt.contains(&puzzle.id.as_str()));
    let puzzle = puzzles::near(rating, None, plays, &mut cx.services.random);
    dealt.push(&puzzle.id);
    puzzle.exercise()
}

impl PuzzleRush {
    pub fn new(cx: &mut Context) -> PuzzleRush {
        cx.profile.learning.last_rush = None;
        let mut dealt = Vec::new();
        let (exercise, best_before) = (deal(0, &mut dealt, cx), cx.profile.learning.standing.best_rush);
        PuzzleRush {
            exercise,
            dealt,
            solved: 0,
            misses: 0,
            best_before,
            ends: cx.now + RUSH_TIME,
            dealt_at: cx.now,
            goes_on: None,
        }
    }
}

impl Course for PuzzleRush {
    fn exercise(&self) -> &Exercise {
        &self.exercise
    }

    fn counts_first_try(&self) -> bool {
        true
    }

    fn note(&mut self, first: FirstTry, cx: &mut Context) {
        let is_stray = first == FirstTry::Skipped && cx.now < self.dealt_at + GUARD;
        if is_stray || cx.now >= self.ends {
            return;
        }
        if first != FirstTry::Solved {
            self.misses += 1;
            self.goes_on = Some(cx.now + AFTER_MISSED);
            return;
        }
        self.solved += 1;
        self.goes_on = Some(cx.now + AFTER_SOLVED);
        // At once, so that a rush which is left or cut off keeps its best.
        if self.solved > self.best_before {
            record(Entry::Rush(self.solved), cx);
        }
    }

    fn advance(&mut self, cx: &mut Context) -> bool {
        let is_out = self.misses >= RUSH_MISSES;
        if is_out || cx.now >= self.ends {
            let is_best = self.solved > self.best_before;
            cx.profile.learning.last_rush = Some(RushEnd { at: cx.now, solved: self.solved, is_best, is_out });
            return false;
        }
        if self.goes_on.take().is_some() {
            (self.exercise, self.dealt_at) = (deal(self.solved, &mut self.dealt, cx), cx.now);
        }
        true
    }

    fn next_name(&self) -> &str {
        if self.goes_on.is_some() { "Next" } else { "Give up" }
    }

    fn place(&self) -> Option<String> {
        Some("Rush".into())
    }

    fn figures(&self, cx: &Context) -> Vec<Figure> {
        let left = words::time(self.ends.saturating_sub(cx.now).next_multiple_of(1000) as Millis);
        vec![("Time", left), ("Solved", self.solved.to_string()), ("Misses", format!("{}/{RUSH_MISSES}", self.misses))]
    }

    fn advances_at(&self) -> Option<Clock> {
        soonest([self.goes_on, Some(self.ends)])
    }

    fn next_change(&self, now: Clock) -> Option<Clock> {
        Some(now + self.ends.checked_sub(now + 1)? % 1000 + 1)
    }
}
