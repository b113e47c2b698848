//! TETR.IO's generator, and the bags that it shuffles.

use crate::game::{BAG, Shape};

const MODULUS: i64 = 2_147_483_647;

/// Park and Miller's.
#[derive(Clone, Copy)]
pub struct Random(i64);

impl Random {
    pub fn new(seed: i64) -> Random {
        let state = seed % MODULUS;
        Random(if state <= 0 { state + MODULUS - 1 } else { state })
    }

    /// From 0 up to 1.
    pub fn draw(&mut self) -> f64 {
        self.0 = self.0 * 16_807 % MODULUS;
        (self.0 - 1) as f64 / (MODULUS - 1) as f64
    }

    pub fn below(&mut self, bound: usize) -> usize {
        (self.draw() * bound as f64) as usize
    }
}

/// The shapes of a game, in order.
pub struct Bags {
    random: Random,
    /// Whole bags.
    shapes: Vec<Shape>,
    dealt: usize,
}

impl Bags {
    /// With `no_szo` the first shape is none of those three.
    pub fn new(seed: i64, no_szo: bool) -> Bags {
        let mut bags = Bags { random: Random::new(seed), shapes: Vec::new(), dealt: 0 };
        bags.add_bag();
        while no_szo && matches!(bags.shapes[0], Shape::S | Shape::Z | Shape::O) {
            bags.shapes.rotate_left(1);
        }
        bags
    }

    pub fn deal(&mut self) -> Shape {
        if self.dealt == self.shapes.len() {
            self.add_bag();
        }
        self.dealt += 1;
        self.shapes[self.dealt - 1]
    }

    /// Every shape from the first, and so many bags more than have been begun.
    pub fn into_shapes(mut self, more_bags: usize) -> Vec<Shape> {
        (0..more_bags).for_each(|_| self.add_bag());
        self.shapes
    }

    fn add_bag(&mut self) {
        use Shape::{I, J, L, O, S, T, Z};
        let mut bag = [Z, L, O, S, I, J, T];
        for last in (1..BAG).rev() {
            bag.swap(last, self.random.below(last + 1));
        }
        self.shapes.extend(bag);
    }
}
