//! Review on people's rounds. `ROUNDS` names a folder of TETR.IO matches, and `EVERY=N` grades only each Nth round.

use std::{env, fs};

use minofall::engine::review::contests;
use minofall::engine::{MoveGrade, Reason, ReviewProgress, review};
use minofall::formats::GameFile;
use minofall::game::{Side, Spin, Verdict};
use minofall::history::{GameRecord, TurnRecord};

use crate::peer;

/// A side with fewer says nothing of its player.
const FEWEST_PIECES: usize = 20;

/// Each round that has a winner and could be played exactly, with its loser.
fn rounds() -> Vec<(GameRecord, Side)> {
    let Some(folder) = peer("ROUNDS") else { return Vec::new() };
    let mut paths: Vec<_> =
        fs::read_dir(folder).expect("a folder").map(|entry| entry.expect("a file").path()).collect();
    paths.sort();
    let matches = paths.iter().filter_map(|path| match GameFile::open(path).ok()? {
        GameFile::Tetrio(file) => file.play().ok(),
        GameFile::Replay(_) => None,
    });
    let with_loser = |record: GameRecord| match record.summary().verdict? {
        Verdict::Win => Some((record, Side::Opponent)),
        Verdict::Loss => Some((record, Side::Player)),
        Verdict::Draw => None,
    };
    let records = matches.flat_map(|played| played.rounds).map(|round| round.record());
    records
        .filter(|record| Side::BOTH.iter().all(|&side| record.turns(side).next().is_some()))
        .filter_map(with_loser)
        .collect()
}

fn print_share(what: &str, count: f32, all: usize) {
    println!("{what}: {count} of {all} ({:.1}%)", 100.0 * count / all as f32);
}

/// 1 if the first is less, and a half if they are equal.
fn is_less(first: f32, second: f32) -> f32 {
    if first == second { 0.5 } else { f32::from(first < second) }
}

/// Whether the chance to win starts even, sees the end coming, and knows more than the heights do.
pub fn chance() {
    let rounds = rounds();
    let (mut furthest, mut seen_coming, mut by_chance, mut by_height) = (0.0_f32, 0.0, 0.0, 0.0);
    for (record, loser) in &rounds {
        let moments: Vec<_> = record.turns(*loser).zip(contests(record, *loser)).collect();
        let ((_, first), (last_turn, last)) = (&moments[0], &moments[moments.len() - 1]);
        furthest = furthest.max((first.win_chance - 0.5).abs());
        seen_coming += f32::from(last.win_chance < 0.35);
        let (turn, half) = &moments[moments.partition_point(|(turn, _)| turn.locked < last_turn.locked / 2)];
        by_chance += is_less(half.win_chance, 0.5);
        by_height += is_less(half.rival.matrix().height() as f32, turn.position.matrix().height() as f32);
    }
    if !rounds.is_empty() {
        println!("at the first piece it is at most {furthest:.2} from even");
        print_share("under 0.35 before the loser's last piece", seen_coming, rounds.len());
        print_share("winners that it names at half time", by_chance, rounds.len());
        print_share("winners that the lower stack names", by_height, rounds.len());
    }
}

/// Whether the set-ups of T-spins are taken for holes, and accuracy goes with attack.
pub fn grades() {
    let every = env::var("EVERY").map_or(1, |every| every.parse().expect("EVERY is a number"));
    let (mut set_ups, mut sides) = (Vec::new(), Vec::new());
    let (mut mistakes, mut placements) = (0, 0);
    for (record, _) in rounds().iter().step_by(every) {
        for side in Side::BOTH {
            let turns: Vec<TurnRecord> = record.turns(side).collect();
            let review = review(record, side, &ReviewProgress::default()).expect("nothing cancels it");
            let is_spin = |turn: &TurnRecord| turn.outcome.spin == Spin::Full && turn.outcome.lines >= 2;
            let precedes_spin = |&index: &usize| turns.iter().skip(index + 1).take(3).any(is_spin);
            set_ups.extend((0..turns.len()).filter(precedes_spin).map(|index| review.placements[index].reason));
            mistakes += review.placements.iter().filter(|graded| graded.grade >= MoveGrade::Mistake).count();
            placements += turns.len();
            if let Some(figures) = record.figures(side).filter(|_| turns.len() >= FEWEST_PIECES) {
                sides.push((figures.attack_per_piece, review.report.accuracy()));
            }
        }
    }
    if sides.is_empty() {
        return;
    }
    let holes = set_ups.iter().filter(|&&reason| reason == Some(Reason::CoversHole)).count();
    print_share("holes among the three placements before a T-spin double or triple", holes as f32, set_ups.len());
    let costly = set_ups.iter().filter(|&&reason| reason == Some(Reason::CostlySetUp)).count();
    print_share("and set-ups that cover more than they need", costly as f32, set_ups.len());
    print_share("mistakes or worse", mistakes as f32, placements);
    sides.sort_by(|a, b| a.0.total_cmp(&b.0));
    for third in sides.chunks(sides.len().div_ceil(3)) {
        let mean = |part: fn(&(f32, f32)) -> f32| third.iter().map(part).sum::<f32>() / third.len() as f32;
        println!(
            "{} sides with {:.2} attack a piece: accuracy {:.1}",
            third.len(),
            mean(|side| side.0),
            mean(|side| side.1)
        );
    }
}
