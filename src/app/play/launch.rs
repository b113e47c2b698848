//! What kind of game to start.

use crate::engine::{Cpu, CpuLevel};
use crate::game::{Goal, Handling, Mode, Setup, Start};
use crate::history::Notes;
use crate::store::settings::Settings;

/// Fresh seeds have at most nine digits, so that a friend can type one.
pub const SEED_LIMIT: u64 = 1_000_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rival {
    Cpu(CpuLevel),
    /// A second person at the keyboard.
    Friend,
}

/// Enough to start a game, and to start another like it.
#[derive(Clone, Debug, PartialEq)]
pub struct Launch {
    pub mode: Mode,
    /// A chosen seed. Without one each game draws its own.
    pub seed: Option<u64>,
    pub level: u32,
    pub start: Option<Start>,
    pub rival: Option<Rival>,
    /// Whether the finesse trainer runs it.
    pub drill: bool,
}

impl Launch {
    /// The mode as the player has set it up.
    pub fn new(mode: Mode, settings: &Settings) -> Launch {
        let cpu = CpuLevel::new(settings.game.cpu_level.get() as u8);
        let rival = (mode.rules().goal == Goal::Outlast).then(|| cpu.map_or(Rival::Friend, Rival::Cpu));
        Launch { mode, seed: None, level: settings.game.level(mode), start: None, rival, drill: false }
    }

    /// Sets the start level, which in Versus is the CPU's.
    pub fn with_level(self, level: u32) -> Launch {
        match (self.rival, u8::try_from(level).ok().and_then(CpuLevel::new)) {
            (Some(_), cpu) => Launch { rival: Some(cpu.map_or(Rival::Friend, Rival::Cpu)), ..self },
            (None, _) => Launch { level, ..self },
        }
    }

    pub fn drill() -> Launch {
        Launch { mode: Mode::Practice, seed: None, level: 0, start: None, rival: None, drill: true }
    }

    /// A game like one that was saved. Its second side, if it had one, is the CPU.
    pub(super) fn like(setup: &Setup, notes: &Notes, settings: &Settings) -> Launch {
        let level =
            notes.cpu_level.and_then(CpuLevel::new).or(CpuLevel::new(settings.game.cpu_level.get().max(1) as u8));
        Launch {
            mode: setup.mode,
            seed: notes.chosen_seed.then_some(setup.seed),
            level: setup.level,
            start: setup.start.clone(),
            rival: setup.opponent.and(level).map(Rival::Cpu),
            drill: false,
        }
    }

    pub(super) fn setup(&self, handling: Handling) -> Setup {
        let seed = self.seed.unwrap_or_else(|| rand::random_range(0..SEED_LIMIT));
        let opponent = self.rival.map(|rival| if rival == Rival::Friend { handling } else { Cpu::handling() });
        Setup { mode: self.mode, seed, level: self.level, handling, start: self.start.clone(), opponent }
    }

    pub(super) fn cpu_level(&self) -> Option<CpuLevel> {
        if let Some(Rival::Cpu(level)) = self.rival { Some(level) } else { None }
    }

    pub(super) fn notes(&self) -> Notes {
        Notes {
            date: Some(jiff::Timestamp::now()),
            chosen_seed: self.seed.is_some(),
            cpu_level: self.cpu_level().map(CpuLevel::get),
            deciding_round: false,
        }
    }
}
