//! A match of rounds against the CPU or a friend.

use super::solo::PRECIOUS_AFTER;
use crate::app::context::Context;
use crate::app::draw::{Canvas, Table};
use crate::app::nav::Conclusion;
use crate::app::table::{Activity, Session, scoreboard};
use crate::game::{Game, Side};
use crate::history::MatchScore;
use crate::store::Fate;

#[derive(Default)]
pub struct Versus {
    score: MatchScore,
    /// Whether the latest round was played out and left the match open.
    goes_on: bool,
    /// The chosen seed of this match, whose rounds are all ranked or all not.
    seed: Option<u64>,
    /// Restart then lies among one player's keys, and would end the other's round too.
    shares_keyboard: bool,
}

impl Activity for Versus {
    fn fate(&self) -> Option<Fate> {
        Some(Fate::Filed)
    }

    fn begin(&mut self, session: &mut Session, cx: &mut Context) {
        if !self.goes_on || self.seed != session.launch.seed {
            self.score = MatchScore::new(cx.profile.settings.versus.rounds_to_win.get() as u8);
        }
        (self.goes_on, self.seed) = (false, session.launch.seed);
        self.shares_keyboard = session.seats().len() > 1;
    }

    fn is_precious(&self, game: &Game) -> bool {
        self.shares_keyboard || game.time() > PRECIOUS_AFTER || self.score.wins != [0; 2]
    }

    fn conclude(&mut self, session: &mut Session) -> Conclusion {
        if let Some(verdict) = session.timeline.round().verdict().filter(|_| !session.is_taken_over()) {
            self.score.record(verdict);
        }
        self.goes_on = !self.score.is_decided();
        scoreboard::conclude(self.score, session)
    }

    fn draw_heading(&self, canvas: &mut Canvas, table: &Table, side: Side, session: &Session) {
        scoreboard::draw(canvas, table, side, self.score, session);
    }
}
