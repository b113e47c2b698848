//! A game's past: the replay that stores it, the timeline that records, seeks and branches it, and the `record` of its
//! turns that review and statistics read. `text` reads files for it and for `store`.

mod cursor;
mod daily;
#[warn(missing_docs)]
mod figures;
mod limits;
mod match_score;
#[warn(missing_docs)]
mod name;
#[warn(missing_docs)]
mod notes;
pub mod pace;
pub mod record;
#[warn(missing_docs)]
mod replay;
mod summary;
pub mod text;
mod timeline;
mod wire;

pub use cursor::{Cursor, Moment};
pub use daily::{Bar, DailyGame, DailyTry};
pub use figures::MatchFigures;
pub(crate) use limits::NEWEST_FORMAT;
pub use limits::ReplayError;
pub use match_score::MatchScore;
pub use name::{Name, NameError};
pub use notes::Notes;
pub use pace::Pace;
pub use record::{GameRecord, SideRecord, TurnRecord};
pub use replay::Replay;
pub use summary::{Segment, Summary};
pub use timeline::{Mark, Timeline};
