//! What is said of each error. Its `Display` is the same sentence, in the language of the thread that asks.

/// Makes an error's [`Text`](super::Text), and its `Display` from that.
macro_rules! said {
    ($kind:ty, |$error:ident| $text:expr) => {
        impl From<&$kind> for $crate::text::Text {
            fn from($error: &$kind) -> Self {
                $text
            }
        }

        impl From<$kind> for $crate::text::Text {
            fn from(error: $kind) -> Self {
                Self::from(&error)
            }
        }

        impl std::fmt::Display for $kind {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                $crate::text::Text::from(self).fmt(f)
            }
        }
    };
}

mod files;
mod formats;
mod imports;
mod network;
mod solving;

pub use files::cause;

/// A character from outside, which may be one that can't be seen.
fn visible(character: &char) -> String {
    character.escape_debug().to_string()
}
