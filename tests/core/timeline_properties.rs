//! Any moment of any game can be had again.

use minofall::Replay;
use minofall::game::{Action, Command, Game, Match, Mode, Side};
use minofall::history::{Summary, Timeline};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;

use crate::arbitrary::{ANY_MODE, Act, act, config, key_act, perform, played, setup};

fn saved(timeline: &Timeline) -> Replay {
    Replay::from_bytes(timeline.to_replay().to_json().as_bytes()).unwrap()
}

/// The player's game as undo, redo and take-over leave it: with every key up.
fn released(round: &Match) -> Game {
    let mut game = round.player().clone();
    game.apply(&Command::ReleaseAll);
    game
}

/// The match at the end of a millisecond, with no timeline involved.
fn played_to(timeline: &Timeline, time: i32) -> Match {
    let mut round = Match::new(timeline.setup()).unwrap();
    for input in timeline.inputs().iter().take_while(|input| input.at <= time) {
        round.apply(input);
    }
    round.advance(time);
    round
}

proptest! {
    #![proptest_config(config(400))]

    #[test]
    fn a_game_with_pauses_handling_edits_and_undo_comes_back_from_its_replay(
        setup in setup(&ANY_MODE),
        acts in vec(act(), 0..200),
    ) {
        let timeline = played(&setup, &acts);
        let replay = saved(&timeline);
        prop_assert_eq!(&replay.play(), timeline.round());
        prop_assert_eq!(Summary::of_replay(&replay), Summary::of_timeline(&timeline));
    }

    #[test]
    fn a_two_sided_match_comes_back_from_its_replay(setup in setup(&[Mode::Versus]), acts in vec(key_act(), 0..200)) {
        let timeline = played(&setup, &acts);
        prop_assert_eq!(&saved(&timeline).play(), timeline.round());
    }

    #[test]
    fn seeking_to_a_time_equals_playing_to_it(
        setup in setup(&ANY_MODE),
        acts in vec(act(), 0..300),
        times in any::<[Index; 6]>(),
    ) {
        let timeline = played(&setup, &acts);
        for time in times.map(|time| time.index(timeline.now().time as usize + 1) as i32) {
            prop_assert_eq!(timeline.seek(timeline.moment_at(time)).into_round(), played_to(&timeline, time));
        }
    }

    #[test]
    fn undo_restores_each_earlier_spawn_and_redo_each_later_one(
        setup in setup(&[Mode::Practice]),
        acts in vec(key_act(), 0..150),
        tops_out: bool,
    ) {
        let mut timeline = played(&setup, &acts);
        if tops_out {
            timeline.advance(timeline.now().time + 1000);
            timeline.apply(Side::Player, Command::Handling(Default::default()));
            timeline.release_all();
            perform(&mut timeline, &vec![Act::Tap(Side::Player, Action::HardDrop); 40]);
        }
        let mut cursor = timeline.to_replay().cursor();
        let mut spawns: Vec<Game> = Vec::new();
        while cursor.step(timeline.inputs(), timeline.now().time).is_some() {
            let game = cursor.round().player();
            let stage = |game: &Game| (game.tally().pieces, game.ending());
            if game.time() >= 0 && spawns.last().is_none_or(|last| stage(last) != stage(game)) {
                spawns.push(released(cursor.round()));
            }
        }
        for spawn in spawns.iter().rev().skip(1) {
            prop_assert!(timeline.undo());
            prop_assert_eq!(timeline.round().player(), spawn);
        }
        prop_assert!(!timeline.undo());
        for spawn in &spawns[1..] {
            prop_assert!(timeline.redo());
            prop_assert_eq!(timeline.round().player(), spawn);
        }
        prop_assert!(!timeline.redo());
    }

    #[test]
    fn a_take_over_keeps_the_position_and_the_shapes_and_leaves_the_original(
        setup in setup(&ANY_MODE),
        acts in vec(key_act(), 0..100),
        more in vec(act(), 0..40),
        time: Index,
    ) {
        let original = played(&setup, &acts);
        let before = original.to_replay();
        let time = time.index(original.now().time as usize + 1) as i32;
        let then = played_to(&original, time);
        prop_assume!(!then.is_over());
        let mut branch = original.take_over(original.moment_at(time));
        prop_assert_eq!(branch.round().player(), &released(&then));
        perform(&mut branch, &more);
        prop_assert!(!Summary::of_replay(&saved(&branch)).fair);
        prop_assert_eq!(&saved(&branch).play(), branch.round());
        prop_assert_eq!(original.to_replay(), before);
    }

    #[test]
    fn saving_loading_and_continuing_changes_nothing(
        setup in setup(&ANY_MODE),
        before in vec(act(), 0..100),
        after in vec(key_act(), 0..60),
    ) {
        let mut unbroken = played(&setup, &before);
        let mut continued = Timeline::load(saved(&unbroken));
        prop_assert_eq!(continued.marks().len(), unbroken.marks().len());
        perform(&mut unbroken, &after);
        perform(&mut continued, &after);
        prop_assert_eq!(continued.round(), unbroken.round());
        prop_assert_eq!(saved(&continued), saved(&unbroken));
    }
}
