//! [`Game`]: a position with a falling shape and its timers. This file holds the state, and `reading` shows it.
//! `timers` moves the clock, `commands` takes input, `entry` brings a shape in, `steering` moves it, `locking` ends its
//! life and `garbage` adds rows. Under the console's timing, `frames` steers and locks instead.

mod commands;
mod entry;
mod frames;
mod from_position;
mod garbage;
mod locking;
mod reading;
mod steering;
mod timers;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub(crate) use self::from_position::Pose;
pub(crate) use self::garbage::WELL;
use super::auto_shift::AutoShift;
use super::lock_down::LockDown;
use super::master::GradeProgress;
use super::retro::{Console, TapRate};
use super::rising::Rise;
use super::rotation::Turned;
use super::{
    Action, Census, Chain, ConsoleCensus, Dealer, Ending, Event, EventKind, Handling, Holes, Lock, Millis, PREVIEW,
    Piece, Position, Rules, Setup, SetupError, Side, TIME_LIMIT,
};

/// A wait that is under way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Countdown {
    /// What is left of it.
    pub left: Millis,
    /// How long it is in all.
    pub whole: Millis,
}

/// A game's running totals.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Tally {
    /// Points.
    pub score: u64,
    /// Rows cleared.
    pub lines: u32,
    /// Cleared rows that held garbage.
    pub garbage_lines: u32,
    /// Locks.
    pub pieces: u32,
    /// Rows of attack, those that cancelled included.
    pub attack: u32,
    /// Wasted presses.
    pub finesse_faults: u32,
    /// Key presses since the first shape.
    pub keys: u32,
    /// Garbage rows that came from the other side, those that were then cancelled included.
    #[serde(skip_serializing_if = "is_zero")]
    pub received: u32,
    /// Pending rows that attacks cancelled.
    #[serde(skip_serializing_if = "is_zero")]
    pub cancelled: u32,
    /// The most back-to-back bonuses in a row.
    #[serde(skip_serializing_if = "is_zero")]
    pub best_back_to_back: u32,
}

fn is_zero(count: &u32) -> bool {
    *count == 0
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Falling {
    piece: Piece,
    spawned_at: Millis,
    /// Repeats spare it before this, since it was turned.
    cut_until: Millis,
    /// Gravity's progress toward the next row, in microseconds.
    progress: u64,
    lock_down: LockDown,
    /// The last successful move, if that was a turn.
    last_turn: Option<Turned>,
    gliding: bool,
    /// Presses that finesse counts.
    presses: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Phase {
    /// The countdown. The first shape appears as `placed`, or spawns if there is none.
    Ready {
        placed: Option<Piece>,
    },
    Falling(Falling),
    /// The time between a lock and the next shape, and the presses that wait for that shape.
    Waiting {
        until: Millis,
        presses: Vec<Action>,
    },
    /// `in_play` says whether the queue's first shape had already left it.
    Over {
        ending: Ending,
        in_play: bool,
    },
}

/// One side's game. It is small and cheap to clone.
///
/// Within a millisecond, timers run first (time limit, level, garbage, next piece, auto-shift, fall, lock) and then its
/// commands. So call [`Game::advance`] with a command's time, then [`Game::apply`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    side: Side,
    rules: Arc<Rules>,
    handling: Handling,
    position: Position,
    dealer: Dealer,
    holes: Holes,
    /// The latest attacks that it took: when each may rise, and its rows.
    travelling: Vec<(Millis, u32)>,
    phase: Phase,
    now: Millis,
    start_level: u32,
    level: u32,
    down: [bool; Action::ALL.len()],
    auto_shift: AutoShift,
    hold_used: bool,
    /// Hard drop is ignored before this.
    guard_until: Millis,
    console: Console,
    taps: TapRate,
    rise: Option<Rise>,
    grading: GradeProgress,
    census: Census,
    /// It takes no room in other games.
    console_census: Option<Box<ConsoleCensus>>,
    tally: Tally,
    last_lock: Option<Arc<Lock>>,
    /// What has happened during the current call. Empty between calls.
    events: Vec<Event>,
}

impl Game {
    /// The first side's game, in its countdown.
    ///
    /// # Errors
    ///
    /// If the mode doesn't offer the level, or the start's piece doesn't fit on its board.
    pub fn new(setup: &Setup) -> Result<Game, SetupError> {
        Game::with_rules(setup, setup.rules())
    }

    /// As [`Game::new`], by these rules in place of the setup's.
    pub fn with_rules(setup: &Setup, rules: Rules) -> Result<Game, SetupError> {
        Game::for_side(setup, rules, Side::Player, setup.handling)
    }

    pub(super) fn for_side(setup: &Setup, rules: Rules, side: Side, handling: Handling) -> Result<Game, SetupError> {
        setup.variant().check()?;
        if let Some(flaw) = rules.flaw() {
            return Err(SetupError::Unplayable(flaw));
        }
        let level = if rules.offers_levels() { setup.level } else { *rules.start_levels.start() };
        if !rules.start_levels.contains(&level) {
            return Err(SetupError::Level { mode: setup.mode, level, offered: rules.start_levels });
        }
        let start = setup.start.clone().unwrap_or_default();
        let has_board = start.board.is_some();
        let hold = if rules.hold { start.hold } else { None };
        let in_play = start.piece.map(|piece| piece.shape);
        let mut game = Game {
            side,
            handling: handling.clamped(),
            position: Position::new(start.board.unwrap_or_default(), hold, in_play, Chain::default())
                .with_ruleset(rules.ruleset),
            dealer: Dealer::new(setup.seed, rules.dealing),
            holes: Holes::new(setup.seed),
            travelling: Vec::new(),
            rise: rules.rising.map(|rising| rising.after(0)),
            rules: Arc::new(rules),
            phase: Phase::Ready { placed: start.piece },
            now: -TIME_LIMIT,
            start_level: level,
            level,
            down: [false; Action::ALL.len()],
            auto_shift: AutoShift::default(),
            hold_used: false,
            guard_until: 0,
            console: Console::default(),
            taps: TapRate::HELD,
            grading: GradeProgress::default(),
            census: Census::default(),
            console_census: None,
            tally: Tally::default(),
            last_lock: None,
            events: Vec::new(),
        };
        game.position.attack.multiplier = game.rules.ruleset.attack.multiplier.start;
        game.position.receive(start.incoming.rows.into(), start.incoming.hole);
        game.dealer.script(start.queue);
        game.fill_queue();
        if !has_board {
            game.lay_opening_rows();
        }
        game.cut_to_ceiling();
        if start.piece.is_some_and(|piece| !game.matrix().fits(piece)) {
            return Err(SetupError::PieceDoesNotFit);
        }
        Ok(game)
    }

    fn falling(&self) -> Option<&Falling> {
        match &self.phase {
            Phase::Falling(falling) => Some(falling),
            _ => None,
        }
    }

    fn falling_mut(&mut self) -> Option<&mut Falling> {
        match &mut self.phase {
            Phase::Falling(falling) => Some(falling),
            _ => None,
        }
    }

    /// 1 if the queue's first shape is no longer to come, else 0.
    fn shapes_in_play(&self) -> usize {
        usize::from(match self.phase {
            Phase::Ready { placed } => placed.is_some(),
            Phase::Falling(_) => true,
            Phase::Waiting { .. } => false,
            Phase::Over { in_play, .. } => in_play,
        })
    }

    fn fill_queue(&mut self) {
        while self.position.queue.len() <= PREVIEW {
            self.position.push(self.dealer.deal());
        }
    }

    fn event(&self, kind: EventKind) -> Event {
        Event { at: self.now, side: self.side, kind }
    }

    fn emit(&mut self, kind: EventKind) {
        self.events.push(self.event(kind));
    }
}
