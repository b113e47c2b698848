//! Getting word of a failure to someone who double-clicked and so sees no standard error.

use std::backtrace::Backtrace;
use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::system;

/// The log starts over once it is this large.
const MAX_LOG_BYTES: u64 = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Failure {
    #[error("there is no display to open a window on")]
    NoDisplay,
    #[error("can't open a window, because the display can't be reached or has no OpenGL")]
    NoOpenGl,
    #[error("a build for ARM64 Windows gets no input from its window library, so please use the x86_64 one")]
    WindowsOnArm,
    #[error("stopped by a fault of its own, but a solo game in progress can be continued")]
    Crash,
    #[error("A part of Minofall has stopped by a fault of its own, so please restart it")]
    ThreadCrash,
}

#[derive(Clone)]
pub struct Log {
    path: PathBuf,
    /// Whether a panic has come that nobody has been told of.
    panicked: Arc<AtomicBool>,
}

impl Log {
    /// From now on panics go to the log and are not printed: a missing display or OpenGL is one, inside miniquad.
    pub fn catching_panics(path: PathBuf) -> Log {
        let log = Log { path, panicked: Arc::default() };
        let hooked = log.clone();
        std::panic::set_hook(Box::new(move |panic| {
            let _ = hooked.append(format_args!("{panic}\n{}", Backtrace::force_capture()));
            hooked.panicked.store(true, Ordering::Relaxed);
        }));
        log
    }

    /// Logs a failure, and returns the sentence for the player.
    pub fn report(&self, failure: Failure) -> String {
        match self.append(failure) {
            Ok(()) if failure != Failure::NoDisplay => format!("{failure} (details are in {})", self.path.display()),
            _ => failure.to_string(),
        }
    }

    /// The sentence for a panic on another thread, once.
    pub fn take_thread_crash(&self) -> Option<String> {
        self.panicked.swap(false, Ordering::Relaxed).then(|| self.report(Failure::ThreadCrash))
    }

    fn append(&self, entry: impl Display) -> io::Result<()> {
        fs::create_dir_all(self.path.parent().unwrap_or(&self.path))?;
        let keep = fs::metadata(&self.path).is_ok_and(|log| log.len() < MAX_LOG_BYTES);
        let mut log = File::options().create(true).write(true).append(keep).truncate(!keep).open(&self.path)?;
        writeln!(log, "{} minofall {}: {entry}", jiff::Timestamp::now(), env!("CARGO_PKG_VERSION"))
    }
}

/// Shows the message in a box, unless a terminal or a program is there to read it.
pub fn announce(message: &str) {
    system::desktop::show_error(&format!("Minofall: {message}."));
}
