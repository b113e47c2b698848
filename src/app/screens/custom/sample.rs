//! How a game by the rules on view would begin.

use crate::app::draw::effects::Effects;
use crate::app::draw::{Canvas, Rect, Table, Type, inset};
use crate::game::{Custom, FIELD_HEIGHT, Game, Setup};

const CELL: f32 = 24.0;
const SEED: u64 = 3;

pub fn draw(canvas: &mut Canvas, area: Rect, rules: Custom) {
    let (theme, (heading, picture)) = (canvas.theme, inset(area, 14.0, 14.0).split_top(24.0, 0.0));
    canvas.card(area);
    canvas.text(heading, "How it begins", Type::Heading.centered(theme.dim));
    let Ok(mut game) = Game::new(&Setup::of(rules.into(), SEED)) else { return };
    game.advance(0);
    let top = picture.bottom() - 10.0 - FIELD_HEIGHT as f32 * CELL;
    let table = Table::new(picture.center().x, top, CELL).snapped(canvas);
    table.draw_matrix(canvas, &game, &Effects::default(), true);
}
