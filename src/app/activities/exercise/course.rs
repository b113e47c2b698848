//! What leads a player through exercises: which comes next, and what it means to have solved or missed one.

use crate::app::clock::Clock;
use crate::app::context::Context;
use crate::app::nav::{Order, Series};
use crate::app::table::panel::Figure;
use crate::game::Placement;
use crate::learn::Exercise;
use crate::t;
use crate::text::Text;

/// How an exercise went, by the first thing that settled it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FirstTry {
    Solved,
    Missed,
    /// With a hint or a demonstration.
    Helped,
    /// Passed over with no verdict.
    Skipped,
}

pub trait Course {
    fn exercise(&self) -> &Exercise;

    /// Called at most once for each exercise.
    fn note(&mut self, _first: FirstTry, _cx: &mut Context) {}

    /// Whether a miss costs something, so that the player is warned before taking help.
    fn counts_first_try(&self) -> bool {
        false
    }

    /// The exercise has been solved, at whichever try.
    fn solved(&mut self, _line: &[Placement], _cx: &mut Context) {}

    /// Whether the next exercise goes on from the one that has just been solved, with no verdict between them.
    fn flows_on(&self) -> bool {
        false
    }

    /// The heading over a solved exercise's words.
    fn verdict(&self) -> Text {
        t!("exercise-solved")
    }

    /// Whether solving this exercise is a feat, and not just a step on the way.
    fn is_celebrated(&self) -> bool {
        true
    }

    /// Goes on to the next exercise. If it returns that there is none, the table is left.
    fn advance(&mut self, cx: &mut Context) -> bool;

    /// What the screen below is told when the table is left.
    fn parting_order(&self, _cx: &Context) -> Order {
        Order::Return
    }

    /// What going on is called.
    fn next_name(&self) -> Text;

    /// The id of a lesson to offer, which teaches what this exercise needs.
    fn lesson(&self, _cx: &Context) -> Option<&'static str> {
        None
    }

    /// Such as "2 of 5".
    fn place(&self) -> Option<Text> {
        None
    }

    /// Up to three short ones, for beside the queue.
    fn figures(&self, _cx: &Context) -> Vec<Figure> {
        Vec::new()
    }

    /// When it goes on by itself.
    fn advances_at(&self) -> Option<Clock> {
        None
    }

    /// The table has been paused for this long.
    fn postpone(&mut self, _time: Clock) {}

    /// When its figures next change by themselves.
    fn next_change(&self, _now: Clock) -> Option<Clock> {
        None
    }
}

impl Series {
    fn is_at_last(&self) -> bool {
        self.at + 1 == self.exercises.len()
    }
}

impl Course for Series {
    fn exercise(&self) -> &Exercise {
        &self.exercises[self.at]
    }

    fn advance(&mut self, _: &mut Context) -> bool {
        if self.is_at_last() {
            return false;
        }
        self.at += 1;
        true
    }

    fn next_name(&self) -> Text {
        if self.is_at_last() { t!("done") } else { self.next.clone() }
    }

    fn place(&self) -> Option<Text> {
        (self.exercises.len() > 1).then(|| t!("place-of", place = self.at + 1, count = self.exercises.len()))
    }
}
