//! A match of rounds against the CPU or a friend.

use super::solo::PRECIOUS_AFTER;
use crate::app::context::Context;
use crate::app::draw::{Canvas, Table};
use crate::app::nav::{Conclusion, Rival};
use crate::app::table::{Activity, Session, scoreboard};
use crate::app::words;
use crate::game::{Game, Side, Verdict};
use crate::store::Fate;

#[derive(Default)]
pub struct Versus {
    rounds_to_win: u8,
    /// Rounds won by each side.
    wins: [u8; 2],
    /// Whether the latest round was played out and left the match open.
    goes_on: bool,
    /// The chosen seed of this match, whose rounds are all ranked or all not.
    seed: Option<u64>,
}

impl Activity for Versus {
    fn fate(&self) -> Option<Fate> {
        Some(Fate::Filed)
    }

    fn begin(&mut self, session: &mut Session, cx: &mut Context) {
        if !self.goes_on || self.seed != session.launch.seed {
            (self.wins, self.rounds_to_win) = ([0; 2], cx.profile.settings.versus.rounds_to_win.get() as u8);
        }
        (self.goes_on, self.seed) = (false, session.launch.seed);
    }

    fn is_precious(&self, game: &Game) -> bool {
        game.time() > PRECIOUS_AFTER || self.wins != [0; 2]
    }

    fn conclude(&mut self, session: &mut Session) -> Conclusion {
        let verdict = session.timeline.round().verdict();
        if !session.is_taken_over() {
            self.wins[0] += u8::from(verdict == Some(Verdict::Win));
            self.wins[1] += u8::from(verdict == Some(Verdict::Loss));
        }
        let decided = self.wins.contains(&self.rounds_to_win);
        self.goes_on = !decided;
        session.timeline.notes.deciding_round = decided;
        let won_by = |side| format!("{} wins the {}", name_of(session, side), words::prize(decided));
        let headline = match (verdict, session.launch.rival) {
            (Some(Verdict::Win), Some(Rival::Friend)) => won_by(Side::Player),
            (Some(Verdict::Loss), Some(Rival::Friend)) => won_by(Side::Opponent),
            _ => words::outcome(verdict, decided),
        };
        let again = match (session.is_taken_over(), decided) {
            (true, _) => "Try again",
            (false, true) => "Rematch",
            (false, false) => "Next round",
        };
        Conclusion { headline, again, wins: Some(self.wins), can_undo: false }
    }

    fn draw_heading(&self, canvas: &mut Canvas, table: &Table, side: Side, session: &Session) {
        let is_taking_over = side == Side::Player && session.is_taken_over();
        let name = if is_taking_over { "You, taking over".into() } else { name_of(session, side) };
        let rounds = (self.wins[side as usize], self.rounds_to_win);
        scoreboard::draw(canvas, table, side, &name, rounds, session);
    }
}

fn name_of(session: &Session, side: Side) -> String {
    words::side(&session.timeline.notes, session.timeline.setup().terms, side)
}
