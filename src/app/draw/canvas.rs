//! A list of things to draw, in the units of the [`Stage`].

use std::rc::Rc;

use super::font::{Block, Fitting, GAP_STEP, Glyph};
use super::legend::Legend;
use super::{
    Backdrop, Color, Icon, Joins, Rect, Scene, Skin, Sprite, Stage, Theme, Type, Vec2, View, rect, square, vec2,
};
use crate::game::{Cell, Game};
use crate::store::settings::{KeyLayout, Settings};
use crate::text::{Source, Text};

const CORNER: f32 = 8.0;

#[derive(Clone, Debug, PartialEq)]
pub enum Op {
    Fill {
        area: Rect,
        top: Color,
        bottom: Color,
    },
    /// A rectangle with round corners: solid, or only a border of this width.
    Round {
        area: Rect,
        radius: f32,
        border: Option<f32>,
        color: Color,
    },
    Line {
        from: Vec2,
        to: Vec2,
        width: f32,
        color: Color,
    },
    /// Any four corners, of which the first two have one colour and the others another. Its edges aren't smoothed.
    Quad {
        corners: [Vec2; 4],
        colors: [Color; 2],
    },
    Sprite {
        area: Rect,
        sprite: Sprite,
        tint: Color,
    },
    Text(SetText),
}

#[derive(Clone, Debug, PartialEq)]
pub struct SetText {
    pub text: Text,
    /// As wide as its widest line, from the top of the first line's capitals to the last baseline.
    pub area: Rect,
    pub block: Rc<Block>,
    pub style: Style,
}

impl SetText {
    /// Each glyph, with the start of its line's baseline and its own place from there.
    pub fn glyphs(&self) -> impl Iterator<Item = (Glyph, Vec2, Vec2)> {
        self.block.lines.iter().enumerate().flat_map(|(index, line)| {
            let down = self.block.cap_height() + index as f32 * self.block.pitch;
            let start = self.area.point() + vec2((self.area.w - line.width) * self.style.align, down);
            line.glyphs.iter().map(move |&(glyph, place)| (glyph, start, place))
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    pub face: Type,
    pub color: Color,
    /// 0 is flush left and 1 flush right.
    align: f32,
}

/// [`Type::left`], [`Type::centered`] or [`Type::right`].
pub type Align = fn(Type, Color) -> Style;

impl Type {
    pub fn left(self, color: Color) -> Style {
        Style { face: self, color, align: 0.0 }
    }

    pub fn centered(self, color: Color) -> Style {
        Style { face: self, color, align: 0.5 }
    }

    pub fn right(self, color: Color) -> Style {
        Style { face: self, color, align: 1.0 }
    }
}

pub struct Canvas {
    pub theme: &'static Theme,
    pub stage: Stage,
    pub backdrop: Option<Backdrop>,
    pub ops: Vec<Op>,
    /// Whether a piece is drawn as one whole.
    pub joins_tiles: bool,
    pub(super) patterns: bool,
    pub(super) grid: bool,
    pub reduced_motion: bool,
    pub legend: Legend,
    pub key_layout: KeyLayout,
    /// Where text is being typed, for an input method to open its own window at.
    pub caret: Option<Vec2>,
}

impl Canvas {
    pub fn new(stage: Stage, theme: &'static Theme, (scene, view): (Scene, View), settings: &Settings) -> Canvas {
        let exposure = if settings.display.backdrop { theme.exposure } else { None };
        let (patterns, reduced_motion) = (settings.display.patterns, settings.display.reduced_motion);
        Canvas {
            theme,
            stage,
            backdrop: exposure.map(|exposure| Backdrop { scene, view, exposure, veil: theme.background, stage }),
            joins_tiles: settings.display.joined_tiles,
            ops: Vec::with_capacity(512),
            patterns,
            grid: settings.game.grid,
            reduced_motion,
            legend: Legend::default(),
            caret: None,
            key_layout: *settings.keys.layout(),
        }
    }

    /// In the colours of the game on view, if there is one.
    pub fn showing(game: Option<&Game>, stage: Stage, backdrop: (Scene, View), settings: &Settings) -> Canvas {
        let mut canvas = Canvas::new(stage, Theme::of(settings.display.theme, game), backdrop, settings);
        // The console game has tiles, not pieces.
        canvas.joins_tiles &= game.is_none_or(|game| Skin::of(game.rules()) != Skin::Retro);
        canvas
    }

    pub fn snapped(&self, length: f32) -> f32 {
        self.stage.snapped(length)
    }

    pub fn fill(&mut self, area: Rect, color: Color) {
        self.gradient(area, color, color);
    }

    pub fn gradient(&mut self, area: Rect, top: Color, bottom: Color) {
        self.ops.push(Op::Fill { area, top, bottom });
    }

    pub fn panel(&mut self, area: Rect, color: Color) {
        self.ops.push(Op::Round { area, radius: CORNER.min(area.h / 4.0), border: None, color });
    }

    /// A panel with a fine edge, which parts it from the backdrop.
    pub fn card(&mut self, area: Rect) {
        self.panel(area, self.theme.panel);
        self.border(area, 1.0, self.theme.panel.mixed(self.theme.edge, 0.7));
    }

    /// Dims all that has been drawn, for a dialog to stand over.
    pub fn veil(&mut self) {
        self.fill(self.stage.window(), self.theme.background.faded(0.75));
    }

    pub fn border(&mut self, area: Rect, width: f32, color: Color) {
        self.ops.push(Op::Round { area, radius: CORNER.min(area.h / 4.0), border: Some(width), color });
    }

    /// A rectangle whose ends are half circles.
    pub fn pill(&mut self, area: Rect, color: Color) {
        self.ops.push(Op::Round { area, radius: area.h.min(area.w) / 2.0, border: None, color });
    }

    pub fn dot(&mut self, center: Vec2, radius: f32, color: Color) {
        self.pill(square(center, radius * 2.0), color);
    }

    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, color: Color) {
        self.ops.push(Op::Line { from, to, width, color });
    }

    pub fn quad(&mut self, corners: [Vec2; 4], colors: [Color; 2]) {
        self.ops.push(Op::Quad { corners, colors });
    }

    pub fn sprite(&mut self, area: Rect, sprite: Sprite, tint: Color) {
        self.ops.push(Op::Sprite { area, sprite, tint });
    }

    pub fn icon(&mut self, center: Vec2, size: f32, icon: Icon, color: Color) {
        self.sprite(square(center, size), Sprite::Icon(icon), color);
    }

    /// One cell by itself.
    pub fn tile(&mut self, area: Rect, cell: Cell, tint: Color) {
        self.joined_tile(area, cell, Joins::NONE, tint);
    }

    /// A cell of a piece that is only outlined.
    pub fn ghost_tile(&mut self, area: Rect, joins: Joins, color: Color) {
        self.sprite(area, Sprite::Ghost(if self.joins_tiles { joins } else { Joins::NONE }), color);
    }

    /// A cell of a piece. All that are alike share one picture in the atlas.
    pub fn joined_tile(&mut self, area: Rect, cell: Cell, joins: Joins, tint: Color) {
        let joins = if self.joins_tiles { joins } else { Joins::NONE };
        let pattern = if let (Cell::Shape(shape), true) = (cell, self.patterns) { Some(shape) } else { None };
        self.sprite(area, Sprite::Tile { color: self.theme.cell(cell), pattern, joins }, tint);
    }

    /// A label, centred from top to bottom. It wraps if the area is high enough, and is set smaller if it must be.
    pub fn text(&mut self, area: Rect, text: impl Into<Text>, style: Style) {
        let text = text.into();
        self.set(area, &text, &text, style, Fitting::Label);
    }

    /// Sentences, from the top of the area. They too are set smaller if they must be.
    pub fn paragraph(&mut self, area: Rect, text: impl Into<Text>, style: Style) {
        let text = text.into();
        self.set(area, &text, &text, style, Fitting::Paragraph);
    }

    /// A paragraph that is written as `spaced`, which has a [gap](super::font::gap) for each thing that is to be drawn
    /// among its words. Returns their places.
    pub fn paragraph_with_gaps(&mut self, area: Rect, text: &Text, spaced: &str, style: Style) -> Vec<Rect> {
        self.set(area, text, spaced, style, Fitting::Paragraph);
        let Some(Op::Text(set)) = self.ops.last().filter(|_| !text.is_empty()) else { return Vec::new() };
        let (block, glyphs) = (&set.block, set.glyphs().collect::<Vec<_>>());
        let gap = |run: &[(Glyph, Vec2, Vec2)]| {
            let (_, start, place) = run[0];
            let middle = start.y - block.cap_height() / 2.0;
            rect(
                start.x + place.x,
                middle - block.pitch / 2.0,
                run.len() as f32 * GAP_STEP * f32::from(block.size),
                block.pitch,
            )
        };
        glyphs.chunk_by(|_, next| next.0 == Glyph::Gap).filter(|run| run[0].0 == Glyph::GapStart).map(gap).collect()
    }

    /// The usual paragraph.
    pub fn prose(&mut self, area: Rect, text: impl Into<Text>, color: Color) {
        self.paragraph(area, text, Type::Body.left(color));
    }

    fn set(&mut self, area: Rect, text: &Text, written: &str, style: Style, fitting: Fitting) {
        if text.is_empty() {
            return;
        }
        let block =
            style.face.set(written, area.size(), if *text.source() == Source::Own { Fitting::Cut } else { fitting });
        let margin = (block.pitch - block.cap_height()) / 2.0;
        let top = if fitting == Fitting::Label { area.center().y - block.height() / 2.0 } else { area.y };
        let left = area.x + (area.w - block.width) * style.align;
        let area = rect(left, top + margin, block.width, block.height() - 2.0 * margin);
        self.ops.push(Op::Text(SetText { text: text.clone(), area, block, style }));
    }

    /// Every text with its place.
    pub fn texts(&self) -> impl Iterator<Item = (&Text, Rect)> {
        self.ops.iter().filter_map(|op| if let Op::Text(set) = op { Some((&set.text, set.area)) } else { None })
    }
}
