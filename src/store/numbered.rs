//! A JSON file of entries under a format number: `{"format": 1, "entries": …}`.

use std::io::{self, Write};
use std::path::Path;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::files::{self, StoreError};
use crate::history::text;

const MAX_BYTES: u64 = 256 << 20;

#[derive(Serialize, Deserialize)]
struct Numbered<T> {
    format: u64,
    entries: T,
}

/// Reads the entries of a file whose format number is at most `newest`. A missing file has none.
pub(super) fn read<T: DeserializeOwned + Default>(path: &Path, newest: u64) -> Result<T, StoreError> {
    #[derive(Deserialize)]
    struct Header {
        format: u64,
    }
    let Some(bytes) = files::read(path, MAX_BYTES)? else { return Ok(T::default()) };
    let text = text::decode(&bytes);
    let text = text::unpadded(&text);
    match serde_json::from_str(text) {
        Ok(Header { format }) if format > newest => Err(StoreError::Newer { path: path.into(), format }),
        _ => serde_json::from_str(text)
            .map(|list: Numbered<_>| list.entries)
            .map_err(|cause| files::set_aside(path, cause)),
    }
}

pub(super) fn write(path: &Path, format: u64, entries: &impl Serialize) -> Result<(), StoreError> {
    files::replace(path, |file| {
        let mut buffered = io::BufWriter::new(file);
        serde_json::to_writer(&mut buffered, &Numbered { format, entries })?;
        buffered.flush()
    })
}
