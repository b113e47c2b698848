//! A game that starts in the middle: at a position of one that was played somewhere else.

use super::{Game, Tally};
use crate::game::{Mode, Position, Rules, Setup, SetupError, Speed};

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
}
