//! The rules. A game is a pure function of its [`Setup`] and its timed [`Command`]s: nothing here reads a clock, a
//! file or a floating-point number, so the same inputs give the same game at any frame rate, on any machine.
//!
//! ```
//! use minofall::game::{Action, Command, Game, Mode, Setup};
//!
//! let mut game = Game::new(&Setup::new(Mode::Sprint, 7))?;
//! game.advance(100);
//! game.apply(&Command::Press(Action::HardDrop));
//! assert_eq!(game.tally().pieces, 1);
//! # Ok::<(), minofall::game::SetupError>(())
//! ```

mod attack;
mod auto_shift;
mod axes;
mod census;
mod command;
mod custom;
mod dealer;
mod event;
pub mod finesse;
mod fixed;
mod gravity;
mod handling;
mod joints;
mod lock_down;
mod master;
mod matrix;
mod modes;
mod outcome;
mod play;
mod position;
pub mod retro;
mod rising;
pub mod rotation;
mod rules;
mod ruleset;
pub mod scoring;
mod setup;
mod shape;
mod spins;
mod state;
mod tapping;
mod terms;
mod variant;
mod versus;

pub use attack::{AttackState, AttackTable, Attacks, BackToBackRule, ComboRule, Multiplier, PerfectClearRule, Surge};
pub use axes::{Ceiling, Dealing, Goal, HardDrop, Ranking, Scoring, Speed, Timing, TopOut};
pub use census::{Census, ConsoleCensus};
pub use command::{Action, Command, Direction, Input, Side};
pub use custom::{Curve, Custom, CustomError, Finish};
pub(crate) use custom::{CustomRow, RowValue, RuleName, Unit};
pub(crate) use dealer::BAG;
pub use dealer::{Dealer, Holes};
pub use event::{Ending, Event, EventKind, Lock};
pub use gravity::{INSTANT_LEVEL, micros_per_row};
pub(crate) use handling::HandlingError;
pub use handling::{DropStyle, Handling};
pub use master::MasterGrade;
pub use matrix::{Cell, FIELD_HEIGHT, HEIGHT, Matrix, Row, RowError, WIDTH};
pub use modes::Mode;
pub use outcome::Outcome;
pub use play::{Countdown, Game, Tally};
pub(crate) use play::{Pose, WELL};
pub use position::{Placement, Position};
pub use rising::Rising;
pub use rotation::{Spin, Turn, Turning};
pub use rules::{CLEAR_PAUSE, PREVIEW, Rules};
pub use ruleset::{Cleared, GARBAGE_PER_LOCK, LockResult, Pending, Preset, Ruleset};
pub use scoring::Chain;
pub use setup::{Incoming, Setup, SetupError, Start};
pub use shape::{Orientation, Piece, Shape};
pub use spins::SpinRule;
pub use state::{State, Trigger};
pub use tapping::Tapping;
pub use terms::{Flight, Terms};
pub use variant::{Length, LengthError, Variant};
pub use versus::{Match, Verdict};

/// A time or a duration in whole milliseconds. The first shape appears at 0; the countdown lies below it.
pub type Millis = i32;

/// Every game ends here at the latest: 24 hours.
pub const TIME_LIMIT: Millis = 24 * 60 * 60 * 1000;
