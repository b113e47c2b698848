//! Minofall.

#[doc(hidden)]
pub mod app;
