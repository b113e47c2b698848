//! The ways to learn, and how far the player has got in each.

use crate::app::context::Context;
use crate::app::nav::Route;

pub struct Place {
    pub name: &'static str,
    /// Such as "3 of 30 done".
    pub standing: String,
    pub route: Route,
}

pub fn all(_cx: &Context) -> Vec<Place> {
    let due = crate::learn::deck::due(_cx.learning.cards.entries(), _cx.today()).len();
    vec![Place { name: "Your mistakes", standing: format!("{due} due"), route: Route::Cards }]
}
