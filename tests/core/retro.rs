//! Retro from a piece's entry to its landing. A key that is pressed at `#n` is seen by frame n + 1.

use minofall::game::Orientation::{North, South, West};
use minofall::game::Shape::{I, O, S, T};
use minofall::game::retro::{frame_at, frame_time, frames_per_row};
use minofall::game::{Action, Dealer, Dealing, Ending, Game, Mode, Shape};

use crate::script::{Given, Look, Scripted, given};

fn retro(queue: &str) -> Given {
    given(Mode::Retro).queue(queue)
}

/// The 3 × 3 cells around the pivot, top row first.
fn picture(game: &Game) -> String {
    let cells = game.falling().cells();
    let row = |y| (4..=6).map(|x| if cells.contains(&(x, y)) { '#' } else { '.' }).collect::<String>();
    [20, 19, 18].map(row).join(" ")
}

/// The frames up to `last` in which what `look` sees changes.
fn changes<T: PartialEq>(mut game: Game, last: u32, look: impl Fn(&Game) -> T) -> Vec<u32> {
    let first = frame_at(game.time() + 1);
    let changes_in = |&frame: &u32| {
        let before = look(&game);
        game.advance(frame_time(frame));
        look(&game) != before
    };
    (first..=last).filter(changes_in).collect()
}

#[test]
fn frames_keep_the_consoles_rate_and_run_before_their_milliseconds_inputs() {
    assert_eq!([1, 2, 3, 60, 601, 600_988].map(frame_time), [16, 33, 49, 998, 10_000, 10_000_000]);
    assert_eq!([0, 1, 16, 17, 49].map(frame_at), [0, 1, 1, 2, 3]);
    assert_eq!(["@15 left @16", "@16 left @32", "@16 left @33"].map(|script| retro("T").play(script).x()), [4, 5, 4]);
}

#[test]
fn the_first_frame_takes_a_held_key_as_new_but_no_tap_of_the_countdown() {
    let x = |script| retro("T").play(script).x();
    assert_eq!(["@-900 +left @0", "@-900 +left #1", "@-900 left #1", "@3 left #1"].map(x), [5, 4, 5, 4]);
    assert_eq!(picture(&retro("T").play("@-9 +rotate_right #5")), ".#. ##. .#.");
}

#[test]
fn each_piece_steps_through_its_pictures_either_way() {
    for (shape, pictures) in [
        ("T", &["... ### .#.", ".#. ##. .#.", ".#. ### ...", ".#. .## .#."][..]),
        ("J", &["... ### ..#", ".#. .#. ##.", "#.. ### ...", ".## .#. .#."]),
        ("L", &["... ### #..", "##. .#. .#.", "..# ### ...", ".#. .#. .##"]),
        ("Z", &["... ##. .##", "..# .## .#."]),
        ("S", &["... .## ##.", ".#. .## ..#"]),
        ("O", &["... ##. ##."]),
    ] {
        for (key, step) in [("rotate_right", 1), ("rotate_left", 3)] {
            let mut game = retro(shape).play("");
            for turns in 0..5 {
                assert_eq!(picture(&game), pictures[turns * step % pictures.len()], "{shape} {key} {turns}");
                game.run(&format!("{key} #{}", turns + 1));
            }
        }
    }
    let cells = |script| retro("I").play(script).falling().sorted_cells();
    assert_eq!(cells(""), [(3, 19), (4, 19), (5, 19), (6, 19)]);
    assert_eq!(cells("rotate_left #1"), [(5, 18), (5, 19), (5, 20), (5, 21)]);
    assert_eq!(cells("rotate_left #1 rotate_left #2"), cells(""));
}

#[test]
fn a_placed_piece_turns_as_the_picture_with_its_cells_does() {
    let game = retro("").piece(S, North, 5, 18).play("rotate_right #1");
    assert_eq!(picture(&game), ".#. .## ..#");
}

#[test]
fn right_wins_a_tie_and_nothing_kicks() {
    assert_eq!(picture(&retro("T").play("rotate_left rotate_right #1")), ".#. ##. .#.");
    assert_eq!(retro("T").play("+right +left #1").x(), 6);
    assert_eq!(retro("").piece(T, North, 4, 0).play("rotate_right #1").falling().orientation, North);
}

#[test]
fn hold_hard_drop_half_turns_and_handling_do_nothing() {
    let quick =
        retro("T").handling(|handling| (handling.das_ms, handling.arr_ms, handling.soft_drop_factor) = (1, 0, 0));
    let game = quick.play("hold hard_drop rotate_180 +left #10");
    assert_eq!((picture(&game).as_str(), game.position().hold(), game.locks()), ("... ##. #..", None, 0));
    let unused: Vec<_> = Action::ALL.into_iter().filter(|&action| !game.rules().allows(action)).collect();
    assert_eq!(unused, [Action::HardDrop, Action::Rotate180, Action::Hold]);
    assert_eq!((game.next().count(), game.rested(), game.moves_left()), (1, None, None));
}

#[test]
fn a_held_direction_repeats_after_16_frames_and_then_every_6() {
    assert_eq!(changes(retro("T").play("+left"), 60, Game::x), [1, 17, 23, 29]);
}

#[test]
fn soft_drop_stops_the_shift_and_its_counter_keeps_its_value() {
    let game = retro("T").play("+left #10 +soft_drop #30 -soft_drop");
    assert_eq!((game.x(), changes(game, 40, Game::x)), (4, vec![37]));
}

#[test]
fn a_blocked_step_charges_the_counter_and_it_carries_to_the_next_piece() {
    // It lands in frame 97, so the next enters in 107. The press during the delay is not new by then.
    let at_wall = retro("T").piece(O, South, 1, 1);
    assert_eq!(changes(at_wall.play("left #100 +right #107"), 115, Game::x), [108, 114]);
    assert_eq!(changes(at_wall.play("right #100 +right #107"), 125, Game::x), [123]);
    assert_eq!(picture(&at_wall.play("#100 +rotate_right #110")), "... ### .#.");
}

#[test]
fn a_piece_shifts_then_turns_then_falls() {
    let against_wall = retro("").piece(I, West, 1, 9);
    assert_eq!(against_wall.play("rotate_right right #1").falling().sorted_cells()[0], (0, 9));
    let on_ledge = retro("").board(&["XXXX......"]).piece(O, South, 4, 2);
    assert_eq!(on_ledge.play("#96 right #97").y(), 1);
}

#[test]
fn the_first_piece_waits_96_frames_unless_soft_drop_is_pressed() {
    assert_eq!(changes(retro("T").level(19).play(""), 101, Game::y), [97, 99, 101]);
    assert_eq!(changes(retro("T").level(9).play("#20 +left soft_drop"), 30, Game::y), [21, 27]);
}

#[test]
fn each_level_has_its_frames_for_a_row() {
    let frames = [48, 43, 38, 33, 28, 23, 18, 13, 8, 6, 5, 5, 5, 4, 4, 4, 3, 3, 3, 2];
    for (level, frames) in (0..).zip(frames) {
        assert_eq!(changes(retro("T").level(level).play("#97"), 97 + frames, Game::y), [97 + frames], "{level}");
    }
    assert_eq!([28, 29, 200].map(frames_per_row), [2, 1, 1]);
}

#[test]
fn soft_drop_falls_in_its_third_frame_and_then_every_second() {
    assert_eq!(changes(retro("T").play("+soft_drop"), 8, Game::y), [3, 5, 7]);
    assert_eq!(changes(retro("T").play("+soft_drop #3 rotate_right"), 8, Game::y), [5, 7]);
    assert_eq!(changes(retro("T").level(19).play("+soft_drop"), 6, Game::y), [2, 3, 5], "once a frame at most");
}

#[test]
fn soft_drop_must_be_pressed_anew_after_a_direction_and_for_each_piece() {
    assert_eq!(changes(retro("T").play("+soft_drop #3 left"), 51, Game::y), [51]);
    assert_eq!(changes(retro("T").play("+left +soft_drop #1 -left"), 48, Game::y), [48]);
    let next = retro("T").piece(O, South, 1, 1).play("+soft_drop #13");
    assert_eq!(changes(next, 61, Game::y), [61]);
}

#[test]
fn only_a_lock_on_the_stack_tops_out() {
    let tower = retro("OT").board(&["....X....."; 20]);
    assert_eq!(tower.play("#97").ending(), None);
    let over = tower.play("#200");
    assert_eq!((over.ending(), over.time(), over.locks()), (Some(Ending::TopOut), frame_time(98), 0));
    assert_eq!(over.board(), ["....X....."; 20]);
    assert_eq!(tower.play("right #200").x(), 6);
}

#[test]
fn cells_above_the_playfield_are_free_and_lost_but_the_walls_go_on() {
    let game = retro("IO").board(&[".....X...."; 18]).play("rotate_right #98");
    assert_eq!((game.board().len(), game.locks(), game.ending()), (20, 1, None));
    assert_eq!(game.board()[..3], [".....I....", ".....I....", ".....X...."]);
    assert_eq!(retro("I").board(&["X........."; 25]).play("").board().len(), 20);
    assert_eq!(retro("S").play("rotate_right #1 +right #60").x(), 8);
}

#[test]
fn the_dealer_has_the_consoles_odds() {
    let mut dealer = Dealer::new(7, Dealing::Retro);
    let dealt: Vec<Shape> = (0..400_000).map(|_| dealer.deal()).collect();
    // Of 64 pairs of draws, so many give each of TJZOSLI after the shape.
    for (last, odds) in [(T, [2, 10, 12, 10, 10, 10, 10]), (I, [10, 10, 10, 10, 12, 10, 2])] {
        let after: Vec<Shape> = dealt.windows(2).filter(|pair| pair[0] == last).map(|pair| pair[1]).collect();
        let in_64 = |shape| (64 * after.iter().filter(|&&next| next == shape).count() + after.len() / 2) / after.len();
        assert_eq!(Shape::parse_queue("TJZOSLI").unwrap().into_iter().map(in_64).collect::<Vec<_>>(), odds);
    }
}

#[test]
fn frames_in_which_nothing_moves_are_not_due() {
    let due = |script| retro("T").play(script).next_due().map(frame_at);
    assert_eq!(
        ["", "#97", "+left", "+left #1", "+left #40", "+soft_drop #3"].map(due),
        [97, 145, 1, 17, 97, 5].map(Some)
    );
}
