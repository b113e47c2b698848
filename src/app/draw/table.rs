//! Drawing one side's table.

use super::effects::Effects;
use super::places::Table;
use super::{Canvas, Color, Joins, Rect, Skin, Type, Vec2, inset, rect, vec2};
use crate::game::{Cell, Ending, FIELD_HEIGHT, Game, Matrix, Orientation, Piece, Shape, WIDTH};
use crate::store::settings::{Bounded, Gameplay};
use crate::t;
use crate::text::Text;

/// Rows shown above the playfield, so that a spawning piece is whole.
const HEADROOM: i8 = 2;
/// The rows above a clear come down during the end of its pause.
const COLLAPSE_MS: f32 = 80.0;

impl Table {
    /// How near the stack is to the top, from 0 to 1.
    pub fn danger(game: &Game) -> f32 {
        ((game.stack_height() as f32 - 13.0) / 5.0).clamp(0.0, 1.0)
    }

    /// The whole table in play.
    pub fn draw(&self, canvas: &mut Canvas, game: &Game, effects: &Effects, options: &Gameplay) {
        self.draw_matrix(canvas, game, effects, options.ghost);
        self.draw_hold(canvas, game, game.position().hold());
        self.draw_queue(canvas, game, options, game.next());
    }

    /// The table of a game that has only so many pieces left, the falling and the held one included. Once it is over,
    /// only the held one still shows.
    pub fn draw_last_pieces(
        &self,
        canvas: &mut Canvas,
        game: &Game,
        effects: &Effects,
        options: &Gameplay,
        (left, is_over): (usize, bool),
        may_hold: bool,
    ) {
        let falling = usize::from(left > 0 && !is_over);
        if falling > 0 {
            self.draw_matrix(canvas, game, effects, options.ghost);
        } else {
            self.draw_field(canvas, Table::danger(game));
            effects.draw_behind(canvas, self, false);
            self.draw_stack(canvas, game.matrix(), Color::WHITE);
            effects.draw_in_front(canvas, self, false);
        }
        let held = if left > falling { game.position().hold() } else { None };
        if may_hold {
            self.draw_hold(canvas, game, held);
        }
        let coming = if is_over { 0 } else { left.saturating_sub(1 + usize::from(held.is_some())) };
        // Whatever the setting, a player has to see all that there is to plan with.
        let options = Gameplay { next_shapes: Bounded::clamped(coming as i32), ..*options };
        self.draw_queue(canvas, game, &options, game.next().take(coming));
    }

    /// The table with nothing on it, for a pause.
    pub fn draw_hidden(&self, canvas: &mut Canvas, game: &Game, options: &Gameplay) {
        self.draw_walls(canvas, Skin::of(game.rules()), 0.0, canvas.theme.field);
        self.draw_hold(canvas, game, None);
        self.draw_queue(canvas, game, options, std::iter::empty());
    }

    /// The field and all that is in it.
    pub fn draw_matrix(&self, canvas: &mut Canvas, game: &Game, effects: &Effects, ghost: bool) {
        if Skin::of(game.rules()) == Skin::Bare {
            return self.draw_bare(canvas, game);
        }
        self.draw_field(canvas, Table::danger(game));
        let are_rows_open =
            game.sweep().is_some() || game.clear_pause_left().is_some_and(|left| left as f32 > COLLAPSE_MS);
        effects.draw_behind(canvas, self, are_rows_open);
        self.draw_warning(canvas, game);
        if !Table::hides_stack(game) {
            self.draw_locked(canvas, game, Color::WHITE);
        } else if let Some((piece, faded)) = effects.just_locked(canvas) {
            self.draw_piece(canvas, piece, Color::WHITE.faded(1.0 - faded));
        }
        if ghost
            && game.rules().ghost
            && let Some(landed) = game.ghost()
        {
            self.draw_ghost(canvas, landed, canvas.theme.cell(Cell::Shape(landed.shape)).faded(0.8));
        }
        if let Some(piece) = game.piece() {
            let spent = game.rested().map_or(0.0, |rested| rested as f32 / game.lock_delay() as f32);
            self.draw_piece(canvas, in_view(piece, game.matrix()), Color::WHITE.mixed(Color::BLACK, spent * 0.5));
        }
        effects.draw_in_front(canvas, self, are_rows_open);
        self.draw_meter(canvas, game);
    }

    /// An invisible stack shows again once the game is over.
    pub fn hides_stack(game: &Game) -> bool {
        game.rules().invisible && game.ending().is_none()
    }

    /// The stack as a clear moves it. Full rows that wait to leave are a gap already.
    pub fn draw_locked(&self, canvas: &mut Canvas, game: &Game, tint: Color) {
        let left = if canvas.reduced_motion { None } else { game.clear_pause_left() };
        let lift = left.map_or(0.0, |left| 1.0 - (1.0 - (left as f32 / COLLAPSE_MS).min(1.0)).powi(2));
        let cleared = game.last_lock().map_or(&[][..], |lock| &lock.outcome.cleared);
        let leaving = if game.sweep().is_some() { cleared } else { &[] };
        let height = |y: i8| {
            let before = cleared.iter().fold(y, |row, &(gone, _)| row + i8::from(gone <= row));
            f32::from(y) + f32::from(before - y) * lift
        };
        let touch = |one: (i8, i8), other: (i8, i8)| (height(one.1) - height(other.1)).abs() < 1.01;
        for (x, y, cell) in visible_cells(game.matrix()) {
            if leaving.iter().all(|&(gone, _)| gone != y) {
                let joins =
                    Joins::around((x, y), |one, other| game.matrix().are_joined(one, other) && touch(one, other));
                canvas.joined_tile(self.cell_area(x.into(), height(y)), cell, joins, tint);
            }
        }
    }

    /// Before a row rises, a bar fills the floor from its middle, and the walls redden from below.
    fn draw_warning(&self, canvas: &mut Canvas, game: &Game) {
        let Some(warning) = game.warning() else { return };
        let (field, color, thickness) = (self.field, canvas.theme.danger, self.cell * 0.3);
        let share = if canvas.reduced_motion { 1.0 } else { 1.0 - warning.left as f32 / warning.whole.max(1) as f32 };
        let floor = rect(field.x - thickness, field.bottom(), field.w + 2.0 * thickness, thickness);
        canvas.fill(floor, color.faded(0.35));
        canvas.fill(inset(floor, floor.w * (1.0 - share) / 2.0, 0.0), color);
        let height = self.cell * (4.0 + 8.0 * share);
        for x in [floor.x, field.right()] {
            canvas.gradient(rect(x, field.bottom() - height, thickness, height), color.faded(0.0), color.faded(0.9));
        }
    }

    /// The empty field. Its frame reddens with `danger`.
    pub fn draw_field(&self, canvas: &mut Canvas, danger: f32) {
        let (theme, field) = (canvas.theme, self.field);
        self.draw_walls(canvas, Skin::Modern, danger, theme.field);
        if canvas.grid && self.cell > 15.0 {
            for x in 1..WIDTH {
                canvas.fill(rect(field.x + x as f32 * self.cell - 0.5, field.y, 1.0, field.h), theme.grid);
            }
            for y in 1..FIELD_HEIGHT {
                canvas.fill(rect(field.x, field.y + y as f32 * self.cell - 0.5, field.w, 1.0), theme.grid);
            }
        }
        if danger > 0.0 {
            canvas.gradient(
                Rect { h: self.cell * 3.0, ..field },
                theme.danger.faded(danger * 0.28),
                theme.danger.faded(0.0),
            );
        }
    }

    fn draw_walls(&self, canvas: &mut Canvas, skin: Skin, danger: f32, inside: Color) {
        let field = self.field;
        let width = if skin == Skin::Bare { self.cell / 3.0 } else { (self.cell / 10.0).max(2.0) };
        let color = canvas.theme.edge.mixed(canvas.theme.danger, danger);
        if inside != canvas.theme.background || canvas.backdrop.is_some() {
            canvas.fill(field, inside);
        }
        canvas.fill(rect(field.x - width, field.y, width, field.h), color);
        canvas.fill(rect(field.right(), field.y, width, field.h), color);
        canvas.fill(rect(field.x - width, field.bottom(), field.w + width * 2.0, width), color);
    }

    pub fn draw_stack(&self, canvas: &mut Canvas, matrix: &Matrix, tint: Color) {
        for (x, y, cell) in visible_cells(matrix) {
            canvas.joined_tile(self.cell_area(x.into(), y.into()), cell, Joins::within((x, y), matrix), tint);
        }
    }

    fn areas(&self, piece: Piece) -> impl Iterator<Item = (Rect, Joins)> {
        let visible = piece.cells().into_iter().filter(|&(_, y)| y < FIELD_HEIGHT as i8 + HEADROOM);
        visible.map(move |(x, y)| (self.cell_area(x.into(), y.into()), Joins::among((x, y), &piece.cells())))
    }

    pub fn draw_piece(&self, canvas: &mut Canvas, piece: Piece, tint: Color) {
        self.areas(piece).for_each(|(area, joins)| canvas.joined_tile(area, Cell::Shape(piece.shape), joins, tint));
    }

    fn draw_ghost(&self, canvas: &mut Canvas, piece: Piece, color: Color) {
        self.areas(piece).for_each(|(area, joins)| canvas.ghost_tile(area, joins, color));
    }

    /// Shortris: flat squares, and a blue stack that fades to black toward the top.
    fn draw_bare(&self, canvas: &mut Canvas, game: &Game) {
        let theme = canvas.theme;
        let inside = if game.ending() == Some(Ending::TopOut) { theme.danger } else { theme.field };
        self.draw_walls(canvas, Skin::Bare, 0.0, inside);
        for (x, y, _) in visible_cells(game.matrix()) {
            let color = theme.accent.mixed(Color::BLACK, f32::from(y) / FIELD_HEIGHT as f32);
            canvas.fill(inset(self.cell_area(x.into(), y.into()), 1.0, 1.0), color);
        }
        for (area, _) in game.piece().into_iter().flat_map(|piece| self.areas(piece)) {
            canvas.fill(inset(area, 1.0, 1.0), Color::BLACK);
        }
    }

    /// Pending garbage, a notch to a row. Those that can't rise yet are faint.
    fn draw_meter(&self, canvas: &mut Canvas, game: &Game) {
        let rows = game.position().pending_rows();
        let arrived = rows - game.travelling_rows();
        for row in 0..rows.min(FIELD_HEIGHT as u32) {
            let color = canvas.theme.danger;
            // A ground of its own parts it from a red sky, and from the walls when they redden.
            canvas.fill(inset(self.notch(row), -1.5, -1.5), canvas.theme.field);
            canvas.fill(self.notch(row), if row < arrived { color } else { color.faded(0.4) });
        }
    }

    fn draw_hold(&self, canvas: &mut Canvas, game: &Game, held: Option<Shape>) {
        if game.rules().hold {
            let slot = self.draw_box(canvas, self.hold_box(), t!("box-hold"));
            if let Some(shape) = held {
                let (way, opacity) =
                    (game.rules().ruleset.turning.first_orientation(), if game.can_hold() { 1.0 } else { 0.35 });
                canvas.facing(slot.center(), self.small_cell(), shape, way, opacity);
            }
        }
    }

    pub fn draw_queue(
        &self,
        canvas: &mut Canvas,
        game: &Game,
        options: &Gameplay,
        shapes: impl Iterator<Item = Shape>,
    ) {
        let count = usize::from(options.next_shapes.get().min(game.rules().preview.into()));
        if count == 0 {
            return;
        }
        let first = self.draw_box(canvas, self.queue_column().top(self.queue_height(count)), t!("box-next"));
        for (index, shape) in shapes.take(count).enumerate() {
            let center = first.center() + vec2(0.0, index as f32 * self.slot());
            canvas.facing(center, self.small_cell(), shape, game.rules().ruleset.turning.first_orientation(), 1.0);
        }
    }

    /// A line in the queue under the last shape of a bag.
    pub fn draw_bag_ends(&self, canvas: &mut Canvas, ends_bag: impl Fn(usize) -> bool, options: &Gameplay) {
        let column = inset(self.queue_column(), 16.0, 0.0);
        for index in (0..options.next_shapes.get().into()).filter(|&index| ends_bag(index)) {
            let y = column.y + self.box_header() + (index + 1) as f32 * self.slot() - 1.0;
            canvas.fill(Rect { y, h: 2.0, ..column }, canvas.theme.dim);
        }
    }

    /// Returns its first slot.
    pub fn draw_box(&self, canvas: &mut Canvas, area: Rect, title: impl Into<Text>) -> Rect {
        let face = if self.cell < 22.0 { Type::Label } else { Type::Heading };
        canvas.card(area);
        canvas.text(inset(area.top(self.box_header() + 6.0), 4.0, 0.0), title, face.centered(canvas.theme.dim));
        rect(area.x, area.y + self.box_header(), area.w, self.slot())
    }
}

/// Under League's rules a piece enters with its top above the headroom, and with no gravity it stays there. So it is
/// shown as much lower as it takes to be whole, if it has room there.
fn in_view(piece: Piece, matrix: &Matrix) -> Piece {
    let top = piece.cells().into_iter().fold(0, |top, (_, y)| top.max(y + 1));
    let lowered = piece.moved(0, (FIELD_HEIGHT as i8 + HEADROOM - top).min(0));
    if matrix.fits(lowered) { lowered } else { piece }
}

fn visible_cells(matrix: &Matrix) -> impl Iterator<Item = (i8, i8, Cell)> {
    let rows = (0..FIELD_HEIGHT as i8 + HEADROOM).zip(matrix.rows());
    rows.flat_map(|(y, row)| (0..).zip(row).map(move |(x, &cell)| (x, y, cell)))
        .filter(|&(_, _, cell)| cell != Cell::Empty)
}

impl Canvas {
    /// A shape by itself, facing north and centred on a point.
    pub fn shape(&mut self, center: Vec2, cell: f32, shape: Shape, opacity: f32) {
        self.facing(center, cell, shape, Orientation::North, opacity);
    }

    /// The same, facing any way.
    pub fn facing(&mut self, center: Vec2, cell: f32, shape: Shape, way: Orientation, opacity: f32) {
        let cell = self.snapped(cell);
        let offsets = shape.offsets(way).map(|(x, y)| vec2(x.into(), (-y).into()));
        let (low, high) = offsets.iter().fold((Vec2::MAX, Vec2::MIN), |(low, high), &at| (low.min(at), high.max(at)));
        let corner = center - (low + high + 1.0) / 2.0 * cell;
        let corner = (corner * self.stage.scale).round() / self.stage.scale;
        for (at, place) in offsets.map(|offset| corner + offset * cell).into_iter().zip(shape.offsets(way)) {
            let joins = Joins::among(place, &shape.offsets(way));
            self.joined_tile(rect(at.x, at.y, cell, cell), Cell::Shape(shape), joins, Color::WHITE.faded(opacity));
        }
    }
}
