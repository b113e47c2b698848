//! Custom rules: each one changes play, and what can't be played is refused.

use minofall::game::Orientation::{North, South, West};
use minofall::game::Shape::{I, T};
use minofall::game::{
    Curve, Custom, CustomError, Dealing, Ending, Finish, Game, Mode, Ranking, Rules, Scoring, Setup, SetupError, Shape,
    Turning,
};

use crate::script::{Given, Look, Scripted, clear_a_line, custom, given};

type Change = fn(&mut Custom);

fn about_to_clear(rules: Given) -> Given {
    rules.board(&["X.........", "XXX....XXX"]).piece(I, North, 4, 0)
}

/// How often the hole moves between neighbouring rows.
fn hole_moves(game: &Game) -> usize {
    game.board().windows(2).filter(|rows| rows[0] != rows[1]).count()
}

#[test]
fn the_defaults_are_the_standard_rules() {
    assert_eq!(Custom::default().rules(), Rules::STANDARD);
}

#[test]
fn each_goal_ends_the_game_and_picks_its_ranking() {
    let lines = about_to_clear(custom(|rules| rules.goal = Finish::Lines(1))).play("hard_drop");
    assert_eq!((lines.ending(), lines.rules().ranking), (Some(Ending::Goal), Ranking::Time));
    let timed = custom(|rules| rules.goal = Finish::Seconds(5)).play("@9000");
    assert_eq!((timed.ending(), timed.time(), timed.rules().ranking), (Some(Ending::Goal), 5000, Ranking::Score));
    let dig = custom(|rules| (rules.goal, rules.starting_garbage) = (Finish::Garbage(18), 9)).play("");
    assert_eq!((dig.goal_left(), dig.matrix()), (Some(18), given(Mode::Dig).play("").matrix()));
    assert_eq!(custom(|rules| rules.rising_ms = 900).0.rules().ranking, Ranking::Endurance);
    let marathon = custom(|rules| (rules.goal, rules.curve) = (Finish::Lines(50), Curve::Lines(5)));
    assert_eq!(marathon.0.rules().ranking, Ranking::Score);
}

#[test]
fn the_level_follows_its_curve_up_to_20() {
    let by_time = custom(|rules| (rules.level, rules.curve) = (18, Curve::Seconds(1)));
    assert_eq!(["@999", "@1000", "@4000"].map(|script| by_time.play(script).level()), [18, 19, 20]);
    let mut by_lines = custom(|rules| (rules.level, rules.curve) = (3, Curve::Lines(2))).level(9).play("");
    (0..5).for_each(|_| clear_a_line(&mut by_lines));
    assert_eq!(by_lines.level(), 5);
    assert_eq!(custom(|rules| rules.level = 0).play("@60000").y(), 19);
}

#[test]
fn delays_aids_dealing_and_scoring() {
    let quick = custom(|rules| rules.lock_delay_ms = 50).piece(T, North, 4, 0);
    assert_eq!(["@49", "@50"].map(|script| quick.play(script).locks()), [0, 1]);
    assert_eq!(
        about_to_clear(custom(|rules| rules.clear_pause = true)).play("hard_drop").clear_pause_left(),
        Some(250)
    );
    let bare = custom(|rules| (rules.hold, rules.previews) = (false, 2)).play("hold");
    assert_eq!((bare.position().hold(), Shape::letters(bare.next())), (None, "OL".into()));
    let dealt = |game: Game| Shape::letters(game.position().queue());
    assert_eq!(dealt(custom(|rules| rules.dealing = Dealing::Retro).play("")), dealt(given(Mode::Retro).play("")));
    let score = |scoring| {
        about_to_clear(custom(|rules| (rules.scoring, rules.level) = (scoring, 4))).play("hard_drop").tally().score
    };
    assert_eq!([Scoring::Classic, Scoring::Modern, Scoring::Retro].map(score), [40, 400, 200]);
}

#[test]
fn another_rotation_has_its_own_turns_and_no_finesse() {
    let retro = custom(|rules| rules.rotation = Turning::Retro).queue("T");
    let facing = |script| retro.play(script).falling().orientation;
    assert_eq!(["", "rotate_right", "rotate_180"].map(facing), [South, West, South]);
    assert_eq!(retro.play("").falling().sorted_cells(), [(4, 19), (5, 18), (5, 19), (6, 19)]);
    let faults =
        |rotation| custom(|rules| rules.rotation = rotation).play("left right hard_drop").last_lock().unwrap().faults;
    assert_eq!([Turning::Srs, Turning::NoKicks, Turning::Retro].map(faults), [Some(2), None, None]);
}

#[test]
fn messiness_is_the_chance_that_the_hole_moves() {
    let moves_in_a_hundred = |messiness| {
        let mut rules = custom(|rules| (rules.starting_garbage, rules.messiness) = (11, messiness));
        let moves = (0..200).map(|seed| {
            rules.0.seed = seed;
            hole_moves(&rules.play(""))
        });
        moves.sum::<usize>() / 20
    };
    assert_eq!([0, 100].map(moves_in_a_hundred), [0, 100]);
    assert!((27..=33).contains(&moves_in_a_hundred(30)));
}

#[test]
fn a_four_wide_well_keeps_its_walls_and_its_three_cells_through_a_combo() {
    let mut game = custom(|rules| rules.four_wide = true).queue("II").play("");
    let opening = game.board();
    assert_eq!((opening.len(), game.stack_height()), (20, 2));
    assert_eq!(opening[17..], ["XXX....XXX", "XXXX...XXX", "XXXXX..XXX"]);
    game.run("left hard_drop right hard_drop");
    assert_eq!((game.board(), game.census().best_combo, game.tally().finesse_faults), (opening, 1, 0));
}

#[test]
fn the_built_in_sets_can_be_played_and_stored() {
    for (name, set) in Custom::BUILT_IN {
        assert!(Game::new(&Setup::of(set.into(), 1)).is_ok(), "{name}");
        assert_eq!(toml::from_str::<Custom>(&toml::to_string(&set).unwrap()).unwrap(), set);
    }
}

#[test]
fn what_is_past_a_limit_or_cannot_be_played_is_refused_with_the_cause() {
    let past = |rule, value, limits| CustomError::PastLimit { rule, value, limits };
    let cases: [(Change, CustomError); 14] = [
        (|rules| rules.goal = Finish::Lines(0), past("goal.lines", 0, 1..=10_000)),
        (|rules| rules.goal = Finish::Seconds(u32::MAX), past("goal.seconds", u32::MAX, 5..=3600)),
        (|rules| rules.goal = Finish::Garbage(10_001), past("goal.garbage", 10_001, 1..=10_000)),
        (|rules| rules.level = 21, past("level", 21, 0..=20)),
        (|rules| rules.curve = Curve::Lines(0), past("curve.lines", 0, 1..=100)),
        (|rules| rules.curve = Curve::Seconds(601), past("curve.seconds", 601, 1..=600)),
        (|rules| rules.lock_delay_ms = 49, past("lock_delay_ms", 49, 50..=5000)),
        (|rules| rules.previews = 256, past("previews", 256, 0..=5)),
        (|rules| rules.starting_garbage = 17, past("starting_garbage", 17, 0..=16)),
        (|rules| rules.rising_ms = 249, past("rising_ms", 249, 250..=60_000)),
        (|rules| rules.messiness = 101, past("messiness", 101, 0..=100)),
        (|rules| (rules.level, rules.curve) = (0, Curve::Lines(1)), CustomError::CurveWithoutGravity),
        (|rules| rules.goal = Finish::Garbage(5), CustomError::NothingToDig),
        (|rules| (rules.four_wide, rules.rising_ms) = (true, 900), CustomError::GarbageInWell),
    ];
    for (change, cause) in cases {
        assert_eq!(Game::new(&custom(change).0).err(), Some(SetupError::Custom(cause)));
    }
}
