//! A game that is dealt well ahead in whole bags, so that one exercise can go on from another.

use rand::Rng;
use rand::seq::SliceRandom;

use crate::game::{BAG, Chain, Matrix, Placement, Position, Shape, Start};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Bags {
    pub matrix: Matrix,
    hold: Option<Shape>,
    /// It ends with a bag.
    queue: Vec<Shape>,
    /// How many pieces have left the queue.
    pub drawn: usize,
}

impl Bags {
    /// An empty matrix, after so many pieces.
    pub fn after_pieces(drawn: usize, chance: &mut impl Rng) -> Bags {
        let mut bags = Bags { drawn, ..Bags::default() };
        bags.top_up(1, chance);
        bags.queue.drain(..drawn % BAG);
        bags
    }

    pub fn of(start: &Start) -> Bags {
        Bags {
            matrix: start.board.clone().unwrap_or_default(),
            hold: start.hold,
            queue: start.queue.to_vec(),
            drawn: 0,
        }
    }

    /// Adds bags until the queue has so many pieces.
    pub fn top_up(&mut self, pieces: usize, chance: &mut impl Rng) {
        while self.queue.len() < pieces {
            let mut bag = Shape::ALL;
            bag.shuffle(chance);
            self.queue.extend(bag);
        }
    }

    /// Deals anew the pieces that come after so many in all. Each stays in its bag.
    pub fn shuffle_after(&mut self, pieces: usize, chance: &mut impl Rng) {
        let kept = pieces.saturating_sub(self.drawn).min(self.queue.len());
        self.queue[kept..].rchunks_mut(BAG).for_each(|bag| bag.shuffle(chance));
    }

    /// How many pieces are still to be placed before a new bag begins, which is a whole bag at its start.
    pub fn left_in_bag(&self) -> usize {
        BAG - (self.drawn - usize::from(self.hold.is_some())) % BAG
    }

    pub fn position(&self) -> Position {
        Position::new(self.matrix.clone(), self.hold, self.queue.iter().copied(), Chain::default())
    }

    pub fn after(&self, line: &[Placement]) -> Bags {
        let mut position = self.position();
        line.iter().for_each(|&placement| drop(position.place(placement)));
        let queue: Vec<_> = position.queue().collect();
        let drawn = self.drawn + self.queue.len() - queue.len();
        Bags { matrix: position.matrix().clone(), hold: position.hold(), queue, drawn }
    }

    /// Each way to be left with an empty matrix by so many pieces, which is one for each that may then be in hold.
    pub fn after_any(&self, pieces: usize) -> Vec<Bags> {
        let holds = Shape::ALL.into_iter().map(Some).chain(self.hold.is_none().then_some(None));
        let after = |hold: Option<Shape>| {
            let used = pieces + usize::from(hold.is_some() && self.hold.is_none());
            Some(Bags {
                matrix: Matrix::default(),
                hold,
                queue: self.queue.get(used..)?.to_vec(),
                drawn: self.drawn + used,
            })
        };
        holds.filter_map(after).collect()
    }

    pub fn start(&self) -> Start {
        self.start_with(usize::MAX)
    }

    /// With no more pieces than these, the held one included.
    pub fn start_with(&self, pieces: usize) -> Start {
        let queue = self.queue.iter().copied().take(pieces - usize::from(self.hold.is_some())).collect();
        Start { board: Some(self.matrix.clone()), queue, hold: self.hold, ..Start::default() }
    }
}
