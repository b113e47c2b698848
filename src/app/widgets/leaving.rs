//! Leaving in mid-match takes two presses, since it can't be undone.

use crate::app::clock::Clock;
use crate::app::context::Context;
use crate::t;

const PATIENCE: Clock = 2500;

#[derive(Default)]
pub struct Leaving {
    /// Until when a second press counts.
    until: Clock,
}

impl Leaving {
    /// Takes a press, and returns whether it is the second.
    pub fn is_meant(&mut self, cx: &mut Context) -> bool {
        if cx.now < self.until {
            cx.services.notices.say(t!("left-match"));
            return true;
        }
        self.until = cx.now + PATIENCE;
        cx.services.notices.say(t!("leave-match-again"));
        false
    }
}
