//! What review says of the console game besides: losses in points, and what quicker taps would have reached.

use super::choice::{Choice, Survey};
use super::grade::MoveGrade;
use crate::engine::eval::weights::Score;
use crate::engine::movegen::retro::plans;
use crate::game::retro::{TapRate, frames_per_row};
use crate::game::{Game, Shape, Timing};

/// The tap rates that players speak of, above that of a held key.
const QUICKER: [u32; 4] = [12, 15, 20, 30];
/// With fewer a second than this, pieces that fall a row a frame can't be brought to the walls over a stack.
const FEWEST_TAPS_AT_FULL_SPEED: u32 = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ConsoleVerdict {
    pub level: u32,
    /// The rate at which reach was judged.
    pub taps: TapRate,
    /// How many fewer points the rest of the game is expected to bring than after the advised placement.
    pub points_lost: u32,
    /// The slowest rate at which the piece would have cleared four lines, if that is quicker than `taps`.
    pub four_lines_at: Option<TapRate>,
}

impl ConsoleVerdict {
    /// Whether every placement soon tops out, so that none loses anything.
    pub(super) fn is_hopeless(self) -> bool {
        frames_per_row(self.level) == 1 && self.taps.per_second() < FEWEST_TAPS_AT_FULL_SPEED
    }

    /// As far as it is known before a placement.
    pub(super) fn of(game: &Game) -> Option<ConsoleVerdict> {
        let shape = game.piece().filter(|_| game.rules().timing == Timing::Frames)?.shape;
        let clears_four = |&taps: &TapRate| {
            plans(game, taps).iter().any(|plan| game.position().clone().place(plan.placement).lines == 4)
        };
        let mut quicker =
            QUICKER.into_iter().filter_map(TapRate::new).filter(|taps| taps.frames() < game.taps().frames());
        let four_lines_at =
            if shape == Shape::I && !clears_four(&game.taps()) { quicker.find(clears_four) } else { None };
        Some(ConsoleVerdict { level: game.level(), taps: game.taps(), points_lost: 0, four_lines_at })
    }
}

/// That of a placement.
pub(super) fn verdict(survey: &Survey, ours: &Choice, best: &Choice) -> Option<ConsoleVerdict> {
    let before = survey.decision.console?;
    Some(ConsoleVerdict {
        points_lost: survey.decision.outlook.as_ref()?.points(best.prospect.score - ours.prospect.score),
        four_lines_at: before.four_lines_at.filter(|_| ours.step().outcome.lines < 4),
        ..before
    })
}

/// How much worse than the advice a placement that covers a cell may be before it is a mistake. With no hold, an overhang
/// for a tuck, or a lid on the well that the next pieces burn, is often the least harm.
pub(super) const HOLE_ALLOWANCE: Score = MoveGrade::Inaccuracy.limit() * 3 / 4;

/// Whether it passes over four lines for no gain that the search can see. The next I may be thirty pieces off.
pub(super) fn forgoes_four_lines(ours: &Choice, best: &Choice, foreseen: Score) -> bool {
    best.step().outcome.lines == 4 && ours.step().outcome.lines < 4 && foreseen > MoveGrade::Good.limit()
}
