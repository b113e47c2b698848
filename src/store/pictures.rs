//! The pictures and clips that a player saves.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use jiff::Timestamp;
use strum::{EnumString, IntoStaticStr};

use super::files::sweep;
use super::{StoreError, local_time, replace};
use crate::game::Mode;

/// Each is named as its files end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum PictureKind {
    Png,
    Gif,
}

/// Saves it under a name that no file in the folder has yet, and returns that.
pub fn save_picture(
    folder: &Path,
    date: Timestamp,
    mode: Mode,
    kind: PictureKind,
    bytes: &[u8],
) -> Result<PathBuf, StoreError> {
    /// Two that are ready at once must not choose the same name.
    static SAVING: Mutex<()> = Mutex::new(());
    let _turn = SAVING.lock();
    // A start leaves this folder alone, since it is among the player's own.
    sweep(folder);
    let (stem, extension) =
        (format!("minofall-{}-{}", local_time(date, "%Y-%m-%d-%H%M%S"), mode.name()), <&str>::from(kind));
    let mut path = folder.join(format!("{stem}.{extension}"));
    let mut number = 1;
    while path.symlink_metadata().is_ok() {
        number += 1;
        path = folder.join(format!("{stem}-{number}.{extension}"));
    }
    replace(&path, |file| file.write_all(bytes)).map(|()| path)
}
