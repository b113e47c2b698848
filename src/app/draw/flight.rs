//! Garbage on its way from one side to the other.

use super::{Canvas, Table, Type, rect, vec2};
use crate::game::{Match, Side};
use crate::text;

/// How far its path bows upward.
const BOW: f32 = 110.0;

/// Each attack is a disc with its count of rows, which flies through the room between the sides to the target's meter.
/// With reduced motion it waits there.
pub fn draw_flights(canvas: &mut Canvas, tables: &[Table; 2], round: &Match) {
    let (theme, duration) = (canvas.theme, f32::from(round.terms().flight_ms));
    if duration == 0.0 {
        return;
    }
    let port = |side: Side| {
        let column = tables[side as usize].queue_column();
        vec2(column.center().x, column.bottom() - 24.0)
    };
    for flight in round.flights() {
        let left = if canvas.reduced_motion { 0.0 } else { (flight.arrives - round.time()) as f32 / duration };
        let left = left.clamp(0.0, 1.0);
        let at =
            port(flight.target).lerp(port(flight.target.other()), left) - vec2(0.0, 4.0 * BOW * left * (1.0 - left));
        let radius = 12.0 + flight.rows.min(8) as f32;
        canvas.dot(at, radius + 5.0, theme.danger.faded(0.3));
        canvas.dot(at, radius, theme.danger);
        let label = rect(at.x - 20.0, at.y - 12.0, 40.0, 24.0);
        canvas.text(label, text::number(flight.rows), Type::Label.centered(theme.background));
    }
}
