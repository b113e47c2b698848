//! What a picture of the result says.

use super::honours::Honours;
use crate::app::context::Context;
use crate::app::nav::{Caption, Film, Report, Route, Shared};
use crate::history::{Summary, Timeline};

pub fn route(report: &Report, summary: &Summary, cx: &Context) -> Route {
    let caption = Caption {
        name: cx.name_of(summary.variant),
        wins: report.conclusion.wins.map(|wins| wins.map(u32::from)),
        honours: Honours::of(report, summary, &cx.profile.records).feat.map(|feat| feat.name).into_iter().collect(),
    };
    Route::Share(Box::new(Shared::Result(Film::of_replay(Timeline::clone(&report.timeline)), caption)))
}
