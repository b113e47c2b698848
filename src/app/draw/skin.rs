//! The three looks that a game can have.

use crate::game::{Rules, Timing};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skin {
    Modern,
    /// Four colours between thick walls, and no effects.
    Bare,
    /// The console's tiles, in colours that change with the level.
    Retro,
}

impl Skin {
    pub fn of(rules: &Rules) -> Skin {
        match rules.timing {
            Timing::Frames => Skin::Retro,
            _ if rules.is_bare() => Skin::Bare,
            _ => Skin::Modern,
        }
    }
}
