//! A match of rounds against the CPU or a friend.

use super::solo::PRECIOUS_AFTER;
use crate::app::context::Context;
use crate::app::draw::{Canvas, Rect, Table, Type, rect, vec2};
use crate::app::launch::Rival;
use crate::app::nav::Conclusion;
use crate::app::table::{Activity, Session};
use crate::app::words;
use crate::game::{Game, Side, Verdict};
use crate::store::Fate;

const ROUNDS_TO_WIN: u8 = 2;

#[derive(Default)]
pub struct Versus {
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

    fn begin(&mut self, session: &mut Session, _: &mut Context) {
        if !self.goes_on || self.seed != session.launch.seed {
            self.wins = [0; 2];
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
        let decided = self.wins.contains(&ROUNDS_TO_WIN);
        self.goes_on = !decided;
        session.timeline.notes.deciding_round = decided;
        let prize = if decided { "match" } else { "round" };
        let headline = match (verdict, session.launch.rival) {
            (Some(Verdict::Win), Some(Rival::Friend)) => format!("Player 1's {prize}"),
            (Some(Verdict::Loss), Some(Rival::Friend)) => format!("Player 2's {prize}"),
            (Some(Verdict::Win), _) => format!("You win the {prize}"),
            (Some(Verdict::Loss), _) => format!("You lose the {prize}"),
            (Some(Verdict::Draw) | None, _) => "A draw".into(),
        };
        let again = match (session.is_taken_over(), decided) {
            (true, _) => "Try again",
            (false, true) => "Rematch",
            (false, false) => "Next round",
        };
        Conclusion { headline, again, wins: Some(self.wins), can_undo: false }
    }

    /// A side's name, with a dot for each round that it needs.
    fn draw_heading(&self, canvas: &mut Canvas, table: &Table, side: Side, session: &Session) {
        let theme = canvas.theme;
        let name = match (session.launch.cpu_level(), side) {
            (None, Side::Player) => "Player 1".into(),
            (None, Side::Opponent) => "Player 2".into(),
            (Some(_), Side::Player) if session.is_taken_over() => "You, taking over".into(),
            (Some(_), Side::Player) => "You".into(),
            (Some(level), Side::Opponent) => format!("CPU {}", level.get()),
        };
        let line = Rect { y: 14.0, h: 30.0, ..table.field };
        canvas.text(line, &name, Type::Strong.left(theme.text));
        for round in 0..ROUNDS_TO_WIN {
            let center = vec2(line.right() - 32.0 + f32::from(round) * 24.0, line.center().y);
            let is_won = round < self.wins[side as usize];
            canvas.dot(center, 8.0, if is_won { theme.accent } else { theme.edge.mixed(theme.background, 0.4) });
        }
        if side == Side::Player {
            let time = words::time(session.game().time());
            canvas.text(rect(420.0, 14.0, 120.0, 30.0), &time, Type::Strong.centered(theme.dim));
        }
    }
}
