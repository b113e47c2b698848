//! A set of queues, in solution-finder's notation.

use std::iter::Peekable;
use std::str::{Chars, FromStr};

use super::queue::Queue;
use crate::engine::board::bits;
use crate::game::Shape;

/// The most pieces in each queue of a pattern.
pub const MAX_LENGTH: usize = 1000;
/// The most queues in a pattern. Programs that read JSON numbers as floats still read this one exactly.
pub const MAX_TOTAL: u64 = 1_000_000_000_000_000;

const EVERY_SHAPE: u64 = (1 << Shape::ALL.len()) - 1;

/// Why a text is no pattern.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PatternError {
    #[error("the pattern is empty")]
    Empty,
    #[error("the pattern holds {0:?} where one of I O T S Z J L, * or [ should be")]
    Part(char),
    #[error("the pattern holds {0:?} in brackets, which is none of I O T S Z J L")]
    Letter(char),
    #[error("the pattern holds {0} twice in one pair of brackets")]
    Twice(char),
    #[error("the pattern has a [ with no ]")]
    Unclosed,
    #[error("the pattern has brackets that allow no piece")]
    NoPiece,
    #[error("the pattern has a p that needs a number from 1 to {0} after it")]
    Number(u32),
    #[error("the pattern is more than {MAX_LENGTH} pieces long")]
    TooLong,
    #[error("the pattern has more than 10^{} queues", MAX_TOTAL.ilog10())]
    TooMany,
}

/// One place in the queues.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Slot {
    /// A bit for each.
    shapes: u64,
    /// How many of the slots just before it are of the same part, and so take shapes away from it.
    taken: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern {
    slots: Vec<Slot>,
}

impl FromStr for Pattern {
    type Err = PatternError;

    fn from_str(text: &str) -> Result<Pattern, PatternError> {
        let (mut text, mut slots) = (text.chars().peekable(), Vec::new());
        while let Some(first) = text.next() {
            let shapes = match first {
                '*' => EVERY_SHAPE,
                '[' => read_brackets(&mut text)?,
                gap if gap == ',' || gap.is_whitespace() => continue,
                letter => 1 << Shape::from_letter(letter).ok_or(PatternError::Part(letter))? as u32,
            };
            let length = read_length(&mut text, shapes.count_ones())?;
            slots.extend((0..length).map(|taken| Slot { shapes, taken }));
            if slots.len() > MAX_LENGTH {
                return Err(PatternError::TooLong);
            }
        }
        let pattern = Pattern { slots };
        if pattern.length() == 0 {
            return Err(PatternError::Empty);
        }
        if pattern.total() > MAX_TOTAL {
            return Err(PatternError::TooMany);
        }
        Ok(pattern)
    }
}

fn read_brackets(text: &mut Peekable<Chars>) -> Result<u64, PatternError> {
    let is_negated = text.next_if_eq(&'^').is_some();
    let mut named = 0;
    while text.next_if_eq(&']').is_none() {
        let letter = text.next().ok_or(PatternError::Unclosed)?;
        let shape = Shape::from_letter(letter).ok_or(PatternError::Letter(letter))?;
        if named >> shape as u32 & 1 == 1 {
            return Err(PatternError::Twice(shape.letter()));
        }
        named |= 1 << shape as u32;
    }
    let shapes = if is_negated { EVERY_SHAPE ^ named } else { named };
    if shapes == 0 { Err(PatternError::NoPiece) } else { Ok(shapes) }
}

/// How many pieces a part draws from its `most` shapes.
fn read_length(text: &mut Peekable<Chars>, most: u32) -> Result<u32, PatternError> {
    if text.next_if_eq(&'!').is_some() {
        return Ok(most);
    }
    if text.next_if(|letter| letter.eq_ignore_ascii_case(&'p')).is_none() {
        return Ok(1);
    }
    let digits: String = std::iter::from_fn(|| text.next_if(char::is_ascii_digit)).collect();
    digits.parse().ok().filter(|length| (1..=most).contains(length)).ok_or(PatternError::Number(most))
}

impl Pattern {
    /// How many pieces each queue has.
    pub fn length(&self) -> usize {
        self.slots.len()
    }

    /// How many queues there are.
    pub fn total(&self) -> u64 {
        self.slots.iter().map(|slot| u64::from(slot.shapes.count_ones() - slot.taken)).fold(1, u64::saturating_mul)
    }

    /// The different ways in which the queues begin. Equally many begin in each.
    pub(super) fn beginnings(&self, length: usize) -> Pattern {
        Pattern { slots: self.slots.iter().take(length).copied().collect() }
    }

    /// Visits each queue, which must fit a [`Queue`]. Those that end alike come together.
    pub(super) fn for_each(&self, visit: &mut impl FnMut(Queue)) {
        prepend(&self.slots, 0, Queue::default(), visit);
    }
}

/// Puts each choice for the slots before `end`. `drawn` has a bit for each shape that the last slot's part has given.
fn prepend(slots: &[Slot], drawn: u64, end: Queue, visit: &mut impl FnMut(Queue)) {
    let Some((slot, earlier)) = slots.split_last() else { return visit(end) };
    for shape in bits(slot.shapes & !drawn) {
        let drawn = if slot.taken == 0 { 0 } else { drawn | 1 << shape };
        prepend(earlier, drawn, end.behind(Shape::ALL[shape as usize]), visit);
    }
}
