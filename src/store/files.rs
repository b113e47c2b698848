//! Reading and writing whole files so that nothing is lost.

use std::fs::{self, File, Metadata};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use super::error::StoreError;
use crate::history::text::{self, FileError, file_name};

/// How the name of a file that is being written starts.
const TEMPORARY: &str = ".saving-";
/// No window takes this long over a file.
const ABANDONED_AFTER: Duration = Duration::from_secs(3600);
/// The most that is read of a file of progress or records.
const MAX_BYTES: u64 = 256 << 20;
/// On Windows a virus scanner or an indexer holds each new file for a moment, and it can't be renamed meanwhile.
const RENAME_PAUSES: [u64; 6] = [5, 10, 25, 60, 150, 350];

/// A file as it was when it was read.
pub struct Source {
    path: PathBuf,
    state: (u64, Option<SystemTime>),
    pub is_damaged: bool,
}

fn state_of(file: &Metadata) -> (u64, Option<SystemTime>) {
    (file.len(), file.modified().ok())
}

impl Source {
    /// With its text, or `None` if there is no such file.
    pub fn read(path: &Path) -> Result<Option<(Source, String)>, StoreError> {
        let attempt = || {
            let source = Source { path: path.into(), state: state_of(&fs::metadata(path)?), is_damaged: false };
            let bytes = text::read_plain(path, MAX_BYTES)?;
            // Tens of megabytes of records aren't copied if they need no decoding.
            io::Result::Ok((
                source,
                String::from_utf8(bytes).unwrap_or_else(|other| text::decode(other.as_bytes()).into()),
            ))
        };
        match attempt() {
            Err(cause) if is_absence(&cause) => Ok(None),
            read => read.map(Some).map_err(|cause| StoreError::Read { path: path.into(), cause }),
        }
    }

    pub fn length(&self) -> u64 {
        self.state.0
    }

    /// Removes it, or sets it aside if it is damaged. One that is read-only or has changed stays, to be read again.
    pub fn retire(self) {
        let is_as_read = |file: Metadata| state_of(&file) == self.state && !file.permissions().readonly();
        if fs::metadata(&self.path).is_ok_and(is_as_read) {
            let _ =
                if self.is_damaged { rename(&self.path, &aside_path(&self.path)) } else { fs::remove_file(&self.path) };
            let _ = fs::remove_file(lock_path(&self.path));
        }
    }
}

fn is_absence(cause: &io::Error) -> bool {
    matches!(cause.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}

/// What is in a folder and not hidden, if there is such a folder.
pub(super) fn list(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b".")).map(|entry| entry.path())
}

/// As [`fs::rename`], with a little patience where another program may be in the way.
pub(super) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    patiently(if cfg!(windows) { &RENAME_PAUSES } else { &[] }, || fs::rename(from, to))
}

/// Tries again after each of these pauses, in milliseconds, unless the file is gone.
fn patiently(pauses: &[u64], mut attempt: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    for &pause in pauses {
        match attempt() {
            Err(cause) if !is_absence(&cause) => std::thread::sleep(Duration::from_millis(pause)),
            result => return result,
        }
    }
    attempt()
}

/// The file's bytes, or `None` if there is no such file.
pub(super) fn read(path: &Path, limit: u64) -> Result<Option<Vec<u8>>, StoreError> {
    match text::read_plain(path, limit) {
        Ok(bytes) => Ok(Some(bytes)),
        Err(cause) if is_absence(&cause) => Ok(None),
        Err(cause) if cause.kind() == io::ErrorKind::FileTooLarge => Err(set_aside(path, cause)),
        Err(cause) => Err(StoreError::Read { path: path.into(), cause }),
    }
}

/// Replaces a file atomically: whatever fails, and whenever the power goes, it is either all old or all new. It
/// keeps its permissions.
///
/// # Errors
///
/// If the file is read-only or no plain file, or the writing fails.
pub fn replace(path: &Path, write: impl FnOnce(&mut File) -> io::Result<()>) -> Result<(), StoreError> {
    let attempt = || {
        // A link, as into a folder of dotfiles, stays a link.
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.into());
        let old = fs::metadata(&target).ok();
        if let Some(old) = &old {
            check_writable(&target, old)?;
        }
        let folder = target.parent().unwrap_or(Path::new("."));
        fs::create_dir_all(folder)?;
        let mut temporary =
            tempfile::Builder::new().prefix(TEMPORARY).make_in(folder, |path| File::create_new(path))?;
        if let Some(old) = &old {
            inherit_access(temporary.as_file(), old)?;
        }
        write(temporary.as_file_mut())?;
        temporary.as_file().sync_all()?;
        let mut temporary = temporary.into_temp_path();
        rename(&temporary, &target)?;
        temporary.disable_cleanup(true);
        sync_folder(folder);
        Ok(())
    };
    attempt().map_err(StoreError::writing(path))
}

/// A rename asks only the folder's leave, so the file's own is asked here.
fn check_writable(path: &Path, metadata: &Metadata) -> io::Result<()> {
    text::check_plain(metadata)?;
    // The system would let root write all the same.
    if metadata.permissions().readonly() {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, FileError::ReadOnly));
    }
    File::options().write(true).open(path).map(drop)
}

fn inherit_access(new: &File, old: &Metadata) -> io::Result<()> {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        // Only root may give a file away, and only root's save would take it from its owner.
        let _ = fchown(new, Some(old.uid()), Some(old.gid()));
    }
    // A disk with no permissions of its own may refuse even those that it shows.
    if new.metadata()?.permissions() == old.permissions() {
        return Ok(());
    }
    new.set_permissions(old.permissions())
}

pub(super) fn write(path: &Path, text: &str) -> Result<(), StoreError> {
    replace(path, |file| file.write_all(text.as_bytes()))
}

/// Removes the half-written files that a kill or a power cut has left in a folder.
pub(super) fn sweep(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        if entry.file_name().to_string_lossy().starts_with(TEMPORARY) && age() > Some(ABANDONED_AFTER) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// Makes a new name last through a power cut, on the systems that can open a folder.
pub(super) fn sync_folder(folder: &Path) {
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
}

/// Holds off other windows from changing this file until the result is dropped.
pub(super) fn lock(path: &Path) -> Result<File, StoreError> {
    let attempt = || {
        let folder = path.parent().unwrap_or(Path::new("."));
        fs::create_dir_all(folder)?;
        let file = File::create(lock_path(path))?;
        // Some network drives have no locks. Saving unlocked is better there than not saving.
        let _ = file.lock();
        Ok(file)
    };
    attempt().map_err(StoreError::writing(path))
}

fn lock_path(path: &Path) -> PathBuf {
    path.with_file_name(format!(".{}.lock", file_name(path)))
}

/// A name beside this file that nothing has yet.
pub(super) fn aside_path(path: &Path) -> PathBuf {
    let numbered = |number: u32| {
        let mut aside = path.as_os_str().to_owned();
        aside.push(format!(".damaged-{number}"));
        PathBuf::from(aside)
    };
    (1..u32::MAX).map(numbered).find(|aside| !aside.exists()).unwrap_or_else(|| numbered(0))
}

/// Renames a damaged file. Anything but [`StoreError::SetAside`] means that it is still in its place.
pub(super) fn set_aside(path: &Path, cause: io::Error) -> StoreError {
    let aside = aside_path(path);
    match rename(path, &aside) {
        Ok(()) => StoreError::SetAside { path: path.into(), aside, cause },
        Err(_) => StoreError::Read { path: path.into(), cause },
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_a_scanner_holds_for_a_moment_is_renamed_and_one_held_for_good_is_reported() {
        for (held_for, is_renamed) in [(0, true), (3, true), (4, false)] {
            let mut refusals = (0..held_for).map(|_| Err(io::ErrorKind::PermissionDenied.into()));
            assert_eq!(patiently(&[0; 3], || refusals.next().unwrap_or(Ok(()))).is_ok(), is_renamed);
        }
    }
}
