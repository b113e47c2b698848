//! Topping out, what sets each mode apart, and the loop's states.

use minofall::game::Mode::{Classic, Dig, Marathon, Practice, Shortris, Sprint, Ultra, Versus, Zen};
use minofall::game::Orientation::North;
use minofall::game::Shape::{I, O};
use minofall::game::{Cell, Command, Ending, Game, Mode, SetupError, Side, State, TIME_LIMIT, Trigger};
use minofall::history::{Summary, Timeline};

use crate::script::{Given, Look, Scripted, clear_a_line, given, stacked};

fn after_lines(setup: Given, lines: u32) -> Game {
    let mut game = setup.play("");
    (0..lines).for_each(|_| clear_a_line(&mut game));
    game
}

#[test]
fn a_spawn_onto_the_stack_tops_out_and_so_does_one_from_hold() {
    let tower = given(Classic).board(&["......X..."; 21]);
    assert_eq!(tower.clone().queue("I").play("").ending(), Some(Ending::TopOut));
    assert_eq!(tower.clone().queue("TI").play("").ending(), None);
    assert_eq!(tower.queue("TI").play("hold").ending(), Some(Ending::TopOut));
}

#[test]
fn a_lock_wholly_above_the_playfield_tops_out_unless_it_clears() {
    let locked_on = |rows: &[&str], y| given(Sprint).board(rows).piece(O, North, 0, y).play("hard_drop").ending();
    assert_eq!(locked_on(&["X........."; 19], 19), None);
    assert_eq!(locked_on(&["X........."; 20], 20), Some(Ending::TopOut));
    assert_eq!(locked_on(&[&["..XXXXXXXX"], &["X........."; 20][..]].concat(), 20), None);
}

#[test]
fn nothing_changes_a_game_that_has_ended() {
    let mut game = given(Classic).play("hard_drop*30");
    let ended = game.clone();
    assert_eq!(game.run("+left hold @5000"), []);
    assert_eq!(game, ended);
}

#[test]
fn classic_and_marathon_gain_a_level_every_ten_lines() {
    for mode in [Classic, Marathon] {
        assert_eq!([9, 10, 25].map(|lines| after_lines(given(mode).level(4), lines).level()), [4, 5, 6]);
    }
    assert_eq!([Sprint, Ultra, Zen, Practice].map(|mode| after_lines(given(mode).level(1), 25).level()), [1; 4]);
}

#[test]
fn sprint_ends_at_40_lines_marathon_at_150_and_classic_goes_on() {
    for (mode, lines, ending) in [
        (Sprint, 39, None),
        (Sprint, 40, Some(Ending::Goal)),
        (Marathon, 149, None),
        (Marathon, 150, Some(Ending::Goal)),
        (Classic, 151, None),
    ] {
        let game = after_lines(given(mode), lines);
        assert_eq!((game.tally().lines, game.ending()), (lines, ending), "{mode:?}");
    }
}

#[test]
fn ultra_ends_at_two_minutes_before_that_milliseconds_inputs() {
    let mut game = given(Ultra).play("@119999");
    let locks = game.locks();
    game.run("@120000 hard_drop @130000");
    assert_eq!((game.time(), game.ending(), game.locks()), (120_000, Some(Ending::Goal), locks));
}

#[test]
fn dig_tops_up_to_nine_rows_until_eighteen_have_come() {
    let mut timeline = given(Dig).timeline();
    assert_eq!(timeline.round().player().matrix().garbage_rows(), 9);
    let mut risen = 9;
    while !timeline.round().is_over() {
        // Filling the top garbage row's hole makes every other lock a clear.
        let game = timeline.round().player().clone();
        let top = game.matrix().garbage_rows() as i8 - 1;
        for (x, y) in
            (0..10).flat_map(|x| (top.max(0)..20).map(move |y| (x, y))).filter(|_| game.locks().is_multiple_of(2))
        {
            timeline
                .apply(Side::Player, Command::Paint { x, y, cell: if y == top { Cell::Garbage } else { Cell::Empty } });
        }
        timeline.run("hard_drop");
        let game = timeline.round().player();
        let expected = u32::from(game.outcome().lines == 0 && risen < 18);
        assert_eq!(game.outcome().risen, expected);
        risen += expected;
    }
    let game = timeline.round().player();
    assert_eq!((risen, game.tally().garbage_lines, game.ending()), (18, 18, Some(Ending::Goal)));
}

#[test]
fn neighbouring_dig_rows_never_share_a_hole() {
    for seed in 0..100 {
        let mut setup = given(Dig);
        setup.0.seed = seed;
        let rows = setup.play("").board();
        assert!(rows.iter().all(|row| row.matches('.').count() == 1), "{rows:?}");
        assert!(rows.windows(2).all(|pair| pair[0] != pair[1]), "{rows:?}");
    }
}

/// The level at each of some times, in a game that is kept alive by erasing its stack.
fn levels<const N: usize>(mode: Mode, times: [i32; N]) -> [u32; N] {
    let mut game = given(mode).play("");
    times.map(|time| {
        while game.time() < time {
            game.advance(game.next_due().expect("the game goes on").min(time));
            for (x, y) in game.last_lock().iter().flat_map(|lock| lock.placement.piece.cells()).collect::<Vec<_>>() {
                game.apply(&Command::Paint { x, y, cell: Cell::Empty });
            }
        }
        game.level()
    })
}

#[test]
fn shortris_and_versus_speed_up_by_the_clock() {
    assert_eq!(levels(Shortris, [49_999, 50_000, 399_999, 400_000, 900_000]), [1, 2, 8, 9, 9]);
    assert_eq!(levels(Versus, [59_999, 60_000, 1_200_000]), [1, 2, 21]);
}

#[test]
fn shortris_shows_no_queue_always_glides_and_ends_at_its_walls() {
    let game = given(Shortris).play("hard_drop @30");
    assert_eq!((game.next().count(), game.y(), game.locks()), (0, 17, 0));
    let poking_out = given(Shortris).board(&["X........."; 19]).piece(O, North, 0, 19);
    assert_eq!(poking_out.play("hard_drop").ending(), Some(Ending::TopOut));
}

#[test]
fn only_classic_marathon_zen_and_master_pause_after_a_clear() {
    let pauses = |&mode: &Mode| {
        given(mode).board(&["XXX....XXX"]).piece(I, North, 4, 0).play("hard_drop").clear_pause_left().is_some()
    };
    assert_eq!(Mode::ALL.iter().copied().filter(pauses).collect::<Vec<_>>(), [Classic, Marathon, Zen, Mode::Master]);
}

#[test]
fn zen_empties_the_matrix_at_a_top_out_and_ends_only_at_24_hours() {
    let blocked = given(Zen).board(&["....X....."; 21]).play("");
    assert_eq!((blocked.board().len(), blocked.y()), (0, 19));
    let game = given(Zen).play(&format!("@{}", i32::MAX));
    assert_eq!((game.time(), game.ending()), (TIME_LIMIT, Some(Ending::TimeLimit)));
}

#[test]
fn a_level_is_refused_where_it_is_not_offered_and_ignored_where_none_is() {
    for (mode, level) in [(Classic, 0), (Marathon, 16), (Zen, 0), (Practice, 21)] {
        assert!(matches!(Game::new(&given(mode).level(level).0), Err(SetupError::Level { .. })), "{mode:?}");
    }
    assert_eq!(given(Sprint).level(12).play("").level(), 1);
}

#[test]
fn a_game_is_ranked_if_it_was_fair_and_ended_as_its_mode_asks() {
    let ranked = |timeline: &Timeline| Summary::of_timeline(timeline).is_ranked();
    let topped_out = |setup: Given, first: Command| {
        let mut timeline = setup.timeline();
        timeline.apply(Side::Player, first);
        timeline.run("hard_drop*30");
        ranked(&timeline)
    };
    assert_eq!(
        [Classic, Sprint, Dig, Practice].map(|mode| topped_out(given(mode), Command::ReleaseAll)),
        [true, false, false, false]
    );
    assert!(!topped_out(given(Classic).queue("I"), Command::ReleaseAll));
    for edit in [Command::TakeOver, Command::Queue([I].into()), Command::Paint { x: 0, y: 0, cell: Cell::Garbage }] {
        assert!(!topped_out(given(Classic), edit));
    }
    assert!(!ranked(&stacked(given(Classic), |game| game.locks() == 5)), "abandoned");
    let mut sprint = stacked(given(Sprint), |_| false);
    assert!(ranked(&sprint));
    sprint.notes.chosen_seed = true;
    assert!(!ranked(&sprint));
}

#[test]
fn a_game_goes_from_ready_through_playing_to_game_over() {
    let states = ["@-1", "@0", "hard_drop*30"].map(|script| given(Classic).play(script).state());
    assert_eq!(states, [State::Ready, State::Playing, State::GameOver]);
}

#[test]
fn each_trigger_leads_from_each_state() {
    use State::{GameOver, Initialized, Playing, Ready};
    for (trigger, after) in [
        (Trigger::Start, [Ready, Ready, Playing, Ready]),
        (Trigger::CountedDown, [Initialized, Playing, Playing, GameOver]),
        (Trigger::Ended, [Initialized, Ready, GameOver, GameOver]),
        (Trigger::Restart, [Initialized, Ready, Ready, Ready]),
        (Trigger::Undo, [Initialized, Ready, Playing, Playing]),
        (Trigger::Leave, [Initialized; 4]),
    ] {
        assert_eq!([Initialized, Ready, Playing, GameOver].map(|state| state.after(trigger)), after, "{trigger:?}");
    }
}
