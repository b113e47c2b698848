//! Points, spins, chains and attack.

use minofall::game::Mode::{Classic, Marathon, Practice};
use minofall::game::Orientation::{East, North, South, West};
use minofall::game::Shape::{I, T};
use minofall::game::{Chain, Cleared, Game, Mode, Pending, Piece, Placement, Ruleset, Spin, scoring};

use crate::script::{Given, I_INTO_WELL, Look, Scripted, WELL, given};

/// An upright I, already at the bottom of a well that it fills for `lines` rows.
fn clear(mode: Mode, level: u32, lines: usize) -> Game {
    let rows = [vec!["X........."; 5 - lines], vec![WELL; lines]].concat();
    given(mode).level(level).board(&rows).piece(I, East, 5, 2).play("hard_drop")
}

/// The spin, lines, score and attack of a game's only lock.
fn result(game: &Game) -> (Spin, u32, u64, u32) {
    (game.outcome().spin, game.outcome().lines, game.tally().score, game.tally().attack)
}

#[test]
fn classic_scores_lines_alone_at_any_level() {
    for level in [1, 12] {
        assert_eq!([1, 2, 3, 4].map(|lines| clear(Classic, level, lines).tally().score), [40, 100, 300, 1200]);
    }
}

#[test]
fn modern_scores_times_the_level_and_level_0_counts_as_1() {
    assert_eq!([1, 2, 3, 4].map(|lines| clear(Marathon, 7, lines).tally().score), [700, 2100, 3500, 5600]);
    assert_eq!([1, 2, 3, 4].map(|lines| clear(Practice, 0, lines).tally().score), [100, 300, 500, 800]);
}

#[test]
fn attack_is_counted_in_classic_too() {
    assert_eq!([1, 2, 3, 4].map(|lines| clear(Classic, 1, lines).tally().attack), [0, 1, 2, 4]);
}

#[test]
fn rows_above_a_clear_come_down_whole() {
    let game = given(Classic).board(&["L.........", WELL, "SS......ZZ", WELL]).piece(I, East, 5, 2).play("hard_drop");
    assert_eq!(game.board(), ["L....I....", "SS...I..ZZ"]);
}

/// A T that a clockwise turn puts into a slot whose two rows are these.
fn slot(upper: &str, lower: &str) -> Given {
    given(Practice).board(&["XX........", upper, lower]).piece(T, East, 2, 1)
}

#[test]
fn a_t_spin_scores_by_its_lines() {
    let spun = |upper, lower| result(&slot(upper, lower).play("rotate_right hard_drop"));
    assert_eq!(spun("X...XXXXX.", "XX.XXXXXX."), (Spin::Full, 0, 400, 0));
    assert_eq!(spun("X...XXXXX.", "XX.XXXXXXX"), (Spin::Full, 1, 800, 2));
    assert_eq!(spun("X...XXXXXX", "XX.XXXXXXX"), (Spin::Full, 2, 1200, 4));
}

#[test]
fn a_spin_takes_a_t_a_turn_and_three_corners() {
    let spin = |setup: Given, script| setup.play(script).outcome().spin;
    let double = slot("X...XXXXXX", "XX.XXXXXXX");
    assert_eq!(spin(double.clone().piece(T, South, 2, 1), "hard_drop"), Spin::None);
    assert_eq!(spin(double.clone().board(&["X...XXXXXX", "XX.XXXXXXX"]), "rotate_right hard_drop"), Spin::None);
    let upright_i = given(Practice).board(&["X..XXXXXX.", "X.XXXXXXX.", "X.XXXXXXX.", "X.XXXXXXX."]);
    assert_eq!(spin(upright_i.piece(I, East, 1, 2), "rotate_180 hard_drop"), Spin::None);
    assert_eq!(spin(double, "rotate_right left right soft_drop hard_drop"), Spin::Full, "refused moves don't cancel");
}

#[test]
fn a_fall_or_a_shift_after_the_turn_cancels_the_spin() {
    let notch = given(Practice).board(&[".X........"]);
    let spin = |setup: Given, script| setup.play(script).outcome().spin;
    assert_eq!(spin(notch.clone().piece(T, North, 1, 1), "rotate_right hard_drop"), Spin::Mini);
    assert_eq!(spin(notch.piece(T, East, 0, 5), "rotate_180*2 left hard_drop"), Spin::None);
    let roof = given(Practice).board(&["X.........", ".........."]);
    assert_eq!(spin(roof.piece(T, West, 2, 1), "rotate_right soft_drop left hard_drop"), Spin::None);
}

#[test]
fn with_a_corner_open_beside_the_nub_the_spin_is_a_mini() {
    let at_the_wall = |floor| given(Practice).board(&[floor]).piece(T, North, 1, 1).play("rotate_right hard_drop");
    assert_eq!(result(&at_the_wall(".XXXXXXXX.")), (Spin::Mini, 0, 100, 0));
    assert_eq!(result(&at_the_wall(".XXXXXXXXX")), (Spin::Mini, 1, 200, 0));
}

/// A T under an overhang, which the last kick of a clockwise turn takes two rows down.
fn last_kick(rows: [&str; 3]) -> Game {
    let rows = [&["XX........", "X........."], &rows[..]].concat();
    given(Practice).board(&rows).piece(T, North, 2, 3).play("rotate_right hard_drop")
}

#[test]
fn the_last_kick_makes_any_spin_full() {
    assert_eq!(result(&last_kick(["X.XXXXXXXX", "X..XXXXXXX", "X.XXXXXXXX"])), (Spin::Full, 3, 1600, 6));
    assert_eq!(result(&last_kick(["X.XXXXXXXX", "X..XXXXXXX", "X..XXXXXXX"])), (Spin::Full, 2, 1200, 4));
}

/// What each of some scripts adds to the score, leaving out the points for dropping.
fn gains<const N: usize>(setup: &Given, scripts: [&str; N]) -> [u64; N] {
    let mut game = setup.play("");
    scripts.map(|script| {
        let level = game.level();
        game.run(script);
        let points = scoring::points(game.rules().scoring, game.outcome(), level);
        game.advance(game.time() + game.clear_pause_left().unwrap_or(0));
        points
    })
}

#[test]
fn back_to_back_and_combo_add_up_and_a_quiet_lock_ends_only_the_combo() {
    let tall = given(Practice).queue("IIOI").board(&[WELL; 13]);
    assert_eq!(gains(&tall, [I_INTO_WELL, I_INTO_WELL, "left*4 hard_drop", I_INTO_WELL]), [800, 1250, 0, 1200]);
    assert_eq!(tall.play(&[I_INTO_WELL; 2].join(" ")).tally().attack, 4 + 5);
}

#[test]
fn the_clear_that_raises_the_level_is_scored_at_the_old_one() {
    let tall = given(Marathon).queue("IIII").board(&[WELL; 17]);
    let mut game = tall.play(&format!("{I_INTO_WELL} @250 {I_INTO_WELL} @500"));
    let before = game.tally().score;
    game.run(I_INTO_WELL);
    assert_eq!((game.level(), game.tally().score - before), (2, 1200 + 100 + 2 * 17));
}

#[test]
fn only_a_plain_small_clear_breaks_back_to_back() {
    let chained = Chain { clears: 0, back_to_back: true };
    for lines in 0..=4 {
        for spin in [Spin::None, Spin::Mini, Spin::Full] {
            let breaks = spin == Spin::None && (1..=3).contains(&lines);
            assert_eq!(chained.after(lines, spin).back_to_back, !breaks, "{lines} {spin:?}");
        }
    }
    assert!(!Chain::default().after(0, Spin::Full).back_to_back);
    assert!(Chain::default().after(1, Spin::Mini).back_to_back);
}

#[test]
fn combos_raise_the_attack_by_their_table() {
    let placement = Placement { piece: Piece::spawned(I), spin: Spin::None };
    let cleared = Cleared { lines: 1, perfect: false, garbage: false };
    let after = |clears| Chain { clears, back_to_back: false }.into();
    let single = |clears| Ruleset::STANDARD.lock(after(clears), Pending::default(), placement, cleared).attack;
    assert_eq!((0..14).map(single).collect::<Vec<_>>(), [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5]);
}

#[test]
fn a_perfect_clear_adds_its_bonus_and_attacks_with_ten() {
    for (rows, shape, orientation, y, score) in [
        (&["XXXX....XX"][..], I, North, 0, 100 + 800),
        (&["XXXXX.XXXX", "XXXX...XXX"], T, North, 0, 300 + 1200),
        (&[WELL, "XXXXX..XXX", WELL], T, East, 1, 500 + 1800),
        (&[WELL; 4], I, East, 2, 800 + 2000),
    ] {
        let game = given(Practice).board(rows).piece(shape, orientation, 5, y).play("hard_drop");
        assert_eq!((game.outcome().perfect_clear, game.tally().score, game.tally().attack), (true, score, 10));
    }
}
