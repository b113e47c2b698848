//! All that is on disk after a kill, and what of it must still be there after the next.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use jiff::Timestamp;
use minofall::Replay;
use minofall::game::Piece;
use minofall::history::Summary;
use minofall::store::{Paths, Profile, Store, Unfinished, Waker, settings};
use tempfile::TempDir;

use super::visitor::Visitor;
use crate::desktop::Result;
use crate::user::{User, files_in};

#[derive(Default)]
pub struct Saved {
    pub replays: Vec<PathBuf>,
    pub records: Vec<Summary>,
    /// How many inputs each game has, in a replay or in a journal with a piece placed, by its date and its seed.
    games: BTreeMap<(Option<Timestamp>, u64), usize>,
    /// The placements that the finesse trainer has seen missed, and that no blind drop could mend.
    weaknesses: Vec<Piece>,
    /// What only ever grows, by name.
    counts: BTreeMap<String, usize>,
}

/// Opening a home tidies it, so it is a copy that is looked into.
pub fn copy_of_home(user: &User) -> Result<TempDir> {
    let copy = TempDir::new()?;
    for folder in ["", "replays", "suspended", "profile", "records"] {
        fs::create_dir_all(copy.path().join(folder))?;
        for file in files_in(&user.home().join(folder)).into_iter().filter(|file| file.is_file()) {
            fs::copy(&file, copy.path().join(file.strip_prefix(user.home())?))?;
        }
    }
    Ok(copy)
}

fn unfinished_games(user: &User) -> Result<Vec<Replay>> {
    let copy = copy_of_home(user)?;
    let opened = Store::open(Paths::within(copy.path()), Waker::default());
    assert!(opened.notices.is_empty(), "{:?}", opened.notices);
    let games = opened.suspended.into_iter().chain(opened.leftovers).map(|Unfinished { replay, .. }| replay);
    Ok(games.filter(|game| game.play().player().tally().pieces > 0).collect())
}

fn counts(profile: &Profile) -> BTreeMap<String, usize> {
    let learning = profile.learning();
    let mut counts = BTreeMap::from([
        ("prompts".into(), learning.basics.len()),
        ("attempts".into(), learning.puzzles.history.len()),
        ("puzzles met".into(), learning.puzzles.plays().len()),
        (
            "reviews".into(),
            profile.records.all().iter().filter_map(|game| profile.records.stored_digest(&game.name)).count(),
        ),
    ]);
    counts.extend(learning.openers.iter().map(|(opener, mastery)| (format!("{opener:?}"), mastery.done as usize)));
    counts.extend(profile.choices().kept_sets().map(|(name, _)| (format!("set {name}"), 1)));
    // Untried cards give way to newer ones.
    let tried = learning.cards.all().iter().filter(|(_, card)| card.tries() > 0);
    counts.extend(tried.map(|(name, card)| (name.clone(), card.tries() as usize)));
    counts
}

impl Saved {
    /// Fails if any file can't be read.
    pub fn read(user: &User) -> Result<Saved> {
        if let Ok(bytes) = fs::read(user.paths().settings()) {
            let parsed = settings::parse(&bytes);
            assert!(bytes.ends_with(b"\n") && parsed.problems.is_empty() && parsed.slip.is_none());
        }
        let replays = user.replay_files();
        let (mut all, mut games) = (unfinished_games(user)?, BTreeMap::new());
        replays.iter().try_for_each(|file| Replay::open(file).map(|replay| all.push(replay)))?;
        all.sort_by_key(|game| game.inputs().len());
        games.extend(all.iter().map(|game| ((game.notes.date, game.setup().seed), game.inputs().len())));

        // With its journals, the copy would have records that the home has not.
        let copy = copy_of_home(user)?;
        fs::remove_dir_all(copy.path().join("suspended"))?;
        let mut visitor = Visitor::started(copy.path(), false);
        visitor.settle();
        assert_eq!(visitor.complaint(), None);
        let profile = visitor.app.profile();
        let missed = profile.learning().weaknesses.iter().filter(|&(_, &misses)| misses > 0).map(|(&piece, _)| piece);
        Ok(Saved {
            replays,
            records: profile.records.all().iter().map(|record| record.summary).collect(),
            games,
            weaknesses: missed.filter(|piece| piece.x != Piece::spawned(piece.shape).x).collect(),
            counts: counts(profile),
        })
    }

    pub fn assert_keeps(&self, earlier: &Saved) {
        fn first_lost<'a, T: PartialEq>(earlier: &'a [T], later: &[T]) -> Option<&'a T> {
            earlier.iter().find(|one| !later.contains(one))
        }
        assert_eq!(first_lost(&earlier.replays, &self.replays), None);
        assert_eq!(first_lost(&earlier.records, &self.records), None);
        assert_eq!(first_lost(&earlier.weaknesses, &self.weaknesses), None);
        earlier.counts.iter().for_each(|(name, count)| assert!(self.counts.get(name) >= Some(count), "{name}"));
        earlier.games.iter().for_each(|(game, inputs)| assert!(self.games.get(game) >= Some(inputs), "{game:?}"));
    }
}
