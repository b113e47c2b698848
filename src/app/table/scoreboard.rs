//! A match's score on the table: over each side while it is played, and on a round's result.

use super::Session;
use super::layout::SCOREBOARD;
use crate::app::draw::Size::{Fill, Fixed};
use crate::app::draw::{Canvas, Expression, GAP, Op, Rect, Stage, Table, Type, inset, square, vec2};
use crate::app::nav::Conclusion;
use crate::game::{Match, Side, Verdict};
use crate::history::MatchScore;
use crate::t;
use crate::text::{self, Text};

const DOT_GAP: f32 = 22.0;
const FACE: f32 = SCOREBOARD - 2.0;

/// The result of a round, which the score has counted.
pub fn conclude(score: MatchScore, session: &mut Session) -> Conclusion {
    let (verdict, is_decided) = (session.timeline.round().verdict(), score.is_decided());
    session.timeline.notes.deciding_round = is_decided;
    let won_by = |side| text::winner(&name_of(session, side), is_decided);
    let headline = match (verdict, session.seats().len()) {
        (Some(Verdict::Win), 2) => won_by(Side::Player),
        (Some(Verdict::Loss), 2) => won_by(Side::Opponent),
        _ => text::outcome(verdict, is_decided),
    };
    let again = match (session.is_taken_over(), is_decided) {
        (true, _) => t!("result-try-again"),
        (false, true) => t!("result-rematch"),
        (false, false) => t!("result-next-round"),
    };
    Conclusion { headline, again, wins: Some(score.wins), can_undo: false, connection: None }
}

pub fn name_of(session: &Session, side: Side) -> Text {
    if side == Side::Player && session.is_taken_over() {
        return t!("player-you-second-try");
    }
    text::side(&session.timeline.notes, session.timeline.setup().terms, side)
}

/// Between the two sides' names: a line for the clock, and one under it.
pub fn middle(stage: Stage, table: &Table) -> [Rect; 2] {
    let strip = Rect { y: table.field.y - 2.0 * table.cell - SCOREBOARD, h: SCOREBOARD, ..stage.room() };
    inset(strip.centered(96.0, strip.h), 0.0, 2.0).rows([Fixed(30.0), Fill], 0.0)
}

/// How the CPU takes the round so far.
fn expression(round: &Match) -> Expression {
    let is_in_danger = |side| round.game(side).is_some_and(|game| Table::danger(game) > 0.0);
    match round.verdict() {
        Some(Verdict::Win) => Expression::Beaten,
        Some(Verdict::Loss) => Expression::Pleased,
        _ if is_in_danger(Side::Opponent) => Expression::Worried,
        _ if is_in_danger(Side::Player) => Expression::Pleased,
        _ => Expression::Calm,
    }
}

/// A side's name, a rival's face, a handicap, and a dot for each round that it needs. The winner is in gold.
/// The first side also draws the clock, until the result has the time.
pub fn draw(canvas: &mut Canvas, table: &Table, side: Side, score: MatchScore, session: &Session) {
    let (theme, round) = (canvas.theme, session.round());
    let [clock, under] = middle(canvas.stage, table);
    let sends = round.terms().sends[side as usize];
    let name = name_of(session, side);
    let name = if sends == 100 { name } else { t!("player-with-handicap", name = name, percent = sends) };
    // Not the round on view, which between two machines may end before both have played that far.
    let verdict = session.timeline.round().verdict();
    let has_won = verdict == Some(if side == Side::Player { Verdict::Win } else { Verdict::Loss });
    let ink = if has_won { theme.gold.standing_out(theme.background, 4.5) } else { theme.text };
    if has_won {
        canvas.border(inset(table.field, -4.0, -4.0), 4.0, theme.gold);
    }
    let (room, center) = (inset(canvas.stage.room(), 8.0, 0.0), table.field.center().x);
    // A stopped match has its menu between the fields.
    let inward = if session.timeline.round().is_over() {
        table.field.w / 2.0 + 10.0
    } else {
        (center - clock.center().x).abs() - clock.w / 2.0
    };
    let reach = (center - room.x).min(room.right() - center).min(inward);
    let line = Rect { x: center - reach, w: 2.0 * reach, y: clock.y - 2.0, h: clock.h + 4.0 };
    let rival = session.launch.cpu().filter(|_| side == Side::Opponent);
    let sizes = [Fixed(FACE).when(rival.is_some()), Fill];
    let width = Type::Value.width(&name) + if rival.is_some() { FACE + GAP } else { 0.0 };
    let [face, line] = line.centered(width + 1.0, line.h).columns(sizes, GAP);
    if let Some(cpu) = rival {
        canvas.face(Rect { h: FACE, ..face }, cpu.level, expression(round));
    }
    canvas.text(line, name, Type::Value.centered(ink));
    let needed = score.rounds_to_win;
    for index in 0..needed {
        let offset = (f32::from(index) - f32::from(needed - 1) / 2.0) * DOT_GAP;
        // Above the two rows that a stack can have over its field.
        let area = square(vec2(line.center().x + offset, under.center().y), 14.0);
        canvas.pill(area, if index < score.wins[side as usize] { theme.gold } else { theme.panel });
        canvas.ops.push(Op::Round { area, radius: 7.0, border: Some(1.5), color: theme.dim });
    }
    if side == Side::Player && !round.is_over() {
        canvas.text(clock, text::time(round.time()), Type::Heading.centered(theme.text));
    }
}
