//! The learned value of a state: what the pieces beyond the queue are expected to bring.
//!
//! Garbage keeps coming while a line is played, and the search can't know how much. So for each of four amounts the
//! network gives a *gain*, the rows above par to be had from the state, and a *risk*, the chance of a top out soon.

use std::ops::RangeInclusive;
use std::sync::{Arc, LazyLock};

use super::facts::{self, MOST_STACK_FACTS, STATE_FACTS};
use super::features::Spins;
use super::surface::{Batch, LANES, Surface};
use super::weights::{HOLE, Score};
use crate::engine::network::{Network, ONE, Row, file_size, share};
use crate::engine::simd::accelerated;
use crate::engine::state::{Effect, SearchState};
use crate::game::Shape;

/// The garbage rows that may come during a line.
pub const AMOUNTS: [RangeInclusive<u32>; 4] = [0..=0, 1..=3, 4..=6, 7..=11];
/// A gain for each amount, and then a risk for each, as a logit in base 2.
pub const OUTPUTS: usize = 2 * AMOUNTS.len();
/// A gain of 1 is so many rows.
pub const GAIN_UNIT: i32 = 4;
/// No gain counts for more, so that no score can overflow, even on a board unlike any that was learnt.
const MOST_GAIN: i32 = 16 * ONE;
pub const ODDS_TOTAL: i32 = 64;

/// The rows that play is after.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prize {
    /// Those sent.
    Attack,
    /// Those dug.
    Garbage,
}

/// What a value is learnt for.
#[derive(Clone, Copy, Debug)]
pub struct Stakes {
    pub prize: Prize,
    /// The score of one row of it. By this a needless hole loses about as much as it does by the weights.
    pub row: Score,
    /// The rows that a top out costs.
    pub top_out: i32,
    /// How likely each of [`AMOUNTS`] is, out of [`ODDS_TOTAL`].
    pub odds: [i32; AMOUNTS.len()],
    /// What an attack earns beside its rows. Each has a hole of its own, so many small ones are harder to dig.
    pub attack: Score,
    /// Garbage may spoil a line halfway, so each state on the way counts for so many 64ths of the line's score.
    pub caution: Score,
}

impl Stakes {
    pub const VERSUS: Stakes =
        Stakes { prize: Prize::Attack, row: HOLE * 4 / 5, top_out: 30, odds: [26, 16, 17, 5], attack: 384, caution: 3 };
    pub const LEAGUE: Stakes = Stakes { odds: [19, 14, 18, 13], ..Stakes::VERSUS };
    pub const DIG: Stakes =
        Stakes { prize: Prize::Garbage, row: HOLE, top_out: 20, odds: [ODDS_TOTAL, 0, 0, 0], attack: 0, caution: 0 };

    /// What a placement wins.
    #[inline(always)]
    pub fn winnings(&self, effect: &Effect) -> Score {
        match self.prize {
            Prize::Attack => {
                /// An attack of so many rows earns as much as if attacks didn't count.
                const USUAL_ATTACK: Score = 3;
                let sent = effect.attack.saturating_sub(effect.cancelled) as Score;
                sent * (self.row - self.attack / USUAL_ATTACK) + sent.min(1) * self.attack
            }
            Prize::Garbage => effect.dug as Score * self.row,
        }
    }

    /// The 64ths of a line's score that are left for its end, after so many states on the way.
    #[inline(always)]
    pub fn share_at(&self, depth: usize) -> Score {
        64 - self.caution * depth as Score
    }
}

pub struct Value {
    pub stakes: Stakes,
    network: Network<OUTPUTS>,
}

macro_rules! built_in {
    ($stakes:expr, $file:literal) => {
        LazyLock::new(|| {
            let file: &[u8; file_size($stakes.prize.inputs(), OUTPUTS)] = include_bytes!($file);
            Arc::new(Value::read($stakes, file))
        })
    };
}

pub(super) static VERSUS: LazyLock<Arc<Value>> = built_in!(Stakes::VERSUS, "../../../assets/engine/versus.bin");
pub(super) static LEAGUE: LazyLock<Arc<Value>> = built_in!(Stakes::LEAGUE, "../../../assets/engine/league.bin");
pub(super) static DIG: LazyLock<Arc<Value>> = built_in!(Stakes::DIG, "../../../assets/engine/dig.bin");

impl Value {
    pub fn read(stakes: Stakes, file: &[u8]) -> Value {
        Value { stakes, network: Network::read(file) }
    }

    /// What the network makes of a queue whose first shapes have been `played`. It is the same for a search's whole depth.
    pub fn of_queue(&self, queue: &[Shape], played: usize) -> Row {
        let mut sums = Row::ZERO;
        facts::of_queue(queue, played, |input| sums = self.network.add(sums, [input]));
        sums
    }

    #[inline(always)]
    fn score(&self, sums: Row) -> Score {
        let Stakes { row, top_out, odds, .. } = self.stakes;
        let outputs = self.network.outputs(sums);
        let (gains, risks) = outputs.split_at(AMOUNTS.len());
        let mut total = 0;
        for ((&gain, &risk), odds) in gains.iter().zip(risks).zip(odds) {
            total += odds * (gain.clamp(-MOST_GAIN, MOST_GAIN) * GAIN_UNIT * row / ONE - share(top_out * row, risk));
        }
        total / ODDS_TOTAL
    }
}

#[inline(always)]
fn surface(state: &SearchState, prize: Prize) -> Surface {
    Surface::of(state, if prize == Prize::Attack { Spins::Wanted } else { Spins::Ignored })
}

/// All the inputs that are on for one state, for the trainer.
#[inline(always)]
pub fn describe(prize: Prize, state: &SearchState, queue: &[Shape], played: usize, mut switch_on: impl FnMut(u16)) {
    facts::of_queue(queue, played, &mut switch_on);
    facts::of_state(state, prize).into_iter().for_each(&mut switch_on);
    facts::of_stack(surface(state, prize), prize, switch_on);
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
    pub fn push(&mut self, state: &SearchState, value: &Value) {
        self.stacks.push(surface(state, value.stakes.prize));
        self.states.push(facts::of_state(state, value.stakes.prize));
    }

    /// The states' scores, in the order that they came. The batch is empty afterwards.
    pub fn scores(&mut self, value: &Value, queue: &Row) -> &[Score] {
        let (prize, scores) = (value.stakes.prize, &mut self.scores);
        let mut inputs = [[0; LANES]; MOST_STACK_FACTS];
        scores.clear();
        for (lanes, states) in self.stacks.take().iter().zip(self.states.chunks(LANES)) {
            macro_rules! describe_for {
                ($prize:expr) => {
                    accelerated(
                        #[inline(always)]
                        || {
                            for lane in 0..LANES {
                                let mut fact = 0;
                                let switch_on = |input| {
                                    inputs[fact][lane] = input;
                                    fact += 1;
                                };
                                facts::of_stack(lanes.stack(lane), $prize, switch_on);
                            }
                        },
                    )
                };
            }
            // Each gets code of its own, with no branch.
            match prize {
                Prize::Attack => describe_for!(Prize::Attack),
                Prize::Garbage => describe_for!(Prize::Garbage),
            }
            accelerated(
                #[inline(always)]
                || {
                    for (lane, &state) in (0..LANES).zip(states) {
                        let stack = inputs[..prize.stack_facts()].iter().map(|fact| fact[lane]);
                        scores.push(value.score(value.network.add(value.network.add(*queue, state), stack)));
                    }
                },
            );
        }
        self.states.clear();
        scores
    }
}
