//! How fast a player of the console game taps.

use super::Direction;
use super::retro::{TapRate, tenths_per_second};

/// Taps that are further apart than this many frames are two decisions.
const LONGEST_GAP: u32 = 12;
/// Two taps may be quick by chance.
const FEWEST_GAPS: u32 = 2;
/// A burst at the rate of a held key is counted with the slower ones.
const RATES: usize = TapRate::HELD.frames() as usize + 1;

/// A stretch of taps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Span {
    gaps: u32,
    frames: u32,
}

impl Span {
    fn tenths_per_second(self) -> Option<u32> {
        (self.gaps > 0).then(|| tenths_per_second(self.gaps, self.frames))
    }
}

/// A game's bursts, each of three taps or more that move one shape one way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tapping {
    /// Its direction and frame, while more may follow.
    last_tap: Option<(Direction, u32)>,
    run: Span,
    latest: Span,
    all: Span,
    /// How many bursts kept to each number of frames a tap.
    bursts: [u32; RATES],
}

impl Tapping {
    pub(super) fn count_tap(&mut self, direction: Direction, frame: u32) {
        match self.last_tap.filter(|&(way, at)| way == direction && frame - at <= LONGEST_GAP) {
            Some((_, at)) => self.run = Span { gaps: self.run.gaps + 1, frames: self.run.frames + frame - at },
            None => self.end_run(),
        }
        self.last_tap = Some((direction, frame));
    }

    pub(super) fn end_run(&mut self) {
        let run = std::mem::take(&mut self.run);
        self.last_tap = None;
        if run.gaps >= FEWEST_GAPS {
            self.latest = run;
            self.all = Span { gaps: self.all.gaps + run.gaps, frames: self.all.frames + run.frames };
            self.bursts[(run.frames.div_ceil(run.gaps) as usize).min(RATES - 1)] += 1;
        }
    }

    /// The latest burst's taps a second, in tenths.
    pub fn latest(&self) -> Option<u32> {
        self.latest.tenths_per_second()
    }

    /// The same over all bursts.
    pub fn mean(&self) -> Option<u32> {
        self.all.tenths_per_second()
    }

    /// What the player can count on: the rate that a quarter of the bursts keep to, since most have no need to hurry.
    /// It is never less than that of a held key.
    pub fn rate(&self) -> TapRate {
        let (mut quicker, all) = (0, self.bursts.iter().sum::<u32>());
        let frames = self.bursts.iter().position(|&bursts| {
            quicker += bursts;
            quicker > 0 && 4 * quicker >= all
        });
        frames.map_or(TapRate::HELD, |frames| TapRate::every(frames as u32))
    }
}
