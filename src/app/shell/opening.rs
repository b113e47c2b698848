//! What the window shows first, and what it makes of files that are dropped on it.

use std::path::PathBuf;
use std::rc::Rc;

use crate::app::context::Context;
use crate::app::nav::{Launch, Meeting, Nav, Rival, Route};
use crate::engine::{CpuLevel, CpuSetup};
use crate::formats::fumen::{self, Page};
use crate::game::{Mode, Start, Variant};
use crate::history::{GameRecord, Replay, Timeline, text};
use crate::net::{Code, Hosting};
use crate::store::is_replay_path;
use crate::t;

pub enum Opening {
    Title,
    /// What is left out comes from the settings. In Versus the level is the CPU's, and Custom has its latest rules.
    Game {
        variant: Variant,
        seed: Option<u64>,
        level: Option<u32>,
        start: Option<Box<Start>>,
    },
    /// Versus against the CPU at so many pieces a minute, or with 0 at its level's own pace.
    PacedMatch {
        seed: Option<u64>,
        level: Option<CpuLevel>,
        pace: u16,
    },
    /// Practice, from the first of these pages.
    Fumen {
        pages: Vec<Page>,
        seed: Option<u64>,
        level: Option<u32>,
    },
    Replay(Box<Replay>),
    /// Only tests open this, for a record that no file holds.
    Review(Box<GameRecord>),
    /// These TETR.IO files, and those in these folders.
    Import(Vec<PathBuf>),
    /// The ways to play a match. Only tests open this, to get there from any screen.
    Versus,
    Host(Box<Hosting>),
    Join(Code),
}

impl Opening {
    pub(in crate::app) fn nav(self, cx: &mut Context) -> Option<Nav> {
        let launch = |variant, seed, level: Option<u32>, start| {
            let launch = Launch { seed, ..Launch::of(variant, cx).with_start(start) };
            if let Some(level) = level { launch.with_level(level, &cx.profile.settings.game) } else { launch }
        };
        match self {
            Opening::Title => None,
            Opening::Versus => Some(Nav::Start(Route::Versus(None))),
            Opening::Host(hosting) => Some(Nav::Start(Route::Lobby(Meeting::Hosting(hosting)))),
            Opening::Join(code) => Some(Nav::Start(Route::Lobby(Meeting::Join(code)))),
            Opening::Game { mut variant, seed, level, start } => {
                if variant == Mode::Custom.into() {
                    variant = cx.profile.choices().variant(Mode::Custom);
                }
                Some(Nav::Start(Route::Game(launch(variant, seed, level, start.map(|start| *start)))))
            }
            Opening::PacedMatch { seed, level, pace } => {
                let cpu = CpuSetup::new(level.unwrap_or(cx.profile.settings.game.cpu().level), Some(pace));
                let launch = Launch { rival: Some(Rival::Cpu(cpu)), ..launch(Mode::Versus.into(), seed, None, None) };
                Some(Nav::Start(Route::Game(launch)))
            }
            Opening::Fumen { pages, seed, level } => {
                let launch = launch(Mode::Practice.into(), seed, level, Some(fumen::start_of(&pages)));
                Some(Nav::Start(Route::PracticeFumen(launch, pages.into())))
            }
            Opening::Import(files) => {
                cx.profile.import(files);
                Some(Nav::Start(Route::Importing))
            }
            Opening::Review(record) => Some(Nav::Start(Route::Review(record))),
            Opening::Replay(replay) => Some(Nav::Start(Route::Viewer(Rc::new(Timeline::load(*replay))))),
        }
    }
}

/// One replay of our own is watched, and anything else is imported. Nothing comes between a player and their game.
pub fn open_dropped(files: Vec<PathBuf>, is_playing: bool, cx: &mut Context) -> Option<Nav> {
    let route = match &files[..] {
        [] => return None,
        [file] if is_replay_path(file) && is_playing => {
            cx.services.notices.say(t!("drop-replay-in-game"));
            return None;
        }
        [file] if is_replay_path(file) => {
            let open = || Replay::from_bytes(&text::read_plain(file, Replay::MAX_BYTES)?);
            let failure = |error| crate::text::unopened_replay(file, &error);
            let replay = open().map_err(|error| cx.services.notices.warn(failure(error))).ok()?;
            Route::Viewer(Rc::new(Timeline::load(replay)))
        }
        _ => {
            cx.profile.import(files);
            if is_playing {
                cx.services.notices.say(t!("drop-import-in-game"));
                return None;
            }
            Route::Importing
        }
    };
    Some(Nav::Open(route))
}
