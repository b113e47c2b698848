//! How a game by the rules on view would begin.

use crate::app::draw::Size::{Fill, Fit};
use crate::app::draw::effects::Effects;
use crate::app::draw::{Canvas, GAP, PAD, Rect, Table, Type};
use crate::game::{Custom, FIELD_HEIGHT, Game, Setup, WIDTH};
use crate::t;

const SEED: u64 = 3;

pub fn draw(canvas: &mut Canvas, area: Rect, rules: Custom) {
    let (theme, title) = (canvas.theme, t!("custom-sample"));
    let [heading, picture] = area.padded(PAD).rows([Fit(&title, Type::Heading), Fill], GAP);
    canvas.card(area);
    canvas.text(heading, title, Type::Heading.centered(theme.dim));
    let Ok(mut game) = Game::new(&Setup::of(rules.into(), SEED)) else { return };
    game.advance(0);
    let cell = (picture.h / (FIELD_HEIGHT + 2) as f32).min(picture.w / WIDTH as f32);
    let top = picture.bottom() - FIELD_HEIGHT as f32 * cell;
    let table = Table::new(picture.center().x, top, cell).snapped(canvas);
    table.draw_matrix(canvas, &game, &Effects::default(), true);
}
