//! What the hints in a picture need to know, and what they have offered.

use crate::store::settings::{Chord, Shortcut};

/// Something that a hint says can be done now, and that a pad's More menu can do for the player.
#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub label: String,
    pub deed: Deed,
    /// Whether a pad has a button for it too.
    pub has_button: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Deed {
    Press(Chord),
    Ask(Shortcut),
    /// Type any of these characters.
    Type(&'static str),
}

#[derive(Default)]
pub struct Legend {
    /// Whether a pad was used last.
    pub by_pad: bool,
    /// Whether each of two players has a pad.
    pub seated: [bool; 2],
    /// The button that opens the More menu.
    pub more: Option<Chord>,
    /// Whether that menu is open, and has the foot of the stage for its own hints.
    pub is_covered: bool,
    pub offers: Vec<Offer>,
}

impl Legend {
    /// Whether a pad alone would miss something.
    pub fn needs_more(&self) -> bool {
        self.offers.iter().any(|offer| !offer.has_button)
    }
}
