//! The two boards of a review: what followed in the game, beside the engine's line.

use super::layout::Layout;
use super::walk::{Ply, Walk};
use crate::app::draw::{Canvas, Color, Diagram, Rect, Type, Vec2, inset, rect, vec2};
use crate::app::widgets::column;
use crate::engine::GradedMove;
use crate::text;

const ROWS_AT_FULL_SIZE: usize = 13;
const LONGEST_LINE: usize = 7;

/// Where a piece of a line lies under its board.
fn slot(line: Rect, step: usize) -> Rect {
    column(line, step, LONGEST_LINE, 2.0)
}

pub fn step_at(layout: &Layout, point: Vec2) -> Option<usize> {
    (0..LONGEST_LINE).find(|&step| layout.lines.iter().any(|&line| slot(line, step).contains(point)))
}

/// `player` is who played: "You", or a name.
pub fn draw(canvas: &mut Canvas, layout: &Layout, walk: &Walk, graded: &GradedMove, player: &str) {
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
        ["In the game".into(), "The engine's line".into()]
    } else {
        let advice = match (graded.passes(), graded.best == graded.played) {
            (_, true) => "The engine agrees",
            (true, false) => "The engine's choice",
            (false, false) => "Better",
        };
        let holds = graded.hold_first && graded.best.piece.shape != graded.played.piece.shape;
        [format!("{player} played"), format!("{advice}{}", if holds { ": hold first" } else { "" })]
    };
    let fault = if graded.passes() { theme.good } else { theme.danger };
    let lines = [(&played, &graded.played_marks, fault), (&advised, &graded.best_marks, theme.good)];
    for (index, (line, marks, color)) in lines.into_iter().enumerate() {
        let (title, board) = layout.boards[index].split_top(36.0, 0.0);
        let diagram = Diagram::fitting(canvas, inset(board.split_bottom(24.0, 0.0).0, 6.0, 0.0), rows);
        canvas.card(layout.boards[index]);
        canvas.text(
            title,
            &titles[index],
            Type::largest([Type::Heading, Type::Label], &titles[index], title.w).centered(theme.text),
        );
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
        draw_tag(canvas, diagram.field, "Play stopped here", theme.text);
    } else if let Some(clear) = text::clear(ply.placement.piece.shape, &ply.outcome) {
        draw_tag(canvas, diagram.field, &clear, theme.good);
    }
    for (index, ply) in line.iter().enumerate().take(LONGEST_LINE) {
        let slot = slot(area, index);
        canvas.panel(slot, theme.panel);
        canvas.shape(slot.center() - vec2(0.0, 2.0), 8.0, ply.placement.piece.shape, 1.0);
        if ply.outcome.lines > 0 {
            canvas.fill(rect(slot.x + 8.0, slot.bottom() - 8.0, slot.w - 16.0, 3.0), theme.good);
        }
        if index == step {
            canvas.border(slot, 2.0, theme.accent);
        }
    }
}

fn draw_tag(canvas: &mut Canvas, field: Rect, text: &str, color: Color) {
    let width = Type::Label.width(text) + 20.0;
    let tag = rect(field.center().x - width / 2.0, field.y + 4.0, width, 24.0);
    canvas.panel(tag, canvas.theme.panel);
    canvas.text(tag, text, Type::Label.centered(color));
}
