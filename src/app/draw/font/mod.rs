//! The few types, and text that is set in them to fit an area.

mod breaks;
mod faces;
mod fallback;
mod lettering;
mod setting;

use std::iter;
use std::rc::Rc;

use self::faces::FontGlyph;
use self::lettering::{CAPITALS, Letter};
pub use self::setting::{Block, Fitting, Line, forget};
use super::{Rect, Vec2, vec2};

/// The height of capitals, in ems. Text is centred on them.
pub const CAP_HEIGHT: f32 = 0.714;
/// Text that has too little room is set smaller, and a screen must leave it room for this size.
pub const SMALLEST: u8 = 13;
const SLANT: f32 = 0.16;
/// A gap in a text is written in letters that the font has and no language uses, each this many ems wide. Its first is
/// the capital, since two gaps may touch, or have only the end of a line between them.
const GAP_START: char = 'Ḯ';
const GAP_LETTER: char = 'ḯ';
pub const GAP_STEP: f32 = 0.125;

/// Room of about this many ems in a text, which no line breaks.
pub fn gap(ems: f32) -> String {
    iter::once(GAP_START).chain(iter::repeat(GAP_LETTER)).take((ems / GAP_STEP).ceil() as usize).collect()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Hash)]
pub enum Type {
    Small,
    Label,
    Body,
    Strong,
    /// From here on they are in the game's own lettering, for any text whose letters it has.
    Heading,
    Value,
    Display,
    /// From here on they are capitals that lean forward.
    Callout,
    Banner,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Glyph {
    Font(FontGlyph),
    Lettered { letter: char, leans: bool },
    GapStart,
    Gap,
}

impl Glyph {
    /// Its box in pixels from the pen, and how much it covers of each, with this many pixels to an em.
    pub fn paint(self, em: f32) -> Option<(Rect, Vec<f32>)> {
        match self {
            Glyph::GapStart | Glyph::Gap => None,
            Glyph::Font(glyph) => faces::paint(glyph, em),
            Glyph::Lettered { letter, leans } => {
                Some(Letter::of(letter)?.paint(em * CAP_HEIGHT / CAPITALS, if leans { SLANT } else { 0.0 }))
            }
        }
    }
}

impl Type {
    /// The size of an em on the stage.
    pub fn size(self) -> u8 {
        match self {
            Type::Small | Type::Label => 16,
            Type::Body | Type::Strong => 20,
            Type::Heading => 21,
            Type::Value => 29,
            Type::Callout => 31,
            Type::Display => 50,
            Type::Banner => 62,
        }
    }

    fn is_bold(self) -> bool {
        !matches!(self, Type::Small | Type::Body)
    }

    /// From one line to the next, in ems.
    fn leading(self) -> f32 {
        if self >= Type::Callout {
            1.05
        } else if self.is_bold() {
            1.2
        } else {
            1.3
        }
    }

    /// The height of one line.
    pub fn line(self) -> f32 {
        (f32::from(self.size()) * self.leading()).ceil()
    }

    /// The width of a text that is not wrapped.
    pub fn width(self, text: &str) -> f32 {
        self.set(text, Vec2::INFINITY, Fitting::Label).width.ceil()
    }

    /// The height of a text that is wrapped to this width. An empty one has none.
    pub fn height(self, text: &str, width: f32) -> f32 {
        if text.is_empty() {
            return 0.0;
        }
        self.set(text, vec2(width, f32::INFINITY), Fitting::Paragraph).height().ceil()
    }

    /// The text in lines, at the largest size up to this type's own at which it fits.
    pub fn set(self, text: &str, room: Vec2, fitting: Fitting) -> Rc<Block> {
        setting::cached(self, text, room, fitting)
    }

    /// Whether the built-in font or one of the system's has every letter.
    pub fn can_draw(text: &str) -> bool {
        let block = Type::Label.set(text, Vec2::INFINITY, Fitting::Label);
        let is_missing = |&(glyph, _): &(Glyph, Vec2)| matches!(glyph, Glyph::Font(glyph) if glyph.is_missing());
        !block.lines.iter().flat_map(|line| &line.glyphs).any(is_missing)
    }
}

#[cfg(test)]
mod tests;
