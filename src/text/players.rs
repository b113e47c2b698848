//! What the two sides of a match are called, and how it came out for them.

use super::{Decimal, Text, number};
use crate::engine::CpuLevel;
use crate::game::{Side, Terms, Verdict};
use crate::history::{Name, Notes};
use crate::t;

fn named(name: Name) -> Option<Text> {
    (!name.as_str().is_empty()).then(|| Text::own(name))
}

/// One of two people at one machine.
pub fn player(names: [Name; 2], side: Side) -> Text {
    named(names[side as usize]).unwrap_or_else(|| t!("player-number", number = side as usize + 1))
}

/// One of two people at different machines, this one's first.
pub fn distant_player(names: [Name; 2], side: Side) -> Text {
    named(names[side as usize]).unwrap_or_else(|| match side {
        Side::Player => t!("player-you"),
        Side::Opponent => t!("player-friend"),
    })
}

pub fn waiting_for(names: [Name; 2]) -> Text {
    named(names[Side::Opponent as usize])
        .map_or_else(|| t!("waiting-for-friend"), |name| t!("waiting-for", name = name))
}

pub fn ping(round_trip: Option<u64>) -> Text {
    round_trip.map(|millis| t!("ping", millis = millis)).unwrap_or_default()
}

/// Who played a side of a match. Only between two machines does garbage take time to fly.
pub fn side(notes: &Notes, terms: Terms, side: Side) -> Text {
    match (notes.cpu_level, side) {
        (None, _) if terms.flight_ms > 0 => distant_player(notes.names, side),
        (None, _) => player(notes.names, side),
        (Some(_), Side::Player) => t!("player-you"),
        (Some(level), Side::Opponent) => cpu(level, notes.cpu_pace),
    }
}

/// The CPU of a level, with its pace in pieces a minute if that is not the level's own.
pub fn cpu(level: u8, pace: Option<u16>) -> Text {
    // A replay from a later version may name a level that this one lacks.
    let name = CpuLevel::new(level).map_or_else(|| t!("player-cpu", level = level), rival);
    match pace {
        None => name,
        Some(pace) => t!("player-rival-at-speed", name = name, speed = Decimal(f64::from(pace) / 60.0, 1)),
    }
}

/// The name of the rival who plays at a level.
pub fn rival(level: CpuLevel) -> Text {
    t!("rival-name", level = level.get())
}

/// The same after its level.
pub fn rival_on_ladder(level: CpuLevel) -> Text {
    Text::list([number(level.get()), rival(level)])
}

/// A sentence on how it plays.
pub fn rival_style(level: CpuLevel) -> Text {
    t!("rival-style", level = level.get(), name = rival(level))
}

pub fn handicap(terms: Terms, names: [Name; 2]) -> Option<Text> {
    let [first, second] = Side::BOTH.map(|side| player(names, side));
    let [one, other] = terms.sends;
    (terms.sends != [100; 2])
        .then(|| t!("handicap", first = first, first_sends = one, second = second, second_sends = other))
}

/// How a round came out for the player.
pub fn outcome(verdict: Option<Verdict>, decides_match: bool) -> Text {
    match (verdict, decides_match) {
        (Some(Verdict::Win), true) => t!("you-win-match"),
        (Some(Verdict::Win), false) => t!("you-win-round"),
        (Some(Verdict::Loss), true) => t!("you-lose-match"),
        (Some(Verdict::Loss), false) => t!("you-lose-round"),
        (Some(Verdict::Draw) | None, _) => t!("result-draw"),
    }
}

pub fn winner(name: &Text, decides_match: bool) -> Text {
    if decides_match { t!("wins-match", name = name) } else { t!("wins-round", name = name) }
}
