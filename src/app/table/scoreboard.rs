//! What stands over a side of a match: its name, a dot for each round that it needs, and its handicap.

use crate::app::draw::{Canvas, Rect, STAGE, Table, Type, rect, vec2};
use crate::app::words;
use crate::game::{Match, Side};

const DOT_GAP: f32 = 22.0;

/// `rounds` is those won and those needed. The first side also draws the clock.
pub fn draw(canvas: &mut Canvas, table: &Table, side: Side, name: &str, (won, needed): (u8, u8), round: &Match) {
    let theme = canvas.theme;
    let line = Rect { y: 10.0, h: 30.0, ..table.field };
    let sends = round.terms().sends[side as usize];
    canvas.text(line, name, Type::Strong.centered(theme.text));
    for index in 0..needed {
        let offset = (f32::from(index) - f32::from(needed - 1) / 2.0) * DOT_GAP;
        let color = if index < won { theme.accent } else { theme.edge.mixed(theme.background, 0.4) };
        canvas.dot(vec2(line.center().x + offset, line.bottom() + 13.0), 7.0, color);
    }
    if sends != 100 {
        let foot = Rect { y: table.field.bottom() + 6.0, h: 20.0, ..table.field };
        canvas.text(foot, &format!("Sends {sends}%"), Type::Small.centered(theme.dim));
    }
    if side == Side::Player {
        let clock = rect(STAGE.center().x - 60.0, line.y, 120.0, line.h);
        canvas.text(clock, &words::time(round.time()), Type::Strong.centered(theme.dim));
    }
}
