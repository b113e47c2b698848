//! What games from TETR.IO cost: `cargo bench --bench imports [-- FILE]`. Without a file it makes a match.

#[path = "../tests/tetrio/maker.rs"]
mod maker;
#[path = "../tests/readers/visitor.rs"]
#[allow(dead_code, reason = "the readers' tests use the rest")]
mod visitor;

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use maker::Script;
use minofall::formats::tetrio;
use minofall::store::settings::Key;
use minofall::t;
use serde_json::json;
use visitor::Visitor;

const FILES: usize = 1000;
const RUNS: usize = 5;
const FRAME: Duration = Duration::from_millis(16);

fn main() {
    let given = env::args().skip(1).find(|argument| !argument.starts_with('-'));
    let text = given.map_or_else(made_match, |file| fs::read_to_string(file).expect("the file can be read"));
    let played = tetrio::read(text.as_bytes()).and_then(|file| file.play()).expect("it is a TETR.IO replay");
    let pieces: u64 = played.rounds.iter().flat_map(|round| &round.sides).map(|side| side.played.totals.pieces).sum();
    println!("{} rounds, {pieces} pieces, {:.1} MB", played.rounds.len(), text.len() as f64 / 1e6);

    let [downloads, home] = [(); 2].map(|()| tempfile::tempdir().expect("a temporary folder"));
    let opponent = format!("\"{}\"", played.names().last().expect("it has a side"));
    let file = |number: usize| downloads.path().join(format!("{number}.ttrm"));
    for number in 0..FILES {
        fs::write(file(number), text.replace(&opponent, &format!("\"player-{number}\""))).expect("room for a file");
    }
    println!("From a drop to the match on view: {:.0} ms", median(|| open_one(file(0))));
    let empty = median(|| start(home.path()).0);
    import_folder(home.path(), downloads.path());
    let [menu, all] = [median(|| start(home.path()).0), median(|| start(home.path()).1)];
    println!("A later start: the main menu in {menu:.1} ms ({empty:.1} ms with no games), all games in {all:.0} ms");
}

/// Ten rounds of 45 pieces a side.
fn made_match() -> String {
    let side = |name, seed: u32, reason| {
        Script::new(name).with(maker::league()).with(json!({"seed": seed})).stack(45).ending(reason)
    };
    let rounds: Vec<_> = (1..=10).map(|seed| [side("ana", seed, "winner"), side("bo", seed, "topout")]).collect();
    maker::current_match(&rounds).to_string()
}

/// In milliseconds.
fn median(run: impl Fn() -> Duration) -> f64 {
    let mut times: Vec<_> = (0..RUNS).map(|_| run()).collect();
    times.sort();
    times[RUNS / 2].as_secs_f64() * 1000.0
}

/// The times until the main menu is drawn, and until every game is listed.
fn start(home: &Path) -> (Duration, Duration) {
    let began = Instant::now();
    let mut visitor = Visitor::started(home, false);
    visitor.app.draw();
    let menu = began.elapsed();
    visitor.settle();
    (menu, began.elapsed())
}

fn open_one(file: PathBuf) -> Duration {
    let home = tempfile::tempdir().expect("a temporary folder");
    let mut visitor = Visitor::started(home.path(), false);
    visitor.settle();
    let began = Instant::now();
    visitor.app.take_dropped(vec![file]);
    while !visitor.app.draw().texts().any(|(text, _)| *text == t!("own-name-question")) {
        visitor.settle();
    }
    visitor.tap(&[Key::Enter]);
    began.elapsed()
}

/// With the list of imported games on view.
fn import_folder(home: &Path, folder: &Path) {
    let mut visitor = Visitor::started(home, false);
    visitor.settle();
    let (began, mut frames) = (Instant::now(), Vec::new());
    visitor.app.take_dropped(vec![folder.into()]);
    visitor.tap(&[Key::Escape]);
    visitor.choose("title-your-games");
    visitor.tap(&[Key::Tab; 3]);
    while visitor.app.is_waiting() {
        let frame = Instant::now();
        visitor.tap(&[Key::LeftShift]);
        frames.push(frame.elapsed().as_secs_f64() * 1000.0);
        thread::sleep(FRAME);
    }
    visitor.settle();
    assert_eq!(visitor.app.profile().records.imports().all().len(), FILES);
    frames.sort_by(f64::total_cmp);
    let [middle, high, worst] = [50, 99, 100].map(|percent| frames[(frames.len() - 1) * percent / 100]);
    let seconds = began.elapsed().as_secs_f64();
    println!(
        "A folder of {FILES}: {seconds:.0} s; a frame takes {middle:.2} ms, 99% under {high:.2} ms, at worst {worst:.1} ms"
    );
}
