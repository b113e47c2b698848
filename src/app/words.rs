//! How things are named and numbers are written on screen.

use jiff::Timestamp;

use super::draw::Type;
use crate::engine::weights::{HOLE, Score};
use crate::game::{Action, Ending, Millis, Mode, Outcome, Ranking, Side, Spin, Terms, Verdict};
use crate::history::{Name, Notes, Summary};
use crate::store::settings::{Control, Gameplay, Seat, Shortcut};
use crate::store::{self, Records};

pub fn capitalized(word: &str) -> String {
    word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1)).collect()
}

pub fn mode(mode: Mode) -> String {
    capitalized(mode.name())
}

pub fn mode_description(mode: Mode) -> &'static str {
    match mode {
        Mode::Classic => "Endless, and faster every ten lines",
        Mode::Marathon => "150 lines; spins and chains score",
        Mode::Sprint => "40 lines as fast as you can",
        Mode::Ultra => "The most points in two minutes",
        Mode::Dig => "Clear 18 rows of garbage",
        Mode::Shortris => "The bare old game: no hold, queue or ghost",
        Mode::Practice => "Undo, hints and your own positions",
        Mode::Zen => "Calm and endless, at your speed",
        Mode::Versus => "First to two, with a friend on one keyboard",
        Mode::Retro => "The console game of 1989, frame for frame",
        Mode::Master => "200 lines at top speed, for a grade",
        Mode::Survival => "Outlast the rising garbage",
        Mode::Custom => "Rules of your own",
    }
}

pub fn action(action: Action) -> &'static str {
    match action {
        Action::Left => "Left",
        Action::Right => "Right",
        Action::SoftDrop => "Soft drop",
        Action::HardDrop => "Hard drop",
        Action::RotateRight => "Turn right",
        Action::RotateLeft => "Turn left",
        Action::Rotate180 => "Half turn",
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
    let lines = ["single", "double", "triple"][outcome.lines.clamp(1, 3) as usize - 1];
    Some(match (outcome.lines, outcome.spin) {
        (0, _) => return None,
        _ if outcome.perfect_clear => "Perfect clear".into(),
        (_, Spin::Full) => format!("T-spin {lines}"),
        (_, Spin::Mini) => "Mini T-spin".into(),
        (4, Spin::None) => "Four lines".into(),
        (_, Spin::None) => capitalized(lines),
    })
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
    format!("{} {noun}{}", number(count as u64), if count == 1 { "" } else { "s" })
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

/// 4:05.123
pub fn exact_time(millis: Millis) -> String {
    format!("{}.{:03}", time(millis), millis.max(0) % 1000)
}

pub fn date(date: Option<Timestamp>) -> String {
    date.map_or_else(|| "No date".into(), |date| store::local_time(date, "%Y-%m-%d %H:%M"))
}

/// A game's mode, and what set it apart from others of that mode.
pub fn kind_of_game(game: &Summary) -> String {
    match game.cpu_level {
        Some(level) => format!("{}, CPU {level}", mode(game.mode)),
        None if !game.fair && game.mode.rules().ranking != Ranking::Unranked => {
            format!("{}, unranked", mode(game.mode))
        }
        None => mode(game.mode),
    }
}

/// One of two people. A name in a script that the font lacks is as good as none.
pub fn player(names: [Name; 2], side: Side) -> String {
    let (name, nameless) = (&names[side as usize], ["Player 1", "Player 2"][side as usize]);
    if Type::can_draw(name.as_str()) { name.or(nameless) } else { nameless }.into()
}

/// Who played a side of a match.
pub fn side(notes: &Notes, side: Side) -> String {
    match (notes.cpu_level, side) {
        (None, _) => player(notes.names, side),
        (Some(_), Side::Player) => "You".into(),
        (Some(level), Side::Opponent) => format!("CPU {level}"),
    }
}

pub fn handicap(terms: Terms, names: [Name; 2]) -> Option<String> {
    let ([first, second], [one, other]) = (Side::BOTH.map(|side| player(names, side)), terms.sends);
    (terms.sends != [100; 2]).then(|| format!("{first} sends {one}% of the usual garbage, and {second} {other}%"))
}

/// A few words on the player's best in a mode.
pub fn best(mode: Mode, records: &Records, options: &Gameplay) -> Option<String> {
    if mode.rules().ranking == Ranking::Wins {
        let wins = records.matches(options.cpu_level.get() as u8, Verdict::Win);
        return (wins > 0).then(|| count(wins, "win"));
    }
    records.best(mode).map(|record| format!("Best {}", result(&record.summary)))
}

/// What a game came to, in the measure of its mode.
pub fn result(game: &Summary) -> String {
    match (game.mode.rules().ranking, game.verdict) {
        (_, Some(Verdict::Win)) => "Won".into(),
        (_, Some(Verdict::Loss)) => "Lost".into(),
        (_, Some(Verdict::Draw)) => "Draw".into(),
        (Ranking::Time, _) if game.ending == Some(Ending::Goal) => exact_time(game.time_ms),
        (Ranking::Time | Ranking::Wins, _) => "Unfinished".into(),
        _ => number(game.tally.score),
    }
}
