//! The few type sizes, and how wide text is in them.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, GlyphId};

/// The height of capitals, in ems. Text is centred on them.
pub const CAP_HEIGHT: f32 = 0.714;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Type {
    Small,
    Label,
    Body,
    Strong,
    Value,
    Display,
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
            Type::Value => 29.0,
            Type::Display => 50.0,
        }
    }

    pub fn face(self) -> &'static FontRef<'static> {
        &FACES[usize::from(!matches!(self, Type::Small | Type::Body))]
    }

    /// Each glyph with its advance on the stage.
    pub fn glyphs(self, text: &str) -> impl Iterator<Item = (GlyphId, f32)> {
        let face = self.face();
        let scale = self.size() / face.units_per_em().unwrap_or(1.0);
        text.chars().map(move |c| face.glyph_id(c)).map(move |id| (id, face.h_advance_unscaled(id) * scale))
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
