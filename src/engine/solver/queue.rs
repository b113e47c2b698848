//! The pieces to come, in order and without it, each in one word.

use crate::game::Shape;

/// Up to 15 shapes in order, the first in the lowest digit. A held piece is the first, since the choice is between
/// the first two whether hold is empty or not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Queue(u64);

/// The bits for one shape of a queue, or for one count of a stock.
const DIGIT: u32 = 4;
const DIGIT_MASK: u64 = (1 << DIGIT) - 1;

impl FromIterator<Shape> for Queue {
    fn from_iter<I: IntoIterator<Item = Shape>>(shapes: I) -> Queue {
        shapes.into_iter().fold(Queue::default(), Queue::then)
    }
}

impl Queue {
    /// The queue with one more shape at its end.
    pub fn then(self, shape: Shape) -> Queue {
        Queue(self.0 | (shape as u64 + 1) << (DIGIT * self.len() as u32))
    }

    pub fn len(self) -> usize {
        (u64::BITS - self.0.leading_zeros()).div_ceil(DIGIT) as usize
    }

    #[inline(always)]
    fn get(self, index: usize) -> Option<Shape> {
        let digit = self.0 >> (DIGIT * index as u32) & DIGIT_MASK;
        Shape::ALL.get((digit as usize).wrapping_sub(1)).copied()
    }

    /// The shapes that may be placed next, each with the queue that it leaves.
    #[inline(always)]
    pub fn choices(self, hold: bool) -> [Option<(Shape, Queue)>; 2] {
        let first = self.get(0).map(|shape| (shape, Queue(self.0 >> DIGIT)));
        if !hold || self.get(0) == self.get(1) {
            return [first, None];
        }
        let rest = Queue(self.0 >> DIGIT & !DIGIT_MASK | self.0 & DIGIT_MASK);
        [first, self.get(1).map(|shape| (shape, rest))]
    }

    pub fn stock(self) -> Stock {
        Stock((0..self.len()).filter_map(|index| self.get(index)).map(Stock::one).sum())
    }
}

/// How many there are of each shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stock(u32);

impl Stock {
    #[inline(always)]
    fn one(shape: Shape) -> u32 {
        1 << (DIGIT * shape as u32)
    }

    #[inline(always)]
    pub fn count(self, shape: Shape) -> u32 {
        self.0 >> (DIGIT * shape as u32) & DIGIT_MASK as u32
    }

    /// The stock less one of a shape that it has.
    #[inline(always)]
    pub fn without(self, shape: Shape) -> Stock {
        Stock(self.0 - Stock::one(shape))
    }
}
