//! Work that goes on when its screen has closed, and ends with a notice.

use std::io;
use std::path::PathBuf;

use super::{Context, Request};
use crate::game::Mode;
use crate::store::{self, PictureKind};
use crate::t;
use crate::text::{self, Text};

/// Some clipboards take its pixels, and others its file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    pub width: usize,
    pub height: usize,
    pub rgba: Vec<u8>,
    pub png: Vec<u8>,
}

/// How one ended.
pub enum Errand {
    /// It is for the clipboard.
    Painted(Picture),
    Saved(PathBuf),
    Failed(Text),
}

impl Errand {
    pub fn unmade(error: io::Error) -> Errand {
        Errand::Failed(Text::sentences([t!("share-not-made"), text::cause(&error)]))
    }
}

impl Context {
    /// Makes a file's bytes on a thread, and saves them among the player's pictures.
    pub fn save_picture(
        &mut self,
        mode: Mode,
        kind: PictureKind,
        make: impl FnOnce() -> io::Result<Vec<u8>> + Send + 'static,
    ) {
        let (folder, date) = (self.profile.store.paths().pictures(), self.date());
        let save = move |bytes: Vec<u8>| {
            let saved = store::save_picture(&folder, date, mode, kind, &bytes);
            saved.map_or_else(|error| Errand::Failed(error.into()), Errand::Saved)
        };
        self.services.notices.say(t!("share-saving"));
        self.services.run(move || make().map_or_else(Errand::unmade, save));
    }

    pub(super) fn finish_errands(&mut self) {
        let services = &mut self.services;
        for errand in &mut services.errands {
            match errand.take() {
                Some(Errand::Painted(picture)) => services.requests.push(Request::CopyPicture(picture)),
                Some(Errand::Saved(path)) => services.notices.say(t!("share-saved", path = path.display().to_string())),
                Some(Errand::Failed(why)) => services.notices.warn(why),
                None => {}
            }
        }
        services.errands.retain(|errand| errand.is_pending());
    }
}
