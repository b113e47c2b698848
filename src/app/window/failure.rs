//! Getting word of a failure to someone who double-clicked and so sees no standard error.

use std::backtrace::Backtrace;
use std::fs::{self, File};
use std::io::Write;
use std::sync::{Arc, Mutex};

use crate::store::Paths;
use crate::system;

pub const NO_DISPLAY: &str = "there is no display to open a window on";
pub const NO_OPENGL: &str = "can't open a window, because the display can't be reached or has no OpenGL";
pub const CRASH: &str = "stopped by a fault of its own, but a solo game in progress can be continued";

/// The log starts over once it is this large.
const MAX_LOG_BYTES: u64 = 1 << 20;

/// What the panics so far have said.
#[derive(Clone, Default)]
pub struct Crash(Arc<Mutex<String>>);

impl Crash {
    pub fn details(&self) -> String {
        self.0.lock().map(|details| details.clone()).unwrap_or_default()
    }
}

/// Collects panics in place of printing them: a missing display or OpenGL is one, inside miniquad.
pub fn catch_panics() -> Crash {
    let crash = Crash::default();
    let collected = crash.clone();
    std::panic::set_hook(Box::new(move |panic| {
        if let Ok(mut details) = collected.0.lock() {
            *details += &format!("{panic}\n{}\n", Backtrace::force_capture());
        }
    }));
    crash
}

/// Appends to the log, and returns the sentence for the player.
pub fn log(paths: &Paths, sentence: &str, details: &str) -> String {
    let path = paths.log();
    let write = || {
        fs::create_dir_all(path.parent().unwrap_or(&path))?;
        let keep = fs::metadata(&path).is_ok_and(|log| log.len() < MAX_LOG_BYTES);
        let mut log = File::options().create(true).write(true).append(keep).truncate(!keep).open(&path)?;
        writeln!(log, "{} minofall {}: {sentence}\n{details}", jiff::Timestamp::now(), env!("CARGO_PKG_VERSION"))
    };
    match write() {
        Ok(()) if !details.is_empty() => format!("{sentence} (details are in {})", path.display()),
        _ => sentence.to_owned(),
    }
}

/// Shows the message in a box, unless a terminal or a program is there to read it.
pub fn announce(message: &str) {
    system::desktop::show_error(&format!("Minofall: {message}."));
}
