//! The game, the search and an exercise follow whatever ruleset they are given, and so agree.

use minofall::engine::board::Board;
use minofall::engine::movegen::keys::{HANDLING, QUICKEST_BEAT};
use minofall::engine::movegen::moves::Turns;
use minofall::engine::movegen::routes;
use minofall::engine::search::{SearchLimits, View};
use minofall::game::{
    Game, Incoming, Matrix, Mode, Orientation, Piece, Placement, Ruleset, Setup, Shape, Spin, SpinRule, Start, Turning,
};
use minofall::learn::Prompt;
use minofall::learn::puzzles::PuzzleTheme;
use minofall::learn::target::{Run, Target};
use minofall::learn::{Exercise, Judgement, Objective};

const PENDING: u8 = 12;
/// It clears a double from `start`.
const DOUBLE: Placement = unspun(Shape::O, 0, 0);
/// It clears nothing after that.
const FLAT: Placement = unspun(Shape::I, 1, 0);

const fn unspun(shape: Shape, x: i8, y: i8) -> Placement {
    Placement { piece: Piece { shape, orientation: Orientation::North, x, y }, spin: Spin::None }
}

fn start(rows: &[&str], queue: &str, change: impl FnOnce(&mut Ruleset)) -> Start {
    let mut ruleset = Ruleset::STANDARD;
    change(&mut ruleset);
    let mut start = Start::default();
    start.board = Some(Matrix::from_text(rows).unwrap());
    start.queue = Shape::parse_queue(queue).unwrap().into();
    start.ruleset = Some(ruleset);
    start
}

fn under_attack(change: impl FnOnce(&mut Ruleset)) -> Start {
    let mut start = start(&[".........X", "..XXXXXXXX", "..XXXXXXXX"], "OIT", change);
    start.incoming = Incoming { rows: PENDING, hole: 6 };
    start
}

fn game(start: &Start) -> Game {
    let mut setup = Setup::new(Mode::Practice, 7);
    setup.handling = HANDLING;
    setup.start = Some(start.clone());
    let mut game = Game::new(&setup).unwrap();
    game.advance(0);
    game
}

fn view(game: &Game) -> View {
    View::new(game.position(), SearchLimits::of(game))
}

/// The attack, the rows still pending and the stack's height after both placements, once all three agree on them.
fn agreed(change: impl FnOnce(&mut Ruleset)) -> [u32; 3] {
    let start = under_attack(change);
    let mut game = game(&start);
    let view = view(&game);
    for placement in [DOUBLE, FLAT] {
        let keys = routes::to(&game, QUICKEST_BEAT, placement).unwrap().keys;
        assert_eq!(keys.into_iter().find_map(|key| key.play(&mut game, QUICKEST_BEAT)), Some(placement));
    }
    let played = [game.tally().attack, game.position().pending_rows(), game.matrix().height() as u32];

    let state = view.after_line(&[DOUBLE, FLAT]);
    assert_eq!([view.after(DOUBLE).1.attack, state.pending.into(), state.board.height()], played, "the search");
    let run = Run::along(&start, &[DOUBLE, FLAT]);
    assert_eq!([run.tally.attack.into(), run.incoming.rows.into(), run.board.height()], played, "the exercise");
    assert_eq!(run.board, Board::of(game.matrix()));
    played
}

#[test]
fn all_three_follow_the_attack_table_and_the_garbage_cap() {
    assert_eq!(agreed(|_| {}), [1, 3, 9]);
    assert_eq!(agreed(|ruleset| ruleset.attack.plain[1] = 7), [7, 0, 6]);
    assert_eq!(agreed(|ruleset| ruleset.garbage_cap = 2), [1, 9, 3]);
    assert_eq!(agreed(|ruleset| (ruleset.attack.plain[1], ruleset.garbage_cap) = (5, 3)), [5, 4, 4]);
    assert_eq!(agreed(|ruleset| (ruleset.cancels_garbage, ruleset.garbage_cap) = (false, 200)), [1, 0, 13]);
}

#[test]
fn an_exercise_is_judged_by_its_attack_table() {
    let is_solved = |double_sends| {
        let goal = Objective::Target { target: Target { attack: 5, ..Target::default() }, solution: Vec::new() };
        let start = under_attack(|ruleset| ruleset.attack.plain[1] = double_sends);
        let exercise = Exercise { start, goal, prompt: Prompt::Puzzle(PuzzleTheme::TSpin) };
        matches!(exercise.judge(&[DOUBLE]), Judgement::Solved { .. })
    };
    assert_eq!([4, 5].map(is_solved), [false, true]);
}

#[test]
fn all_three_find_a_spin_only_where_the_kicks_and_the_spin_rule_give_one() {
    let spins = |change: fn(&mut Ruleset)| {
        let start = start(&["XX........", "X.........", "X.XXXXXXXX", "X..XXXXXXX", "X.XXXXXXXX"], "TT", change);
        let game = game(&start);
        let by_keys = routes::all(&game, QUICKEST_BEAT).into_iter().map(|plan| plan.placement).collect();
        [by_keys, view(&game).placements(), Run::new(&start).placements(Turns::QuarterAndHalf)]
            .map(|placements| placements.iter().any(|placement| placement.spin == Spin::Full && placement.piece.y == 1))
    };
    assert_eq!(spins(|_| {}), [true; 3]);
    assert_eq!(spins(|ruleset| ruleset.turning = Turning::NoKicks), [false; 3]);
    assert_eq!(spins(|ruleset| ruleset.spins = SpinRule::None), [false; 3]);
}

#[test]
fn the_search_knows_where_the_ruleset_lets_shapes_enter() {
    let on_top = unspun(Shape::O, 4, 9);
    let ends = |spawn| {
        let game = game(&start(&["....XX...."; 9], "OT", |ruleset| ruleset.spawn = spawn));
        let mut position = game.position().clone();
        position.place(on_top);
        [view(&game).after(on_top).1.fatal, position.is_blocked_out()]
    };
    assert_eq!([(4, 20), (4, 10)].map(ends), [[false; 2], [true; 2]]);
}

#[test]
fn finesse_is_judged_only_from_the_standard_spawn() {
    let faults = |spawn| {
        let mut game = game(&start(&[".........X"], "OT", |ruleset| ruleset.spawn = spawn));
        for key in routes::to(&game, QUICKEST_BEAT, unspun(Shape::O, 4, 0)).unwrap().keys {
            key.play(&mut game, QUICKEST_BEAT);
        }
        game.last_lock().unwrap().faults
    };
    assert_eq!([(4, 20), (2, 20)].map(faults), [Some(0), None]);
}
