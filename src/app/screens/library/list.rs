//! A table of games that scrolls.

use crate::app::context::Context;
use crate::app::draw::{Canvas, Icon, Rect, Type, Vec2, inset, rect, vec2};
use crate::app::input::{Input, MenuKey};
use crate::app::widgets::row;
use crate::app::words;
use crate::store::Record;

pub const AREA: Rect = rect(30.0, 214.0, 900.0, 450.0);
const ROWS: usize = 10;
const FIRST_ROW: Rect = Rect { h: 43.0, ..AREA };
const SCROLL_BAR: Rect = Rect { x: 938.0, w: 6.0, ..AREA };

/// Each column's name, left edge and width, and whether it is flush right.
const COLUMNS: [(&str, f32, f32, bool); 8] = [
    ("", 34.0, 52.0, true),
    ("Date", 98.0, 140.0, false),
    ("Mode", 238.0, 210.0, false),
    ("Result", 420.0, 120.0, true),
    ("Lines", 546.0, 66.0, true),
    ("Time", 618.0, 74.0, true),
    ("Pieces/s", 698.0, 78.0, true),
    ("Accuracy", 782.0, 86.0, true),
];
const MODE_COLUMN: usize = 2;
const RESULT_COLUMN: usize = 3;

#[derive(Default)]
pub struct List {
    games: Vec<Record>,
    /// The first game on view.
    top: usize,
    dragging: bool,
}

/// Whether a point in a row is on its delete button.
pub fn is_on_cross(point: Vec2) -> bool {
    point.x > AREA.right() - 48.0
}

impl List {
    pub fn fill(&mut self, games: Vec<Record>) {
        self.games = games;
        self.top = self.top.min(self.last_top());
    }

    pub fn get(&self, index: usize) -> Option<&Record> {
        self.games.get(index)
    }

    pub fn is_empty(&self) -> bool {
        self.games.is_empty()
    }

    /// The games on view, each with its place.
    pub fn rows(&self) -> impl Iterator<Item = (usize, Rect)> {
        (self.top..self.games.len()).take(ROWS).map(|index| (index, row(FIRST_ROW, index - self.top, 2.0)))
    }

    fn last_top(&self) -> usize {
        self.games.len().saturating_sub(ROWS)
    }

    /// Returns whether the input was for scrolling. Arrows scroll only at the edge of what is on view.
    pub fn scroll(&mut self, input: &Input, selected: Option<usize>) -> bool {
        let at_share =
            |point: Vec2| ((point.y - AREA.y) / AREA.h * self.games.len() as f32) as isize - ROWS as isize / 2;
        let top = self.top as isize;
        let wanted = match (input, input.menu_key()) {
            (&Input::Scroll(rows), _) => top + rows as isize,
            (&Input::MouseDown(_, at), _) if inset(SCROLL_BAR, -8.0, 0.0).contains(at) => {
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
    pub fn draw(&self, canvas: &mut Canvas, counts_pieces: bool, cx: &Context) {
        let theme = canvas.theme;
        let cell = |canvas: &mut Canvas, line: Rect, column: usize, text: &str, face: Type, color| {
            let (_, x, w, flush_right) = COLUMNS[column];
            canvas.text(Rect { x, w, ..line }, text, if flush_right { face.right(color) } else { face.left(color) });
        };
        for (column, (name, ..)) in COLUMNS.into_iter().enumerate() {
            cell(canvas, Rect { y: AREA.y - 32.0, h: 28.0, ..AREA }, column, name, Type::Small, theme.dim);
        }
        for (index, area) in self.rows() {
            let game = &self.games[index].summary;
            let mut cells = [
                (index + 1).to_string(),
                words::date(game.date),
                words::kind_of_game(game, cx.choices.name_of(game.variant())),
                if counts_pieces { words::count(game.tally.pieces as usize, "piece") } else { words::result(game) },
                words::number(game.tally.lines),
                words::time(game.time_ms),
                format!("{:.2}", game.tally.pieces_per_second(game.time_ms)),
                cx.learning.accuracy(&self.games[index].name).map_or(String::new(), words::accuracy),
            ];
            // A long name has whatever room the result leaves.
            let ((_, left, ..), (_, x, w, _)) = (COLUMNS[MODE_COLUMN], COLUMNS[RESULT_COLUMN]);
            let room = x + w - Type::Strong.width(&cells[RESULT_COLUMN]) - 8.0 - left;
            cells[MODE_COLUMN] = Type::Small.fitted(&cells[MODE_COLUMN], room);
            for (column, text) in cells.iter().enumerate() {
                let face = if column == RESULT_COLUMN { Type::Strong } else { Type::Small };
                cell(canvas, area, column, text, face, if column == 0 { theme.dim } else { theme.text });
            }
            canvas.icon(vec2(area.right() - 26.0, area.center().y), 16.0, Icon::Cross, theme.dim);
        }
        if self.last_top() > 0 {
            let length = (AREA.h * ROWS as f32 / self.games.len() as f32).max(24.0);
            let y = AREA.y + (AREA.h - length) * self.top as f32 / self.last_top() as f32;
            canvas.pill(SCROLL_BAR, theme.panel);
            canvas.pill(Rect { y, h: length, ..SCROLL_BAR }, theme.dim);
        }
    }
}
