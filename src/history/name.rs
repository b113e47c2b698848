//! What a player is called.

use std::fmt;

use arrayvec::ArrayString;
use serde::{Deserialize, Serialize, Serializer};

/// A few characters on one line, which may be none. It is only ever shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(ArrayString<{ 4 * Name::LONGEST }>);

/// Why a text is no [`Name`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub struct NameError;

impl Name {
    /// The most characters.
    pub const LONGEST: usize = 12;

    /// The name without the spaces around it.
    ///
    /// # Errors
    ///
    /// If it is too long, or holds a control character.
    pub fn new(text: &str) -> Result<Name, NameError> {
        if text.chars().count() > Name::LONGEST || text.chars().any(char::is_control) {
            return Err(NameError);
        }
        ArrayString::from(text.trim()).map(Name).map_err(|_| NameError)
    }

    /// Its text.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The name, or these words for someone who has none.
    pub fn or<'a>(&'a self, nameless: &'a str) -> &'a str {
        if self.0.is_empty() { nameless } else { &self.0 }
    }
}

impl TryFrom<String> for Name {
    type Error = NameError;

    fn try_from(text: String) -> Result<Name, NameError> {
        Name::new(&text)
    }
}

impl Serialize for Name {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.0)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}
