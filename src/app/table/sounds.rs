//! What a game sounds like: its music, its events and its end.

use crate::app::audio::{Audio, Music, Sound};
use crate::app::draw::effects::LONG_COMBO;
use crate::game::{Ending, EventKind, Goal, Outcome, Ranking, Rules, Side, Spin, Verdict};
use crate::history::Timeline;
use crate::store::settings::Seat;

/// Calm where nothing is at stake, and quick where a clock or a rival presses.
pub fn music_for(rules: &Rules) -> Music {
    match (rules.ranking, rules.goal) {
        (Ranking::Unranked, _) => Music::Calm,
        (Ranking::Time | Ranking::Wins | Ranking::Endurance | Ranking::Grade, _) | (_, Goal::Time(_)) => Music::Quick,
        (Ranking::Score, _) => Music::Theme,
    }
}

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
    let clear = match (outcome.spin, outcome.lines) {
        (_, 0) => Sound::Lock,
        (Spin::Full, 1) => Sound::SpinSingle,
        (Spin::Full, 2) => Sound::SpinDouble,
        (Spin::Full, _) => Sound::SpinTriple,
        (_, 1) => Sound::Single,
        (_, 2) => Sound::Double,
        (_, 3) => Sound::Triple,
        (_, _) => Sound::Quad,
    };
    let is_small_spin = outcome.spin == Spin::Mini || (outcome.spin == Spin::Full && outcome.lines == 0);
    let combo = match outcome.combo.min(u8::MAX.into()) as u8 {
        0 => None,
        count if u32::from(count) < LONG_COMBO => Some(Sound::Combo(count)),
        count => Some(Sound::LongCombo(count)),
    };
    [
        Some(clear),
        is_small_spin.then_some(Sound::Spin),
        outcome.back_to_back.then_some(Sound::BackToBack),
        combo,
        outcome.perfect_clear.then_some(Sound::PerfectClear),
        (outcome.risen > 0).then_some(Sound::Garbage),
    ]
    .into_iter()
    .flatten()
}

/// The end of a game that set no record. A round is won if its winner has one of the seats at this machine.
pub fn of_end(timeline: &Timeline, seats: &[(Seat, Side)]) -> Sound {
    let winner = match timeline.round().verdict() {
        Some(Verdict::Win) => Side::Player,
        Some(Verdict::Loss) => Side::Opponent,
        Some(Verdict::Draw) => return Sound::GameOver,
        None if timeline.round().player().ending() == Some(Ending::TopOut) => return Sound::GameOver,
        None => return Sound::Win,
    };
    if seats.iter().all(|&(_, side)| side != winner) {
        return Sound::GameOver;
    }
    if timeline.notes.deciding_round { Sound::MatchWon } else { Sound::RoundWon }
}
