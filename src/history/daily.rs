//! The game of the day. Its seed spells its date, so a replay says by itself which day's game it is.

use jiff::civil::{Date, Weekday};
use jiff::tz::Offset;
use serde::{Deserialize, Serialize};

use super::{Notes, Timeline};
use crate::game::{Length, Mode, Setup, Variant};

/// The hours by which the last and the first time zone differ from UTC.
const ZONES: [i8; 2] = [-12, 14];

/// What everyone plays on a date. That must never change, or old streaks would be lost and friends would differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyGame(pub Date);

impl DailyGame {
    /// Each is at the slowest speed, so that a beginner can finish it.
    pub fn variant(self) -> Variant {
        let of_length = |mode, length| Variant::new(mode, Some(Length::Of(length)), None);
        match self.0.weekday() {
            Weekday::Monday => of_length(Mode::Sprint, 20),
            Weekday::Tuesday => of_length(Mode::Dig, 10),
            Weekday::Wednesday | Weekday::Sunday => Mode::Ultra.into(),
            Weekday::Thursday => Mode::Survival.into(),
            Weekday::Friday => of_length(Mode::Sprint, 40),
            Weekday::Saturday => of_length(Mode::Dig, 18),
        }
    }

    /// 20270131 for 31 January 2027.
    pub fn seed(self) -> u64 {
        u64::from(self.0.year().unsigned_abs()) * 10_000 + self.0.month() as u64 * 100 + self.0.day() as u64
    }

    /// The one that a game was set up as, if it began while that was the date somewhere. So no machine's zone matters.
    pub fn begun_as(setup: &Setup, notes: &Notes) -> Option<DailyGame> {
        let (seed, began) = (setup.seed, notes.date?);
        let day = Date::new((seed / 10_000).try_into().ok()?, (seed / 100 % 100) as i8, (seed % 100) as i8).ok()?;
        let [earliest, latest] = ZONES.map(|hours| Offset::constant(hours).to_datetime(began).date());
        let is_same = setup.variant() == DailyGame(day).variant() && setup.start.is_none();
        (is_same && (earliest..=latest).contains(&day)).then_some(DailyGame(day))
    }
}

/// What a record keeps of a try at a game of the day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyTry {
    pub day: Date,
    /// One for each tenth of its pieces.
    pub bars: [Bar; 10],
}

/// A stretch of a game, as a bar of its chart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bar {
    /// The stack at its highest.
    pub height: u8,
    /// The most lines that one piece cleared.
    pub clear: u8,
}

impl Bar {
    pub const MOST_SQUARES: u8 = 4;

    /// How high it is drawn: a square for every four rows.
    pub fn squares(self) -> u8 {
        self.height.div_ceil(4).clamp(1, Bar::MOST_SQUARES)
    }
}

impl DailyTry {
    /// A game that was edited or taken over is none.
    pub(super) fn of(game: &Timeline) -> Option<DailyTry> {
        let DailyGame(day) = DailyGame::begun_as(game.setup(), &game.notes)?;
        if game.inputs().iter().any(|input| input.command.unranks()) {
            return None;
        }
        let (mut bars, placements) = ([Bar::default(); 10], game.marks().windows(2));
        let count = placements.len();
        for (index, pair) in placements.enumerate() {
            let bar = &mut bars[index * 10 / count];
            bar.height = bar.height.max(pair[1].height);
            bar.clear = bar.clear.max(pair[1].lines.saturating_sub(pair[0].lines) as u8);
        }
        Some(DailyTry { day, bars })
    }
}
