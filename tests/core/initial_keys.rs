//! Master's initial rotation and hold, and the games of format 2, which had neither.

use minofall::Replay;
use minofall::game::Orientation::{East, North, South, West};
use minofall::game::Shape::{I, J, L, O, S, Z};
use minofall::game::{Ending, Game, Mode, Orientation, Shape};
use minofall::history::{Summary, Timeline};

use crate::script::{Given, Look, Scripted, given};

/// The second shape enters at 270 ms if the first is dropped at 0.
fn master(queue: &str) -> Given {
    given(Mode::Master).queue(queue)
}

/// What `look` sees after a script, with initial keys and without.
fn both<T>(mut given: Given, script: &str, look: impl Fn(&Game) -> T) -> [T; 2] {
    [true, false].map(|initial_keys| {
        given.0.initial_keys = initial_keys;
        look(&given.play(script))
    })
}

fn facing(game: &Game) -> (Shape, Orientation) {
    (game.falling().shape, game.falling().orientation)
}

#[test]
fn an_early_turn_comes_before_the_fall() {
    // The I stands up beside the O, and not on top of it or kicked off the floor.
    let stands = |game: &Game| (game.falling().orientation, game.x(), game.falling().bottom());
    let [initial, late] = both(master("OI"), "left left left hard_drop rotate_right @270", stands);
    assert_eq!(initial, (East, 5, 0));
    assert_ne!(late, initial);
}

#[test]
fn an_early_turn_is_for_the_shape_that_an_early_hold_brings() {
    assert_eq!(both(master("OJL"), "hard_drop rotate_left hold @270", facing), [(L, West), (L, North)]);
    let game = master("OJL").play("hard_drop hold rotate_left hold @270");
    assert_eq!((facing(&game), game.position().hold(), game.can_hold()), ((L, West), Some(J), false));
}

#[test]
fn an_early_hold_or_turn_saves_a_shape_that_has_no_room() {
    let tower = |queue| master(queue).board(&["...X......"; 21]);
    assert_eq!(tower("OIO").play("hard_drop @270").ending(), Some(Ending::TopOut));
    for script in ["hard_drop hold @270", "hard_drop rotate_right @270"] {
        assert_eq!(both(tower("OIO"), script, Game::ending), [None, Some(Ending::TopOut)], "{script}");
    }
    assert_eq!(both(tower("IO"), "@-5 +hold @0", Game::ending), [None, Some(Ending::TopOut)]);
    assert_eq!(tower("OIJ").play("hard_drop hold @270").ending(), Some(Ending::TopOut));
}

#[test]
fn a_key_that_is_kept_down_acts_on_every_shape() {
    assert_eq!(both(master("OJ"), "+rotate_right hard_drop @270", facing), [(J, East), (J, North)]);
    assert_eq!(facing(&master("OJL").play("+rotate_180 hard_drop @270 hard_drop @540")), (L, South));
    assert_eq!(both(master("SOZ"), "+hold hard_drop @270", facing), [(S, North), (Z, North)]);
    assert_eq!(both(master("OJ"), "+rotate_left hold", facing), [(J, West), (J, North)]);
    assert_eq!(facing(&master("OJ").play("+rotate_right hard_drop @269 -rotate_right @270")), (J, North));
}

#[test]
fn each_press_turns_once_whether_or_not_its_key_is_still_down() {
    assert_eq!(facing(&master("OI").play("hard_drop +rotate_right @270")), (I, East));
    assert_eq!(facing(&master("OJ").play("hard_drop rotate_right +rotate_right @270")), (J, South));
    assert_eq!(facing(&master("J").play("@-5 +rotate_left @0")), (J, West));
}

#[test]
fn no_other_mode_has_them() {
    assert!(Mode::ALL.iter().all(|&mode| mode.rules().initial_keys == (mode == Mode::Master)));
    assert_eq!(facing(&given(Mode::Marathon).queue("OO").play("+rotate_right hard_drop")), (O, North));
}

/// It stops in the entry delay of a J, with a turn and then hold pressed for it.
fn suspended(format: u64) -> Replay {
    let inputs = r#"[[0, "+hard_drop"], [1, "-hard_drop"], [9, "+rotate_left"], [12, "+hold"], [20, "release_all"]]"#;
    let json = format!(r#"{{"format": {format}, "mode": "master", "start": {{"queue": "OJLS"}}, "inputs": {inputs}}}"#);
    Replay::from_bytes(json.as_bytes()).unwrap()
}

#[test]
fn a_game_goes_on_by_the_rule_of_its_format_and_is_saved_as_it_was_played() {
    for (format, first, second) in [(2, North, North), (3, West, East)] {
        let continued = Timeline::load(suspended(format));
        for mut timeline in [continued.take_over(continued.now()), continued] {
            timeline.run("@270");
            assert_eq!(facing(timeline.round().player()), (L, first), "{format}");
            timeline.run("+rotate_right hard_drop @540");
            assert_eq!(facing(timeline.round().player()), (S, second), "{format}");

            let json = timeline.to_replay().to_json();
            assert!(json.starts_with(r#"{"format":3,"#), "{json}");
            assert_eq!(&Replay::from_bytes(json.as_bytes()).unwrap().play(), timeline.round());
        }
    }
}

#[test]
fn games_of_both_formats_share_their_records() {
    assert_eq!([2, 3].map(|format| Summary::of_replay(&suspended(format)).variant), [Mode::Master.into(); 2]);
}
