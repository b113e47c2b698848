//! What runs the screens: their stack, the way of an input to them, the first one, and the review behind them all.

mod dispatch;
mod opening;
mod reviewer;
mod stack;

pub use dispatch::Dispatch;
pub use opening::{Opening, open_dropped};
pub use reviewer::Reviewer;
pub use stack::Stack;
