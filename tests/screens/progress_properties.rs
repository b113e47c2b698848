//! Two copies of a home are used apart, with two windows, wrong clocks, kills and damaged bytes, and are then copied over
//! each other in any order. Everything that either did is there, but for the damaged entries.

use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use minofall::game::{Match, State};
use minofall::history::Timeline;
use minofall::learn::lessons;
use minofall::store::Change;
use minofall::t;
use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use crate::driver::{COUNTDOWN, Driver, Home, Key, all_files, files_in};
use crate::fixtures::home_without;
use crate::progress::{build_opener, miss_card, miss_puzzles, openers_built, save};
use crate::rule_sets::keep_set;

/// All that has been done on either machine.
#[derive(Default)]
struct Deeds {
    attempts: usize,
    card_tries: usize,
    openers: usize,
    lessons: Vec<String>,
    sets: Vec<String>,
    /// Each game as it stood when it was left.
    games: Vec<Match>,
    /// The lines that were damaged, as they were before.
    damaged: Vec<String>,
}

struct Machine {
    home: Rc<Home>,
    windows: Vec<Driver>,
}

impl Machine {
    fn act(&mut self, random: &mut ChaCha8Rng, deeds: &mut Deeds) {
        if self.windows.is_empty() || self.windows.len() == 1 && random.random_bool(0.15) {
            self.home.days_off.set(*[0, 0, -500, 3000].choose(random).unwrap());
            self.windows.push(Driver::at(self.home.clone()));
        }
        let window = random.random_range(0..self.windows.len());
        match random.random_range(0..100) {
            0..62 => do_something(&mut self.windows[window], random, deeds),
            62..84 => drop(self.windows.remove(window).close()),
            84..94 => self.kill(random),
            _ => self.damage(random, deeds),
        }
    }

    /// It may come in the middle of a line.
    fn kill(&mut self, random: &mut ChaCha8Rng) {
        self.windows.iter_mut().for_each(Driver::settle);
        self.home = self.home.copy();
        self.windows.clear();
        if let Some(log) = logs(self.home.path()).choose(random).filter(|_| random.random_bool(0.3)) {
            fs::write(log, [fs::read(log).unwrap(), b"{\"format\":1,\"id\":\"18".into()].concat()).unwrap();
        }
    }

    fn damage(&mut self, random: &mut ChaCha8Rng, deeds: &mut Deeds) {
        self.windows.iter_mut().for_each(Driver::settle);
        let Some(log) = logs(self.home.path()).choose(random).cloned() else { return };
        let mut bytes = fs::read(&log).unwrap();
        let at = random.random_range(0..bytes.len());
        let start = bytes[..at].iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
        deeds.damaged.push(String::from_utf8_lossy(bytes[start..].split(|&byte| byte == b'\n').next().unwrap()).into());
        if random.random() {
            bytes[at] ^= 1 << random.random_range(0..8);
        } else {
            bytes.remove(at);
        }
        fs::write(log, bytes).unwrap();
    }
}

fn logs(home: &Path) -> Vec<PathBuf> {
    let files = ["profile", "records"].into_iter().flat_map(|log| files_in(&home.join(log)));
    let mut logs: Vec<_> = files.filter(|file| file.extension().is_some_and(|kind| kind == "jsonl")).collect();
    // Their names are random, and a seed should damage the same line each time.
    logs.sort_by_key(|file| fs::metadata(file).unwrap().len());
    logs
}

/// From the title and back to it.
fn do_something(driver: &mut Driver, random: &mut ChaCha8Rng, deeds: &mut Deeds) {
    match random.random_range(0..7) {
        0 => {
            let before = driver.learning().puzzles.plays().values().sum::<u32>();
            let rated_before = driver.learning().puzzles.history.len();
            miss_puzzles(driver, 1);
            assert_eq!(driver.learning().puzzles.plays().values().sum::<u32>(), before + 1);
            // The one that was waiting may have been met on the other machine since, and is then not rated.
            deeds.attempts += driver.learning().puzzles.history.len() - rated_before;
        }
        1 => {
            miss_card(driver, "shared");
            deeds.card_tries += 1;
        }
        2 => {
            build_opener(driver);
            deeds.openers += 1;
        }
        3 => {
            let lesson = lessons::all().nth(random.random_range(0..30)).unwrap().id.clone();
            deeds.lessons.push(lesson.clone());
            save(driver, Change::LessonDone { lesson });
        }
        4 => {
            deeds.sets.push(format!("Set {}", deeds.sets.len()));
            keep_set(driver, deeds.sets.last().unwrap(), 2);
        }
        _ => deeds.games.push(play(driver, random)),
    }
}

/// Goes on with the suspended game or begins another, and then ends or suspends it.
fn play(driver: &mut Driver, random: &mut ChaCha8Rng) -> Match {
    if driver.shows(t!("title-continue")) && random.random_bool(0.7) {
        driver.choose(t!("title-continue"));
        driver.wait(COUNTDOWN);
    } else {
        driver.start(t!("mode-classic"));
    }
    for _ in 0..random.random_range(1..4) {
        if driver.app.state() != State::GameOver {
            driver.tap(&[*[Key::Left, Key::Right, Key::X].choose(random).unwrap(), Key::Space]);
            driver.wait(300);
        }
    }
    if driver.app.state() == State::GameOver || random.random_bool(0.4) {
        driver.top_out();
    } else {
        driver.tap(&[Key::Escape]);
    }
    let game = driver.timeline().round().clone();
    driver.choose(t!("main-menu"));
    game
}

/// Every file of each goes over the other's, one at a time.
fn copy_over_each_other(homes: &[Rc<Home>; 2], random: &mut ChaCha8Rng) {
    let files = |from: usize| all_files(homes[from].path()).into_iter().map(move |file| (from, file));
    let mut copies: Vec<_> = files(0).chain(files(1)).collect();
    copies.shuffle(random);
    for (from, file) in copies {
        let to = homes[1 - from].path().join(file.strip_prefix(homes[from].path()).unwrap());
        fs::create_dir_all(to.parent().unwrap()).and_then(|()| fs::copy(file, to)).unwrap();
    }
}

fn assert_has_all(mut driver: Driver, deeds: &Deeds) {
    let damaged = |part: &str| deeds.damaged.iter().filter(|line| line.contains(part)).count();
    let assert_count = |found: usize, done: usize, kind: &str| {
        assert!(found <= done && found + damaged(kind) >= done, "{found} of {done} {kind}");
    };
    let learning = driver.learning();
    assert_count(learning.puzzles.history.len(), deeds.attempts, "rated");
    assert_count(
        learning.cards.all().get("shared").map_or(0, |card| card.tries() as usize),
        deeds.card_tries,
        "card_tried",
    );
    assert_count(openers_built(&driver) as usize, deeds.openers, "opener_tried");
    for lesson in &deeds.lessons {
        assert!(learning.lessons.is_done(lesson) || damaged(&format!("\"{lesson}\"")) > 0, "{lesson}");
    }
    for set in &deeds.sets {
        assert!(driver.app.profile().choices().is_kept(set) || damaged(&format!("\"{set}\"")) > 0, "{set}");
    }
    let mut kept = driver.replays();
    let records = driver.app.profile().records.all();
    assert!(
        kept.iter()
            .all(|game| records.iter().any(|record| record.summary == minofall::history::Summary::of_replay(game)))
    );
    kept.extend(driver.app.profile().suspended().map(|game| game.replay.clone()));
    let kept: Vec<_> = kept.into_iter().map(Timeline::load).collect();
    for game in &deeds.games {
        let stood = |other: &Timeline| other.seek(other.moment_at(game.time())).round().player().position().clone();
        let has_it =
            |other: &Timeline| other.round().time() >= game.time() && stood(other) == *game.player().position();
        assert!(kept.iter().any(has_it), "a game of {} pieces is lost", game.player().tally().pieces);
    }
}

#[test]
#[cfg_attr(windows, ignore = "Windows lets nobody copy a journal that is locked")]
fn two_copies_of_a_home_add_up_to_all_that_either_did() {
    let runs = std::env::var("MINOFALL_TEST_RUNS").map_or(12, |runs| runs.parse().unwrap());
    let (mut games, mut damaged) = (0, 0);
    for seed in 0..runs {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        // Both begin with a released version's files, and so each migrates by itself.
        let home = home_without(1, "").close();
        ["profile", "records", "suspended"]
            .iter()
            .for_each(|folder| fs::remove_dir_all(home.path().join(folder)).unwrap());
        for file in ["puzzles.json", "rules.json", "lessons.json", "records-2.json"] {
            fs::copy(crate::fixtures::of_format(2, "home").join(file), home.path().join(file)).unwrap();
        }
        let mut deeds =
            Deeds { attempts: 1, sets: vec!["Messy".into()], lessons: vec!["fill-a-row".into()], ..Deeds::default() };
        let mut homes = [home.copy(), home];
        // A start's chance comes from its number, and no two real machines draw the same.
        homes[1].starts.set(1000);
        for _ in 0..2 {
            let mut machines = homes.map(|home| Machine { home, windows: Vec::new() });
            for _ in 0..70 {
                machines[random.random_range(0..2)].act(&mut random, &mut deeds);
            }
            machines.iter_mut().for_each(|machine| machine.kill(&mut random));
            homes = machines.map(|machine| machine.home);
            copy_over_each_other(&homes, &mut random);
            homes.iter().for_each(|home| assert_has_all(Driver::at(home.copy()).restarted(), &deeds));
        }
        (games, damaged) = (games + deeds.games.len(), damaged + deeds.damaged.len());
    }
    assert!(games as u64 > 10 * runs && damaged as u64 > 2 * runs, "only {games} games and {damaged} damaged lines");
}
