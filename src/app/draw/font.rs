//! The few types, and how wide text is in them.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, GlyphId};

use super::lettering::{CAPITALS, Letter};
use super::{Rect, rect};

/// The height of capitals, in ems. Text is centred on them.
pub const CAP_HEIGHT: f32 = 0.714;
const SLANT: f32 = 0.16;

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
    Font(GlyphId),
    Lettered(char),
}

static FACES: LazyLock<[FontRef<'static>; 2]> = LazyLock::new(|| {
    [ttf_noto_sans::REGULAR, ttf_noto_sans::BOLD]
        .map(|data| FontRef::try_from_slice(data).expect("the built-in font is sound"))
});

fn is_missing(letter: char) -> bool {
    FACES[0].glyph_id(letter).0 == 0 && !letter.is_whitespace()
}

impl Type {
    /// The size of an em on the stage.
    pub fn size(self) -> f32 {
        match self {
            Type::Small | Type::Label => 16.0,
            Type::Body | Type::Strong => 20.0,
            Type::Heading => 21.0,
            Type::Value => 29.0,
            Type::Callout => 31.0,
            Type::Display => 50.0,
            Type::Banner => 62.0,
        }
    }

    fn face(self) -> &'static FontRef<'static> {
        &FACES[usize::from(!matches!(self, Type::Small | Type::Body))]
    }

    /// The size on the stage of a step of the lettering's grid.
    fn step(self) -> f32 {
        self.size() * CAP_HEIGHT / CAPITALS
    }

    /// Each glyph with its advance on the stage.
    pub fn glyphs(self, text: &str) -> impl Iterator<Item = (Glyph, f32)> {
        let is_lettered = self >= Type::Heading && text.chars().all(|letter| Letter::of(letter).is_some());
        let (face, step) = (self.face(), self.step());
        let scale = self.size() / face.units_per_em().unwrap_or(1.0);
        text.chars().map(move |letter| {
            let letter = if self >= Type::Callout { letter.to_ascii_uppercase() } else { letter };
            if is_lettered && let Some(drawn) = Letter::of(letter) {
                return (Glyph::Lettered(letter), drawn.advance * step);
            }
            let id = face.glyph_id(letter);
            (Glyph::Font(id), face.h_advance_unscaled(id) * scale)
        })
    }

    /// A glyph's box in pixels from the pen, and how much it covers of each, with this many pixels to a unit.
    pub fn paint(self, glyph: Glyph, scale: f32) -> Option<(Rect, Vec<f32>)> {
        let id = match glyph {
            Glyph::Font(id) => id,
            Glyph::Lettered(letter) => {
                let slant = if self >= Type::Callout { SLANT } else { 0.0 };
                return Some(Letter::of(letter)?.paint(self.step() * scale, slant));
            }
        };
        let face = self.face();
        let outline =
            face.outline_glyph(id.with_scale(self.size() * scale * face.height_unscaled() / face.units_per_em()?))?;
        let bounds = outline.px_bounds();
        let mut covers = vec![0.0; (bounds.width() * bounds.height()) as usize];
        // Blending happens in sRGB, which thins light text on dark; the curve puts the weight back.
        outline.draw(|x, y, cover| covers[(y * bounds.width() as u32 + x) as usize] = cover.abs().powf(0.8));
        Some((rect(bounds.min.x, bounds.min.y, bounds.width(), bounds.height()), covers))
    }

    /// The first of these in which the text is no wider than this, or else the last.
    pub fn largest<const N: usize>(types: [Type; N], text: &str, width: f32) -> Type {
        types.into_iter().find(|face| face.width(text) <= width).unwrap_or(types[N - 1])
    }

    pub fn width(self, text: &str) -> f32 {
        self.glyphs(text).map(|(_, advance)| advance).sum()
    }

    pub fn can_draw(text: &str) -> bool {
        !text.contains(is_missing)
    }

    /// The text with an ellipsis for each run of letters that the font lacks, and a word on that.
    pub fn legible(text: &str) -> String {
        if Type::can_draw(text) {
            return text.into();
        }
        let parts: Vec<_> = text.split(is_missing).filter(|part| !part.trim().is_empty()).collect();
        format!("{}… (Some of this is in a script that can't be shown.)", parts.join("…"))
    }

    /// The text, cut short with an ellipsis if it is wider than this.
    pub fn fitted(self, text: &str, width: f32) -> String {
        if self.width(text) <= width + 0.5 {
            return text.to_owned();
        }
        let mut used = self.width("…");
        let fitting = text.chars().zip(self.glyphs(text)).take_while(|(_, (_, advance))| {
            used += advance;
            used <= width
        });
        fitting.map(|(c, _)| c).chain(['…']).collect()
    }

    /// The text broken at spaces into lines of at most this width. A word that is wider is broken anywhere.
    pub fn wrapped(self, text: &str, width: f32) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for word in text.split_whitespace() {
            match lines.last_mut() {
                Some(line) if self.width(line) + self.width(" ") + self.width(word) <= width => {
                    *line += &format!(" {word}")
                }
                _ => lines.extend(self.broken(word, width)),
            }
        }
        lines
    }

    fn broken(self, word: &str, width: f32) -> Vec<String> {
        let (mut parts, mut used) = (vec![String::new()], 0.0);
        for (letter, (_, advance)) in word.chars().zip(self.glyphs(word)) {
            if used > 0.0 && used + advance > width + 0.5 {
                parts.push(String::new());
                used = 0.0;
            }
            parts.last_mut().into_iter().for_each(|part| part.push(letter));
            used += advance;
        }
        parts
    }
}
