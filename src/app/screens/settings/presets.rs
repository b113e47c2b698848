//! Ready-made handling. No preset is stored: the three speeds say which one it is.

use crate::app::widgets::cycled;
use crate::game::Handling;
use crate::t;
use crate::text::Text;

/// The part of the handling that a preset sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Speeds {
    das_ms: u16,
    arr_ms: u16,
    soft_drop_factor: u16,
}

#[derive(Clone, Copy)]
pub enum Preset {
    Relaxed,
    Standard,
    Quick,
    Competitive,
}

const PRESETS: [Preset; 4] = [Preset::Relaxed, Preset::Standard, Preset::Quick, Preset::Competitive];

impl Speeds {
    fn of(handling: &Handling) -> Speeds {
        Speeds { das_ms: handling.das_ms, arr_ms: handling.arr_ms, soft_drop_factor: handling.soft_drop_factor }
    }
}

impl Preset {
    pub fn of(handling: &Handling) -> Option<Preset> {
        PRESETS.into_iter().find(|preset| preset.speeds() == Speeds::of(handling))
    }

    fn speeds(self) -> Speeds {
        let [das_ms, arr_ms, soft_drop_factor] = match self {
            Preset::Relaxed => [233, 67, 10],
            Preset::Standard => [167, 33, 20],
            Preset::Quick => [133, 17, 40],
            Preset::Competitive => [100, 0, 0],
        };
        Speeds { das_ms, arr_ms, soft_drop_factor }
    }

    pub fn name(self) -> Text {
        match self {
            Preset::Relaxed => t!("preset-relaxed"),
            Preset::Standard => t!("preset-standard"),
            Preset::Quick => t!("preset-quick"),
            Preset::Competitive => t!("preset-competitive"),
        }
    }

    pub fn help(self) -> Text {
        match self {
            Preset::Relaxed => t!("preset-relaxed-help"),
            Preset::Standard => t!("preset-standard-help"),
            Preset::Quick => t!("preset-quick-help"),
            Preset::Competitive => t!("preset-competitive-help"),
        }
    }
}

/// Steps through the presets. Speeds of the player's own stay in the round as `own`, so that a look at the presets
/// doesn't lose them.
pub fn step(handling: &mut Handling, own: &mut Option<Speeds>, by: i32) {
    let current = Speeds::of(handling);
    if Preset::of(handling).is_none() {
        *own = Some(current);
    }
    let round: Vec<Speeds> = PRESETS.iter().map(|preset| preset.speeds()).chain(*own).collect();
    let Speeds { das_ms, arr_ms, soft_drop_factor } = cycled(&round, current, by);
    (handling.das_ms, handling.arr_ms, handling.soft_drop_factor) = (das_ms, arr_ms, soft_drop_factor);
}
