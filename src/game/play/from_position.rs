//! A game that starts in the middle: at a position of one that was played somewhere else.

use std::sync::Arc;

use super::{Falling, Game, Phase, Tally};
use crate::game::lock_down::LockDown;
use crate::game::{Action, Ending, Lock, Millis, Mode, Piece, Position, Rules, Setup, SetupError, Shape, Speed};

/// What is seen of such a game at some moment, beyond its position and its totals.
pub(crate) struct Pose {
    pub time: Millis,
    pub piece: Option<Piece>,
    pub is_hold_used: bool,
    pub down: [bool; Action::ALL.len()],
    /// When the latest garbage may rise, and its rows.
    pub travelling: Option<(Millis, u32)>,
    pub last_lock: Option<Arc<Lock>>,
    pub ending: Option<Ending>,
}

impl Game {
    /// A game whose first shape has just appeared in this position, after these totals. It stays at its level, and
    /// shows no more shapes than the position holds.
    pub(crate) fn from_position(
        rules: &Rules,
        position: &Position,
        level: u32,
        tally: Tally,
    ) -> Result<Game, SetupError> {
        let known = position.queue().len().saturating_sub(1).min(rules.preview.into()) as u8;
        let rules = Rules { start_levels: level..=level, speed: Speed::Fixed, preview: known, ..rules.clone() };
        let mut game = Game::with_rules(&Setup::new(Mode::Practice, 0), rules)?;
        game.position = position.clone().with_ruleset(game.rules.ruleset);
        game.tally = tally;
        game.fill_queue();
        game.advance(0);
        Ok(game)
    }

    /// The same game, with all the shapes that are known to come. They begin with those of its position.
    pub(crate) fn dealing(mut self, shapes: Arc<[Shape]>) -> Game {
        self.position.queue.clear();
        self.dealer.script(shapes);
        self.fill_queue();
        self
    }

    /// The same game as it was seen at that moment. It is only to be looked at.
    pub(crate) fn posed(self, pose: Pose) -> Game {
        let phase = match (pose.ending, pose.piece) {
            (Some(ending), _) => Phase::Over { ending, in_play: true },
            (None, None) => Phase::Waiting { until: pose.time, presses: Vec::new() },
            (None, Some(piece)) => Phase::Falling(Falling {
                piece,
                spawned_at: pose.time,
                cut_until: pose.time,
                progress: 0,
                lock_down: LockDown::new(piece.bottom()),
                last_turn: None,
                gliding: false,
                presses: 0,
            }),
        };
        Game {
            phase,
            now: pose.time,
            hold_used: pose.is_hold_used,
            down: pose.down,
            travelling: pose.travelling.into_iter().collect(),
            last_lock: pose.last_lock,
            ..self
        }
    }
}
