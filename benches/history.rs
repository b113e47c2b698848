//! How fast replays are verified and sought in, on the games of a fast player: `cargo bench --bench history`.

#[path = "../tests/core/stacker.rs"]
mod stacker;

use std::hint::black_box;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs};

use minofall::cli::verify;
use minofall::game::{Millis, Mode, Setup, Side};
use minofall::history::{Notes, Replay, Timeline};

const HOUR: Millis = 60 * 60 * 1000;
const RUNS: usize = 5;
const SEEKS: usize = 10_000;
/// Makes this program verify one file and report on it, so that the peak memory is that of `verify` alone.
const VERIFY_FLAG: &str = "--verify";

fn main() {
    if let [_, flag, file] = &env::args().collect::<Vec<_>>()[..]
        && flag == VERIFY_FLAG
    {
        return verify_and_report(file);
    }
    let folder = tempfile::tempdir().expect("a temporary folder");
    let file = folder.path().join("game.minofall");
    let mut timeline = fast_players_game();
    let mut first_hour = None;

    println!("| Hours | Pieces a second | File (MiB) | verify (ms) | Times real time | Peak memory (MiB) |");
    println!("|---|---|---|---|---|---|");
    for hours in [1, 2, 5, 10] {
        while timeline.now().time < hours * HOUR {
            stacker::place_one(&mut timeline, Side::Player);
        }
        let replay = timeline.to_replay();
        let json = replay.to_json();
        fs::write(&file, &json).expect("room for the replay");
        let (seconds, peak) = median_verify(&file);
        println!(
            "| {hours} | {:.1} | {:.1} | {:.0} | {:.0} | {peak} |",
            timeline.round().player().tally().pieces_per_second(replay.end()),
            json.len() as f64 / f64::from(1 << 20),
            seconds * 1000.0,
            f64::from(replay.end()) / 1000.0 / seconds,
        );
        first_hour.get_or_insert(replay);
    }
    report_seeks(first_hour.expect("an hour was played"));
}

/// Zen, since the greedy stacker does top out now and then.
fn fast_players_game() -> Timeline {
    let mut setup = Setup::new(Mode::Zen, 1);
    (setup.handling.das_ms, setup.handling.arr_ms) = (80, 5);
    Timeline::new(setup, Notes::default()).expect("a sound setup")
}

fn verify_and_report(file: &str) {
    let start = Instant::now();
    black_box(verify::line(&Replay::open(file).expect("a sound replay").play()));
    let seconds = start.elapsed().as_secs_f64();
    println!("{seconds} {}", peak_mib().map_or("unknown".into(), |mib| format!("{mib:.0}")));
}

/// Known on Linux only.
fn peak_mib() -> Option<f64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let kib: f64 = status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()?;
    Some(kib / 1024.0)
}

/// The seconds and the peak memory of the median run.
fn median_verify(file: &Path) -> (f64, String) {
    let run = || {
        let output = Command::new(env::current_exe().ok()?).arg(VERIFY_FLAG).arg(file).output().ok()?;
        let (seconds, peak) = str::from_utf8(&output.stdout).ok()?.trim().split_once(' ')?;
        Some((seconds.parse::<f64>().ok()?, peak.to_owned()))
    };
    let mut runs: Vec<_> = (0..RUNS).map(|_| run().expect("a report from the verifying process")).collect();
    runs.sort_by(|a, b| a.0.total_cmp(&b.0));
    runs.swap_remove(RUNS / 2)
}

fn report_seeks(replay: Replay) {
    let start = Instant::now();
    let timeline = Timeline::load(replay);
    let loading = start.elapsed();
    // A stride that is prime to the hour visits it all over, and never twice in one place.
    let times = (0..SEEKS as i64).map(|index| (index * 1_234_577 % i64::from(HOUR)) as Millis);
    let mut seeks: Vec<Duration> = times
        .map(|time| {
            let start = Instant::now();
            black_box(timeline.seek(timeline.moment_at(time)));
            start.elapsed()
        })
        .collect();
    seeks.sort();
    let (median, worst) = (seeks[SEEKS / 2], seeks[SEEKS - 1]);
    println!(
        "\nAn hour's game opens in {loading:.0?}. Of {SEEKS} seeks in it, the median takes {median:.0?}, the worst {worst:.0?}."
    );
}
