//! The random streams. Replays depend on every step here: a change needs a new replay format number.
//!
//! The key is the seed's eight little-endian bytes and 24 zero bytes. Shapes come from ChaCha8 stream 0 and garbage
//! holes from stream 1. A number below n is the next 32-bit word modulo n, skipping words from the last, incomplete
//! run of n. `rand`'s own shuffle and ranges are not used, since they may change between its versions.

use std::sync::Arc;

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

use super::{Dealing, Shape, WIDTH, retro};

/// The pieces in a bag.
pub(crate) const BAG: usize = Shape::ALL.len();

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
    dealing: Dealing,
    script: Arc<[Shape]>,
    bag: [Shape; BAG],
    /// Shapes dealt since the script began.
    dealt: usize,
    last: Option<Shape>,
}

impl Dealer {
    /// A dealer with no script.
    pub fn new(seed: u64, dealing: Dealing) -> Dealer {
        let words = Words { seed, stream: 0, drawn: 0 };
        Dealer { words, dealing, script: Arc::new([]), bag: Shape::ALL, dealt: 0, last: None }
    }

    /// Deals these shapes next, and a fresh bag after them.
    pub fn script(&mut self, shapes: Arc<[Shape]>) {
        self.script = shapes;
        self.dealt = 0;
    }

    /// The next shape.
    pub fn deal(&mut self) -> Shape {
        let shape = self.choose();
        self.last = Some(shape);
        shape
    }

    fn choose(&mut self) -> Shape {
        let index = self.dealt;
        self.dealt += 1;
        let Some(past_script) = index.checked_sub(self.script.len()) else {
            return self.script[index];
        };
        match self.dealing {
            Dealing::Independent => Shape::ALL[self.words.below(BAG as u32) as usize],
            Dealing::Retro => self.draw_retro(),
            Dealing::Bags => {
                if past_script % BAG == 0 {
                    self.shuffle();
                }
                self.bag[past_script % BAG]
            }
        }
    }

    /// The console's odds: its second draw leans on the number that it knows the last shape by.
    fn draw_retro(&mut self) -> Shape {
        if let Some(&(first, _)) = retro::NUMBERED.get(self.words.below(8) as usize)
            && Some(first) != self.last
        {
            return first;
        }
        retro::second_draw(self.last, self.words.below(8))
    }

    /// Each bag is `IOTSZJL` shuffled by Fisher–Yates from its last place down.
    fn shuffle(&mut self) {
        self.bag = Shape::ALL;
        for last in (1..BAG).rev() {
            self.bag.swap(last, self.words.below(last as u32 + 1) as usize);
        }
    }

    /// What it would deal before it next draws from the seed: the rest of its script, or of its bag.
    pub(super) fn rest(&self) -> &[Shape] {
        if self.dealt <= self.script.len() {
            return &self.script[self.dealt..];
        }
        let from_bag = (self.dealt - self.script.len()) % BAG;
        if self.dealing != Dealing::Bags || from_bag == 0 {
            return &[];
        }
        &self.bag[from_bag..]
    }

    /// The shapes that are left in the bag, in no telling order. There are none if the next is from a script or no bag.
    pub fn left_in_bag(&self) -> Vec<Shape> {
        let rest = if self.dealt > self.script.len() { self.rest() } else { &[] };
        Shape::ALL.into_iter().filter(|shape| rest.contains(shape)).collect()
    }

    /// Whether a bag ends with the shape that was dealt `ago` shapes before the latest.
    pub(super) fn ends_bag(&self, ago: usize) -> bool {
        let count = self.dealt.saturating_sub(ago);
        if self.dealing != Dealing::Bags || count == 0 {
            return false;
        }
        match count.checked_sub(self.script.len()) {
            Some(past_script) => past_script.is_multiple_of(BAG),
            None => parts_bags(&self.script, count),
        }
    }
}

/// Whether a whole bag begins or ends after the first `count` shapes of a script. A saved position starts in the middle
/// of a bag and ends with a whole one, so it is counted from its end. Any other script is counted from its start.
fn parts_bags(script: &[Shape], count: usize) -> bool {
    let is_bag = |seven: Option<&[Shape; BAG]>| seven.is_some_and(|seven| Shape::ALL.iter().all(|s| seven.contains(s)));
    let (before, after) = script.split_at(count);
    if is_bag(script.last_chunk()) {
        after.len().is_multiple_of(BAG) && is_bag(after.first_chunk())
    } else {
        before.len().is_multiple_of(BAG) && is_bag(before.last_chunk())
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

    /// The column that it gave last, or by `messiness` chances in a hundred another.
    pub(super) fn messy(&mut self, messiness: u8) -> u8 {
        if let Some(last) = self.last
            && messiness < 100
            && self.words.below(100) >= messiness.into()
        {
            return last;
        }
        self.fresh()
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
