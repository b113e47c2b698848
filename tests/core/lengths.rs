//! A mode at each of its lengths.

use minofall::game::Length::{Endless, Of};
use minofall::game::Mode::{Dig, Marathon, Sprint, Ultra};
use minofall::game::{Ending, Game, Mode, Variant};
use minofall::history::Summary;
use minofall::t;

use crate::script::{clear_a_line, given, stacked};

#[test]
fn a_sprint_and_a_dig_end_at_their_length() {
    for lines in [20, 40, 100] {
        let mut game = given(Sprint).length(Of(lines)).play("");
        (1..lines).for_each(|_| clear_a_line(&mut game));
        assert_eq!(game.ending(), None);
        clear_a_line(&mut game);
        assert_eq!(game.ending(), Some(Ending::Goal));
    }
    for rows in [10, 18, 100] {
        let game = given(Dig).length(Of(rows)).play("");
        assert_eq!((game.goal_left(), game.matrix()), (Some(rows.into()), given(Dig).play("").matrix()));
    }
}

#[test]
fn an_endless_marathon_goes_past_150_lines() {
    let mut game = given(Marathon).length(Endless).play("");
    (0..160).for_each(|_| clear_a_line(&mut game));
    assert_eq!((game.ending(), game.goal_left(), game.level()), (None, None, 17));
}

#[test]
fn the_usual_length_is_the_mode_itself() {
    for &mode in Mode::ALL {
        let usual = Variant::new(mode, mode.usual_length(), None);
        assert_eq!((usual, usual.rules()), (mode.into(), mode.rules()));
        assert!(Variant::all_of(mode).contains(&usual));
        assert_eq!(serde_json::from_str::<Variant>(&serde_json::to_string(&usual).unwrap()).unwrap(), usual);
    }
}

#[test]
fn a_length_that_is_not_offered_is_refused() {
    let refusal = |mode, length| Game::new(&given(mode).length(length).0).unwrap_err().to_string();
    assert_eq!(
        refusal(Sprint, Endless),
        *t!("setup-length", mode = "sprint", lengths = "20, 40, 100", length = "endless")
    );
    assert_eq!(refusal(Ultra, Of(40)), *t!("setup-no-lengths", mode = "ultra"));
}

#[test]
fn a_summary_says_its_length_only_if_that_is_unusual() {
    let summary = |lines| Summary::of_timeline(&stacked(given(Sprint).length(Of(lines)), |_| false));
    let (short, usual) = (summary(20), summary(40));
    assert_eq!([short, usual].map(|game| game.variant.length()), [Some(Of(20)), Some(Of(40))]);
    assert_eq!([short, usual].map(|game| serde_json::to_string(&game).unwrap().contains("length")), [true, false]);
    assert!(short.pieces_order(&Summary { time_ms: 1, ..usual }).is_lt());
}
