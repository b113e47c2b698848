//! Arrows never point back: a module uses only those below it, and only the window names macroquad.

use std::fs;
use std::path::{Path, PathBuf};

/// From the top down.
const FOLDERS: &[&str] =
    &["cli", "app", "text", "store", "learn", "net", "engine", "formats", "history", "game", "system"];
#[rustfmt::skip]
const IN_APP: &[&str] = &[
    "window", "shell", "screens", "share", "activities", "table", "widgets", "nav", "context", "draw", "audio", "input",
    "clock",
];

fn source() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

/// Each file under a path, with its module's path and its text without comments.
fn files(path: &Path) -> Vec<(Vec<String>, String)> {
    if path.is_dir() {
        return fs::read_dir(path).unwrap().flat_map(|entry| files(&entry.unwrap().path())).collect();
    }
    let stem = path.strip_prefix(source()).unwrap().with_extension("");
    let module = stem.iter().map(|part| part.to_str().unwrap().to_owned()).filter(|part| part != "mod").collect();
    let text = fs::read_to_string(path).unwrap();
    let code = text.split("#[cfg(test)]").next().unwrap().lines().filter(|line| !line.trim_start().starts_with("//"));
    vec![(module, code.collect::<Vec<_>>().join("\n"))]
}

/// The whole paths of what a file names through `crate` and `super`, each as far as its first brace.
fn named(module: &[String], code: &str) -> Vec<Vec<String>> {
    let paths = code.split(|letter: char| !letter.is_alphanumeric() && !"_:".contains(letter));
    let resolve = |path: &str| {
        let mut whole = module.to_vec();
        for part in path.split("::") {
            match part {
                // The macro that makes a message is exported at the root.
                "t" => whole.push("text".into()),
                "crate" => whole.clear(),
                "super" => drop(whole.pop()),
                part => whole.push(part.into()),
            }
        }
        whole
    };
    paths.filter(|path| path.starts_with("crate::") || path.starts_with("super::")).map(resolve).collect()
}

/// Where two paths part, if that is directly under `parent`.
fn fork<'a>(parent: &[&str], from: &'a [String], to: &'a [String]) -> Option<(&'a str, &'a str)> {
    let child = |path: &'a [String]| path.get(parent.len()).filter(|_| path[..parent.len()] == *parent);
    let (from, to) = (child(from)?, child(to)?);
    (from != to).then_some((from.as_str(), to.as_str()))
}

#[test]
fn no_import_runs_backwards() {
    let mut checked = 0;
    for (module, code) in files(&source()) {
        for path in named(&module, &code) {
            for (parent, order) in [(&[][..], FOLDERS), (&["app"], IN_APP)] {
                let Some((from, to)) = fork(parent, &module, &path) else { continue };
                let place = |name| order.iter().position(|&layer| layer == name);
                assert!(
                    from == "window" || place(from).is_some() && place(from) < place(to),
                    "{module:?} uses {path:?}"
                );
                checked += 1;
            }
            if fork(&[], &module, &path) == Some(("cli", "app")) {
                assert_eq!(path[1], "share", "a command needs no part of the app but its pictures");
            }
            assert_eq!(fork(&["app", "screens"], &module, &path), None, "one screen uses another");
        }
    }
    assert!(checked > 300);
}

#[test]
fn only_the_window_names_macroquad() {
    for (module, code) in files(&source()) {
        let is_window = module.starts_with(&["app".into(), "window".into()]);
        assert!(is_window || !code.contains("macroquad") && !code.contains("miniquad"), "{module:?}");
    }
}
