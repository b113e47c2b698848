//! A table of games that scrolls.

use std::sync::Arc;

use super::glimpse::Glimpses;
use super::layout::Layout;
use crate::app::context::Context;
use crate::app::draw::{Canvas, Color, Icon, Rect, Type, Vec2, inset, vec2};
use crate::app::input::{Input, MenuKey};
use crate::app::widgets::{draw_row, first_row, row};
use crate::app::words;
use crate::store::Record;
use crate::text;

pub const ROWS: usize = 10;
const ROW_GAP: f32 = 2.0;

/// Each column's name, its left edge and width in a row of [`ROW_WIDTH`], and whether it is flush right.
const COLUMNS: [(&str, f32, f32, bool); 8] = [
    ("", 4.0, 52.0, true),
    ("Date", 68.0, 140.0, false),
    ("Game", 208.0, 270.0, false),
    ("Result", 390.0, 120.0, true),
    ("Lines", 516.0, 66.0, true),
    ("Time", 588.0, 74.0, true),
    ("Pieces/s", 668.0, 78.0, true),
    ("Accuracy", 752.0, 86.0, true),
];
const ROW_WIDTH: f32 = 900.0;
const RESULT_COLUMN: usize = 3;

pub fn place(area: Rect, index: usize) -> Rect {
    row(first_row(area, ROWS, ROW_GAP), index, ROW_GAP)
}

/// A part of a row, given in a row of [`ROW_WIDTH`].
pub fn part(line: Rect, x: f32, w: f32) -> Rect {
    Rect { x: line.x + x * line.w / ROW_WIDTH, w: w * line.w / ROW_WIDTH, ..line }
}

fn cell(line: Rect, column: usize) -> Rect {
    part(line, COLUMNS[column].1, COLUMNS[column].2)
}

fn draw_cell(canvas: &mut Canvas, line: Rect, column: usize, text: &str, face: Type, color: Color) {
    canvas.text(cell(line, column), text, if COLUMNS[column].3 { face.right(color) } else { face.left(color) });
}

fn scroll_bar(area: Rect) -> Rect {
    Rect { x: area.right() + 8.0, w: 6.0, ..area }
}

#[derive(Default)]
pub struct List {
    games: Vec<Arc<Record>>,
    /// The first game on view.
    top: usize,
    dragging: bool,
}

/// Whether a point in a row is on its delete button.
pub fn is_on_cross(area: Rect, point: Vec2) -> bool {
    point.x > area.right() - 48.0
}

impl List {
    pub fn fill(&mut self, games: Vec<Arc<Record>>) {
        self.games = games;
        self.top = self.top.min(self.last_top());
    }

    pub fn get(&self, index: usize) -> Option<&Record> {
        self.games.get(index).map(Arc::as_ref)
    }

    pub fn is_empty(&self) -> bool {
        self.games.is_empty()
    }

    /// The games on view, each with its place.
    pub fn rows(&self, area: Rect) -> impl Iterator<Item = (usize, Rect)> {
        (self.top..self.games.len()).take(ROWS).map(move |index| (index, place(area, index - self.top)))
    }

    pub fn on_view(&self) -> Vec<&Record> {
        self.games.iter().skip(self.top).take(ROWS).map(Arc::as_ref).collect()
    }

    fn last_top(&self) -> usize {
        self.games.len().saturating_sub(ROWS)
    }

    /// Returns whether the input was for scrolling. Arrows scroll only at the edge of what is on view.
    pub fn scroll(&mut self, input: &Input, area: Rect, selected: Option<usize>) -> bool {
        let at_share =
            |point: Vec2| ((point.y - area.y) / area.h * self.games.len() as f32) as isize - ROWS as isize / 2;
        let top = self.top as isize;
        let wanted = match (input, input.menu_key()) {
            (&Input::Scroll(rows), _) => top + rows as isize,
            (&Input::MouseDown(_, at), _) if inset(scroll_bar(area), -8.0, 0.0).contains(at) => {
                self.dragging = true;
                at_share(at)
            }
            (&Input::MouseMove(at), _) if self.dragging => at_share(at),
            (_, Some(MenuKey::Down)) if selected == Some(self.top + ROWS - 1) && self.top < self.last_top() => top + 1,
            (_, Some(MenuKey::Up)) if selected == Some(self.top) && self.top > 0 => top - 1,
            (_, Some(MenuKey::PageDown)) => top + ROWS as isize,
            (_, Some(MenuKey::PageUp)) => top - ROWS as isize,
            (_, Some(MenuKey::Home)) => 0,
            (_, Some(MenuKey::End)) => isize::MAX,
            _ => {
                self.dragging &= !matches!(input, Input::MouseUp | Input::FocusLost);
                return false;
            }
        };
        self.top = (wanted.max(0) as usize).min(self.last_top());
        true
    }

    /// A game's result is its pieces if the list `counts_pieces`.
    pub fn draw(&self, canvas: &mut Canvas, layout: &Layout, glimpses: &Glimpses, counts_pieces: bool, cx: &Context) {
        let theme = canvas.theme;
        canvas.card(layout.captions);
        for (column, (name, ..)) in COLUMNS.into_iter().enumerate() {
            draw_cell(canvas, layout.captions, column, name, Type::Small, theme.dim);
        }
        for (index, line) in self.rows(layout.list) {
            let (record, game) = (&self.games[index], &self.games[index].summary);
            let mut cells = [
                (index + 1).to_string(),
                text::date(game.date).to_string(),
                glimpses.label(record, cx),
                if counts_pieces {
                    words::count(game.tally.pieces as usize, "piece")
                } else {
                    text::result(game).to_string()
                },
                text::number(game.tally.lines).to_string(),
                text::time(game.time_ms).to_string(),
                format!("{:.2}", game.tally.pieces_per_second(game.time_ms)),
                cx.profile
                    .records
                    .accuracy(&record.name)
                    .map_or(String::new(), |share| text::percent(share).to_string()),
            ];
            // A long name has whatever room the result leaves.
            let result_left = cell(line, RESULT_COLUMN).right() - Type::Strong.width(&cells[RESULT_COLUMN]);
            let _ = (&mut cells, result_left); // TRANSITION
            for (column, text) in cells.iter().enumerate() {
                let face = if column == RESULT_COLUMN { Type::Strong } else { Type::Small };
                draw_cell(canvas, line, column, text, face, if column == 0 { theme.dim } else { theme.text });
            }
            canvas.icon(vec2(line.right() - 26.0, line.center().y), 16.0, Icon::Cross, theme.dim);
        }
        for index in self.games.len()..ROWS {
            draw_row(canvas, place(layout.list, index), false);
            draw_cell(canvas, place(layout.list, index), 0, &(index + 1).to_string(), Type::Small, theme.edge);
        }
        if self.last_top() > 0 {
            let bar = scroll_bar(layout.list);
            let length = (bar.h * ROWS as f32 / self.games.len() as f32).max(24.0);
            let y = bar.y + (bar.h - length) * self.top as f32 / self.last_top() as f32;
            canvas.pill(bar, theme.panel);
            canvas.pill(Rect { y, h: length, ..bar }, theme.dim);
        }
    }
}
