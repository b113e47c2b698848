//! The ways to find an opponent.

use crate::app::context::Context;
use crate::app::launch::{Launch, Rival};
use crate::app::nav::{Nav, Route};
use crate::game::Mode;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Way {
    Cpu,
    SameKeyboard,
}

impl Way {
    /// There is room for four.
    pub const ALL: &[Way] = &[Way::Cpu, Way::SameKeyboard];

    pub fn name(self) -> &'static str {
        match self {
            Way::Cpu => "CPU",
            Way::SameKeyboard => "Same keyboard",
        }
    }

    pub fn about(self, cx: &Context) -> String {
        let level = cx.settings.game.cpu();
        match self {
            Way::Cpu => format!("{:.1} pieces a second. {}.", level.pieces_per_second(), level.description()),
            Way::SameKeyboard => "Two people at this machine, on its keys or with pads.".into(),
        }
    }

    pub fn go(self, seed: Option<u64>, cx: &Context) -> Nav {
        let here = |rival| Launch { seed, rival: Some(rival), ..Launch::new(Mode::Versus, cx) };
        match self {
            Way::Cpu => Nav::Start(Route::Game(here(Rival::Cpu(cx.settings.game.cpu())))),
            Way::SameKeyboard => Nav::Start(Route::Game(here(Rival::Friend))),
        }
    }
}
