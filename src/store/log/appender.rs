//! The one file of a log that this run adds to.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;

use serde::Serialize;

use super::{LogEntry, file_path};
use crate::store::StoreError;
use crate::store::files;

pub struct Appender {
    folder: PathBuf,
    run: u64,
    /// Every line of this run, so that the file can be made again if it is taken away or put back shorter.
    lines: String,
    /// How many of those bytes are known to be in the file.
    written: usize,
}

impl Appender {
    pub fn new(folder: PathBuf) -> Appender {
        Appender { folder, run: rand::random(), lines: String::new(), written: 0 }
    }

    pub fn add(&mut self, entry: &LogEntry<impl Serialize>) {
        entry.write(&mut self.lines);
    }

    /// Brings the file up to date, whatever has become of it since the last time.
    pub fn flush(&mut self) -> Result<(), StoreError> {
        let [old, new] = [self.written, self.lines.len()].map(|length| file_path(&self.folder, self.run, length));
        let is_there = fs::metadata(&old).is_ok_and(|file| file.len() == self.written as u64);
        if self.lines.is_empty() || is_there && old == new {
            return Ok(());
        }
        let append = || -> io::Result<()> {
            let mut file = File::options().append(true).open(&old)?;
            file.write_all(&self.lines.as_bytes()[self.written..])?;
            file.sync_data()?;
            files::rename(&old, &new)
        };
        if !is_there || append().is_err() {
            files::write(&new, &self.lines).map_err(|error| error.in_log(&self.folder))?;
            if old != new {
                let _ = fs::remove_file(old);
            }
        }
        self.written = self.lines.len();
        Ok(())
    }
}
