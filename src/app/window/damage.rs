//! Which parts of the window differ between two frames.

use std::collections::HashMap;

use foldhash::fast::FixedState;
use macroquad::models::Vertex;

use crate::app::draw::{Rect, inset, rect};

/// Each part is a pass of its own, so beyond so many one pass over everything is quicker.
const MOST_PARTS: usize = 12;
/// Parts this near to each other become one.
const NEAR: f32 = 12.0;

pub type Quad = [Vertex; 4];

/// The whole pixels that a quad touches.
pub fn bounds(quad: &Quad) -> Rect {
    let area = Rect::around(quad.map(|vertex| vertex.position.truncate()));
    let corner = area.point().floor();
    let size = (area.point() + area.size()).ceil() - corner;
    rect(corner.x, corner.y, size.x, size.y)
}

fn bits(quad: &Quad) -> [[u32; 5]; 4] {
    quad.map(|Vertex { position, uv, color, .. }| {
        [position.x.to_bits(), position.y.to_bits(), uv.x.to_bits(), uv.y.to_bits(), u32::from_ne_bytes(color)]
    })
}

/// Rectangles that hold every quad which came, went, or changed places with another. `None` if they are too many.
pub fn between(old: &[Quad], new: &[Quad]) -> Option<Vec<Rect>> {
    let is_same = |(old, new): &(&Quad, &Quad)| bits(old) == bits(new);
    let start = old.iter().zip(new).take_while(is_same).count();
    let end = old[start..].iter().rev().zip(new[start..].iter().rev()).take_while(is_same).count();
    let (old, new) = (&old[start..old.len() - end], &new[start..new.len() - end]);

    let places: HashMap<_, usize, FixedState> = old.iter().map(bits).zip(0..).collect();
    let (mut parts, mut next) = (Vec::new(), 0);
    for quad in new {
        match places.get(&bits(quad)) {
            Some(&place) if place >= next => {
                old[next..place].iter().try_for_each(|gone| add(&mut parts, bounds(gone)))?;
                next = place + 1;
            }
            _ => add(&mut parts, bounds(quad))?,
        }
    }
    old[next..].iter().try_for_each(|gone| add(&mut parts, bounds(gone)))?;
    Some(parts)
}

/// No two parts overlap afterwards.
fn add(parts: &mut Vec<Rect>, mut area: Rect) -> Option<()> {
    let is_near = |part: &Rect, area: Rect| part.overlaps(inset(area, -NEAR, -NEAR));
    while let Some(index) = parts.iter().position(|part| is_near(part, area)) {
        area = area.union(parts.swap_remove(index));
    }
    parts.push(area);
    (parts.len() <= MOST_PARTS).then_some(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn quad(x: f32, shade: u8) -> Quad {
        [(x, 0.0), (x + 10.0, 0.0), (x + 10.0, 10.0), (x, 10.0)]
            .map(|(x, y)| Vertex::new(x, y, 0.0, 0.0, 0.0, [shade; 4].into()))
    }

    #[test]
    fn only_what_came_or_went_is_damage() {
        let old = [quad(0.0, 1), quad(100.0, 1), quad(200.0, 1), quad(300.0, 1)];
        assert_eq!(between(&old, &old), Some(Vec::new()));
        let new = [quad(4.5, 1), old[1], old[2], quad(300.0, 2)];
        assert_eq!(between(&old, &new), Some(vec![rect(0.0, 0.0, 15.0, 10.0), rect(300.0, 0.0, 10.0, 10.0)]));
    }

    #[test]
    fn a_change_of_order_is_damage() {
        let (below, above) = (quad(0.0, 1), quad(0.0, 2));
        assert_eq!(between(&[below, above], &[above, below]), Some(vec![rect(0.0, 0.0, 10.0, 10.0)]));
    }

    #[test]
    fn scattered_damage_is_given_up_on() {
        let scattered: Vec<Quad> = (0..=MOST_PARTS).map(|place| quad(place as f32 * 100.0, 1)).collect();
        assert_eq!(between(&[], &scattered), None);
    }
}
