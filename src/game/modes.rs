//! The modes. Each is a value of [`Rules`]; a game in play never asks which mode it is.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

use super::gravity::INSTANT_LEVEL;
use super::{
    Ceiling, Custom, Dealing, Goal, HardDrop, Ranking, Rising, Rules, Ruleset, Scoring, Speed, SpinRule, Timing,
    TopOut, Turning, master, retro,
};

/// A way to play.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, EnumString, IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[non_exhaustive]
pub enum Mode {
    /// Endless, with the old scoring.
    #[default]
    Classic,
    /// 150 lines.
    Marathon,
    /// 40 lines against the clock.
    Sprint,
    /// Two minutes.
    Ultra,
    /// 18 garbage rows against the clock.
    Dig,
    /// The bare old game.
    Shortris,
    /// Any level or none, unranked.
    Practice,
    /// Never ends.
    Zen,
    /// Two sides that send each other garbage.
    Versus,
    /// The console game of 1989, frame for frame.
    Retro,
    /// 200 lines with every shape on the stack at once, for a grade.
    Master,
    /// Garbage rises ever sooner.
    Survival,
    /// Rules that the player has set.
    Custom,
}

impl Mode {
    /// Every mode, the oldest first.
    pub const ALL: &[Mode] = &[
        Mode::Classic,
        Mode::Marathon,
        Mode::Sprint,
        Mode::Ultra,
        Mode::Dig,
        Mode::Shortris,
        Mode::Practice,
        Mode::Zen,
        Mode::Versus,
        Mode::Retro,
        Mode::Master,
        Mode::Survival,
        Mode::Custom,
    ];

    /// Its name in replays and on the command line.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Its rules, at its usual length. Those of `Custom` are the ones that a player starts from.
    pub fn rules(self) -> Rules {
        let plain = Rules::STANDARD;
        let levelling = Rules { start_levels: 1..=15, speed: Speed::ByLines, clear_pause: true, ..plain };
        match self {
            Mode::Classic => Rules { scoring: Scoring::Classic, ..levelling },
            Mode::Marathon => Rules { goal: Goal::Lines(150), ..levelling },
            Mode::Sprint => Rules { goal: Goal::Lines(40), ranking: Ranking::Time, ..plain },
            Mode::Ultra => Rules { goal: Goal::Time(120_000), ..plain },
            Mode::Dig => Rules { goal: Goal::Garbage { total: 18, shown: 9 }, ranking: Ranking::Time, ..plain },
            Mode::Shortris => Rules {
                scoring: Scoring::Classic,
                speed: Speed::ByTime { step: 50_000, top: 9 },
                dealing: Dealing::Independent,
                hard_drop: HardDrop::Glides,
                hold: false,
                preview: 0,
                ghost: false,
                ceiling: Ceiling::Playfield,
                ..plain
            },
            Mode::Practice => Rules { start_levels: 0..=INSTANT_LEVEL, ranking: Ranking::Unranked, ..plain },
            Mode::Zen => Rules {
                start_levels: 1..=INSTANT_LEVEL,
                clear_pause: true,
                top_out: TopOut::Empties,
                ranking: Ranking::Unranked,
                ..plain
            },
            Mode::Versus => Rules {
                speed: Speed::ByTime { step: 60_000, top: u32::MAX },
                goal: Goal::Outlast,
                ranking: Ranking::Wins,
                ..plain
            },
            Mode::Retro => Rules {
                scoring: Scoring::Retro,
                start_levels: 0..=29,
                speed: Speed::Retro,
                clear_pause: true,
                dealing: Dealing::Retro,
                timing: Timing::Frames,
                ruleset: Ruleset {
                    turning: Turning::Retro,
                    spawn: retro::SPAWN,
                    spins: SpinRule::None,
                    garbage_cap: 0,
                    ..plain.ruleset
                },
                hold: false,
                preview: 1,
                ghost: false,
                ceiling: Ceiling::Open,
                ..plain
            },
            Mode::Master => Rules {
                speed: Speed::EveryLines { step: 10, top: master::TOP_LEVEL },
                goal: Goal::Lines(master::LINES),
                clear_pause: true,
                ranking: Ranking::Grade,
                timing: Timing::Shrinking,
                initial_keys: true,
                ..plain
            },
            Mode::Survival => Rules {
                ranking: Ranking::Endurance,
                starting_garbage: 3,
                rising: Some(Rising { first: 5000, quickens: true }),
                messiness: 70,
                ..plain
            },
            Mode::Custom => Custom::default().rules(),
        }
    }
}
