//! Setting a text: its lines, its size, and the place of each glyph.

use std::cell::RefCell;
use std::rc::Rc;

use cosmic_text::{Align, Hinting, LayoutGlyph, LayoutLine, Wrap};
use foldhash::fast::FixedState;
use unic_langid::LanguageIdentifier;
use unicode_segmentation::UnicodeSegmentation;

use super::breaks::join_words;
use super::faces::{self, Paragraph};
use super::lettering::{CAPITALS, Letter};
use super::{CAP_HEIGHT, GAP_LETTER, GAP_START, GAP_STEP, Glyph, SMALLEST, Type};
use crate::app::draw::{Vec2, vec2};
use crate::text::Catalogue;

/// A message is never cut, so where a screen has failed to leave it room it goes on shrinking, to this.
const LAST_RESORT: u8 = 7;
const MOST_CACHED: usize = 2000;

type Map<K, V> = std::collections::HashMap<K, V, FixedState>;
/// A type, the bits of a room, and what gives way.
type Setting = (Type, [u32; 2], Fitting);

/// What gives way when a text doesn't fit even at the smallest size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fitting {
    /// Its words stay whole.
    Label,
    /// A word that is longer than a line, such as a path, is broken.
    Paragraph,
    /// A person's own text ends in an ellipsis.
    Cut,
}

#[derive(Debug, PartialEq)]
pub struct Line {
    pub width: f32,
    /// Each with its pen's place, from the left end of the baseline.
    pub glyphs: Vec<(Glyph, Vec2)>,
}

#[derive(Debug, PartialEq)]
pub struct Block {
    pub size: u8,
    /// From one baseline to the next.
    pub pitch: f32,
    pub width: f32,
    pub lines: Vec<Line>,
    pub is_cut: bool,
}

impl Block {
    pub fn height(&self) -> f32 {
        self.lines.len() as f32 * self.pitch
    }

    pub fn cap_height(&self) -> f32 {
        f32::from(self.size) * CAP_HEIGHT
    }

    /// One line is taken to fit any height, since it is centred.
    fn fits(&self, room: Vec2) -> bool {
        self.width <= room.x + 0.5 && (self.lines.len() <= 1 || self.height() <= room.y + 0.5)
    }
}

struct Shaped<'a> {
    face: Type,
    paragraphs: Vec<Paragraph<'a>>,
    is_lettered: bool,
}

impl<'a> Shaped<'a> {
    fn new(face: Type, text: &'a str) -> Shaped<'a> {
        let is_lettered = face >= Type::Heading && text.chars().all(|letter| Letter::of(letter).is_some());
        let mut paragraphs = faces::shape(text, face.is_bold());
        paragraphs.iter_mut().for_each(join_words);
        // With their own widths in place of the font's, lettering and gaps are broken into lines as any text is.
        for Paragraph { text, shaped } in &mut paragraphs {
            for glyph in shaped.spans.iter_mut().flat_map(|span| &mut span.words).flat_map(|word| &mut word.glyphs) {
                let advance = match text[glyph.start..].chars().next() {
                    Some(GAP_START | GAP_LETTER) => Some(GAP_STEP),
                    Some(letter) if is_lettered => {
                        Letter::of(letter).map(|drawn| drawn.advance * CAP_HEIGHT / CAPITALS)
                    }
                    _ => None,
                };
                if let Some(advance) = advance {
                    (glyph.x_advance, glyph.x_offset, glyph.y_offset) = (advance, 0.0, 0.0);
                }
            }
        }
        Shaped { face, paragraphs, is_lettered }
    }

    fn at(&self, size: u8, width: f32, wrap: Wrap) -> Block {
        let (em, width) = (f32::from(size), width.is_finite().then_some(width.max(1.0) + 0.5));
        let mut lines = Vec::new();
        for Paragraph { text, shaped } in &self.paragraphs {
            let laid = shaped.layout(em, width, wrap, Some(Align::Left), None, Hinting::Disabled);
            lines.extend(laid.iter().map(|line| self.line(text, line)));
        }
        let width = lines.iter().map(|line| line.width).fold(0.0, f32::max);
        Block { size, pitch: em * self.face.leading(), width, lines, is_cut: false }
    }

    fn line(&self, text: &str, line: &LayoutLine) -> Line {
        let left = line.glyphs.iter().map(|glyph| glyph.x).fold(f32::MAX, f32::min);
        let placed = |laid: &LayoutGlyph| {
            let glyph = match text[laid.start..].chars().next() {
                Some(GAP_START) => Glyph::GapStart,
                Some(GAP_LETTER) => Glyph::Gap,
                Some(letter) if self.is_lettered => Glyph::Lettered { letter, leans: self.face >= Type::Callout },
                _ => Glyph::Font(laid.into()),
            };
            (glyph, vec2(laid.x - left, 0.0) + vec2(laid.x_offset, -laid.y_offset) * laid.font_size)
        };
        Line { width: line.w, glyphs: line.glyphs.iter().map(placed).collect() }
    }

    /// At the largest size down to `least` at which it fits.
    fn largest(&self, room: Vec2, least: u8, wrap: Wrap) -> Option<Block> {
        let smaller = |&size: &u8| (size > least).then(|| (size - size.div_ceil(20)).max(least));
        let sizes = std::iter::successors(Some(self.face.size()), smaller);
        sizes.map(|size| self.at(size, room.x, wrap)).find(|block| block.fits(room))
    }
}

fn set(face: Type, text: &str, room: Vec2, fitting: Fitting) -> Block {
    let text = &if face >= Type::Callout { text.to_uppercase() } else { text.to_owned() };
    let shaped = Shaped::new(face, text);
    let least = if fitting == Fitting::Cut { SMALLEST.max(face.size() / 2 + 5) } else { SMALLEST };
    shaped.largest(room, least, Wrap::Word).unwrap_or_else(|| {
        let wrap = if fitting == Fitting::Label { Wrap::Word } else { Wrap::WordOrGlyph };
        match fitting {
            Fitting::Cut => shaped.largest(room, least, wrap).unwrap_or_else(|| cut(face, text, room, least)),
            _ => shaped.largest(room, LAST_RESORT, wrap).unwrap_or_else(|| shaped.at(LAST_RESORT, room.x, wrap)),
        }
    })
}

/// As much of the text as fits with an ellipsis.
fn cut(face: Type, text: &str, room: Vec2, size: u8) -> Block {
    let up_to =
        |end: usize| Shaped::new(face, &format!("{}…", text[..end].trim_end())).at(size, room.x, Wrap::WordOrGlyph);
    let ends: Vec<_> = text.grapheme_indices(true).map(|(start, _)| start).collect();
    let fitting = ends.partition_point(|&end| up_to(end).fits(room));
    Block { is_cut: true, ..up_to(ends[..fitting].last().copied().unwrap_or(0)) }
}

/// Nearly every text of a frame was in the one before.
#[derive(Default)]
struct Cache {
    language: LanguageIdentifier,
    blocks: Map<Setting, Map<Box<str>, Rc<Block>>>,
    count: usize,
}

thread_local! {
    static CACHE: RefCell<Cache> = RefCell::default();
}

/// Texts that were set for another window are of no more use, and would lie scattered among the large buffers that
/// each new size frees, so that the memory could not be used again.
pub fn forget() {
    CACHE.take();
}

pub fn cached(face: Type, text: &str, room: Vec2, fitting: Fitting) -> Rc<Block> {
    CACHE.with_borrow_mut(|cache| {
        let language = Catalogue::language();
        if cache.count >= MOST_CACHED || cache.language != language {
            *cache = Cache { language, ..Cache::default() };
        }
        // What slides in has the same room in each frame, but for rounding.
        let room = (room * 8.0).round() / 8.0;
        let blocks = cache.blocks.entry((face, room.to_array().map(f32::to_bits), fitting)).or_default();
        blocks.get(text).cloned().unwrap_or_else(|| {
            cache.count += 1;
            blocks.entry(text.into()).or_insert(Rc::new(set(face, text, room, fitting))).clone()
        })
    })
}
