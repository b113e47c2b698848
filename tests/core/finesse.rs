//! Counting wasted presses.

use minofall::game::Mode::Practice;
use minofall::game::{Shape, finesse};

use crate::script::{Given, given};

/// The faults of the shape that is dropped after a script.
fn faults(setup: &Given, script: &str) -> Option<u32> {
    setup.play(&format!("{script} hard_drop")).last_lock().unwrap().faults
}

#[test]
fn every_outline_has_a_route_of_at_most_four_presses() {
    assert_eq!(Shape::ALL.map(|shape| finesse::routes(shape).len()), [17, 9, 34, 17, 17, 34, 34]);
    let longest = Shape::ALL.into_iter().flat_map(finesse::routes).map(|route| route.steps.len()).max();
    assert_eq!(longest, Some(4));
}

#[test]
fn presses_beyond_the_fewest_are_faults() {
    for (shape, script, wasted) in [
        ("J", "right right", 0),
        ("J", "right*4", 3),
        ("J", "+right @400", 0),
        ("J", "+right @400 -right left", 0),
        ("J", "+right @400 -right right", 1),
        ("J", "left right", 2),
        ("J", "rotate_left*3", 2),
        ("J", "soft_drop*3 left right", 2),
        ("S", "rotate_right*2", 2),
        ("S", "rotate_right left", 1),
    ] {
        assert_eq!(faults(&given(Practice).queue(shape), script), Some(wasted), "{shape}: {script}");
    }
}

#[test]
fn beating_the_fewest_earns_nothing_back() {
    let game = given(Practice).queue("JJ").play("left right hard_drop rotate_180 hard_drop");
    assert_eq!(game.tally().finesse_faults, 2);
}

#[test]
fn hold_restarts_the_count_unless_it_is_refused() {
    assert_eq!(faults(&given(Practice), "left*3 hold"), Some(0));
    assert_eq!(faults(&given(Practice), "hold left right hold"), Some(2));
}

#[test]
fn tucks_and_play_above_level_10_are_not_judged() {
    let roof = given(Practice).queue("I").board(&["XXX.......", ".........."]);
    assert_eq!(faults(&roof, "soft_drop*19 left*3"), None);
    assert_eq!(faults(&given(Practice).level(10), "left right"), Some(2));
    assert_eq!(faults(&given(Practice).level(11), "left right"), None);
}
