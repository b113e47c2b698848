//! Where the parts of Your games lie.

use crate::app::draw::Size::{Fill, Fit, Fixed};
use crate::app::draw::{GAP, PAD, Rect, Stage, TIGHT, Type};
use crate::app::widgets::{BUTTON, LOW_BUTTON, Rows, body, tabs};
use crate::text::Text;

/// The width of the column beside a list or the charts.
pub const ASIDE: f32 = 240.0;

pub struct Layout {
    pub choices: Rect,
    /// Custom rules that have no name are spelled out here.
    pub rules: Rect,
    /// All that is below those.
    pub content: Rect,
    /// The names of the list's columns.
    pub captions: Rect,
    list: Rect,
    /// A wide window shows a game's last position beside the list.
    pub glimpse: Rect,
}

impl Layout {
    pub fn of(stage: Stage, rules: &Text, has_glimpse: bool) -> Layout {
        let (gap, choices) = if stage.is_low() { (TIGHT, LOW_BUTTON) } else { (GAP, BUTTON - TIGHT) };
        let sizes = [Fixed(tabs(stage).h), Fixed(choices), Fit(rules, Type::Small), Fill];
        let [_, choices, rules, content] = body(stage).rows(sizes, gap);
        let [table, glimpse] = content.columns([Fill, Fixed(ASIDE).when(has_glimpse && stage.is_wide())], PAD);
        let [captions, list] = table.rows([Fixed(Type::Small.line() + gap), Fill], 2.0);
        Layout { choices, rules, content, captions, list, glimpse }
    }

    pub fn rows(&self, count: usize) -> Rows {
        Rows::of(self.list, count, (Type::Strong.line(), BUTTON))
    }
}
