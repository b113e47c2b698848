//! Every message is defined once, is used, and is given its arguments, and no sentence for a player is in the source.

mod built_in;
mod on_screen;
mod source;

use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::path::Path;

use minofall::learn::lessons::KEYS;
use minofall::text::{self, ENGLISH, Entry};

use self::source::Source;

/// The files and folders under `src` whose English is for programmers, or is a fixed name that no language changes.
const EXEMPT: &[(&str, &str)] = &[
    ("app/audio/notation.rs", "slips in a built-in file"),
    ("cli/bot.rs", "what a bot's programmer sees"),
    ("cli/duel", "what a bot's programmer sees"),
    ("cli/review/json.rs", "JSON's fixed values"),
    ("engine/book/text.rs", "slips in a built-in file"),
    ("engine/eval/weights.rs", "slips in a built-in file"),
    ("formats/tbp.rs", "what a bot's programmer sees"),
    ("game/rules.rs", "what is wrong with a program's own rules"),
    ("game/ruleset.rs", "what is wrong with a program's own rules"),
    ("game/terms.rs", "what is wrong with a program's own rules"),
    ("game/versus.rs", "what is wrong with a program's own rules"),
    ("history/wire", "what is wrong with a replay's JSON, beside its parser's own English"),
    ("learn/lessons", "slips in a built-in file"),
    ("main.rs", "bad usage, beside clap's own English"),
    ("store/settings/key_names.rs", "names in settings.toml"),
    ("store/settings/pad_buttons.rs", "names in settings.toml"),
    ("system", "names in system libraries"),
];

/// Literals that look like prose, and are names in files, in protocols or in a parser's errors.
const FIXED: &[&str] = &[
    "Minofall",
    "minofall: {sentence}",
    "Downloads",
    "Pictures",
    "daily ",
    "duplicate key",
    "garbage rows",
    "GM",
    "Four wide",
    "Invisible",
    "Bare sprint",
    "combo blocking",
    "T-spins",
    "format = {format}{}",
    "language-name = {name}",
    "{} minofall {}: {entry}",
    "DISPLAY",
    "...J.. ...JJJ ...... ...... ...... j..... jjj...",
];

/// A name and a text.
type File<'a> = (&'a str, &'a str);

/// `from_data` are the ids that no `t!` names, each with whether it is given the keys.
fn problems(catalogue: &[File], sources: &[File], from_data: &[(String, bool)]) -> Vec<String> {
    let mut problems = Vec::new();
    let mut messages: HashMap<String, Entry> = HashMap::new();
    for (file, text) in catalogue {
        for entry in text::entries(text) {
            match entry {
                Ok(entry) => problems.extend(
                    messages.insert(entry.id.clone(), entry).map(|first| format!("{} is defined twice", first.id)),
                ),
                Err((line, error)) => problems.push(format!("{file}.ftl:{line}: {error:?}")),
            }
        }
    }
    let mut used: BTreeSet<String> = messages.values().flat_map(|entry| entry.references.clone()).collect();
    let mut arguments_of = |id: &str| {
        used.insert(id.into());
        let entry = messages.get(id).ok_or(format!("{id} is missing"))?;
        entry.all_arguments(&messages).map_err(|error| format!("{id}: {error:?}"))
    };
    for (file, code) in sources {
        for call in Source::read(code).calls {
            let problem = match call.id.as_deref().map(|id| (id, arguments_of(id))) {
                None => "the id is no literal".into(),
                Some((_, Err(problem))) => problem,
                Some((_, Ok(wanted))) if wanted.iter().eq(&call.arguments) => continue,
                Some((id, Ok(wanted))) => format!("{id} takes {wanted:?}, not {:?}", call.arguments),
            };
            problems.push(format!("{file}:{}: {problem}", call.line));
        }
    }
    for (id, has_keys) in from_data {
        let is_given = |name: &&str| *has_keys && KEYS.iter().any(|(key, _)| key == name);
        match arguments_of(id) {
            Ok(wanted) => problems.extend(
                wanted.into_iter().find(|name| !is_given(name)).map(|name| format!("{id} is not given ${name}")),
            ),
            Err(problem) => problems.push(problem),
        }
    }
    problems.extend(messages.keys().filter(|id| !used.contains(*id)).map(|id| format!("{id} is not used")));
    problems.sort();
    problems
}

fn prose(sources: &[File]) -> Vec<String> {
    let checked =
        sources.iter().filter(|(file, _)| EXEMPT.iter().all(|(path, _)| !file.starts_with(&format!("src/{path}"))));
    let lines = |(file, code): &File| {
        Source::read(code)
            .prose
            .into_iter()
            .filter(|(_, text)| !FIXED.contains(&text.as_str()))
            .map(|(line, text)| format!("{file}:{line}: {text}"))
            .collect::<Vec<_>>()
    };
    checked.flat_map(lines).collect()
}

/// The Rust files under a path, but for those that hold only tests.
fn read(path: &str) -> Vec<(String, String)> {
    let whole = Path::new(env!("CARGO_MANIFEST_DIR")).join(path);
    if whole.is_dir() {
        let names: BTreeSet<_> = fs::read_dir(whole).unwrap().map(|entry| entry.unwrap().file_name()).collect();
        return names.iter().flat_map(|name| read(&format!("{path}/{}", name.display()))).collect();
    }
    let is_code = path.ends_with(".rs") && !path.ends_with("tests.rs");
    is_code.then(|| (path.into(), fs::read_to_string(whole).unwrap())).into_iter().collect()
}

fn borrowed(files: &[(String, String)]) -> Vec<File<'_>> {
    files.iter().map(|(name, text)| (name.as_str(), text.as_str())).collect()
}

#[test]
fn every_message_is_defined_once_used_and_given_its_arguments() {
    let problems = problems(ENGLISH, &borrowed(&read("src")), &text::ids_from_data());
    assert!(problems.is_empty(), "\n{}", problems.join("\n"));
}

#[test]
fn every_english_file_is_built_in() {
    let folder = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/languages/en")).unwrap();
    let names: BTreeSet<_> = folder.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    assert_eq!(names, ENGLISH.iter().map(|(name, _)| format!("{name}.ftl")).collect());
}

#[test]
fn no_sentence_for_a_player_is_in_the_source() {
    let found = prose(&borrowed(&read("src")));
    assert!(found.is_empty(), "\n{}\n{} literals should be messages", found.join("\n"), found.len());
}

#[test]
fn every_exempt_path_exists() {
    for (path, _) in EXEMPT {
        assert!(Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(path).exists(), "{path}");
    }
}

#[test]
fn the_check_fails_on_each_kind_of_slip() {
    let sound = "rows = { unit } left\nunit = { $count ->\n    [one] row\n   *[other] rows\n}\n";
    let check = |more: &str, code: &str, from_data: &[(&str, bool)]| {
        let from_data: Vec<_> = from_data.iter().map(|&(id, has_keys)| (id.into(), has_keys)).collect();
        problems(&[("a", sound), ("b", more)], &[("x.rs", code)], &from_data)
    };
    let call = r#"t!("rows", count = f(a, b == c))"#;
    assert_eq!(check("step = Press { $drop }", call, &[("step", true)]), [""; 0]);
    assert_eq!(check("", &format!("{call};\ng(t!(\"gone\"))"), &[]), ["x.rs:2: gone is missing"]);
    assert_eq!(check("spare = Spare", call, &[]), ["spare is not used"]);
    assert_eq!(check("", &format!("#[cfg(test)] mod tests {{ {call} }}"), &[]), ["rows is not used"]);
    assert_eq!(check("rows = { $count }", call, &[]), ["rows is defined twice", "unit is not used"]);
    assert_eq!(check("", r#"t!("rows")"#, &[]), [r#"x.rs:1: rows takes {"count"}, not {}"#]);
    let surplus = r#"x.rs:1: rows takes {"count"}, not {"count", "more"}"#;
    assert_eq!(check("", r#"t!("rows", count = 1, more = 2)"#, &[]), [surplus]);
    assert_eq!(check("", &format!("{call}; t!(id)"), &[]), ["x.rs:1: the id is no literal"]);
    assert_eq!(check("\nbroken = { $", call, &[]), ["b.ftl:2: Syntax"]);
    assert_eq!(check("", call, &[("step", true)]), ["step is missing"]);
    assert_eq!(check("step = Press { $jump }", call, &[("step", true)]), ["step is not given $jump"]);
    assert_eq!(check("title = Press { $drop }", call, &[("title", false)]), ["title is not given $drop"]);
}

#[test]
fn prose_is_found_and_names_are_not() {
    let found = |code: &str| prose(&[("src/x.rs", code)]).len();
    for code in [
        r#"draw("Pause")"#,
        r#"draw("NEXT")"#,
        r#"format!("{count} rows")"#,
        r#"draw("can't be read")"#,
        r#"#[error("it is too long")] struct E;"#,
        r#"t!("rows-left", why = "No room.")"#,
        r#"#[cfg(test)] mod tests; fn f() { draw("Pause") }"#,
    ] {
        assert_eq!(found(code), 1, "{code}");
    }
    for code in [
        r#"t!("rows-left", facing = "north")"#,
        r#"/** A remark in words. */ #[arg(help = "Some help")] struct A; // More words"#,
        r#"x.expect("it is a tag"); assert!(x, "Not so: {}", f("Two words"))"#,
        r#"#[cfg(test)] mod tests { fn f() { draw("Pause") } }"#,
        r#"("settings.toml", "MINOFALL_HOME", "IOTSZ", "{a} {b:>4}", "%Y-%m-%d %H")"#,
    ] {
        assert_eq!(found(code), 0, "{code}");
    }
    assert_eq!(prose(&[("src/x.rs", "\nf(\"Pause\")"), ("src/cli/bot.rs", "f(\"Pause\")")]), ["src/x.rs:2: Pause"]);
}
