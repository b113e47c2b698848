//! An entry of the book.

use super::variant::Variant;

/// A known way to play the first few bags.
#[derive(Debug)]
#[non_exhaustive]
pub struct Opener {
    pub name: String,
    /// A sentence or two on what it gives and when to play it.
    pub about: String,
    /// Every way to build it, mirror images included. The first is the one that is drawn first.
    pub variants: Vec<Variant>,
}
