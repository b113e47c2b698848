//! A game's events as they are seen and heard, in play and in the viewer alike.

use super::sounds;
use crate::app::audio::Audio;
use crate::app::draw::Skin;
use crate::app::draw::effects::{Effects, Tone};
use crate::game::{EventKind, Game};
use crate::t;

/// With no audio it is only seen.
pub fn show(event: &EventKind, game: &Game, effects: &mut Effects, audio: Option<&mut Audio>) {
    let mut event = event.clone();
    // The console game knows nothing of chains.
    if let (EventKind::Locked(lock), Skin::Retro) = (&mut event, Skin::of(game.rules())) {
        let outcome = &mut lock.outcome;
        (outcome.combo, outcome.back_to_back) = (0, false);
    }
    // The bare game has only its four colours.
    if Skin::of(game.rules()) != Skin::Bare {
        effects.observe(&event);
    }
    if let (EventKind::Promoted, Some(grade)) = (&event, game.grade()) {
        effects.announce(t!("grade", grade = grade.name()), Tone::Gold);
    }
    if let Some(audio) = audio {
        sounds::play(audio, &event);
    }
}
