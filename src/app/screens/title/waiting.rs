//! The title's line on what waits today.

use crate::app::context::Context;
use crate::app::draw::Size::{Fill, Fit, Fixed};
use crate::app::draw::{Canvas, GAP, Icon, PAD, Rect, Type, inset};
use crate::app::widgets::{draw_button, draw_key_in};
use crate::store::settings::{Chord, Key};
use crate::t;
use crate::text::Text;

pub const HEIGHT: f32 = 34.0;
pub const KEY: Key = Key::T;
/// For the key, or on a pad an arrow.
const END: f32 = 28.0;

/// The most pressing first.
fn things(cx: &Context) -> Vec<Text> {
    let (today, learning, results) = (cx.today(), cx.profile.learning(), cx.profile.records.daily_results());
    // Until the records are read, it isn't known whether the game is still to be played.
    if !cx.profile.records.is_complete() {
        return Vec::new();
    }
    let game = (!results.is_done(today)).then(|| match results.streak(today) {
        0 => t!("title-waits-game"),
        count => t!("title-waits-game-streak", count = count),
    });
    let puzzle = (!learning.puzzles.has_solved_daily(today)).then(|| match learning.puzzles.streak(today) {
        0 => t!("title-waits-puzzle"),
        count => t!("title-waits-puzzle-streak", count = count),
    });
    let due = learning.cards.sitting(today).len();
    let cards = (due > 0).then(|| t!("title-waits-mistakes", count = due));
    let things: Vec<_> = [game, puzzle, cards].into_iter().flatten().collect();
    if things.is_empty() { vec![t!("title-waits-nothing")] } else { things }
}

/// Its place in the middle of a strip, and as much of what waits as fits there.
pub fn line(strip: Rect, cx: &Context) -> (Rect, Text) {
    let things = things(cx);
    let width = |words: &Text| Type::Label.width(&t!("today-title")) + Type::Small.width(words) + END + 4.0 * PAD;
    let mut lines = (1..=things.len()).rev().map(|count| (count, Text::list(things[..count].to_vec())));
    let (_, words) = lines.find(|(count, words)| *count == 1 || width(words) <= strip.w).unwrap_or_default();
    (strip.centered(width(&words), strip.h), words)
}

pub fn draw(canvas: &mut Canvas, area: Rect, words: &Text, is_selected: bool) {
    let (theme, name, ink) = (canvas.theme, t!("today-title"), draw_button(canvas, area, is_selected));
    let [accent, quiet] = if is_selected { [ink; 2] } else { [theme.accent, theme.dim] };
    let [first, rest, end] = inset(area, PAD, 0.0).columns([Fit(&name, Type::Label), Fill, Fixed(END)], GAP);
    canvas.text(first, &name, Type::Label.left(accent));
    canvas.text(rest, words, Type::Small.centered(quiet));
    if canvas.legend.by_pad {
        return canvas.icon(end.center(), END / 2.0, Icon::More, accent);
    }
    draw_key_in(canvas, end, Chord::plain(KEY), theme.text);
}
