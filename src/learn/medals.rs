//! Bronze, silver and gold. Nothing is stored of them: a game's summary says which it has won.

use crate::engine::CpuLevel;
use crate::game::{Length, MasterGrade, Millis, Mode, Variant, Verdict};
use crate::history::Summary;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

/// What a game has to do for a medal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Requirement {
    Points(u64),
    Under(Millis),
    Lasting(Millis),
    Grade(MasterGrade),
    /// This level of the CPU or a higher one, at its own pace.
    Beating(CpuLevel),
}

/// Those for bronze, silver and gold. A mode with no ranking has none, and nor have custom rules.
///
/// Bronze is for a first hour: a piece every three seconds, and single lines. Silver takes about a piece a second and
/// some clears of four lines, and gold nearly two pieces a second and mostly large clears. The CPU's levels 2, 5 and
/// 8 win just those in Sprint, and so they are the ones to beat in Versus. Master's bronze is its first step, 20 lines.
///
/// Start levels share their medals, as they share their records: a higher one pays more only to a player who can last.
fn requirements(variant: Variant) -> Option<[Requirement; 3]> {
    let points = |scores: [u64; 3]| scores.map(Requirement::Points);
    let under = |seconds: [Millis; 3]| seconds.map(|seconds| Requirement::Under(seconds * 1000));
    let level = |level| CpuLevel::new(level).map(Requirement::Beating);
    Some(match (variant.mode(), variant.length()) {
        (Mode::Classic, _) => points([1_500, 10_000, 30_000]),
        (Mode::Marathon, Some(Length::Endless)) => points([15_000, 150_000, 500_000]),
        (Mode::Marathon, _) => points([15_000, 120_000, 350_000]),
        (Mode::Ultra, _) => points([2_500, 10_000, 30_000]),
        (Mode::Retro, _) => points([3_000, 50_000, 250_000]),
        (Mode::Shortris, _) => points([800, 4_000, 12_000]),
        (Mode::Sprint, Some(Length::Of(20))) => under([180, 65, 32]),
        (Mode::Sprint, Some(Length::Of(40))) => under([360, 120, 60]),
        (Mode::Sprint, Some(Length::Of(100))) => under([900, 300, 150]),
        (Mode::Dig, Some(Length::Of(10))) => under([180, 60, 25]),
        (Mode::Dig, Some(Length::Of(18))) => under([360, 100, 40]),
        (Mode::Dig, Some(Length::Of(100))) => under([1_800, 600, 240]),
        (Mode::Survival, _) => [55, 105, 165].map(|seconds| Requirement::Lasting(seconds * 1000)),
        (Mode::Master, _) => [1, 8, 16].map(|steps| Requirement::Grade(MasterGrade::after(steps))),
        (Mode::Versus, _) => [level(2)?, level(5)?, level(8)?],
        (Mode::Sprint | Mode::Dig | Mode::Practice | Mode::Zen | Mode::Custom, _) => return None,
    })
}

/// The level that a game has beaten, if it won a fair match against the CPU at that level's own pace.
pub fn beaten_in(game: &Summary) -> Option<CpuLevel> {
    let counts = game.fair && game.deciding_round && game.verdict == Some(Verdict::Win) && game.cpu_pace.is_none();
    CpuLevel::new(game.cpu_level.filter(|_| counts)?)
}

impl Requirement {
    fn is_met_by(self, game: &Summary) -> bool {
        match self {
            Requirement::Points(points) => game.tally.score >= points && game.is_ranked(),
            Requirement::Under(time) => game.time_ms < time && game.is_ranked(),
            Requirement::Lasting(time) => game.time_ms >= time && game.is_ranked(),
            Requirement::Grade(grade) => game.grade >= Some(grade) && game.is_ranked(),
            Requirement::Beating(level) => beaten_in(game) >= Some(level),
        }
    }
}

impl Medal {
    pub const ALL: [Medal; 3] = [Medal::Bronze, Medal::Silver, Medal::Gold];

    pub fn requirement(self, variant: Variant) -> Option<Requirement> {
        Some(requirements(variant)?[self as usize])
    }

    /// The highest that a game has won.
    pub fn won_by(game: &Summary) -> Option<Medal> {
        let mut medals = Medal::ALL.into_iter().zip(requirements(game.variant)?);
        medals.rfind(|(_, requirement)| requirement.is_met_by(game)).map(|(medal, _)| medal)
    }

    /// The one to go for, for a player who holds this one.
    pub fn after(held: Option<Medal>) -> Option<Medal> {
        Medal::ALL.into_iter().find(|&medal| Some(medal) > held)
    }
}
