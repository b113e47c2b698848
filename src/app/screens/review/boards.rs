//! The two boards of a review: what followed in the game, beside the engine's line.

use super::layout::Layout;
use super::walk::Walk;
use crate::app::draw::Size::{Between, Fill, Fixed};
use crate::app::draw::{Canvas, Color, Diagram, GAP, PAD, Rect, TIGHT, Type, Vec2, inset, rect, vec2};
use crate::app::nav::Ply;
use crate::engine::review::Highlight;
use crate::engine::{GradedMove, Reason};
use crate::game::WIDTH;
use crate::t;
use crate::text::{self, Text};

const ROWS_AT_FULL_SIZE: usize = 13;
const LONGEST_LINE: usize = 7;
const TAG: f32 = 24.0;
const BAR: f32 = 3.0;
const METER: f32 = 4.0;

/// Where a piece of a line lies under its board.
fn slot(line: Rect, step: usize) -> Rect {
    line.column(step, LONGEST_LINE, 2.0)
}

pub fn step_at(layout: &Layout, point: Vec2) -> Option<usize> {
    let lines = || layout.lines.iter().filter(|line| !line.is_empty());
    (0..LONGEST_LINE).find(|&step| lines().any(|&line| slot(line, step).contains(point)))
}

/// `played_by` is the title of the first board.
pub fn draw(canvas: &mut Canvas, layout: &Layout, walk: &Walk, graded: &GradedMove, played_by: Text) {
    let (theme, played, advised) = (canvas.theme, walk.played(), walk.advised());
    // The boards keep their size along a line, unless a later piece would make them small now.
    let on_view = [&played, &advised].into_iter().filter_map(|line| line.get(walk.step).or(line.last()));
    let throughout = played.iter().chain(&advised).map(Ply::height).max().unwrap_or(0).min(ROWS_AT_FULL_SIZE - 1);
    let rows = on_view.map(Ply::height).fold(if walk.is_simple() { 0 } else { throughout }, usize::max) + 1;
    let titles = if walk.step > 0 {
        [t!("review-in-the-game"), t!("review-with-best-moves")]
    } else {
        [played_by, advice_title(graded)]
    };
    let fault = if graded.passes() { theme.good } else { theme.danger };
    let lines = [(&played, &graded.played_marks, fault), (&advised, &graded.best_marks, theme.good)];
    for (index, (line, marks, color)) in lines.into_iter().enumerate() {
        let card = layout.boards[index];
        let face = if canvas.stage.is_low() || card.w < 200.0 { Type::Label } else { Type::Heading };
        let title = Fixed(if canvas.stage.is_low() && !walk.is_match() { 26.0 } else { 38.0 });
        let [title, board, _, legend] = inset(card, TIGHT, 0.0).rows([title, Fill, Fixed(22.0), Fixed(22.0)], 0.0);
        let diagram =
            Diagram::fitting(canvas, inset(board, if walk.is_match() { METER + 2.0 } else { 2.0 }, 0.0), rows);
        canvas.card(card);
        canvas.text(title, &titles[index], face.centered(theme.text));
        draw_line(canvas, layout.lines[index], &diagram, line, walk.step);
        // The piece stands out by itself.
        let is_beside =
            |cell: &(i8, i8)| line.first().is_some_and(|first| !first.placement.piece.cells().contains(cell));
        let rings: Vec<_> = marks.iter().copied().filter(|cell| walk.step == 0 && is_beside(cell)).collect();
        diagram.draw_marks(canvas, &rings, color);
        let meaning = (!rings.is_empty()).then(|| meaning_of_rings(graded, index == 0));
        let has_bars =
            !layout.lines[index].is_empty() && line.iter().take(LONGEST_LINE).any(|ply| ply.outcome.lines > 0);
        let clear = line.get(walk.step).and_then(|ply| text::clear(ply.placement.piece.shape, &ply.outcome));
        draw_legend(canvas, legend, meaning, color, clear.or_else(|| has_bars.then(|| t!("review-clears-lines"))));
    }
}

/// That of the engine's board.
pub fn advice_title(graded: &GradedMove) -> Text {
    let holds = graded.hold_first && graded.best.piece.shape != graded.played.piece.shape;
    match (graded.passes() || graded.best == graded.played, holds) {
        (true, false) => t!("review-best-move"),
        (true, true) => t!("review-best-move-hold"),
        (false, false) => t!("review-better"),
        (false, true) => t!("review-better-hold"),
    }
}

fn meaning_of_rings(graded: &GradedMove, is_played: bool) -> Text {
    use Reason::*;
    match (graded.reason, is_played) {
        (None, _) if graded.highlight == Some(Highlight::SetUp) => t!("rings-t-spin"),
        (None, _) => t!("rings-fixed"),
        (Some(CoversHole | CostlySetUp), _) => t!("rings-covered"),
        (Some(BuriesHole | MissesMend), _) => t!("rings-hole"),
        (Some(BlocksWell | BlocksSlot), true) => t!("rings-blocked"),
        (Some(BlocksWell), false) => t!("rings-open"),
        (Some(BlocksSlot | MissesSlot | MissesTSpin), _) => t!("rings-t-spin"),
        (Some(RoughSurface | SecondWell), _) => t!("rings-hard"),
        (Some(SmallClear | WastesI), _) => t!("rings-for-i"),
        (Some(_), _) => t!("rings-to-fill"),
    }
}

/// What the rings mean, and then as far as there is room the bar of a clear, with the name of the one on view.
fn draw_legend(canvas: &mut Canvas, area: Rect, rings: Option<Text>, color: Color, clear: Option<Text>) {
    let theme = canvas.theme;
    let width = |words: &Option<Text>| words.as_ref().map_or(0.0, |words| Type::Small.width(words) + PAD + 2.0 * TIGHT);
    let clear = if rings.is_none() || width(&rings) + width(&clear) <= area.w { clear } else { None };
    let gap = if rings.is_some() && clear.is_some() { (area.w - width(&rings) - width(&clear)).min(PAD) } else { 0.0 };
    let sizes = [&rings, &clear].map(|words| Between(0.0, width(words)));
    let places = area.centered(width(&rings) + width(&clear) + gap, area.h).columns(sizes, gap);
    let [for_rings, for_clear] = places.map(|place| place.columns([Fixed(PAD), Fill], TIGHT));
    if let (Some(meaning), [mark, words]) = (rings, for_rings) {
        canvas.dot(mark.center(), 6.0, color);
        canvas.dot(mark.center(), 3.0, theme.field);
        canvas.text(words, meaning, Type::Small.left(theme.text));
    }
    if let (Some(name), [mark, words]) = (clear, for_clear) {
        canvas.fill(mark.centered(PAD - 2.0, BAR), theme.good);
        canvas.text(words, name, Type::Small.left(theme.text));
    }
}

/// The other side's board as the piece locked.
pub fn draw_rival(canvas: &mut Canvas, card: Rect, graded: &GradedMove, name: Text) {
    let Some(contest) = graded.contest.as_ref().filter(|_| !card.is_empty()) else { return };
    let [title, board, _] = inset(card, TIGHT, 0.0).rows([Fixed(38.0), Fill, Fixed(GAP)], 0.0);
    let board = inset(board, METER + 2.0, 0.0);
    let diagram = Diagram::fitting(canvas, board.centered(board.w, board.w * 2.3), 22);
    canvas.card(card);
    canvas.text(title, name, Type::Label.centered(canvas.theme.dim));
    diagram.draw(canvas, contest.rival.matrix());
    draw_meter(canvas, diagram.field, contest.rival.pending_rows());
}

/// A notch beside the field for each row of garbage that waits.
fn draw_meter(canvas: &mut Canvas, field: Rect, rows: u32) {
    let cell = field.w / WIDTH as f32;
    for row in 1..=rows.min((field.h / cell).round() as u32) {
        let notch = rect(field.x - METER - 3.0, field.bottom() - row as f32 * cell + 1.0, METER, cell - 1.0);
        canvas.fill(notch, canvas.theme.danger);
    }
}

fn draw_line(canvas: &mut Canvas, area: Rect, diagram: &Diagram, line: &[Ply], step: usize) {
    let theme = canvas.theme;
    let Some(ply) = line.get(step).or(line.last()) else { return };
    diagram.draw(canvas, ply.before.matrix());
    diagram.draw_piece(canvas, ply.placement.piece);
    diagram.draw_columns(canvas);
    draw_meter(canvas, diagram.field, ply.before.pending_rows());
    if step >= line.len() {
        draw_tag(canvas, diagram.field, &t!("review-game-ended"), theme.text);
    }
    for (index, ply) in line.iter().enumerate().take(if area.is_empty() { 0 } else { LONGEST_LINE }) {
        let slot = slot(area, index);
        canvas.panel(slot, theme.panel);
        canvas.shape(slot.center() - vec2(0.0, 2.0), (slot.w / 5.0).min(8.0), ply.placement.piece.shape, 1.0);
        if ply.outcome.lines > 0 {
            canvas.fill(inset(slot.foot(GAP - 1.0).top(BAR), slot.w / 5.0, 0.0), theme.good);
        }
        if index == step {
            canvas.border(slot, 2.0, theme.accent);
        }
    }
}

fn draw_tag(canvas: &mut Canvas, field: Rect, text: &Text, color: Color) {
    // A high stack makes the field narrow, but not its card.
    let tag = inset(field, (field.w - 170.0).min(0.0) / 2.0, TIGHT).top(TAG);
    let tag = tag.centered(Type::Label.width(text) + PAD, tag.h);
    canvas.panel(tag, canvas.theme.panel);
    canvas.text(inset(tag, TIGHT, 0.0), text, Type::Label.centered(color));
}
