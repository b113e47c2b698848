//! How few pieces it takes to dig 100 rows, beside Blockfish. `BLOCKFISH` names its `blockfish-race` program.

use std::env;
use std::process::Command;
use std::time::{Duration, Instant};

use crate::cheese::Cheese;
use crate::peer;
use crate::review::seeds;

const ROWS: u32 = 100;
/// Blockfish's search limit, in thousands of nodes, unless `BLOCKFISH_LIMIT` gives another. Its own default is 50.
const LIMIT: &str = "3";
/// When there is no peer to set it, the time for a piece for each thousand nodes of that limit.
const ALONE: Duration = Duration::from_micros(4800);
/// A first guess at the engine's speed. After each game its budget is put right by the time that it took.
const NODES_IN_A_MILLISECOND: f64 = 40_000.0;

#[derive(Default)]
struct Games {
    pieces: Vec<u32>,
    time: Duration,
}

impl Games {
    fn play(&mut self, game: impl FnOnce() -> u32) {
        let began = Instant::now();
        self.pieces.push(game());
        self.time += began.elapsed();
    }

    fn time_for_a_piece(&self) -> Option<Duration> {
        self.time.checked_div(self.pieces.iter().sum())
    }

    fn print(&self, name: &str) {
        let Some(time) = self.time_for_a_piece() else { return };
        let games = self.pieces.len() as f64;
        let mean = f64::from(self.pieces.iter().sum::<u32>()) / games;
        let squares: f64 = self.pieces.iter().map(|&pieces| (f64::from(pieces) - mean).powi(2)).sum();
        let deviation = (squares / (games - 1.0)).sqrt();
        println!("{name}: {mean:.1} pieces, deviation {deviation:.1}, at {time:.1?} a piece: {:?}", self.pieces);
    }
}

/// The two take turns, a game each, and the engine gets the time a piece that Blockfish has taken so far.
pub fn race() {
    let (program, limit) = (peer("BLOCKFISH"), env::var("BLOCKFISH_LIMIT").unwrap_or(LIMIT.into()));
    let (mut ours, mut theirs) = (Games::default(), Games::default());
    let alone = ALONE * limit.parse().expect("the limit is a number");
    let mut speed = NODES_IN_A_MILLISECOND;
    for seed in seeds(1..=20) {
        if let Some(program) = &program {
            theirs.play(|| blockfish(program, &limit, seed));
        }
        let time = theirs.time_for_a_piece().unwrap_or(alone);
        let (nodes, began) = (speed * time.as_secs_f64() * 1000.0, Instant::now());
        ours.play(|| Cheese::new(ROWS, seed).play_guessing(nodes as u64).expect("the engine doesn't top out"));
        speed *= (time * ours.pieces[ours.pieces.len() - 1]).div_duration_f64(began.elapsed());
    }
    ours.print("Minofall");
    theirs.print("Blockfish");
}

fn blockfish(program: &str, limit: &str, seed: u64) -> u32 {
    let mut command = Command::new(program);
    let output = command.args(["-q", "-A", limit, "-s", &seed.to_string(), &ROWS.to_string()]).output();
    let output = output.expect("Blockfish starts");
    assert!(output.status.success(), "Blockfish doesn't top out");
    let report = String::from_utf8_lossy(&output.stdout);
    report.lines().find_map(|line| line.strip_suffix(" pieces")?.parse().ok()).expect("it reports its pieces")
}
