//! Places where Unicode lets a line break, but a reader would stumble.

use cosmic_text::ShapeWord;
use unicode_script::{Script, UnicodeScript};

use super::faces::Paragraph;

fn belong_together(before: &str, after: &str) -> bool {
    let mut back = before.chars().rev();
    let (Some(last), Some(next)) = (back.next(), after.chars().next()) else { return false };
    // Korean breaks at spaces, a number keeps its counter, and "T-spin" is one word.
    last.script() == Script::Hangul
        || next.script() == Script::Hangul
        || last.is_ascii_digit() && next.is_alphabetic()
        || last == '-' && back.next().is_some_and(|letter| letter.is_ascii_uppercase())
}

/// Makes one word of those that belong together.
pub fn join_words(Paragraph { text, shaped }: &mut Paragraph) {
    for span in shaped.spans.iter_mut().filter(|span| span.level.is_ltr()) {
        span.words.dedup_by(|next: &mut ShapeWord, last| {
            let (before, after) = text.split_at(next.glyphs.first().map_or(0, |glyph| glyph.start));
            let is_joined = !last.blank && !next.blank && belong_together(before, after);
            if is_joined {
                last.glyphs.append(&mut next.glyphs);
            }
            is_joined
        });
    }
}
