//! A game's record: what a replay's turns hold, and all that can be done with a game that has no replay.

use jiff::civil::date;
use minofall::engine::review::{ReviewProgress, grade_each, review};
use minofall::engine::{Cpu, CpuLevel, GradedMove, MoveGrade};
use minofall::game::{Ending, Mode, Setup, SetupError, Side, Verdict};
use minofall::history::record::GarbageKind;
use minofall::history::{GameRecord, Notes, Pace, SideRecord, TurnRecord};
use minofall::learn::Prompt;
use minofall::learn::digest::study;
use minofall::learn::{Exercise, Judgement};

use crate::players;

fn graded(record: &GameRecord, side: Side) -> Vec<GradedMove> {
    review(record, side, &ReviewProgress::default()).unwrap().placements
}

/// A side as another game's file would give it: with no keys, and no game of ours.
fn bare_side(record: &GameRecord, side: Side) -> SideRecord {
    let turns = record.turns(side).map(|turn| TurnRecord { keys: None, snapshot: None, ..turn }).collect();
    let game = record.replay().unwrap().play().game(side).unwrap().clone();
    SideRecord { turns, tally: *game.tally(), time: game.time(), ending: game.ending(), differs: false }
}

fn without_replay(record: &GameRecord) -> GameRecord {
    let player = bare_side(record, Side::Player);
    let opponent = record.has_opponent().then(|| bare_side(record, Side::Opponent));
    let variant = record.summary().variant;
    GameRecord::of_turns(variant, record.rules().clone(), Notes::default(), player, opponent).unwrap()
}

/// A round that the player loses.
fn lost_round() -> GameRecord {
    let mut setup = Setup::new(Mode::Versus, 3);
    setup.opponent = Some(Cpu::handling());
    let mut timeline = players::start(setup);
    let mut cpus = [5, 8].map(|level| Cpu::simulated(CpuLevel::new(level).unwrap(), level.into()));
    while !timeline.round().is_over() {
        let to = timeline.now().time + 10;
        for (cpu, side) in cpus.iter_mut().zip(Side::BOTH) {
            cpu.advance(&mut timeline, side, to);
        }
    }
    GameRecord::of_timeline(&timeline)
}

#[test]
fn a_game_with_no_replay_is_reviewed_retried_and_made_into_cards() {
    let replayed = GameRecord::of_replay(players::sloppy_game(1, 16, 5));
    let record = without_replay(&replayed);
    assert!(record.replay().is_none());
    let placements = graded(&record, Side::Player);
    // Only keys can show a slip, whose advice is then what was meant.
    let with_keys = graded(&replayed, Side::Player);
    assert_eq!(placements.len(), with_keys.len());
    for (bare, keyed) in placements.iter().zip(&with_keys) {
        assert!(bare == keyed || keyed.slip.is_some() && (bare.slip, bare.loss) == (None, keyed.loss));
    }

    let mut turns = record.turns(Side::Player).zip(&placements);
    let (turn, mistake) = turns.find(|(_, graded)| graded.grade >= MoveGrade::Mistake).unwrap();
    let retry = Exercise::retry(mistake, &record.game_at(&turn), Prompt::Retry { index: 0 });
    assert_eq!(retry.start.board.as_ref(), Some(turn.position.matrix()));
    assert!(matches!(retry.judge(&[turn.placement]), Judgement::Wrong { .. }));
    assert!(matches!(retry.judge(&[mistake.best]), Judgement::Solved { .. }));

    let studied = |record: &GameRecord| study(record, Some(date(2026, 1, 1)), &ReviewProgress::default()).unwrap();
    let (digest, cards) = studied(&record);
    assert!(digest.placements == 16 && !cards.is_empty());
    let turns = replayed.turns(Side::Player).map(|turn| TurnRecord { snapshot: None, ..turn }).collect();
    let side = SideRecord { turns, ..bare_side(&replayed, Side::Player) };
    let keyed =
        GameRecord::of_turns(Mode::Classic.into(), replayed.rules().clone(), Notes::default(), side, None).unwrap();
    assert_eq!(studied(&keyed), studied(&replayed));
}

#[test]
fn a_turn_whose_piece_does_not_fit_is_refused() {
    let record = GameRecord::of_replay(players::sloppy_game(1, 2, 5));
    for (dx, dy) in [(12, 0), (0, -1)] {
        let mut side = bare_side(&record, Side::Player);
        let piece = &mut side.turns[1].placement.piece;
        *piece = piece.moved(dx, dy);
        let made = GameRecord::of_turns(Mode::Classic.into(), Mode::Classic.rules(), Notes::default(), side, None);
        assert_eq!(made.err(), Some(SetupError::PieceDoesNotFit));
    }
}

#[test]
fn each_placement_is_handed_over_as_it_is_graded() {
    let (record, progress) = (GameRecord::of_replay(players::sloppy_game(1, 6, 5)), ReviewProgress::default());
    let mut counts = Vec::new();
    grade_each(&record.first_turns(3), Side::Player, &progress, |_| counts.push(progress.counts())).unwrap();
    assert_eq!(counts, [(1, 3), (2, 3), (3, 3)]);
}

#[test]
fn a_race_with_no_replay_knows_what_is_left_of_its_goal_but_not_where_its_time_went() {
    let replayed = GameRecord::of_replay(players::cpu_game(Mode::Dig, 5, 2, 200));
    let record = without_replay(&replayed);
    assert_eq!(record.summary().ending, Some(Ending::Goal));
    assert!(replayed.summary().is_ranked() && !record.summary().is_ranked());
    assert!(Pace::matters_in(&replayed) && !Pace::matters_in(&record));
    let left = |record: &GameRecord| -> Vec<_> {
        record.turns(Side::Player).map(|turn| record.game_at(&turn).goal_left()).collect()
    };
    assert_eq!(left(&record), left(&replayed));
    assert_eq!(left(&record).last(), Some(&Some(1)));
}

#[test]
fn a_match_s_turns_say_what_garbage_came_and_went_and_when() {
    let record = lost_round();
    let rows = |turn: &TurnRecord, kind| -> u32 {
        turn.garbage.iter().filter(|event| event.kind == kind).map(|event| event.rows).sum()
    };
    for side in Side::BOTH {
        let (mut pending, mut since) = (0, 0);
        for turn in record.turns(side) {
            assert!(since <= turn.began && turn.began <= turn.locked);
            assert!(turn.garbage.iter().all(|event| (since..=turn.locked).contains(&event.at)));
            assert!(turn.position.pending_rows() >= pending);
            pending += rows(&turn, GarbageKind::Received);
            assert!(turn.position.pending_rows() <= pending);
            pending -= rows(&turn, GarbageKind::Cancelled) + rows(&turn, GarbageKind::Rose);
            since = turn.locked;
        }
        let pieces = record.replay().unwrap().play().game(side).unwrap().tally().pieces;
        assert_eq!(record.turns(side).count(), pieces as usize);
    }
    let times = |side, kind| -> Vec<_> {
        let events = record.turns(side).flat_map(|turn| turn.garbage);
        events.filter(|event| event.kind == kind).map(|event| (event.at, event.rows)).collect()
    };
    let received = times(Side::Player, GarbageKind::Received);
    assert!(received.len() > 3 && times(Side::Opponent, GarbageKind::Sent).starts_with(&received));

    let bare = without_replay(&record);
    assert_eq!([bare.summary().verdict, record.summary().verdict], [Some(Verdict::Loss); 2]);
    for side in Side::BOTH {
        assert!(bare.turns(side).all(|turn| *bare.game_at(&turn).position() == turn.position));
        assert_eq!(graded(&bare.first_turns(3), side), graded(&record.first_turns(3), side));
    }
}
