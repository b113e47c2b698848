//! Invaders, a small show that plays itself. The mode list opens it, and nothing else knows of it.

mod figures;
mod fleet;
mod scenery;
mod screen;
mod show;
mod sky;

pub(super) use screen::Invaders;
