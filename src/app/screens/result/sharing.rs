//! What a picture of the result says.

use super::card::Card;
use crate::app::context::Context;
use crate::app::nav::{Caption, Film, Report, Route, Shared};
use crate::history::Timeline;
use crate::text;

pub fn route(report: &Report, card: &Card, cx: &Context) -> Route {
    let feat = card.honours.feat.as_ref().map(|feat| feat.name.clone());
    let caption = Caption {
        name: cx.name_of(card.summary.variant),
        wins: report.conclusion.wins.map(|wins| wins.map(u32::from)),
        is_last_round: card.is_last_round,
        honours: feat.into_iter().chain(card.honours.new_medal.map(text::medal_won)).collect(),
    };
    Route::Share(Box::new(Shared::Result(Film::of_replay(Timeline::clone(&report.timeline)), caption)))
}
