//! League's rules: its kicks, spins, attack and garbage.

use minofall::game::Mode::{Practice, Versus};
use minofall::game::Orientation::{East, North, South, West};
use minofall::game::Shape::{I, S, T};
use minofall::game::rotation::{Turned, UpwardKicks};
use minofall::game::{
    AttackState, BackToBackRule, Cleared, Game, LockResult, Match, Matrix, Mode, Orientation, Pending, Piece,
    Placement, Preset, Ruleset, Setup, Shape, Side, Spin, SpinRule, Turn, Turning, Variant,
};
use minofall::history::{GameRecord, MatchFigures, Replay};

use crate::script::{Given, I_INTO_WELL, Look, Scripted, WELL, given};

const LEAGUE: Ruleset = Ruleset::LEAGUE;

fn league(mode: Mode) -> Given {
    Given(Setup::of(Variant::from(mode).with_preset(Preset::League), 7))
}

fn lines(lines: u32) -> Cleared {
    Cleared { lines, perfect: false, garbage: false }
}

/// After the opening phase.
fn state(clears: u32, streak: u32) -> AttackState {
    let mut state = AttackState::default();
    (state.clears, state.streak, state.pieces) = (clears, streak, 14);
    state
}

fn lock(ruleset: Ruleset, before: AttackState, pending: u32, spin: Spin, cleared: Cleared) -> LockResult {
    let placement = Placement { piece: Piece::spawned(T), spin };
    ruleset.lock(before, Pending { rows: pending, travelling: 0 }, placement, cleared)
}

#[test]
fn a_combo_multiplies_and_singles_grow_slowly() {
    let by_combo = |spin, count| -> Vec<u32> {
        (0..17).map(|combo| lock(LEAGUE, state(combo, 0), 0, spin, lines(count)).attack).collect()
    };
    assert_eq!(by_combo(Spin::None, 1), [0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 3]);
    assert_eq!(by_combo(Spin::None, 2)[..9], [1, 1, 1, 1, 2, 2, 2, 2, 3]);
    assert_eq!(by_combo(Spin::Full, 3)[..5], [6, 7, 9, 10, 12]);
    assert_eq!(lock(LEAGUE, state(2, 1), 0, Spin::None, lines(4)).attack, 7, "the bonus is multiplied too");
}

#[test]
fn the_end_of_a_long_streak_surges_in_three_parts() {
    let ended = |streak| lock(LEAGUE, state(0, streak), 0, Spin::None, lines(2));
    assert_eq!(ended(4).sends, [0, 0, 0, 1, 0]);
    assert_eq!(ended(5).sends, [1, 1, 2, 1, 0]);
    assert_eq!(ended(6).sends, [2, 2, 1, 1, 0]);
    assert_eq!((ended(12).attack, ended(12).surge, ended(12).after.streak), (12, 11, 0));
    let kept = lock(LEAGUE, state(0, 12), 0, Spin::Mini, lines(1));
    assert_eq!((kept.attack, kept.after.back_to_backs()), (1, 12));
}

#[test]
fn chaining_and_the_multiplier_agree_with_real_numbers() {
    let mut ruleset = LEAGUE;
    ruleset.attack.back_to_back = BackToBackRule::Chains;
    for (streak, combo) in (2..200).flat_map(|streak| (0..8).map(move |combo| (streak, combo))) {
        let mut before = state(combo, streak - 1);
        before.multiplier = LEAGUE.attack.multiplier.at(200_000);
        let level = (1.0 + 0.8 * f64::from(streak - 1)).ln();
        let bonus = level.floor() + 1.0 + if streak == 2 { 0.0 } else { (1.0 + level.fract()) / 3.0 };
        let expected = (4.0 + bonus) * (1.0 + f64::from(combo) / 4.0) * 1.16;
        assert_eq!(lock(ruleset, before, 0, Spin::None, lines(4)).attack, expected as u32, "{streak} {combo}");
    }
    assert_eq!([0, 180_000, 305_000].map(|time| LEAGUE.attack.multiplier.at(time)), [1_000_000, 1_000_000, 2_000_000]);
}

#[test]
fn a_perfect_clear_is_an_attack_of_its_own_and_keeps_the_streak() {
    let perfect = Cleared { perfect: true, ..lines(2) };
    let result = lock(LEAGUE, state(0, 5), 0, Spin::None, perfect);
    assert_eq!((result.sends, result.after.streak), ([0, 0, 0, 2, 5], 6));
    let mut ruleset = LEAGUE;
    ruleset.attack.perfect_clear.streak_sends = false;
    assert_eq!(lock(ruleset, state(0, 5), 0, Spin::None, perfect).sends, [0, 0, 0, 1, 5]);
    ruleset.attack.perfect_clear.streak_stacks = true;
    assert_eq!(lock(ruleset, state(0, 5), 0, Spin::Full, perfect).after.streak, 7);
}

#[test]
fn only_four_lines_or_a_spin_earn_a_row_for_clearing_garbage() {
    let attack = |spin, count| lock(LEAGUE, state(0, 0), 0, spin, Cleared { garbage: true, ..lines(count) }).attack;
    assert_eq!([attack(Spin::None, 4), attack(Spin::Mini, 1), attack(Spin::None, 3)], [5, 1, 2]);
}

#[test]
fn the_opening_phase_cancels_twice_until_more_has_been_sent_than_is_pending() {
    let quad = |pieces, sent, pending| {
        let mut before = AttackState::default();
        (before.pieces, before.sent) = (pieces, sent);
        let result = lock(LEAGUE, before, pending, Spin::None, lines(4));
        (result.cancelled, result.sends[3])
    };
    assert_eq!([quad(13, 0, 10), quad(13, 0, 6), quad(13, 0, 3)], [(8, 0), (6, 0), (3, 1)]);
    assert_eq!([quad(14, 0, 10), quad(13, 11, 10), quad(13, 10, 10)], [(4, 0), (4, 0), (8, 0)]);
}

#[test]
fn the_i_kicks_alike_to_both_sides() {
    let mirrored = |way| Orientation::ALL[(4 - way as usize) % 4];
    for from in Orientation::ALL {
        let flipped: Vec<_> = Turning::SrsPlus.kicks(I, from, Turn::Right).iter().map(|&(dx, dy)| (-dx, dy)).collect();
        assert_eq!(Turning::SrsPlus.kicks(I, mirrored(from), Turn::Left), flipped, "{from:?}");
    }
    // Both the first kick of SRS and that of SRS+ have room.
    let matrix = Matrix::from_text(&[".....X...."]).unwrap();
    let piece = Piece { shape: I, orientation: North, x: 4, y: 2 };
    let column = |turning: Turning| turning.turn(&matrix, piece, Turn::Right, UpwardKicks::Allowed);
    assert_eq!([Turning::Srs, Turning::SrsPlus].map(|turning| column(turning).unwrap().piece.x), [3, 6]);
}

#[test]
fn each_spin_rule_judges_corners_and_stuck_pieces() {
    use Spin::{Full, Mini, None as No};
    let judge = |rule: SpinRule, rows: &[&str], shape: Shape, orientation, x, y| {
        let (matrix, piece) = (Matrix::from_text(rows).unwrap(), Piece { shape, orientation, x, y });
        assert!(matrix.fits(piece));
        rule.judge(&matrix, Turned { piece, kick: (0, 0), by_last_kick: false })
    };
    for (rule, expected) in [
        (SpinRule::None, [No, No, No]),
        (SpinRule::TSpins, [Full, No, No]),
        (SpinRule::TSpinsPlus, [Full, Mini, No]),
        (SpinRule::AllMini, [Full, No, Mini]),
        (SpinRule::AllMiniPlus, [Full, Mini, Mini]),
        (SpinRule::All, [Full, No, Full]),
        (SpinRule::AllPlus, [Full, Mini, Full]),
        (SpinRule::MiniOnly, [Mini, Mini, Mini]),
    ] {
        let by_corners = judge(rule, &["XXXX......", "XXX...XXXX", "XXXX.XXXXX"], T, South, 4, 1);
        let stuck_t = judge(rule, &["....X.....", "..........", "XXX...XXXX"], T, North, 4, 0);
        let stuck_s = judge(rule, &["XXXX..XXXX", "XXX..XXXXX"], S, South, 4, 1);
        assert_eq!([by_corners, stuck_t, stuck_s], expected, "{rule:?}");
        assert_eq!(judge(rule, &["XXXX..XXXX", "XXXXX.XXXX"], S, West, 5, 1), No, "it can go up");
    }
}

#[test]
fn an_s_that_turns_into_its_slot_is_a_spin_only_in_league() {
    let double = |setup: Given| {
        let slot = setup.board(&["X.........", "XXXX..XXXX", "XXX..XXXXX"]);
        let game = slot.piece(S, East, 3, 2).play("rotate_right hard_drop");
        (game.outcome().lines, game.outcome().spin, game.position().chain().back_to_back)
    };
    assert_eq!(double(league(Practice)), (2, Spin::Mini, true));
    assert_eq!(double(given(Practice)), (2, Spin::None, false));
}

/// Each side can clear four lines with its first piece.
fn armed() -> Given {
    league(Versus).two_sided().board(&["X.........", WELL, WELL, WELL, WELL]).queue("IOOO")
}

fn opponent(round: &Match) -> &Game {
    round.game(Side::Opponent).unwrap()
}

#[test]
fn garbage_is_pending_at_once_but_rises_only_when_it_has_travelled() {
    let mut round = armed().round();
    round.run(&format!("{I_INTO_WELL} @332"));
    assert_eq!((opponent(&round).position().pending_rows(), opponent(&round).travelling_rows()), (5, 5));
    round.run("opponent: hard_drop");
    assert_eq!(opponent(&round).outcome().risen, 0);
    round.run("@333 opponent: hard_drop");
    assert_eq!((opponent(&round).outcome().risen, opponent(&round).travelling_rows()), (5, 0));
}

#[test]
fn attacks_that_cross_on_their_way_cancel_each_other() {
    let pending_after = |answer: i32, sends: [u16; 2]| {
        let mut setup = armed();
        (setup.0.terms.flight_ms, setup.0.terms.sends) = (500, sends);
        let mut round = setup.round();
        round.run(&format!("{I_INTO_WELL} @{answer} opponent: {I_INTO_WELL} @1100"));
        Side::BOTH.map(|side| (round.pending_rows(side), round.game(side).unwrap().tally().received))
    };
    assert_eq!([0, 499].map(|answer| pending_after(answer, [100; 2])), [[(0, 0); 2]; 2]);
    assert_eq!(pending_after(500, [100; 2]), [(0, 0), (0, 5)], "it had landed");
    assert_eq!(pending_after(200, [100, 160]), [(3, 3), (0, 0)]);
}

#[test]
fn a_match_counts_its_figures_and_its_replay_keeps_the_rules() {
    let mut timeline = armed().timeline();
    timeline.run(&format!("{I_INTO_WELL} @100 opponent: {I_INTO_WELL} @2000"));
    let json = timeline.to_replay().to_json();
    assert!(json.contains(r#""rules":{"ruleset":"league"}"#), "{json}");
    let replay = Replay::from_bytes(json.as_bytes()).unwrap();
    assert_eq!(replay.play(), *timeline.round());
    let expected = MatchFigures {
        attack: 5,
        attack_per_minute: 150.0,
        attack_per_piece: 5.0,
        pieces_per_second: 0.5,
        versus_score: 450.0,
        received: 5,
        cancelled: 5,
        dug: 4,
        dug_per_piece: 4.0,
        best_back_to_back: 0,
    };
    assert_eq!(MatchFigures::of_game(opponent(timeline.round())), expected);
    let record = GameRecord::of_replay(replay);
    assert_eq!(record.figures(Side::Opponent), Some(expected));
    assert_eq!(record.figures(Side::Player), Some(MatchFigures { received: 0, cancelled: 0, ..expected }));
}

#[test]
fn a_piece_may_lock_above_the_playfield_and_a_clear_lifts_the_next() {
    let tower = league(Practice).board(&["...XXXX..."; 20]).queue("IIO");
    assert_eq!(tower.play("hard_drop").ending(), None);
    assert!(tower.play("hard_drop hard_drop").ending().is_some());

    let mut rows = vec!["...XXXX..."; 24];
    rows.push("XXXXXXXXX.");
    let saved = league(Practice).board(&rows).piece(I, East, 9, 2).queue("T").play("hard_drop");
    assert_eq!((saved.ending(), saved.y()), (None, 24));
}

#[test]
fn a_piece_enters_a_row_higher_and_is_about_to_fall() {
    let start = league(Versus).queue("T");
    assert_eq!(["@39", "@40", "@1039", "@1040"].map(|script| start.play(script).y()), [21, 20, 20, 19]);
    assert_eq!(["@10 hard_drop @49", "@10 hard_drop @50"].map(|script| start.play(script).y()), [21, 20]);
    assert_eq!(league(Practice).play("").y(), 20, "with no gravity it falls at once");
}

#[test]
fn the_cut_after_a_rotation_spares_a_piece_that_was_at_the_wall() {
    let x_after = |cut: u16, script: &str| {
        let tuned = given(Practice).queue("I").handling(|handling| {
            (handling.das_ms, handling.arr_ms, handling.rotation_cut_ms) = (50, 0, cut);
        });
        tuned.play(script).x()
    };
    assert_eq!(x_after(0, "+left @100 rotate_right"), 0);
    assert_eq!(x_after(30, "+left @100 rotate_right @129"), 2);
    assert_eq!(x_after(30, "+left @100 rotate_right @130"), 0);
    assert_eq!(x_after(300, "+left @10 rotate_right @50"), 0, "it was not at the wall");
}

#[test]
fn keys_that_are_kept_down_act_on_each_new_piece_if_the_handling_says_so() {
    let second = |rotation, hold| {
        let tuned = given(Practice).queue("OITS").handling(|handling| {
            (handling.initial_rotation, handling.initial_hold) = (rotation, hold);
        });
        let piece = tuned.play("+hold +rotate_right hard_drop").falling();
        (piece.shape, piece.orientation)
    };
    assert_eq!([second(false, false), second(true, false)], [(T, North), (T, East)]);
    assert_eq!([second(false, true), second(true, true)], [(Shape::O, North), (Shape::O, East)]);
}
