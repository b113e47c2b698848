//! A language's messages, and the one that is in use.

use std::cell::RefCell;
use std::sync::{Arc, LazyLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use unic_langid::LanguageIdentifier;

use super::entries::LONGEST_MESSAGE;
use super::numbers;

/// Every built-in language has the same files.
macro_rules! built_in {
    ($language:literal) => {
        built_in!($language:
            "commands" "common" "errors" "exercises" "import" "insights" "learn" "lessons" "library" "menus" "modes" "network"
            "openers" "play" "result" "review" "rules" "settings" "verdicts"
        )
    };
    ($language:literal: $($file:literal)*) => {
        &[$(($file, include_str!(concat!("../../assets/languages/", $language, "/", $file, ".ftl")))),*]
    };
}

/// The name and the source of each of English's files.
pub const ENGLISH: &[(&str, &str)] = built_in!("en");

/// The other languages of `assets/languages`. All are model-translated.
pub const BUILT_IN: &[(&str, &[(&str, &str)])] = &[
    ("de", built_in!("de")),
    ("es", built_in!("es")),
    ("fr", built_in!("fr")),
    ("ja", built_in!("ja")),
    ("ko", built_in!("ko")),
    ("pt-BR", built_in!("pt-BR")),
    ("ru", built_in!("ru")),
    ("zh-CN", built_in!("zh-CN")),
];

/// The files of a built-in language other than English.
pub(super) fn built_in(language: &LanguageIdentifier) -> Option<&'static [(&'static str, &'static str)]> {
    BUILT_IN.iter().find(|(tag, _)| language == tag).map(|&(_, files)| files)
}

/// Tests check built-in files, so they are not checked again as a player's are.
pub(super) fn trusted(files: &[(&str, &str)]) -> Vec<FluentResource> {
    let read = |source: &str| FluentResource::try_new(source.into()).expect("the built-in messages are sound");
    files.iter().map(|(_, source)| read(source)).collect()
}

pub(super) fn english_tag() -> LanguageIdentifier {
    "en".parse().expect("it is a tag")
}

type Bundle = FluentBundle<FluentResource>;

/// The bundles that are asked for a message, in turn. English is the last.
#[derive(Clone)]
pub struct Catalogue {
    bundles: Vec<Arc<Bundle>>,
}

thread_local! {
    /// Each thread has its own, so that tests can run side by side in different languages.
    static IN_USE: RefCell<Catalogue> = RefCell::new(Catalogue::english());
}

fn bundle(language: LanguageIdentifier, resources: impl IntoIterator<Item = FluentResource>) -> Arc<Bundle> {
    let mut bundle = Bundle::new_concurrent(vec![language]);
    // The marks of direction would reach the terminal and the clipboard.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) => Some(numbers::written(number)),
        _ => None,
    }));
    resources.into_iter().for_each(|resource| bundle.add_resource_overriding(resource));
    Arc::new(bundle)
}

impl Catalogue {
    pub fn english() -> Catalogue {
        static BUNDLE: LazyLock<Arc<Bundle>> = LazyLock::new(|| bundle(english_tag(), trusted(ENGLISH)));
        Catalogue { bundles: vec![BUNDLE.clone()] }
    }

    /// A language that falls back on this one, message by message.
    pub fn under(mut self, language: LanguageIdentifier, resources: Vec<FluentResource>) -> Catalogue {
        self.bundles.insert(0, bundle(language, resources));
        self
    }

    /// Makes it the language of this thread.
    pub fn put_in_use(&self) {
        IN_USE.set(self.clone());
    }

    /// That of this thread, for handing to another.
    pub fn in_use() -> Catalogue {
        IN_USE.with_borrow(Catalogue::clone)
    }

    /// Does something with this as the language of the thread.
    pub fn speaking<T>(&self, work: impl FnOnce() -> T) -> T {
        let usual = IN_USE.replace(self.clone());
        let result = work();
        IN_USE.set(usual);
        result
    }

    pub fn tag(&self) -> &LanguageIdentifier {
        &self.bundles[0].locales[0]
    }

    /// What the language calls itself, if it says.
    pub(super) fn own_name(&self) -> Option<String> {
        let says = |bundle: &Arc<Bundle>| bundle.locales[0] == *self.tag() && bundle.has_message("language-name");
        self.bundles.iter().any(says).then(|| self.speaking(|| crate::t!("language-name").to_string()))
    }

    /// The language of this thread.
    pub fn language() -> LanguageIdentifier {
        IN_USE.with_borrow(|catalogue| catalogue.tag().clone())
    }

    fn format(&self, id: &str, arguments: Option<&FluentArgs>) -> Option<String> {
        let length = |(_, value): (_, &FluentValue)| if let FluentValue::String(text) = value { text.len() } else { 0 };
        // A message that repeats its argument would double a list with each item.
        let longest = LONGEST_MESSAGE + arguments.iter().flat_map(|all| all.iter()).map(length).sum::<usize>();
        self.bundles.iter().find_map(|bundle| {
            let mut errors = Vec::new();
            let text = bundle.format_pattern(bundle.get_message(id)?.value()?, arguments, &mut errors);
            (errors.is_empty() && text.len() <= longest).then(|| text.into_owned())
        })
    }
}

/// A message in the language in use.
pub(super) fn format(id: &str, arguments: Option<&FluentArgs>) -> String {
    let text = IN_USE.with_borrow(|catalogue| catalogue.format(id, arguments));
    debug_assert!(text.is_some(), "{id} is missing, or lacks an argument");
    text.unwrap_or_else(|| id.into())
}
