//! Getting word of a failure to someone who double-clicked and so sees no standard error.

use std::backtrace::Backtrace;
use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::system;
use crate::t;
use crate::text::Text;

/// The log starts over once it is this large.
const MAX_LOG_BYTES: u64 = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    NoDisplay,
    NoOpenGl,
    WindowsOnArm,
    Crash,
    ThreadCrash,
}

impl From<Failure> for Text {
    fn from(failure: Failure) -> Text {
        match failure {
            Failure::NoDisplay => t!("failure-no-display"),
            Failure::NoOpenGl => t!("failure-no-opengl"),
            Failure::WindowsOnArm => t!("failure-windows-on-arm"),
            Failure::Crash => t!("failure-crash"),
            Failure::ThreadCrash => t!("failure-thread-crash"),
        }
    }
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
    pub fn report(&self, failure: Failure) -> Text {
        let cause = Text::from(failure);
        match self.append(&cause) {
            Ok(()) if failure != Failure::NoDisplay => {
                Text::sentences([cause, t!("failure-details", path = self.path.display().to_string())])
            }
            _ => cause,
        }
    }

    /// The sentence for a panic on another thread, once.
    pub fn take_thread_crash(&self) -> Option<Text> {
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
    system::desktop::show_error(&t!("failure-box", message = message));
}
