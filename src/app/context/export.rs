//! Making a picture or a clip. That goes on when its screen has closed, and ends with a notice.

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

pub enum ExportOutcome {
    /// It is for the clipboard.
    Painted(Picture),
    Saved(PathBuf),
    Failed(Text),
}

impl ExportOutcome {
    pub fn unmade(error: io::Error) -> ExportOutcome {
        ExportOutcome::Failed(Text::sentences([t!("share-not-made"), text::cause(&error)]))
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
            saved.map_or_else(|error| ExportOutcome::Failed(error.into()), ExportOutcome::Saved)
        };
        self.services.notices.say(t!("share-saving"));
        self.services.export(move || make().map_or_else(ExportOutcome::unmade, save));
    }

    pub(super) fn finish_exports(&mut self) {
        let services = &mut self.services;
        for export in &mut services.exports {
            match export.take() {
                Some(ExportOutcome::Painted(picture)) => services.requests.push(Request::CopyPicture(picture)),
                Some(ExportOutcome::Saved(path)) => {
                    services.notices.say(t!("share-saved", path = path.display().to_string()))
                }
                Some(ExportOutcome::Failed(why)) => services.notices.warn(why),
                None => {}
            }
        }
        services.exports.retain(|export| export.is_pending());
    }
}
