//! Pictures of the screens for a person to look through, if `MINOFALL_TEST_PICTURES` names a folder for them.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Mutex;
use std::{env, fs};

use minofall::app::draw::Canvas;
use minofall::app::share::Picture;

use crate::fit::Trial;

/// A screen with fewer new messages than this is much like one that is there already.
const NEWS: usize = 3;

/// The messages that each folder's pictures show.
static SHOWN: Mutex<BTreeSet<(PathBuf, String)>> = Mutex::new(BTreeSet::new());

pub fn folder() -> Option<PathBuf> {
    env::var_os("MINOFALL_TEST_PICTURES").map(PathBuf::from)
}

/// A picture is named for the first message that is new in it.
pub fn add(Trial { language, window: (width, _), .. }: Trial, canvas: &Canvas) {
    let Some(folder) = folder().map(|folder| folder.join(format!("{language}-{width}"))) else { return };
    let mut shown = SHOWN.lock().unwrap();
    let ids = canvas.texts().filter_map(|(text, _)| Some((folder.clone(), text.id()?.to_owned())));
    let new: BTreeSet<_> = ids.filter(|id| !shown.contains(id)).collect();
    if let Some((_, name)) = new.first().filter(|_| new.len() >= NEWS) {
        fs::create_dir_all(&folder).unwrap();
        fs::write(folder.join(format!("{name}.png")), Picture::of(canvas).unwrap().png).unwrap();
        shown.extend(new);
    }
}
