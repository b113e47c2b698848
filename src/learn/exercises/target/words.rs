//! A target in plain words.

use super::{Run, Target};
use crate::engine::english::{self, count, number};

/// What is said of one part of a target: what to do, what has been done, and whether that is enough.
struct Clause {
    task: String,
    done: String,
    is_met: bool,
}

impl Target {
    /// Such as "Clear two lines with a T-spin."
    pub fn sentence(&self) -> String {
        let start = Default::default();
        let tasks = listed(self.clauses(&Run::new(&start)).into_iter().map(|clause| clause.task));
        english::capitalized(&tasks) + "."
    }

    /// What a run that has met it did, such as "You cleared two lines with a T-spin."
    pub fn achievement(&self, run: &Run) -> String {
        format!("You {}.", listed(self.clauses(run).into_iter().map(|clause| clause.done)))
    }

    /// Why a run that can't meet it any more has failed.
    pub fn shortfall(&self, run: &Run) -> String {
        if run.is_topped_out() {
            return "The stack reached the top.".into();
        }
        let (met, missed): (Vec<_>, Vec<_>) = self.clauses(run).into_iter().partition(|clause| clause.is_met);
        if run.pieces_left() > 0 {
            let tasks = missed.into_iter().chain(met).map(|clause| clause.task);
            return format!("After that, the pieces that are left can't {}.", listed(tasks));
        }
        let (done, tasks): (Vec<_>, Vec<_>) = missed.into_iter().map(|part| (part.done, part.task)).unzip();
        format!("The pieces ran out. You {}, and the goal is to {}.", listed(done), listed(tasks))
    }

    fn clauses(&self, run: &Run) -> Vec<Clause> {
        let (tally, mut clauses) = (&run.tally, Vec::new());
        let mut at_least = |wanted: u8, reached: u8, (verb, past), what: &dyn Fn(usize) -> String| {
            if wanted > 0 {
                let (task, done) = (what(wanted.into()), what(reached.into()));
                let is_met = reached >= wanted;
                clauses.push(Clause { task: format!("{verb} {task}"), done: format!("{past} {done}"), is_met });
            }
        };
        let clear = ("clear", "cleared");
        at_least(self.pieces, tally.pieces, ("place", "placed"), &|many| count(many, "piece"));
        at_least(self.lines, tally.lines, clear, &|many| count(many, "line"));
        at_least(self.spin_lines, tally.spin_lines, clear, &|many| {
            format!("{} with {}", count(many, "line"), if many > 3 { "T-spins" } else { "a T-spin" })
        });
        at_least(self.garbage_lines, tally.garbage_lines, clear, &|many| count(many, "grey garbage line"));
        at_least(self.attack, tally.attack, ("send", "sent"), &|many| count(many, "line") + " of attack");
        at_least(self.back_to_backs, tally.back_to_backs, ("earn", "earned"), &|many| match many {
            0 | 1 => format!("{} back-to-back bonus", number(many)),
            _ => format!("{} back-to-back bonuses", number(many)),
        });
        at_least(self.streak(), tally.streak, clear, &|many| match many {
            0 => "no lines".into(),
            1 => "lines with one piece".into(),
            _ => format!("lines with {} pieces in a row", number(many)),
        });
        if self.four_lines > 0 {
            let fours = |many: u8| match many {
                1 => "four lines at once".into(),
                2 => "four lines at once, twice".into(),
                _ => format!("four lines at once, {} times", number(many.into())),
            };
            let done = match tally.four_lines {
                0 => "never cleared four lines".into(),
                many => format!("cleared {}", fours(many)),
            };
            let is_met = tally.four_lines >= self.four_lines;
            clauses.push(Clause { task: format!("clear {}", fours(self.four_lines)), done, is_met });
        }
        if self.perfect_clear {
            let done = if tally.perfect_clear { "cleared every cell" } else { "left cells behind" };
            clauses.push(Clause { task: "clear every cell".into(), done: done.into(), is_met: tally.perfect_clear });
        }
        if let Some(most) = self.height.map(usize::from) {
            let height = run.board.height() as usize;
            clauses.push(Clause {
                task: format!("leave the stack at most {} high", count(most, "row")),
                done: format!("left the stack {} high", count(height, "row")),
                is_met: height <= most,
            });
        }
        if let Some(most) = self.holes.map(usize::from) {
            let (holes, bound) = (run.holes() as usize, if most == 0 { "" } else { "at most " });
            clauses.push(Clause {
                task: format!("leave {bound}{}", count(most, "hole")),
                done: format!("left {}", count(holes, "hole")),
                is_met: holes <= most,
            });
        }
        clauses
    }
}

fn listed(phrases: impl IntoIterator<Item = String>) -> String {
    english::list(phrases.into_iter().collect(), "and")
}
