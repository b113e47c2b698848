//! The small neural network behind each learned value. It is worked out in integers, so that it gives the same answer
//! on every machine. `examples/train` trains it.
//!
//! It is told *facts*, such as a column's height. Each fact has a range of inputs, of which its value switches one on, so
//! the first layer is only a sum of rows of weights.

use std::array;

/// The widths of the layers.
pub const FIRST: usize = 64;
pub const SECOND: usize = 32;
/// A weight, or a unit's value, of 1.
pub const ONE: i32 = 1024;

/// The weights of one input, or their sum over several.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Row([i16; FIRST]);

impl Row {
    pub const ZERO: Row = Row([0; FIRST]);
}

pub struct Network<const OUTPUTS: usize> {
    first: Vec<Row>,
    second: Dense<FIRST, SECOND>,
    last: Dense<SECOND, OUTPUTS>,
}

struct Dense<const IN: usize, const OUT: usize> {
    weights: [[i16; IN]; OUT],
    biases: [i16; OUT],
}

impl<const IN: usize, const OUT: usize> Dense<IN, OUT> {
    fn read(words: &[i16]) -> Self {
        Dense {
            weights: array::from_fn(|output| array::from_fn(|input| words[input * OUT + output])),
            biases: array::from_fn(|output| words[IN * OUT + output]),
        }
    }

    #[inline(always)]
    fn apply(&self, values: &[i16; IN]) -> [i32; OUT] {
        let mut sums = [0; OUT];
        for ((sum, weights), &bias) in sums.iter_mut().zip(&self.weights).zip(&self.biases) {
            let mut total = ONE / 2;
            for input in 0..IN {
                total = total.wrapping_add(i32::from(weights[input]) * i32::from(values[input]));
            }
            *sum = (total >> ONE.ilog2()) + i32::from(bias);
        }
        sums
    }
}

/// The size in bytes of a network's file.
pub const fn file_size(inputs: usize, outputs: usize) -> usize {
    2 * (inputs * FIRST + (FIRST + 1) * SECOND + (SECOND + 1) * outputs)
}

impl<const OUTPUTS: usize> Network<OUTPUTS> {
    /// From little-endian words, a row for each input of each layer. The last row of the second and the third layer is
    /// their biases.
    pub fn read(file: &[u8]) -> Self {
        let words: Vec<i16> = file.as_chunks().0.iter().map(|&word| i16::from_le_bytes(word)).collect();
        let (first, rest) = words.split_at(words.len() - file_size(0, OUTPUTS) / 2);
        let (second, last) = rest.split_at((FIRST + 1) * SECOND);
        let first = first.as_chunks().0.iter().copied().map(Row).collect();
        Network { first, second: Dense::read(second), last: Dense::read(last) }
    }

    /// The first layer's sums with some more inputs on.
    #[inline(always)]
    pub fn add(&self, Row(mut sums): Row, inputs: impl IntoIterator<Item = u16>) -> Row {
        for input in inputs {
            for (sum, &weight) in sums.iter_mut().zip(&self.first[usize::from(input)].0) {
                *sum = sum.wrapping_add(weight);
            }
        }
        Row(sums)
    }

    /// From the first layer's sums.
    #[inline(always)]
    pub fn outputs(&self, Row(mut first): Row) -> [i32; OUTPUTS] {
        first.iter_mut().for_each(|sum| *sum = (*sum).max(0));
        let mut second = [0; SECOND];
        for (value, sum) in second.iter_mut().zip(self.second.apply(&first)) {
            *value = sum.clamp(0, i16::MAX.into()) as i16;
        }
        self.last.apply(&second)
    }
}

/// Turns facts into inputs, which it hands to `switch_on`.
pub struct Facts<F> {
    /// Where the next fact's range begins.
    pub next: u32,
    switch_on: F,
}

impl<F: FnMut(u16)> Facts<F> {
    #[inline(always)]
    pub fn from(next: usize, switch_on: F) -> Self {
        Facts { next: next as u32, switch_on }
    }

    /// A value past the range counts as its last.
    #[inline(always)]
    pub fn fact(&mut self, value: u32, range: u32) {
        self.shared(value, range);
        self.next += range;
    }

    /// A fact that has the same inputs as the next.
    #[inline(always)]
    pub fn shared(&mut self, value: u32, range: u32) {
        (self.switch_on)((self.next + value.min(range - 1)) as u16);
    }
}

/// `whole` ÷ (1 + 2 to the power of −`logit`).
#[inline(always)]
pub fn share(whole: i32, logit: i32) -> i32 {
    const PLACES: i64 = 20;
    let (one, logit) = (i64::from(ONE), i64::from(logit));
    let exponent = (PLACES * one - logit).clamp(0, 2 * PLACES * one);
    let part = exponent % one;
    // A parabola is within 0.3% of the power between two whole exponents.
    let power = (one + part * (672 + 352 * part / one) / one) << (exponent / one);
    (i64::from(whole) * (one << PLACES) / ((one << PLACES) + power)) as i32
}
