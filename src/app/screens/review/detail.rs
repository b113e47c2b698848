//! What a review says of one placement: its grade, why, the better keys, and two alternatives.

use super::badge;
use super::layout::Layout;
use super::walk::Walk;
use crate::app::context::Context;
use crate::app::draw::Size::{Fill, Fit, Fixed};
use crate::app::draw::{Canvas, Diagram, GAP, Icon, PAD, Rect, TIGHT, Type, inset};
use crate::app::table::steps::{self, KeyPress};
use crate::app::widgets::{draw_button, draw_labelled_button};
use crate::engine::board::Board;
use crate::engine::review::Alternative;
use crate::engine::{GradedMove, MoveGrade};
use crate::learn::{Habit, Tip};
use crate::t;
use crate::text::{self, Text};

/// The alternatives are shown if the words leave them the first height, and take no more than the second.
const ALTERNATIVES: (f32, f32) = (100.0, 140.0);
const KEYS: f32 = 30.0;

/// `again` is the word on the button that plays the placement once more.
pub fn draw(canvas: &mut Canvas, layout: &Layout, walk: &Walk, graded: &GradedMove, again: &Text, cx: &Context) {
    canvas.card(layout.detail);
    if walk.is_simple() {
        draw_lesson(canvas, layout.detail, walk, graded);
    } else {
        draw_grade(canvas, layout, walk, graded, cx);
    }
    for (area, icon) in [(layout.earlier, Icon::Less), (layout.later, Icon::More)] {
        let ink = draw_button(canvas, area, false);
        canvas.icon(area.center(), 22.0, icon, ink);
    }
    draw_labelled_button(canvas, layout.retry, again, Type::Heading, true);
}

/// What went wrong and what to do, and if there is room the rule to remember.
fn draw_lesson(canvas: &mut Canvas, card: Rect, walk: &Walk, graded: &GradedMove) {
    let (theme, is_low) = (canvas.theme, canvas.stage.is_low());
    let inner = if is_low { inset(card, GAP, TIGHT) } else { card.padded(PAD) };
    let title = graded.reason.map(text::reason).unwrap_or_default();
    let words = Text::sentences(graded.why.iter().map(text::fault).chain(graded.advice.iter().map(text::advice)));
    let tip = graded.reason.and_then(Habit::of).map(|habit| text::tip(Tip::Change(habit))).unwrap_or_default();
    let face = if is_low { Type::Label } else { Type::Heading };
    let [top, head, rest] = inner.rows([Fixed(Type::Small.line()), Fit(&title, face), Fill], TIGHT);
    let has_room = Type::Body.height(&words, rest.w) + Type::Small.height(&tip, rest.w) + PAD <= rest.h;
    let [body, foot] = rest.rows([Fill, Fit(&tip, Type::Small).when(has_room)], PAD);
    draw_place(canvas, top, walk, graded);
    canvas.paragraph(head, &title, face.left(theme.warning));
    canvas.prose(body, words, theme.text);
    if has_room {
        canvas.paragraph(foot, tip, Type::Small.left(theme.dim));
    }
}

fn draw_grade(canvas: &mut Canvas, layout: &Layout, walk: &Walk, graded: &GradedMove, cx: &Context) {
    let (theme, sentences) = (canvas.theme, sentences(walk, graded));
    let (pad, face) = if cx.stage.is_low() { (GAP, Type::Heading) } else { (PAD, Type::Value) };
    let inner = inset(layout.detail, pad, TIGHT);
    let [top, head, rest] = inner.rows([Fixed(Type::Small.line()), Fixed(face.line()), Fill], 2.0);
    let (label, steps) = (t!("review-keys"), graded.keys.iter().map(|&key| key.into()).collect::<Vec<KeyPress>>());
    let (bindings, label_width) = (&cx.profile.settings.keys, Type::Small.width(&label).min(rest.w * 0.45));
    // The words come first.
    let room = ((rest.h - Type::Small.height(&sentences, rest.w) * 0.8) / KEYS) as usize;
    let lines =
        steps::lines_of_caps(canvas, rest.w - label_width - GAP, &steps, bindings).filter(|&lines| lines <= room);
    let (has_keys, keys_height) = (room > 0, KEYS * lines.unwrap_or(1) as f32);
    let spare = rest.h - keys_height - Type::Small.height(&sentences, rest.w) * 1.2;
    let others = Fixed(spare.min(ALTERNATIVES.1)).when(spare >= ALTERNATIVES.0);
    let [words, keys, alternatives] = rest.rows([Fill, Fixed(keys_height).when(has_keys), others], 2.0);
    draw_place(canvas, top, walk, graded);
    let [mark, word] = head.columns([Fixed(head.h * 0.8), Fill], TIGHT);
    badge::draw(canvas, mark.center(), mark.w, graded.grade);
    canvas.text(word, grade_name(graded), face.left(badge::color(graded.grade, theme)));
    canvas.prose(words, sentences, theme.text);
    let [name, row] = keys.columns([Fixed(label_width), Fill], GAP);
    if has_keys {
        canvas.text(name.top(KEYS), label, Type::Small.left(theme.dim));
        steps::draw_rows(canvas, row, lines.unwrap_or(1), &steps, bindings);
    }
    if !alternatives.is_empty() {
        draw_alternatives(canvas, alternatives, graded);
    }
}

fn draw_place(canvas: &mut Canvas, line: Rect, walk: &Walk, graded: &GradedMove) {
    let place = t!("review-piece-at", piece = walk.at + 1, time = text::time(graded.time));
    let moment = walk
        .moment()
        .map(|moment| t!("place-of", place = moment + 1, count = walk.moments().len()))
        .unwrap_or_default();
    let [left, _, right] = line.columns([Fit(&place, Type::Small), Fill, Fit(&moment, Type::Small)], TIGHT);
    canvas.text(left, place, Type::Small.left(canvas.theme.dim));
    canvas.text(right, moment, Type::Small.right(canvas.theme.dim));
}

pub fn grade_name(graded: &GradedMove) -> Text {
    match graded.book {
        _ if graded.is_fine() => t!("review-fine-move"),
        Some(_) => t!("review-opener-move"),
        None => text::grade(graded.grade),
    }
}

pub fn sentences(walk: &Walk, graded: &GradedMove) -> Text {
    let all = [
        // A round's is in its story.
        (walk.turning_point == Some(walk.at) && !walk.is_match()).then(|| t!("review-turning-point")),
        graded.slip.map(text::slip),
        graded.why.as_ref().map(text::fault),
        graded.advice.as_ref().filter(|_| graded.slip.is_none()).map(text::advice),
        text::console_notes(graded),
        graded.praise.as_ref().map(text::praise),
        graded.book.map(|opener| t!("review-part-of-opener", opener = text::opener_name(opener))),
    ];
    let said = Some(Text::sentences(all.into_iter().flatten())).filter(|said| !said.is_empty());
    let spike = (walk.review.report.fatal_spike() == Some(walk.at)).then(|| t!("review-spike"));
    Text::sentences(spike.into_iter().chain([said.unwrap_or_else(|| why_it_passes(graded))]))
}

fn why_it_passes(graded: &GradedMove) -> Text {
    if graded.is_roof {
        return t!("review-roof");
    }
    let covers = Board::of(graded.position.matrix()).shaded_by(graded.played.piece) != Board::default();
    if covers { t!("review-covers-anyway") } else { t!("review-nothing-wrong") }
}

fn draw_alternatives(canvas: &mut Canvas, area: Rect, graded: &GradedMove) {
    let theme = canvas.theme;
    let worth_seeing = |other: &&Alternative| {
        MoveGrade::of(other.loss) <= MoveGrade::Inaccuracy && (graded.passes() || other.loss < graded.loss)
    };
    let alternatives: Vec<_> = graded.alternatives.iter().filter(worth_seeing).take(2).collect();
    if alternatives.is_empty() {
        canvas.paragraph(area, t!("review-no-alternative"), Type::Small.left(theme.dim));
    }
    for (index, alternative) in alternatives.iter().enumerate() {
        let line = Fixed(Type::Small.line());
        let [heading, picture, caption] = area.column(index, 2, GAP).rows([line, Fill, line], TIGHT);
        let name = if alternative.hold_first { t!("review-alternative-hold") } else { t!("review-alternative") };
        canvas.text(heading, name, Type::Small.centered(theme.dim));
        let (grade, piece) = (MoveGrade::of(alternative.loss), alternative.placement.piece);
        let choices = alternatives.iter().map(|other| other.placement.piece);
        let diagram = Diagram::fitting(canvas, picture, 5).around(piece, choices);
        diagram.draw(canvas, graded.position.matrix());
        diagram.draw_piece(canvas, piece);
        canvas.text(caption, text::worth(alternative.loss), Type::Small.centered(badge::color(grade, theme)));
    }
}
