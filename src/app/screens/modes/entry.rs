//! What the cards stand for: their groups, words and options, and where each leads.

use crate::app::context::Context;
use crate::app::nav::{Launch, Nav, Route};
use crate::app::widgets::{cycled, step_preset};
use crate::game::{Mode, Preset, Variant};
use crate::learn::medals::Medal;
use crate::store::Choice;
use crate::store::settings::{Bounded, Gameplay};
use crate::t;
use crate::text::{self, Decimal, Text};

/// Those that the CPU's card offers, in pieces a minute.
const PACES: [u16; 15] = [12, 18, 30, 42, 60, 72, 90, 108, 120, 150, 180, 210, 240, 270, 300];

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

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Group {
    Points,
    Clock,
    Free,
    Rival,
}

impl Group {
    pub const ALL: [Group; 4] = [Group::Points, Group::Clock, Group::Free, Group::Rival];

    pub fn name(self) -> Text {
        match self {
            Group::Points => t!("modes-for-points"),
            Group::Clock => t!("modes-against-the-clock"),
            Group::Free => t!("modes-free-play"),
            Group::Rival => t!("modes-against-a-rival"),
        }
    }

    pub fn entries(self) -> &'static [Entry] {
        use Entry::Mode as Of;
        use Mode::*;
        match self {
            Group::Points => &[Of(Classic), Of(Marathon), Of(Ultra), Of(Retro), Of(Shortris)],
            Group::Clock => &[Of(Sprint), Of(Dig), Of(Master), Of(Survival), Entry::Seed],
            Group::Free => &[Of(Practice), Of(Zen), Of(Custom), Entry::Trainer, Entry::Invaders],
            Group::Rival => &[Of(Versus), Entry::TwoPlayers],
        }
    }

    /// The place of its first card among all of them.
    pub fn first(self) -> usize {
        Group::ALL[..self as usize].iter().map(|group| group.entries().len()).sum()
    }

    pub fn of_card(index: usize) -> Group {
        Group::ALL.into_iter().rfind(|group| group.first() <= index).unwrap_or(Group::Points)
    }
}

/// An option on a card.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dial {
    Length,
    Level,
    Cpu,
    Rules,
    Pace,
}

impl Entry {
    pub fn last_played(cx: &Context) -> Entry {
        if cx.profile.choices().is_with_friend(&cx.profile.settings.game) {
            Entry::TwoPlayers
        } else {
            Entry::Mode(cx.profile.settings.game.mode)
        }
    }

    pub fn name(self) -> Text {
        match self {
            Entry::Mode(mode) => text::mode(mode),
            Entry::TwoPlayers => t!("two-players"),
            Entry::Trainer => t!("modes-finesse"),
            Entry::Invaders => t!("modes-invaders"),
            Entry::Seed => t!("modes-race"),
        }
    }

    pub fn description(self, cx: &Context) -> Text {
        let is_league =
            matches!(self, Entry::Mode(mode) if cx.profile.choices().variant(mode).preset() == Preset::League);
        let league = is_league.then(|| t!("ruleset-league-about"));
        match self {
            Entry::Mode(Mode::Versus) => {
                let cpu = cx.profile.settings.game.cpu();
                // There is no room for this and League's too.
                let usual = || Text::sentences([text::description(Mode::Versus.into()), text::rival_style(cpu.level)]);
                let speed = cpu.pace().map(|_| t!("modes-other-speed-about"));
                Text::sentences([league.unwrap_or_else(usual)].into_iter().chain(speed))
            }
            Entry::Mode(mode) => {
                Text::sentences([text::description(cx.profile.choices().variant(mode))].into_iter().chain(league))
            }
            Entry::TwoPlayers => t!("modes-two-players-about"),
            Entry::Trainer => t!("modes-finesse-about"),
            Entry::Invaders => t!("modes-invaders-about"),
            Entry::Seed => t!("modes-race-about"),
        }
    }

    /// The lines under its name: the player's best, or what it is. The second may be empty.
    pub fn notes(self, seed: Option<u64>, cx: &Context) -> [Text; 2] {
        let only = |note| [note, Text::default()];
        let mode = match (self, seed) {
            (Entry::Mode(Mode::Practice), _) => return only(t!("modes-practice-note")),
            (Entry::Mode(Mode::Zen), _) => return only(t!("modes-zen-note")),
            (Entry::Mode(mode), _) => mode,
            (Entry::TwoPlayers, _) => return only(t!("modes-two-players-note")),
            (Entry::Trainer, _) => return only(t!("modes-finesse-note")),
            (Entry::Invaders, _) => return only(t!("modes-invaders-note")),
            (Entry::Seed, None) => return only(t!("modes-race-note")),
            (Entry::Seed, Some(seed)) => return [t!("seed-chosen", seed = seed.to_string()), t!("seed-not-ranked")],
        };
        let variant = cx.profile.choices().variant(mode);
        let best = text::best(variant, &cx.profile.records, &cx.profile.settings.game);
        let best = best.unwrap_or_else(|| t!("no-record-yet"));
        if let Some(rules) = variant.custom() {
            let set = cx.profile.choices().set_with(rules);
            return [set.as_ref().map_or_else(|| t!("modes-own-rules"), text::rule_set), best];
        }
        let fewest = cx.profile.records.by_fewest_pieces(variant).first().map(|record| record.summary.tally.pieces);
        [best, fewest.map(|count| t!("modes-fewest-pieces", count = count)).unwrap_or_default()]
    }

    /// The kind of game that it is set to, if that has medals.
    pub fn with_medals(self, cx: &Context) -> Option<Variant> {
        let Entry::Mode(mode) = self else { return None };
        Some(cx.profile.choices().variant(mode)).filter(|&variant| Medal::Bronze.requirement(variant).is_some())
    }

    pub fn dials(self) -> &'static [Dial] {
        let Entry::Mode(mode) = self else { return &[] };
        if mode.offers_presets() {
            return if mode == Mode::Versus {
                &[Dial::Cpu, Dial::Rules, Dial::Pace]
            } else {
                &[Dial::Level, Dial::Rules]
            };
        }
        match (!mode.lengths().is_empty(), mode.rules().offers_levels()) {
            (true, true) => &[Dial::Length, Dial::Level],
            (true, false) => &[Dial::Length],
            (false, true) => &[Dial::Level],
            (false, false) => &[],
        }
    }

    /// What choosing it is called.
    pub fn verb(self) -> Text {
        match self {
            Entry::Mode(Mode::Custom) => t!("modes-set-rules"),
            Entry::Mode(Mode::Versus) | Entry::TwoPlayers => t!("hint-select"),
            Entry::Invaders => t!("modes-watch"),
            Entry::Seed => t!("seed-title"),
            _ => t!("hint-play"),
        }
    }

    pub fn open(self, seed: Option<u64>, cx: &Context) -> Option<Nav> {
        let mode = match self {
            Entry::Seed => return None,
            Entry::Trainer => return Some(Nav::Start(Route::Trainer)),
            Entry::Invaders => return Some(Nav::Open(Route::Invaders)),
            Entry::Mode(Mode::Custom) => {
                let rules = cx.profile.choices().variant(Mode::Custom).custom().unwrap_or_default();
                return Some(Nav::Open(Route::Custom { rules, seed }));
            }
            Entry::TwoPlayers => return Some(Nav::Open(Route::Versus(seed))),
            Entry::Mode(Mode::Versus) => return Some(Nav::Open(Route::Rivals(seed))),
            Entry::Mode(mode) => mode,
        };
        Some(Nav::Start(Route::Game(Launch { seed, ..Launch::new(mode, cx) })))
    }
}

impl Dial {
    pub fn name(self) -> Text {
        match self {
            Dial::Length => t!("modes-change-length"),
            Dial::Level => t!("modes-change-level"),
            Dial::Cpu => t!("rivals-choose"),
            Dial::Rules => t!("ruleset-change"),
            Dial::Pace => t!("modes-change-speed"),
        }
    }

    pub fn value(self, entry: Entry, cx: &Context) -> Text {
        let Entry::Mode(mode) = entry else { return Text::default() };
        match (self, cx.profile.choices().level(mode, &cx.profile.settings.game)) {
            (Dial::Length, _) => text::length(cx.profile.choices().variant(mode)),
            (Dial::Rules, _) => text::preset(cx.profile.choices().variant(mode).preset()),
            (Dial::Cpu, _) => text::rival_on_ladder(cx.profile.settings.game.cpu().level),
            (Dial::Pace, _) => {
                t!("modes-speed", speed = Decimal(cx.profile.settings.game.cpu().pieces_per_second().into(), 1))
            }
            (Dial::Level, 0) if mode != Mode::Retro => t!("no-gravity"),
            (Dial::Level, level) => t!("level-number", level = level),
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
            Dial::Rules => step_preset(mode, by, cx),
            Dial::Level => cx.profile.step_level(mode, by, cx.date()),
            Dial::Cpu => options.cpu_level = Bounded::clamped((i32::from(options.cpu().level.get()) + by).max(1)),
            Dial::Pace => options.cpu_pieces_per_minute = Bounded::clamped(stepped_pace(options, by).into()),
        }
    }
}

/// The next slower or faster pace. The level's own, which the settings have as 0, lies in its place among them.
fn stepped_pace(options: &Gameplay, by: i32) -> u16 {
    let own = (options.cpu().level.pieces_per_second() * 60.0).round() as u16;
    let now = options.cpu().pace().unwrap_or(own);
    // One that would read the same as the level's own is left out.
    let paces = PACES.into_iter().filter(|pace| pace.abs_diff(own) > 3).chain([own]);
    let next = if by < 0 { paces.filter(|&pace| pace < now).max() } else { paces.filter(|&pace| pace > now).min() };
    Some(next.unwrap_or(now)).filter(|&pace| pace != own).unwrap_or(0)
}
