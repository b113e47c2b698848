//! What kind of game to start.

use std::rc::Rc;

use crate::app::context::Context;
use crate::engine::{CpuLevel, CpuSetup};
use crate::game::{Game, Goal, Mode, Preset, Start, Turning, Variant};
use crate::history::{DailyGame, Moment, Timeline};
use crate::store::Choice;
use crate::store::settings::{Gameplay, Settings};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rival {
    Cpu(CpuSetup),
    /// A second person at this machine.
    Friend,
    /// Someone at another machine.
    Remote,
}

/// Enough to start a game, and to start another like it.
#[derive(Clone, Debug)]
pub struct Launch {
    pub variant: Variant,
    /// A chosen seed. Without one each game draws its own.
    pub seed: Option<u64>,
    pub level: u32,
    pub start: Option<Rc<Start>>,
    pub rival: Option<Rival>,
    /// A game as it stood when it was taken over. This one goes on from there, and not from the beginning.
    pub branch: Option<Rc<Timeline>>,
}

impl Launch {
    /// The mode as the player has set it up.
    pub fn new(mode: Mode, cx: &Context) -> Launch {
        Launch::of(cx.profile.choices().variant(mode), cx)
    }

    pub fn of(variant: Variant, cx: &Context) -> Launch {
        let options = &cx.profile.settings.game;
        let mode = variant.mode();
        let pace = Some(options.cpu_pieces_per_minute.get());
        let rival = (mode.rules().goal == Goal::Outlast).then(|| rival(options.cpu_level.get().into(), pace));
        Launch { variant, level: cx.profile.choices().level(mode, options), rival, ..Launch::still(None) }
    }

    /// The game that Play starts: one like the last.
    pub fn usual(cx: &Context) -> Launch {
        let launch = Launch::new(cx.profile.settings.game.mode, cx);
        if cx.profile.choices().is_with_friend(&cx.profile.settings.game) {
            Launch { rival: Some(Rival::Friend), ..launch }
        } else {
            launch
        }
    }

    pub fn daily(game: DailyGame, cx: &Context) -> Launch {
        Launch { seed: Some(game.seed()), ..Launch::of(game.variant(), cx) }
    }

    /// Makes it the game that Play starts.
    pub fn remember(&self, cx: &mut Context) {
        cx.profile.settings.game.mode = self.variant.mode();
        cx.choose(Choice::WithFriend(self.rival == Some(Rival::Friend)));
    }

    /// A game with no gravity and no goal.
    pub fn still(start: Option<Start>) -> Launch {
        Launch {
            variant: Mode::Practice.into(),
            seed: None,
            level: 0,
            start: start.map(Rc::new),
            rival: None,
            branch: None,
        }
    }

    /// Sets the start level, which in Versus is the CPU's.
    pub fn with_level(self, level: u32, options: &Gameplay) -> Launch {
        match self.rival {
            Some(_) => Launch { rival: Some(rival(level, Some(options.cpu_pieces_per_minute.get()))), ..self },
            None => Launch { level, ..self },
        }
    }

    /// A game of the same kind from a position of its own, or with `None` from the mode's.
    pub fn with_start(&self, start: Option<Start>) -> Launch {
        Launch { start: start.map(Rc::new), branch: None, ..self.clone() }
    }

    /// A game like one that was played. Its second side, if it had one, is the CPU.
    pub fn like(game: &Timeline, settings: &Settings) -> Launch {
        let setup = game.setup();
        let level = game.notes.cpu_level.and_then(CpuLevel::new);
        let cpu = level.map_or(settings.game.cpu(), |level| CpuSetup::new(level, game.notes.cpu_pace));
        Launch {
            variant: setup.variant(),
            seed: game.notes.chosen_seed.then_some(setup.seed),
            level: setup.level,
            start: setup.start.clone().map(Rc::new),
            rival: setup.opponent.map(|_| Rival::Cpu(cpu)),
            branch: None,
        }
    }

    /// An unranked game from a moment of another, or from its last piece if it is over by then.
    pub fn taking_over(original: &Timeline, moment: Moment, settings: &Settings) -> Option<Launch> {
        let is_open = |&moment: &Moment| !original.seek(moment).round().is_over();
        let earlier = original.marks().iter().rev().map(|mark| mark.moment).filter(|&marked| marked < moment);
        let moment = std::iter::once(moment).chain(earlier).find(is_open)?;
        Some(Launch { branch: Some(Rc::new(original.take_over(moment))), ..Launch::like(original, settings) })
    }

    /// Practice from a moment of a game that has no replay, with the pieces that really came.
    pub fn practising(game: &Game, cx: &Context) -> Launch {
        let preset = if game.rules().ruleset.turning == Turning::SrsPlus { Preset::League } else { Preset::Standard };
        let (board, queue) = (Some(game.matrix().clone()), game.dealt_ahead().into());
        let start = Start { board, queue, hold: game.position().hold(), ..Start::default() };
        Launch::of(Variant::from(Mode::Practice).with_preset(preset), cx).with_start(Some(start))
    }

    pub fn cpu(&self) -> Option<CpuSetup> {
        if let Some(Rival::Cpu(cpu)) = self.rival { Some(cpu) } else { None }
    }
}

/// Below the CPU's lowest level comes a friend.
fn rival(level: u32, pace: Option<u16>) -> Rival {
    let level = u8::try_from(level).ok().and_then(CpuLevel::new);
    level.map_or(Rival::Friend, |level| Rival::Cpu(CpuSetup::new(level, pace)))
}
