//! What the engine tells a player about a game in progress, and how far that carries.

pub(super) mod analysis;
pub(super) mod hint;
pub(super) mod scope;
