//! The tables of a game that is watched, in the viewer or in a clip.

use super::panel::{Figure, Stat};
use super::{census, panel};
use crate::app::draw::effects::Effects;
use crate::app::draw::{Canvas, Color, Table, draw_flights};
use crate::app::nav::Film;
use crate::store::settings::Gameplay;

/// Those of each side.
pub fn figures(film: &Film) -> Vec<Vec<Figure>> {
    film.games().map(|game| panel::read_all(Stat::in_play(game.rules()), game)).collect()
}

pub fn draw(
    canvas: &mut Canvas,
    tables: &[Table],
    film: &Film,
    effects: &[Effects; 2],
    figures: &[Vec<Figure>],
    options: &Gameplay,
) {
    tables.iter().zip(effects).for_each(|(table, effects)| effects.draw_sparks(canvas, table));
    for (((table, game), effects), figures) in tables.iter().zip(film.games()).zip(effects).zip(figures) {
        table.draw(canvas, game, effects, options);
        // Whoever watches sees what the player had to remember.
        if Table::hides_stack(game) {
            table.draw_locked(canvas, game, Color::WHITE.faded(0.25));
        }
        census::draw(canvas, table, game);
        let free = panel::draw(canvas, table, figures);
        effects.draw_callout(canvas, free);
    }
    if let (&[left, right], Film::Replay { cursor, .. }) = (tables, film) {
        draw_flights(canvas, &[left, right], cursor.round());
    }
}
