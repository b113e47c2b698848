//! A mode's three medals, and what the next one takes.

use crate::app::draw::Size::{Fill, Fixed};
use crate::app::draw::{Canvas, GAP, Rect, Type};
use crate::learn::medals::Medal;
use crate::text::Text;

/// Two lines of small text.
pub const MEDALS_HEIGHT: f32 = 42.0;

/// A narrow area has only the medal that the words are about.
pub fn draw_medals(canvas: &mut Canvas, area: Rect, held: Option<Medal>, next: &Text) {
    let named = [Medal::after(held).unwrap_or(Medal::Gold)];
    let shown = if area.w < 250.0 { &named[..] } else { &Medal::ALL };
    let [medals, words] = area.columns([Fixed(32.0 * shown.len() as f32), Fill], GAP);
    for (index, &medal) in shown.iter().enumerate() {
        canvas.medal(medals.column(index, shown.len(), 0.0), medal, Some(medal) <= held);
    }
    // A medal hangs under its ribbon, so its middle is low.
    canvas.text(Rect { y: words.y + 3.0, ..words }, next, Type::Small.left(canvas.theme.text));
}
