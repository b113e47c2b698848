//! The pieces to come, in order and without it, each in one word.

use crate::game::Shape;

/// Up to 15 shapes in order, the first in the lowest digit. A held piece is the first, since the choice is between
/// the first two whether hold is empty or not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Queue(u64);

/// The bits for one shape of a queue, or for one count of a stock.
const DIGIT: u32 = 4;
const DIGIT_MASK: u64 = (1 << DIGIT) - 1;

impl Queue {
    pub fn of(shapes: &[Shape]) -> Queue {
        shapes.iter().copied().rfold(Queue::default(), Queue::behind)
    }

    /// The queue with one more shape at its start.
    #[inline(always)]
    pub fn behind(self, shape: Shape) -> Queue {
        Queue(self.0 << DIGIT | (shape as u64 + 1))
    }

    #[inline(always)]
    fn get(self, index: u32) -> Option<Shape> {
        let digit = self.0 >> (DIGIT * index) & DIGIT_MASK;
        Shape::ALL.get((digit as usize).wrapping_sub(1)).copied()
    }

    pub fn shapes(self) -> Vec<Shape> {
        (0..u64::BITS / DIGIT).map_while(|index| self.get(index)).collect()
    }

    /// The queue with its first two shapes in a fixed order, which with hold is as good as the other.
    #[inline(always)]
    pub fn sorted_for_hold(self) -> Queue {
        let (first, second) = (self.0 & DIGIT_MASK, self.0 >> DIGIT & DIGIT_MASK);
        let swap = if first < second { first ^ second } else { 0 };
        Queue(self.0 ^ swap ^ swap << DIGIT)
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
        let (mut rest, mut counts) = (self.0, 0);
        while rest != 0 {
            counts += 1 << (DIGIT * ((rest & DIGIT_MASK) as u32 - 1));
            rest >>= DIGIT;
        }
        Stock(counts)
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

    #[inline(always)]
    pub fn len(self) -> usize {
        // The product's highest digit is the sum of them all.
        (self.0.wrapping_mul(0x1111_1111) >> (u32::BITS - DIGIT)) as usize
    }

    /// The stock less one of a shape that it has.
    #[inline(always)]
    pub fn without(self, shape: Shape) -> Stock {
        Stock(self.0 - Stock::one(shape))
    }
}
