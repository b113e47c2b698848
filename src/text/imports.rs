//! What is said of games from TETR.IO.

use std::path::Path;

use super::{Text, exact_time, number};
use crate::formats::tetrio::GameMode;
use crate::game::{Ending, Millis};
use crate::history::{ReplayError, text};
use crate::t;

pub fn imported_mode(mode: GameMode) -> Text {
    match mode {
        GameMode::Match => t!("imported-match"),
        GameMode::FortyLines => t!("imported-forty-lines"),
        GameMode::Blitz => t!("imported-blitz"),
        GameMode::Custom => t!("imported-custom"),
    }
}

/// What a solo game came to.
pub fn imported_result(mode: GameMode, ending: Option<Ending>, time: Millis, score: u64) -> Text {
    match mode {
        GameMode::FortyLines if ending == Some(Ending::Goal) => exact_time(time),
        GameMode::FortyLines => t!("result-unfinished"),
        _ => number(score),
    }
}

pub fn imported_name(name: &str) -> Text {
    if name.is_empty() { t!("imported-no-name") } else { Text::own(name) }
}

/// The names, the wins or the figures of a game's one or two sides.
pub fn against(sides: impl IntoIterator<Item = Text>) -> Text {
    Text::own(sides.into_iter().map(|side| side.to_string()).collect::<Vec<_>>().join(" – "))
}

pub fn unopened_replay(path: &Path, error: &ReplayError) -> Text {
    t!("library-unopened", file = text::file_name(path), cause = Text::from(error))
}
