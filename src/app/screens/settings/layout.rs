//! Where a tab's parts lie: its rows, the sandbox beside them, and a strip of help below.

use super::tabs::{Line, Tab};
use crate::app::draw::{Rect, Stage};
use crate::app::widgets::{body, column, first_row, row, tabs};

const GAP: f32 = 12.0;
const ROW_GAP: f32 = 4.0;
const HELP_HEIGHT: f32 = 44.0;
/// From this width on, a row has room for its own help.
const ROOMY_ROW: f32 = 820.0;

pub struct Layout {
    list: Rect,
    rows: usize,
    columns: usize,
    /// Whether the last row is shared by two buttons.
    ends_in_pair: bool,
    pub sandbox: Option<Rect>,
    /// For the selected row's help, unless each row has its own.
    pub help: Option<Rect>,
}

impl Layout {
    pub fn new(stage: Stage, tab: Tab) -> Layout {
        let top = tabs(stage).bottom() + GAP;
        let page = Rect { y: top, h: body(stage).bottom() - top, ..stage.page() };
        let beside = if tab.has_sandbox() { 284.0 + stage.wing() * 0.45 + GAP } else { 0.0 };
        let mut list = Rect { w: page.w - beside, ..page };
        let mut help = None;
        if tab.settings().is_empty() || list.w < ROOMY_ROW {
            help = Some(Rect { y: page.bottom() - HELP_HEIGHT, h: HELP_HEIGHT, ..page });
            list.h -= HELP_HEIGHT + GAP;
        }
        let sandbox = tab.has_sandbox().then_some(Rect { x: list.right() + GAP, w: beside - GAP, ..list });
        let columns = if tab.has_sandbox() { 1 } else { 2 };
        let lines = tab.lines();
        let ends_in_pair = lines.contains(&Line::Try);
        let rows = (lines.len() - usize::from(ends_in_pair)).div_ceil(columns);
        Layout { list, rows, columns, ends_in_pair, sandbox, help }
    }

    /// The rows fill the list's height, a column at a time.
    pub fn row(&self, index: usize) -> Rect {
        let first = first_row(self.list, self.rows, ROW_GAP);
        if self.ends_in_pair && index + 1 >= self.rows {
            return column(row(first, self.rows - 1, ROW_GAP), index + 1 - self.rows, 2, ROW_GAP);
        }
        row(column(first, index / self.rows, self.columns, GAP), index % self.rows, ROW_GAP)
    }

    /// The row beside this one, if there is one on that side.
    pub fn beside(&self, index: usize, by: i32) -> Option<usize> {
        if self.ends_in_pair && index + 1 >= self.rows {
            return Some(if by < 0 { self.rows - 1 } else { self.rows });
        }
        index.checked_add_signed(by as isize * self.rows as isize).filter(|&index| index < self.rows * self.columns)
    }
}
