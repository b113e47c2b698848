//! The built-in puzzles, checked from what `minofall puzzles` prints, and the targets that they set.

use std::collections::{BTreeMap, HashSet};
use std::process::Command;

use jiff::civil::date;
use minofall::engine::board::Board;
use minofall::engine::movegen::keys::{HANDLING, QUICKEST_BEAT};
use minofall::engine::movegen::moves::{self, Turns};
use minofall::engine::movegen::routes;
use minofall::formats::tbp::Move;
use minofall::game::{Game, Matrix, Mode, Outcome, Placement, Setup, Shape, Spin, Start};
use minofall::learn::puzzles::{self, DailyLevel, Puzzle, PuzzleTheme};
use minofall::learn::target::{Condition, Quantity};
use minofall::learn::target::{Found, Run, search};
use minofall::learn::{Judgement, Target};
use minofall::{t, text};
use serde_json::{Value, from_value, json};

fn holes(matrix: &Matrix) -> u64 {
    let is_hole = |x, y| !matrix.is_blocked(x, y) && (y..20).any(|above| matrix.is_blocked(x, above));
    (0..10).flat_map(|x| (0..20).filter(move |&y| is_hole(x, y))).count() as u64
}

/// By the game's own account of each lock.
fn is_met(goal: &Value, locks: &[Outcome], matrix: &Matrix) -> bool {
    let sum = |count: fn(&Outcome) -> u32| u64::from(locks.iter().map(count).sum::<u32>());
    goal.as_object().unwrap().iter().all(|(part, wanted)| match (part.as_str(), wanted.as_u64()) {
        ("perfect_clear", None) => wanted == true && matrix.is_empty(),
        ("spin_lines", Some(lines)) => sum(|lock| if lock.spin == Spin::Full { lock.lines } else { 0 }) >= lines,
        ("four_lines", Some(count)) => sum(|lock| lock.lines / 4) >= count,
        ("garbage_lines", Some(lines)) => sum(Outcome::garbage_lines) >= lines,
        ("combo", Some(combo)) => locks.iter().any(|lock| lock.lines > 0 && u64::from(lock.combo) >= combo),
        ("holes", Some(most)) => holes(matrix) <= most,
        _ => panic!("a puzzle's goal has no {part}"),
    })
}

fn start_of(rows: &[impl AsRef<str>], queue: &str, hold: Option<Shape>) -> Start {
    let mut start = Start::default();
    (start.board, start.queue, start.hold) =
        (Some(Matrix::from_text(rows).unwrap()), Shape::parse_queue(queue).unwrap().into(), hold);
    start
}

#[test]
fn every_printed_solution_meets_its_goal_by_keys_with_no_piece_after_the_queue() {
    let output = Command::new(env!("CARGO_BIN_EXE_minofall")).arg("puzzles").output().unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    assert!(output.status.success() && text.lines().count() == puzzles::all().len());
    for line in text.lines() {
        let printed: Value = serde_json::from_str(line).unwrap();
        let rows: Vec<String> = from_value(printed["start"]["board"].clone()).unwrap();
        let hold = from_value(printed["start"]["hold"].clone()).unwrap();
        let start = start_of(&rows, printed["start"]["queue"].as_str().unwrap(), hold);
        let mut setup = Setup::new(Mode::Practice, 0);
        (setup.start, setup.handling) = (Some(start.clone()), HANDLING);
        let (mut game, mut locks) = (Game::new(&setup).unwrap(), Vec::new());
        game.advance(0);
        for placement in from_value::<Vec<Move>>(printed["solution"].clone()).unwrap().into_iter().map(Placement::from)
        {
            assert!(locks.is_empty() || !is_met(&printed["goal"], &locks, game.matrix()), "too long: {line}");
            let with_no_half_turn = moves::placements(&Board::of(game.matrix()), placement.piece.shape, Turns::Quarter);
            assert!(with_no_half_turn.contains(&placement), "{line}");
            for key in routes::to(&game, QUICKEST_BEAT, placement).expect(line).keys {
                key.play(&mut game, QUICKEST_BEAT);
            }
            locks.push(game.last_lock().unwrap().outcome.clone());
        }
        let dealt = locks.len() + usize::from(hold.is_none() && game.position().hold().is_some());
        assert!(dealt <= start.queue.len(), "{line}");
        assert!(is_met(&printed["goal"], &locks, game.matrix()), "{line}");
    }
}

#[test]
fn the_set_is_large_and_even_and_has_no_twins() {
    let (mut boards, mut bands) = (HashSet::new(), BTreeMap::new());
    for puzzle in puzzles::all() {
        let mirrored = |row: &String| row.chars().rev().collect::<String>();
        let filled: Vec<_> = puzzle.rows().iter().map(|row| row.replace(char::is_alphabetic, "X")).collect();
        assert!(boards.insert(filled.iter().map(mirrored).collect::<Vec<_>>().min(filled)), "{puzzle}");
        assert!(puzzle.solution.len() >= 2 && puzzle.exercise().supply() <= Some(6), "{puzzle}");
        assert_eq!(Puzzle::parse(&puzzle.to_string()).as_ref(), Some(puzzle));
        *bands.entry((puzzle.rating - 500) / 200).or_insert(0) += 1;
    }
    assert!(puzzles::all().is_sorted_by(|a, b| a.id < b.id) && boards.len() >= 1200);
    assert!(bands.len() >= 8 && bands.values().all(|&count| count >= 50), "{bands:?}");
    for theme in PuzzleTheme::ALL {
        assert!(puzzles::all().iter().filter(|puzzle| puzzle.theme == theme).count() >= 100);
    }
}

#[test]
fn a_solution_is_never_ruled_out_on_its_way() {
    for puzzle in puzzles::all() {
        let (exercise, line) = (puzzle.exercise(), &puzzle.solution);
        for made in 0..line.len() {
            let run = Run::along(&puzzle.start, &line[..made]).within(line.len() - made);
            assert!(puzzle.target.cells_wanted(&run).is_some(), "{puzzle}");
            assert_eq!(exercise.solution(&line[..made]).as_deref(), Some(&line[made..]));
        }
        assert!(matches!(exercise.judge(line), Judgement::Solved { .. }), "{puzzle}");
    }
}

fn can_meet(target: &Target, run: Run) -> bool {
    let next = || run.placements(Turns::QuarterAndHalf).into_iter().map(|placement| run.after(placement));
    target.is_met(&run) || run.pieces_left() > 0 && next().any(|after| can_meet(target, after))
}

#[test]
fn in_a_short_puzzle_a_placement_is_called_wrong_just_when_no_line_is_left() {
    let (mut wrong, mut others) = (0, 0);
    for puzzle in puzzles::all().iter().filter(|puzzle| puzzle.exercise().supply() <= Some(3)).take(60) {
        let (exercise, run) = (puzzle.exercise(), Run::new(&puzzle.start));
        for first in run.placements(Turns::QuarterAndHalf) {
            let is_wrong = matches!(exercise.judge(&[first]), Judgement::Wrong { .. });
            assert_eq!(is_wrong, !can_meet(&puzzle.target, run.after(first)), "{puzzle} after {first:?}");
            wrong += usize::from(is_wrong);
            others += usize::from(!is_wrong && first != puzzle.solution[0]);
        }
    }
    assert!(wrong > 1000 && others > 20, "{wrong} {others}");
}

#[test]
fn the_parts_for_lessons_are_counted_and_put_in_words() {
    let start = start_of(&["XXXXXXXXX."; 9], "IOI", None);
    let target = Target { attack: 9, back_to_backs: 1, height: Some(1), ..Target::default() };
    assert_eq!(serde_json::to_value(target).unwrap(), json!({"attack": 9, "back_to_backs": 1, "height": 1}));
    let parts = [t!("goal-attack", count = 9), t!("goal-back-to-backs", count = 1), t!("goal-height", count = 1)];
    assert_eq!(text::goal(&target), text::Text::sentences(parts));
    let Found::Line(line) = search(&target, Run::new(&start), Turns::Quarter, 100_000) else { panic!() };
    assert_eq!(line.iter().map(|placement| placement.piece.shape).collect::<Vec<_>>(), [Shape::I; 2]);

    let greedy = Target { four_lines: 3, ..Target::default() };
    assert_eq!(search(&greedy, Run::new(&start), Turns::Quarter, 100_000), Found::Impossible);
    let run = Run::along(&start, &line);
    let ended = run.after(run.placements(Turns::Quarter)[0]);
    assert_eq!(
        Target { lines: 9, ..Target::default() }.conditions(&ended),
        [Condition { quantity: Quantity::Lines, wanted: 9, reached: 8 }]
    );
}

#[test]
fn a_year_of_days_has_no_puzzle_twice() {
    for level in DailyLevel::BOTH {
        let days = date(2027, 1, 1).series(jiff::Span::new().days(1)).take(365);
        assert_eq!(days.map(|day| &puzzles::of_day(day, level).id).collect::<HashSet<_>>().len(), 365);
        let first = puzzles::all().iter().find(|puzzle| level.ratings().contains(&puzzle.rating));
        assert_eq!(Some(puzzles::of_day(date(2000, 1, 1), level)), first);
        assert_ne!(puzzles::of_day(jiff::civil::Date::MIN, level), puzzles::of_day(jiff::civil::Date::MAX, level));
    }
}

#[test]
fn strong_players_have_many_puzzles_with_triples_and_chains_among_them() {
    let ids: String = puzzles::found().map(|puzzle| puzzle.id.as_str()).collect();
    assert_eq!(crc32fast::hash(ids.as_bytes()), 2_727_058_830, "those that players have met keep their ids");
    assert!(puzzles::all().iter().filter(|puzzle| puzzle.rating > 1800).count() >= 800);
    for puzzle in puzzles::all() {
        let spins = puzzle.solution.iter().filter(|placement| placement.spin == Spin::Full).count();
        assert!(puzzle.theme != PuzzleTheme::SpinChain || spins >= 2, "{puzzle}");
        assert_eq!(puzzle.theme.key() == "t_spin", puzzle.target.spin_lines > 0);
    }
}

#[test]
fn none_falls_to_a_greedy_player() {
    let solved: Vec<_> =
        puzzles::all().iter().filter(|puzzle| crate::greedy::solves(puzzle)).map(|puzzle| &puzzle.id).collect();
    assert_eq!(solved, [""; 0]);
}
