//! The perfect-clear solver, held to a search by brute force and to the real game.

use std::collections::HashSet;
use std::process::{Command, Output};

use minofall::engine::board::Board;
use minofall::engine::movegen::keys::QUICKEST_BEAT;
use minofall::engine::movegen::moves::{self, Movement, Turns};
use minofall::engine::solver::{self, Conditions, Count, HoldState, QueueSet, Sight, in_sight};
use minofall::engine::{Aim, Keystroke, hint};
use minofall::formats::fumen;
use minofall::game::{Action, Cell, Chain, Matrix, Mode, Placement, Position, Ruleset, Setup, Shape, Start};
use minofall::history::Timeline;
use minofall::t;
use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::players;

const EMPTY: &str = "v115@vhAAgH";
/// The perfect-clear opener with its I placed.
pub const OPENER: [&str; 4] = ["XXXX....XX", "XXXX...XXX", "XXXX..XXXX", "XXXX...XXX"];
const FOUR_LINES: Conditions =
    Conditions { lines: 4, hold: true, movement: Movement::new(&Ruleset::STANDARD, Turns::Quarter) };

fn matrix(rows: &[&str]) -> Matrix {
    Matrix::from_text(rows).unwrap()
}

fn shapes(letters: &str) -> Vec<Shape> {
    Shape::parse_queue(letters).unwrap()
}

fn count(matrix: &Matrix, pattern: &str, conditions: Conditions) -> Count {
    solver::count(matrix, &pattern.parse().unwrap(), conditions, |_, _| {}).unwrap()
}

fn position(rows: &[&str], hold: Option<Shape>, queue: &str) -> Position {
    Position::new(matrix(rows), hold, shapes(queue), Chain::default())
}

/// Practice with no gravity.
pub fn practice(matrix: &Matrix, hold: Option<Shape>, queue: &[Shape]) -> Timeline {
    let mut start = Start::default();
    (start.board, start.hold, start.queue) = (Some(matrix.clone()), hold, queue.into());
    let mut setup = Setup::new(Mode::Practice, 0);
    (setup.level, setup.start) = (0, Some(start));
    players::start(setup)
}

fn assert_clears_by_keys(mut timeline: Timeline, line: &[Placement]) {
    line.iter().for_each(|&placement| players::place(&mut timeline, placement));
    assert!(timeline.round().player().matrix().is_empty(), "{line:?}");
}

/// Tries every placement in every order that hold allows, with no pruning and none of the solver's code.
fn brute_force(board: Board, queue: &[Shape], conditions: Conditions, seen: &mut HashSet<(Board, Vec<Shape>)>) -> bool {
    if conditions.lines == 0 {
        return true;
    }
    if !seen.insert((board, queue.to_vec())) {
        return false;
    }
    (0..queue.len().min(1 + usize::from(conditions.hold))).any(|index| {
        let mut rest = queue.to_vec();
        moves::placements(&board, rest.remove(index), conditions.movement).into_iter().any(|placement| {
            let mut next = board;
            next.put(placement.piece);
            if next.height() > conditions.lines {
                return false;
            }
            let lines = conditions.lines - next.remove(next.full_rows());
            brute_force(next, &rest, Conditions { lines, ..conditions }, seen)
        })
    })
}

fn is_solvable(matrix: &Matrix, queue: &[Shape], conditions: Conditions) -> bool {
    brute_force(Board::of(matrix), queue, conditions, &mut HashSet::new())
}

/// Full lines with a connected hollow of so many pieces dug from above, which leaves overhangs, and a gap in each row.
fn hollow(random: &mut ChaCha8Rng, lines: u32, pieces: usize) -> Matrix {
    loop {
        let mut gaps = vec![(random.random_range(0..10), lines as i8 - 1)];
        while gaps.len() < 4 * pieces {
            let (x, y) = *gaps.choose(random).unwrap();
            let next = *[(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)].choose(random).unwrap();
            if (0..10).contains(&next.0) && (0..lines as i8).contains(&next.1) && !gaps.contains(&next) {
                gaps.push(next);
            }
        }
        let mut matrix = Matrix::from_text(&vec!["XXXXXXXXXX"; lines as usize]).unwrap();
        gaps.into_iter().for_each(|(x, y)| matrix.set(x, y, Cell::Empty));
        if Board::of(&matrix).full_rows() == 0 {
            return matrix;
        }
    }
}

#[test]
fn one_queue_is_solved_as_by_brute_force_and_the_keys_play_it() {
    let (mut random, mut solved) = (ChaCha8Rng::seed_from_u64(1), [0; 7]);
    for _ in 0..4000 {
        let lines = random.random_range(2..=6);
        let pieces = random.random_range(lines as usize / 2 + 1..=5);
        let matrix = hollow(&mut random, lines, pieces);
        let queue: Vec<_> =
            (0..pieces + random.random_range(0..3)).map(|_| *Shape::ALL.choose(&mut random).unwrap()).collect();
        let turns = *[Turns::Quarter, Turns::QuarterAndHalf].choose(&mut random).unwrap();
        let conditions =
            Conditions { lines, hold: random.random_bool(0.7), movement: Movement::new(&Ruleset::STANDARD, turns) };
        let count = count(&matrix, &Shape::letters(queue.iter().copied()), conditions);
        assert_eq!(
            count.solvable == 1,
            is_solvable(&matrix, &queue, conditions),
            "{matrix:?} {queue:?} {conditions:?}"
        );
        if let Some(line) = count.solution {
            solved[lines as usize] += 1;
            assert_clears_by_keys(practice(&matrix, None, &queue), &line);
        }
    }
    assert!(solved[2..].iter().all(|&solved| solved >= 10), "{solved:?}");
}

#[test]
fn a_pattern_is_counted_as_by_brute_force() {
    let (mut random, mut solvable) = (ChaCha8Rng::seed_from_u64(2), 0);
    let mut queues = Vec::new();
    for [a, b, c] in (0..7 * 7 * 7).map(|index| [index / 49, index / 7 % 7, index % 7].map(|at| Shape::ALL[at])) {
        if a != b && c != Shape::O {
            queues.extend([Shape::J, Shape::T].map(|d| [a, b, c, d]));
        }
    }
    for round in 0..40 {
        let conditions = Conditions {
            lines: random.random_range(2..=4),
            hold: round % 2 == 0,
            movement: Movement::new(&Ruleset::STANDARD, Turns::Quarter),
        };
        let matrix = hollow(&mut random, conditions.lines, 3);
        let expected = queues.iter().filter(|queue| is_solvable(&matrix, *queue, conditions)).count() as u64;
        let count = count(&matrix, "*p2,[^O][JT]", conditions);
        assert_eq!((count.solvable, count.total), (expected, queues.len() as u64), "{matrix:?} {conditions:?}");
        solvable += expected;
    }
    assert!(solvable > 500, "{solvable}");
}

#[test]
fn the_opener_has_its_known_rate_however_long_the_queues() {
    for (pattern, expected) in [("*p4", (514, 840)), ("*!", (514 * 6, 5040)), ("*p4,*,IOT", (514 * 7, 840 * 7))] {
        let count = count(&matrix(&OPENER), pattern, FOUR_LINES);
        assert_eq!((count.solvable, count.total), expected, "{pattern}");
    }
}

#[test]
fn ten_pieces_clear_an_empty_matrix_by_keys() {
    let mut random = ChaCha8Rng::seed_from_u64(3);
    for _ in 0..20 {
        let mut bags = [Shape::ALL; 2];
        bags.iter_mut().for_each(|bag| bag.shuffle(&mut random));
        let queue = bags.concat();
        let line = count(&Matrix::default(), &Shape::letters(queue.iter().copied()), FOUR_LINES).solution.unwrap();
        assert_eq!(line.len(), 10);
        assert_clears_by_keys(practice(&Matrix::default(), None, &queue), &line);
    }
    for queue in ["SSSSSSSSSSS", "SZSZSZSZSZS", "OOOOOOOOOLI"] {
        assert_eq!(count(&Matrix::default(), queue, FOUR_LINES).solvable, 0, "{queue}");
    }
}

#[test]
fn patterns_are_read_as_solution_finder_writes_them() {
    let total = |text: &str| text.parse::<QueueSet>().map(|pattern| (pattern.length(), pattern.total()));
    assert_eq!(total("T,*p4"), Ok((5, 840)));
    assert_eq!(total(" t *P4 "), Ok((5, 840)));
    assert_eq!(total("[^I]![SZT]p2*"), Ok((9, 720 * 6 * 7)));
    assert_eq!(total("[S, Z]p2"), Ok((2, 2)));
    assert_eq!(total("*!*!"), Ok((14, 5040 * 5040)));
    for (text, cause) in [
        (" ,", "empty"),
        ("IX", "'X'"),
        ("!", "'!'"),
        ("[SZ", "no ]"),
        ("[S*]", "'*' in brackets"),
        ("[SS]", "S twice"),
        ("[]", "no piece"),
        ("[^IOTSZJL]", "no piece"),
        ("*p", "1 to 7"),
        ("*p0", "1 to 7"),
        ("[SZ]p3", "1 to 2"),
        ("*p99999999999999999999", "1 to 7"),
        (&"I".repeat(1001), "1,000 pieces"),
        (&"*".repeat(500), "10^15"),
    ] {
        let message = total(text).unwrap_err().to_string();
        assert!(message.contains(cause), "{text}: {message}");
    }
}

#[test]
fn what_is_in_sight_is_the_shortest_that_brute_force_finds() {
    let (mut random, mut found) = (ChaCha8Rng::seed_from_u64(4), 0);
    for _ in 0..600 {
        let (lines, pieces) = (random.random_range(2..=5), random.random_range(3..=4));
        let matrix = hollow(&mut random, lines, pieces);
        let shapes: Vec<_> = (0..5).map(|_| *Shape::ALL.choose(&mut random).unwrap()).collect();
        let (hold, queue) = if random.random() { (Some(shapes[0]), &shapes[1..]) } else { (None, &shapes[..]) };
        let line = in_sight(&Position::new(matrix.clone(), hold, queue.iter().copied(), Chain::default()), Sight::FULL);
        let conditions =
            Conditions { lines, hold: true, movement: Movement::new(&Ruleset::STANDARD, Turns::QuarterAndHalf) };
        if is_solvable(&matrix, &shapes, conditions) {
            assert!(line.as_ref().is_some_and(|line| line.len() <= pieces), "{matrix:?} {shapes:?}");
        }
        if let Some(line) = line {
            found += 1;
            assert_clears_by_keys(practice(&matrix, hold, queue), &line);
        }
    }
    assert!(found > 30, "{found}");
}

#[test]
fn sight_keeps_to_what_the_player_sees_and_may_do() {
    let length = |position: &Position, sight| in_sight(position, sight).map(|line| line.len());
    let (spent, absent) =
        (Sight { hold: HoldState::Spent, ..Sight::FULL }, Sight { hold: HoldState::Absent, ..Sight::FULL });

    let held = position(&["XXXXXX...."], Some(Shape::I), "SSSSSS");
    assert_eq!([Sight::FULL, spent, absent].map(|sight| length(&held, sight)), [Some(1), None, None]);
    let later = position(&["XXXXXX....", "XXXXXX...."], Some(Shape::O), "OSSSSS");
    assert_eq!([Sight::FULL, spent, absent].map(|sight| length(&later, sight)), [Some(2), Some(2), None]);
    let five = position(&[], None, "OOOOOS");
    assert_eq!([5, 4, 3].map(|preview| length(&five, Sight { preview, ..Sight::FULL })), [Some(5), Some(5), None]);
    let seven = position(&["XXXX......", "XXXX......", "XX........", "XX........"], Some(Shape::O), "OOOOOO");
    assert_eq!(length(&seven, Sight::FULL), Some(7));

    // The held piece is the last of these two, though the queue runs on.
    assert_eq!(length(&position(&["XXXXXX....", "XXXXXX...."], Some(Shape::I), "ISSSSS"), spent), Some(2));
    assert_eq!(length(&position(&["XXXXXX....", "XXXXXXXXXX"], None, "IIIIII"), Sight::FULL), None);
    let mut attacked = later;
    attacked.receive(1, 0);
    assert_eq!(length(&attacked, Sight::FULL), None);
}

#[test]
fn hints_lead_to_a_perfect_clear_in_sight() {
    let mut followed = 0;
    for queue in ["TIOSZJ", "SZTLOJ", "OJSTIL", "LZIJTS", "JTZOLI"] {
        let mut timeline = practice(&matrix(&OPENER), None, &shapes(queue));
        let Some(line) = in_sight(timeline.round().player().position(), Sight::FULL) else { continue };
        for _ in line {
            let plan = hint(timeline.round().player(), Aim::Spins).unwrap();
            players::place(&mut timeline, plan.placement);
        }
        assert!(timeline.round().player().matrix().is_empty(), "{queue}");
        followed += 1;
    }
    assert!(followed >= 3, "{followed}");
}

#[test]
fn a_hint_takes_no_second_hold_for_a_perfect_clear() {
    let timeline = practice(&matrix(&["XXXXXX...."]), None, &shapes("ISSSSSS"));
    let mut game = timeline.round().player().clone();
    Keystroke::Tap(Action::Hold).play(&mut game, QUICKEST_BEAT);
    assert_eq!(Sight::of(&game).hold, HoldState::Spent);
    let plan = hint(&game, Aim::Spins).unwrap();
    assert!(plan.placement.piece.shape == Shape::S && plan.works(&game, QUICKEST_BEAT));
}

pub fn run(arguments: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_minofall")).arg("solve").args(arguments).output().unwrap()
}

fn solve(rows: &[&str], flags: &[&str]) -> Value {
    let output = run(&[&[fumen::encode(&matrix(rows), None, &[]).unwrap().as_str()], flags].concat());
    assert!(output.status.success(), "{output:?}");
    serde_json::from_slice(&output.stdout).unwrap()
}

#[test]
fn the_command_counts_and_shows_one_queue_a_page_a_piece() {
    assert_eq!(solve(&OPENER, &["--queue", "*p4"]), json!({"solvable": 514, "total": 840}));
    assert_eq!(
        solve(&["XXXXXX...."], &["--queue", "OI", "--lines", "1", "--no-hold"]),
        json!({"solvable": 0, "total": 1})
    );

    let output = solve(&["XXXXXX....", "XXXXXXXXXX", "XXXXXX...."], &["--queue", "SOO", "--lines", "3"]);
    let pages = fumen::decode(output["fumen"].as_str().unwrap()).unwrap();
    let filled = |page: &fumen::Page| page.matrix.row_bits().iter().map(|row| row.count_ones()).sum::<u32>();
    assert_eq!(pages.iter().map(filled).collect::<Vec<_>>(), [12, 16]);
}

#[test]
fn half_turns_count_only_by_the_flag() {
    let mut random = ChaCha8Rng::seed_from_u64(5);
    let solvable = |matrix: &Matrix, turns| {
        count(matrix, "**", Conditions { lines: 3, hold: false, movement: Movement::new(&Ruleset::STANDARD, turns) })
            .solvable
    };
    let mut matrices = std::iter::repeat_with(|| hollow(&mut random, 3, 2)).take(1000);
    let matrix = matrices.find(|matrix| solvable(matrix, Turns::QuarterAndHalf) > solvable(matrix, Turns::Quarter));
    let text = matrix.unwrap().to_text();
    let rows: Vec<_> = text.iter().map(String::as_str).collect();
    let flags = ["--queue", "**", "--lines", "3", "--no-hold", "--half-turns"];
    assert!(solve(&rows, &flags)["solvable"].as_u64() > solve(&rows, &flags[..5])["solvable"].as_u64());
}

#[test]
fn the_command_says_why_nothing_is_solvable_or_it_refuses() {
    let odd = fumen::encode(&matrix(&["X........."]), None, &[]).unwrap();
    let opener = fumen::encode(&matrix(&OPENER), None, &[]).unwrap();
    for (arguments, status, cause) in [
        (&[&odd, "--queue", "*!*!"][..], 0, t!("solve-uneven-cells", cells = 39)),
        (&[&opener, "--queue", "*!", "--lines", "2"], 0, t!("solve-stack-too-high", rows = 4)),
        (&[EMPTY, "--queue", "*!"], 0, t!("solve-too-few-pieces", needed = 10, given = 7)),
        (&[EMPTY, "--queue", "*!*!*!", "--lines", "6"], 1, t!("solve-pieces-limit", needed = 15, most = 10)),
        (&[EMPTY, "--queue", "***********"], 1, minofall::text::number(1_977_326_743)),
        (&[EMPTY, "--queue", "*p8"], 1, t!("pattern-number", pattern = "*p8", most = 7)),
        (&["nonsense", "--queue", "I"], 1, t!("fumen-error-no-header")),
        (&[EMPTY, "--queue", "I", "--lines", "7"], 2, minofall::text::Text::figure("--lines")),
    ] {
        let output = run(arguments);
        assert_eq!(output.status.code(), Some(status), "{output:?}");
        assert!(String::from_utf8_lossy(&output.stderr).contains(&*cause), "{output:?}");
        assert_eq!(output.stdout.starts_with(br#"{"solvable":0,"#), status == 0, "{output:?}");
    }
}
