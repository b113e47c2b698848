//! What a hundred thousand saved games cost in time, memory and writing: `cargo bench --bench profile`. It needs Linux.

#[path = "../tests/core/stacker.rs"]
mod stacker;
#[path = "../tests/readers/visitor.rs"]
#[allow(dead_code, reason = "the readers' tests use the rest")]
mod visitor;

use std::path::Path;
use std::process::Command;
use std::time::Instant;
use std::{env, fs};

use jiff::{SignedDuration, Timestamp};
use minofall::game::{Mode, Setup, Side, State};
use minofall::history::{Notes, Summary, Timeline};
use minofall::store::settings::Key::{Escape, H, Space};
use serde_json::{Map, Value, json};
use visitor::Visitor;

const GAMES: usize = 100_000;
const ATTEMPTS: usize = 50_000;
/// Makes this program open one home and report on it, so that the memory is that of one start alone.
const OPEN_FLAG: &str = "--open";

fn main() {
    if let [_, flag, home] = &env::args().collect::<Vec<_>>()[..]
        && flag == OPEN_FLAG
    {
        return open_and_report(home.as_ref());
    }
    let [empty, full] = [(); 2].map(|()| tempfile::tempdir().expect("a temporary folder"));
    fill(full.path());
    println!(
        "| Home | Main menu (ms) | All records (ms) | Memory, peak (MiB) | A puzzle writes (KB) | A game writes (KB) |"
    );
    println!("|---|---:|---:|---:|---:|---:|");
    for (name, home) in [("Empty", &empty), ("Full, migrating", &full), ("Full", &full)] {
        print!("| {name} ");
        let report = Command::new(env::current_exe().expect("its own path")).arg(OPEN_FLAG).arg(home.path()).output();
        print!("{}", String::from_utf8_lossy(&report.expect("it runs").stdout));
    }
}

/// Games of 20 to 120 pieces with their reviews, and puzzle attempts, in the files of the last version that had no logs.
fn fill(home: &Path) {
    let play = |seed: u64| {
        let mut timeline = Timeline::new(Setup::new(Mode::Zen, seed), Notes::default()).expect("a sound setup");
        (0..20 + seed).for_each(|_| stacker::place_one(&mut timeline, Side::Player));
        (timeline.to_replay(), Summary::of_timeline(&timeline))
    };
    let date = |number: usize| Timestamp::UNIX_EPOCH + SignedDuration::from_mins(26_000_000 + 20 * number as i64);
    let (games, mut records, mut reviews) = ((0..100).map(play).collect::<Vec<_>>(), Vec::new(), Map::new());
    fs::create_dir(home.join("replays")).expect("room for the replays");
    for (number, (mut replay, mut summary)) in games.into_iter().cycle().take(GAMES).enumerate() {
        let name = format!("{}-zen-{number:06x}", date(number).strftime("%Y-%m-%d-%H%M%S"));
        (replay.notes.date, summary.date) = (Some(date(number)), Some(date(number)));
        fs::write(home.join(format!("replays/{name}.minofall")), replay.to_json()).expect("room for a replay");
        let costs = json!({"covers_hole": 4971, "rough_surface": 840, "stacks_high": 60});
        reviews.insert(name.clone(), json!({"placements": summary.tally.pieces, "accuracy": 80.5, "costs": costs}));
        records.push(json!({"name": name, "summary": summary}));
    }
    let attempt = |number: usize| {
        let rated = json!({"at": date(number), "id": "15501bb", "rating": 900, "solved": number.is_multiple_of(2)});
        (number.to_string(), json!({"rated": rated}))
    };
    let attempts: Map<_, _> = (0..ATTEMPTS).map(attempt).collect();
    for (file, entries) in
        [("records", Value::from(records)), ("reviews", reviews.into()), ("puzzles", attempts.into())]
    {
        let text = json!({"format": 1, "entries": entries}).to_string();
        fs::write(home.join(format!("{file}.json")), text).expect("room for the file");
    }
}

/// A number in one of Linux's files on this process.
fn figure(file: &str, name: &str) -> f64 {
    let text = fs::read_to_string(Path::new("/proc/self").join(file)).expect("Linux");
    text.lines().find_map(|line| line.strip_prefix(name)?.split_whitespace().next()?.parse().ok()).expect("the figure")
}

fn kilobytes_written(visitor: &mut Visitor, act: impl FnOnce(&mut Visitor)) -> f64 {
    let before = figure("io", "wchar:");
    act(visitor);
    visitor.settle();
    (figure("io", "wchar:") - before) / 1000.0
}

fn open_and_report(home: &Path) {
    let began = Instant::now();
    // Grading the old games again would take minutes, and nothing waits for it.
    let mut visitor = Visitor::started(home, false);
    let menu = began.elapsed().as_millis();
    visitor.settle();
    let records = began.elapsed().as_millis();
    let puzzle = kilobytes_written(&mut visitor, |visitor| {
        ["title-learn", "learn-puzzles", "puzzles-rated"].iter().for_each(|id| _ = visitor.choose(id));
        visitor.tap(&[H, Escape, Escape, Escape]);
    });
    let game = kilobytes_written(&mut visitor, |visitor| {
        ["title-your-games", "library-replays"].iter().for_each(|id| _ = visitor.choose(id));
        visitor.tap(&[Escape]);
        visitor.choose("title-play");
        while visitor.app.state() != State::GameOver {
            visitor.tap(&[Space]);
        }
    });
    let [memory, peak] = ["VmRSS:", "VmHWM:"].map(|name| figure("status", name) / 1024.0);
    println!("| {menu} | {records} | {memory:.0}, {peak:.0} | {puzzle:.1} | {game:.1} |");
}
