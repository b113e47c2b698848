//! The built-in font, and the system's for the letters that it lacks.

use std::cell::RefCell;
use std::sync::Arc;

use ab_glyph_rasterizer::{Point, Rasterizer, point};
use cosmic_text::fontdb::{self, Database};
use cosmic_text::skrifa::instance::Size;
use cosmic_text::skrifa::outline::pen::{ControlBoundsPen, PathElement};
use cosmic_text::skrifa::{FontRef, GlyphId, MetadataProvider};
use cosmic_text::{
    Attrs, AttrsList, BidiParagraphs, Family, FeatureTag, FontFeatures, FontSystem, LayoutGlyph, ShapeLine, Shaping,
    Weight,
};

use super::fallback::Fallbacks;
use crate::app::draw::{Rect, rect};
use crate::text::Catalogue;

/// The built-in faces go by a name of their own, so that another version among the system's is never taken for them.
const FAMILY: &str = "Minofall";
const TAB_WIDTH: u16 = 2;
/// The glyph that every font gives for a letter that it lacks.
const MISSING: u16 = 0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FontGlyph {
    face: fontdb::ID,
    id: u16,
    weight: Weight,
}

impl FontGlyph {
    pub fn is_missing(self) -> bool {
        self.id == MISSING
    }
}

impl From<&LayoutGlyph> for FontGlyph {
    fn from(glyph: &LayoutGlyph) -> FontGlyph {
        FontGlyph { face: glyph.font_id, id: glyph.glyph_id, weight: glyph.font_weight }
    }
}

struct Faces {
    system: FontSystem,
    /// Finding the system's fonts takes longer than a frame, so it waits until a letter is missing.
    has_all: bool,
}

thread_local! {
    static FACES: RefCell<Faces> = RefCell::new(Faces::built_in());
}

impl Faces {
    fn built_in() -> Faces {
        let (mut read, mut named) = (Database::new(), Database::new());
        for data in [ttf_noto_sans::REGULAR, ttf_noto_sans::BOLD] {
            read.load_font_source(fontdb::Source::Binary(Arc::new(data)));
        }
        for face in read.faces() {
            let families = vec![(FAMILY.into(), fontdb::Language::English_UnitedStates)];
            named.push_face_info(fontdb::FaceInfo { families, ..face.clone() });
        }
        Faces { system: FontSystem::new_with_locale_and_db(String::new(), named), has_all: false }
    }

    /// Japanese, Chinese and Korean write some of the same characters differently, so the language chooses the font.
    fn look_further(&mut self) {
        let language = Catalogue::language();
        let locale = if language.language == "zh" { language.to_string() } else { language.language.to_string() };
        if !self.has_all || self.system.locale() != locale {
            let mut faces = self.system.db().clone();
            if !self.has_all {
                faces.load_system_fonts();
            }
            let fallbacks = Fallbacks::of(&locale);
            let system = FontSystem::new_with_locale_and_db_and_fallback(locale, faces, fallbacks);
            *self = Faces { system, has_all: true };
        }
    }

    fn shape<'a>(&mut self, text: &'a str, is_bold: bool) -> Vec<Paragraph<'a>> {
        let mut features = FontFeatures::new();
        // The lettering takes the glyphs' places one for one.
        features.disable(FeatureTag::STANDARD_LIGATURES);
        let weight = if is_bold { Weight::BOLD } else { Weight::NORMAL };
        let attributes =
            AttrsList::new(&Attrs::new().family(Family::Name(FAMILY)).weight(weight).font_features(features));
        let shape = |text| Paragraph {
            text,
            shaped: ShapeLine::new(&mut self.system, text, &attributes, Shaping::Advanced, TAB_WIDTH),
        };
        BidiParagraphs::new(text).map(shape).collect()
    }
}

pub struct Paragraph<'a> {
    pub text: &'a str,
    pub shaped: ShapeLine,
}

fn lacks_letters(paragraph: &Paragraph) -> bool {
    let words = paragraph.shaped.spans.iter().flat_map(|span| &span.words);
    words.flat_map(|word| &word.glyphs).any(|glyph| glyph.glyph_id == MISSING)
}

pub fn shape(text: &str, is_bold: bool) -> Vec<Paragraph<'_>> {
    FACES.with_borrow_mut(|faces| {
        if faces.has_all {
            faces.look_further();
        }
        let paragraphs = faces.shape(text, is_bold);
        if faces.has_all || !paragraphs.iter().any(lacks_letters) {
            return paragraphs;
        }
        faces.look_further();
        faces.shape(text, is_bold)
    })
}

#[cfg(test)]
pub fn has_looked_further() -> bool {
    FACES.with_borrow(|faces| faces.has_all)
}

pub fn paint(glyph: FontGlyph, em: f32) -> Option<(Rect, Vec<f32>)> {
    let (mut path, mut bounds) = (Vec::new(), ControlBoundsPen::new());
    let trace = |data: &[u8], index| {
        let font = FontRef::from_index(data, index).ok()?;
        let location = font.axes().location([("wght", f32::from(glyph.weight.0))]);
        let outline = font.outline_glyphs().get(GlyphId::from(glyph.id))?;
        outline.draw((Size::new(em), &location), &mut bounds).ok()?;
        outline.draw((Size::new(em), &location), &mut path).ok()
    };
    FACES.with_borrow(|faces| faces.system.db().with_face_data(glyph.face, trace))??;
    let bounds = bounds.bounding_box()?;
    let (left, top) = (bounds.x_min.floor(), -bounds.y_max.ceil());
    let area = rect(left, top, bounds.x_max.ceil() - left, -bounds.y_min.floor() - top);
    // No real glyph is this large, and a damaged font must not take the memory.
    (area.size().max_element() < em * 8.0).then(|| (area, fill(&path, area)))
}

/// How much of each pixel of an area lies inside a path, whose y runs up.
fn fill(path: &[PathElement], area: Rect) -> Vec<f32> {
    let mut rasterizer = Rasterizer::new(area.w as usize, area.h as usize);
    let at = |x: f32, y: f32| point(x - area.x, -y - area.y);
    let (mut start, mut pen) = (Point::default(), Point::default());
    for &element in path {
        let from = pen;
        match element {
            PathElement::MoveTo { x, y } => (start, pen) = (at(x, y), at(x, y)),
            PathElement::LineTo { x, y } => {
                pen = at(x, y);
                rasterizer.draw_line(from, pen);
            }
            PathElement::QuadTo { cx0, cy0, x, y } => {
                pen = at(x, y);
                rasterizer.draw_quad(from, at(cx0, cy0), pen);
            }
            PathElement::CurveTo { cx0, cy0, cx1, cy1, x, y } => {
                pen = at(x, y);
                rasterizer.draw_cubic(from, at(cx0, cy0), at(cx1, cy1), pen);
            }
            PathElement::Close => rasterizer.draw_line(from, start),
        }
    }
    let mut covers = Vec::with_capacity((area.w * area.h) as usize);
    rasterizer.for_each_pixel(|_, cover| covers.push(cover.min(1.0)));
    covers
}
