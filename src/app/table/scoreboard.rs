//! What stands over a side of a match: its name, a dot for each round that it needs, and its handicap. The winner is in gold.

use super::Session;
use crate::app::draw::{Canvas, Op, Rect, STAGE, Table, Type, inset, rect, vec2};
use crate::app::words;
use crate::game::{Side, Verdict};

const DOT_GAP: f32 = 22.0;

/// `rounds` is those won and those needed. The first side also draws the clock, until the result has the time.
pub fn draw(canvas: &mut Canvas, table: &Table, side: Side, name: &str, (won, needed): (u8, u8), session: &Session) {
    let (theme, round) = (canvas.theme, session.round());
    let line = Rect { y: 8.0, h: 30.0, ..table.field };
    let sends = round.terms().sends[side as usize];
    let name = if sends == 100 { name.into() } else { format!("{name} · sends {sends}%") };
    // Not the round on view, which between two machines may end before both have played that far.
    let verdict = session.timeline.round().verdict();
    let has_won = verdict == Some(if side == Side::Player { Verdict::Win } else { Verdict::Loss });
    let ink = if has_won { theme.gold.standing_out(theme.background, 4.5) } else { theme.text };
    if has_won {
        canvas.border(inset(table.field, -4.0, -4.0), 4.0, theme.gold);
    }
    let room = inset(canvas.stage.room(), 8.0, 0.0);
    let wide = inset(line, -(line.x - room.x).min(room.right() - line.right()).min(70.0), 0.0);
    canvas.text(wide, &name, Type::largest([Type::Value, Type::Heading, Type::Label], &name, wide.w).centered(ink));
    for index in 0..needed {
        let offset = (f32::from(index) - f32::from(needed - 1) / 2.0) * DOT_GAP;
        let center = vec2(line.center().x + offset, line.bottom() + 14.0);
        let area = rect(center.x - 8.0, center.y - 8.0, 16.0, 16.0);
        canvas.pill(area, if index < won { theme.gold } else { theme.panel });
        canvas.ops.push(Op::Round { area, radius: 8.0, border: Some(1.5), color: theme.dim });
    }
    if side == Side::Player && !round.is_over() {
        let clock = rect(STAGE.center().x - 60.0, line.y, 120.0, line.h);
        canvas.text(clock, &words::time(round.time()), Type::Heading.centered(theme.text));
    }
}
