//! Retro's own engine, and whole games by `autoplay`.

use std::collections::HashSet;

use minofall::engine::autoplay::Autoplay;
use minofall::engine::movegen::retro::plans;
use minofall::engine::retro::Effort;
use minofall::engine::retro::stack::Stack;
use minofall::engine::retro::stage::Stages;
use minofall::engine::review::{SkillLevel, judge};
use minofall::engine::{Aim, Cpu, CpuLevel, Keystroke, MoveGrade, ReviewProgress, analyse, hint, review};
use minofall::game::retro::{ODDS_TOTAL, TapRate, frame_at, odds};
use minofall::game::{Cell, Command, Matrix, Mode, Piece, Setup, Shape, Side, Start};
use minofall::history::{GameRecord, Replay};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::players::{game_with_hole, press, start};

fn retro(level: u32, seed: u64) -> Setup {
    let mut setup = Setup::new(Mode::Retro, seed);
    setup.level = level;
    setup
}

fn brief(pieces: u32) -> Autoplay {
    Autoplay { pieces, effort: Effort::GLANCE, ..Autoplay::default() }
}

#[test]
fn it_plays_from_level_18_to_past_the_next_speed_mostly_by_fours() {
    for seed in [13, 26] {
        let replay = brief(400).play(retro(18, seed)).unwrap().to_replay();
        let round = Replay::from_bytes(replay.to_json().as_bytes()).unwrap().play();
        let (game, tally) = (round.player(), round.player().tally());
        assert_eq!((tally.pieces, game.ending()), (400, None), "seed {seed}");
        assert!(game.level() > 19 && tally.score > 600_000, "seed {seed}: {tally:?}");
        let record = GameRecord::of_replay(replay);
        let first_at_19 = record.turns(Side::Player).find(|turn| turn.level == 19).unwrap();
        assert_eq!(game.console_census().speed_change, Some((19, first_at_19.tally.score)));
    }
}

#[test]
fn with_quick_taps_it_plays_on_at_level_29() {
    for per_second in [20, 30] {
        let timeline = Autoplay { taps: TapRate::new(per_second).unwrap(), ..brief(150) }.play(retro(29, 1)).unwrap();
        let game = timeline.round().player();
        assert!(game.ending().is_none() && game.four_line_share() >= Some(30), "{per_second}: {:?}", game.tally());
    }
}

#[test]
fn the_cpu_keeps_its_well_within_reach() {
    let mut timeline = start(retro(18, 13));
    Cpu::simulated(CpuLevel::new(10).unwrap(), 1).advance(&mut timeline, Side::Player, 45_000);
    let game = timeline.round().player();
    assert!(game.ending().is_none() && game.tally().lines >= 8, "{:?}", game.tally());
}

#[test]
fn a_hint_and_the_analysis_take_four_lines() {
    let mut position = Start::default();
    position.board = Some(Matrix::from_text(&["XXXXXXXXX."; 8]).unwrap());
    position.queue = [Shape::I, Shape::T].into();
    let mut setup = retro(18, 1);
    setup.start = Some(position);
    let timeline = start(setup);
    let game = timeline.round().player();
    let analysed = analyse(game, Aim::Quads).choices.remove(0).line.placements;
    assert_eq!(analysed.len(), 2);
    for placement in [hint(game, Aim::Quads).unwrap().placement, analysed[0]] {
        assert_eq!(placement.piece.sorted_cells(), [(9, 0), (9, 1), (9, 2), (9, 3)]);
    }
}

#[test]
fn following_the_reviews_advice_keeps_the_well_within_reach() {
    let mut timeline = start(retro(18, 13));
    for _ in 0..60 {
        while timeline.round().player().piece().is_none() {
            timeline.advance(timeline.round().player().next_due().expect("the game goes on"));
        }
        let game = timeline.round().player();
        let any = plans(game, TapRate::HELD).remove(0).placement;
        let keys = judge(game, any, SkillLevel::Skilled).keys;
        press(&mut timeline, &keys);
    }
    assert!(timeline.round().player().tally().lines >= 12);
}

#[test]
fn review_passes_strong_play_and_faults_a_needless_hole() {
    let grades = |replay| {
        let review = review(&GameRecord::of_replay(replay), Side::Player, &ReviewProgress::default()).unwrap();
        review.placements.iter().map(|graded| graded.grade).collect::<Vec<_>>()
    };
    let strong = Autoplay { effort: Effort::QUICK, ..brief(40) }.play(retro(18, 2)).unwrap();
    assert!(grades(strong.to_replay()).into_iter().all(|grade| grade <= MoveGrade::Good));
    assert!(grades(game_with_hole(Mode::Retro, 2, 8)).pop() >= Some(MoveGrade::Mistake));
}

#[test]
fn autoplay_counts_its_progress_toward_the_goal_or_the_last_piece_whichever_is_nearer() {
    for (setup, pieces) in [(retro(18, 1), 20), (Setup::new(Mode::Dig, 1), 1000)] {
        let mut shares = Vec::new();
        brief(pieces).play_reporting(setup, |_, share| shares.push(share)).unwrap();
        assert!(shares.is_sorted() && shares[0] == 0.0 && (0.75..1.0).contains(shares.last().unwrap()), "{shares:?}");
    }
}

#[test]
fn sideways_presses_keep_to_the_tap_rate() {
    for (per_second, frames, level) in [(1, 60, 0), (4, 15, 9), (7, 9, 18), (10, 6, 18), (12, 5, 19), (30, 2, 19)] {
        let autoplay = Autoplay { taps: TapRate::new(per_second).unwrap(), ..brief(30) };
        let timeline = autoplay.play(retro(level, 3)).unwrap();
        let is_tap = |command: &Command| matches!(command, Command::Press(action) if action.direction().is_some());
        let taps: Vec<u32> =
            timeline.inputs().iter().filter(|input| is_tap(&input.command)).map(|input| frame_at(input.at)).collect();
        assert_eq!(taps.windows(2).map(|pair| pair[1] - pair[0]).min(), Some(frames), "{per_second} a second");
        assert_eq!(timeline.round().player().tally().pieces, 30, "{per_second} a second");
    }
    assert_eq!((TapRate::new(0), TapRate::new(10), TapRate::new(31)), (None, Some(TapRate::HELD), None));
}

#[test]
fn the_search_foresees_the_placements_that_keys_make() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for seed in 0..150 {
        let (level, taps) = (random.random_range(12..=19), TapRate::new(random.random_range(6..=30)).unwrap());
        // The first piece of a game hangs for a while, so it is the second that is compared.
        let mut matrix = Matrix::default();
        let height = random.random_range(1..14);
        for x in 0..10 {
            let rows = (0..height + random.random_range(0..3)).filter(|y| y % 10 != x && random.random_ratio(5, 6));
            rows.for_each(|y| matrix.set(x, y, Cell::Garbage));
        }
        let mut position = Start::default();
        position.board = Some(matrix);
        let mut setup = retro(level, seed);
        setup.start = Some(position);
        let mut timeline = Autoplay { taps, ..brief(1) }.play(setup).unwrap();
        while timeline.round().player().piece().is_none() {
            timeline.advance(timeline.round().player().next_due().unwrap());
        }
        let game = timeline.round().player();
        let stages = Stages::new(level, taps);
        let foreseen = Stack::of(game.matrix()).placements(game.piece().unwrap().shape, stages.at(0));
        let foreseen: HashSet<_> = foreseen.into_iter().map(Piece::sorted_cells).collect();
        let plans = plans(game, taps);
        let made: HashSet<_> = plans.iter().map(|plan| plan.placement.piece.sorted_cells()).collect();
        assert!(foreseen.is_subset(&made), "seed {seed}");
        for plan in plans.iter().filter(|plan| !foreseen.contains(&plan.placement.piece.sorted_cells())) {
            let tuck = plan.keys.split(|&key| key == Keystroke::SoftDrop).nth(1).unwrap();
            assert_eq!(tuck.len(), 2, "seed {seed}: {plan:?}");
        }
    }
}

#[test]
fn the_odds_are_the_consoles() {
    assert_eq!(odds(Shape::I), [2, 10, 10, 12, 10, 10, 10]);
    assert!(Shape::ALL.into_iter().all(|last| odds(last).iter().sum::<i32>() == ODDS_TOTAL));
}

#[test]
fn every_solo_mode_is_played_up_to_the_limit_and_alike_each_time() {
    for &mode in Mode::ALL.iter().filter(|&&mode| mode != Mode::Versus) {
        let replay = || brief(2).play(Setup::new(mode, 7)).unwrap().to_replay().to_json();
        let text = replay();
        assert_eq!(Replay::from_bytes(text.as_bytes()).unwrap().play().player().tally().pieces, 2, "{mode:?}");
        assert_eq!(text, replay(), "{mode:?}");
    }
}
