//! What a review says of one placement: its grade, why, the better keys, and two alternatives.

use super::badge;
use super::walk::Walk;
use crate::app::context::Context;
use crate::app::draw::{Canvas, Diagram, Icon, Rect, Type, inset, rect, vec2};
use crate::app::table::steps::{self, Step};
use crate::app::widgets::{column, draw_button};
use crate::app::words;
use crate::engine::review::Alternative;
use crate::engine::{Grade, Graded};

const PANEL: Rect = rect(622.0, 200.0, 308.0, 418.0);
pub const EARLIER: Rect = rect(622.0, 626.0, 50.0, 44.0);
pub const RETRY: Rect = rect(678.0, 626.0, 196.0, 44.0);
pub const LATER: Rect = rect(880.0, 626.0, 50.0, 44.0);

fn line(y: f32, h: f32) -> Rect {
    Rect { y: PANEL.y + y, h, ..inset(PANEL, 14.0, 0.0) }
}

/// `again` is the word on the button that plays the placement once more.
pub fn draw(canvas: &mut Canvas, walk: &Walk, graded: &Graded, again: &str, cx: &Context) {
    let theme = canvas.theme;
    canvas.panel(PANEL, theme.panel);
    let place = format!("Piece {} · {}", walk.at + 1, words::time(graded.moment.time));
    canvas.text(line(6.0, 24.0), &place, Type::Small.left(theme.dim));
    if let Some(moment) = walk.moment() {
        canvas.text(
            line(6.0, 24.0),
            &format!("Moment {} of {}", moment + 1, walk.moments.len()),
            Type::Small.right(theme.dim),
        );
    }
    let (head, color) = (line(32.0, 36.0), badge::color(graded.grade, theme));
    let name = match (graded.book, &graded.praise) {
        (_, Some(_)) => "Fine move".into(),
        (Some(_), None) => "Book".into(),
        (None, None) => words::capitalized(graded.grade.name()),
    };
    badge::draw(canvas, vec2(head.x + 13.0, head.center().y), 28.0, graded.grade);
    canvas.text(Rect { x: head.x + 32.0, w: head.w - 32.0, ..head }, &name, Type::Value.left(color));
    if graded.grade != Grade::Best {
        canvas.text(head, &words::loss(graded.loss, " holes"), Type::Small.right(theme.text));
    }
    canvas.prose(line(72.0, 204.0), &sentences(walk, graded), theme.text);
    let keys: Vec<Step> = graded.keys.iter().map(|&key| key.into()).collect();
    canvas.text(line(280.0, 30.0), "Keys", Type::Small.left(theme.dim));
    steps::draw_row(canvas, Rect { x: head.x + 44.0, w: head.w - 36.0, ..line(280.0, 30.0) }, &keys, &cx.settings.keys);
    draw_alternatives(canvas, graded);
    for (area, icon) in [(EARLIER, Icon::Less), (LATER, Icon::More)] {
        let ink = draw_button(canvas, area, false);
        canvas.icon(area.center(), 22.0, icon, ink);
    }
    let ink = draw_button(canvas, RETRY, true);
    canvas.text(RETRY, again, Type::Strong.centered(ink));
}

fn sentences(walk: &Walk, graded: &Graded) -> String {
    let turned = (walk.turning_point == Some(walk.at)).then(|| "The game turned here.".to_owned());
    let book = graded.book.map(|opener| format!("It is part of a known opener: {opener}."));
    let all = [turned, graded.why.clone(), graded.advice.clone(), graded.praise.clone(), book];
    let sentences: Vec<String> = all.into_iter().flatten().collect();
    if sentences.is_empty() { "Nothing to fault here.".into() } else { sentences.join(" ") }
}

fn draw_alternatives(canvas: &mut Canvas, graded: &Graded) {
    let theme = canvas.theme;
    let worth_seeing = |other: &&Alternative| {
        Grade::of(other.loss) <= Grade::Inaccuracy && (graded.passes() || other.loss < graded.loss)
    };
    let alternatives: Vec<_> = graded.alternatives.iter().filter(worth_seeing).take(2).collect();
    if alternatives.is_empty() {
        canvas.text(line(316.0, 24.0), "No other placement comes close.", Type::Small.left(theme.dim));
    }
    for (index, alternative) in alternatives.into_iter().enumerate() {
        let (area, piece) = (column(line(316.0, 94.0), index, 2, 16.0), alternative.placement.piece);
        let caption = Rect { h: 24.0, ..area };
        badge::draw(canvas, vec2(caption.x + 6.0, caption.center().y), 14.0, Grade::of(alternative.loss));
        canvas.text(
            caption.offset(vec2(16.0, 0.0)),
            if alternative.hold_first { "Hold" } else { "Or" },
            Type::Small.left(theme.dim),
        );
        canvas.text(caption, &words::loss(alternative.loss, ""), Type::Small.right(theme.dim));
        let diagram = Diagram::fitting(canvas, Rect { y: area.y + 26.0, h: 66.0, ..area }, 5).around(piece);
        diagram.draw(canvas, graded.position.matrix());
        diagram.draw_piece(canvas, piece);
    }
}
