//! Ready-made handling. No preset is stored: the three speeds say which one it is.

use crate::app::widgets::cycled;
use crate::game::Handling;

/// The part of the handling that a preset sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Speeds {
    das_ms: u16,
    arr_ms: u16,
    soft_drop_factor: u16,
}

pub struct Preset {
    pub name: &'static str,
    pub help: &'static str,
    speeds: Speeds,
}

const fn preset(name: &'static str, [das_ms, arr_ms, soft_drop_factor]: [u16; 3], help: &'static str) -> Preset {
    Preset { name, help, speeds: Speeds { das_ms, arr_ms, soft_drop_factor } }
}

const PRESETS: [Preset; 4] = [
    preset("Relaxed", [233, 67, 10], "A held key moves the piece gently, so it won't overshoot"),
    preset("Standard", [167, 33, 20], "A held key moves the piece as in most modern games"),
    preset("Quick", [133, 17, 40], "A held key moves the piece sooner, and twice as fast"),
    preset("Competitive", [100, 0, 0], "A held key takes the piece straight to the wall or floor"),
];

impl Speeds {
    fn of(handling: &Handling) -> Speeds {
        Speeds { das_ms: handling.das_ms, arr_ms: handling.arr_ms, soft_drop_factor: handling.soft_drop_factor }
    }
}

impl Preset {
    pub fn of(handling: &Handling) -> Option<&'static Preset> {
        PRESETS.iter().find(|preset| preset.speeds == Speeds::of(handling))
    }
}

/// Steps through the presets. Speeds of the player's own stay in the round as `own`, so that a look at the presets
/// doesn't lose them.
pub fn step(handling: &mut Handling, own: &mut Option<Speeds>, by: i32) {
    let current = Speeds::of(handling);
    if Preset::of(handling).is_none() {
        *own = Some(current);
    }
    let round: Vec<Speeds> = PRESETS.iter().map(|preset| preset.speeds).chain(*own).collect();
    let Speeds { das_ms, arr_ms, soft_drop_factor } = cycled(&round, current, by);
    (handling.das_ms, handling.arr_ms, handling.soft_drop_factor) = (das_ms, arr_ms, soft_drop_factor);
}
