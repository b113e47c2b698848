//! What a solo replay, perhaps a friend's, has to pass on: the same game to play, and its custom rules to keep.

use super::buttons::draw_with_key;
use super::layout::Layout;
use crate::app::context::Context;
use crate::app::draw::{Canvas, Rect};
use crate::app::input::Input;
use crate::app::nav::{Launch, Route};
use crate::app::widgets::{Hint, row};
use crate::game::Custom;
use crate::history::Timeline;
use crate::store::settings::{Bindings, Shortcut};
use crate::text;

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

fn offers(layout: &Layout, game: &Timeline) -> impl Iterator<Item = (Offer, Rect)> {
    let offers =
        [game.setup().opponent.is_none().then_some(Offer::Play), game.setup().variant().custom().map(Offer::Rules)];
    offers.into_iter().flatten().enumerate().map(|(index, offer)| (offer, row(layout.first_offer, index, GAP)))
}

pub fn chosen(input: &Input, layout: &Layout, game: &Timeline, cx: &Context) -> Option<Route> {
    let is_chosen = |&(offer, area): &(Offer, Rect)| {
        cx.shortcut(input, &[offer.shortcut()]).is_some() || input.click().is_some_and(|at| area.contains(at))
    };
    Some(match offers(layout, game).find(is_chosen)?.0 {
        Offer::Play => {
            Route::TakeOver(Launch { seed: Some(game.setup().seed), ..Launch::like(game, &cx.profile.settings) })
        }
        Offer::Rules(rules) => Route::Custom { rules, seed: None },
    })
}

pub fn draw(canvas: &mut Canvas, layout: &Layout, game: &Timeline, keys: &Bindings) {
    for (offer, area) in offers(layout, game) {
        for hint in Hint::shortcuts(keys, &[offer.shortcut()]) {
            draw_with_key(canvas, area, &text::shortcut(offer.shortcut()), &hint);
        }
    }
}
