//! A list of any length that scrolls by rows, and the columns of a table, which are sized by their text.

use crate::app::draw::Size::{Fill, Fixed};
use crate::app::draw::{Align, Canvas, PAD, Rect, Type, Vec2, inset, widest};
use crate::app::input::{Input, MenuKey};
use crate::text::Text;

const ROW_GAP: f32 = 2.0;
const BAR: f32 = 6.0;
const SHORTEST_THUMB: f32 = 24.0;
/// A column of words is never narrower than this.
const LEAST_WORDS: f32 = 120.0;

/// Where a list's rows lie.
#[derive(Clone, Copy)]
pub struct Rows {
    /// Without the scroll bar.
    pub area: Rect,
    bar: Rect,
    /// How many there is room for.
    pub shown: usize,
    pub count: usize,
}

impl Rows {
    /// Ten rows if they can be as high as `least`, and more if they would be higher than `most`.
    pub fn of(area: Rect, count: usize, (least, most): (f32, f32)) -> Rows {
        let fitting = |height: f32| ((area.h + ROW_GAP) / (height + ROW_GAP)) as usize;
        let shown = fitting(least).min(10).max(fitting(most)).max(1);
        let [area, bar] = area.columns([Fill, Fixed(BAR).when(count > shown)], BAR);
        Rows { area, bar, shown, count }
    }

    /// Counted from the top of what is on view.
    pub fn place(self, index: usize) -> Rect {
        self.area.row(index, self.shown, ROW_GAP)
    }

    fn last_top(self) -> usize {
        self.count.saturating_sub(self.shown)
    }
}

#[derive(Default)]
pub struct Scroll {
    top: usize,
    is_dragged: bool,
}

impl Scroll {
    /// The indices of the rows on view, each with its place.
    pub fn on_view(&self, rows: Rows) -> impl Iterator<Item = (usize, Rect)> + Clone + use<> {
        let top = self.top.min(rows.last_top());
        (top..rows.count).take(rows.shown).map(move |index| (index, rows.place(index - top)))
    }

    /// Returns whether the input was for scrolling. Arrows scroll only at the edge of what is on view.
    pub fn input(&mut self, input: &Input, rows: Rows, selected: Option<usize>) -> bool {
        let (first, page) = (self.top.min(rows.last_top()), rows.shown as isize);
        let at_share = |point: Vec2| ((point.y - rows.bar.y) / rows.bar.h * rows.count as f32) as isize - page / 2;
        let top = first as isize;
        let wanted = match (input, input.menu_key()) {
            (&Input::Scroll(by), _) => top + by as isize,
            (&Input::MouseDown(_, at), _) if !rows.bar.is_empty() && inset(rows.bar, -BAR, 0.0).contains(at) => {
                self.is_dragged = true;
                at_share(at)
            }
            (&Input::MouseMove(at), _) if self.is_dragged => at_share(at),
            (_, Some(MenuKey::Down)) if selected == Some(first + rows.shown - 1) && first < rows.last_top() => top + 1,
            (_, Some(MenuKey::Up)) if selected == Some(first) && first > 0 => top - 1,
            (_, Some(MenuKey::PageDown)) => top + page,
            (_, Some(MenuKey::PageUp)) => top - page,
            (_, Some(MenuKey::Home)) => 0,
            (_, Some(MenuKey::End)) => isize::MAX,
            _ => {
                self.is_dragged &= !matches!(input, Input::MouseUp | Input::FocusLost);
                return false;
            }
        };
        self.top = (wanted.max(0) as usize).min(rows.last_top());
        true
    }

    pub fn draw_bar(&self, canvas: &mut Canvas, rows: Rows) {
        if rows.last_top() > 0 {
            let length = (rows.bar.h * rows.shown as f32 / rows.count as f32).max(SHORTEST_THUMB);
            let share = self.top.min(rows.last_top()) as f32 / rows.last_top() as f32;
            canvas.pill(rows.bar, canvas.theme.panel);
            canvas
                .pill(Rect { y: rows.bar.y + (rows.bar.h - length) * share, h: length, ..rows.bar }, canvas.theme.dim);
        }
    }
}

pub struct Column {
    name: Text,
    /// One for each row on view.
    cells: Vec<Text>,
    kind: ColumnKind,
    /// Where there is no room for all, those with the highest number are left out. One with 0 never is.
    spare: u8,
}

#[derive(Clone, Copy, PartialEq)]
pub enum ColumnKind {
    /// A row's number.
    Index,
    /// Flush left.
    Plain,
    /// The same, but it takes what the others leave, and may wrap or be cut.
    Words,
    /// Flush right.
    Figure,
    /// The figure that matters most.
    Result,
}

impl ColumnKind {
    pub fn of(self, name: Text, cells: impl IntoIterator<Item = Text>) -> Column {
        Column { name, cells: cells.into_iter().collect(), kind: self, spare: 0 }
    }

    fn align(self) -> Align {
        match self {
            ColumnKind::Index => Type::centered,
            ColumnKind::Plain | ColumnKind::Words => Type::left,
            ColumnKind::Figure | ColumnKind::Result => Type::right,
        }
    }

    fn face(self) -> Type {
        if self == ColumnKind::Result { Type::Strong } else { Type::Small }
    }
}

impl Column {
    pub fn spare(self, spare: u8) -> Column {
        Column { spare, ..self }
    }

    /// In steps, so that the columns seldom move as the list scrolls.
    fn width(&self) -> f32 {
        let cells = (widest(self.cells.iter().map(|cell| &**cell), self.kind.face()) / PAD).ceil() * PAD;
        cells.max(Type::Small.width(&self.name))
    }

    fn least_width(&self) -> f32 {
        match self.kind {
            // It is better left out than squeezed.
            ColumnKind::Words if self.spare > 0 => self.width(),
            ColumnKind::Words => (self.width() * 0.7).clamp(LEAST_WORDS, 2.0 * LEAST_WORDS),
            _ => self.width(),
        }
    }
}

/// Draws the columns' names on a card, and their cells on rows whose ground is drawn already. So much is left free at
/// the end of each.
pub fn draw_columns(canvas: &mut Canvas, captions: Rect, rows: Rows, mut columns: Vec<Column>, free: f32) {
    let (theme, captions) = (canvas.theme, Rect { w: rows.area.w, ..captions });
    let room = captions.w - PAD - free;
    let left_over = |columns: &[Column]| room - columns.iter().map(|column| column.least_width() + PAD).sum::<f32>();
    while left_over(&columns) < 0.0
        && let Some(index) =
            (0..columns.len()).filter(|&index| columns[index].spare > 0).max_by_key(|&index| columns[index].spare)
    {
        columns.remove(index);
    }
    // Words get what they lack first, and then every column grows alike.
    let words = columns.iter().find(|column| column.kind == ColumnKind::Words);
    let for_words = words.map_or(0.0, |words| (words.width() - words.least_width()).max(0.0).min(left_over(&columns)));
    let growing = columns.iter().filter(|column| column.kind != ColumnKind::Index).count();
    let extra = (left_over(&columns) - for_words).max(0.0) / growing as f32;
    let mut x = captions.x + PAD;
    let place = |column: &Column| {
        let more = match column.kind {
            ColumnKind::Index => 0.0,
            ColumnKind::Words => for_words + extra,
            _ => extra,
        };
        let place = Rect { x, w: column.least_width() + more, ..captions };
        x = place.right() + PAD;
        place
    };
    let places: Vec<Rect> = columns.iter().map(place).collect();
    canvas.card(captions);
    for (column, &place) in columns.iter().zip(&places) {
        canvas.text(place, &column.name, column.kind.align()(Type::Small, theme.dim));
    }
    for index in 0..rows.shown.min(rows.count) {
        for (column, &Rect { x, w, .. }) in columns.iter().zip(&places) {
            let ink = if column.kind == ColumnKind::Index { theme.dim } else { theme.text };
            let style = column.kind.align()(column.kind.face(), ink);
            canvas.text(Rect { x, w, ..rows.place(index) }, &column.cells[index], style);
        }
    }
}
