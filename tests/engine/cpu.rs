//! The CPU, playing real games through the timeline.

use minofall::engine::{Cpu, CpuLevel, CpuSetup};
use minofall::game::{Ending, Millis, Mode, Setup, Side, Verdict};
use minofall::history::{Notes, Timeline};

use crate::players::round;

fn level(number: u8) -> CpuLevel {
    CpuLevel::new(number).unwrap()
}

fn solo(mode: Mode, seed: u64) -> Timeline {
    let mut setup = Setup::new(mode, seed);
    setup.handling = Cpu::handling();
    Timeline::new(setup, Notes::default()).unwrap()
}

fn versus(seed: u64) -> Timeline {
    let mut setup = Setup::new(Mode::Versus, seed);
    (setup.handling, setup.opponent) = (Cpu::handling(), Some(Cpu::handling()));
    Timeline::new(setup, Notes::default()).unwrap()
}

fn pieces(timeline: &Timeline, side: Side) -> u32 {
    timeline.round().game(side).unwrap().tally().pieces
}

#[test]
fn levels_run_from_a_third_of_a_piece_a_second_to_five() {
    assert!((level(13).pieces_per_second() - 5.0).abs() < 0.01);
    assert_eq!([0, 14].map(CpuLevel::new), [None, None]);
    assert!((level(1).pieces_per_second() - 0.3).abs() < 0.01);
    assert!((level(10).pieces_per_second() - 3.0).abs() < 0.01);
}

#[test]
fn a_level_keeps_its_pace() {
    for number in [1, 4, 7] {
        let mut timeline = solo(Mode::Ultra, 1);
        Cpu::simulated(level(number), 1).advance(&mut timeline, Side::Player, 30_000);
        let pace = pieces(&timeline, Side::Player) as f32 / 30.0;
        assert!((0.85..=1.01).contains(&(pace / level(number).pieces_per_second())), "level {number}: {pace}");
    }
}

#[test]
fn a_level_plays_at_any_pace() {
    for (number, per_minute, time) in [(9, 30, 30_000), (5, 300, 10_000)] {
        let mut timeline = solo(Mode::Ultra, 1);
        Cpu::simulated(CpuSetup::new(level(number), Some(per_minute)), 1).advance(&mut timeline, Side::Player, time);
        let pace = pieces(&timeline, Side::Player) as f32 * 60_000.0 / time as f32;
        assert!((0.85..=1.01).contains(&(pace / f32::from(per_minute))), "level {number}: {pace}");
    }
    assert_eq!(CpuSetup::new(level(10), Some(180)), level(10).into());
}

#[test]
fn the_frame_rate_makes_no_difference() {
    let play = |frame: usize| {
        let (mut timeline, mut cpu) = (versus(2), Cpu::simulated(level(6), 2));
        for to in (-1500..15_000).step_by(frame).chain([15_000]) {
            cpu.advance(&mut timeline, Side::Opponent, to);
        }
        timeline
    };
    let (smooth, jerky) = (play(4), play(333));
    assert!(pieces(&smooth, Side::Opponent) > 10);
    assert_eq!(smooth.inputs(), jerky.inputs());
    assert_eq!(&smooth.to_replay().play(), smooth.round());
}

#[test]
fn it_finishes_a_sprint_though_its_keys_are_let_go_all_the_time() {
    let (mut timeline, mut cpu) = (solo(Mode::Sprint, 3), Cpu::simulated(level(7), 3));
    for to in (0..120_000).step_by(47) {
        cpu.advance(&mut timeline, Side::Player, to);
        timeline.release_all();
    }
    assert_eq!(timeline.round().player().ending(), Some(Ending::Goal));
}

#[test]
fn it_goes_on_from_a_take_over() {
    let (mut timeline, mut cpu) = (versus(4), Cpu::simulated(level(6), 4));
    cpu.advance(&mut timeline, Side::Opponent, 10_000);
    for mut cpu in [cpu, Cpu::simulated(level(6), 5)] {
        let mut branch = timeline.take_over(timeline.moment_at(4_600));
        let before = pieces(&branch, Side::Opponent);
        cpu.advance(&mut branch, Side::Opponent, 14_600);
        assert!(pieces(&branch, Side::Opponent) >= before + 10);
    }
}

#[test]
fn it_plays_every_mode() {
    for &mode in Mode::ALL {
        let mut timeline = Timeline::new(Setup::new(mode, 6), Notes::default()).unwrap();
        Cpu::simulated(level(7), 6).advance(&mut timeline, Side::Player, 45_000);
        let player = timeline.round().player();
        assert!(player.tally().lines > 0 && player.ending() != Some(Ending::TopOut), "{mode:?}");
    }
}

#[test]
fn on_its_own_thread_it_plays_however_late_the_answers_are() {
    let (mut timeline, mut cpu) = (solo(Mode::Practice, 7), Cpu::new(level(6), 7));
    let mut to: Millis = 0;
    while pieces(&timeline, Side::Player) < 30 && !timeline.round().is_over() {
        to += 16;
        cpu.advance(&mut timeline, Side::Player, to);
        std::thread::sleep(std::time::Duration::from_micros(200));
    }
    assert!(timeline.round().player().tally().lines >= 4);
}

#[test]
fn a_higher_level_beats_a_lower_one_from_either_side() {
    assert_eq!([round([5, 2], 1), round([2, 5], 2)], [Verdict::Win, Verdict::Loss]);
}
