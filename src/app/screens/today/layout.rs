//! Where the game of the day's card, the week and the other things for today lie.

use crate::app::draw::Size::{Between, Fill, Fixed, Share};
use crate::app::draw::{GAP, PAD, Rect, Stage, TIGHT};
use crate::app::widgets::{BUTTON, LOW_BUTTON, body};

pub struct Layout {
    pub card: Rect,
    /// On the card: what the game is, the buttons, and how it went.
    pub words: Rect,
    pub buttons: Rect,
    pub result: Rect,
    pub week: Rect,
    pub others: Rect,
    pub gap: f32,
}

impl Layout {
    pub fn of(stage: Stage) -> Layout {
        let is_small = stage.is_low() || stage.is_narrow();
        let (gap, pad, button) = if is_small { (TIGHT, PAD - TIGHT, LOW_BUTTON) } else { (GAP, 2.0 * PAD, BUTTON) };
        let page = body(stage).top(if stage.is_portrait() { 900.0 } else { 640.0 }).centered(1040.0, f32::MAX);
        let week = if stage.is_low() { 52.0 } else { 88.0 };
        let [card, week, others] = page.rows([Fill, Fixed(week), Fixed(1.5 * button)], gap);
        let [left, result] = if stage.is_portrait() {
            card.padded(pad).rows([Fill, Fill], PAD)
        } else {
            card.padded(pad).columns([Share(1.4), Fill], pad)
        };
        let [words, buttons] = left.rows([Fill, Between(LOW_BUTTON, button)], gap);
        Layout { card, words, buttons, result, week, others, gap }
    }
}
