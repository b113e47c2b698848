//! Small pictures, painted at the exact size they are shown, so that they are sharp in any window.
//!
//! Each is a function of a point in the square from −1 to 1, y downward. Shapes are signed distances: below 0 inside.

use std::f32::consts::{PI, TAU};

use super::craft::{Craft, Pose};
use super::distance::{path, polygon, round_box};
use super::{Color, Expression, Joins, Vec2, face, medal, vec2};
use crate::engine::CpuLevel;
use crate::game::{Action, Shape};
use crate::learn::medals::Medal;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sprite {
    Tile {
        color: Color,
        pattern: Option<Shape>,
        joins: Joins,
    },
    /// The outline of a tile, to be tinted.
    Ghost(Joins),
    /// A circle, solid or with a border this many pixels wide. Its quarters are the corners of panels.
    Disc {
        border: Option<u16>,
    },
    Icon(Icon),
    /// A ship of Invaders, with the colours of its hull and its eyes.
    Craft {
        craft: Craft,
        pose: Pose,
        colors: [Color; 2],
    },
    Medal {
        medal: Medal,
        is_won: bool,
    },
    /// That of the rival at a level.
    Face {
        level: CpuLevel,
        expression: Expression,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Icon {
    Action(Action),
    Up,
    Less,
    More,
    Pause,
    Play,
    StepBack,
    StepOn,
    Cross,
    Star,
    Check,
    Triangle,
    Diamond,
    Pointer,
}

impl Sprite {
    /// Its pixels, row by row.
    pub fn paint(self, size: u16) -> Vec<Color> {
        let pixel = 2.0 / f32::from(size);
        let point = |index: usize| {
            (vec2((index % usize::from(size)) as f32, (index / usize::from(size)) as f32) + 0.5) * pixel - 1.0
        };
        (0..usize::from(size).pow(2)).map(|index| self.color_at(point(index), pixel)).collect()
    }

    fn color_at(self, p: Vec2, pixel: f32) -> Color {
        let cover = |distance: f32| (0.5 - distance / pixel).clamp(0.0, 1.0);
        match self {
            Sprite::Tile { color, pattern, joins } => {
                let mark = pattern.map_or(0.0, |shape| cover(pattern_mark(shape, p)));
                joins.shade(color, p, pixel).mixed(Color::BLACK, mark * 0.68).faded(cover(joins.distance(p, pixel)))
            }
            Sprite::Ghost(joins) => {
                let (tile, width) = (joins.distance(p, pixel) + 0.03, (pixel * 1.2).max(0.13));
                Color::WHITE.faded(cover(tile) * (1.0 - 0.84 * cover(tile + width)))
            }
            Sprite::Disc { border } => {
                let hollow = border.map_or(0.0, |width| cover(p.length() - 1.0 + f32::from(width) * pixel));
                Color::WHITE.faded(cover(p.length() - 1.0) - hollow)
            }
            Sprite::Icon(icon) => Color::WHITE.faded(cover(icon.distance(p) - (pixel * 0.65).max(0.11))),
            Sprite::Craft { craft, pose, colors } => craft.color_at(pose, colors, p, pixel),
            Sprite::Medal { medal, is_won } => medal::color_at(medal, is_won, p, pixel),
            Sprite::Face { level, expression } => face::color_at(level, expression, p, pixel),
        }
    }
}

/// A mark for each shape, so that none is told by colour alone.
fn pattern_mark(shape: Shape, p: Vec2) -> f32 {
    const R: f32 = 0.4;
    let stroke = |points: &[(f32, f32)]| path(p, points) - 0.11;
    match shape {
        Shape::I => stroke(&[(-R, 0.0), (R, 0.0)]),
        Shape::O => round_box(p, Vec2::splat(R), 0.05).abs() - 0.09,
        Shape::T => stroke(&[(-R, 0.25), (0.0, -0.3), (R, 0.25)]),
        Shape::S => stroke(&[(-R, R), (R, -R)]),
        Shape::Z => stroke(&[(-R, -R), (R, R)]).min(stroke(&[(-R, R), (R, -R)])),
        Shape::J => p.length() - 0.3,
        Shape::L => stroke(&[(0.0, -R), (0.0, R)]),
    }
}

impl Icon {
    /// The distance to the middle of its strokes.
    fn distance(self, p: Vec2) -> f32 {
        let mirrored = vec2(-p.x, p.y);
        let arrow =
            |p: Vec2| path(p, &[(-0.65, 0.0), (0.6, 0.0)]).min(path(p, &[(0.1, -0.52), (0.65, 0.0), (0.1, 0.52)]));
        let chevron = |p: Vec2| path(p, &[(-0.25, -0.55), (0.3, 0.0), (-0.25, 0.55)]);
        let step = |p: Vec2| {
            polygon(p, &[(-0.55, -0.5), (0.2, 0.0), (-0.55, 0.5)]).min(path(p, &[(0.55, -0.55), (0.55, 0.55)]))
        };
        match self {
            Icon::Action(Action::Left) => arrow(mirrored),
            Icon::Action(Action::Right) => arrow(p),
            Icon::Action(Action::SoftDrop) => arrow(vec2(p.y, p.x)),
            Icon::Up => arrow(vec2(-p.y, p.x)),
            Icon::Action(Action::HardDrop) => {
                arrow(vec2(p.y + 0.28, p.x) * 1.15).min(path(p, &[(-0.62, 0.72), (0.62, 0.72)]))
            }
            Icon::Action(Action::RotateRight) => turn_arrow(p, 0.35),
            Icon::Action(Action::RotateLeft) => turn_arrow(mirrored, 0.35),
            Icon::Action(Action::Rotate180) => turn_arrow(p, PI * 1.05).min(turn_arrow(-p, PI * 1.05)),
            Icon::Action(Action::Hold) => {
                arrow((p + vec2(-0.15, 0.42)) * 1.45).min(arrow((-p + vec2(-0.15, 0.42)) * 1.45)) / 1.45
            }
            Icon::Less => chevron(mirrored),
            Icon::More => chevron(p),
            Icon::Pause => path(p.abs(), &[(0.32, 0.0), (0.32, 0.52)]) - 0.05,
            Icon::Play => polygon(p, &[(-0.4, -0.55), (0.55, 0.0), (-0.4, 0.55)]),
            Icon::StepBack => step(mirrored),
            Icon::StepOn => step(p),
            Icon::Cross => path(p.abs(), &[(0.0, 0.0), (0.48, 0.48)]),
            Icon::Check => path(p, &[(-0.6, 0.05), (-0.18, 0.48), (0.62, -0.48)]),
            Icon::Triangle => polygon(p, &[(0.0, -0.6), (0.62, 0.52), (-0.62, 0.52)]),
            Icon::Diamond => polygon(p, &[(0.0, -0.7), (0.62, 0.0), (0.0, 0.7), (-0.62, 0.0)]),
            Icon::Pointer => polygon(p, &[(-0.4, -0.75), (0.5, 0.15), (-0.02, 0.18), (-0.4, 0.5)])
                .min(path(p, &[(0.0, 0.15), (0.26, 0.72)])),
            Icon::Star => {
                let tip = |i: usize| Vec2::from_angle(i as f32 * TAU / 10.0 - PI / 2.0) * [0.8, 0.34][i % 2];
                polygon(p, &std::array::from_fn::<_, 10, _>(|i| tip(i).into()))
            }
        }
    }
}

/// A clockwise arc from the angle `from` to its head at the upper right.
fn turn_arrow(p: Vec2, from: f32) -> f32 {
    const RADIUS: f32 = 0.66;
    const HEAD: f32 = TAU - 0.62;
    let angle = p.y.atan2(p.x).rem_euclid(TAU);
    let arc = if (from..HEAD).contains(&angle) {
        (p.length() - RADIUS).abs()
    } else {
        p.distance(Vec2::from_angle(from) * RADIUS)
    };
    arc.min(path(p, &[(0.68, -0.76), (0.68, -0.26), (0.18, -0.26)]))
}
