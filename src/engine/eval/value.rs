//! The learned value of a state in Versus: what the pieces beyond the queue are expected to bring.
//!
//! Garbage keeps coming while a line is played, and the search can't know how much. So for each of four amounts the
//! network gives a *gain*, the rows of attack above par to be had from the state, and a *risk*, the chance of a top out.

use std::ops::RangeInclusive;
use std::sync::{Arc, LazyLock};

pub use super::facts::INPUTS;
use super::facts::{self, STACK_FACTS, STATE_FACTS};
use super::features::Spins;
use super::surface::{Batch, LANES, Surface};
use super::weights::{HOLE, Score};
use crate::engine::network::{Network, ONE, Row, file_size, share};
use crate::engine::simd::accelerated;
use crate::engine::state::{Effect, SearchState};
use crate::game::Shape;

/// The garbage rows that may come during a line.
pub const AMOUNTS: [RangeInclusive<u32>; 4] = [0..=0, 1..=3, 4..=6, 7..=11];
/// How likely each is, out of [`ODDS_TOTAL`].
pub type Odds = [i32; AMOUNTS.len()];
pub const ODDS_TOTAL: i32 = 64;
/// About as the engine meets them in duels.
pub const STANDARD_ODDS: Odds = [26, 16, 17, 5];
pub const LEAGUE_ODDS: Odds = [19, 14, 18, 13];

/// A gain for each amount, and then a risk for each, as a logit in base 2.
pub const OUTPUTS: usize = 2 * AMOUNTS.len();
/// A gain of 1 is so many rows.
pub const GAIN_UNIT: i32 = 4;
/// No gain counts for more, so that no score can overflow, even on a board unlike any that was learnt.
const MOST_GAIN: i32 = 16 * ONE;

/// The score of a row of attack. By this a needless hole loses about as much as it does by the weights.
pub const ROW: Score = HOLE * 4 / 5;
const TOP_OUT: Score = 30 * ROW;

/// The score of what a placement sends. Each attack has a hole of its own, so small ones are worth more for each row.
#[inline(always)]
pub fn winnings(effect: &Effect) -> Score {
    const ATTACK: Score = ROW * 12 / 25;
    const USUAL_ROWS: Score = 3;
    let sent = effect.attack.saturating_sub(effect.cancelled) as Score;
    sent * (ROW - ATTACK / USUAL_ROWS) + sent.min(1) * ATTACK
}

pub struct Value {
    odds: Odds,
    network: Network<OUTPUTS>,
}

type File = [u8; file_size(INPUTS, OUTPUTS)];
const STANDARD_FILE: &File = include_bytes!("../../../assets/engine/versus.bin");
const LEAGUE_FILE: &File = include_bytes!("../../../assets/engine/league.bin");
pub(super) static STANDARD: LazyLock<Arc<Value>> = LazyLock::new(|| Value::read(STANDARD_ODDS, STANDARD_FILE));
pub(super) static LEAGUE: LazyLock<Arc<Value>> = LazyLock::new(|| Value::read(LEAGUE_ODDS, LEAGUE_FILE));

impl Value {
    pub fn read(odds: Odds, file: &[u8]) -> Arc<Value> {
        Arc::new(Value { odds, network: Network::read(file) })
    }

    /// What the network makes of a queue whose first shapes have been `played`. It is the same for a search's whole depth.
    pub fn of_queue(&self, queue: &[Shape], played: usize) -> Row {
        let mut sums = Row::ZERO;
        facts::of_queue(queue, played, |input| sums = self.network.add(sums, [input]));
        sums
    }

    #[inline(always)]
    fn score(&self, sums: Row) -> Score {
        let outputs = self.network.outputs(sums);
        let (gains, risks) = outputs.split_at(AMOUNTS.len());
        let mut total = 0;
        for ((&gain, &risk), odds) in gains.iter().zip(risks).zip(self.odds) {
            total += odds * (gain.clamp(-MOST_GAIN, MOST_GAIN) * GAIN_UNIT * ROW / ONE - share(TOP_OUT, risk));
        }
        total / ODDS_TOTAL
    }
}

/// All the inputs that are on for one state, for the trainer.
#[inline(always)]
pub fn describe(state: &SearchState, queue: &[Shape], played: usize, mut switch_on: impl FnMut(u16)) {
    facts::of_queue(queue, played, &mut switch_on);
    facts::of_state(state).into_iter().for_each(&mut switch_on);
    facts::of_stack(Surface::of(state, Spins::Wanted), switch_on);
}

/// States that wait to be valued together.
#[derive(Default)]
pub struct ValueBatch {
    stacks: Batch,
    states: Vec<[u16; STATE_FACTS]>,
    scores: Vec<Score>,
}

impl ValueBatch {
    #[inline(always)]
    pub fn push(&mut self, state: &SearchState) {
        self.stacks.push(Surface::of(state, Spins::Wanted));
        self.states.push(facts::of_state(state));
    }

    /// The states' scores, in the order that they came. The batch is empty afterwards.
    pub fn scores(&mut self, value: &Value, queue: &Row) -> &[Score] {
        let (scores, mut inputs) = (&mut self.scores, [[0; LANES]; STACK_FACTS]);
        scores.clear();
        for (lanes, states) in self.stacks.take().iter().zip(self.states.chunks(LANES)) {
            accelerated(
                #[inline(always)]
                || {
                    #[allow(clippy::needless_range_loop, reason = "this is the loop that becomes vector code")]
                    for lane in 0..LANES {
                        let mut fact = 0;
                        facts::of_stack(lanes.stack(lane), |input| {
                            inputs[fact][lane] = input;
                            fact += 1;
                        });
                    }
                },
            );
            accelerated(
                #[inline(always)]
                || {
                    for (lane, &state) in (0..LANES).zip(states) {
                        let stack = inputs.iter().map(|fact| fact[lane]);
                        scores.push(value.score(value.network.add(value.network.add(*queue, state), stack)));
                    }
                },
            );
        }
        self.states.clear();
        scores
    }
}
