//! The ten levels: how fast each plays, and how well.

use crate::engine::keys::QUICKEST_BEAT;
use crate::engine::weights::Score;
use crate::game::Millis;

/// A strength from 1 to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CpuLevel(u8);

/// The moves that a player has learnt. Each includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Craft {
    Drops,
    Hold,
    Tucks,
    Spins,
}

pub(super) struct Skill {
    /// The time for one shape.
    pub period: Millis,
    pub craft: Craft,
    /// How many of the next shapes it takes into account.
    pub preview: usize,
    /// How many placements it judges for each that it makes.
    pub nodes: u64,
    /// By how much it may misjudge a placement, either way. A hole costs 1,000.
    pub blur: Score,
    /// How many placements in a thousand land a column off.
    pub slips: u32,
    description: &'static str,
}

const fn skill(
    period: Millis,
    craft: Craft,
    preview: usize,
    nodes: u64,
    blur: Score,
    slips: u32,
    description: &'static str,
) -> Skill {
    Skill { period, craft, preview, nodes, blur, slips, description }
}

const SKILLS: [Skill; 10] = [
    skill(3333, Craft::Drops, 0, 100, 800, 120, "Sees one shape, and often misdrops"),
    skill(2500, Craft::Drops, 1, 300, 520, 55, "Glances at the next shape"),
    skill(1900, Craft::Hold, 1, 500, 450, 40, "Has found the hold key"),
    skill(1450, Craft::Hold, 2, 800, 350, 28, "Stacks for four lines"),
    skill(1120, Craft::Tucks, 2, 1_200, 280, 18, "Tucks shapes under overhangs"),
    skill(870, Craft::Spins, 3, 2_000, 340, 15, "Tries T-spins"),
    skill(680, Craft::Spins, 3, 4_000, 210, 8, "Keeps back-to-back going"),
    skill(530, Craft::Spins, 4, 8_000, 120, 4, "Seldom slips"),
    skill(420, Craft::Spins, 5, 16_000, 40, 1, "Plans with the whole queue"),
    skill(333, Craft::Spins, 5, 100_000, 0, 0, "The engine at full strength"),
];

impl CpuLevel {
    pub fn new(level: u8) -> Option<CpuLevel> {
        (1..=SKILLS.len() as u8).contains(&level).then_some(CpuLevel(level))
    }

    pub fn get(self) -> u8 {
        self.0
    }

    pub fn pieces_per_second(self) -> f32 {
        1000.0 / self.skill().period as f32
    }

    /// A few words on how it plays.
    pub fn description(self) -> &'static str {
        self.skill().description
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
