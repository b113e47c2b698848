//! Formats that other programs share.

pub mod fumen;
pub mod tbp;
