//! What an exercise adds to the table: outlines, words and buttons.

use super::attempt::{Attempt, Status};
use super::course::Course;
use super::{buttons, instructions, supply};
use crate::app::context::Context;
use crate::app::draw::Size::{Between, Fill, Fixed};
use crate::app::draw::{Canvas, Diagram, GAP, Icon, PAD, Rect, Stage, TIGHT, Table, Type, inset};
use crate::app::table::TableLayout;
use crate::app::table::steps::{self, KeyPress};
use crate::app::widgets::{draw_stat, stat_height};
use crate::game::{Action, Cell, Game};
use crate::learn::{Exercise, Guide, Objective, Target};
use crate::t;
use crate::text::{self, Text};

const FEW_OUTLINES: usize = 3;

pub struct Places {
    table: Table,
    status: Rect,
    pub buttons: Rect,
    /// Where a clear is named, if not under the hold.
    pub callout: Option<Rect>,
    /// The figures, and under them the keys of a hint.
    margin: Rect,
}

impl Places {
    pub fn of(stage: Stage, exercise: &Exercise) -> Places {
        let layout @ TableLayout { table, left, right: margin, .. } = TableLayout::solo(stage);
        if layout.is_upright() {
            return Places { table, status: layout.below, buttons: left.foot(208.0), callout: None, margin };
        }
        // The top is for the hold and the name of a clear, but words come first.
        let top = table.hold_box().h;
        let top = if exercise.allows_hold() { Fixed(top) } else { Between(0.0, top).when(!stage.is_low()) };
        let column = left.union(table.hold_column());
        let [top, status, buttons, _] =
            column.rows([top, Between(200.0, 340.0), Between(84.0, 104.0), Fill], TIGHT + 2.0);
        Places { table, status, buttons, callout: Some(left.top(top.h)), margin }
    }
}

pub fn draw(canvas: &mut Canvas, course: &dyn Course, attempt: &Attempt, is_at_stake: bool, game: &Game, cx: &Context) {
    let (exercise, keys) = (course.exercise(), &cx.profile.settings.keys);
    let places = Places::of(cx.stage, exercise);
    let (next, warning) = match (is_at_stake, attempt.placements.is_empty()) {
        (false, _) => (course.next_name(), Text::default()),
        (true, true) => (course.next_name(), t!("exercise-help-costs")),
        (true, false) => (t!("exercise-give-up"), t!("exercise-leaving-costs")),
    };
    draw_on_matrix(canvas, &places.table, exercise, attempt, game);
    if !matches!(attempt.status, Status::Showing(_)) {
        places.table.draw_bag_ends(canvas, |index| supply::ends_bag(exercise, game, index), &cx.profile.settings.game);
    }
    draw_status(canvas, places.status, course, attempt, &warning, cx);
    buttons::draw(canvas, places.buttons, attempt, course.lesson(cx), &next, keys);
    let presses: Vec<KeyPress> = match &attempt.status {
        Status::Hinted(plan) => plan.keys.iter().map(|&key| key.into()).collect(),
        Status::Showing(demonstration) => demonstration.frame(game.time()).1.to_vec(),
        _ => Vec::new(),
    };
    let mut free = places.margin;
    // In a low margin the keys take the figures' place.
    for (name, value) in course.figures(cx).into_iter().filter(|_| presses.is_empty() || !cx.stage.is_low()) {
        let [area, rest] = free.rows([Fixed(stat_height(&name, free.w, Type::Value)), Fill], 0.0);
        draw_stat(canvas, area, name, value, Type::left);
        free = rest;
    }
    if !presses.is_empty() {
        let [heading, list] = free.rows([Fixed(places.table.box_header()), Fill], 0.0);
        canvas.text(heading, t!("box-keys"), Type::Heading.left(canvas.theme.dim));
        steps::draw(canvas, list, &presses, keys);
    }
}

fn draw_on_matrix(canvas: &mut Canvas, table: &Table, exercise: &Exercise, attempt: &Attempt, game: &Game) {
    let (theme, diagram) = (canvas.theme, Diagram::over(table));
    if matches!(attempt.status, Status::Showing(_)) {
        return;
    }
    if let Objective::Target { target: Target { height: Some(rows), .. }, .. } = exercise.goal {
        let top = table.field.bottom() - f32::from(rows) * table.cell;
        canvas.fill(Rect { y: top - 1.0, h: 2.0, ..table.field }, theme.good);
    }
    let is_faint = matches!(&exercise.goal, Objective::Guided(task) if task.guide == Guide::Faint);
    let outlines = exercise.outlines(&attempt.placements);
    let is_missed = matches!(attempt.status, Status::Missed { .. });
    let count = outlines.len();
    for outline in outlines {
        // That of the piece in play stands out among others, but not while a slip is on view.
        let is_due = !is_missed && game.piece().is_some_and(|piece| piece.shape == outline.shape);
        let is_only_dashes = if is_faint { !is_due || count == 1 } else { !is_due && count > FEW_OUTLINES };
        let letter = if is_missed { Text::default() } else { Text::figure(outline.shape.letter()) };
        if is_only_dashes {
            let ink = theme.cell(Cell::Shape(outline.shape)).mixed(theme.field, 0.15);
            diagram.draw_target(canvas, &outline.cells, ink);
        } else if is_due && !is_faint {
            diagram.draw_present_outline(canvas, outline.shape, &outline.cells, letter);
        } else {
            diagram.draw_outline(canvas, outline.shape, &outline.cells, letter);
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
fn goal(exercise: &Exercise, status: &Status) -> Text {
    match (&exercise.goal, status) {
        (_, Status::Solved { .. }) | (Objective::Target { .. }, Status::Trying) => Text::default(),
        (Objective::Target { target, .. }, _) => t!("exercise-goal", goal = text::goal(target)),
        (Objective::Guided(task), _) if task.is_open() => t!("exercise-goal", goal = text::goal(&task.target)),
        _ => Text::default(),
    }
}

fn draw_status(canvas: &mut Canvas, card: Rect, course: &dyn Course, attempt: &Attempt, warning: &Text, cx: &Context) {
    let (theme, exercise, status) = (canvas.theme, course.exercise(), &attempt.status);
    let advice = match &exercise.goal {
        Objective::GoodMove { reviewed, .. } => reviewed.advice.as_ref().map(text::advice),
        Objective::Fill(_) | Objective::Target { .. } | Objective::Guided(_) => None,
    };
    let is_taught = matches!(exercise.goal, Objective::Guided(_));
    let (mark, heading, color, words) = match status {
        Status::Trying => (None, t!("exercise-your-move"), theme.text, text::instructions(exercise)),
        Status::Missed { why, .. } => {
            (Some(Icon::Cross), t!("exercise-try-again"), theme.danger, text::miss(exercise, why))
        }
        Status::Hinted(plan) => {
            let plain = if plan.keys.first().is_some_and(|key| key.action() == Action::Hold) {
                t!("exercise-hint-hold")
            } else {
                t!("exercise-hint-place")
            };
            (None, t!("exercise-hint"), theme.accent, advice.unwrap_or(plain))
        }
        Status::Showing(_) if is_taught => {
            (None, t!("exercise-watch-then-try"), theme.accent, text::instructions(exercise))
        }
        Status::Showing(_) => {
            (None, t!("exercise-watch"), theme.accent, advice.unwrap_or(t!("exercise-then-your-turn")))
        }
        Status::Solved { how, .. } => (Some(Icon::Check), course.verdict(), theme.good, text::success(exercise, how)),
    };
    // A low card has no room to name the lesson, and leaves it to the button.
    let is_offered = attempt.placements.is_empty() && matches!(status, Status::Trying | Status::Missed { .. });
    let words = match course.lesson(cx).filter(|_| is_offered && card.h >= 300.0) {
        Some(id) => Text::sentences([words, t!("exercise-lesson-helps", lesson = text::lesson_title(id))]),
        None => words,
    };
    let (inner, goal) = (inset(card, if card.w < 260.0 { GAP } else { PAD }, TIGHT), goal(exercise, status));
    let (face, note) =
        (if card.h < 260.0 { Type::Heading } else { Type::Value }, Text::sentences([goal, warning.clone()]));
    let foot = Fixed(Type::Small.height(&note, inner.w).min(inner.h * 0.36));
    let [line, area, foot] = inner.rows([Fixed(face.line() + TIGHT), Fill, foot], 2.0);
    let [name, icon] = line.columns([Fill, Fixed(line.h).when(mark.is_some())], 0.0);
    canvas.card(card);
    canvas.text(name, heading, face.left(color));
    mark.into_iter().for_each(|mark| canvas.icon(icon.center(), icon.h * 0.8, mark, color));
    canvas.paragraph(foot, note, Type::Small.left(if warning.is_empty() { theme.dim } else { theme.warning }));
    // Other words may come from outside, where braces are just braces.
    if is_taught {
        instructions::draw(canvas, area, &words, &cx.profile.settings.keys);
    } else {
        canvas.prose(area, &words, theme.text);
    }
}
