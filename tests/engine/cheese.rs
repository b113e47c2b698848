//! A race through garbage with no clock, by Blockfish's rules, for the tests, the benchmark and the tuner.

use minofall::engine::eval::weights::{Aim, Weights};
use minofall::engine::search::{Search, SearchLimits, View, beyond_queue};
use minofall::game::{Dealer, Dealing, Holes, PREVIEW, Placement, Position};

#[derive(Clone)]
pub struct Cheese {
    pub position: Position,
    pub pieces: u32,
    /// Garbage rows still to clear, those in the matrix included.
    pub rows_left: u32,
    dealer: Dealer,
    holes: Holes,
    last_hole: Option<u8>,
}

impl Cheese {
    /// How many garbage rows the matrix is topped up to after a placement that clears nothing, and after one that clears.
    pub const SHOWN: u32 = 9;
    const SHOWN_IN_COMBO: u32 = 4;

    pub fn new(rows: u32, seed: u64) -> Cheese {
        let (dealer, holes) = (Dealer::new(seed, Dealing::Bags), Holes::new(seed));
        let mut race =
            Cheese { position: Position::default(), pieces: 0, rows_left: rows, dealer, holes, last_hole: None };
        race.top_up(Cheese::SHOWN);
        race
    }

    pub fn view(&self) -> View {
        View::new(&self.position, SearchLimits { to_dig: Some(self.rows_left), ..SearchLimits::STANDARD })
    }

    /// A search among all placements, which has not begun.
    pub fn search(&self, weights: &Weights) -> Search {
        let view = self.view();
        Search::new(&view, weights, view.placements())
    }

    /// Returns whether the game can go on.
    pub fn place(&mut self, placement: Placement) -> bool {
        let outcome = self.position.place(placement);
        self.pieces += 1;
        self.rows_left -= outcome.garbage_lines();
        self.top_up(if outcome.lines == 0 { Cheese::SHOWN } else { Cheese::SHOWN_IN_COMBO });
        let spawns = !self.position.is_blocked_out();
        self.rows_left > 0 && spawns && !outcome.topped_out
    }

    /// [`Cheese::place`] for each placement of a line, which garbage lifts as it rises.
    pub fn follow(&mut self, line: &[Placement]) -> bool {
        let out_of_sight = |race: &Cheese| race.rows_left - race.position.matrix().garbage_rows();
        let at_first = out_of_sight(self);
        line.iter().all(|&placement| {
            let piece = placement.piece.moved(0, (at_first - out_of_sight(self)) as i8);
            self.place(Placement { piece, ..placement })
        })
    }

    /// The pieces that it takes to the end, or `None` after a top out. `think` runs each search.
    pub fn play(mut self, weights: &Weights, mut think: impl FnMut(Search) -> Search) -> Option<u32> {
        while self.place(think(self.search(weights)).best()?.0) {}
        (self.rows_left == 0).then_some(self.pieces)
    }

    /// The same at full strength, with so many nodes for a piece.
    pub fn play_guessing(mut self, nodes: u64) -> Option<u32> {
        let choose = |race: &Cheese| {
            let view = race.view();
            beyond_queue(&view, Aim::Dig.weights(), view.placements(), &race.dealer.left_in_bag(), nodes)
        };
        while self.place(choose(&self)?) {}
        (self.rows_left == 0).then_some(self.pieces)
    }

    pub fn top_up(&mut self, shown: u32) {
        let mut matrix = self.position.matrix().clone();
        while matrix.garbage_rows() < shown.min(self.rows_left) {
            // No hole lies right under another.
            let hole = self.holes.any();
            if self.last_hole.replace(hole) != Some(hole) {
                matrix.raise(hole);
            }
        }
        self.position = Position::new(matrix, self.position.hold(), self.position.queue(), self.position.chain());
        while self.position.queue().len() <= PREVIEW {
            self.position.push(self.dealer.deal());
        }
    }
}
