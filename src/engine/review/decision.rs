//! The choices that a player had.

use crate::engine::movegen::keys::{self, Plan, QUICKEST_BEAT};
use crate::engine::movegen::routes;
use crate::engine::search::SearchLimits;
use crate::game::{Command, EventKind, Game, Goal, Placement, Position, Side, Timing};
use crate::history::{Moment, Replay};

/// One placement of a game, and the choice that the player had.
#[derive(Clone, Debug)]
pub struct Decision {
    /// When the shape appeared.
    pub moment: Moment,
    /// As it stood then.
    pub position: Position,
    pub means: SearchLimits,
    /// The placements within reach.
    pub options: Vec<Plan>,
    pub played: Placement,
    /// What is left of the game's goal.
    pub goal: Remaining,
}

/// What ends the game well from here. The stack that is left then doesn't matter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remaining {
    Endless,
    Lines(u32),
    GarbageLines(u32),
}

impl Decision {
    /// The choice in a game whose shape has just appeared, among the placements in reach at its gravity.
    pub(super) fn of(game: &Game, moment: Moment, played: Placement) -> Decision {
        let goal = match (game.rules().goal, game.goal_left()) {
            (Goal::Lines(_), Some(left)) => Remaining::Lines(left),
            (Goal::Garbage { .. }, Some(left)) => Remaining::GarbageLines(left),
            _ => Remaining::Endless,
        };
        let options = routes::all(game, QUICKEST_BEAT);
        Decision { moment, position: game.position().clone(), means: SearchLimits::of(game), options, played, goal }
    }

    pub(super) fn plan_for(&self, placement: Placement) -> Option<&Plan> {
        self.options.iter().find(|plan| routes::identity(plan.placement) == routes::identity(placement))
    }

    pub(super) fn needs_hold(&self, placement: Placement) -> bool {
        self.position.queue().next() != Some(placement.piece.shape)
    }
}

/// One move, as in chess: a game as it stood when a shape appeared, and where the player then put one.
pub(super) struct Ply {
    pub moment: Moment,
    pub game: Game,
    pub played: Placement,
}

/// A moment that a ply may be judged from.
struct Outset {
    moment: Moment,
    game: Game,
    /// The garbage rows that have risen since.
    risen: i8,
}

/// One side's plies. An edit in Practice, or a matrix that Zen empties, starts the ply afresh,
/// since it changes what there is to decide. So does a row that rises, if the piece then goes into its hole.
pub(super) fn plies(replay: &Replay, side: Side) -> impl Iterator<Item = Ply> {
    let mut cursor = replay.cursor();
    let mut outsets: Vec<Outset> = Vec::new();
    let mut untouched: Option<Game> = None;
    let steps = std::iter::from_fn(move || {
        let events = cursor.step(replay.inputs(), replay.end())?;
        let game = cursor.round().game(side)?;
        let (mut ply, mut is_new, mut has_risen) = (None, false, false);
        for event in events.into_iter().filter(|event| event.side == side) {
            match event.kind {
                EventKind::Spawned => is_new = true,
                EventKind::Edited | EventKind::Emptied => (is_new, untouched) = (true, None),
                EventKind::Rose(rows) => {
                    has_risen = true;
                    outsets.iter_mut().for_each(|outset| outset.risen = outset.risen.saturating_add(rows as i8));
                }
                EventKind::Locked(lock) => {
                    ply = std::mem::take(&mut outsets).into_iter().find_map(|Outset { moment, game, risen }| {
                        let played = keys::lowered(lock.placement, risen);
                        (played.piece.bottom() >= 0).then_some(Ply { moment, game, played })
                    });
                    untouched = next_entry_untouched(game);
                }
                _ => {}
            }
        }
        if game.piece().is_some() && (is_new || has_risen) {
            if is_new {
                outsets.clear();
            }
            let game = untouched.take().unwrap_or_else(|| game.clone());
            outsets.push(Outset { moment: cursor.moment(), game, risen: 0 });
        }
        Some(ply)
    });
    steps.flatten()
}

/// Where every shape waits and then lies on the stack, keys that are pressed early are part of the placement. So its
/// ply starts from the game as it would be with no key down.
fn next_entry_untouched(locked: &Game) -> Option<Game> {
    if locked.rules().timing != Timing::Shrinking {
        return None;
    }
    let mut game = locked.clone();
    game.apply(&Command::ReleaseAll);
    game.advance(game.time() + game.entry_delay_left()?);
    Some(game)
}
