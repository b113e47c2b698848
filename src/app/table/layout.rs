//! Where a table and the things around it lie, in a room of any shape.

use crate::app::draw::Size::{Between, Fill, Fixed};
use crate::app::draw::{GAP, PAD, Rect, Stage, TIGHT, Table, Type, inset};
use crate::app::nav::Launch;
use crate::app::widgets::foot;
use crate::game::{FIELD_HEIGHT, Side, WIDTH};

const ROWS: f32 = FIELD_HEIGHT as f32;
const COLUMNS: f32 = WIDTH as f32;
/// Above a field there are the two rows in which a piece may appear, and a little more.
const HEADROOM: f32 = 2.2;
/// A field takes no more of a room's width than this, so that a column and a margin have room on each side.
const WIDEST_FIELD: f32 = 0.32;
/// From this height for its width, a room has no margins, and its field is as large as it can be.
const UPRIGHT: f32 = 1.35;
const WIDEST_COLUMN: f32 = 140.0;
/// The share of a field's height that the on-screen controller takes.
const CONTROLLER: f32 = 0.31;
const STRIP_OF_MOVES: f32 = 30.0;
/// A match's names and rounds.
pub const SCOREBOARD: f32 = 54.0;
/// A row of one player's hints.
pub const SEAT_HINTS: f32 = 29.0;

#[derive(Clone, Copy)]
pub struct TableLayout {
    pub table: Table,
    /// Over the hold, and over the queue. Each reaches the room's edge.
    pub title: Rect,
    pub note: Rect,
    /// For what an activity adds: beyond the hold and beyond the queue, or in an upright room under them.
    pub left: Rect,
    pub right: Rect,
    /// In an upright room, a strip under the table. Otherwise it is empty.
    pub below: Rect,
    pub moves: Rect,
    /// In an upright room it is empty, and the controller lies in a row.
    pub controller: Rect,
}

impl TableLayout {
    /// For one player.
    pub fn solo(stage: Stage) -> TableLayout {
        let room = stage.room();
        if room.h >= UPRIGHT * room.w { TableLayout::upright(stage) } else { TableLayout::with_margins(stage) }
    }

    /// With room beside the field whatever the window's shape, as a result needs.
    pub fn with_margins(stage: Stage) -> TableLayout {
        let room = above_hints(stage);
        let largest = (room.h / (ROWS + HEADROOM)).min(room.w * WIDEST_FIELD / COLUMNS);
        // A length that is whole but for rounding counts as whole.
        let cell = stage.snapped((largest + 0.01).floor());
        let beside = (room.w - cell * COLUMNS) / 2.0;
        let (column, gap) = ((beside * 0.43).min(WIDEST_COLUMN).round(), if stage.is_narrow() { GAP } else { 20.0 });
        let table = Table::standing_in(room.centered(room.w, cell * (ROWS + HEADROOM)), cell, stage);
        let table = table.with_columns(column, gap);
        let line = Rect { y: table.field.y, h: table.field.h, ..room };
        let spare = beside - column - gap;
        let margin = Between(0.0, (spare * 0.8 + 20.0).min(spare - TIGHT - gap.min(PAD)));
        let [_, left, _, _, _, right, _] = line.columns(
            [Fill, margin, Fixed(gap.min(PAD)), Fixed(room.w - 2.0 * spare), Fixed(gap.min(PAD)), margin, Fill],
            0.0,
        );
        let lower = table.right_column().union(right);
        let [upper, moves, controller] = lower.rows([Fill, Fixed(STRIP_OF_MOVES), Fixed(lower.h * CONTROLLER)], TIGHT);
        let controller = Rect { w: controller.w.min(cell * COLUMNS + GAP), ..controller };
        TableLayout { left, right: right.top(upper.h), moves, controller, ..TableLayout::bare(table, room) }
    }

    fn upright(stage: Stage) -> TableLayout {
        let room = above_hints(stage);
        let (column, gap) = if stage.is_narrow() { (108.0, GAP) } else { (WIDEST_COLUMN, PAD) };
        let [_, above, below] =
            inset(room, GAP, 0.0).rows([Fixed(Type::Value.line()), Fill, Fixed(room.h * 0.13)], PAD);
        let cell = stage.snapped((above.h / (ROWS + HEADROOM)).min((above.w - 2.0 * (column + gap)) / COLUMNS));
        let table = Table::standing_in(above, cell, stage).with_columns(column, gap);
        let [_, left, _] = table.hold_column().rows([Fixed(table.hold_box().h), Fill, Fixed(0.0)], GAP);
        let [_, right, moves] =
            table.queue_column().rows([Fixed(table.queue_height(5)), Fill, Fixed(STRIP_OF_MOVES)], GAP);
        TableLayout { left, right, below, moves, ..TableLayout::bare(table, room) }
    }

    fn bare(table: Table, room: Rect) -> TableLayout {
        // Beside a field that fills the width there is no room for a name, which then stands over the entering piece.
        let (ends, floor) = if table.field.w > room.w / 2.0 {
            (room.center().x, table.field.y - 2.0 * table.cell)
        } else {
            (table.left_column().right(), table.field.y)
        };
        let over = inset(room, GAP, 0.0).top(floor - room.y - TIGHT).foot(Type::Value.line() + TIGHT);
        let [title, _, note] = over.columns([Fill, Fixed((2.0 * (room.center().x - ends)).max(PAD)), Fill], 0.0);
        let none = Rect::default();
        TableLayout { table, title, note, left: none, right: none, below: none, moves: none, controller: none }
    }

    pub fn is_upright(&self) -> bool {
        !self.below.is_empty()
    }
}

fn above_hints(stage: Stage) -> Rect {
    stage.room().top(foot(stage).y - stage.room().y - if stage.is_low() { 2.0 } else { GAP })
}

/// Where a match's menus lie while it is stopped.
pub fn between_tables(stage: Stage) -> Rect {
    let room = above_hints(stage).padded(TIGHT);
    room.centered(if stage.is_narrow() { 300.0 } else { 350.0 }, 680.0)
}

/// That of the first player, while the game runs.
pub fn own_table(launch: &Launch, stage: Stage) -> Table {
    if launch.rival.is_none() { TableLayout::solo(stage).table } else { facing(stage, true)[0] }
}

/// The two tables of a match. Stopped, they have no hold or queue to show, and make room for a menu between them.
pub fn facing(stage: Stage, is_running: bool) -> [Table; 2] {
    let room = inset(stage.room(), TIGHT, 0.0);
    let [_, area, _] = room.rows([Fixed(SCOREBOARD), Fill, Fixed(2.0 * SEAT_HINTS + GAP)], 0.0);
    // Garbage flies through the room between the queues.
    let apart = if stage.is_narrow() { TIGHT } else { 2.0 * PAD };
    let (half, gap) = ((area.w - apart) / 2.0, if stage.is_narrow() { 10.0 } else { 12.0 });
    let least_column = if stage.is_narrow() { 70.0 } else { 90.0 };
    let cell = (area.h / (ROWS + 2.0)).min((half - 2.0 * (least_column + gap) - TIGHT) / COLUMNS);
    let middle = if is_running { apart } else { between_tables(stage).w + 2.0 * PAD };
    let [left, _, right] = area.columns([Fill, Fixed(middle), Fill], 0.0);
    let cell = stage.snapped(cell.min((left.w - GAP) / COLUMNS));
    let column = ((half - cell * COLUMNS - TIGHT) / 2.0 - gap).min(128.0).floor();
    [(Side::Player, left), (Side::Opponent, right)].map(|(side, half)| {
        let place = half.centered(half.w, cell * (ROWS + 2.0));
        Table::standing_in(place, cell, stage).with_columns(column, gap).of_side(side)
    })
}
