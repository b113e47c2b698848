//! The ten levels: how fast each plays, and how well.

use crate::engine::eval::weights::Score;
use crate::engine::movegen::keys::QUICKEST_BEAT;
use crate::game::Millis;

/// A strength from 1 to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CpuLevel(u8);

/// The moves that a player has learnt. Each includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Technique {
    Drops,
    Hold,
    Tucks,
    Spins,
}

pub(super) struct Skill {
    /// The time for one shape.
    pub period: Millis,
    pub craft: Technique,
    /// How many of the next shapes it takes into account.
    pub preview: usize,
    /// How many placements it judges for each that it makes.
    pub nodes: u64,
    /// By how much it may misjudge a placement, either way. A hole costs 1,000.
    pub blur: Score,
    /// How many placements in a thousand land a column off.
    pub slips: u32,
}

const fn skill(period: Millis, craft: Technique, preview: usize, nodes: u64, blur: Score, slips: u32) -> Skill {
    Skill { period, craft, preview, nodes, blur, slips }
}

const SKILLS: [Skill; 10] = [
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
];

impl CpuLevel {
    pub const STRONGEST: CpuLevel = CpuLevel(SKILLS.len() as u8);

    pub fn new(level: u8) -> Option<CpuLevel> {
        (1..=SKILLS.len() as u8).contains(&level).then_some(CpuLevel(level))
    }

    pub fn get(self) -> u8 {
        self.0
    }

    pub fn pieces_per_second(self) -> f32 {
        1000.0 / self.skill().period as f32
    }

    pub(super) fn skill(self) -> &'static Skill {
        &SKILLS[usize::from(self.0) - 1]
    }
}

impl Skill {
    /// The time from one key to the next.
    pub fn beat(&self) -> Millis {
        (self.period / 12).clamp(QUICKEST_BEAT, 150)
    }
}
