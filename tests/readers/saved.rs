//! The files that the program keeps for itself. What it reads from one must serve on every screen that uses it.
//!
//! A sample's first line is the file's name, and the rest is the file.

#[path = "visitor.rs"]
mod visitor;

use std::fs;

use minofall::app::Opening;
use minofall::game::{Mode, State};
use minofall::store::settings::Key::{Backspace, Down, Enter, Escape, H, Left, Right, Space, Tab, X};
use visitor::Visitor;

/// The games that the sample of reviews is about.
const REVIEWED: &[u8] = include_bytes!("../fixtures/format-2/home/records-2.json");

type Use = fn(&mut Visitor);

const FILES: [(&str, Use); 13] = [
    ("basics.json", |visitor| play(visitor, &["title-play"])),
    ("cards.json", |visitor| try_twice(visitor, &["title-learn", "learn-mistakes"])),
    ("finesse.json", |visitor| play(visitor, &["title-modes", "modes-finesse"])),
    ("lessons.json", lessons),
    ("modes.json", modes),
    ("profile/a.jsonl", progress),
    ("records/a.jsonl", records),
    ("puzzles.json", |visitor| try_twice(visitor, &["title-learn", "learn-puzzles", "puzzles-rated"])),
    ("records.json", records_and_a_result),
    ("records-2.json", records),
    ("reviews.json", records),
    ("rules.json", rules),
    ("suspended/a.journal", journal),
];

pub fn check(bytes: &[u8]) -> bool {
    let split = |(name, use_it): (&'static str, Use)| {
        Some((name, use_it, bytes.strip_prefix(name.as_bytes())?.strip_prefix(b"\n")?))
    };
    let Some((name, use_it, contents)) = FILES.into_iter().find_map(split) else { return false };
    let home = tempfile::tempdir().unwrap();
    fs::create_dir_all(home.path().join(name).parent().unwrap()).unwrap();
    fs::write(home.path().join(name), if name.ends_with(".jsonl") { sealed(contents) } else { contents.into() })
        .unwrap();
    if name == "reviews.json" {
        fs::write(home.path().join("records-2.json"), REVIEWED).unwrap();
    }
    let mut visitor = Visitor::at(home.path());
    visitor.settle();
    let is_sound = visitor.complaint().is_none();
    use_it(&mut visitor);
    visitor.app.close().expect("every game can be saved");
    is_sound
}

/// Gives each line of a log its checksum, which no fuzzer would find, in place of its last brace.
fn sealed(lines: &[u8]) -> Vec<u8> {
    let seal = |line: &[u8]| match line.strip_suffix(b"}\n") {
        Some(body) => [body, format!(",\"crc\":\"{:08x}\"}}\n", crc32fast::hash(body)).as_bytes()].concat(),
        None => line.into(),
    };
    lines.split_inclusive(|&byte| byte == b'\n').flat_map(seal).collect()
}

fn progress(visitor: &mut Visitor) {
    lessons(visitor);
    modes(visitor);
    try_twice(visitor, &["title-learn", "learn-puzzles", "puzzles-rated"]);
    try_twice(visitor, &["title-learn", "learn-mistakes"]);
}

/// Chooses the messages with these ids, from the title.
fn go(visitor: &mut Visitor, way: &[&str]) {
    visitor.app.open(Opening::Versus);
    visitor.tap(&[Escape]);
    for id in way {
        visitor.choose(id);
    }
}

/// The first keys pass the countdown.
fn play(visitor: &mut Visitor, way: &[&str]) {
    go(visitor, way);
    visitor.tap(&[Down, Down, Down, Down, X, Left, Space, Space]);
}

fn try_twice(visitor: &mut Visitor, way: &[&str]) {
    go(visitor, way);
    visitor.tap(&[Space, Enter, Space, Enter]);
    go(visitor, &way[..way.len() - 1]);
}

fn lessons(visitor: &mut Visitor) {
    go(visitor, &["title-learn", "learn-lessons"]);
    go(visitor, &["title-learn", "learn-openers"]);
    visitor.tap(&[Enter, H]);
}

fn modes(visitor: &mut Visitor) {
    go(visitor, &["title-your-games"]);
    go(visitor, &["title-modes"]);
    visitor.tap(&[Down; 16]);
    play(visitor, &["title-modes", "mode-custom", "custom-play"]);
    play(visitor, &["title-play"]);
}

/// Each tab at each mode, and the screens that sum the games up.
fn records(visitor: &mut Visitor) {
    go(visitor, &["title-learn"]);
    go(visitor, &["title-modes"]);
    for tabs in 0..3 {
        go(visitor, &["title-your-games"]);
        visitor.tap(&vec![Tab; tabs]);
        visitor.tap(&[Down]);
        visitor.tap(&[Right; Mode::ALL.len()]);
        visitor.tap(&[Down, Right, Right, Down, Backspace]);
    }
}

/// A game is set beside the best, as it is played and in its result.
fn records_and_a_result(visitor: &mut Visitor) {
    records(visitor);
    play(visitor, &["title-play"]);
    while visitor.app.state() != State::GameOver {
        visitor.tap(&[Space]);
    }
    visitor.tap(&[Down; 8]);
}

/// The last set is the player's.
fn rules(visitor: &mut Visitor) {
    go(visitor, &["title-modes", "mode-custom"]);
    visitor.tap(&[Tab, Left]);
    visitor.choose("custom-play");
    visitor.tap(&[Down, Down, Down, Down, X, Left, Space, Space]);
}

fn journal(visitor: &mut Visitor) {
    if visitor.place_of("title-continue").is_some() {
        play(visitor, &["title-continue"]);
    }
}
