//! The setting `display.language`.

use arrayvec::ArrayString;
use serde::{Deserialize, Serialize};
use unic_langid::{LanguageIdentifier, LanguageIdentifierError};

const AUTO: &str = "auto";

/// A language's tag, such as `pt-BR`, or by default none, to follow the system.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct LanguageChoice(Option<ArrayString<40>>);

impl LanguageChoice {
    pub const SYSTEM: LanguageChoice = LanguageChoice(None);

    pub fn of(tag: &LanguageIdentifier) -> LanguageChoice {
        LanguageChoice(ArrayString::from(&tag.to_string()).ok())
    }

    pub fn tag(self) -> Option<LanguageIdentifier> {
        self.0?.parse().ok()
    }
}

impl TryFrom<String> for LanguageChoice {
    type Error = LanguageIdentifierError;

    fn try_from(text: String) -> Result<LanguageChoice, LanguageIdentifierError> {
        if text == AUTO { Ok(LanguageChoice::SYSTEM) } else { text.parse().map(|tag| LanguageChoice::of(&tag)) }
    }
}

impl From<LanguageChoice> for String {
    fn from(choice: LanguageChoice) -> String {
        choice.0.as_deref().unwrap_or(AUTO).into()
    }
}
