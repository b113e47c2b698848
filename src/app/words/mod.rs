//! How things are named and numbers are written on screen.

mod custom;
mod games;

use jiff::Timestamp;

pub(crate) use self::custom::amount;
pub use self::custom::custom;
pub use self::games::{best, description, kind_of_game, length, mode, outcome, prize, ranking, result, variant};
use super::draw::Type;
use super::draw::effects::clear_name;
use crate::engine::english;
pub use crate::engine::english::capitalized;
use crate::engine::eval::weights::{HOLE, Score};
use crate::game::{Action, Millis, Outcome, Side, Terms};
use crate::history::{Name, Notes};
use crate::store;
use crate::store::settings::{Control, Seat, Shortcut};

pub fn action(action: Action) -> &'static str {
    match action {
        Action::Left => "Left",
        Action::Right => "Right",
        Action::SoftDrop => "Soft drop",
        Action::HardDrop => "Hard drop",
        Action::RotateRight => "Rotate right",
        Action::RotateLeft => "Rotate left",
        Action::Rotate180 => "Rotate 180°",
        Action::Hold => "Hold",
    }
}

pub fn control(control: Control) -> String {
    match control {
        Control::Play(Seat::Solo, played) | Control::PadPlay(played) => action(played).into(),
        Control::Play(Seat::First, played) => format!("{} (player 1)", action(played)),
        Control::Play(Seat::Second, played) => format!("{} (player 2)", action(played)),
        Control::Shortcut(shortcut) | Control::PadShortcut(shortcut) => self::shortcut(shortcut),
        Control::More => "More".into(),
    }
}

pub fn shortcut(shortcut: Shortcut) -> String {
    capitalized(&<&str>::from(shortcut).replace('_', " "))
}

/// What is special about a clear, or how many lines it has.
pub fn clear(outcome: &Outcome) -> Option<String> {
    if outcome.perfect_clear {
        return Some("Perfect clear".into());
    }
    (outcome.lines > 0).then(|| clear_name(outcome))
}

/// How much worse a placement is than the best, in holes: −1.5. A top out is past any count.
pub fn loss(loss: Score, unit: &str) -> String {
    match loss as f32 / HOLE as f32 {
        ..0.05 => "As good".into(),
        holes @ ..9.95 => format!("−{holes:.1}{unit}"),
        _ => format!("−10+{unit}"),
    }
}

/// 1,234,567
pub fn number(number: impl Into<u64>) -> String {
    let digits = number.into().to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    groups.join(",")
}

/// 1 win, 2 wins
pub fn count(count: usize, noun: &str) -> String {
    format!("{} {}", number(count as u64), english::plural(count, noun))
}

pub fn in_days(days: i64) -> String {
    if days <= 1 { "tomorrow".into() } else { format!("in {days} days") }
}

pub fn accuracy(accuracy: f32) -> String {
    format!("{accuracy:.0}%")
}

/// 4:05, or 1:04:05
pub fn time(time: Millis) -> String {
    long_time(time.max(0) as u64)
}

pub fn long_time(millis: u64) -> String {
    let (hours, minutes, seconds) = (millis / 3_600_000, millis / 60_000 % 60, millis / 1000 % 60);
    if hours > 0 { format!("{hours}:{minutes:02}:{seconds:02}") } else { format!("{minutes}:{seconds:02}") }
}

/// 2 s, 1.5 s
pub fn seconds(millis: u32) -> String {
    format!("{} s", f64::from(millis) / 1000.0)
}

/// 4:05.123
pub fn exact_time(millis: Millis) -> String {
    format!("{}.{:03}", time(millis), millis.max(0) % 1000)
}

pub fn date(date: Option<Timestamp>) -> String {
    date.map_or_else(|| "No date".into(), |date| store::local_time(date, "%Y-%m-%d %H:%M"))
}

/// One of two people. A name in a script that the font lacks is as good as none.
pub fn player(names: [Name; 2], side: Side) -> String {
    let (name, nameless) = (&names[side as usize], ["Player 1", "Player 2"][side as usize]);
    if Type::can_draw(name.as_str()) { name.or(nameless) } else { nameless }.into()
}

/// One of two people at different machines, this one's first.
pub fn distant_player(names: [Name; 2], side: Side) -> String {
    let (name, nameless) = (&names[side as usize], ["You", "Your friend"][side as usize]);
    if Type::can_draw(name.as_str()) { name.or(nameless) } else { nameless }.into()
}

pub fn waiting_for(names: [Name; 2]) -> String {
    format!("Waiting for {}", distant_player(names, Side::Opponent).replace("Your friend", "your friend"))
}

pub fn ping(round_trip: Option<u64>) -> String {
    round_trip.map_or(String::new(), |millis| format!("Ping {millis} ms"))
}

/// Who played a side of a match. Only between two machines does garbage take time to fly.
pub fn side(notes: &Notes, terms: Terms, side: Side) -> String {
    match (notes.cpu_level, side) {
        (None, _) if terms.flight_ms > 0 => distant_player(notes.names, side),
        (None, _) => player(notes.names, side),
        (Some(_), Side::Player) => "You".into(),
        (Some(level), Side::Opponent) => format!("CPU {level}"),
    }
}

pub fn handicap(terms: Terms, names: [Name; 2]) -> Option<String> {
    let ([first, second], [one, other]) = (Side::BOTH.map(|side| player(names, side)), terms.sends);
    (terms.sends != [100; 2]).then(|| format!("{first} sends {one}% of the usual garbage, and {second} {other}%"))
}
