//! [`Game`]: a position with a falling shape and its timers. This file holds the state and what can be read of it;
//! `timers` moves the clock, `commands` takes input, `steering` moves the shape and `locking` ends its life.

mod commands;
mod locking;
mod steering;
mod timers;

use serde::{Deserialize, Serialize};

use super::auto_shift::AutoShift;
use super::lock_down::LockDown;
use super::rotation::Turned;
use super::{
    Action, Chain, Dealer, Ending, Event, EventKind, Goal, Handling, Holes, Lock, Matrix, Millis, PREVIEW, Piece,
    Position, Rules, Setup, SetupError, Shape, Side, State, TIME_LIMIT,
};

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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Falling {
    piece: Piece,
    spawned_at: Millis,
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
    /// The pause after a clear, and the presses that wait for the next shape.
    Clearing {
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
/// Within a millisecond, timers run first (time limit, next shape, auto-shift, fall, lock) and then its commands. So
/// call [`Game::advance`] with a command's time, then [`Game::apply`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    side: Side,
    rules: Rules,
    handling: Handling,
    position: Position,
    dealer: Dealer,
    holes: Holes,
    phase: Phase,
    now: Millis,
    start_level: u32,
    level: u32,
    down: [bool; Action::ALL.len()],
    auto_shift: AutoShift,
    hold_used: bool,
    /// Hard drop is ignored before this.
    guard_until: Millis,
    tally: Tally,
    last_lock: Option<Lock>,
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
    #[doc(hidden)]
    pub fn with_rules(setup: &Setup, rules: Rules) -> Result<Game, SetupError> {
        Game::for_side(setup, rules, Side::Player, setup.handling)
    }

    pub(super) fn for_side(setup: &Setup, rules: Rules, side: Side, handling: Handling) -> Result<Game, SetupError> {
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
            position: Position::new(start.board.unwrap_or_default(), hold, in_play, Chain::default()),
            dealer: Dealer::new(setup.seed, rules.dealing),
            holes: Holes::new(setup.seed),
            rules,
            phase: Phase::Ready { placed: start.piece },
            now: -TIME_LIMIT,
            start_level: level,
            level,
            down: [false; Action::ALL.len()],
            auto_shift: AutoShift::default(),
            hold_used: false,
            guard_until: 0,
            tally: Tally::default(),
            last_lock: None,
            events: Vec::new(),
        };
        game.dealer.script(start.queue);
        game.fill_queue();
        if !has_board {
            game.top_up_garbage();
        }
        if start.piece.is_some_and(|piece| !game.matrix().fits(piece)) {
            return Err(SetupError::PieceDoesNotFit);
        }
        Ok(game)
    }

    /// `Ready`, `Playing` or `GameOver`.
    pub fn state(&self) -> State {
        match self.phase {
            Phase::Ready { .. } => State::Ready,
            Phase::Falling(_) | Phase::Clearing { .. } => State::Playing,
            Phase::Over { .. } => State::GameOver,
        }
    }

    /// Why the game ended, if it has.
    pub fn ending(&self) -> Option<Ending> {
        match self.phase {
            Phase::Over { ending, .. } => Some(ending),
            _ => None,
        }
    }

    /// The current millisecond. It stops when the game ends.
    pub fn time(&self) -> Millis {
        self.now
    }

    /// The rules it is played by.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The handling now in force.
    pub fn handling(&self) -> &Handling {
        &self.handling
    }

    /// The untimed part of the game. Its queue holds the shape in play, or about to be, and five more.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The locked cells.
    pub fn matrix(&self) -> &Matrix {
        self.position.matrix()
    }

    /// The falling shape.
    pub fn piece(&self) -> Option<Piece> {
        self.falling().map(|falling| falling.piece)
    }

    /// Where the falling shape would land.
    pub fn ghost(&self) -> Option<Piece> {
        self.piece().map(|piece| self.matrix().landed(piece))
    }

    /// The shapes to come that a player sees.
    pub fn next(&self) -> impl Iterator<Item = Shape> + '_ {
        self.position.queue().skip(self.shapes_in_play()).take(self.rules.preview.into())
    }

    /// The shape in play, or about to be, and all that follow it before a fresh bag. A start with this queue goes on
    /// in whole bags.
    #[doc(hidden)]
    pub fn dealt_ahead(&self) -> Vec<Shape> {
        self.position.queue().chain(self.dealer.rest().iter().copied()).collect()
    }

    /// Whether a bag ends with the shape at this index of [`Game::next`].
    pub fn ends_bag(&self, index: usize) -> bool {
        let behind = self.position.queue.len().checked_sub(self.shapes_in_play() + index + 1);
        behind.is_some_and(|behind| self.dealer.ends_bag(behind))
    }

    /// Whether hold would do something now.
    pub fn can_hold(&self) -> bool {
        self.rules.hold && !self.hold_used
    }

    /// The current level.
    pub fn level(&self) -> u32 {
        self.level
    }

    /// The totals so far.
    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    /// The latest lock.
    pub fn last_lock(&self) -> Option<&Lock> {
        self.last_lock.as_ref()
    }

    /// Whether this key is down.
    pub fn is_down(&self, action: Action) -> bool {
        self.down[action as usize]
    }

    /// How long the falling shape has rested, while its lock timer runs.
    pub fn rested(&self) -> Option<Millis> {
        self.lock_due().map(|due| self.rules.lock_delay - (due - self.now))
    }

    /// How many more moves the falling shape has before it locks on contact. Level 0 has no limit.
    pub fn moves_left(&self) -> Option<u32> {
        if self.level == 0 {
            return None;
        }
        Some(self.rules.move_limit.saturating_sub(self.falling()?.lock_down.moves()))
    }

    /// How much longer the pause after a clear lasts, during one.
    pub fn clear_pause_left(&self) -> Option<Millis> {
        match self.phase {
            Phase::Clearing { until, .. } => Some(until - self.now),
            _ => None,
        }
    }

    /// The lines, garbage rows or milliseconds still between the game and its goal.
    pub fn goal_left(&self) -> Option<u32> {
        match self.rules.goal {
            Goal::Lines(lines) => Some(lines.saturating_sub(self.tally.lines)),
            Goal::Garbage { total, .. } => Some(total.saturating_sub(self.tally.garbage_lines)),
            Goal::Time(time) => Some((time - self.now.max(0)) as u32),
            Goal::None | Goal::Outlast => None,
        }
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
            Phase::Clearing { .. } => false,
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
