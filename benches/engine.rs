//! The engine's figures: `cargo bench --bench engine [-- PART...]`.
//!
//! The environment variables `COBRA` and `COLD_CLEAR_2` give the paths of those programs. What needs one that isn't
//! given is skipped.

#[path = "../tests/engine/players.rs"]
mod players;

use std::collections::BTreeSet;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs};

use minofall::cli::duel::{CommandLine, Host, Standing};
use minofall::engine::duel::Duel;
use minofall::engine::search::{MAX_NODES, Means, Search, View};
use minofall::engine::{Aim, Cpu, CpuLevel, Decision, Grade, Progress, Review, review};
use minofall::game::{Mode, Placement, Position, Setup, Side, Spin, TIME_LIMIT, WIDTH};
use minofall::history::Moment;

/// Memory comes first, since it is read from the process's peak.
const PARTS: [(&str, fn()); 7] = [
    ("memory", memory),
    ("search", search),
    ("perft", perft),
    ("review", holes),
    ("marathon", marathon),
    ("levels", levels),
    ("duel", duel),
];

fn main() {
    let wanted: Vec<String> = env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    for (name, part) in PARTS {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            println!("\n# {name}");
            part();
        }
    }
}

fn peer(variable: &str) -> Option<String> {
    env::var(variable).inspect_err(|_| println!("{variable} is not set, so what needs it is skipped")).ok()
}

fn print_mistakes(what: &str, grades: &[Grade]) {
    let (count, total) = (grades.iter().filter(|&&grade| grade >= Grade::Mistake).count(), grades.len());
    println!("{what}: {count} of {total} ({:.1}%) are a mistake or worse", 100.0 * count as f64 / total as f64);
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
    Search::untimed(Duel::new(1).position(Side::Player), Aim::Spins.weights()).spend(MAX_NODES);
    println!("the longest search adds {:.0} MiB", added());
}

fn search() {
    let (mut duel, mut judged, began) = (Duel::new(1), 0, Instant::now());
    while duel.turns() < 50 && duel.verdict().is_none() {
        let searches = Side::BOTH.map(|side| Search::untimed(duel.position(side), Aim::Spins.weights()).spend(100_000));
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

fn holes() {
    let (mut placements, mut time) = (0, Duration::ZERO);
    for mode in [Mode::Classic, Mode::Marathon, Mode::Sprint, Mode::Dig] {
        let mut grades = Vec::new();
        for seed in 1..=50 {
            let replay = players::game_with_hole(mode, seed, 4 + seed as u32 / 2);
            let began = Instant::now();
            let review = review(&replay, &Progress::default()).expect("nothing cancels it");
            time += began.elapsed();
            placements += review.placements.len();
            grades.extend(review.placements.last().map(|graded| graded.grade));
        }
        print_mistakes(&format!("needless holes in {}", mode.name()), &grades);
    }
    println!("{:.2} s for 100 placements, over {placements}", time.as_secs_f64() * 100.0 / placements as f64);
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
    for level in 2..=10 {
        let mut standing = Standing::default();
        (1..=20).for_each(|seed| standing.count(players::round([level, level - 1], seed)));
        println!("level {level} against {}: {standing:?}", level - 1);
    }
}

/// Plays Cold Clear 2, then reviews its side of the games.
fn duel() {
    let Some(program) = peer("COLD_CLEAR_2") else { return };
    let mut host = Host::new(Some(CommandLine { program, arguments: Vec::new() }), Duration::from_millis(20));
    let (mut standing, mut forfeits, mut games) = (Standing::default(), 0, Vec::new());
    for seed in 1..=100 {
        let mut decisions = Vec::new();
        let watch = |duel: &Duel, [_, played]: [_; 2]| decisions.push(decision(duel.position(Side::Opponent), played));
        let played = host.play(seed, watch).expect("Cold Clear 2 starts");
        standing.count(played.verdict);
        forfeits += u32::from(played.forfeit.is_some());
        games.push(decisions);
    }
    drop(host);
    println!("against Cold Clear 2: {standing:?}, {forfeits} by forfeit");

    let (mut all, mut set_ups) = (Vec::new(), Vec::new());
    for decisions in &games[..30] {
        let roofs = roofs(decisions);
        let review = Review::of(decisions.clone(), Aim::Spins);
        all.extend(review.placements.iter().map(|graded| graded.grade));
        set_ups.extend(roofs.into_iter().map(|index| review.placements[index].grade));
    }
    print_mistakes("its placements", &all);
    print_mistakes("the roofs of its T-spins", &set_ups);

    let holes = (0..).zip(games.iter().flatten().step_by(20)).filter_map(|(seed, sound)| {
        let hole = decision(&sound.position, players::needless_hole(&sound.position, seed)?);
        Some(Review::of([hole], Aim::Spins).placements[0].grade)
    });
    print_mistakes("needless holes in its positions", &holes.take(200).collect::<Vec<_>>());
}

fn decision(position: &Position, played: Placement) -> Decision {
    Decision {
        moment: Moment { inputs: 0, time: 0 },
        options: View::new(position, Means::STANDARD).placements(),
        outcome: position.clone().place(played),
        means: Means::STANDARD,
        reached_goal: false,
        position: position.clone(),
        played,
    }
}

/// The placements that have a cell right above a T when it spins and clears.
fn roofs(decisions: &[Decision]) -> BTreeSet<usize> {
    let (mut owners, mut roofs) = (vec![[None::<usize>; WIDTH]; 64], BTreeSet::new());
    for (index, Decision { played, outcome, .. }) in decisions.iter().enumerate() {
        let cells = played.piece.cells().map(|(x, y)| (x as usize, y as usize));
        if outcome.spin != Spin::None && outcome.lines > 0 {
            roofs.extend(cells.iter().filter_map(|&(x, y)| owners[y + 1][x]));
        }
        cells.into_iter().for_each(|(x, y)| owners[y][x] = Some(index));
        for &(y, _) in outcome.cleared.iter().rev() {
            owners.remove(y as usize);
            owners.push([None; WIDTH]);
        }
        owners.splice(..0, vec![[None; WIDTH]; outcome.risen as usize]);
    }
    roofs
}
