//! The fewest keys for each placement. They are found by pressing them on copies of the game, so gravity, the lock
//! timer and the move limit are the real ones.

use std::collections::VecDeque;
use std::ops::ControlFlow;

use foldhash::fast::FixedState;

use super::keys::{self, HANDLING, Keystroke, Plan};
use super::mobility::Mobility;
use super::moves::{self, Turns};
use super::retro;
use crate::engine::board::Board;
use crate::game::rotation::Turned;
use crate::game::{Action, Command, Direction, Game, Millis, Piece, Placement, Shape, Spin, Timing};

type HashSet<T> = std::collections::HashSet<T, FixedState>;

/// In the order of preference. The last is seldom needed and multiplies the work, so it has a walk of its own.
const STEERING: [Keystroke; 9] = [
    Keystroke::Tap(Action::RotateRight),
    Keystroke::Tap(Action::RotateLeft),
    Keystroke::Tap(Action::Left),
    Keystroke::Tap(Action::Right),
    Keystroke::Sweep(Direction::Left),
    Keystroke::Sweep(Direction::Right),
    Keystroke::Tap(Action::Rotate180),
    Keystroke::SoftDrop,
    Keystroke::Tap(Action::SoftDrop),
];

/// The same cells and spin give the same value.
pub fn identity(placement: Placement) -> Placement {
    Placement { piece: moves::canonical(placement.piece), ..placement }
}

/// A plan for each placement that the falling shape, or the one that hold gives, can reach at a key every `beat`.
pub fn all(game: &Game, beat: Millis) -> Vec<Plan> {
    if game.rules().timing == Timing::Frames {
        return retro::plans(game, game.taps());
    }
    let (mut plans, mobility) = (Vec::new(), Mobility::of(game));
    for start in starts(game, beat) {
        let mut found = HashSet::default();
        let mut missing = mobility.placements(&Board::of(game.matrix()), start.shape, Turns::QuarterAndHalf);
        // Keys find no more than moves with no clock do, if they set out from the same place.
        let is_bounded = mobility.is_unhurried() && start.is_above_stack();
        for keys in [&STEERING[..STEERING.len() - 1], &STEERING] {
            let _ = start.walk(keys, beat, &mut found, |plan| {
                missing.retain(|&placement| placement != identity(plan.placement));
                plans.push(plan);
                if is_bounded && missing.is_empty() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            });
            if missing.is_empty() {
                break;
            }
        }
    }
    plans
}

/// A plan for one placement, if it can be reached.
pub fn to(game: &Game, beat: Millis, placement: Placement) -> Option<Plan> {
    to_by(game, beat, placement, &STEERING)
}

/// The same with no half turn, unless the placement needs one.
pub fn by_quarter_turns(game: &Game, beat: Millis, placement: Placement) -> Option<Plan> {
    let keys: Vec<_> = STEERING.into_iter().filter(|&key| key != Keystroke::Tap(Action::Rotate180)).collect();
    to_by(game, beat, placement, &keys).or_else(|| to(game, beat, placement))
}

/// The same again, but it never goes to a wall only to come back, which a beginner wouldn't think of.
pub fn plainly(game: &Game, beat: Millis, placement: Placement) -> Option<Plan> {
    let plan = by_quarter_turns(game, beat, placement)?;
    let in_air = plan.keys.iter().take_while(|&&key| key != Keystroke::SoftDrop);
    let mut from_wall = in_air.skip_while(|key| !matches!(key, Keystroke::Sweep(_)));
    let comes_back = from_wall.any(|key| matches!(key, Keystroke::Tap(Action::Left | Action::Right)));
    let is_plain = |key: &Keystroke| !matches!(key, Keystroke::Sweep(_) | Keystroke::Tap(Action::Rotate180));
    let taps: Vec<_> = STEERING.into_iter().filter(is_plain).collect();
    comes_back.then(|| to_by(game, beat, placement, &taps)).flatten().or(Some(plan))
}

fn to_by(game: &Game, beat: Millis, placement: Placement, keys: &[Keystroke]) -> Option<Plan> {
    let wanted = identity(placement);
    if game.rules().timing == Timing::Frames {
        return retro::plans(game, game.taps()).into_iter().find(|plan| identity(plan.placement).piece == wanted.piece);
    }
    starts(game, beat).filter(|start| start.shape == wanted.piece.shape).find_map(|start| {
        [&keys[..keys.len() - 1], keys].into_iter().find_map(|keys| {
            let stop_at_wanted = |plan: Plan| {
                if identity(plan.placement) == wanted { ControlFlow::Break(plan) } else { ControlFlow::Continue(()) }
            };
            start.walk(keys, beat, &mut HashSet::default(), stop_at_wanted).break_value()
        })
    })
}

/// Whether a piece rests where some turn could make it a spin.
fn can_spin(game: &Game, piece: Piece) -> bool {
    let (matrix, turned) = (game.matrix(), Turned { piece, kick: (0, 0), by_last_kick: false });
    !matrix.fits(piece.moved(0, -1)) && game.rules().ruleset.spin(matrix, turned) != Spin::None
}

/// A game in which a shape is falling, and the keys that led there.
#[derive(Clone)]
struct Branch {
    game: Game,
    shape: Shape,
    keys: Vec<Keystroke>,
    /// The garbage rows that rose meanwhile.
    risen: i8,
}

/// The game as it is, and after a hold if that gives another shape.
fn starts(game: &Game, beat: Millis) -> impl Iterator<Item = Branch> {
    let mut game = game.clone();
    game.apply(&Command::ReleaseAll);
    game.apply(&Command::Handling(HANDLING));
    let plain = game.piece().map(|piece| Branch { game, shape: piece.shape, keys: Vec::new(), risen: 0 });
    let held = plain.as_ref().and_then(|plain| {
        let (game, key) = (plain.try_key(Keystroke::Tap(Action::Hold), beat)?, Keystroke::Tap(Action::Hold));
        let shape = game.piece()?.shape;
        (shape != plain.shape).then(|| Branch { shape, ..plain.after(key, game) })
    });
    plain.into_iter().chain(held)
}

impl Branch {
    fn is_above_stack(&self) -> bool {
        self.game.piece().is_some_and(|piece| piece.bottom() >= self.game.matrix().height() as i8)
    }

    /// The game after a key, unless the shape locked meanwhile.
    fn try_key(&self, key: Keystroke, beat: Millis) -> Option<Game> {
        let mut game = self.game.clone();
        key.play(&mut game, beat).is_none().then_some(game)
    }

    /// The branch that a key leads to, given the game after it.
    fn after(&self, key: Keystroke, game: Game) -> Branch {
        let risen = self.risen + keys::risen(&self.game, &game);
        Branch { game, shape: self.shape, keys: [&self.keys[..], &[key]].concat(), risen }
    }

    /// What a hard drop would lock, unless that has been found already or lies in a row that has just risen.
    fn new_placement(&self, found: &mut HashSet<Placement>) -> Option<Placement> {
        let (game, ghost) = (&self.game, self.game.ghost()?);
        let may_spin = game.piece() == Some(ghost) && can_spin(game, ghost);
        let unspun = keys::lowered(Placement { piece: ghost, spin: Spin::None }, self.risen);
        if unspun.piece.bottom() < 0 || !may_spin && found.contains(&identity(unspun)) {
            return None;
        }
        let placement = keys::lowered(Keystroke::HARD_DROP.play(&mut game.clone(), 0)?, self.risen);
        found.insert(identity(placement)).then_some(placement)
    }

    /// Goes through every place that these keys lead to, nearest first, and reports each placement not yet `found`.
    fn walk<T>(
        &self,
        keys: &[Keystroke],
        beat: Millis,
        found: &mut HashSet<Placement>,
        mut report: impl FnMut(Plan) -> ControlFlow<T>,
    ) -> ControlFlow<T> {
        let mut drop_from = |branch: &Branch| match branch.new_placement(found) {
            Some(placement) => report(Plan { placement, keys: [&branch.keys[..], &[Keystroke::HARD_DROP]].concat() }),
            None => ControlFlow::Continue(()),
        };
        drop_from(self)?;
        let mut visited: HashSet<_> = self.game.piece().map(|piece| piece.moved(0, -self.risen)).into_iter().collect();
        let mut frontier = VecDeque::from([self.clone()]);
        while let Some(branch) = frontier.pop_front() {
            for &key in keys {
                let Some(game) = branch.try_key(key, beat) else { continue };
                let Some(piece) = game.piece() else { continue };
                let is_new = visited.insert(piece.moved(0, -branch.risen - keys::risen(&branch.game, &game)));
                // A shape can come to a known place in a new way, and earn another spin.
                if is_new || can_spin(&game, piece) {
                    let next = branch.after(key, game);
                    drop_from(&next)?;
                    frontier.extend(is_new.then_some(next));
                }
            }
        }
        ControlFlow::Continue(())
    }
}
