//! Killing the program while it saves each kind of file. `KILLS=100` makes the test long.

mod imports;
mod saved;
#[path = "../readers/visitor.rs"]
#[allow(dead_code, reason = "the readers' tests use the rest")]
pub mod visitor;

use std::fs;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use minofall::app::draw::{Stage, vec2};
use minofall::store::{Profile, Waker};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use self::saved::{Saved, copy_of_home};
use self::visitor::Visitor;
use crate::desktop::Key::{self, C, Down, Enter, Left, M, Numpad8, Q, R, Tab, X};
use crate::desktop::{PATIENCE, Point, Result, SCREEN};
use crate::user::{User, files_in, setting};

const KEY_GAP: Duration = Duration::from_millis(15);
/// In the name of a file that is being written.
const TEMPORARY: &str = ".saving-";
/// In the name of a log's file, which changes as a save ends.
const LOG: &str = ".jsonl";
/// Mistakes to try again, which a game of blind drops can't be trusted to give.
const CARDS: &str = include_str!("../fixtures/format-2/home/cards.json");

/// Something to do that has the program save files again and again.
struct Errand {
    arguments: &'static [&'static str],
    /// The ids of the messages that are clicked first.
    way: &'static [&'static str],
    /// Pressed round and round.
    keys: &'static [Key],
    /// It is not killed before these are there.
    files: &'static [&'static str],
    /// Whether it is killed between a replay and its record, and not in the middle of a file.
    ends_in_filing: bool,
}

/// Enter continues or starts a game, drops end it and so save a replay and the records, and M saves the settings.
const PLAY: Errand = Errand {
    arguments: &[],
    way: &[],
    keys: &[Enter, Numpad8, Left, Numpad8, X, Numpad8, M, C, Numpad8],
    files: &["settings.toml", "profile", "records"],
    ends_in_filing: false,
};

/// Only the first try at a target is saved, and a restart brings another after its countdown.
const DROPS_AND_A_RESTART: [Key; 64] = {
    let mut keys = [Numpad8; 64];
    keys[63] = R;
    keys
};

const ERRANDS: [Errand; 9] = [
    PLAY,
    Errand { arguments: &["play", "survival"], ..PLAY },
    Errand { keys: &[M], ..PLAY },
    Errand { way: &["title-modes", "modes-finesse"], keys: &DROPS_AND_A_RESTART, ..PLAY },
    Errand { way: &["title-learn", "learn-openers"], keys: &[Enter, Numpad8, Tab], ..PLAY },
    Errand { way: &["title-learn", "learn-puzzles"], keys: &[Enter, Numpad8, Tab], ..PLAY },
    Errand { way: &["title-learn", "learn-mistakes"], keys: &[Numpad8, Enter, M], ..PLAY },
    Errand {
        way: &["title-modes", "mode-custom", "custom-save"],
        keys: &[Q, Enter, Down, Enter],
        files: &["rules.json"],
        ..PLAY
    },
    Errand { arguments: &["play", "classic"], ends_in_filing: true, ..PLAY },
];

/// Where these choices will be on the screen, by a rehearsal with no window.
fn places_of(way: &[&str], user: &User) -> Result<Vec<Point>> {
    let home = copy_of_home(user)?;
    let (mut visitor, stage) =
        (Visitor::at(home.path()), Stage::fitting(vec2(SCREEN.width.into(), SCREEN.height.into()), 100));
    visitor.app.fit(stage.pixels);
    let places = way.iter().map(|id| stage.to_pixels(visitor.choose(id)));
    Ok(places.map(|place| (place.x as i16, place.y as i16)).collect())
}

fn files_named(user: &User, part: &str) -> Vec<PathBuf> {
    let folders = [user.home().into(), user.paths().replays(), user.paths().profile(), user.paths().records()];
    let is_named = |path: &PathBuf| path.file_name().is_some_and(|name| name.to_string_lossy().contains(part));
    folders.iter().flat_map(|folder| files_in(folder)).filter(is_named).collect()
}

/// Presses keys for so long, and then until there is a reason to stop.
fn mash(user: &User, errand: &Errand, least: Duration, stop: impl Fn() -> bool) -> Result<()> {
    let start = Instant::now();
    for &key in errand.keys.iter().cycle().take_while(|_| start.elapsed() < least + PATIENCE) {
        user.desktop.tap(&[key])?;
        let pressed = Instant::now();
        // A save takes about a millisecond.
        while pressed.elapsed() < KEY_GAP {
            if start.elapsed() >= least && errand.files.iter().all(|file| user.home().join(file).exists()) && stop() {
                return Ok(());
            }
            std::thread::sleep(Duration::from_micros(100));
        }
    }
    Err(format!("waited in vain for a save of {:?} after {:?}", errand.files, errand.way).into())
}

#[test]
#[ignore = "needs Xvfb"]
fn kills_leave_every_file_readable_and_lose_nothing_earlier() -> Result<()> {
    let (user, kills) = (User::new()?, setting("KILLS", ERRANDS.len() as u64)? as usize);
    fs::write(user.home().join("cards.json"), CARDS)?;
    let mut random = ChaCha8Rng::seed_from_u64(setting("SEED", 1)?);
    let (mut saved, mut in_a_save) = (Saved::default(), 0);
    for (kill, errand) in (0..kills).zip(ERRANDS.iter().cycle()) {
        let places = places_of(errand.way, &user)?;
        let program = user.open(errand.arguments)?;
        places.into_iter().try_for_each(|place| user.desktop.click(place))?;
        let replays = user.replay_files();
        let is_filing = || user.replay_files().len() > replays.len();
        // The first round of errands is killed in their first saves, the second in later ones, the third at any time.
        let round = kill / ERRANDS.len() % 3;
        let least = Duration::from_millis(random.random_range(0..3000));
        if round > 0 && !errand.ends_in_filing {
            mash(&user, errand, least, || true)?;
        }
        let before = [TEMPORARY, LOG].map(|part| files_named(&user, part));
        let is_saving = || [TEMPORARY, LOG].map(|part| files_named(&user, part)) != before;
        match (errand.ends_in_filing, round) {
            (true, _) => mash(&user, errand, Duration::ZERO, is_filing)?,
            (false, 0 | 1) => mash(&user, errand, Duration::ZERO, is_saving)?,
            (false, _) => {}
        }
        drop(program);
        in_a_save += u32::from(is_saving());
        let now = Saved::read(&user)?;
        now.assert_keeps(&saved);
        saved = now;
    }

    let (mut profile, notices) = Profile::open(user.paths(), Waker::default());
    profile.close()?;
    let last = Saved::read(&user)?;
    last.assert_keeps(&saved);
    assert!(notices.is_empty() && files_named(&user, ".damaged").is_empty(), "{notices:?}");
    assert_eq!(last.records.len(), last.replays.len());
    println!("{kills} kills, {in_a_save} of them in or just after a save, kept {} games", last.records.len());
    Ok(())
}
