//! Where the lobby's parts lie, whatever it is waiting for.

use crate::app::draw::Size::{Fill, Fixed};
use crate::app::draw::{GAP, Rect, Stage, TIGHT, Type};
use crate::app::widgets::{BUTTON, LOW_BUTTON, SHEET_WIDTH, sheet};

pub struct Layout {
    pub card: Rect,
    /// For the players, the code, or what has happened.
    pub top: Rect,
    pub button: Rect,
    /// Under the button. Only with company are there more than one.
    pub rows: [Rect; 3],
    pub notes: Rect,
}

impl Layout {
    pub fn new(stage: Stage, has_company: bool) -> Layout {
        let (card, inner) = sheet(stage, if has_company { f32::MAX } else { SHEET_WIDTH });
        let (row, gap) = if stage.is_low() { (Fixed(LOW_BUTTON), TIGHT) } else { (Fixed(BUTTON), GAP) };
        let notes = Fixed(Type::Small.line() * if stage.is_narrow() { 3.0 } else { 2.0 });
        let more = row.when(has_company);
        let [top, button, rows @ .., notes] = inner.rows([Fill, row, row, more, more, notes], gap);
        let [top, _] = top.rows([Fill, Fixed(gap)], 0.0);
        let rows = rows.map(|row| row.centered(560.0, row.h));
        Layout { card, top, button: button.centered(320.0, button.h), rows, notes }
    }

    /// The first row, as wide as the button.
    pub fn second_button(&self) -> Rect {
        self.rows[0].centered(self.button.w, self.rows[0].h)
    }
}
