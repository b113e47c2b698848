//! What a game's events sound like.

use crate::app::audio::{Audio, Sound};
use crate::game::{EventKind, Outcome, Spin};

pub fn play(audio: &mut Audio, event: &EventKind) {
    match event {
        EventKind::Shifted => audio.play(Sound::Move),
        EventKind::Turned => audio.play(Sound::Turn),
        EventKind::Held => audio.play(Sound::Hold),
        EventKind::Dropped { .. } => audio.play(Sound::Drop),
        EventKind::LevelUp(_) => audio.play(Sound::LevelUp),
        EventKind::Warned => audio.play(Sound::Warning),
        EventKind::Rose(_) => audio.play(Sound::Garbage),
        EventKind::Locked(lock) => of_lock(&lock.outcome).for_each(|sound| audio.play(sound)),
        _ => {}
    }
}

fn of_lock(outcome: &Outcome) -> impl Iterator<Item = Sound> {
    [
        Some([Sound::Lock, Sound::Single, Sound::Double, Sound::Triple, Sound::Quad][outcome.lines.min(4) as usize]),
        (outcome.spin != Spin::None).then_some(Sound::Spin),
        (outcome.combo > 0).then_some(Sound::Combo(outcome.combo.min(u8::MAX.into()) as u8)),
        outcome.perfect_clear.then_some(Sound::PerfectClear),
        (outcome.risen > 0).then_some(Sound::Garbage),
    ]
    .into_iter()
    .flatten()
}
