//! Games from TETR.IO: choosing their files, importing those, and a game's rounds.

mod chooser;
mod game;
mod importing;
mod own_name;

pub use chooser::Chooser;
pub use game::ImportedGame;
pub use importing::Importing;
pub use own_name::OwnName;

const PAGE_WIDTH: f32 = 820.0;
