//! Where a game's time went.

use minofall::game::finesse::FinesseKey;
use minofall::game::{Action, Command, Direction, DropStyle, Ending, Millis, Mode, Shape, Side, Turn};
use minofall::history::pace::{CostKind, Pace, SplitUnit};
use minofall::history::{GameRecord, Timeline};
use minofall::{t, text};

use crate::script::{Scripted, given};
use crate::stacker;

fn pace(timeline: &Timeline) -> Pace {
    Pace::of(&GameRecord::of_timeline(timeline), Side::Player)
}

/// Of a Sprint that begins with these shapes.
fn scripted(queue: &str, script: &str) -> Pace {
    let mut timeline = given(Mode::Sprint).queue(queue).timeline();
    timeline.run(script);
    pace(&timeline)
}

fn cost(pace: &Pace, cause: CostKind) -> Millis {
    pace.costs.iter().find(|cost| cost.cause == cause).unwrap().time
}

/// Plays on with a pause before each piece, and then perhaps a tap each way.
fn played(mode: Mode, pieces: u32, pause: Millis, wiggles: bool) -> Timeline {
    let mut timeline = given(mode).timeline();
    while timeline.round().player().tally().pieces < pieces && !timeline.round().is_over() {
        timeline.advance(timeline.now().time + pause);
        for action in [Action::Left, Action::Right].into_iter().filter(|_| wiggles) {
            timeline.apply(Side::Player, Command::Press(action));
            timeline.apply(Side::Player, Command::Release(action));
            timeline.advance(timeline.now().time + 100);
        }
        stacker::place_one(&mut timeline, Side::Player);
    }
    timeline
}

#[test]
fn the_same_placements_made_slowly_and_quickly_get_different_reports() {
    let (slow, fast) = (played(Mode::Sprint, 60, 2330, true), played(Mode::Sprint, 60, 160, false));
    assert_eq!(slow.round().player().matrix(), fast.round().player().matrix());
    let (slow, fast) = (pace(&slow), pace(&fast));

    assert_eq!(slow.faults.iter().map(|fault| fault.wasted).sum::<u32>(), 120);
    assert_eq!(slow.hesitations.len(), 5);
    // Each pause but the first follows 40 ms with the previous drop's key, and a quarter of a second of it is free.
    assert_eq!(cost(&slow, CostKind::Hesitating), 60 * (2330 - 250) + 59 * 40);
    assert_eq!(text::pace_finding(&slow), t!("pace-hesitating", seconds = 127));

    assert!(fast.faults.is_empty() && fast.hesitations.is_empty());
    assert!(fast.costs.iter().all(|cost| cost.time == 0));
    assert_eq!(text::pace_finding(&fast), t!("pace-no-loss"));
    assert!(slow.rival_time(0, &fast).unwrap() * 4 < slow.splits[0].time);
    assert_eq!(slow.rival_time(slow.splits.len() - 1, &fast), None);
}

#[test]
fn quick_but_wasteful_play_is_told_about_its_keys() {
    let pace = pace(&played(Mode::Sprint, 60, 100, true));
    assert_eq!(text::pace_finding(&pace).id(), Some("pace-wasted-keys"));
    assert!((120 * 40..=120 * 100).contains(&cost(&pace, CostKind::WastedKeys)));
}

#[test]
fn splits_add_up_to_the_game_and_costs_to_less() {
    for (mode, unit, ends) in
        [(Mode::Sprint, SplitUnit::Lines, &[10, 20, 30, 40][..]), (Mode::Dig, SplitUnit::GarbageRows, &[10, 18])]
    {
        let timeline = played(mode, 1000, 400, true);
        assert_eq!(timeline.round().player().ending(), Some(Ending::Goal));
        let pace = pace(&timeline);
        assert_eq!((pace.unit, pace.splits.iter().map(|split| split.to).collect::<Vec<_>>()), (unit, ends.to_vec()));
        assert!(pace.splits.iter().all(|split| split.is_whole));
        assert_eq!(pace.splits.iter().map(|split| split.time).sum::<Millis>(), pace.time);
        assert_eq!(pace.splits.iter().map(|split| split.pieces).sum::<u32>(), pace.pieces);
        assert!(cost(&pace, CostKind::SurplusPieces) > 0);
        assert!(pace.costs.iter().map(|cost| cost.time).sum::<Millis>() < pace.time);
    }
}

#[test]
fn ultra_counts_lines_and_has_no_surplus() {
    let pace = pace(&played(Mode::Ultra, 1000, 900, false));
    assert_eq!(pace.splits.iter().map(|split| split.time).sum::<Millis>(), 120_000);
    assert!(pace.splits.len() >= 3 && !pace.splits.last().unwrap().is_whole);
    assert_eq!(cost(&pace, CostKind::SurplusPieces), 0);
}

#[test]
fn only_games_against_the_clock_are_timed() {
    let is_timed = |mode: &&Mode| Pace::matters_in(&GameRecord::of_timeline(&given(**mode).timeline()));
    let timed: Vec<_> = Mode::ALL.iter().filter(is_timed).collect();
    assert_eq!(timed, [&Mode::Sprint, &Mode::Ultra, &Mode::Dig]);
}

#[test]
fn a_hesitation_says_which_piece_when_and_how_long() {
    let pace = scripted("IOT", "@100 hard_drop @1100 left @3100 left @3200 hard_drop @3900 hard_drop");
    let told = pace.hesitations.iter().map(|it| (it.placement, it.piece.shape, it.at, it.before_first_key, it.in_all));
    assert_eq!(told.collect::<Vec<_>>(), [(1, Shape::O, 100, 1000, 3100), (2, Shape::T, 3200, 700, 700)]);
    assert_eq!(cost(&pace, CostKind::Hesitating), 750 + 1750 + 450);
}

#[test]
fn a_fault_has_the_keys_that_were_pressed_since_hold_and_the_shorter_ones() {
    let pace = scripted("IOT", "right hold left*4 hard_drop rotate_right*3 +right @900 hard_drop -right");
    let [o, t] = &pace.faults[..] else { panic!("{:?}", pace.faults) };
    assert_eq!((o.piece.shape, o.times, o.wasted, pace.wasted_on(Shape::O)), (Shape::O, 1, 3, 3));
    assert_eq!(
        (&o.pressed, &o.shorter),
        (&vec![FinesseKey::Tap(Direction::Left); 4], &vec![FinesseKey::Sweep(Direction::Left)])
    );
    assert_eq!(t.pressed, [&[FinesseKey::Turn(Turn::Right); 3][..], &[FinesseKey::Sweep(Direction::Right)]].concat());
    assert_eq!(t.shorter, [FinesseKey::Turn(Turn::Left), FinesseKey::Sweep(Direction::Right)]);
}

#[test]
fn waiting_and_soft_dropping_over_the_place_are_slow_dropping() {
    let waits = scripted("O", "@100 left @2100 hard_drop");
    assert_eq!((cost(&waits, CostKind::SlowDropping), cost(&waits, CostKind::Hesitating)), (1750, 0));
    assert_eq!(text::pace_finding(&waits), t!("pace-slow-dropping", seconds = 2));
    assert_eq!(cost(&scripted("O", "@100 +soft_drop @700 hard_drop"), CostKind::SlowDropping), 600);
    assert!(cost(&scripted("O", "@21000"), CostKind::SlowDropping) > 19_000);

    let mut glides = given(Mode::Sprint).handling(|handling| handling.drop = DropStyle::Glide).timeline();
    glides.run("hard_drop @400");
    assert_eq!(cost(&pace(&glides), CostKind::SlowDropping), 19 * 15);
}

#[test]
fn the_soft_drop_of_a_tuck_costs_nothing() {
    let mut timeline = given(Mode::Sprint).board(&["XXXX......", "..........", ".........."]).queue("O").timeline();
    timeline.run("+soft_drop @1200 -soft_drop left @1300 hard_drop");
    assert_eq!(timeline.round().player().last_lock().unwrap().faults, None);
    assert!(pace(&timeline).costs.iter().all(|cost| cost.time == 0));
}

#[test]
fn a_game_with_no_placements_or_no_such_side_has_nothing_to_time() {
    let timeline = played(Mode::Sprint, 3, 0, false);
    for pace in [scripted("T", "@500 left"), Pace::of(&GameRecord::of_timeline(&timeline), Side::Opponent)] {
        assert_eq!((pace.pieces, pace.splits.len(), pace.main_cost()), (0, 0, None));
        assert_eq!(text::pace_finding(&pace), t!("summary-no-pieces"));
    }
}
