//! The engine's fast board, move generator and key paths, held to the rules.

use std::collections::HashSet;

use minofall::engine::board::Board;
use minofall::engine::movegen::keys::{HANDLING, QUICKEST_BEAT};
use minofall::engine::movegen::mobility::Mobility;
use minofall::engine::movegen::moves::{self, Movement, Moves, Turns};
use minofall::engine::movegen::perft::{perft, perft_reporting};
use minofall::engine::movegen::routes;
use minofall::engine::search::{SearchLimits, View};
use minofall::engine::{Aim, Keystroke, Plan, hint};
use minofall::game::rotation::UpwardKicks;
use minofall::game::{
    Action, Cell, Chain, Command, Custom, Game, Matrix, Mode, Piece, Placement, Position, Preset, Ruleset, Setup,
    Shape, Spin, SpinRule, Start, Turn, Turning,
};
use proptest::prelude::*;
use proptest::sample::{Index, select};

pub fn shape() -> impl Strategy<Value = Shape> {
    select(&Shape::ALL[..])
}

/// Ragged rows, full of overhangs, on a base of garbage that may bring them up to where shapes spawn.
pub fn matrix() -> impl Strategy<Value = Matrix> {
    let row = (0u16..1024, 0u16..1024, 0u16..1024).prop_map(|(a, b, c)| a & (b | c));
    (prop::collection::vec(row, 0..9), prop_oneof![0..3, 0..16], 0u8..10).prop_map(|(rows, base, hole)| {
        let mut matrix = Matrix::default();
        for (y, row) in (0..).zip(rows) {
            (0..10).filter(|x| row >> x & 1 == 1).for_each(|x| matrix.set(x, y, Cell::Garbage));
        }
        matrix.clear_full_rows();
        for _ in 0..base {
            matrix.raise(hole);
        }
        matrix
    })
}

/// Every way of turning with every kind of spin, under both ways of entering.
fn ruleset() -> impl Strategy<Value = Ruleset> {
    use SpinRule::{All, AllMini, AllMiniPlus, AllPlus, MiniOnly, TSpins, TSpinsPlus};
    let spins = select(&[SpinRule::None, TSpins, TSpinsPlus, AllMini, AllMiniPlus, All, AllPlus, MiniOnly][..]);
    let custom = (select(Turning::ALL), spins, select(Preset::ALL)).prop_map(|choices| {
        let mut custom = Custom::default();
        (custom.rotation, custom.spins, custom.top_out) = choices;
        custom.rules().ruleset
    });
    prop_oneof![1 => Just(Ruleset::STANDARD), 1 => Just(Ruleset::LEAGUE), 2 => custom]
}

fn game(matrix: Matrix, queue: &[Shape], level: u32) -> Game {
    game_under(Ruleset::STANDARD, matrix, queue, level)
}

fn game_under(ruleset: Ruleset, matrix: Matrix, queue: &[Shape], level: u32) -> Game {
    let mut start = Start::default();
    (start.board, start.queue, start.ruleset) = (Some(matrix), queue.into(), Some(ruleset));
    let mut setup = Setup::new(Mode::Practice, 0);
    (setup.level, setup.handling, setup.start) = (level, HANDLING, Some(start));
    let mut game = Game::new(&setup).unwrap();
    game.advance(0);
    game
}

/// Every placement, by trying each move from each place with the rules' own functions.
fn by_the_rules(ruleset: &Ruleset, matrix: &Matrix, shape: Shape, turns: &[Turn]) -> HashSet<Placement> {
    let entering = ruleset.entering(matrix, shape, true);
    let lowered = Some(entering.moved(0, -1)).filter(|&piece| ruleset.drops_on_entry && matrix.fits(piece));
    let mut open = Vec::from_iter(matrix.fits(entering).then_some((lowered.unwrap_or(entering), Spin::None)));
    let mut seen = HashSet::new();
    while let Some((piece, spin)) = open.pop() {
        if seen.insert(Placement { piece, spin }) {
            let slid = [(-1, 0), (1, 0), (0, -1)].map(|(dx, dy)| (piece.moved(dx, dy), Spin::None));
            open.extend(slid.into_iter().filter(|&(piece, _)| matrix.fits(piece)));
            let turned =
                turns.iter().filter_map(|&turn| ruleset.turning.turn(matrix, piece, turn, UpwardKicks::Allowed));
            open.extend(turned.map(|turned| (turned.piece, ruleset.spin(matrix, turned))));
        }
    }
    seen.into_iter().filter(|placement| !matrix.fits(placement.piece.moved(0, -1))).map(routes::identity).collect()
}

/// The same for a shape that falls to the stack after each of its limited moves.
fn lying_by_the_rules(ruleset: &Ruleset, matrix: &Matrix, shape: Shape, turns: &[Turn]) -> HashSet<Placement> {
    let landed = |piece, spin| {
        let resting = matrix.landed(piece);
        Placement { piece: resting, spin: if resting == piece { spin } else { Spin::None } }
    };
    let entering = ruleset.entering(matrix, shape, true);
    let mut frontier = Vec::from_iter(matrix.fits(entering).then(|| landed(entering, Spin::None)));
    let mut seen: HashSet<_> = frontier.iter().copied().collect();
    for _ in 1..ruleset.move_limit {
        for Placement { piece, .. } in std::mem::take(&mut frontier) {
            let slid = [-1, 1].map(|dx| piece.moved(dx, 0)).into_iter().filter(|&piece| matrix.fits(piece));
            let turned =
                turns.iter().filter_map(|&turn| ruleset.turning.turn(matrix, piece, turn, UpwardKicks::Allowed));
            let spun = turned.map(|turned| landed(turned.piece, ruleset.spin(matrix, turned)));
            frontier.extend(slid.map(|piece| landed(piece, Spin::None)).chain(spun).filter(|&next| seen.insert(next)));
        }
    }
    seen.into_iter().map(routes::identity).collect()
}

/// Presses a plan's keys as a player would, and returns what locked.
fn press(mut game: Game, plan: &Plan) -> Placement {
    for key in &plan.keys {
        assert_eq!(game.tally().pieces, 0, "the shape locked before {key:?} of {plan:?}");
        let start = game.time();
        game.apply(&Command::Press(key.action()));
        game.advance(start + key.held_for());
        game.apply(&Command::Release(key.action()));
        game.advance(start + QUICKEST_BEAT);
    }
    game.last_lock().unwrap().placement
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(4000))]

    #[test]
    fn the_generator_finds_what_the_rules_allow(
        ruleset in ruleset(),
        matrix in matrix(),
        shape in prop_oneof![3 => shape(), 1 => Just(Shape::T)],
    ) {
        let board = Board::of(&matrix);
        let all = [Turn::Right, Turn::Left, Turn::Half];
        for (turns, allowed) in [(Turns::Quarter, &all[..2]), (Turns::QuarterAndHalf, &all)] {
            let movement = Movement::new(&ruleset, turns);
            let listed = moves::placements(&board, shape, movement);
            let expected = by_the_rules(&ruleset, &matrix, shape, allowed);
            prop_assert_eq!(&listed.iter().copied().collect::<HashSet<_>>(), &expected);
            prop_assert_eq!(listed.len(), expected.len());
            let outlines: HashSet<_> = expected.iter().map(|placement| placement.piece.sorted_cells()).collect();
            prop_assert_eq!(Moves::find(&board, shape, movement).count() as usize, outlines.len());
        }
    }

    #[test]
    fn at_the_highest_speed_it_finds_what_the_rules_allow(
        mut ruleset in ruleset(),
        move_limit in prop_oneof![Just(15u8), 1u8..6],
        matrix in matrix(),
        shape in prop_oneof![3 => shape(), 1 => Just(Shape::T)],
    ) {
        ruleset.move_limit = move_limit;
        let mobility = Mobility::of(&game_under(ruleset, Matrix::default(), &[shape], 20));
        let all = [Turn::Right, Turn::Left, Turn::Half];
        for (turns, allowed) in [(Turns::Quarter, &all[..2]), (Turns::QuarterAndHalf, &all)] {
            let listed = mobility.placements(&Board::of(&matrix), shape, turns);
            let expected = lying_by_the_rules(&ruleset, &matrix, shape, allowed);
            prop_assert_eq!(listed.len(), expected.len());
            prop_assert_eq!(HashSet::from_iter(listed), expected);
        }
    }

    #[test]
    fn the_fast_board_does_what_a_position_does(
        matrix in matrix(),
        hold in prop::option::of(shape()),
        queue in prop::array::uniform6(shape()),
        (clears, back_to_back, pending) in (0u32..13, any::<bool>(), prop_oneof![Just(0u32), 0u32..12]),
        (preset, streak, pieces, sent) in (select(Preset::ALL), 1u32..9, 10u32..15, 0u32..9),
        choice: Index,
    ) {
        // The search takes garbage to be the lowest rows, as it is in every game. League's bonus for digging needs that.
        let is_grey = |row: &minofall::game::Row| row.contains(&minofall::game::Cell::Garbage);
        let is_lowest = matrix.rows().iter().take(matrix.garbage_rows() as usize).all(is_grey);
        let preset = if is_lowest { preset } else { Preset::Standard };
        let (ruleset, chain) = (preset.ruleset(), Chain { clears, back_to_back });
        let mut attack = minofall::game::AttackState::from(chain);
        (attack.streak, attack.pieces, attack.sent) = (attack.streak * streak, pieces, sent);
        let mut position = Position::new(matrix, hold, queue, chain).with_ruleset(ruleset).with_attack_state(attack);
        position.receive(pending, 0);
        let view = View::new(&position, SearchLimits::untimed(&ruleset));
        let mut placements = view.placements();
        prop_assume!(!placements.is_empty());
        // Left to chance, few would clear anything.
        placements.sort_by_key(|&placement| view.after(placement).1.lines);
        for placement in [*choice.get(&placements), placements[placements.len() - 1]] {
            let (mut state, effect) = view.after(placement);
            let mut position = position.clone();
            let outcome = position.place(placement);
            prop_assert!(effect.fatal || !outcome.topped_out);
            prop_assert!(effect.fatal || Shape::ALL.iter().all(|&next| position.matrix().fits(ruleset.spawned(next))));
            if outcome.topped_out {
                continue;
            }
            prop_assert_eq!((effect.lines, effect.attack), (outcome.lines, outcome.attack));
            prop_assert_eq!(effect.perfect_clear, outcome.perfect_clear);
            prop_assert_eq!(u32::from(std::mem::take(&mut state.risen)), outcome.risen);
            // The search can't know the hole, which is in column 0.
            state.board.columns[0] &= !0 << outcome.risen;
            let rebuilt = View::new(&position, SearchLimits::STANDARD).state;
            // Rows that rise in a search are counted apart from those that were there to dig.
            state.undug = rebuilt.undug;
            prop_assert_eq!(state, rebuilt);
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(60))]

    #[test]
    fn every_key_path_locks_what_it_promises(ruleset in ruleset(), matrix in matrix(), other in shape()) {
        for level in [1, 10, 15, 20] {
            let game = game_under(ruleset, matrix.clone(), &[Shape::T, other], level);
            let plans = routes::all(&game, QUICKEST_BEAT);
            prop_assert_eq!(plans.is_empty(), game.piece().is_none());
            for plan in plans {
                prop_assert_eq!(press(game.clone(), &plan), plan.placement);
            }
        }
    }

    #[test]
    fn without_gravity_every_placement_has_keys(
        ruleset in ruleset(),
        matrix in matrix(),
        shape in prop_oneof![shape(), Just(Shape::T)],
    ) {
        // Only a clear earns the clutch.
        prop_assume!(!ruleset.clutch || matrix.fits(ruleset.spawned(shape)));
        let mut dropping = ruleset;
        dropping.drops_on_entry = true;
        let expected = moves::placements(&Board::of(&matrix), shape, Movement::new(&dropping, Turns::QuarterAndHalf));
        let plans = routes::all(&game_under(ruleset, matrix, &[shape, shape], 0), QUICKEST_BEAT);
        let found: HashSet<_> = plans.iter().map(|plan| routes::identity(plan.placement)).collect();
        prop_assert_eq!(found, expected.into_iter().collect());
    }
}

#[test]
fn a_t_that_spawns_among_three_corners_can_lock_with_no_spin() {
    let matrix =
        Matrix::from_text(&[&["...X.X....", "..........", ".....X...."][..], &[".........."; 19]].concat()).unwrap();
    let listed = moves::placements(&Board::of(&matrix), Shape::T, Turns::QuarterAndHalf);
    assert!(listed.contains(&Placement { piece: Piece::spawned(Shape::T), spin: Spin::None }));
    assert_eq!(
        HashSet::from_iter(listed),
        by_the_rules(&Ruleset::STANDARD, &matrix, Shape::T, &[Turn::Right, Turn::Left, Turn::Half])
    );
}

#[test]
fn perft_counts_each_set_of_cells_once() {
    let count = |queue| perft(&Board::default(), &Shape::parse_queue(queue).unwrap());
    assert_eq!(["O", "S", "T", "OO"].map(count), [9, 17, 34, 81]);
}

#[test]
fn a_long_perft_reports_a_rising_share_and_counts_the_same() {
    let (queue, mut reports) = (Shape::parse_queue("OOIOOI").unwrap(), Vec::new());
    let count = perft_reporting(&Board::default(), &queue, |so_far, share| reports.push((so_far, share)));
    assert_eq!((count, reports.len()), (perft(&Board::default(), &queue), 81));
    assert!(reports.windows(2).all(|pair| pair[0].0 < pair[1].0 && pair[0].1 < pair[1].1));
    assert!(reports[80].0 == count && (reports[80].1 - 1.0).abs() < 1e-9);
}

#[test]
fn instant_gravity_puts_the_far_side_of_a_tower_out_of_reach() {
    let tower = Matrix::from_text(&["..X......."; 8]).unwrap();
    let reaches_the_wall = |level| {
        let plans = routes::all(&game(tower.clone(), &[Shape::O, Shape::O], level), QUICKEST_BEAT);
        plans.iter().any(|plan| plan.placement.piece.cells().contains(&(0, 0)))
    };
    assert_eq!([1, 20].map(reaches_the_wall), [true, false]);
}

#[test]
fn hints_lead_a_t_into_its_slot() {
    let slot = Matrix::from_text(&["XXXX......", "XXX...XXXX", "XXXX.XXXXX"]).unwrap();
    let mut game = game(slot, &Shape::parse_queue("TOSZSZO").unwrap(), 1);
    game.advance(2500);
    let plan = hint(&game, Aim::Spins).unwrap();
    let mut spun = false;
    for _ in 0..6 {
        let plan = hint(&game, Aim::Spins).unwrap();
        assert_eq!(plan.keys.iter().find_map(|key| key.play(&mut game, QUICKEST_BEAT)), Some(plan.placement));
        spun |= plan.placement.spin == Spin::Full && game.tally().attack >= 4;
    }
    assert!(spun);
    assert_eq!(plan.keys.last(), Some(&Keystroke::Tap(Action::HardDrop)));
}
