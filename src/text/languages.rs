//! The languages that there are, and which of them a player gets.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use unic_langid::LanguageIdentifier;

use super::catalogue::{BUILT_IN, built_in, english_tag, trusted};
use super::translation::{MessageSlip, Translation};
use super::{Catalogue, ENGLISH, Text, cause};
use crate::history::text::{self, FileError, file_name};
use crate::store::settings::LanguageChoice;
use crate::t;

/// The most that is read of one language's files together. English has about a tenth of it.
const MAX_BYTES: u64 = 2 << 20;
/// No more slips than this are named at once in a window.
const MOST_NAMED: usize = 3;

/// Those that are built in, and those in the player's folder.
#[derive(Clone, Debug)]
pub struct Languages {
    folder: PathBuf,
    /// The system's, the most wanted first.
    preferred: Vec<LanguageIdentifier>,
}

/// One to choose.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Language {
    pub tag: LanguageIdentifier,
    /// In the language itself.
    pub name: Text,
    pub is_model_translated: bool,
}

/// A language that is ready for use.
pub struct Loaded {
    pub catalogue: Catalogue,
    /// What is wrong with the player's own files. It is said in the language itself.
    pub slips: Vec<Text>,
}

impl Loaded {
    /// English in its place, if no font has its letters.
    pub fn if_drawn_by(self, can_draw: impl Fn(&str) -> bool) -> Loaded {
        // Its name is not enough: a Chinese font has the letters of Japanese's.
        if self.catalogue.speaking(|| can_draw(&t!("language-name")) && can_draw(&t!("setting-language-help"))) {
            return self;
        }
        let (catalogue, tag) = (Catalogue::english(), self.catalogue.tag());
        let language = tag.language.to_string();
        let notice = catalogue.speaking(|| t!("language-needs-font", language = language, tag = tag.to_string()));
        Loaded { catalogue, slips: vec![notice] }
    }

    /// The first few slips, and how many more there are.
    pub fn notices(&self) -> Vec<Text> {
        let more = self.slips.len().saturating_sub(MOST_NAMED);
        let rest = (more > 0).then(|| t!("language-more-slips", count = more, tag = self.catalogue.tag().to_string()));
        self.slips.iter().take(MOST_NAMED).cloned().chain(rest).collect()
    }
}

impl Languages {
    /// The system's languages as it names them, the most wanted first.
    pub fn of_system() -> Vec<String> {
        sys_locale::get_locales().collect()
    }

    pub fn new(folder: PathBuf, preferred: &[String]) -> Languages {
        Languages { folder, preferred: preferred.iter().filter_map(|tag| tag.parse().ok()).collect() }
    }

    /// The player's folders, each with its language.
    fn folders(&self) -> Vec<(LanguageIdentifier, PathBuf)> {
        sorted(&self.folder)
            .into_iter()
            .filter(|path| path.is_dir())
            .filter_map(|path| Some((tag_of(&path)?, path)))
            .collect()
    }

    /// The player's folder for exactly this language, if there is one.
    pub fn folder_of(&self, tag: &LanguageIdentifier) -> Option<PathBuf> {
        self.folders().into_iter().find(|(other, _)| other == tag).map(|(_, path)| path)
    }

    fn tags(&self) -> BTreeSet<LanguageIdentifier> {
        let built_in = BUILT_IN.iter().filter_map(|(tag, _)| tag.parse().ok());
        built_in.chain([english_tag()]).chain(self.folders().into_iter().map(|(tag, _)| tag)).collect()
    }

    /// In the order of their tags. This reads each one's files, so keep the answer.
    pub fn available(&self) -> Vec<Language> {
        let language = |tag: LanguageIdentifier| {
            let name = self.load_exactly(&tag).catalogue.own_name().unwrap_or_else(|| tag.to_string());
            Language { name: Text::own(text::excerpt(&name, 30)), is_model_translated: built_in(&tag).is_some(), tag }
        };
        self.tags().into_iter().map(language).collect()
    }

    /// The one with this tag, or else another kind of the same language: `pt-BR` for `pt-PT`.
    pub fn nearest(&self, wanted: &LanguageIdentifier) -> Option<LanguageIdentifier> {
        let kin = self.tags().into_iter().filter(|tag| tag.language == wanted.language);
        kin.min_by_key(|tag| {
            (tag != wanted, tag.script != wanted.script, tag.region != wanted.region, tag.region.is_some())
        })
    }

    /// Never fails: English stands in for whatever is missing.
    pub fn load(&self, choice: LanguageChoice) -> Loaded {
        let chosen = choice.tag();
        let found = chosen.iter().chain(&self.preferred).find_map(|wanted| self.nearest(wanted));
        let mut loaded = self.load_exactly(&found.unwrap_or_else(english_tag));
        if let Some(tag) = chosen.filter(|tag| self.nearest(tag).is_none()) {
            loaded.slips.insert(0, loaded.catalogue.speaking(|| t!("language-missing", tag = tag.to_string())));
        }
        loaded
    }

    /// The player's files go before the built-in ones of the same language.
    fn load_exactly(&self, tag: &LanguageIdentifier) -> Loaded {
        let mut catalogue = Catalogue::english();
        if let Some(files) = built_in(tag) {
            catalogue = catalogue.under(tag.clone(), trusted(files));
        }
        let Some(folder) = self.folder_of(tag) else { return Loaded { catalogue, slips: Vec::new() } };
        let (Translation { resource, slips, .. }, unread) = read(&folder);
        let catalogue = catalogue.under(tag.clone(), vec![resource]);
        let slips = catalogue.speaking(|| complaints(&unread, &slips));
        Loaded { catalogue, slips }
    }

    /// How many messages the files in a folder give, and what is wrong with them, in the language in use.
    pub fn check(folder: &Path) -> (usize, Vec<Text>) {
        let (Translation { messages, slips, .. }, unread) = read(folder);
        (messages, complaints(&unread, &slips))
    }

    /// Makes a folder for a language, with its own files to start from if it is built in, and otherwise English's.
    ///
    /// # Errors
    ///
    /// If it is there already, or can't be written.
    pub fn start(&self, tag: &LanguageIdentifier) -> io::Result<PathBuf> {
        let folder = self.folder.join(tag.to_string());
        fs::create_dir_all(&self.folder)?;
        fs::create_dir(&folder)?;
        // Until it is given a name, a list must not show two that are called English.
        let named = |name: &str| format!("language-name = {name}");
        let english = Catalogue::english().own_name().unwrap_or_default();
        for &(name, source) in built_in(tag).unwrap_or(ENGLISH) {
            let own_name = if *tag == english_tag() { english.clone() } else { tag.to_string() };
            fs::write(folder.join(name).with_extension("ftl"), source.replace(&named(&english), &named(&own_name)))?;
        }
        Ok(folder)
    }
}

fn tag_of(folder: &Path) -> Option<LanguageIdentifier> {
    folder.file_name()?.to_str()?.parse().ok()
}

/// A language's folder, with the name of each file in it that can't be read.
fn read(folder: &Path) -> (Translation, Vec<(String, io::Error)>) {
    let (mut files, mut unread, mut room) = (Vec::new(), Vec::new(), MAX_BYTES);
    for path in sorted(folder).into_iter().filter(|path| is_fluent(path)) {
        let name = format!("{}/{}", file_name(folder), file_name(&path));
        match text::read_plain(&path, room) {
            Ok(bytes) => {
                room -= bytes.len() as u64;
                files.push((name, text::decode(&bytes).into_owned()));
            }
            Err(error) => unread.push((name, error)),
        }
    }
    let corrected = tag_of(folder).and_then(|tag| if tag == english_tag() { Some(ENGLISH) } else { built_in(&tag) });
    (Translation::over(corrected.unwrap_or_default(), &files), unread)
}

fn complaints(unread: &[(String, io::Error)], slips: &[MessageSlip]) -> Vec<Text> {
    unread.iter().map(unreadable).chain(slips.iter().map(Text::from)).collect()
}

fn unreadable((file, error): &(String, io::Error)) -> Text {
    let is_too_large = error
        .get_ref()
        .and_then(|inner| inner.downcast_ref())
        .is_some_and(|inner| matches!(inner, FileError::TooLarge(_)));
    let why = if is_too_large { t!("language-too-large", size = MAX_BYTES >> 20) } else { cause(error) };
    Text::sentences([t!("store-cannot-read", file = file), why])
}

/// Hidden files are an editor's or the system's.
fn is_fluent(path: &Path) -> bool {
    !file_name(path).starts_with('.') && path.extension().is_some_and(|kind| kind.eq_ignore_ascii_case("ftl"))
}

fn sorted(folder: &Path) -> BTreeSet<PathBuf> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect()
}
