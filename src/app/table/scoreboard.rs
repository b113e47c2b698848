//! A match's score on the table: over each side while it is played, and on a round's result.

use super::Session;
use crate::app::draw::{Canvas, Op, Rect, STAGE, Table, Type, inset, rect, vec2};
use crate::app::nav::Conclusion;
use crate::game::{Side, Verdict};
use crate::history::MatchScore;
use crate::text;

const DOT_GAP: f32 = 22.0;

/// The result of a round, which the score has counted.
pub fn conclude(score: MatchScore, session: &mut Session) -> Conclusion {
    let (verdict, is_decided) = (session.timeline.round().verdict(), score.is_decided());
    session.timeline.notes.deciding_round = is_decided;
    let won_by = |side| text::winner(&name_of(session, side).into(), is_decided).to_string();
    let headline = match (verdict, session.seats().len()) {
        (Some(Verdict::Win), 2) => won_by(Side::Player),
        (Some(Verdict::Loss), 2) => won_by(Side::Opponent),
        _ => text::outcome(verdict, is_decided).to_string(),
    };
    let again = match (session.is_taken_over(), is_decided) {
        (true, _) => "Try again",
        (false, true) => "Rematch",
        (false, false) => "Next round",
    };
    Conclusion { headline, again, wins: Some(score.wins), can_undo: false, connection: None }
}

pub fn name_of(session: &Session, side: Side) -> String {
    if side == Side::Player && session.is_taken_over() {
        return "You, taking over".into();
    }
    text::side(&session.timeline.notes, session.timeline.setup().terms, side).to_string()
}

/// A side's name, its handicap, and a dot for each round that it needs. The winner is in gold.
/// The first side also draws the clock, until the result has the time.
pub fn draw(canvas: &mut Canvas, table: &Table, side: Side, score: MatchScore, session: &Session) {
    let (theme, round) = (canvas.theme, session.round());
    let line = Rect { y: 4.0, h: 28.0, ..table.field };
    let sends = round.terms().sends[side as usize];
    let name = name_of(session, side);
    let name = if sends == 100 { name } else { format!("{name} · sends {sends}%") };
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
    let needed = score.rounds_to_win;
    for index in 0..needed {
        let offset = (f32::from(index) - f32::from(needed - 1) / 2.0) * DOT_GAP;
        // Above the two rows that a stack can have over its field.
        let center = vec2(line.center().x + offset, line.bottom() + 12.0);
        let area = rect(center.x - 7.0, center.y - 7.0, 14.0, 14.0);
        canvas.pill(area, if index < score.wins[side as usize] { theme.gold } else { theme.panel });
        canvas.ops.push(Op::Round { area, radius: 7.0, border: Some(1.5), color: theme.dim });
    }
    if side == Side::Player && !round.is_over() {
        let clock = rect(STAGE.center().x - 60.0, line.y, 120.0, line.h);
        canvas.text(clock, text::time(round.time()), Type::Heading.centered(theme.text));
    }
}
