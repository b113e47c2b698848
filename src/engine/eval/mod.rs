//! How good a placement is: [`features`] names what is counted, [`surface`] counts those of a stack, and [`weights`] says
//! what each is worth.

mod digging;
pub mod features;
mod slots;
pub mod surface;
pub mod weights;
