//! Files and other programs, with errors that name them.

use std::fs;
use std::io::ErrorKind;
use std::path::Path;
use std::process::{Command, Stdio};

use crate::Result;

/// Creates the file's folder too.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    create_parent(path)?;
    named(path, fs::write(path, contents))
}

/// Creates the copy's folder too, and keeps the permissions.
pub fn copy(from: &Path, to: &Path) -> Result<()> {
    create_parent(to)?;
    named(to, fs::copy(from, to).map(drop))
}

/// Removes a folder if it is there, so that nothing of an earlier build is packed.
pub fn remove(folder: &Path) -> Result<()> {
    match fs::remove_dir_all(folder) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        result => named(folder, result),
    }
}

/// Runs a program to its end, and returns its standard output.
pub fn run(command: &mut Command) -> Result<String> {
    let output = command.stderr(Stdio::inherit()).output();
    let output = named(command.get_program().as_ref(), output)?;
    if !output.status.success() {
        return Err(format!("{command:?} failed").into());
    }
    Ok(String::from_utf8(output.stdout)?)
}

pub fn named<T>(path: &Path, result: std::io::Result<T>) -> Result<T> {
    result.map_err(|error| format!("{}: {error}", path.display()).into())
}

fn create_parent(path: &Path) -> Result<()> {
    path.parent().map_or(Ok(()), |folder| named(folder, fs::create_dir_all(folder)))
}
