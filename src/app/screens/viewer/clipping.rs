//! Choosing the stretch of a clip. The viewer plays it round and round meanwhile.

use crate::app::context::Context;
use crate::app::nav::Film;
use crate::app::share::{Clip, Frames, Stretch};
use crate::game::Millis;
use crate::store::PictureKind;

const USUAL: Millis = 15_000;
const SHORTEST: Millis = 1000;

/// What has just been seen, or near the start of a game what is about to be.
pub fn up_to(time: Millis, end: Millis) -> Stretch {
    let to = time.max(USUAL).min(end).max(0);
    Stretch { from: (to - USUAL).max(0), to }
}

/// The other end gives way where it must.
pub fn starting_at(time: Millis, old: Stretch, end: Millis) -> Stretch {
    let from = time.min(end - SHORTEST).max(0);
    let to = if old.to >= from + SHORTEST { old.to } else { (from + USUAL).min(end).max(0) };
    Stretch { from, to: to.min(from + Stretch::LONGEST) }
}

pub fn ending_at(time: Millis, old: Stretch, end: Millis) -> Stretch {
    let to = time.max(SHORTEST).min(end).max(0);
    let from = if old.from <= to - SHORTEST { old.from } else { (to - USUAL).max(0) };
    Stretch { from: from.max(to - Stretch::LONGEST), to }
}

pub fn save(film: &Film, stretch: Stretch, cx: &mut Context) {
    let (name, settings) = (film.name(cx.name_of(film.variant())), cx.profile.settings.clone());
    let clip = Clip { film: film.clone(), name, stretch, settings };
    cx.save_picture(film.variant().mode(), PictureKind::Gif, move || clip.to_gif());
}
