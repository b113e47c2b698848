//! A list of things to draw, in the units of the [`Stage`].

use super::font::CAP_HEIGHT;
use super::legend::Legend;
use super::{Backdrop, Color, Icon, Joins, Rect, Scene, Sprite, Stage, Theme, Type, Vec2, View, rect, square, vec2};
use crate::game::Cell;
use crate::store::settings::{KeyLayout, Settings};

const CORNER: f32 = 8.0;
/// From one line of a paragraph to the next, in ems.
const LEADING: f32 = 1.4;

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
    /// `area` is as wide as the text and as high as its capitals.
    Text {
        area: Rect,
        text: String,
        face: Type,
        color: Color,
    },
}

#[derive(Clone, Copy, Debug)]
pub struct Style {
    face: Type,
    color: Color,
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
            key_layout: *settings.keys.layout(),
        }
    }

    /// The longest length up to this one that is whole pixels, so that cells in a row come out equal. A place in the
    /// left wing is negative, and stays so.
    pub fn snapped(&self, length: f32) -> f32 {
        let pixels = (length * self.stage.scale + 0.01).floor();
        (if length > 0.0 { pixels.max(1.0) } else { pixels }) / self.stage.scale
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

    /// One line, centred from top to bottom in the area and never wider than it.
    pub fn text(&mut self, area: Rect, text: &str, Style { face, color, align }: Style) {
        let text = face.fitted(text, area.w);
        let (width, height) = (face.width(&text), face.size() * CAP_HEIGHT);
        let area = rect(area.x + (area.w - width) * align, area.center().y - height / 2.0, width, height);
        if !text.is_empty() {
            self.ops.push(Op::Text { area, text, face, color });
        }
    }

    /// As many lines as the text needs, from the top of the area.
    pub fn paragraph(&mut self, area: Rect, text: &str, style: Style) {
        self.lines(area, &style.face.wrapped(text, area.w), style);
    }

    /// A paragraph in the larger type if that fits the area, and cut short if even the smaller doesn't.
    pub fn prose(&mut self, area: Rect, text: &str, color: Color) {
        let text = &Type::legible(text);
        let room = |face: Type| (area.h / (face.size() * LEADING)) as usize;
        let face = if Type::Body.wrapped(text, area.w).len() <= room(Type::Body) { Type::Body } else { Type::Small };
        let mut lines = face.wrapped(text, area.w);
        if lines.len() > room(face) {
            let rest = lines.split_off(room(face).saturating_sub(1));
            lines.push(rest[..2.min(rest.len())].join(" "));
        }
        self.lines(area, &lines, face.left(color));
    }

    fn lines(&mut self, area: Rect, lines: &[String], style: Style) {
        let height = style.face.size() * LEADING;
        for (index, line) in lines.iter().enumerate() {
            self.text(Rect { h: height, ..area }.offset(vec2(0.0, index as f32 * height)), line, style);
        }
    }

    /// Every text with its place.
    pub fn texts(&self) -> impl Iterator<Item = (&str, Rect)> {
        self.ops
            .iter()
            .filter_map(|op| if let Op::Text { text, area, .. } = op { Some((text.as_str(), *area)) } else { None })
    }
}
