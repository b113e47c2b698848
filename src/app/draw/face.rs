//! The rivals' faces, painted as the other [sprites](super::sprites) are.

use super::distance::{disc, path, polygon, round_box};
use super::pixel::SpritePixel;
use super::{Canvas, Color, Rect, Sprite, Vec2, square, vec2};
use crate::engine::CpuLevel;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Expression {
    Calm,
    Pleased,
    Worried,
    Beaten,
}

/// What a rival is known by.
#[derive(Clone, Copy, PartialEq)]
enum Feature {
    Sprout,
    Tuft,
    RoundEars,
    Helmet,
    CatEars,
    Propeller,
    Horns,
    LongEars,
    Glasses,
    Visor,
    Mask,
    Hat,
    Crown,
}

struct Looks {
    skin: u32,
    /// Half of the head's width, and the radius of its corners.
    width: f32,
    corner: f32,
    feature: Feature,
    /// How far its brows slope, from 0 for none at all to 1.
    frown: f32,
}

const fn looks(skin: u32, width: f32, corner: f32, feature: Feature, frown: f32) -> Looks {
    Looks { skin, width, corner, feature, frown }
}

/// By level. They begin round and mild, and grow square and stern.
const LOOKS: [Looks; CpuLevel::STRONGEST.get() as usize] = [
    looks(0x8F_DB_6E, 0.70, 0.62, Feature::Sprout, 0.0),
    looks(0xFF_D7_52, 0.76, 0.50, Feature::Tuft, 0.0),
    looks(0xF5_A8_62, 0.78, 0.58, Feature::RoundEars, 0.0),
    looks(0x62_D4_E3, 0.66, 0.26, Feature::Helmet, 0.0),
    looks(0xAE_B8_CC, 0.76, 0.48, Feature::CatEars, 0.0),
    looks(0xC0_8B_F5, 0.72, 0.40, Feature::Propeller, 0.2),
    looks(0xF2_6B_6B, 0.76, 0.32, Feature::Horns, 1.0),
    looks(0xFB_CF_E3, 0.68, 0.50, Feature::LongEars, 0.3),
    looks(0xC4_96_6A, 0.80, 0.44, Feature::Glasses, 0.0),
    looks(0x9F_C2_D6, 0.72, 0.14, Feature::Visor, 0.0),
    looks(0x56_64_A8, 0.72, 0.46, Feature::Mask, 0.8),
    looks(0x5F_CF_B0, 0.68, 0.30, Feature::Hat, 0.6),
    looks(0x5B_3F_91, 0.78, 0.20, Feature::Crown, 1.0),
];

const INK: Color = Color::rgb(0x1B_1A_2E);
const GOLD: Color = Color::rgb(0xFF_CE_3A);
const RED: Color = Color::rgb(0xE5_48_58);
const PINK: Color = Color::rgb(0xFF_9A_AE);
const CREAM: Color = Color::rgb(0xFF_F0_D6);
const BLUE: Color = Color::rgb(0x6F_E3_FF);
/// The middle of the right eye. The left half of a face mirrors the right.
const EYE: Vec2 = vec2(0.31, 0.2);

pub(super) fn color_at(level: CpuLevel, expression: Expression, p: Vec2, size: f32) -> Color {
    let (looks, mut pixel) = (&LOOKS[usize::from(level.get()) - 1], SpritePixel::new(size));
    let skin = Color::rgb(looks.skin);
    let head = |p: Vec2| round_box(p - vec2(0.0, 0.28), vec2(looks.width, 0.64), looks.corner);
    paint_behind(&mut pixel, looks.feature, skin, p);
    pixel.paint_outlined(head(p), skin.mixed(Color::BLACK, 0.16));
    pixel.paint(head(p).max(head(p + vec2(0.0, 0.09))), skin.mixed(Color::WHITE, 0.12 - p.y * 0.35));
    paint_on_head(&mut pixel, looks.feature, head(p), p);
    paint_eyes(&mut pixel, looks, expression, p);
    paint_mouth(&mut pixel, looks, expression, p);
    if expression == Expression::Worried {
        pixel.paint_outlined(disc(p, (0.74, 0.0), 0.12).min(path(p, &[(0.74, -0.2), (0.74, 0.0)]) - 0.04), BLUE);
    }
    pixel.color
}

/// A stroke that narrows evenly from its root to its tip.
fn taper(p: Vec2, root: (f32, f32), tip: (f32, f32), radii: [f32; 2]) -> f32 {
    let (from, along) = (Vec2::from(root), Vec2::from(tip) - Vec2::from(root));
    let share = ((p - from).dot(along) / along.length_squared()).clamp(0.0, 1.0);
    p.distance(from + along * share) - radii[0] - (radii[1] - radii[0]) * share
}

fn paint_behind(pixel: &mut SpritePixel, feature: Feature, skin: Color, p: Vec2) {
    let half = vec2(p.x.abs(), p.y);
    let stalk = path(p, &[(0.0, -0.3), (0.0, -0.66)]) - 0.03;
    let mut ear = |distance: f32, rim: f32| {
        pixel.paint_outlined(distance, skin);
        pixel.paint(distance + rim, PINK);
    };
    match feature {
        Feature::RoundEars => ear(disc(half, (0.56, -0.38), 0.33), 0.12),
        Feature::CatEars => ear(taper(half, (0.44, -0.16), (0.64, -0.74), [0.3, 0.04]), 0.11),
        Feature::LongEars => ear(taper(half, (0.26, -0.3), (0.38, -0.76), [0.13, 0.19]), 0.09),
        Feature::Sprout => {
            let leaves = taper(half, (0.32, -0.76), (0.04, -0.62), [0.15, 0.03]);
            pixel.paint_outlined(stalk.min(leaves), Color::rgb(0x3F_B5_5B));
        }
        Feature::Tuft => {
            let middle = taper(p, (0.0, -0.3), (0.0, -0.68), [0.05, 0.11]);
            pixel.paint_outlined(middle.min(taper(half, (0.05, -0.3), (0.28, -0.56), [0.05, 0.1])), skin);
        }
        Feature::Propeller => {
            pixel.paint_outlined(stalk, CREAM);
            let blades = taper(half, (0.5, -0.72), (0.0, -0.72), [0.12, 0.03]);
            pixel.paint_outlined(blades, if p.x < 0.0 { GOLD } else { RED });
            pixel.paint_outlined(disc(p, (0.0, -0.72), 0.07), CREAM);
        }
        Feature::Horns => {
            let root = taper(half, (0.46, -0.22), (0.74, -0.48), [0.18, 0.13]);
            pixel.paint_outlined(root.min(taper(half, (0.74, -0.48), (0.68, -0.86), [0.13, 0.02])), CREAM);
        }
        Feature::Glasses => pixel.paint_outlined(taper(half, (0.4, -0.2), (0.8, -0.6), [0.24, 0.03]), skin),
        Feature::Visor => {
            let bolts = round_box(half - vec2(0.78, 0.26), vec2(0.12, 0.2), 0.05);
            pixel.paint_outlined(stalk.min(bolts), skin.mixed(Color::BLACK, 0.3));
            pixel.paint_outlined(disc(p, (0.0, -0.72), 0.13), RED);
        }
        Feature::Mask => {
            let end = |to| taper(p, (0.56, -0.2), to, [0.04, 0.1]);
            pixel.paint_outlined(end((0.84, -0.4)).min(end((0.62, -0.62))), RED);
        }
        Feature::Helmet | Feature::Hat | Feature::Crown => {}
    }
}

fn paint_on_head(pixel: &mut SpritePixel, feature: Feature, head: f32, p: Vec2) {
    let half = vec2(p.x.abs(), p.y);
    let brim = |width: f32| path(p, &[(-width, -0.22), (width, -0.22)]) - 0.07;
    match feature {
        Feature::Sprout | Feature::Tuft | Feature::RoundEars | Feature::LongEars => {
            pixel.paint(path(half, &[(0.44, 0.49), (0.5, 0.49)]) - 0.08, PINK);
        }
        Feature::CatEars => {
            let whiskers = path(half, &[(0.92, 0.38), (0.54, 0.48)]).min(path(half, &[(0.54, 0.58), (0.9, 0.64)]));
            pixel.paint(whiskers - 0.02, Color::rgb(0x6B_74_8C));
            pixel.paint(disc(p, (0.0, 0.42), 0.06), RED);
        }
        Feature::Helmet => {
            pixel.paint_outlined(disc(p, (0.0, -0.16), 0.62).max(p.y + 0.2), GOLD);
            pixel.paint_outlined(round_box(p - vec2(0.0, -0.55), vec2(0.1, 0.3), 0.06), GOLD);
            pixel.paint_outlined(brim(0.72), GOLD);
        }
        Feature::Glasses => {
            let lens = half.distance(EYE + vec2(0.02, 0.0)) - 0.28;
            pixel.paint(lens - 0.055, INK);
            pixel.paint(lens, CREAM);
        }
        Feature::Visor => pixel.paint(round_box(p - vec2(0.0, EYE.y), vec2(0.6, 0.23), 0.16), INK),
        Feature::Mask => {
            pixel.paint(round_box(p - vec2(0.0, 0.17), vec2(0.58, 0.24), 0.22), CREAM);
            pixel.paint(((p.y + 0.18).abs() - 0.07).max(head), RED);
        }
        Feature::Hat => {
            let (felt, cone) = (Color::rgb(0x62_5B_D6), taper(p, (0.0, -0.1), (0.2, -0.92), [0.52, 0.03]));
            pixel.paint_outlined(cone.max(p.y + 0.2), felt);
            pixel.paint_outlined(brim(0.82), felt);
            pixel.paint(disc(p, (0.06, -0.52), 0.11).max(-disc(p, (0.12, -0.56), 0.09)), GOLD);
        }
        Feature::Crown => {
            let points = [(-0.1, -0.26), (-0.1, -0.7), (0.0, -0.9), (0.28, -0.56), (0.64, -0.82), (0.54, -0.26)];
            pixel.paint_outlined(polygon(half, &points), GOLD);
            pixel.paint(disc(p, (0.0, -0.46), 0.09), RED);
        }
        Feature::Propeller | Feature::Horns => {}
    }
}

/// The colour of its lines. A dark face has them in light.
fn ink(feature: Feature) -> Color {
    if feature == Feature::Crown { GOLD } else { INK }
}

fn paint_eyes(pixel: &mut SpritePixel, looks: &Looks, expression: Expression, p: Vec2) {
    let eye = vec2(p.x.abs(), p.y) - EYE;
    let ink = if looks.feature == Feature::Visor { BLUE } else { ink(looks.feature) };
    let slope = if expression == Expression::Worried { -0.7 } else { looks.frown };
    match expression {
        Expression::Pleased => pixel.paint(path(eye, &[(-0.12, 0.05), (0.0, -0.07), (0.12, 0.05)]) - 0.04, ink),
        Expression::Beaten => pixel.paint(path(eye.abs(), &[(0.0, 0.0), (0.1, 0.1)]) - 0.04, ink),
        Expression::Calm | Expression::Worried => {
            pixel.paint(path(eye, &[(0.0, -0.03), (0.0, 0.03)]) - 0.11, ink);
            pixel.paint(disc(p, (EYE.x.copysign(p.x) - 0.035, EYE.y - 0.04), 0.04), Color::WHITE);
            if slope != 0.0 {
                pixel.paint(path(eye, &[(-0.15, -0.21 + 0.11 * slope), (0.15, -0.21)]) - 0.035, ink);
            }
        }
    }
}

fn paint_mouth(pixel: &mut SpritePixel, looks: &Looks, expression: Expression, p: Vec2) {
    let (mouth, ink) = (vec2(p.x.abs(), p.y - 0.58), ink(looks.feature));
    let line = |points: &[(f32, f32)]| path(mouth, points) - 0.033;
    match (expression, looks.feature) {
        (_, Feature::Mask) => {}
        (_, Feature::Glasses) => pixel.paint_outlined(taper(p, (0.0, 0.52), (0.0, 0.72), [0.1, 0.01]), GOLD),
        (Expression::Pleased, _) => {
            let open = disc(mouth, (0.0, -0.04), 0.22).max(-0.05 - mouth.y);
            pixel.paint(open, ink);
            pixel.paint(disc(mouth, (0.0, 0.18), 0.13).max(open + 0.025), PINK);
        }
        (Expression::Worried, _) => pixel.paint(disc(mouth, (0.0, 0.04), 0.085), ink),
        (Expression::Beaten, _) => pixel.paint(line(&[(0.0, 0.0), (0.09, 0.02), (0.17, 0.08)]), ink),
        (Expression::Calm, Feature::Visor | Feature::Crown) => pixel.paint(line(&[(0.0, 0.04), (0.2, 0.04)]), ink),
        (Expression::Calm, Feature::CatEars) => pixel.paint(line(&[(0.0, -0.04), (0.09, 0.04), (0.19, -0.02)]), ink),
        (Expression::Calm, feature) => {
            match feature {
                Feature::RoundEars => pixel.paint(round_box(mouth - vec2(0.0, 0.12), vec2(0.08, 0.08), 0.03), CREAM),
                Feature::Horns => pixel.paint(taper(mouth, (0.11, 0.04), (0.12, 0.19), [0.055, 0.01]), CREAM),
                _ => {}
            }
            pixel.paint(line(&[(0.0, 0.05), (0.09, 0.03), (0.17, -0.03)]), ink);
        }
    }
}

impl Canvas {
    /// As large as fits, in the middle of the area.
    pub fn face(&mut self, area: Rect, level: CpuLevel, expression: Expression) {
        self.sprite(square(area.center(), area.size().min_element()), Sprite::Face { level, expression }, Color::WHITE);
    }
}
