//! The levels: how fast each plays, and how well.

use std::ops::RangeInclusive;

use crate::engine::eval::weights::Score;
use crate::engine::movegen::keys::QUICKEST_BEAT;
use crate::game::Millis;

const MINUTE: Millis = 60_000;

/// A strength from 1 to 13.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CpuLevel(u8);

/// Who the CPU is: a level, at its own pace or another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CpuSetup {
    pub level: CpuLevel,
    /// Pieces a minute, unless that is the level's own.
    pace: Option<u16>,
}

/// What a level judges placements by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Judgement {
    /// The aim's weights alone, by which the first ten levels stay as hard as they have been.
    Weights,
    /// The best that the engine has.
    Strongest,
}

/// The moves that a player has learnt. Each includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Technique {
    Drops,
    Hold,
    Tucks,
    Spins,
}

#[derive(Clone, Copy)]
pub(super) struct Skill {
    /// The time for one shape.
    pub period: Millis,
    pub technique: Technique,
    /// How many of the next shapes it takes into account.
    pub preview: usize,
    /// How many placements it judges for each that it makes.
    pub nodes: u64,
    /// By how much it may misjudge a placement, either way. A hole costs 1,000.
    pub blur: Score,
    /// How many placements in a thousand land a column off.
    pub slips: u32,
    pub judgement: Judgement,
}

const fn skill(period: Millis, technique: Technique, preview: usize, nodes: u64, blur: Score, slips: u32) -> Skill {
    Skill { period, technique, preview, nodes, blur, slips, judgement: Judgement::Weights }
}

const fn strongest(period: Millis, nodes: u64) -> Skill {
    Skill { judgement: Judgement::Strongest, ..skill(period, Technique::Spins, 5, nodes, 0, 0) }
}

const SKILLS: [Skill; 13] = [
    skill(3333, Technique::Drops, 0, 100, 900, 140),
    skill(2550, Technique::Drops, 1, 300, 600, 75),
    skill(1950, Technique::Hold, 1, 500, 520, 55),
    skill(1480, Technique::Hold, 2, 800, 370, 32),
    skill(1130, Technique::Tucks, 3, 1_200, 230, 18),
    skill(900, Technique::Spins, 3, 1_500, 360, 17),
    skill(710, Technique::Spins, 3, 2_500, 260, 12),
    skill(560, Technique::Spins, 4, 4_000, 180, 8),
    skill(440, Technique::Spins, 5, 6_000, 110, 5),
    skill(333, Technique::Spins, 5, 100_000, 0, 0),
    strongest(286, 100_000),
    strongest(250, 130_000),
    strongest(200, 160_000),
];

impl CpuLevel {
    pub const STRONGEST: CpuLevel = CpuLevel(SKILLS.len() as u8);

    pub fn new(level: u8) -> Option<CpuLevel> {
        (1..=SKILLS.len() as u8).contains(&level).then_some(CpuLevel(level))
    }

    /// The weakest first.
    pub fn all() -> impl Iterator<Item = CpuLevel> {
        (1..).map_while(CpuLevel::new)
    }

    /// The one above this, or with none the first.
    pub fn after(level: Option<CpuLevel>) -> Option<CpuLevel> {
        CpuLevel::new(level.map_or(0, CpuLevel::get) + 1)
    }

    pub const fn get(self) -> u8 {
        self.0
    }

    pub fn pieces_per_second(self) -> f32 {
        CpuSetup::from(self).pieces_per_second()
    }

    fn skill(self) -> &'static Skill {
        &SKILLS[usize::from(self.0) - 1]
    }
}

impl From<CpuLevel> for CpuSetup {
    fn from(level: CpuLevel) -> CpuSetup {
        CpuSetup { level, pace: None }
    }
}

impl CpuSetup {
    /// In pieces a minute. The keys allow no more.
    pub const PACES: RangeInclusive<u16> = 1..=300;

    /// At so many pieces a minute, or at the level's own pace if that is none of [`CpuSetup::PACES`].
    pub fn new(level: CpuLevel, pace: Option<u16>) -> CpuSetup {
        let is_other = |&pace: &u16| CpuSetup::PACES.contains(&pace) && period(pace) != level.skill().period;
        CpuSetup { level, pace: pace.filter(is_other) }
    }

    /// Pieces a minute, unless that is the level's own.
    pub fn pace(self) -> Option<u16> {
        self.pace
    }

    pub fn pieces_per_second(self) -> f32 {
        1000.0 / self.skill().period as f32
    }

    pub(super) fn skill(self) -> Skill {
        let own = *self.level.skill();
        Skill { period: self.pace.map_or(own.period, period), ..own }
    }
}

fn period(pace: u16) -> Millis {
    MINUTE / Millis::from(pace)
}

impl Skill {
    /// The time from one key to the next.
    pub fn beat(&self) -> Millis {
        (self.period / 12).clamp(QUICKEST_BEAT, 150)
    }
}
