//! Shapes, turning, the random streams and hold.

use minofall::game::Mode::{Classic, Dig, Practice, Shortris};
use minofall::game::Orientation::{East, North, South, West};
use minofall::game::Shape::{I, J, L, O, S, T, Z};
use minofall::game::{Cell, Command, Dealer, Dealing, Holes, Orientation, Piece, Shape, Turn, rotation};

use crate::script::{Look, Scripted, given};

#[test]
fn each_shape_has_its_outline() {
    for (letter, rows) in [
        ("I", &["...IIII..."][..]),
        ("O", &["....OO....", "....OO...."]),
        ("T", &["....T.....", "...TTT...."]),
        ("S", &["....SS....", "...SS....."]),
        ("Z", &["...ZZ.....", "....ZZ...."]),
        ("J", &["...J......", "...JJJ...."]),
        ("L", &[".....L....", "...LLL...."]),
    ] {
        assert_eq!(given(Classic).queue(letter).play("hard_drop").board(), rows);
    }
}

#[test]
fn a_shape_spawns_a_row_lower_if_there_is_room() {
    assert_eq!(given(Classic).queue("L").play("").falling(), Piece { shape: L, orientation: North, x: 4, y: 19 });
    assert_eq!(given(Classic).queue("L").board(&["...X......"; 20]).play("").y(), 20);
}

#[test]
fn the_three_turns_go_their_ways() {
    let dropped = |turn: &str| given(Classic).queue("L").play(&format!("{turn} hard_drop")).board();
    assert_eq!(dropped("rotate_right"), ["....L.....", "....L.....", "....LL...."]);
    assert_eq!(dropped("rotate_left"), ["...LL.....", "....L.....", "....L....."]);
    assert_eq!(dropped("rotate_180"), ["...LLL....", "...L......"]);
}

#[test]
fn i_circles_inside_its_box_and_o_keeps_its_cells() {
    let (mut i, mut o) = (given(Classic).queue("I").play(""), given(Classic).queue("O").play(""));
    let square = o.falling().sorted_cells();
    for centre in [(5, 19), (5, 18), (4, 18), (4, 19)] {
        i.run("rotate_right");
        o.run("rotate_right");
        assert_eq!((i.x(), i.y()), centre);
        assert_eq!(o.falling().sorted_cells(), square);
    }
}

type Kicks = &'static [(i8, i8)];

/// Checks the kicks of a turn, and that the turn back tries their opposites.
fn assert_kicks(shape: Shape, from: Orientation, turn: Turn, back: Turn, kicks: Kicks) {
    assert_eq!(rotation::kicks(shape, from, turn), [&[(0, 0)], kicks].concat(), "{shape:?} {from:?} {turn:?}");
    let opposite: Vec<_> = rotation::kicks(shape, from.turned(turn), back).iter().map(|&(x, y)| (-x, -y)).collect();
    assert_eq!(opposite[1..], *kicks, "{shape:?} back to {from:?}");
}

#[test]
fn quarter_turns_have_the_srs_kicks() {
    let table: [(Orientation, Kicks, Kicks); 4] = [
        (North, &[(-1, 0), (-1, 1), (0, -2), (-1, -2)], &[(-2, 0), (1, 0), (-2, -1), (1, 2)]),
        (East, &[(1, 0), (1, -1), (0, 2), (1, 2)], &[(-1, 0), (2, 0), (-1, 2), (2, -1)]),
        (South, &[(1, 0), (1, 1), (0, -2), (1, -2)], &[(2, 0), (-1, 0), (2, 1), (-1, -2)]),
        (West, &[(-1, 0), (-1, -1), (0, 2), (-1, 2)], &[(1, 0), (-2, 0), (1, -2), (-2, 1)]),
    ];
    for (from, three_wide, four_wide) in table {
        for shape in [T, S, Z, J, L] {
            assert_kicks(shape, from, Turn::Right, Turn::Left, three_wide);
        }
        assert_kicks(I, from, Turn::Right, Turn::Left, four_wide);
    }
}

#[test]
fn half_turns_have_their_own_kicks() {
    assert_kicks(T, North, Turn::Half, Turn::Half, &[(0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)]);
    assert_kicks(I, North, Turn::Half, Turn::Half, &[(0, 1)]);
    assert_kicks(I, East, Turn::Half, Turn::Half, &[(1, 0)]);
    assert_eq!(rotation::kicks(T, East, Turn::Half), [(0, 0), (1, 0), (1, 2), (1, 1), (0, 2), (0, 1)]);
    assert_eq!(rotation::kicks(T, West, Turn::Half), [(0, 0), (-1, 0), (-1, 2), (-1, 1), (0, 2), (0, 1)]);
}

#[test]
fn the_first_kick_that_fits_wins() {
    let turned = |orientation, x, y, turn| given(Practice).piece(J, orientation, x, y).play(turn).falling();
    assert_eq!(turned(East, 0, 5, "rotate_right"), Piece { shape: J, orientation: South, x: 1, y: 5 });
    assert_eq!(turned(North, 6, 0, "rotate_right"), Piece { shape: J, orientation: East, x: 5, y: 1 });
    assert_eq!(turned(North, 6, 0, "rotate_180"), Piece { shape: J, orientation: South, x: 6, y: 1 });
}

#[test]
fn a_turn_with_no_room_changes_nothing() {
    let mut game = given(Practice).board(&["XX.XXXXXXX"; 8]).piece(I, East, 2, 2).play("");
    let before = game.falling();
    assert_eq!(game.run("rotate_right rotate_left"), []);
    assert_eq!(game.falling(), before);
}

fn dealt(seed: u64, dealing: Dealing, count: usize) -> String {
    let mut dealer = Dealer::new(seed, dealing);
    Shape::letters((0..count).map(|_| dealer.deal()))
}

/// Every saved replay depends on these. They were worked out from docs/maintainers/formats.md with a separate ChaCha8.
#[test]
fn the_random_streams_never_change() {
    assert_eq!(dealt(7, Dealing::Bags, 28), "IOLTJZSJZSTLIOJSLZTIOOIJLSZT");
    assert_eq!(dealt(u64::MAX, Dealing::Bags, 28), "ZISOTLJLZTIJOSLJZIOTSIOJSLZT");
    assert_eq!(dealt(7, Dealing::Independent, 21), "SZSOLTOTIJIJOJLIZTTJT");
    let mut holes = Holes::new(7);
    assert_eq!([(); 9].map(|()| holes.any()), [2, 3, 1, 3, 3, 0, 2, 0, 7]);
    let dug: Vec<_> = given(Dig).play("").board().iter().filter_map(|row| row.find('.')).collect();
    assert_eq!(dug, [2, 0, 5, 0, 2, 1, 7, 9, 6]);
}

#[test]
fn every_bag_holds_all_seven() {
    for bag in dealt(99, Dealing::Bags, 7 * 200).as_bytes().chunks(7) {
        assert!(b"IOTSZJL".iter().all(|letter| bag.contains(letter)), "{bag:?}");
    }
}

#[test]
fn five_shapes_are_shown_and_a_start_queue_comes_before_the_first_bag() {
    assert_eq!(Shape::letters(given(Classic).play("").next()), "OLTJZ");
    assert_eq!(Shape::letters(given(Classic).queue("SSS").play("").next()), "SSIOL");
    assert_eq!(Shape::letters(given(Classic).piece(T, North, 4, 9).play("").next()), "IOLTJ");
}

#[test]
fn the_end_of_a_bag_is_marked() {
    let game = given(Practice).play("hard_drop*3");
    assert_eq!([0, 1, 2, 3, 4].map(|index| game.ends_bag(index)), [false, false, true, false, false]);
}

#[test]
fn the_queue_command_spares_the_falling_shape_and_ends_in_a_fresh_bag() {
    let mut game = given(Practice).play("");
    game.apply(&Command::Queue([Z, Z].into()));
    assert_eq!(game.falling().shape, I);
    let mut coming = Vec::new();
    for _ in 0..9 {
        game.run("hard_drop");
        coming.push(game.falling().shape);
    }
    coming[2..].sort();
    assert_eq!(coming, [Z, Z, I, O, T, S, Z, J, L]);
}

#[test]
fn paint_sets_any_cell_that_the_falling_shape_leaves_free() {
    let mut game = given(Practice).board(&["XX........"]).piece(I, North, 4, 0).play("");
    for (x, cell) in [(0, Cell::Empty), (4, Cell::Garbage), (9, Cell::Shape(S))] {
        game.apply(&Command::Paint { x, y: 0, cell });
    }
    assert_eq!(game.board(), [".X.......S"]);
}

#[test]
fn hold_takes_the_next_shape_first_and_swaps_afterwards() {
    let mut game = given(Classic).queue("JSOT").play("left rotate_right hold");
    assert_eq!((game.position().hold(), game.falling().shape), (Some(J), S));
    game.run("hard_drop right soft_drop hold");
    assert_eq!(game.position().hold(), Some(O));
    assert_eq!(game.falling(), Piece { shape: J, orientation: North, x: 4, y: 19 });
    assert_eq!(game.next().next(), Some(T));
}

#[test]
fn hold_works_once_between_locks_and_never_in_shortris() {
    assert_eq!(given(Classic).queue("JSO").play("hold hold").falling().shape, S);
    assert_eq!(given(Shortris).queue("JSO").play("hold").falling().shape, J);
}

#[test]
fn only_keys_still_down_after_the_countdown_reach_the_first_shape() {
    let game = given(Classic).queue("JS").play("@-900 rotate_180 left +rotate_left +hold +hard_drop @0");
    assert_eq!(game.falling(), Piece { shape: S, orientation: West, x: 4, y: 19 });
}
