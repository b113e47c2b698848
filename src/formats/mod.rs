//! Formats that other programs share.

pub mod finder;
pub mod fumen;
pub mod tbp;
