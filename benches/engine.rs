//! The engine's figures: `cargo bench --bench engine [-- PART...]`.
//!
//! The environment variables `COBRA`, `ZZZ`, `COLD_CLEAR_2`, `PCF` and `BLOCKFISH` give the paths of those programs.
//! What needs one that isn't given is skipped.

#[path = "engine/book.rs"]
mod book;
#[allow(dead_code, reason = "the tuner uses the rest")]
#[path = "../tests/engine/cheese.rs"]
mod cheese;
#[path = "engine/dig.rs"]
mod dig;
#[path = "engine/peer.rs"]
mod peer;
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/engine/players.rs"]
mod players;
#[path = "engine/review.rs"]
mod review;
#[path = "engine/rounds.rs"]
mod rounds;
#[path = "engine/solver.rs"]
mod solver;

use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs};

use minofall::cli::duel::{CommandLine, Host, Results};
use minofall::engine::autoplay::Autoplay;
use minofall::engine::duel::Duel;
use minofall::engine::search::{MAX_NODES, Search};
use minofall::engine::{Aim, Cpu, CpuLevel};
use minofall::game::{Mode, Ruleset, Setup, Side, TIME_LIMIT};

/// Memory comes first, since it is read from the process's peak.
const PARTS: &[(&str, fn())] = &[
    ("memory", memory),
    ("search", search),
    ("perft", perft),
    ("solver", solver::solver),
    ("review", review::speed),
    ("accuracy", review::accuracy),
    ("holes", review::holes),
    ("advice", review::advice),
    ("chance", rounds::chance),
    ("rounds", rounds::grades),
    ("book", book::figures),
    ("marathon", marathon),
    ("retro", retro),
    ("levels", levels),
    ("duel", duel),
    ("league", league),
    ("dig", dig::race),
];

fn main() {
    let wanted: Vec<String> = env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    for &(name, part) in PARTS {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            println!("\n# {name}");
            part();
        }
    }
}

fn peer(variable: &str) -> Option<String> {
    env::var(variable).inspect_err(|_| println!("{variable} is not set, so what needs it is skipped")).ok()
}

fn retro() {
    let (began, mut pieces, mut scores) = (Instant::now(), 0, Vec::new());
    for seed in review::seeds(1..=100) {
        let mut setup = Setup::new(Mode::Retro, seed);
        setup.level = 18;
        let timeline = Autoplay::default().play(setup).expect("Retro starts at level 18");
        let tally = timeline.round().player().tally();
        pieces += tally.pieces;
        scores.push(tally.score);
    }
    let mean = scores.iter().sum::<u64>() / scores.len() as u64;
    println!("a mean of {mean} points over {} games, at {:.1?} a piece", scores.len(), began.elapsed() / pieces);
}

fn memory() {
    let peak_mib = || {
        let status = fs::read_to_string("/proc/self/status").ok()?;
        let kib = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.split_whitespace().next()?;
        Some(kib.parse::<f64>().ok()? / 1024.0)
    };
    let Some(before) = peak_mib() else { return println!("only Linux reports the peak") };
    let added = || peak_mib().unwrap_or(before) - before;
    players::round([10, 9], 1);
    println!("a round between levels 10 and 9 adds {:.0} MiB", added());
    Search::for_versus(Duel::new(1).position(Side::Player)).spend(MAX_NODES);
    println!("the longest search adds {:.0} MiB", added());
}

fn search() {
    let (mut duel, mut judged, began) = (Duel::new(1), 0, Instant::now());
    while duel.turns() < 50 && duel.verdict().is_none() {
        let searches = Side::BOTH.map(|side| Search::for_versus(duel.position(side)).spend(100_000));
        judged += searches.iter().map(Search::judged).sum::<u64>();
        duel.play(searches.map(|search| search.best().expect("a placement").0));
    }
    println!("{:.1} million placements judged a second", judged as f64 / began.elapsed().as_secs_f64() / 1e6);
}

fn perft() {
    const QUEUE: &str = "IOLJSZT";
    let time = |command: &mut Command| {
        let began = Instant::now();
        let output = command.arg(QUEUE).output().expect("it starts");
        (began.elapsed().as_secs_f64(), String::from_utf8_lossy(&output.stdout).into_owned())
    };
    let (ours, count) = time(Command::new(env!("CARGO_BIN_EXE_minofall")).arg("perft"));
    let millions = count.trim().parse::<f64>().expect("a count") / 1e6;
    println!("Minofall: {} sequences of {QUEUE}, {:.0} million a second", count.trim(), millions / ours);
    if let Some(cobra) = peer("COBRA") {
        let (theirs, output) = time(&mut Command::new(cobra));
        assert!(output.contains(count.trim()), "Cobra counts otherwise: {output}");
        println!("Cobra: {:.0} million a second; Minofall has {:.2} of that rate", millions / theirs, theirs / ours);
    }
}

fn marathon() {
    for seed in 1..=5 {
        let mut timeline = players::start(Setup::new(Mode::Marathon, seed));
        Cpu::simulated(CpuLevel::new(10).expect("a level"), seed).advance(&mut timeline, Side::Player, TIME_LIMIT);
        let (ending, tally) = (timeline.round().player().ending(), timeline.round().player().tally());
        println!("level 10, seed {seed}: {ending:?} with {} lines and {} points", tally.lines, tally.score);
    }
}

fn levels() {
    for level in 2..=CpuLevel::STRONGEST.get() {
        let mut results = Results::default();
        (1..=20).for_each(|seed| results.count(players::round([level, level - 1], seed)));
        println!("level {level} against {}: {results:?}", level - 1);
    }
}

fn duel() {
    for variable in ["ZZZ", "COLD_CLEAR_2"] {
        let Some(program) = peer(variable) else { continue };
        let mut host = Host::new(Some(CommandLine { program, arguments: Vec::new() }), Duration::from_millis(20));
        let (mut results, mut forfeits) = (Results::default(), 0);
        for seed in review::seeds(1..=200) {
            let played = host.play(seed, |_, _| {}).expect("the bot starts");
            results.count(played.verdict);
            forfeits += u32::from(played.forfeit.is_some());
        }
        println!("against {variable}: {results:?}, {forfeits} by forfeit");
    }
}

fn league() {
    let evaluators = [Ruleset::LEAGUE, Ruleset::STANDARD].map(|ruleset| Aim::Spins.evaluator(&ruleset));
    let mut results = Results::default();
    review::seeds(1..=200).for_each(|seed| results.count(players::duel(Ruleset::LEAGUE, &evaluators, 20_000, seed)));
    println!("League's value against the standard one: {results:?}");
}
