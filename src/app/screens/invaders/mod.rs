//! Invaders, a small show that plays itself. The mode list opens it, and nothing else knows of it.

mod fleet;
mod screen;
mod show;

pub(super) use screen::Invaders;
