//! Each built-in language is whole and sound.

use std::collections::HashMap;
use std::path::Path;

use minofall::text::{self, BUILT_IN, ENGLISH, Entry, Translation};

fn messages<'a>(files: &[(&str, &'a str)]) -> HashMap<String, Entry<'a>> {
    files.iter().flat_map(|(_, source)| text::entries(source)).flatten().map(|it| (it.id.clone(), it)).collect()
}

#[test]
fn each_passes_the_check_that_a_players_files_get_and_has_a_glossary() {
    for (tag, files) in BUILT_IN {
        let files: Vec<_> = files.iter().map(|&(name, source)| (name.into(), source.into())).collect();
        assert_eq!(Translation::read(&files).slips, [], "{tag}");
        assert!(Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/languages").join(tag).join("glossary.md").exists());
    }
}

#[test]
fn each_has_every_message_and_says_every_figure_and_name_that_english_does() {
    let english = messages(ENGLISH);
    let mut problems = Vec::new();
    for (tag, files) in BUILT_IN {
        let own = messages(files);
        // A language may do without English's shared phrases, and one notice is for when it can't be drawn.
        let is_phrase = |id: &String| english.values().any(|entry| entry.references.contains(id));
        for (id, original) in english.iter().filter(|(id, _)| *id != "language-needs-font") {
            let Some(entry) = own.get(id) else {
                problems.extend((!is_phrase(id)).then(|| format!("{tag} lacks {id}")));
                continue;
            };
            let said = entry.all_arguments(&own).unwrap_or_else(|error| panic!("{tag}: {id}: {error:?}"));
            // An argument that only chooses a plural may be of no use in another language.
            let is_written = |name: &&str| original.source.contains(&format!("{{ ${name} }}"));
            let arguments = original.all_arguments(&english).unwrap().into_iter().filter(is_written);
            problems.extend(arguments.filter(|it| !said.contains(it)).map(|it| format!("{tag}: {id} lacks ${it}")));
        }
    }
    problems.sort();
    assert!(problems.is_empty(), "\n{}", problems.join("\n"));
}
