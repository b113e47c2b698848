//! Games on disk: a journal for each that is going on, and a replay and a record for each that is over.

mod feats;
pub mod index;
pub mod journal;
pub mod name;
pub mod record;
pub mod records;
pub mod recovery;
pub mod rounds;
