//! The one place where data becomes words. Every sentence is a whole Fluent message in `assets/languages`.

mod catalogue;
mod message;
mod numbers;

pub use catalogue::{Catalogue, ENGLISH};
pub use message::{Argument, Source, Text};
pub use numbers::{Decimal, date, decimal, exact_time, long_time, number, percent, seconds, time};
