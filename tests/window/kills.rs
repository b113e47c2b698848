//! Killing the program at random moments. `KILLS=100` makes the test long.

use std::fs;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use minofall::Replay;
use minofall::store::{Record, Store, Waker, settings};
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde::Deserialize;

use crate::desktop::{Key, PATIENCE, Result};
use crate::user::{User, files_in, setting};

/// Enter continues or starts a game, drops end it and so save a replay and the records, and M saves the settings.
const KEYS: [Key; 8] = [Key::Enter, Key::M, Key::Left, Key::X, Key::Numpad8, Key::Numpad8, Key::Numpad8, Key::Numpad8];
const KEY_GAP: Duration = Duration::from_millis(15);
/// In the name of a file that is being written.
const TEMPORARY: &str = ".saving-";

#[derive(Default, Deserialize)]
struct RecordsFile {
    entries: Vec<Record>,
}

/// What is on disk.
#[derive(Default)]
struct Saved {
    replays: Vec<PathBuf>,
    records: Vec<Record>,
}

impl Saved {
    /// Fails if any file can't be read.
    fn read(user: &User) -> Result<Saved> {
        if let Ok(bytes) = fs::read(user.paths().settings()) {
            let parsed = settings::parse(&bytes);
            assert!(bytes.ends_with(b"\n") && parsed.problems.is_empty() && parsed.slip.is_none());
        }
        let replays = user.replay_files();
        replays.iter().try_for_each(|file| Replay::open(file).map(drop))?;
        let records: RecordsFile = match fs::read(user.paths().records()) {
            Ok(bytes) => serde_json::from_slice(&bytes)?,
            Err(_) => RecordsFile::default(),
        };
        Ok(Saved { replays, records: records.entries })
    }

    fn assert_keeps(&self, earlier: &Saved) {
        assert_eq!(earlier.replays.iter().find(|file| !self.replays.contains(file)), None);
        assert_eq!(earlier.records.iter().find(|record| !self.records.contains(record)), None);
    }
}

fn files_named(user: &User, part: &str) -> Vec<PathBuf> {
    let folders = [user.home().into(), user.paths().replays(), user.paths().suspended()];
    let is_named = |path: &PathBuf| path.file_name().is_some_and(|name| name.to_string_lossy().contains(part));
    folders.iter().flat_map(|folder| files_in(folder)).filter(is_named).collect()
}

/// Presses keys for so long, and then until there is a reason to stop.
fn mash(user: &User, random: &mut ChaCha8Rng, least: Duration, stop: impl Fn() -> bool) -> Result<()> {
    let start = Instant::now();
    while start.elapsed() < least + PATIENCE {
        user.desktop.tap(&[*KEYS.choose(random).ok_or("no keys")?])?;
        let pressed = Instant::now();
        // A save takes about a millisecond.
        while pressed.elapsed() < KEY_GAP {
            if start.elapsed() >= least && stop() {
                return Ok(());
            }
            std::thread::sleep(Duration::from_micros(100));
        }
    }
    Err("waited in vain for a save".into())
}

#[test]
#[ignore = "needs Xvfb"]
fn kills_leave_every_file_readable_and_every_record_present() -> Result<()> {
    let (user, kills) = (User::new()?, setting("KILLS", 6)?);
    let mut random = ChaCha8Rng::seed_from_u64(setting("SEED", 1)?);
    let (mut saved, mut in_a_save) = (Saved::default(), 0);
    for kill in 0..kills {
        let program = user.open(&[])?;
        let (temporary, replays) = (files_named(&user, TEMPORARY), files_in(&user.paths().replays()));
        let is_saving = || files_named(&user, TEMPORARY).iter().any(|file| !temporary.contains(file));
        let is_filing = || files_in(&user.paths().replays()).iter().any(|file| !replays.contains(file));
        let least = Duration::from_millis(random.random_range(0..3000));
        match kill % 3 {
            0 => mash(&user, &mut random, least, || true)?,
            1 => mash(&user, &mut random, least, is_saving)?,
            _ => mash(&user, &mut random, Duration::ZERO, is_filing)?,
        }
        drop(program);
        in_a_save += u32::from(is_saving());
        let now = Saved::read(&user)?;
        now.assert_keeps(&saved);
        saved = now;
    }

    let mut opened = Store::open(user.paths(), Waker::default());
    opened.store.close()?;
    let last = Saved::read(&user)?;
    last.assert_keeps(&saved);
    assert_eq!((opened.notices, files_named(&user, ".damaged")), (vec![], vec![]));
    assert_eq!(last.records.len(), last.replays.len());
    println!("{kills} kills, {in_a_save} of them inside a save, kept {} games", last.records.len());
    Ok(())
}
