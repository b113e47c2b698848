//! Random play, navigation, storage faults and kills lose no game.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use jiff::Timestamp;
use minofall::game::{Command, Millis, Side, State};
use minofall::history::Timeline;
use minofall::store::{Paths, Store, Waker};
use minofall::t;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::driver::{COUNTDOWN, Driver, GUARD, Key};

const WORTH_KEEPING: Millis = 10_000;
const MOST_LOST: Millis = 2000;

#[rustfmt::skip]
const BUTTONS: &[&str] = &[
    "title-continue", "title-play", "title-modes", "title-your-games", "mode-classic",
    "mode-sprint", "mode-practice", "mode-zen", "mode-versus", "mode-shortris",
    "modes-finesse", "pause-resume", "shortcut-restart", "pause-finish", "main-menu",
    "back", "result-play-again", "result-try-again", "result-next-round", "result-more",
    "result-same-pieces", "shortcut-undo", "shortcut-redo", "result-go-back", "result-watch",
    "shortcut-take-over", "practice-start-empty", "mode-master", "mode-survival", "shortcut-add-garbage",
    "ready-start-now",
];
const MOVES: &[Key] = &[Key::Left, Key::Right, Key::X, Key::C, Key::Space, Key::Space, Key::W, Key::Up];

/// A game's date and seed, and how often it was taken over, since an undo out of a top out keeps the first two.
type Id = (Option<Timestamp>, u64, usize);

fn id(game: &Timeline) -> Id {
    let take_overs = game.inputs().iter().filter(|input| input.command == Command::TakeOver).count();
    (game.notes.date, game.setup().seed, take_overs)
}

/// Those that people have placed.
fn pieces(game: &Timeline) -> u32 {
    let friend = game.round().game(Side::Opponent).filter(|_| game.notes.cpu_level.is_none());
    game.round().player().tally().pieces + friend.map_or(0, |friend| friend.tally().pieces)
}

/// Whether `other` lasted until this time, and then stood as `game` did.
fn agrees(other: &Timeline, game: &Timeline, time: Millis) -> bool {
    let at = |game: &Timeline| game.seek(game.moment_at(time)).round().player().position().clone();
    other.round().time() >= time && at(other) == at(game)
}

struct Run {
    driver: Driver,
    random: ChaCha8Rng,
    /// Each game as it was last seen on the table.
    games: BTreeMap<Id, Timeline>,
    /// The time and pieces that each took over. An undo may lower them, and a redo raise them back.
    began: BTreeMap<Id, (Millis, u32)>,
    /// What they were when it was first seen.
    first_began: BTreeMap<Id, (Millis, u32)>,
    drills: BTreeSet<Id>,
    /// The folder that has a file in its place.
    blocked: Option<&'static str>,
}

impl Run {
    /// Does something that puts at most one new game on the table.
    fn step(&mut self, act: impl FnOnce(&mut Driver)) {
        self.look();
        act(&mut self.driver);
        self.look();
    }

    fn look(&mut self) {
        let Some(game) = self.driver.app.timeline() else { return };
        if !self.games.contains_key(&id(game)) && self.driver.shows(t!("trainer-streak")) {
            self.drills.insert(id(game));
        }
        let (time, pieces) = if id(game).2 == 0 { (0, 0) } else { (game.round().time(), pieces(game)) };
        self.first_began.entry(id(game)).or_insert((time, pieces));
        let began = self.began.entry(id(game)).or_insert((time, pieces));
        *began = (began.0.min(time), began.1.min(pieces));
        self.games.insert(id(game), game.clone());
    }

    /// A piece that a take-over undoes and redoes is still that of the game which it came from.
    fn disown_redone_piece(&mut self) {
        let Some(game) = self.driver.app.timeline() else { return };
        let ((_, seed, take_overs), time) = (id(game), game.round().time());
        let mut sources = self.games.iter().filter(|(id, _)| id.1 == seed && id.2 < take_overs);
        if sources.any(|(_, source)| agrees(source, game, time)) {
            let first = self.first_began[&id(game)];
            self.began.insert(id(game), (time.min(first.0), pieces(game).min(first.1)));
        }
    }

    fn play(&mut self) {
        for _ in 0..self.random.random_range(1..8) {
            let (key, pause) = (*MOVES.choose(&mut self.random).unwrap(), self.random.random_range(0..3000));
            if self.driver.shows(t!("shortcut-pause")) && !self.driver.shows(t!("viewer-copy-position")) {
                self.step(|driver| driver.tap(&[key]));
                self.step(|driver| driver.wait(pause));
            }
        }
    }

    fn top_out(&mut self) {
        for _ in 0..30 {
            if self.driver.app.state() != State::GameOver && self.driver.shows(t!("action-soft-drop")) {
                self.step(|driver| driver.tap(&[Key::W, Key::Space]));
                self.driver.wait(300);
            }
        }
        self.step(|driver| driver.wait(GUARD));
    }

    fn navigate(&mut self) {
        let texts = self.driver.messages();
        let offered: Vec<_> =
            BUTTONS.iter().filter(|&&button| texts.iter().any(|text| text.id() == Some(button))).collect();
        if texts.contains(&t!("library-records")) && self.random.random_bool(0.7) {
            self.driver.click(t!("library-replays"));
            self.driver.tap(&[Key::Down, Key::Down, Key::Down, Key::Enter]);
            self.driver.settle();
        } else if let Some(button) = offered.choose(&mut self.random) {
            self.step(|driver| driver.click(crate::driver::Any(button)));
            if **button == "shortcut-redo" {
                self.disown_redone_piece();
            }
        }
        self.step(|driver| driver.wait(COUNTDOWN));
    }

    fn damage_the_disk(&mut self) {
        self.mend_the_disk();
        self.driver.settle();
        let folder = *["suspended", "replays"].choose(&mut self.random).unwrap();
        let path = self.driver.path(folder);
        // Windows doesn't let a folder go while a file in it is open.
        if folder == "suspended" && cfg!(windows) {
            return;
        }
        fs::create_dir_all(&path).unwrap();
        if folder == "replays" {
            fs::rename(&path, self.driver.path("elsewhere")).unwrap();
        } else {
            fs::remove_dir_all(&path).unwrap();
        }
        if folder == "replays" || self.random.random() {
            fs::write(path, "").unwrap();
            self.blocked = Some(folder);
        }
    }

    fn mend_the_disk(&mut self) {
        let Some(folder) = self.blocked.take() else { return };
        self.driver.settle();
        fs::remove_file(self.driver.path(folder)).unwrap();
        if folder == "replays" {
            fs::create_dir_all(self.driver.path(folder)).unwrap();
            for old in crate::driver::files_in(&self.driver.path("elsewhere")) {
                fs::rename(&old, self.driver.path(folder).join(old.file_name().unwrap())).unwrap();
            }
            fs::remove_dir(self.driver.path("elsewhere")).unwrap();
        }
    }

    /// Returns how many games had to be there.
    fn restart(&mut self, kill: bool) -> usize {
        self.mend_the_disk();
        self.look();
        let revived = if kill {
            // Any job has the store catch up, as it would by itself within a second.
            self.driver.app.settings_mut().sound.muted ^= true;
            self.step(|driver| driver.wait(300));
            self.driver.killed()
        } else {
            self.driver.app.close().unwrap();
            Driver::at(self.driver.home.clone())
        };
        self.driver = revived;
        let mut kept = self.driver.replays();
        let copy = self.driver.killed().close();
        kept.extend(Store::open(Paths::within(copy.path()), Waker::default()).suspended.map(|game| game.replay));
        let kept: Vec<_> = kept.into_iter().map(Timeline::load).collect();
        let distinct: BTreeSet<_> = kept.iter().map(|game| game.to_replay().to_json()).collect();
        assert_eq!(distinct.len(), kept.len(), "a game is there twice");
        let matters = |game: &&Timeline| {
            let (time, inherited) = self.began.get(&id(game)).copied().unwrap_or_default();
            game.round().time() - time >= WORTH_KEEPING && pieces(game) > inherited && !self.drills.contains(&id(game))
        };
        let check = |game: &&Timeline| {
            let time = game.round().time() - if kill { MOST_LOST } else { 0 };
            let is_it = |other: &Timeline| other.notes.date == game.notes.date && agrees(other, game, time);
            assert!(kept.iter().any(is_it), "lost: {}", game.to_replay().to_json());
        };
        let count = self.games.values().filter(matters).inspect(check).count();
        // From now on they must stay as they are on disk.
        self.games = kept.into_iter().map(|game| (id(&game), game)).collect();
        count
    }
}

#[test]
#[cfg_attr(windows, ignore = "Windows lets nobody copy a journal that is locked")]
fn every_game_of_ten_seconds_with_a_piece_placed_is_there_after_a_restart() {
    let mut checked = 0;
    let runs = std::env::var("MINOFALL_TEST_RUNS").map_or(12, |runs| runs.parse().unwrap());
    for seed in 0..runs {
        let random = ChaCha8Rng::seed_from_u64(seed);
        let mut run = Run {
            driver: Driver::new(),
            random,
            games: BTreeMap::new(),
            began: BTreeMap::new(),
            first_began: BTreeMap::new(),
            drills: BTreeSet::new(),
            blocked: None,
        };
        run.driver.app.settings_mut().game.cpu_level.step(-((seed % 3) as i32));
        if seed % 2 == 0 {
            run.step(|driver| driver.start(t!("mode-practice")));
        }
        for _ in 0..150 {
            match run.random.random_range(0..100) {
                0..35 => run.play(),
                35..67 => run.navigate(),
                67..77 => run.step(|driver| driver.tap(&[Key::Escape])),
                77..85 => run.top_out(),
                85..87 => run.step(|driver| driver.tap(&[Key::R])),
                87..89 if run.driver.shows(t!("practice-paint-with")) => {
                    run.step(|driver| driver.click_at(crate::driver::solo_table().cell_area(0.0, 12.0).center()));
                }
                87..92 => run.damage_the_disk(),
                92..95 => run.mend_the_disk(),
                chance => checked += run.restart(chance > 96),
            }
        }
        checked += run.restart(true);
    }
    assert!(checked as u64 > 10 * runs, "only {checked} games were checked");
}
