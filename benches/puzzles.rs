//! How long a frame waits for a puzzle to open and for a placement to be judged: `cargo bench --bench puzzles`.

use std::hint::black_box;
use std::time::{Duration, Instant};

use minofall::app::audio::Audio;
use minofall::app::input::{Button, Input};
use minofall::app::{App, Outside};
use minofall::engine::movegen::moves::Turns;
use minofall::learn::Judgement;
use minofall::learn::puzzles;
use minofall::learn::target::Run;
use minofall::net::NetworkAccess;
use minofall::store::{Paths, Waker};
use minofall::t;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;

const OPENINGS: usize = 1000;
/// Random attempts at each puzzle.
const ATTEMPTS: usize = 2;

fn main() {
    println!("| Part | Count | Median (ms) | Slowest (ms) |");
    println!("|---|---|---|---|");
    report("Reading the set, once", vec![timed(|| black_box(puzzles::all()).len()).0]);
    report("Opening", openings());
    let (times, late) = judgements();
    report("Judging", times);
    println!("\n{late} in 100 random attempts were called wrong only when their pieces ran out.");
}

fn timed<T>(work: impl FnOnce() -> T) -> (Duration, T) {
    let began = Instant::now();
    let result = work();
    (began.elapsed(), result)
}

fn report(part: &str, mut times: Vec<Duration>) {
    times.sort();
    let millis = |index: usize| times[index].as_secs_f64() * 1000.0;
    println!("| {part} | {} | {:.2} | {:.2} |", times.len(), millis(times.len() / 2), millis(times.len() - 1));
}

/// From a click to the next picture, each time with another puzzle.
fn openings() -> Vec<Duration> {
    let home = tempfile::tempdir().expect("a temporary folder");
    let (paths, audio) = (Paths::within(home.path()), Audio::overheard().0);
    let mut app = App::new(Outside {
        languages: Vec::new(),
        paths,
        audio,
        waker: Waker::default(),
        network: Box::new(NetworkAccess::Off),
        epoch: None,
        entropy: 1,
        reviews_games: false,
    });
    let mut click = |text: &str| {
        let at = app.draw().texts().find(|&(shown, _)| **shown == *text).expect("it is on view").1.center();
        let frame = || {
            app.update(0, &[Input::MouseMove(at), Input::MouseDown(Button::Left, at), Input::MouseUp]);
            black_box(app.draw());
        };
        timed(frame).0
    };
    click(&t!("title-learn"));
    click(&t!("learn-puzzles"));
    [&*t!("puzzles-rated")].into_iter().chain([&*t!("exercise-skip"); OPENINGS - 1]).map(click).collect()
}

/// The time for each placement, and the share of the attempts that were found out last.
fn judgements() -> (Vec<Duration>, usize) {
    let (mut times, mut late, mut chance) = (Vec::new(), 0, ChaCha8Rng::seed_from_u64(1));
    for puzzle in puzzles::all().iter().flat_map(|puzzle| [puzzle; ATTEMPTS]) {
        let (exercise, mut attempt, mut run) = (puzzle.exercise(), Vec::new(), Run::new(&puzzle.start));
        while let Some(&placement) = run.placements(Turns::QuarterAndHalf).choose(&mut chance) {
            attempt.push(placement);
            run = run.after(placement);
            let (time, judgement) = timed(|| exercise.judge(&attempt));
            times.push(time);
            if judgement != Judgement::Open {
                late += usize::from(run.pieces_left() == 0 && matches!(judgement, Judgement::Wrong { .. }));
                break;
            }
        }
    }
    (times, 100 * late / (ATTEMPTS * puzzles::all().len()))
}
