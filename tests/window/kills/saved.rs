//! All that is on disk after a kill, and what of it must still be there after the next.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use minofall::Replay;
use minofall::game::Piece;
use minofall::store::{Paths, Record, Store, Unfinished, Waker, Weakness, settings};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use tempfile::TempDir;

use super::visitor::Visitor;
use crate::desktop::Result;
use crate::user::{User, files_in};

/// Whether an entry, by its name and value, may never go.
type Lasts = fn(&str, &Value) -> bool;

const LEDGERS: [(&str, Lasts); 7] = [
    ("basics.json", |_, _| true),
    // Untried cards give way to newer ones.
    ("cards.json", |_, card| card.get("memory").is_some()),
    ("lessons.json", |_, _| true),
    // The last mode is only noted while it is one that `settings.toml` can't name.
    ("modes.json", |name, _| name != "last"),
    ("puzzles.json", |_, _| true),
    ("reviews.json", |_, _| true),
    ("rules.json", |_, _| true),
];

#[derive(Default)]
pub struct Saved {
    /// Those at the top of the home folder.
    files: Vec<PathBuf>,
    pub replays: Vec<PathBuf>,
    pub records: Vec<Record>,
    /// The games in journals that have a piece placed: the replay that each would become, and its inputs.
    unfinished: BTreeMap<PathBuf, usize>,
    /// The placements that the finesse trainer has seen missed, and that no blind drop could mend.
    weaknesses: Vec<Piece>,
    /// The file and the name of each lasting entry of a ledger.
    entries: Vec<(&'static str, String)>,
}

/// Opening a home tidies it, so it is a copy that is looked into.
pub fn copy_of_home(user: &User) -> Result<TempDir> {
    let copy = TempDir::new()?;
    for folder in ["", "replays", "suspended"] {
        fs::create_dir_all(copy.path().join(folder))?;
        for file in files_in(&user.home().join(folder)).into_iter().filter(|file| file.is_file()) {
            fs::copy(&file, copy.path().join(file.strip_prefix(user.home())?))?;
        }
    }
    Ok(copy)
}

fn entries_of<T: DeserializeOwned + Default>(user: &User, file: &str) -> Result<T> {
    #[derive(Deserialize)]
    struct Numbered<T> {
        entries: T,
    }
    let Ok(bytes) = fs::read(user.home().join(file)) else { return Ok(T::default()) };
    Ok(serde_json::from_slice::<Numbered<T>>(&bytes).map_err(|error| format!("{file}: {error}"))?.entries)
}

fn unfinished_games(user: &User) -> Result<BTreeMap<PathBuf, usize>> {
    let copy = copy_of_home(user)?;
    let opened = Store::open(Paths::within(copy.path()), Waker::default());
    assert_eq!(opened.notices, [""; 0]);
    let games = opened.suspended.iter().chain(&opened.leftovers);
    let is_begun = |game: &&Unfinished| game.replay.play().player().tally().pieces > 0;
    Ok(games.filter(is_begun).map(|game| (user.paths().replay(&game.name), game.replay.inputs().len())).collect())
}

impl Saved {
    /// Fails if any file can't be read.
    pub fn read(user: &User) -> Result<Saved> {
        if let Ok(bytes) = fs::read(user.paths().settings()) {
            let parsed = settings::parse(&bytes);
            assert!(bytes.ends_with(b"\n") && parsed.problems.is_empty() && parsed.slip.is_none());
        }
        let replays = user.replay_files();
        replays.iter().try_for_each(|file| Replay::open(file).map(drop))?;
        let mut entries = Vec::new();
        for (file, lasts) in LEDGERS {
            let all: BTreeMap<String, Value> = entries_of(user, file)?;
            entries.extend(all.into_iter().filter(|(name, value)| lasts(name, value)).map(|(name, _)| (file, name)));
        }
        let copy = copy_of_home(user)?;
        assert_eq!(Visitor::at(copy.path()).complaint(), None);

        let weaknesses = entries_of::<Vec<Weakness>>(user, "finesse.json")?.into_iter().map(|weakness| weakness.piece);
        let is_saved = |file: &PathBuf| file.extension().is_some_and(|kind| kind == "json" || kind == "toml");
        Ok(Saved {
            files: files_in(user.home()).into_iter().filter(is_saved).collect(),
            replays,
            records: [entries_of::<Vec<Record>>(user, "records.json")?, entries_of(user, "records-2.json")?].concat(),
            unfinished: unfinished_games(user)?,
            weaknesses: weaknesses.filter(|piece| piece.x != Piece::spawned(piece.shape).x).collect(),
            entries,
        })
    }

    pub fn assert_keeps(&self, earlier: &Saved) {
        fn first_lost<'a, T: PartialEq>(earlier: &'a [T], later: &[T]) -> Option<&'a T> {
            earlier.iter().find(|one| !later.contains(one))
        }
        assert_eq!(first_lost(&earlier.files, &self.files), None);
        assert_eq!(first_lost(&earlier.replays, &self.replays), None);
        assert_eq!(first_lost(&earlier.records, &self.records), None);
        assert_eq!(first_lost(&earlier.weaknesses, &self.weaknesses), None);
        assert_eq!(first_lost(&earlier.entries, &self.entries), None);
        for (replay, inputs) in &earlier.unfinished {
            assert!(self.replays.contains(replay) || self.unfinished.get(replay) >= Some(inputs), "{replay:?}");
        }
    }
}
