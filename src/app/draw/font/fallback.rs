//! Which of the system's fonts are tried for a letter that the built-in ones lack.

use cosmic_text::{Fallback, PlatformFallback};
use unicode_script::Script;

/// The system's usual order, but punctuation such as `，` belongs to no script. It would come from whichever font
/// had it, in a shape that may be wrong for the language.
pub struct Fallbacks {
    common: Vec<&'static str>,
}

impl Fallbacks {
    pub fn of(locale: &str) -> Fallbacks {
        let own = PlatformFallback.script_fallback(Script::Han, locale);
        let own = if ["ja", "ko", "zh"].iter().any(|language| locale.starts_with(language)) { own } else { &[] };
        Fallbacks { common: [own, PlatformFallback.common_fallback()].concat() }
    }
}

impl Fallback for Fallbacks {
    fn common_fallback(&self) -> &[&'static str] {
        &self.common
    }

    fn forbidden_fallback(&self) -> &[&'static str] {
        PlatformFallback.forbidden_fallback()
    }

    fn script_fallback(&self, script: Script, locale: &str) -> &[&'static str] {
        PlatformFallback.script_fallback(script, locale)
    }
}
