//! What the window shows first.

use super::Nav;
use super::context::Context;
use super::play::{Launch, Session};
use super::screens::Viewer;
use crate::game::{Mode, Start};
use crate::history::{Replay, Timeline};

pub enum Opening {
    Title,
    /// What is left out comes from the settings. In Versus the level is the CPU's.
    Game {
        mode: Mode,
        seed: Option<u64>,
        level: Option<u32>,
        start: Option<Box<Start>>,
    },
    Replay(Box<Replay>),
}

impl Opening {
    pub(super) fn nav(self, cx: &mut Context) -> Option<Nav> {
        match self {
            Opening::Title => None,
            Opening::Game { mode, seed, level, start } => {
                let mut launch = Launch { seed, start: start.map(|start| *start), ..Launch::new(mode, &cx.settings) };
                if let Some(level) = level {
                    launch = launch.with_level(level);
                }
                Session::start(launch, cx)
            }
            Opening::Replay(replay) => Nav::open(Viewer::new(Timeline::load(*replay))),
        }
    }
}
