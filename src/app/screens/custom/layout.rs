//! Where Custom's parts lie.

use crate::app::draw::Size::{Between, Fill, Fixed, Share};
use crate::app::draw::{GAP, Rect, Stage};
use crate::app::widgets::{BUTTON, LOW_BUTTON, Pages, body, help_height};
use crate::game::CustomRow;

/// In two columns, rows are as low as this before a second page is begun.
const LOWEST_ROW: f32 = 28.0;

pub struct Layout {
    /// The choice of a set, and the record by its rules.
    pub set: Rect,
    pub record: Rect,
    pub rules: Pages,
    pub help: Rect,
    pub buttons: Rect,
    /// A wide window shows the game that the rules make. Otherwise it is empty.
    pub sample: Rect,
}

impl Layout {
    /// With the page of this rule on view.
    pub fn of(stage: Stage, rule: usize) -> Layout {
        let [page, sample] = body(stage).columns([Fill, Fixed(270.0).when(stage.is_wide())], GAP);
        let button = if stage.is_low() { Fixed(LOW_BUTTON) } else { Between(LOW_BUTTON, BUTTON - 4.0) };
        let [top, rules, help, buttons] = page.rows([button, Fill, Fixed(help_height(stage)), button], GAP);
        let [set, record] = top.columns([Share(if stage.is_narrow() { 2.2 } else { 1.0 }), Fill], GAP / 2.0);
        let (across, lowest) = if stage.is_narrow() { (1, LOW_BUTTON) } else { (2, LOWEST_ROW) };
        let rules = Pages::grid(rules, CustomRow::all().len(), across, (lowest, 1.5 * BUTTON), rule);
        Layout { set, record, rules, help, buttons, sample }
    }
}
