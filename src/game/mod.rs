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

mod auto_shift;
mod command;
mod dealer;
mod event;
#[doc(hidden)]
pub mod finesse;
mod gravity;
mod handling;
mod lock_down;
mod matrix;
mod modes;
mod play;
mod position;
#[doc(hidden)]
pub mod rotation;
mod rules;
#[doc(hidden)]
pub mod scoring;
mod setup;
mod shape;
mod state;
mod versus;

pub use command::{Action, Command, Direction, Input, Side};
#[doc(hidden)]
pub use dealer::{Dealer, Holes};
pub use event::{Ending, Event, EventKind, Lock};
#[doc(hidden)]
pub use gravity::{INSTANT_LEVEL, micros_per_row};
pub use handling::{DropStyle, Handling};
pub use matrix::{Cell, FIELD_HEIGHT, HEIGHT, Matrix, Row, RowError, WIDTH};
pub use modes::Mode;
pub use play::{Game, Tally};
pub use position::{Chain, Outcome, Placement, Position};
#[doc(hidden)]
pub use rotation::Turning;
pub use rotation::{Spin, Turn};
pub use rules::{CLEAR_PAUSE, GARBAGE_PER_LOCK, Goal, Kit, PREVIEW, Ranking, Rules, Scoring, Speed, TopOut};
#[doc(hidden)]
pub use rules::{Ceiling, Dealing, HardDrop, LOCK_DELAY, MOVE_LIMIT};
pub use setup::{Setup, SetupError, Start};
pub use shape::{Orientation, Piece, Shape};
pub use state::{State, Trigger};
pub use versus::{Match, Verdict};

/// A time or a duration in whole milliseconds. The first shape appears at 0; the countdown lies below it.
pub type Millis = i32;

/// Every game ends here at the latest: 24 hours.
pub const TIME_LIMIT: Millis = 24 * 60 * 60 * 1000;
