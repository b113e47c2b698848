//! Where a tab's parts lie: its rows, the sandbox beside or under them, and a strip of help.

use super::options::ZONE;
use super::tabs::{Line, Tab};
use crate::app::draw::Size::{Fill, Fixed};
use crate::app::draw::{GAP, PAD, Rect, Stage, TIGHT, Type, widest};
use crate::app::widgets::{LOW_BUTTON, Pages, body, help_height, tabs};
use crate::game::Handling;

const HIGHEST_ROW: f32 = 72.0;
/// A row of this height has room for its own help.
const ROOMY_ROW: f32 = 46.0;
/// How much smaller than usual a line may be set, before its room is taken to be too little.
pub const SQUEEZE: f32 = 0.875;

pub struct Layout {
    pub pages: Pages,
    /// The rows, of which the last may be shared by two buttons.
    count: usize,
    ends_in_pair: bool,
    /// All that is under the tabs, but for the help.
    pub content: Rect,
    /// With no room of its own, it takes the content's place while it is played.
    pub sandbox: Option<Rect>,
    /// For the selected row's help, unless each row has its own.
    pub help: Option<Rect>,
}

impl Layout {
    /// `selected` is one of the tab's lines.
    pub fn new(stage: Stage, tab: Tab, lines: &[Line], selected: usize) -> Layout {
        let gap = if stage.is_low() { GAP } else { PAD };
        let [_, page] = body(stage).rows([Fixed(tabs(stage).h), Fill], gap);
        let ends_in_pair = lines.contains(&Line::Try);
        let count = lines.len() - usize::from(ends_in_pair);
        let part = |area: Rect| match tab.has_sandbox() {
            true if stage.is_portrait() => area.rows([Fill, Fixed(area.h * 0.38)], gap),
            is_there => area.columns([Fill, Fixed(area.w * 0.29).when(is_there && !stage.is_narrow())], gap),
        };
        let [list, _] = part(page);
        let helps = tab.settings().iter().map(|setting| setting.help(&Handling::default()));
        let is_roomy = !tab.settings().is_empty()
            && list.row(0, count, TIGHT).h >= ROOMY_ROW
            && widest(helps, Type::Small) * SQUEEZE <= list.w - ZONE - 2.0 * PAD;
        let [content, help] = page.rows([Fill, Fixed(help_height(stage)).when(!is_roomy)], GAP);
        let [list, sandbox] = part(content);
        let across = if tab.has_sandbox() || stage.is_narrow() { 1 } else { 2 };
        let pages = Pages::grid(list, count, across, (LOW_BUTTON, HIGHEST_ROW), selected);
        let there = |area: Rect| (!area.is_empty()).then_some(area);
        Layout { pages, count, ends_in_pair, content, sandbox: there(sandbox), help: there(help) }
    }

    /// It is empty if the line is on another page.
    pub fn row(&self, index: usize) -> Rect {
        if self.ends_in_pair && index + 1 >= self.count {
            return self.pages.place(self.count - 1).column(index + 1 - self.count, 2, TIGHT);
        }
        self.pages.place_by_columns(index)
    }

    /// The line beside this one, if there is one on that side.
    pub fn beside(&self, index: usize, by: i32) -> Option<usize> {
        if self.ends_in_pair && index + 1 >= self.count {
            return Some(if by < 0 { self.count - 1 } else { self.count });
        }
        let other = index.checked_add_signed(by as isize * self.pages.down() as isize)?;
        (!self.pages.place_by_columns(other).is_empty()).then_some(other.min(self.count - 1))
    }
}
