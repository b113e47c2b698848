//! TETR.IO's generator, and the bags that it shuffles.

use std::collections::VecDeque;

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
    bag: VecDeque<Shape>,
}

impl Bags {
    /// With `no_szo` the first shape is none of those three.
    pub fn new(seed: i64, no_szo: bool) -> Bags {
        let mut bags = Bags { random: Random::new(seed), bag: VecDeque::new() };
        bags.shuffle();
        while no_szo && matches!(bags.bag[0], Shape::S | Shape::Z | Shape::O) {
            bags.bag.rotate_left(1);
        }
        bags
    }

    pub fn deal(&mut self) -> Shape {
        if self.bag.is_empty() {
            self.shuffle();
        }
        self.bag.pop_front().expect("a bag was just filled")
    }

    fn shuffle(&mut self) {
        use Shape::{I, J, L, O, S, T, Z};
        self.bag.extend([Z, L, O, S, I, J, T]);
        for last in (1..BAG).rev() {
            self.bag.swap(last, self.random.below(last + 1));
        }
    }
}
