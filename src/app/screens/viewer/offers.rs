//! What a solo replay, perhaps a friend's, has to pass on: the same game to play, and its custom rules to keep.

use crate::app::context::Context;
use crate::app::draw::{Canvas, Rect, STAGE, Type, inset, rect};
use crate::app::input::Input;
use crate::app::launch::Launch;
use crate::app::nav::Route;
use crate::app::widgets::{Hint, draw_button, row};
use crate::app::words;
use crate::game::Custom;
use crate::history::Timeline;
use crate::store::settings::{Bindings, Shortcut};

const FIRST: Rect = rect(STAGE.w - 204.0, 68.0, 174.0, 40.0);
const GAP: f32 = 6.0;

#[derive(Clone, Copy)]
enum Offer {
    Play,
    Rules(Custom),
}

impl Offer {
    fn shortcut(self) -> Shortcut {
        match self {
            Offer::Play => Shortcut::PlayThisGame,
            Offer::Rules(_) => Shortcut::KeepTheRules,
        }
    }
}

fn offers(game: &Timeline) -> impl Iterator<Item = (Offer, Rect)> {
    let offers =
        [game.setup().opponent.is_none().then_some(Offer::Play), game.setup().variant().custom().map(Offer::Rules)];
    offers.into_iter().flatten().enumerate().map(|(index, offer)| (offer, row(FIRST, index, GAP)))
}

pub fn chosen(input: &Input, game: &Timeline, cx: &Context) -> Option<Route> {
    let is_chosen = |&(offer, area): &(Offer, Rect)| {
        cx.shortcut(input, &[offer.shortcut()]).is_some() || input.click().is_some_and(|at| area.contains(at))
    };
    Some(match offers(game).find(is_chosen)?.0 {
        Offer::Play => Route::TakeOver(Launch { seed: Some(game.setup().seed), ..Launch::like(game, &cx.settings) }),
        Offer::Rules(rules) => Route::Custom { rules, seed: None },
    })
}

pub fn draw(canvas: &mut Canvas, game: &Timeline, keys: &Bindings) {
    for (offer, area) in offers(game) {
        let ink = draw_button(canvas, area, false);
        canvas.text(inset(area, 12.0, 0.0), &words::shortcut(offer.shortcut()), Type::Label.left(ink));
        let cap = Rect { x: area.right() - 44.0, w: 44.0, ..area };
        Hint::shortcuts(keys, &[offer.shortcut()]).for_each(|hint| hint.draw_on_button(canvas, cap));
        if let Offer::Rules(rules) = offer {
            let below = inset(row(area, 1, GAP), 8.0, 0.0);
            canvas.paragraph(below, &words::custom(&rules), Type::Small.left(canvas.theme.dim));
        }
    }
}
