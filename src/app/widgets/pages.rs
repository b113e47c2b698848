//! A list or a grid that turns to another page where its area can't hold it all. The selected item says which page.

use super::Menu;
use crate::app::draw::Size::{Fill, Fixed};
use crate::app::draw::{Canvas, GAP, Rect, TIGHT, inset};
use crate::app::input::Input;

const BAR: f32 = 6.0;

#[derive(Clone, Copy)]
pub struct Pages {
    list: Rect,
    bar: Rect,
    count: usize,
    across: usize,
    /// The rows of one page.
    down: usize,
    gap: f32,
    selected: usize,
}

impl Pages {
    /// Rows are as high as `most` if there is room, and give way down to `least` before a second page is begun.
    pub fn list(area: Rect, count: usize, heights: (f32, f32), selected: usize) -> Pages {
        Pages::grid(area, count, 1, heights, selected)
    }

    pub fn grid(area: Rect, count: usize, across: usize, (least, most): (f32, f32), selected: usize) -> Pages {
        let rows = count.div_ceil(across).max(1);
        let gap = if rows as f32 * (most + GAP) - GAP <= area.h { GAP } else { TIGHT };
        let pages = rows.div_ceil((((area.h + gap + 0.01) / (least + gap)) as usize).max(1));
        let down = rows.div_ceil(pages);
        let [list, bar] = area.top(down as f32 * (most + gap) - gap).columns([Fill, Fixed(BAR).when(pages > 1)], BAR);
        Pages { list, bar, count, across, down, gap, selected: selected.min(count.saturating_sub(1)) }
    }

    fn length(self) -> usize {
        self.across * self.down
    }

    fn total(self) -> usize {
        self.count.div_ceil(self.length()).max(1)
    }

    /// An item's place, which is empty if it is on another page.
    pub fn place(self, index: usize) -> Rect {
        if index / self.length() != self.selected / self.length() {
            return Rect::default();
        }
        self.list.cell(index % self.length(), self.length(), self.across, self.gap)
    }

    /// The same, where a page is filled a column at a time.
    pub fn place_by_columns(self, index: usize) -> Rect {
        let on_page = index % self.length();
        self.place(index - on_page + on_page % self.down * self.across + on_page / self.down)
    }

    /// The rows of one page.
    pub fn down(self) -> usize {
        self.down
    }

    /// Takes the wheel, and a click on the bar, to the first item of another page. Returns whether it did.
    pub fn turn(self, menu: &mut Menu, input: &Input) -> bool {
        let page = match (input, input.click()) {
            _ if self.total() == 1 => return false,
            (&Input::Scroll(by), _) => (self.selected / self.length()).saturating_add_signed(by.signum() as isize),
            (_, Some(at)) if inset(self.bar, -BAR, 0.0).contains(at) => {
                ((at.y - self.bar.y) / self.bar.h * self.total() as f32) as usize
            }
            _ => return false,
        };
        menu.selected = page.min(self.total() - 1) * self.length();
        true
    }

    /// The same, where the menu has this many items before the list's.
    pub fn turn_after(self, before: usize, menu: &mut Menu, input: &Input) -> bool {
        let has_turned = self.turn(menu, input);
        menu.selected += if has_turned { before } else { 0 };
        has_turned
    }

    /// A mark for each page beside the list, if there are several.
    pub fn draw_bar(self, canvas: &mut Canvas) {
        for page in (0..self.total()).filter(|_| self.total() > 1) {
            let color = if page == self.selected / self.length() { canvas.theme.accent } else { canvas.theme.track };
            canvas.pill(self.bar.row(page, self.total(), TIGHT), color);
        }
    }
}
