//! The ways to find an opponent.

use crate::app::context::Context;
use crate::app::launch::{Launch, Rival};
use crate::app::nav::{Meeting, Nav, Route};
use crate::game::Mode;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Way {
    Cpu,
    SameKeyboard,
    Host,
    Join,
}

impl Way {
    pub const ALL: &[Way] = &[Way::Cpu, Way::SameKeyboard, Way::Host, Way::Join];

    pub fn name(self) -> &'static str {
        match self {
            Way::Cpu => "CPU",
            Way::SameKeyboard => "Same keyboard",
            Way::Host => "Host",
            Way::Join => "Join",
        }
    }

    pub fn about(self, cx: &Context) -> String {
        let level = cx.settings.game.cpu();
        match self {
            Way::Cpu => format!("{:.1} pieces a second. {}.", level.pieces_per_second(), level.description()),
            Way::SameKeyboard => "Two people at this machine, on its keys or with pads.".into(),
            Way::Host => "Get a code for a friend at another machine. You are player 1.".into(),
            Way::Join => "Type the code of a friend who is hosting. You go by the name under Player 1.".into(),
        }
    }

    pub fn go(self, seed: Option<u64>, cx: &Context) -> Nav {
        let here = |rival| Launch { seed, rival: Some(rival), ..Launch::new(Mode::Versus, cx) };
        match self {
            Way::Cpu => Nav::Start(Route::Game(here(Rival::Cpu(cx.settings.game.cpu())))),
            Way::SameKeyboard => Nav::Start(Route::Game(here(Rival::Friend))),
            Way::Host => Nav::Open(Route::Lobby(Meeting::Host(None))),
            Way::Join => Nav::Open(Route::Join),
        }
    }
}
