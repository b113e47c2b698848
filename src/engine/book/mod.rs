//! The opening book. The openers are drawn in `assets/openers.toml`.
//!
//! `text` reads the diagrams of each `opener` and every `variant` that they add up to, and `naming` finds one in a game.

mod naming;
mod opener;
mod text;
mod tiling;
mod variant;

use std::sync::LazyLock;

pub use self::opener::{Opener, OpenerDiagram};
pub use self::variant::{Fire, OpenerStage, Variation};
use crate::game::{Placement, Position};

/// Every opener. The book is read on first use.
pub fn openers() -> &'static [Opener] {
    static BOOK: LazyLock<Vec<Opener>> = LazyLock::new(|| {
        text::read(include_str!("../../../assets/openers.toml")).expect("the built-in book is well formed")
    });
    &BOOK
}

/// For each placement of a game, from its first, the name of the opener that it is part of.
///
/// An opener starts on a matrix that is empty or holds only garbage, and is named only if the game goes on to show
/// six of its pieces, or five that fire. One of them counts while its stage can be finished with the pieces in sight or
/// due from the bag, or if the opener fires in time after all.
pub fn name_game(steps: impl IntoIterator<Item = (Position, Placement)>) -> Vec<Option<&'static str>> {
    naming::name_game(openers(), steps)
}
