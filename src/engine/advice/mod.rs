//! What the engine tells a player about a game in progress, and under which rules it can.

pub(super) mod analysis;
pub(super) mod hint;
pub(super) mod scope;
