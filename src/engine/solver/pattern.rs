//! One pattern of queues, in solution-finder's notation.

use std::iter::Peekable;
use std::str::{Chars, FromStr};

use crate::game::Shape;

/// The most pieces in each queue of a pattern.
pub const MAX_LENGTH: usize = 1000;

const EVERY_SHAPE: u8 = (1 << Shape::ALL.len()) - 1;

/// Why a text is no pattern.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PatternError {
    Part(char),
    Letter(char),
    Twice(char),
    Unclosed,
    NoPiece,
    Number(u32),
    TooLong,
}

/// One place in the queues.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Slot {
    /// A bit for each.
    shapes: u8,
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
        Ok(Pattern { slots })
    }
}

fn read_brackets(text: &mut Peekable<Chars>) -> Result<u8, PatternError> {
    let is_negated = text.next_if_eq(&'^').is_some();
    let mut named = 0;
    while text.next_if_eq(&']').is_none() {
        let letter = text.next().ok_or(PatternError::Unclosed)?;
        if letter == ',' || letter.is_whitespace() {
            continue;
        }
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

    /// If the shape may come at this place after its part has `drawn` these, a bit for each: what the part of the next
    /// place has drawn.
    pub fn draw(&self, place: usize, drawn: u8, shape: Shape) -> Option<u8> {
        let bit = 1 << shape as u8;
        let goes_on = self.slots.get(place + 1).is_some_and(|next| next.taken > 0);
        (self.slots[place].shapes & !drawn & bit != 0).then_some(if goes_on { drawn | bit } else { 0 })
    }
}
