//! The random streams. Replays depend on every step here: a change needs a new replay format number.
//!
//! The key is the seed's eight little-endian bytes and 24 zero bytes. Shapes come from ChaCha8 stream 0 and garbage
//! holes from stream 1. A number below n is the next 32-bit word modulo n, skipping words from the last, incomplete
//! run of n. `rand`'s own shuffle and ranges are not used, since they may change between its versions.

use std::sync::Arc;

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

use super::{Kit, Shape, WIDTH};

/// A place in a stream: 17 bytes to clone, where the generator itself has hundreds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Words {
    seed: u64,
    stream: u8,
    drawn: u64,
}

impl Words {
    fn below(&mut self, bound: u32) -> u32 {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&self.seed.to_le_bytes());
        let mut generator = ChaCha8Rng::from_seed(key);
        generator.set_stream(self.stream.into());
        generator.set_word_pos(self.drawn.into());
        let fair_end = (1u64 << 32) / u64::from(bound) * u64::from(bound);
        loop {
            self.drawn += 1;
            let word = generator.next_u32();
            if u64::from(word) < fair_end {
                return word % bound;
            }
        }
    }
}

/// Deals the shapes of a script, if there is one, and then those of the seed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dealer {
    words: Words,
    kit: Kit,
    script: Arc<[Shape]>,
    bag: [Shape; 7],
    /// Shapes dealt since the script began.
    dealt: usize,
}

impl Dealer {
    /// A dealer with no script.
    pub fn new(seed: u64, kit: Kit) -> Dealer {
        Dealer { words: Words { seed, stream: 0, drawn: 0 }, kit, script: Arc::new([]), bag: Shape::ALL, dealt: 0 }
    }

    /// Deals these shapes next, and a fresh bag after them.
    pub fn script(&mut self, shapes: Arc<[Shape]>) {
        self.script = shapes;
        self.dealt = 0;
    }

    /// The next shape. Each bag is `IOTSZJL` shuffled by Fisher–Yates from its last place down.
    pub fn deal(&mut self) -> Shape {
        let index = self.dealt;
        self.dealt += 1;
        let Some(past_script) = index.checked_sub(self.script.len()) else {
            return self.script[index];
        };
        if self.kit == Kit::Bare {
            return Shape::ALL[self.words.below(7) as usize];
        }
        if past_script % 7 == 0 {
            self.bag = Shape::ALL;
            for last in (1..7).rev() {
                self.bag.swap(last, self.words.below(last as u32 + 1) as usize);
            }
        }
        self.bag[past_script % 7]
    }

    /// Whether a bag ends with the shape that was dealt `ago` shapes before the latest. A script counts as bags of
    /// seven from its start.
    pub(super) fn ends_bag(&self, ago: usize) -> bool {
        let count = self.dealt.saturating_sub(ago);
        count > 0 && count.checked_sub(self.script.len()).unwrap_or(count).is_multiple_of(7)
    }
}

/// Draws the open columns of garbage rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Holes {
    words: Words,
    last: Option<u8>,
}

impl Holes {
    /// The holes of this seed.
    pub fn new(seed: u64) -> Holes {
        Holes { words: Words { seed, stream: 1, drawn: 0 }, last: None }
    }

    /// Any column.
    pub fn any(&mut self) -> u8 {
        self.words.below(WIDTH as u32) as u8
    }

    /// Any column but the one that this gave last.
    pub(super) fn fresh(&mut self) -> u8 {
        let hole = match self.last {
            Some(last) => (last + 1 + self.words.below(WIDTH as u32 - 1) as u8) % WIDTH as u8,
            None => self.any(),
        };
        *self.last.insert(hole)
    }
}
