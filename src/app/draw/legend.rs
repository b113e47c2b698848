//! What the hints in a picture need to know, and what they have offered.

use crate::store::settings::{Chord, Shortcut};
use crate::text::Text;

/// Something that a hint says can be done now, and that the More menu can do for the player.
#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub label: Text,
    pub deed: Deed,
    /// Its key or button on what the player holds.
    pub cap: Option<Chord>,
    /// Whether the player can see how to do it without the menu.
    pub is_at_hand: bool,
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
    /// The key or button that opens the More menu.
    pub more: Option<Chord>,
    /// Whether that menu or a screen lies on top, and has the foot of the stage for its own hints.
    pub is_covered: bool,
    pub offers: Vec<Offer>,
}

impl Legend {
    /// Whether the player would miss something without the menu.
    pub fn needs_more(&self) -> bool {
        self.offers.iter().any(|offer| !offer.is_at_hand)
    }
}
