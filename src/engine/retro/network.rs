//! The learned value of a stack.
//!
//! For each shape that may come next, the network gives a *gain*, the points above par to be had from this stack, and a
//! *risk*, the chance of a top out soon.

use std::sync::LazyLock;

use super::features::{INPUTS, describe};
use super::stack::Stack;
use super::stage::Stage;
use crate::engine::network::{Network, ONE, Row, file_size, share};
use crate::game::Shape;

pub const OUTPUTS: usize = 16;
/// The gains are the first outputs, and the risks begin here, as logits in base 2.
pub const RISKS: usize = 8;
/// A gain of 1 is the points for four lines.
pub const GAIN_UNIT: i32 = 1200;

const FILE: &[u8; file_size(INPUTS, OUTPUTS)] = include_bytes!("../../../assets/engine/retro.bin");
static NETWORK: LazyLock<Network<OUTPUTS>> = LazyLock::new(|| Network::read(FILE));

/// Expected points for each of [`Shape::ALL`] as the shape to be placed.
pub type Values = [i32; Shape::ALL.len()];

/// The points that the rest of the game is expected to bring.
#[inline(always)]
pub fn values(stack: &Stack, stage: &Stage) -> Values {
    let network = &*NETWORK;
    let outputs = network.outputs(network.add(Row::ZERO, describe(stack, stage)));
    let mut values = Values::default();
    for (shape, value) in values.iter_mut().enumerate() {
        let gain = i64::from(outputs[shape]) * i64::from(GAIN_UNIT * stage.multiplier) / i64::from(ONE);
        *value = stage.par + gain as i32 - share(stage.stake, outputs[RISKS + shape]);
    }
    values
}
