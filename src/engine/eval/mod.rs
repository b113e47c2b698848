//! How good a placement is: [`features`] names what is counted, [`surface`] counts those of a stack, and [`weights`] says
//! what each is worth. A learned [`value`] judges the best by that more finely, and an [`Evaluator`] holds both.

mod digging;
mod evaluator;
mod facts;
pub mod features;
mod slots;
pub mod surface;
pub mod value;
pub mod weights;

pub use evaluator::Evaluator;
