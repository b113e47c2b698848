//! The perfect-clear solver's figures.

use std::process::Command;
use std::time::Instant;

use minofall::engine::solver::{Sight, in_sight};
use minofall::engine::{Aim, analyse};
use minofall::formats::fumen;
use minofall::game::{Chain, Matrix, Mode, Position, Setup, Shape};
use serde_json::Value;

use crate::{peer, players};

/// Those for which solution-finder publishes a count over the 5,040 orders of a bag, with their lines.
const BOARDS: [(&[&str], &str); 5] = [
    (&[".......XXX", "........XX", "XX....XXXX", "XX.....XXX"], "4"),
    (&["XX........", "XXX......X", "XXX.....XX", "XXXX.....X"], "4"),
    (&["....XXXX..", "....XXXXXX", "....XXXXXX"], "4"),
    (&[".........X", "...XX..XXX"], "3"),
    (&[], "2"),
];

/// The slowest for four lines that hill climbing found, with hold and without. None is solvable.
const HARD_QUEUES: [&[&str]; 2] = [&["JZLSLZIZOZT", "--half-turns"], &["IJLIJLOJITO", "--half-turns", "--no-hold"]];

/// The slowest that hill climbing found for a perfect clear in sight: a board, and the held piece and the queue.
const HARD_SIGHT: (&[&str], &str) =
    (&["XXXX......", "XXXX......", "XXXXX....X", "XXXX......", "XXXX.....X", "XXXXX.XXXX"], "LJZOLST");

pub fn solver() {
    let pcf = peer("PCF");
    let (mut all_ours, mut all_theirs) = (0.0, 0.0);
    for (rows, lines) in BOARDS {
        let mut commands = vec![solve(rows, &["*!", "--lines", lines])];
        if let Some(pcf) = &pcf {
            commands.push(Command::new(pcf));
            commands[1].arg(lines).args(rows);
        }
        let results = race(&mut commands, 51);
        let (ours, count) = &results[0];
        print!("{lines} lines: {} solvable in {ours:.1} ms", count["solvable"]);
        all_ours += ours;
        if let Some((theirs, count)) = results.get(1) {
            print!("; pcf finds {count} in {theirs:.1} ms, {:.1} times as long", theirs / ours);
            all_theirs += theirs;
        }
        println!();
    }
    if pcf.is_some() {
        println!("all five: {all_ours:.1} ms; pcf {all_theirs:.1} ms, {:.1} times as long", all_theirs / all_ours);
    }
    for arguments in HARD_QUEUES {
        let (time, count) = &race(&mut [solve(&[], arguments)], 5)[0];
        println!("{}: {count} in {time:.0} ms", arguments.join(" "));
    }
    let (time, count) = &race(&mut [solve(&[], &["*p7,*p4"])], 1)[0];
    println!("*p7,*p4: {count} in {:.1} s", time / 1000.0);
    in_play();
}

fn solve(rows: &[&str], queue_and_flags: &[&str]) -> Command {
    let board = fumen::encode(&Matrix::from_text(rows).expect("a board"), None, &[]).expect("it fits a fumen");
    let mut command = Command::new(env!("CARGO_BIN_EXE_minofall"));
    command.args(["solve", &board, "--queue"]).args(queue_and_flags);
    command
}

/// Runs the commands by turns, and gives each one's median time in milliseconds, from start to exit, and its output.
fn race(commands: &mut [Command], runs: usize) -> Vec<(f64, Value)> {
    let mut results = vec![(Vec::new(), Value::Null); commands.len()];
    for _ in 0..runs {
        for (command, (times, printed)) in commands.iter_mut().zip(&mut results) {
            let (time, output) = timed(|| command.output().expect("it starts"));
            times.push(time);
            *printed = serde_json::from_slice(&output.stdout).expect("it prints a count");
        }
    }
    results.into_iter().map(|(times, printed)| (median_and_most(times).0, printed)).collect()
}

fn in_play() {
    let (mut sights, mut analyses) = (Vec::new(), Vec::new());
    for seed in 1..=10 {
        let mut timeline = players::start(Setup::new(Mode::Practice, seed));
        for _ in 0..20 {
            let game = timeline.round().player();
            sights.push(timed(|| in_sight(game.position(), Sight::FULL)).0);
            let (time, analysis) = timed(|| analyse(game, Aim::Spins));
            analyses.push(time);
            players::place(&mut timeline, analysis.choices[0].line.placements[0]);
        }
    }
    let (median, most) = median_and_most(analyses);
    println!("an analysis: {median:.0} ms, and {most:.0} ms at most");
    let (median, most) = median_and_most(sights);
    println!("a perfect clear in sight: {median:.4} ms, and {most:.2} ms at most");

    let (matrix, shapes) =
        (Matrix::from_text(HARD_SIGHT.0).expect("a board"), Shape::parse_queue(HARD_SIGHT.1).expect("a queue"));
    let position = Position::new(matrix, Some(shapes[0]), shapes[1..].to_vec(), Chain::default());
    let (median, _) = median_and_most((0..11).map(|_| timed(|| in_sight(&position, Sight::FULL)).0).collect());
    println!("in the hardest position known: {median:.1} ms");
}

/// In milliseconds.
fn timed<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let began = Instant::now();
    let result = std::hint::black_box(work());
    (began.elapsed().as_secs_f64() * 1000.0, result)
}

fn median_and_most(mut times: Vec<f64>) -> (f64, f64) {
    times.sort_by(f64::total_cmp);
    (times[times.len() / 2], times[times.len() - 1])
}
