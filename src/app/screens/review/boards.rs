//! The two boards of a review: what followed in the game, beside the engine's line.

use super::layout::Layout;
use super::walk::{Ply, Walk};
use crate::app::draw::Size::{Fill, Fixed};
use crate::app::draw::{Canvas, Color, Diagram, GAP, PAD, Rect, TIGHT, Type, Vec2, inset, vec2};
use crate::engine::GradedMove;
use crate::t;
use crate::text::{self, Text};

const ROWS_AT_FULL_SIZE: usize = 13;
const LONGEST_LINE: usize = 7;

/// Where a piece of a line lies under its board.
fn slot(line: Rect, step: usize) -> Rect {
    line.column(step, LONGEST_LINE, 2.0)
}

pub fn step_at(layout: &Layout, point: Vec2) -> Option<usize> {
    (0..LONGEST_LINE).find(|&step| layout.lines.iter().any(|&line| slot(line, step).contains(point)))
}

/// `played_by` is the title of the first board.
pub fn draw(canvas: &mut Canvas, layout: &Layout, walk: &Walk, graded: &GradedMove, played_by: Text) {
    let (theme, played, advised) = (canvas.theme, walk.played(), walk.advised());
    let height = |ply: &Ply| {
        let top = ply.placement.piece.cells().map(|(_, y)| y as usize + 1).into_iter().max();
        ply.before.matrix().height().max(top.unwrap_or(0))
    };
    // The boards keep their size along a line, unless a later piece would make them small now.
    let on_view = [&played, &advised].into_iter().filter_map(|line| line.get(walk.step).or(line.last()));
    let throughout = played.iter().chain(&advised).map(height).max().unwrap_or(0).min(ROWS_AT_FULL_SIZE - 1);
    let rows = on_view.map(height).fold(throughout, usize::max) + 1;
    let titles = if walk.step > 0 {
        [t!("review-in-the-game"), t!("review-with-best-moves")]
    } else {
        let holds = graded.hold_first && graded.best.piece.shape != graded.played.piece.shape;
        let advice = match (graded.passes(), holds) {
            _ if graded.best == graded.played => t!("review-best-move"),
            (true, false) => t!("review-best-move"),
            (true, true) => t!("review-best-move-hold"),
            (false, false) => t!("review-better"),
            (false, true) => t!("review-better-hold"),
        };
        [played_by, advice]
    };
    let fault = if graded.passes() { theme.good } else { theme.danger };
    let lines = [(&played, &graded.played_marks, fault), (&advised, &graded.best_marks, theme.good)];
    for (index, (line, marks, color)) in lines.into_iter().enumerate() {
        let (face, title) = if canvas.stage.is_low() { (Type::Label, 26.0) } else { (Type::Heading, 36.0) };
        let [title, board, _] = inset(layout.boards[index], 6.0, 0.0).rows([Fixed(title), Fill, Fixed(24.0)], 0.0);
        let diagram = Diagram::fitting(canvas, board, rows);
        canvas.card(layout.boards[index]);
        canvas.text(title, &titles[index], face.centered(theme.text));
        draw_line(canvas, layout.lines[index], &diagram, line, walk.step);
        if let (0, Some(first)) = (walk.step, line.first()) {
            // The piece stands out by itself.
            let beside: Vec<_> =
                marks.iter().copied().filter(|cell| !first.placement.piece.cells().contains(cell)).collect();
            diagram.draw_marks(canvas, &beside, color);
        }
    }
}

fn draw_line(canvas: &mut Canvas, area: Rect, diagram: &Diagram, line: &[Ply], step: usize) {
    let theme = canvas.theme;
    let Some(ply) = line.get(step).or(line.last()) else { return };
    diagram.draw(canvas, ply.before.matrix());
    diagram.draw_piece(canvas, ply.placement.piece);
    diagram.draw_columns(canvas);
    if step >= line.len() {
        draw_tag(canvas, diagram.field, &t!("review-game-ended"), theme.text);
    } else if let Some(clear) = text::clear(ply.placement.piece.shape, &ply.outcome) {
        draw_tag(canvas, diagram.field, &clear, theme.good);
    }
    for (index, ply) in line.iter().enumerate().take(LONGEST_LINE) {
        let slot = slot(area, index);
        canvas.panel(slot, theme.panel);
        canvas.shape(slot.center() - vec2(0.0, 2.0), (slot.w / 5.0).min(8.0), ply.placement.piece.shape, 1.0);
        if ply.outcome.lines > 0 {
            canvas.fill(inset(slot.foot(GAP - 1.0).top(3.0), slot.w / 5.0, 0.0), theme.good);
        }
        if index == step {
            canvas.border(slot, 2.0, theme.accent);
        }
    }
}

fn draw_tag(canvas: &mut Canvas, field: Rect, text: &Text, color: Color) {
    // A high stack makes the field narrow, but not its card.
    let tag = inset(field, (field.w - 170.0).min(0.0) / 2.0, TIGHT).top(24.0);
    let tag = tag.centered(Type::Label.width(text) + PAD, tag.h);
    canvas.panel(tag, canvas.theme.panel);
    canvas.text(inset(tag, TIGHT, 0.0), text, Type::Label.centered(color));
}
