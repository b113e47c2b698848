//! A place in a list of inputs, with the match as it stands there.

use crate::game::{Command, Event, Input, Match, Millis};

/// A point in a game's history. Time alone won't do, since two locks can share a millisecond.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moment {
    /// How many inputs have been applied.
    pub inputs: usize,
    pub time: Millis,
}

impl Moment {
    /// Just after the latest take-over among these inputs.
    pub fn of_take_over(inputs: &[Input]) -> Option<Moment> {
        let index = inputs.iter().rposition(|input| input.command == Command::TakeOver)?;
        Some(Moment { inputs: index + 1, time: inputs[index].at })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cursor {
    round: Match,
    applied: usize,
}

impl Cursor {
    pub(super) fn new(round: Match) -> Cursor {
        Cursor { round, applied: 0 }
    }

    pub fn round(&self) -> &Match {
        &self.round
    }

    pub fn into_round(self) -> Match {
        self.round
    }

    pub fn moment(&self) -> Moment {
        Moment { inputs: self.applied, time: self.round.time() }
    }

    /// Runs the next thing that happens by `until`: one millisecond's timers, or one input. Returns `None`, with the
    /// clock moved to `until`, when nothing more does.
    pub fn step(&mut self, inputs: &[Input], until: Millis) -> Option<Vec<Event>> {
        let input = inputs.get(self.applied).filter(|input| input.at <= until);
        let target = input.map_or(until, |input| input.at);
        if self.round.time() < target
            && let Some(due) = self.round.next_due()
        {
            return Some(self.round.advance(due.min(target)));
        }
        let input = input.filter(|input| input.at <= self.round.time())?;
        self.applied += 1;
        Some(self.round.apply(input))
    }

    /// Runs everything up to and including `until`.
    pub fn run(&mut self, inputs: &[Input], until: Millis) -> Vec<Event> {
        std::iter::from_fn(|| self.step(inputs, until)).flatten().collect()
    }
}
