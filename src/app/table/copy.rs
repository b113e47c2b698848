//! A position on the clipboard.

use crate::app::context::{Context, Request};
use crate::formats::fumen;
use crate::game::Game;

/// Copies it as a fumen. The queue runs to the end of its bag, so that a paste goes on with whole bags.
pub fn copy_position(game: &Game, cx: &mut Context) {
    match fumen::encode(game.matrix(), game.position().hold(), &game.dealt_ahead()) {
        Ok(text) => {
            cx.requests.push(Request::Copy(text));
            cx.notices.say("Copied as a fumen");
        }
        Err(error) => cx.notices.warn(format!("Can't copy this position: {error}")),
    }
}
