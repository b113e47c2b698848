//! `minofall language`: list the languages, start a new one, or check one.

use unic_langid::LanguageIdentifier;

use super::{Failure, complain, print};
use crate::store::Paths;
use crate::store::settings::LanguageChoice;
use crate::t;
use crate::text::{self, Language, Languages, Translation};

#[derive(clap::Args)]
pub struct Args {
    /// Such as it or pt-BR. Makes a folder of its files to edit, or checks the folder if it is there
    tag: Option<LanguageIdentifier>,
}

/// A command is in English unless it is asked for another language, whatever the system's is.
fn languages(paths: &Paths) -> Languages {
    Languages::new(paths.languages(), &[])
}

/// Makes the rest of a command speak this language, as far as it can and as far as its letters can be shown.
pub(super) fn speak(tag: &LanguageIdentifier, can_show: fn(&str) -> bool) {
    let loaded = languages(&Paths::from_environment()).load(LanguageChoice::of(tag)).if_drawn_by(can_show);
    loaded.catalogue.put_in_use();
    loaded.notices().into_iter().for_each(complain);
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let paths = Paths::from_environment();
    let languages = languages(&paths);
    let Some(tag) = &args.tag else {
        return languages.available().into_iter().try_for_each(|Language { tag, name, is_model_translated }| {
            let name = if is_model_translated { t!("language-model-translated", name = name) } else { name };
            print(format_args!("{:<8}{name}", tag.to_string()))
        });
    };
    let Some(folder) = languages.folder_of(tag) else {
        let folder = languages.start(tag).map_err(|error| Failure::in_file(&paths.languages(), text::cause(&error)))?;
        return print(t!("language-started", folder = folder.display().to_string()));
    };
    let (messages, slips) = Languages::check(&folder);
    slips.iter().try_for_each(print)?;
    print(t!(
        "language-translated",
        folder = folder.display().to_string(),
        count = messages,
        all = Translation::whole()
    ))?;
    if slips.is_empty() { Ok(()) } else { Err(Failure::Reported) }
}
