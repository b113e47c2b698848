//! What an exercise adds to the table: outlines, words and buttons.

use super::attempt::{Attempt, Status};
use super::course::Course;
use super::instructions;
use crate::app::context::Context;
use crate::app::draw::{Canvas, Diagram, Icon, Rect, Stage, Table, Type, Vec2, inset, rect, vec2};
use crate::app::table::steps::{self, KeyPress};
use crate::app::widgets::{Hint, STAT_HEIGHT, column, draw_button, draw_stat, row};
use crate::game::{Action, Cell, Game};
use crate::learn::{Exercise, Guide, Objective};
use crate::store::settings::{Bindings, Chord, Control, Key, Seat, Shortcut};
use crate::text;

pub const STATUS_TOP: f32 = 242.0;
const FEW_OUTLINES: usize = 3;

/// The strip at this height of all that is left of the matrix.
fn beside(stage: Stage, y: f32, h: f32) -> Rect {
    let x = stage.between(14.0, -100.0);
    rect(x, y, Table::SOLO.left_column().right() - x, h)
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Button {
    Hint,
    Show,
    Restart,
    Next,
}

fn buttons(stage: Stage) -> impl Iterator<Item = (Button, Rect)> {
    let area = move |index: usize| column(row(beside(stage, 490.0, 60.0), index / 2, 8.0), index % 2, 2, 8.0);
    [Button::Hint, Button::Show, Button::Restart, Button::Next].into_iter().zip((0..).map(area))
}

pub fn button_at(point: Vec2, stage: Stage) -> Option<Button> {
    buttons(stage).find(|(_, area)| area.contains(point)).map(|(button, _)| button)
}

/// The key that leaves an exercise unsolved, which a stray Enter must not: Tab, unless the player has another use for it.
pub fn skip_key(bindings: &Bindings) -> Key {
    let mut controls = Control::of_seat(Seat::Solo).chain(Control::shortcuts());
    let is_taken = controls.any(|control| bindings.keys(control).contains(&Chord::plain(Key::Tab)));
    if is_taken { Key::Enter } else { Key::Tab }
}

pub fn draw(canvas: &mut Canvas, course: &dyn Course, attempt: &Attempt, is_at_stake: bool, game: &Game, cx: &Context) {
    let (exercise, now) = (course.exercise(), game.time());
    let is_under_way = is_at_stake && !attempt.placements.is_empty();
    let next = if is_under_way { "Give up" } else { course.next_name() };
    let warning =
        if is_under_way { "Undo, restart or leaving is a miss" } else { "A hint or an undo counts as a miss" };
    draw_foot(canvas, is_at_stake.then_some(warning), cx);
    draw_on_matrix(canvas, exercise, attempt, game);
    draw_goal(canvas, exercise, &attempt.status);
    draw_status(canvas, course, &attempt.status, cx);
    let keys: Vec<KeyPress> = match &attempt.status {
        Status::Hinted(plan) => plan.keys.iter().map(|&key| key.into()).collect(),
        Status::Showing(demonstration) => demonstration.frame(now).1.to_vec(),
        _ => Vec::new(),
    };
    let figures = course.figures(cx);
    // Above the on-screen controller: the figures, and under them the keys of a hint.
    let margin = Rect { h: 404.0, ..Table::margin(canvas.stage) };
    for (index, (name, value)) in figures.iter().enumerate() {
        draw_stat(canvas, row(Rect { h: STAT_HEIGHT, ..margin }, index, 0.0), name, value, Type::left);
    }
    if !keys.is_empty() {
        let heading = Rect { y: margin.y + figures.len() as f32 * STAT_HEIGHT, h: 40.0, ..margin };
        canvas.text(heading, "KEYS", Type::Heading.left(canvas.theme.dim));
        let list = Rect { y: heading.bottom(), h: margin.bottom() - heading.bottom(), ..margin };
        steps::draw(canvas, list, &keys, &cx.profile.settings.keys);
    }
    let is_solved = matches!(attempt.status, Status::Solved { .. });
    for (button, area) in buttons(canvas.stage) {
        let key = |shortcut| Hint::shortcuts(&cx.profile.settings.keys, &[shortcut]).next();
        let (label, key) = match button {
            Button::Hint => ("Hint", key(Shortcut::Hint)),
            Button::Show => ("Show me", key(Shortcut::Analysis)),
            Button::Restart => ("Restart", key(Shortcut::Restart)),
            // While the game is steered, a pad's button for Enter rotates.
            Button::Next if is_solved => (next, Some(Hint::new(&[Key::Enter], ""))),
            Button::Next => (next, Some(Hint::new(&[skip_key(&cx.profile.settings.keys)], "").on_pad(&[]))),
        };
        let ink = draw_button(canvas, area, button == Button::Next && is_solved);
        let ink = if is_solved && matches!(button, Button::Hint | Button::Show) { canvas.theme.dim } else { ink };
        canvas.text(Rect { h: 34.0, ..area }, label, Type::Label.centered(ink));
        if let Some(key) = key {
            key.labelled(label).draw_on_button(canvas, Rect { y: area.y + 30.0, h: 28.0, ..area });
        }
    }
}

/// Under the buttons: how to take a placement back, or what that and a hint would cost.
fn draw_foot(canvas: &mut Canvas, warning: Option<&str>, cx: &Context) {
    let foot = beside(canvas.stage, 646.0, 26.0);
    Hint::draw_row(canvas, foot, &Hint::shortcuts(&cx.profile.settings.keys, &[Shortcut::Undo]).collect::<Vec<_>>());
    if let Some(warning) = warning {
        let line = foot.offset(vec2(0.0, -foot.h));
        canvas.text(line, warning, Type::Small.centered(canvas.theme.warning));
    }
}

fn draw_on_matrix(canvas: &mut Canvas, exercise: &Exercise, attempt: &Attempt, game: &Game) {
    let (theme, diagram) = (canvas.theme, Diagram::over(&Table::SOLO));
    if matches!(attempt.status, Status::Showing(_)) {
        return;
    }
    let is_faint = matches!(&exercise.goal, Objective::Guided(task) if task.guide == Guide::Faint);
    let outlines = exercise.outlines(&attempt.placements);
    // Among many, only those of the piece in play are bright, and none while a slip is on view.
    let (is_crowded, is_missed) = (outlines.len() > FEW_OUTLINES, matches!(attempt.status, Status::Missed { .. }));
    let has_letters = outlines.len() > 1;
    for outline in outlines {
        let is_in_play = game.piece().is_some_and(|piece| piece.shape == outline.shape);
        if is_faint || is_crowded && (is_missed || !is_in_play) {
            diagram.draw_target(canvas, &outline.cells, theme.cell(Cell::Shape(outline.shape)).mixed(theme.field, 0.4));
        } else {
            let letter = if has_letters { outline.shape.letter().to_string() } else { String::new() };
            diagram.draw_outline(canvas, outline.shape, &outline.cells, &letter);
        }
    }
    match &attempt.status {
        Status::Missed { piece, marks, .. } if marks.is_empty() => diagram.draw_mistake(canvas, &piece.cells()),
        // The words are about "the marked cells", so no others have a mark.
        Status::Missed { piece, marks, .. } => {
            diagram.draw_contour(canvas, &piece.cells(), theme.danger);
            diagram.draw_marks(canvas, marks, theme.danger);
        }
        Status::Hinted(plan) => diagram.draw_hint(canvas, plan.placement.piece),
        Status::Trying => {
            if let Objective::GoodMove { reviewed, .. } = &exercise.goal
                && !reviewed.passes()
            {
                diagram.draw_mistake(canvas, &reviewed.played.piece.cells());
            }
        }
        _ => {}
    }
}

/// A goal that any line may meet stays on view whatever the card says.
fn draw_goal(canvas: &mut Canvas, exercise: &Exercise, status: &Status) {
    let target = match (&exercise.goal, status) {
        (_, Status::Solved { .. }) | (Objective::Target { .. }, Status::Trying) => return,
        (Objective::Target { target, .. }, _) => target,
        (Objective::Guided(task), _) if task.is_open() => &task.target,
        _ => return,
    };
    let row = beside(canvas.stage, 66.0, 40.0);
    let goal = Rect { w: row.w - 150.0, ..row };
    canvas.text(goal, "GOAL", Type::Heading.left(canvas.theme.dim));
    canvas.paragraph(goal.offset(vec2(0.0, 34.0)), text::goal(target), Type::Small.left(canvas.theme.text));
}

fn draw_status(canvas: &mut Canvas, course: &dyn Course, status: &Status, cx: &Context) {
    let (theme, exercise) = (canvas.theme, course.exercise());
    let advice = match &exercise.goal {
        Objective::GoodMove { reviewed, .. } => reviewed.advice.as_ref().map(text::advice),
        Objective::Fill(_) | Objective::Target { .. } | Objective::Guided(_) => None,
    };
    let is_taught = matches!(exercise.goal, Objective::Guided(_));
    let (mark, heading, color, words) = match status {
        Status::Trying => (None, "Your move", theme.text, text::instructions(exercise)),
        Status::Missed { why, .. } => (Some(Icon::Cross), "Try again", theme.danger, text::miss(exercise, why)),
        Status::Hinted(plan) => {
            let plain = if plan.keys.first().is_some_and(|key| key.action() == Action::Hold) {
                "Hold this piece first. The other one goes in the framed cells, by the keys at the right."
            } else {
                "This piece goes in the framed cells, by the keys at the right."
            };
            (None, "Hint", theme.accent, advice.unwrap_or(plain.into()))
        }
        Status::Showing(_) if is_taught => (None, "Watch, then try it", theme.accent, text::instructions(exercise)),
        Status::Showing(_) => (None, "Watch", theme.accent, advice.unwrap_or("Then it is your turn.".into())),
        Status::Solved { how, .. } => (Some(Icon::Check), course.verdict(), theme.good, text::success(exercise, how)),
    };
    let card = beside(canvas.stage, STATUS_TOP, 240.0);
    canvas.card(card);
    let inner = inset(card, 14.0, 6.0);
    let line = Rect { h: 42.0, ..inner };
    canvas.text(line, heading, Type::Value.left(color));
    if let Some(icon) = mark {
        canvas.icon(vec2(line.right() - 14.0, line.center().y), 30.0, icon, color);
    }
    let area = Rect { y: line.bottom(), h: inner.h - line.h, ..inner };
    // Other words may come from outside, where braces are just braces.
    if is_taught {
        instructions::draw(canvas, area, &words, &cx.profile.settings.keys);
    } else {
        canvas.prose(area, &words, theme.text);
    }
}
