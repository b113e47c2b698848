//! The solver's board, its queue and its answer.

use super::{Answer, Solver};
use crate::app::draw::Size::{Fill, Fit, Fixed, Share};
use crate::app::draw::{Canvas, Diagram, GAP, PAD, Rect, Stage, TIGHT, Type, inset, square, vec2};
use crate::app::widgets::{BUTTON, LOW_BUTTON, body, draw_labelled_button, draw_progress};
use crate::engine::board::{Board, cells_of};
use crate::engine::building::Part;
use crate::engine::solver::Survey;
use crate::game::{BAG, Cell, WIDTH};
use crate::t;
use crate::text::{self, Decimal, Text};

const ROWS: usize = 4;

pub struct Layout {
    board: Rect,
    queue: Rect,
    answer: Rect,
    rows: Rect,
    pub play: Rect,
}

impl Layout {
    pub fn of(stage: Stage) -> Layout {
        let (page, button) = (body(stage), if stage.is_low() { LOW_BUTTON } else { BUTTON });
        let halves = [Share(0.47), Share(0.53)];
        let [left, side] = if stage.is_portrait() { page.rows(halves, GAP) } else { page.columns(halves, GAP) };
        let [board, queue] = left.rows([Fill, Fixed(2.0 * button + GAP)], GAP);
        let [answer, rows, play] = side.rows([Fill, Fixed(ROWS as f32 * (button + TIGHT) - TIGHT), Fixed(button)], GAP);
        Layout { board, queue, answer, rows, play }
    }

    pub fn row(&self, index: usize) -> Rect {
        self.rows.row(index, ROWS, TIGHT)
    }
}

pub fn draw(canvas: &mut Canvas, layout: &Layout, solver: &Solver) {
    draw_board(canvas, layout.board, solver);
    draw_queue(canvas, layout.queue, solver);
    draw_answer(canvas, layout.answer, solver);
    if solver.queue().is_some() {
        draw_labelled_button(canvas, layout.play, t!("solver-play"), Type::Heading, false);
    }
}

fn draw_board(canvas: &mut Canvas, area: Rect, solver: &Solver) {
    let mut matrix = solver.question.matrix.clone();
    canvas.card(area);
    let diagram = Diagram::fitting(canvas, area.padded(PAD), matrix.height().max(solver.lines as usize) + 1);
    match (solver.shown(), solver.piece) {
        (None, _) => diagram.draw(canvas, &matrix),
        (Some(solution), Some(index)) => {
            for placement in &solution.line[..index] {
                matrix.put(placement.piece);
                matrix.clear_full_rows();
            }
            diagram.draw(canvas, &matrix);
            diagram.draw_piece(canvas, solution.line[index].piece);
        }
        (Some(solution), None) => {
            // The stack is grey, so that the colours are the solution's alone.
            let stack = cells_of(&Board::of(&matrix));
            stack.into_iter().for_each(|(x, y)| matrix.set(x, y, Cell::Garbage));
            for part in &solution.parts {
                cells_of(&part.cells).into_iter().for_each(|(x, y)| matrix.set(x, y, Cell::Shape(part.shape)));
            }
            diagram.draw(canvas, &matrix);
            (1..).zip(&solution.parts).for_each(|(number, part)| draw_number(canvas, &diagram, part, number));
        }
    }
}

/// Its contour too, since two pieces of one shape may touch.
fn draw_number(canvas: &mut Canvas, diagram: &Diagram, part: &Part, number: u32) {
    let (theme, cells, size) = (canvas.theme, cells_of(&part.cells), diagram.field.w / WIDTH as f32);
    let (x, y) = cells[1];
    let at = vec2(diagram.field.x + (f32::from(x) + 0.5) * size, diagram.field.bottom() - (f32::from(y) + 0.5) * size);
    diagram.draw_contour(canvas, &cells, theme.field);
    canvas.dot(at, (0.4 * size).min(14.0), theme.field);
    canvas.text(square(at, size), text::number(number), Type::Label.centered(theme.text));
}

fn draw_queue(canvas: &mut Canvas, area: Rect, solver: &Solver) {
    let (theme, [name, pieces]) =
        (canvas.theme, inset(area, GAP, TIGHT).rows([Fixed(Type::Small.line() + TIGHT), Fill], 0.0));
    let Some(queue) = solver.queue() else { return };
    let (words, color) = match solver.shown() {
        Some(_) => (t!("solver-works-with"), theme.dim),
        None => (t!("solver-fails-with"), theme.danger),
    };
    canvas.card(area);
    canvas.text(name, words, Type::Small.centered(color));
    let across = if queue.len() > BAG { queue.len().div_ceil(2) } else { queue.len() };
    let strip = pieces.centered(pieces.w / BAG as f32 * across as f32, pieces.h);
    for (index, &shape) in queue.iter().enumerate() {
        let slot = strip.cell(index, queue.len(), across, 0.0);
        canvas.shape(slot.center(), (slot.w / 4.6).min(slot.h / 2.6), shape, 1.0);
        if index == 0 && solver.question.hold.is_some() {
            canvas.border(slot, 1.0, theme.dim);
        }
    }
}

/// It is never rounded to a certainty.
fn chance(survey: &Survey) -> Text {
    let (solvable, total) = (survey.count.solvable, survey.count.total);
    if solvable == 0 || solvable == total {
        return text::percent((100 * solvable / total) as f64);
    }
    t!("solver-chance", percent = Decimal((100.0 * solvable as f64 / total as f64).clamp(0.1, 99.9), 1))
}

fn draw_answer(canvas: &mut Canvas, area: Rect, solver: &Solver) {
    let (theme, inner) = (canvas.theme, inset(area, PAD, GAP));
    let pieces = match &solver.question.pattern {
        Some(pattern) => t!("solver-of-pattern", pattern = pattern),
        None => t!("solver-of-game"),
    };
    let face = if area.h < 200.0 { Type::Value } else { Type::Display };
    let [head, rest] = inner.rows([Fixed(face.line()), Fill], TIGHT);
    canvas.card(area);
    match &solver.answer {
        Answer::Refused(cause) => canvas.prose(inner, cause, theme.text),
        Answer::Searching(search) => {
            let [track, words] = rest.rows([Fixed(8.0), Fill], GAP);
            canvas.text(head, t!("solver-searching"), Type::Value.left(theme.text));
            draw_progress(canvas, track, search.share(), theme.accent);
            canvas.prose(words, pieces, theme.dim);
        }
        Answer::Found(survey) => {
            let figure = chance(survey);
            let [name, end] = head.columns([Fill, Fit(&figure, face)], GAP);
            let solved = t!("solver-queues", solvable = survey.queues - survey.failures, count = survey.queues);
            canvas.text(name, t!("solver-lines-chance", count = solver.lines), Type::Heading.left(theme.text));
            canvas.text(end, &figure, face.right(if survey.count.solvable > 0 { theme.good } else { theme.danger }));
            canvas.prose(rest, Text::sentences([solved, pieces]), theme.dim);
        }
    }
}
