//! The pieces that a player has asked for, and those that may come as far as the player can know.

use std::rc::Rc;
use std::sync::Arc;

use rand::RngExt;

use crate::app::context::Context;
use crate::app::nav::{Launch, Pattern, SolverQuestion};
use crate::engine::movegen::moves::{Movement, Turns};
use crate::engine::solver::MAX_PIECES;
use crate::game::{BAG, Game, Shape};

#[derive(Default)]
pub enum Asked {
    #[default]
    Nothing,
    Shapes(Vec<Shape>),
    /// With the queue of it that the next restart deals.
    Pattern(Rc<Pattern>, Arc<[Shape]>),
}

pub fn deal(pattern: &Pattern, cx: &mut Context) -> Arc<[Shape]> {
    pattern.queues.queue(cx.services.random.random_range(0..pattern.queues.total())).into()
}

impl Asked {
    /// A game has begun. If that wasn't with the pattern's queue, it is a later position, which the pattern isn't about.
    pub fn begin(&mut self, launch: &Launch, cx: &mut Context) {
        let Asked::Pattern(pattern, next) = self else { return };
        if launch.start.as_ref().is_some_and(|start| start.queue == *next) {
            *next = deal(pattern, cx);
        } else {
            *self = Asked::Nothing;
        }
    }

    /// What was asked for, in the mirror image of this game.
    pub fn mirrored(&self, game: &Game, launch: &Launch) -> Asked {
        let dealt = game.dealt_ahead().into_iter().map(Shape::mirrored);
        let first_hold = launch.start.as_ref().and_then(|start| start.hold);
        match self {
            Asked::Shapes(shapes) => Asked::Shapes(shapes.iter().copied().map(Shape::mirrored).collect()),
            Asked::Pattern(pattern, _) if game.tally().pieces == 0 && game.position().hold() == first_hold => {
                let mirror = |sign| Shape::from_letter(sign).map_or(sign, |shape| shape.mirrored().letter());
                let text: String = pattern.text.chars().map(mirror).collect();
                let Ok(queues) = text.parse() else { return Asked::Nothing };
                Asked::Pattern(Rc::new(Pattern { text, queues }), dealt.collect())
            }
            _ => Asked::Nothing,
        }
    }

    pub fn question(&self, game: &Game, launch: &Launch) -> Option<SolverQuestion> {
        let movement = Movement::new(game.position().ruleset(), Turns::QuarterAndHalf);
        let mut matrix = game.matrix().clone();
        matrix.clear_full_rows();
        let (hold, queues, pattern) = match (self, &launch.start) {
            (Asked::Pattern(pattern, _), Some(start)) if game.tally().pieces == 0 => {
                (start.hold, pattern.queues.clone(), Some(pattern.text.clone()))
            }
            _ => (game.position().hold(), self.possible(game).parse().ok()?, None),
        };
        Some(SolverQuestion { matrix, hold, queues, pattern, movement })
    }

    /// The pieces on view or typed, the rest of their bag in any order, and then whole bags, as a pattern.
    fn possible(&self, game: &Game) -> String {
        let dealt = game.dealt_ahead();
        let (seen, rest) = dealt.split_at(dealt.len().min(1 + game.next().count()));
        let is_typed = matches!(self, Asked::Shapes(typed) if typed.ends_with(&dealt));
        let is_of_a_bag = (1..BAG).contains(&rest.len()) && (1..rest.len()).all(|at| !rest[..at].contains(&rest[at]));
        // A long fumen deals more than a pattern may have, and no perfect clear could use the later ones.
        let rest = &rest[..rest.len().min(MAX_PIECES)];
        let [seen, rest] = [seen, rest].map(|shapes| Shape::letters(shapes.iter().copied()));
        if is_of_a_bag && !is_typed { format!("{seen}[{rest}]!*!*!") } else { format!("{seen}{rest}*!*!") }
    }
}
