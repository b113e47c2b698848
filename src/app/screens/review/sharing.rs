//! The moment on view, for a picture or a clip.

use super::walk::Walk;
use super::{boards, detail};
use crate::app::nav::{Line, Lines, Route, Shared};
use crate::game::Mode;
use crate::t;
use crate::text::{self, Text};

/// `played_by` is the title of the first board.
pub fn route(walk: &Walk, mode: Mode, played_by: Text) -> Option<Route> {
    let graded = walk.graded()?;
    let advice = boards::advice_title(graded);
    let sides = [
        Line { title: played_by, is_good: graded.passes(), plies: walk.played(), marks: graded.played_marks.to_vec() },
        Line { title: advice, is_good: true, plies: walk.advised(), marks: graded.best_marks.to_vec() },
    ];
    let place = t!("review-piece-at", piece = walk.at + 1, time = text::time(graded.time));
    let lines = Lines { mode, title: detail::grade_name(graded), words: detail::sentences(walk, graded), place, sides };
    Some(Route::Share(Box::new(Shared::Moment(lines))))
}
