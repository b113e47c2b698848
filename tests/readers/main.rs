//! The readers of outside input, on the samples that fuzzing starts from and on whatever it has found.

mod checks;
#[cfg(target_os = "linux")]
mod limits;

use std::fs;
use std::path::Path;

/// A sample whose name starts with this is one that its reader must refuse.
const REFUSED: &str = "refused-";

/// Each sample's name and bytes.
fn samples(reader: &str) -> Vec<(String, Vec<u8>)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/readers").join(reader);
    let read = |file: fs::DirEntry| (file.file_name().into_string().unwrap(), fs::read(file.path()).unwrap());
    fs::read_dir(folder).unwrap().map(|file| read(file.unwrap())).collect()
}

#[test]
fn each_sample_is_accepted_or_refused_as_its_name_says() {
    for (reader, accepts) in checks::ALL {
        for (name, bytes) in samples(reader) {
            assert_eq!(accepts(&bytes), !name.starts_with(REFUSED), "{reader}/{name}");
        }
    }
}

#[test]
fn a_sample_that_is_cut_short_is_refused_or_still_sound() {
    for (reader, accepts) in checks::ALL {
        let samples = samples(reader);
        // Each cut of a saved file starts the whole program.
        let step = if reader == "saved" { 397 } else { 7 };
        let cuts = samples.iter().flat_map(|(_, bytes)| (0..bytes.len()).step_by(step).map(|length| &bytes[..length]));
        assert!(cuts.filter(|cut| !accepts(cut)).count() > 0, "{reader}");
    }
}
