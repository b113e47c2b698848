//! Under which rules a position can be tried again elsewhere.

use crate::engine::movegen::mobility;
use crate::game::{PREVIEW, Rules, Timing};

/// How far the engine's judgement of a game carries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// Its positions can also be tried again on the standard table, which takes any ruleset and has no gravity.
    Standard,
    /// It is judged by its own rules, which that table doesn't have.
    OwnRules,
}

impl Scope {
    pub fn of(rules: &Rules) -> Scope {
        // A retry of the console game shows one piece, and refuses what is out of reach at its speed.
        if rules.timing == Timing::Frames {
            return Scope::Standard;
        }
        let is_hurried = mobility::lies_on_stack(rules, *rules.start_levels.start());
        // The bare game is the standard one with its aids taken away, and a retry gives the queue back.
        let shows_less = rules.invisible || usize::from(rules.preview) < PREVIEW && !rules.is_bare();
        if is_hurried || shows_less || rules.four_wide { Scope::OwnRules } else { Scope::Standard }
    }
}
