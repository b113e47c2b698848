//! How far a point is from the figures that sprites are made of. Inside one it is below 0.

use super::Vec2;

pub fn disc(p: Vec2, center: (f32, f32), radius: f32) -> f32 {
    p.distance(center.into()) - radius
}

pub fn round_box(p: Vec2, half: Vec2, radius: f32) -> f32 {
    let q = p.abs() - half + radius;
    q.max(Vec2::ZERO).length() + q.max_element().min(0.0) - radius
}

pub fn path(p: Vec2, points: &[(f32, f32)]) -> f32 {
    let to_segment = |pair: &[(f32, f32)]| {
        let (from, along) = (Vec2::from(pair[0]), Vec2::from(pair[1]) - Vec2::from(pair[0]));
        p.distance(from + along * ((p - from).dot(along) / along.length_squared()).clamp(0.0, 1.0))
    };
    points.windows(2).map(to_segment).fold(f32::MAX, f32::min)
}

pub fn polygon(p: Vec2, corners: &[(f32, f32)]) -> f32 {
    let closed = [corners, &corners[..1]].concat();
    let crosses = |pair: &&[(f32, f32)]| {
        let ((x0, y0), (x1, y1)) = (pair[0], pair[1]);
        (y0 > p.y) != (y1 > p.y) && p.x < x0 + (x1 - x0) * (p.y - y0) / (y1 - y0)
    };
    path(p, &closed) * if closed.windows(2).filter(crosses).count() % 2 == 1 { -1.0 } else { 1.0 }
}
