//! What the window shows first.

use std::rc::Rc;

use super::launch::Launch;
use super::nav::{Nav, Route};
use crate::game::{Mode, Start};
use crate::history::{Replay, Timeline};
use crate::store::settings::Settings;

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
    pub(super) fn nav(self, settings: &Settings) -> Option<Nav> {
        match self {
            Opening::Title => None,
            Opening::Game { mode, seed, level, start } => {
                let mut launch = Launch { seed, start: start.map(|start| *start), ..Launch::new(mode, settings) };
                if let Some(level) = level {
                    launch = launch.with_level(level);
                }
                Some(Nav::Start(Route::Game(launch)))
            }
            Opening::Replay(replay) => Some(Nav::Start(Route::Viewer(Rc::new(Timeline::load(*replay))))),
        }
    }
}
