//! What can be shown to a player: a message, a figure, or a person's own words.

use std::borrow::Cow;
use std::fmt;
use std::ops::Deref;
use std::sync::Arc;

use fluent_bundle::{FluentArgs, FluentValue};

use super::catalogue;
use crate::game::Shape;

/// The message with this id in the language in use: `t!("pause-title")`, `t!("rows-left", count = 3)`.
#[macro_export]
macro_rules! t {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::Text::message($id, [$((stringify!($name), $crate::text::Argument::value(&$value))),*])
    };
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub enum Source {
    Message(Cow<'static, str>),
    /// Digits, a code, a key's cap or a piece's letter, which no language changes.
    #[default]
    Figure,
    /// What a person typed or a file holds. It may have any length, and only it is ever cut short.
    Own,
}

#[derive(Clone, Default)]
pub struct Text {
    string: Arc<str>,
    source: Source,
}

impl Text {
    /// Use [`t!`], unless the id comes from data, as a lesson's does.
    pub fn message<const N: usize>(
        id: impl Into<Cow<'static, str>>,
        arguments: [(&'static str, FluentValue<'static>); N],
    ) -> Text {
        Text::formatted(id.into(), (N > 0).then(|| arguments.into_iter().collect()))
    }

    fn formatted(id: Cow<'static, str>, arguments: Option<FluentArgs>) -> Text {
        Text { string: catalogue::format(&id, arguments.as_ref()).into(), source: Source::Message(id) }
    }

    pub fn figure(figure: impl fmt::Display) -> Text {
        Text { string: figure.to_string().into(), source: Source::Figure }
    }

    pub fn own(words: impl fmt::Display) -> Text {
        Text { string: words.to_string().into(), source: Source::Own }
    }

    pub fn source(&self) -> &Source {
        &self.source
    }

    /// The id of its message.
    pub fn id(&self) -> Option<&str> {
        if let Source::Message(id) = &self.source { Some(id) } else { None }
    }

    /// Whole sentences, one after another. It has the id of the first.
    pub fn sentences(sentences: impl IntoIterator<Item = Text>) -> Text {
        Text::joined(sentences, |first, second| t!("two-sentences", first = first, second = second))
    }

    /// Items that each stand alone, such as a game's mode and its length, with a mark between them.
    pub fn list(items: impl IntoIterator<Item = Text>) -> Text {
        Text::joined(items, |first, second| t!("two-items", first = first, second = second))
    }

    fn joined(parts: impl IntoIterator<Item = Text>, join: fn(&Text, &Text) -> Text) -> Text {
        let parts = parts.into_iter().filter(|part| !part.is_empty());
        parts.reduce(|first, second| Text { string: join(&first, &second).string, ..first }).unwrap_or_default()
    }
}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        &self.string
    }
}

/// Two are equal if they read the same.
impl PartialEq for Text {
    fn eq(&self, other: &Text) -> bool {
        self.string == other.string
    }
}

impl Eq for Text {}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.string.fmt(f)
    }
}

impl fmt::Debug for Text {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:?}", self.string)?;
        self.id().map_or(Ok(()), |id| write!(f, " ({id})"))
    }
}

impl From<&Text> for Text {
    fn from(text: &Text) -> Text {
        text.clone()
    }
}

/// What can stand in a message. Whole numbers are grouped in thousands, and choose among plurals. A string is shown as
/// it is, or chooses a variant by name.
pub trait Argument {
    fn value(&self) -> FluentValue<'static>;
}

macro_rules! arguments {
    ($($kind:ty),* => |$this:ident| $value:expr) => {$(
        impl Argument for $kind {
            fn value(&self) -> FluentValue<'static> {
                let $this = self;
                FluentValue::from($value)
            }
        }
    )*};
}

arguments!(u8, u16, u32, u64, usize, i8, i16, i32, i64 => |number| *number);
arguments!(str, String, Text, char => |text| text.to_string());
arguments!(Shape => |shape| shape.letter().to_string());
arguments!(bool => |is_so| if *is_so { "yes" } else { "no" });

impl<T: Argument + ?Sized> Argument for &T {
    fn value(&self) -> FluentValue<'static> {
        T::value(self)
    }
}
