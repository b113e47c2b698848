//! Finding what is on a screen, by its message.

use std::fmt::Debug;

use minofall::app::draw::Vec2;
use minofall::text::Text;

use crate::driver::Driver;

/// The message with this id, whatever its arguments.
#[derive(Clone, Copy, Debug)]
pub struct Any(pub &'static str);

/// A message as it reads, [`Any`] message with an id, or a string for a figure or a player's own words.
pub trait Wanted: Debug {
    fn is(&self, shown: &Text) -> bool;

    /// Whether it is the text, or a part of it such as one of its sentences.
    fn is_in(&self, shown: &Text) -> bool;
}

impl Wanted for Any {
    fn is(&self, shown: &Text) -> bool {
        shown.id() == Some(self.0)
    }

    fn is_in(&self, shown: &Text) -> bool {
        self.is(shown)
    }
}

macro_rules! by_reading {
    ($($kind:ty),*) => {$(
        impl Wanted for $kind {
            fn is(&self, shown: &Text) -> bool {
                shown[..] == self[..]
            }

            fn is_in(&self, shown: &Text) -> bool {
                shown.contains(&self[..])
            }
        }
    )*};
}

by_reading!(Text, str, String);

impl<T: Wanted + ?Sized> Wanted for &T {
    fn is(&self, shown: &Text) -> bool {
        T::is(self, shown)
    }

    fn is_in(&self, shown: &Text) -> bool {
        T::is_in(self, shown)
    }
}

/// Texts that are drawn one after another.
pub fn run<const N: usize>(texts: [&str; N]) -> String {
    texts.join(" ")
}

impl Driver {
    pub fn messages(&self) -> Vec<Text> {
        self.canvas().texts().map(|(text, _)| text.clone()).collect()
    }

    pub fn texts(&self) -> Vec<String> {
        self.messages().iter().map(Text::to_string).collect()
    }

    #[track_caller]
    pub fn place_of(&self, text: impl Wanted) -> Vec2 {
        let found = self.canvas().texts().find(|(shown, _)| text.is(shown)).map(|(_, area)| area.center());
        let Some(place) = found else { panic!("no {text:?} in {:?}", self.messages()) };
        place
    }

    pub fn shows(&self, part: impl Wanted) -> bool {
        // It may be a run of several.
        self.messages().iter().any(|shown| part.is_in(shown)) || part.is_in(&Text::figure(self.texts().join(" ")))
    }

    #[track_caller]
    pub fn expect(&self, part: impl Wanted) {
        assert!(self.shows(&part), "no {part:?} in {:?}", self.messages());
    }

    /// The text that is drawn next after this one, as a figure is after its name.
    #[track_caller]
    pub fn after(&self, name: impl Wanted) -> String {
        let next = self.messages().into_iter().skip_while(|shown| !name.is(shown)).nth(1);
        let Some(next) = next else { panic!("nothing after {name:?} in {:?}", self.messages()) };
        next.to_string()
    }
}
