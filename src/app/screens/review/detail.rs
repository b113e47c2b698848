//! What a review says of one placement: its grade, why, the better keys, and two alternatives.

use super::badge;
use super::layout::Layout;
use super::walk::Walk;
use crate::app::context::Context;
use crate::app::draw::{Canvas, Diagram, Icon, Rect, Type, inset, vec2};
use crate::app::table::steps::{self, KeyPress};
use crate::app::widgets::{column, draw_button, draw_labelled_button};
use crate::engine::review::Alternative;
use crate::engine::{GradedMove, MoveGrade};
use crate::text;

/// `again` is the word on the button that plays the placement once more, if it can be.
pub fn draw(canvas: &mut Canvas, layout: &Layout, walk: &Walk, graded: &GradedMove, again: Option<&str>, cx: &Context) {
    let (theme, (top, rest)) = (canvas.theme, inset(layout.detail, 14.0, 6.0).split_top(24.0, 2.0));
    let (head, rest) = rest.split_top(36.0, 2.0);
    let (rest, alternatives) = rest.split_bottom(if cx.stage.is_wide() { 140.0 } else { 106.0 }, 2.0);
    let (words, keys) = rest.split_bottom(30.0, 0.0);
    canvas.card(layout.detail);
    let place = format!("Piece {} · {}", walk.at + 1, text::time(graded.time));
    canvas.text(top, &place, Type::Small.left(theme.dim));
    if let Some(moment) = walk.moment() {
        canvas.text(top, format!("Moment {} of {}", moment + 1, walk.moments.len()), Type::Small.right(theme.dim));
    }
    let name = match (graded.book, &graded.praise) {
        (_, Some(_)) => "Fine move".into(),
        (Some(_), None) => "Book".into(),
        (None, None) => text::grade(graded.grade).to_string(),
    };
    badge::draw(canvas, vec2(head.x + 13.0, head.center().y), 28.0, graded.grade);
    canvas.text(
        Rect { x: head.x + 32.0, w: head.w - 32.0, ..head },
        &name,
        Type::Value.left(badge::color(graded.grade, theme)),
    );
    canvas.prose(words, sentences(walk, graded), theme.text);
    let steps: Vec<KeyPress> = graded.keys.iter().map(|&key| key.into()).collect();
    canvas.text(keys, "Keys", Type::Small.left(theme.dim));
    steps::draw_row(canvas, keys.split_left(44.0, 0.0).1, &steps, &cx.profile.settings.keys);
    draw_alternatives(canvas, alternatives, graded);
    for (area, icon) in [(layout.earlier, Icon::Less), (layout.later, Icon::More)] {
        let ink = draw_button(canvas, area, false);
        canvas.icon(area.center(), 22.0, icon, ink);
    }
    if let Some(again) = again {
        draw_labelled_button(canvas, layout.retry, again, Type::Heading, true);
    }
}

fn sentences(walk: &Walk, graded: &GradedMove) -> String {
    let turned = (walk.turning_point == Some(walk.at)).then(|| "The game turned here.".to_owned());
    let book = graded.book.map(|opener| format!("It is part of a known opener: {}.", text::opener_name(opener)));
    let verdict = [
        graded.why.as_ref().map(text::fault),
        graded.advice.as_ref().map(text::advice),
        graded.praise.as_ref().map(text::praise),
    ];
    let all = [turned].into_iter().chain(verdict.map(|part| part.map(|part| part.to_string()))).chain([book]);
    let sentences: Vec<String> = all.flatten().collect();
    if sentences.is_empty() { "Nothing to fault here.".into() } else { sentences.join(" ") }
}

fn draw_alternatives(canvas: &mut Canvas, area: Rect, graded: &GradedMove) {
    let theme = canvas.theme;
    let worth_seeing = |other: &&Alternative| {
        MoveGrade::of(other.loss) <= MoveGrade::Inaccuracy && (graded.passes() || other.loss < graded.loss)
    };
    let alternatives: Vec<_> = graded.alternatives.iter().filter(worth_seeing).take(2).collect();
    if alternatives.is_empty() {
        canvas.text(Rect { h: 24.0, ..area }, "No other placement comes close.", Type::Small.left(theme.dim));
    }
    for (index, (alternative, place)) in alternatives.into_iter().zip(["2nd", "3rd"]).enumerate() {
        let (heading, rest) = column(area, index, 2, 12.0).split_top(24.0, 2.0);
        let (picture, caption) = rest.split_bottom(20.0, 4.0);
        let name = if alternative.hold_first { format!("{place}: hold first") } else { format!("{place} choice") };
        canvas.text(heading, &name, Type::Small.centered(theme.dim));
        let (grade, piece) = (MoveGrade::of(alternative.loss), alternative.placement.piece);
        let diagram = Diagram::fitting(canvas, picture, 5).around(piece);
        diagram.draw(canvas, graded.position.matrix());
        diagram.draw_piece(canvas, piece);
        let worth = match grade {
            MoveGrade::Best => "Just as good",
            MoveGrade::Good => "Nearly as good",
            _ => "A little worse",
        };
        canvas.text(caption, worth, Type::Small.centered(badge::color(grade, theme)));
    }
}
