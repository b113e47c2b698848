//! The ships of Invaders, painted as the other [sprites](super::sprites) are.

use super::distance::{disc, path, polygon, round_box};
use super::{Color, Vec2, vec2};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Craft {
    Saucer,
    Jelly,
    Crab,
    Beetle,
    Bat,
    Defender,
}

/// Two pictures in turn make a ship move its limbs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pose {
    Open,
    Closed,
}

const VISOR: Color = Color([12, 14, 26, 255]);

impl Craft {
    pub(super) fn color_at(self, pose: Pose, [hull, eyes]: [Color; 2], p: Vec2, pixel: f32) -> Color {
        let cover = |distance: f32| (0.5 - distance / pixel).clamp(0.0, 1.0);
        // Each is the same on both sides.
        let half = vec2(p.x.abs(), p.y);
        let (body, limbs) = (self.body(half), self.limbs(half, if pose == Pose::Open { 1.0 } else { -1.0 }));
        let shaded = hull.mixed(Color::WHITE, -p.y * 0.35).mixed(Color::BLACK, p.y * 0.35);
        let gleam = cover(-self.body(half - vec2(0.0, 0.1)));
        let (visor, eye) = self.face(half);
        hull.mixed(Color::BLACK, 0.18)
            .mixed(shaded.mixed(Color::WHITE, gleam * 0.35), cover(body))
            .mixed(VISOR, cover(visor))
            .mixed(eyes, cover(eye))
            .faded(cover(body.min(limbs)))
    }

    fn body(self, p: Vec2) -> f32 {
        match self {
            Craft::Saucer => disc(p, (0.0, -0.2), 0.5).max(p.y - 0.2).min(path(p, &[(0.0, 0.24), (0.72, 0.24)]) - 0.2),
            Craft::Jelly => disc(p, (0.0, -0.06), 0.62).max(p.y - 0.14) - 0.1,
            Craft::Crab => round_box(p - vec2(0.0, 0.08), vec2(0.6, 0.44), 0.28),
            Craft::Beetle => disc(p, (0.0, 0.14), 0.6),
            Craft::Bat => {
                disc(p, (0.0, 0.08), 0.5).min(polygon(p, &[(0.14, -0.3), (0.38, -0.72), (0.42, -0.1)]) - 0.03)
            }
            Craft::Defender => {
                polygon(p, &[(-0.24, 0.62), (-0.22, -0.2), (0.0, -0.9), (0.22, -0.2), (0.24, 0.62)]) - 0.05
            }
        }
    }

    /// `swing` is 1 in one pose and −1 in the other.
    fn limbs(self, p: Vec2, swing: f32) -> f32 {
        let limb = |points: &[(f32, f32)]| path(p, points) - 0.075;
        let sway = 0.08 * swing;
        match self {
            Craft::Saucer => disc(p, (0.0, 0.5 - sway), 0.15).min(disc(p, (0.48, 0.5 + sway), 0.15)),
            Craft::Jelly => limb(&[(0.18, 0.2), (0.2 - sway, 0.52), (0.2 + sway, 0.8)]).min(limb(&[
                (0.52, 0.2),
                (0.56 - sway, 0.46),
                (0.62 + 1.5 * sway, 0.7),
            ])),
            Craft::Crab => {
                let claw = (0.78, -0.42 - 2.0 * sway);
                let pincer = disc(p, claw, 0.2).max(-disc(p, (claw.0, claw.1 - 0.15), 0.09));
                let leg = limb(&[(0.34, 0.45), (0.46 + 2.0 * sway, 0.76)]);
                limb(&[(0.55, 0.14), (0.8, 0.04), (claw.0, claw.1 + 0.1)]).min(pincer).min(leg)
            }
            Craft::Beetle => {
                let tip = (0.46 + 1.5 * sway, -0.76);
                let leg = limb(&[(0.45, 0.45), (0.76, 0.6 + sway), (0.76, 0.76 + sway)]);
                limb(&[(0.22, -0.38), tip]).min(disc(p, tip, 0.14)).min(leg)
            }
            Craft::Bat => {
                let lift = 0.2 * swing;
                polygon(p, &[(0.35, -0.1), (0.92, -0.25 - lift), (0.9, 0.45 - lift), (0.66, 0.3), (0.35, 0.48)]) - 0.04
            }
            Craft::Defender => {
                let wing = polygon(p, &[(0.1, -0.15), (0.82, 0.45), (0.82, 0.72), (0.1, 0.5)]) - 0.03;
                wing.min(limb(&[(0.82, 0.0), (0.82, 0.76)]))
            }
        }
    }

    /// The dark visor, and what shines in it.
    fn face(self, p: Vec2) -> (f32, f32) {
        let visor = |y: f32, width: f32| round_box(p - vec2(0.0, y), vec2(width, 0.2), 0.2);
        match self {
            Craft::Saucer => (disc(p, (0.0, -0.22), 0.28), disc(p, (0.0, -0.22), 0.15)),
            Craft::Jelly => (visor(-0.16, 0.46), disc(p, (0.23, -0.16), 0.12)),
            Craft::Crab => (visor(0.04, 0.46), path(p, &[(0.16, 0.08), (0.3, 0.0)]) - 0.085),
            Craft::Beetle => (disc(p, (0.23, 0.06), 0.24), disc(p, (0.22, 0.08), 0.13)),
            Craft::Bat => (visor(0.04, 0.39), path(p, &[(0.13, 0.08), (0.24, 0.0)]) - 0.08),
            Craft::Defender => {
                let canopy = path(p, &[(0.0, -0.22), (0.0, 0.1)]);
                (canopy - 0.15, canopy - 0.09)
            }
        }
    }
}
