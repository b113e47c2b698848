//! Three ways through the puzzles: for a rating, the day's one, and against the clock.

use jiff::civil::Date;
use rand::RngExt;

use super::course::{Course, FirstTry};
use crate::app::clock::{Clock, soonest};
use crate::app::context::Context;
use crate::app::nav::{Order, RushCause, RushEnd};
use crate::app::table::panel::{Figure, or_dash};
use crate::game::{Millis, Placement};
use crate::learn::Exercise;
use crate::learn::puzzles::{self, DailyLevel, Puzzle, PuzzleEvent, PuzzleTheme};
use crate::store::Change;
use crate::t;
use crate::text::{self, Text};

const RUSH_TIME: Clock = 180_000;
const RUSH_MISSES: u8 = 3;
/// How long a verdict stays in a rush.
const AFTER_SOLVED: Clock = 500;
const AFTER_MISSED: Clock = 1500;
/// A key this soon after a rush has gone on by itself was meant for the verdict, and gives nothing up.
const GUARD: Clock = 800;

fn record(event: PuzzleEvent, cx: &mut Context) {
    cx.save(Change::Puzzle(event));
}

/// A player who has a feel for the puzzles needs no pointer to the lessons.
fn lesson_for(puzzle: &Puzzle, cx: &Context) -> Option<&'static str> {
    let learning = cx.profile.learning();
    puzzle.missing_lesson(&learning.lessons).filter(|_| learning.puzzles.is_newcomer())
}

pub struct RatedPuzzles {
    theme: Option<PuzzleTheme>,
    puzzle: &'static Puzzle,
    exercise: Exercise,
    /// The ids of those that were passed over. That costs no rating, and isn't stored.
    skipped: Vec<&'static str>,
    /// Whether the player has never met it. Only then is the rating at stake.
    is_new: bool,
    /// What the first try did to the rating.
    change: Option<i32>,
}

impl RatedPuzzles {
    pub fn new(theme: Option<PuzzleTheme>, cx: &mut Context) -> RatedPuzzles {
        match cx.profile.learning().puzzles.waiting(theme) {
            Some(puzzle) => RatedPuzzles::at(puzzle, Vec::new(), theme, cx),
            None => RatedPuzzles::passing_over(Vec::new(), theme, cx),
        }
    }

    fn passing_over(skipped: Vec<&'static str>, theme: Option<PuzzleTheme>, cx: &mut Context) -> RatedPuzzles {
        let learning = cx.profile.learning();
        let (progress, played) = (&learning.puzzles, learning.puzzles.plays());
        let today_s = DailyLevel::BOTH.map(|level| puzzles::of_day(cx.today(), level).id.as_str());
        let is_spoken_for = |id: &str| today_s.contains(&id) || skipped.contains(&id);
        let taught = progress.is_newcomer().then(|| learning.lessons.within_reach());
        let plays = |puzzle: &Puzzle| {
            let plays = played.get(&*puzzle.id).unwrap_or(&0) + u32::from(is_spoken_for(&puzzle.id));
            let misfit = progress.difficulty.misfit(puzzle, progress.rating());
            misfit + taught.as_ref().map_or(plays, |taught| puzzle.unfitness(plays, taught))
        };
        let rating = progress.difficulty.applied(progress.rating());
        let puzzle = puzzles::near(rating, theme, plays, &mut cx.services.random);
        record(PuzzleEvent::Dealt { theme, id: puzzle.id.clone() }, cx);
        RatedPuzzles::at(puzzle, skipped, theme, cx)
    }

    fn at(
        puzzle: &'static Puzzle,
        skipped: Vec<&'static str>,
        theme: Option<PuzzleTheme>,
        cx: &Context,
    ) -> RatedPuzzles {
        let is_new = !cx.profile.learning().puzzles.plays().contains_key(&*puzzle.id);
        RatedPuzzles { theme, puzzle, exercise: puzzle.exercise(), skipped, is_new, change: None }
    }
}

impl Course for RatedPuzzles {
    fn exercise(&self) -> &Exercise {
        &self.exercise
    }

    fn counts_first_try(&self) -> bool {
        self.is_new
    }

    fn note(&mut self, first: FirstTry, cx: &mut Context) {
        if first == FirstTry::Skipped {
            return self.skipped.push(&self.puzzle.id);
        }
        let (before, solved) = (cx.profile.learning().puzzles.rating(), first == FirstTry::Solved);
        let (id, rating) = (self.puzzle.id.clone(), self.puzzle.rating);
        record(
            if self.is_new { PuzzleEvent::Rated { at: cx.date(), id, rating, solved } } else { PuzzleEvent::Seen(id) },
            cx,
        );
        self.change = Some(i32::from(cx.profile.learning().puzzles.rating()) - i32::from(before));
    }

    fn advance(&mut self, cx: &mut Context) -> bool {
        *self = RatedPuzzles::passing_over(std::mem::take(&mut self.skipped), self.theme, cx);
        true
    }

    fn next_name(&self) -> Text {
        if self.change.is_some() { t!("exercise-next") } else { t!("exercise-skip") }
    }

    fn lesson(&self, cx: &Context) -> Option<&'static str> {
        lesson_for(self.puzzle, cx)
    }

    fn figures(&self, cx: &Context) -> Vec<Figure> {
        let change = match self.change {
            _ if !self.is_new => t!("puzzle-seen-before"),
            Some(change) => Text::figure(format!("{change:+}")),
            None => or_dash(None),
        };
        let rating = cx.profile.learning().puzzles.rating();
        vec![
            (t!("puzzle-your-rating"), Text::figure(rating)),
            (t!("puzzle-rating-change"), change),
            (t!("puzzle-its-rating"), Text::figure(self.puzzle.rating)),
        ]
    }
}

pub struct DailyPuzzle {
    /// The day on which it was opened, for which it counts even after midnight.
    day: Date,
    level: DailyLevel,
    puzzle: &'static Puzzle,
    exercise: Exercise,
    is_solved: bool,
}

impl DailyPuzzle {
    pub fn new(level: DailyLevel, cx: &mut Context) -> DailyPuzzle {
        let (day, puzzle) = (cx.today(), puzzles::of_day(cx.today(), level));
        record(PuzzleEvent::Seen(puzzle.id.clone()), cx);
        DailyPuzzle { day, level, puzzle, exercise: puzzle.exercise(), is_solved: false }
    }
}

impl Course for DailyPuzzle {
    fn exercise(&self) -> &Exercise {
        &self.exercise
    }

    fn solved(&mut self, _: &[Placement], cx: &mut Context) {
        self.is_solved = true;
        record(PuzzleEvent::DailySolved { day: self.day, level: self.level }, cx);
    }

    fn advance(&mut self, _: &mut Context) -> bool {
        false
    }

    fn next_name(&self) -> Text {
        if self.is_solved { t!("done") } else { t!("exercise-later") }
    }

    fn place(&self) -> Option<Text> {
        Some(Text::list([text::calendar_day(self.day), text::daily_level(self.level)]))
    }

    fn lesson(&self, cx: &Context) -> Option<&'static str> {
        lesson_for(self.puzzle, cx)
    }

    fn figures(&self, cx: &Context) -> Vec<Figure> {
        vec![
            (t!("puzzle-days-in-a-row"), text::number(cx.profile.learning().puzzles.streak(self.day))),
            (t!("puzzle-its-rating"), Text::figure(self.puzzle.rating)),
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
    record(PuzzleEvent::Seen(puzzle.id.clone()), cx);
    puzzle.exercise()
}

impl PuzzleRush {
    pub fn new(cx: &mut Context) -> PuzzleRush {
        let mut dealt = Vec::new();
        let (exercise, best_before) = (deal(0, &mut dealt, cx), cx.profile.learning().puzzles.best_rush);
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
            record(PuzzleEvent::Rush(self.solved), cx);
        }
    }

    fn advance(&mut self, cx: &mut Context) -> bool {
        if self.misses >= RUSH_MISSES || cx.now >= self.ends {
            return false;
        }
        if self.goes_on.take().is_some() {
            (self.exercise, self.dealt_at) = (deal(self.solved, &mut self.dealt, cx), cx.now);
        }
        true
    }

    fn parting_order(&self, cx: &Context) -> Order {
        let cause = match (self.misses >= RUSH_MISSES, cx.now >= self.ends) {
            (true, _) => RushCause::Misses,
            (false, true) => RushCause::Time,
            (false, false) => RushCause::Left,
        };
        Order::ShowRush(RushEnd { solved: self.solved, is_best: self.solved > self.best_before, cause })
    }

    fn next_name(&self) -> Text {
        if self.goes_on.is_some() { t!("exercise-next") } else { t!("exercise-give-up") }
    }

    fn place(&self) -> Option<Text> {
        Some(t!("puzzle-rush-note"))
    }

    fn figures(&self, cx: &Context) -> Vec<Figure> {
        let left = text::time(self.ends.saturating_sub(cx.now).next_multiple_of(1000) as Millis);
        vec![
            (t!("stat-time-left"), left),
            (t!("puzzle-rush-solved"), text::number(self.solved)),
            (t!("puzzle-rush-mistakes"), t!("place-of", place = self.misses, count = RUSH_MISSES)),
        ]
    }

    fn advances_at(&self) -> Option<Clock> {
        soonest([self.goes_on, Some(self.ends)])
    }

    fn postpone(&mut self, time: Clock) {
        self.ends += time;
        self.goes_on = self.goes_on.map(|at| at + time);
    }

    fn next_change(&self, now: Clock) -> Option<Clock> {
        Some(now + self.ends.checked_sub(now + 1)? % 1000 + 1)
    }
}
