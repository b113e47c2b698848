//! The learned value of a stack. It is worked out in integers, so that it is the same on every machine.
//!
//! For each shape that may come next, the network gives a *gain*, the points above par to be had from this stack, and a
//! *risk*, the chance of a top out soon. `examples/retro` trains it.

use std::sync::LazyLock;

use super::features::{INPUTS, describe};
use super::stack::Stack;
use super::stage::Stage;
use crate::game::Shape;

/// The widths of the layers.
pub const FIRST: usize = 64;
pub const SECOND: usize = 32;
pub const OUTPUTS: usize = 16;
/// The gains are the first outputs, and the risks begin here, as logits in base 2.
pub const RISKS: usize = 8;
/// A weight, or a unit's value, of 1.
pub const ONE: i32 = 1024;
/// A gain of 1 is the points for four lines.
pub const GAIN_UNIT: i32 = 1200;

/// Little-endian words, a row for each input of each layer. The last row of the second and the third is their biases.
const WEIGHTS: &[u8; 2 * (INPUTS * FIRST + (FIRST + 1) * SECOND + (SECOND + 1) * OUTPUTS)] =
    include_bytes!("../../../assets/engine/retro.bin");

/// Expected points for each of [`Shape::ALL`] as the shape to be placed.
pub type Values = [i32; Shape::ALL.len()];

#[repr(align(64))]
struct Row([i16; FIRST]);

pub struct Network {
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
            weights: std::array::from_fn(|output| std::array::from_fn(|input| words[input * OUT + output])),
            biases: std::array::from_fn(|output| words[IN * OUT + output]),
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

impl Network {
    pub fn built_in() -> &'static Network {
        static NETWORK: LazyLock<Network> = LazyLock::new(|| {
            let words: Vec<i16> = WEIGHTS.as_chunks().0.iter().map(|&word| i16::from_le_bytes(word)).collect();
            let (first, rest) = words.split_at(INPUTS * FIRST);
            let (second, last) = rest.split_at((FIRST + 1) * SECOND);
            let first = first.as_chunks().0.iter().copied().map(Row).collect();
            Network { first, second: Dense::read(second), last: Dense::read(last) }
        });
        &NETWORK
    }

    /// The points that the rest of the game is expected to bring.
    #[inline(always)]
    pub fn values(&self, stack: &Stack, stage: &Stage) -> Values {
        let mut first = [0i16; FIRST];
        for &input in &describe(stack, stage) {
            for (sum, &weight) in first.iter_mut().zip(&self.first[usize::from(input)].0) {
                *sum = sum.wrapping_add(weight);
            }
        }
        first.iter_mut().for_each(|sum| *sum = (*sum).max(0));
        let mut second = [0; SECOND];
        for (value, sum) in second.iter_mut().zip(self.second.apply(&first)) {
            *value = sum.clamp(0, i16::MAX.into()) as i16;
        }
        let outputs = self.last.apply(&second);
        let mut values = Values::default();
        for (shape, value) in values.iter_mut().enumerate() {
            let gain = i64::from(outputs[shape]) * i64::from(GAIN_UNIT * stage.multiplier) / i64::from(ONE);
            *value = stage.par + gain as i32 - share(stage.stake, outputs[RISKS + shape]);
        }
        values
    }
}

/// `points` ÷ (1 + 2 to the power of −`logit`).
#[inline(always)]
fn share(points: i32, logit: i32) -> i32 {
    const WHOLE: i64 = 20;
    let (one, logit) = (i64::from(ONE), i64::from(logit));
    let exponent = (WHOLE * one - logit).clamp(0, 2 * WHOLE * one);
    let part = exponent % one;
    // A parabola is within 0.3% of the power between two whole exponents.
    let power = (one + part * (672 + 352 * part / one) / one) << (exponent / one);
    (i64::from(points) * (one << WHOLE) / ((one << WHOLE) + power)) as i32
}
