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
    let (done, all) = _cx.learning.schooling.count();
    vec![
        Place { name: "Lessons", standing: format!("{done} of {all} done"), route: Route::Lessons },
        Place { name: "Openers", standing: String::new(), route: Route::Openers },
        Place { name: "Your mistakes", standing: format!("{due} due"), route: Route::Cards },
        Place {
            name: "Puzzles",
            standing: format!("Rating {}", _cx.learning.standing.rating()),
            route: Route::Puzzles,
        },
        Place { name: "Puzzle of the day", standing: String::new(), route: Route::DailyPuzzle },
    ]
}
