//! Where the viewer's parts lie. A solo game has its buttons on both sides if there is room, and otherwise they are
//! below.

use super::buttons::Button;
use crate::app::draw::Size::{Fill, Fixed, Share};
use crate::app::draw::{GAP, PAD, Rect, Stage, TIGHT, Table, Type, height_of, inset};
use crate::app::widgets::{BUTTON, LOW_BUTTON, body, foot, header, header_corner};
use crate::game::{FIELD_HEIGHT, Side, WIDTH};

const SEEK_BAR: f32 = 26.0;
/// In cells, that of a field with its two columns.
const LEAST_WIDTH: f32 = 20.0;
const WIDEST_COLUMN: f32 = 140.0;

#[derive(Default)]
pub struct Layout {
    pub tables: Vec<Table>,
    pub seek_bar: Rect,
    /// A card on what game it is, if there is room for one.
    pub about: Rect,
    /// Otherwise its name and its date are here.
    pub corner: Rect,
    /// Who played a match.
    pub names: Rect,
    pub clock: Rect,
    /// Each of these two has three parts.
    pub steps: Rect,
    pub speed: Rect,
    pub named: Vec<(Button, Rect)>,
    /// A word on the buttons, where there is room.
    pub note: Rect,
}

impl Layout {
    pub fn of(stage: Stage, buttons: Vec<Button>, is_match: bool) -> Layout {
        if is_match || stage.is_portrait() {
            Layout::below(stage, buttons, is_match)
        } else {
            Layout::beside(stage, buttons)
        }
    }

    fn beside(stage: Stage, buttons: Vec<Button>) -> Layout {
        let (height, is_roomy) = (BUTTON - TIGHT, !stage.is_narrow() && !stage.is_low());
        let [above, seek_bar] = body(stage).rows([Fill, Fixed(SEEK_BAR)], GAP + TIGHT);
        let aside = Fixed((above.w * 0.2).max(3.0 * height - GAP));
        let [left, middle, right] = above.columns([aside, Fill, aside], GAP);
        let [about, clock, steps, speed] = left.rows([Fill, Fixed(height), Fixed(height), Fixed(height)], GAP - 2.0);
        let (count, list) = (buttons.len(), buttons.len() as f32 * (if is_roomy { height } else { BUTTON } + GAP));
        let [list, _, note] = right.rows([Fixed(list), Fill, Fixed(7.0 * Type::Small.line())], 0.0);
        let list = if is_roomy { list } else { right.top(count as f32 * (BUTTON + GAP)) };
        Layout {
            tables: tables(middle, false, stage),
            seek_bar: inset(seek_bar, TIGHT, 0.0),
            about: if is_roomy { about } else { Rect::default() },
            corner: if is_roomy { Rect::default() } else { header_corner(stage) },
            clock,
            steps,
            speed,
            named: buttons
                .into_iter()
                .enumerate()
                .map(|(index, button)| (button, list.row(index, count, GAP - 2.0)))
                .collect(),
            note: if is_roomy { note } else { Rect::default() },
            ..Layout::default()
        }
    }

    fn below(stage: Stage, mut buttons: Vec<Button>, is_match: bool) -> Layout {
        let (is_stacked, mut page) = (stage.is_portrait(), body(stage));
        // The others are a key away, and in the More menu.
        if stage.is_narrow() && !is_stacked && buttons != Button::OF_CLIP {
            buttons.truncate(2);
        }
        let (count, across) = (buttons.len(), if is_stacked { 3 } else { buttons.len() });
        let list = Fixed(count.div_ceil(across) as f32 * (BUTTON + TIGHT)).when(is_stacked);
        let gap = if stage.is_low() { GAP } else { GAP + TIGHT };
        if is_stacked {
            // The tables are as high as their width lets them be, and all of it lies in the middle.
            let cell = page.w / LEAST_WIDTH / if is_match { 2.0 } else { 1.0 };
            let sizes = [Fixed(cell * (FIELD_HEIGHT as f32 + 1.0)), Fixed(SEEK_BAR), Fixed(LOW_BUTTON), list];
            page = Rect { h: foot(stage).y - GAP - page.y, ..page }.centered(page.w, height_of(&sizes, page.w, gap));
        }
        let [above, seek_bar, line, list] = page.rows([Fill, Fixed(SEEK_BAR), Fixed(LOW_BUTTON), list], gap);
        let shares = Share(count as f32 * if stage.is_narrow() { 1.2 } else { 1.1 }).when(!is_stacked);
        let [steps, speed, beside] = line.columns([Fill, Fill, shares], PAD);
        let list = if is_stacked { list } else { beside };
        let (head, corner) = (header(stage), header_corner(stage));
        let middle = head.centered(head.w - 2.0 * (corner.w + GAP), head.h);
        let [names, clock] = middle.rows([Share(1.2).when(is_match), Fill], 0.0);
        Layout {
            tables: tables(above, is_match, stage),
            seek_bar: inset(seek_bar, TIGHT, 0.0),
            corner,
            names,
            clock,
            steps,
            speed,
            named: buttons
                .into_iter()
                .enumerate()
                .map(|(index, button)| (button, list.cell(index, count, across, TIGHT)))
                .collect(),
            ..Layout::default()
        }
    }
}

/// They stand on the area's floor, and an entering piece may reach above it.
fn tables(area: Rect, is_match: bool, stage: Stage) -> Vec<Table> {
    let (count, gap) = if is_match { (2, GAP + TIGHT) } else { (1, GAP) };
    let place = |index| inset(area, 0.0, TIGHT).column(index, count, GAP);
    let cell = stage.snapped((place(0).h / FIELD_HEIGHT as f32).min(place(0).w / LEAST_WIDTH).floor());
    let column = ((place(0).w - cell * WIDTH as f32) / 2.0 - gap).min(WIDEST_COLUMN);
    let table = |index| Table::standing_in(place(index), cell, stage).with_columns(column, gap);
    if is_match { Side::BOTH.map(|side| table(side as usize).of_side(side)).into() } else { vec![table(0)] }
}
