//! What the cards stand for: their groups, words and options, and where each leads.

use crate::app::context::Context;
use crate::app::nav::{Launch, Nav, Route};
use crate::app::widgets::cycled;
use crate::app::words;
use crate::game::{Mode, Variant};
use crate::store::Choice;
use crate::store::settings::Bounded;
use crate::text;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Entry {
    /// Versus is against the CPU.
    Mode(Mode),
    TwoPlayers,
    Trainer,
    Invaders,
    /// It starts no game, but sets the seed for the next.
    Seed,
}

#[rustfmt::skip]
pub const GROUPS: [(&str, &[Entry]); 4] = { use Entry::Mode as Of; use Mode::*; [
    ("For points", &[Of(Classic), Of(Marathon), Of(Ultra), Of(Retro), Of(Shortris)]),
    ("Against the clock", &[Of(Sprint), Of(Dig), Of(Master), Of(Survival), Entry::Seed]),
    ("Your own way", &[Of(Practice), Of(Zen), Of(Custom), Entry::Trainer, Entry::Invaders]),
    ("Against a rival", &[Of(Versus), Entry::TwoPlayers]),
]};

/// An option on a card.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dial {
    Length,
    Level,
    Cpu,
}

impl Entry {
    pub fn last_played(cx: &Context) -> Entry {
        if cx.profile.choices().is_with_friend(&cx.profile.settings.game) {
            Entry::TwoPlayers
        } else {
            Entry::Mode(cx.profile.settings.game.mode)
        }
    }

    pub fn name(self) -> String {
        match self {
            Entry::Mode(mode) => text::mode(mode).to_string(),
            Entry::TwoPlayers => "Two players".into(),
            Entry::Trainer => "Finesse".into(),
            Entry::Invaders => "Invaders".into(),
            Entry::Seed => "Race a friend".into(),
        }
    }

    pub fn description(self, cx: &Context) -> String {
        match self {
            Entry::Mode(Mode::Versus) => {
                let (about, level) = (text::description(Mode::Versus.into()), cx.profile.settings.game.cpu());
                format!("{about} {:.1} pieces a second. {}.", level.pieces_per_second(), level.description())
            }
            Entry::Mode(mode) => text::description(cx.profile.choices().variant(mode)).to_string(),
            Entry::TwoPlayers => "A match against a friend, at this keyboard or at another machine.".into(),
            Entry::Trainer => "Finesse is placing each piece with the fewest keys. This drill teaches it.".into(),
            Entry::Invaders => "A small show that plays itself.".into(),
            Entry::Seed => "Both type the same number, a seed, to get the same pieces. Such a game is unranked.".into(),
        }
    }

    /// The lines under its name: the player's best, or what it is.
    pub fn notes(self, seed: Option<u64>, cx: &Context) -> Vec<String> {
        let mode = match self {
            Entry::Mode(Mode::Practice) => return vec!["Undo and hints".into()],
            Entry::Mode(Mode::Zen) => return vec!["No game over".into()],
            Entry::Mode(mode) => mode,
            Entry::TwoPlayers => return vec!["You and a friend".into()],
            Entry::Trainer => return vec!["The fewest keys".into()],
            Entry::Invaders => return vec!["Sit and watch".into()],
            Entry::Seed => {
                return seed
                    .map_or(vec!["The same pieces".into()], |seed| vec![format!("Seed {seed}"), "Unranked".into()]);
            }
        };
        let variant = cx.profile.choices().variant(mode);
        let best = text::best(variant, &cx.profile.records, &cx.profile.settings.game);
        let mut notes = vec![best.unwrap_or_else(|| "No record yet".into())];
        if let Some(rules) = variant.custom() {
            notes.insert(0, cx.profile.choices().set_with(rules).unwrap_or("Your own rules").into());
        }
        let fewest = cx.profile.records.by_fewest_pieces(variant).first().map(|record| record.summary.tally.pieces);
        notes.extend(fewest.map(|pieces| format!("and {}", words::count(pieces as usize, "piece")).into()));
        notes.iter().map(ToString::to_string).collect()
    }

    pub fn dials(self) -> &'static [Dial] {
        let Entry::Mode(mode) = self else { return &[] };
        if mode == Mode::Versus {
            return &[Dial::Cpu];
        }
        match (!mode.lengths().is_empty(), mode.rules().offers_levels()) {
            (true, true) => &[Dial::Length, Dial::Level],
            (true, false) => &[Dial::Length],
            (false, true) => &[Dial::Level],
            (false, false) => &[],
        }
    }

    /// What choosing it is called.
    pub fn verb(self) -> &'static str {
        match self {
            Entry::Mode(Mode::Custom) => "Set the rules",
            Entry::TwoPlayers => "Select",
            Entry::Invaders => "Watch",
            Entry::Seed => "Type a seed",
            _ => "Play",
        }
    }

    pub fn open(self, seed: Option<u64>, cx: &mut Context) -> Option<Nav> {
        let mode = match self {
            Entry::Seed => return None,
            Entry::Trainer => return Some(Nav::Start(Route::Trainer)),
            Entry::Invaders => return Some(Nav::Open(Route::Invaders)),
            Entry::Mode(Mode::Custom) => {
                let rules = cx.profile.choices().variant(Mode::Custom).custom().unwrap_or_default();
                return Some(Nav::Open(Route::Custom { rules, seed }));
            }
            Entry::TwoPlayers => return Some(Nav::Open(Route::Versus(seed))),
            Entry::Mode(Mode::Versus) => {
                // `settings.toml` may have two players in the place of a level.
                Dial::Cpu.step(self, 0, cx);
                Mode::Versus
            }
            Entry::Mode(mode) => mode,
        };
        Some(Nav::Start(Route::Game(Launch { seed, ..Launch::new(mode, cx) })))
    }
}

impl Dial {
    pub fn name(self) -> &'static str {
        match self {
            Dial::Length => "Length",
            Dial::Level | Dial::Cpu => "Level",
        }
    }

    pub fn value(self, entry: Entry, cx: &Context) -> String {
        let Entry::Mode(mode) = entry else { return String::new() };
        match (self, cx.profile.choices().level(mode, &cx.profile.settings.game)) {
            (Dial::Length, _) => text::length(cx.profile.choices().variant(mode)).to_string(),
            (Dial::Cpu, _) => format!("CPU {}", cx.profile.settings.game.cpu().get()),
            (Dial::Level, 0) if mode != Mode::Retro => "No gravity".into(),
            (Dial::Level, level) => format!("Level {level}"),
        }
    }

    pub fn step(self, entry: Entry, by: i32, cx: &mut Context) {
        let Entry::Mode(mode) = entry else { return };
        let options = &mut cx.profile.settings.game;
        match self {
            Dial::Length => {
                let variant = cycled(&Variant::all_of(mode), cx.profile.choices().variant(mode), by);
                cx.choose(Choice::Variant(variant));
            }
            Dial::Level => cx.profile.step_level(mode, by, cx.date()),
            Dial::Cpu => options.cpu_level = Bounded::clamped((i32::from(options.cpu().get()) + by).max(1)),
        }
    }
}
