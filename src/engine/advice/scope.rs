//! Which rules the engine can judge.

use crate::engine::movegen::mobility;
use crate::game::{PREVIEW, Rules, Timing};

/// How far the engine's judgement of a game carries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// Its positions can also be tried again on the standard table, which takes any ruleset and has no gravity.
    Standard,
    /// It is judged by its own rules, which that table doesn't have.
    OwnRules,
    /// It gets no grade, hint or analysis.
    Unjudged(Limitation),
}

/// Why the engine can't judge a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limitation {
    /// It doesn't play for long combos.
    FourWide,
}

impl Scope {
    pub fn of(rules: &Rules) -> Scope {
        if rules.four_wide {
            return Scope::Unjudged(Limitation::FourWide);
        }
        let is_hurried = rules.timing != Timing::Steady || mobility::lies_on_stack(rules, *rules.start_levels.start());
        // The bare game is the standard one with its aids taken away, and a retry gives the queue back.
        let shows_less = rules.invisible || usize::from(rules.preview) < PREVIEW && !rules.is_bare();
        if is_hurried || shows_less { Scope::OwnRules } else { Scope::Standard }
    }

    /// Why there is no judgement, if there is none.
    pub fn refusal(self) -> Option<Limitation> {
        if let Scope::Unjudged(why) = self { Some(why) } else { None }
    }
}
