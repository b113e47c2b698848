//! The licence notices that every package carries, gathered from the crates' own files.

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use crate::Result;
use crate::cargo::Crate;
use crate::files::named;

const PREFACE: &str = include_str!("notices.txt");
/// How the names of licence files, and of folders of them, begin.
const LICENCE_NAMES: [&str; 6] = ["license", "licence", "unlicense", "copying", "copyright", "notice"];

/// A text, and the crates that come with it.
struct Notice<'a> {
    text: String,
    crates: Vec<&'a str>,
}

/// Lists the crates, then prints each different text once.
pub fn text(crates: &[Crate]) -> Result<String> {
    let mut out = String::from(PREFACE);
    let mut notices: Vec<Notice> = Vec::new();
    for Crate { name, version, license, license_file, authors, manifest_path } in crates {
        let by_file = license_file.as_ref().map(|_| "see its text below");
        let license = license.as_deref().or(by_file).ok_or_else(|| format!("{name} names no licence"))?;
        writeln!(out, "  {name} {version}: {license}")?;
        let files = licence_files(&manifest_path.with_file_name(""))?;
        if files.is_empty() && !authors.is_empty() {
            writeln!(out, "    by {}", authors.join(", "))?;
        }
        for file in files {
            let text = String::from_utf8_lossy(&named(&file, fs::read(&file))?).replace('\r', "");
            match notices.iter_mut().find(|known| known.text.split_whitespace().eq(text.split_whitespace())) {
                Some(known) => known.crates.push(name),
                None => notices.push(Notice { text, crates: vec![name] }),
            }
        }
    }
    for Notice { text, mut crates } in notices {
        crates.dedup();
        let rule = "=".repeat(80);
        writeln!(out, "\n{rule}\n{}\n{rule}\n\n{}", crates.join("\n"), text.trim_matches('\n'))?;
    }
    Ok(out)
}

fn licence_files(folder: &Path) -> Result<Vec<PathBuf>> {
    let is_licence = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        LICENCE_NAMES.iter().any(|start| name.starts_with(start))
    };
    files_among(entries(folder)?.into_iter().filter(is_licence).collect())
}

fn files_among(paths: Vec<PathBuf>) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for path in paths {
        if path.is_dir() { files.extend(files_among(entries(&path)?)?) } else { files.push(path) }
    }
    Ok(files)
}

/// In order, so that the notices are the same on every machine.
fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> = named(folder, paths)?;
    paths.sort();
    Ok(paths)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::write;

    fn unpacked(registry: &Path, name: &str, files: &[(&str, &str)]) -> Crate {
        let manifest_path = registry.join(name).join("Cargo.toml");
        write(&manifest_path, "a manifest").unwrap();
        files.iter().for_each(|(file, text)| write(&manifest_path.with_file_name(file), text).unwrap());
        let (license, authors) = (Some("MIT".into()), vec![format!("the author of {name}")]);
        Crate { name: name.into(), version: "1.0.0".into(), license, license_file: None, authors, manifest_path }
    }

    #[test]
    fn each_text_is_printed_once_under_its_crates_and_a_crate_without_one_names_its_authors() {
        let registry = tempfile::tempdir().unwrap();
        let text = text(&[
            unpacked(registry.path(), "a", &[("LICENSE-MIT", "Shared terms"), ("licenses/x/y", "Inherited terms")]),
            unpacked(registry.path(), "b", &[("license-mit", "Shared\r\nterms\r\n")]),
            unpacked(registry.path(), "c", &[]),
        ])
        .unwrap();
        let expected = "  a 1.0.0: MIT\n  b 1.0.0: MIT\n  c 1.0.0: MIT\n    by the author of c\n\
            \n\na\nb\n\n\nShared terms\n\n\na\n\n\nInherited terms\n";
        assert_eq!(text.strip_prefix(PREFACE).unwrap().replace('=', ""), expected);
    }

    #[test]
    fn a_crate_with_no_licence_stops_the_build() {
        let registry = tempfile::tempdir().unwrap();
        let unlicensed = Crate { license: None, ..unpacked(registry.path(), "a", &[]) };
        assert_eq!(text(&[unlicensed]).unwrap_err().to_string(), "a names no licence");
    }
}
