//! From reviews to what a player is told, and to cards on a calendar.

use jiff::ToSpan;
use jiff::civil::Date;
use minofall::engine::{Aim, Reason, ReviewProgress};
use minofall::game::{Mode, Setup};
use minofall::history::{GameRecord, Replay};
use minofall::learn::digest::study;
use minofall::learn::{
    Card, Digest, Discipline, Facing, Habit, Insight, Judgement, Memory, Objective, Recall, Tendency, lessons,
};
use strum::VariantArray;

use crate::players::{place, sloppy_game, sound, start};

const FIRST_DAY: Date = Date::constant(2027, 1, 1);

fn digest(replay: Replay) -> Digest {
    study(&GameRecord::of_replay(replay), None, &ReviewProgress::default()).unwrap().0
}

/// Sound play, but with the aim of another mode.
fn game_with_aim(mode: Mode, aim: Aim, seed: u64) -> Replay {
    let mut timeline = start(Setup::new(mode, seed));
    for _ in 0..50 {
        let placement = sound(timeline.round().player(), aim);
        place(&mut timeline, placement);
    }
    timeline.to_replay()
}

fn habit_in(games: impl Iterator<Item = Replay>) -> Habit {
    Insight::of(games.map(digest).collect::<Vec<_>>().iter().map(|game| (Mode::Classic, game))).unwrap().habit
}

#[test]
fn a_player_with_one_weakness_is_told_that_one() {
    assert_eq!(habit_in((0..2).map(|seed| sloppy_game(seed, 30, 9))), Habit::Covering);
    assert_eq!(habit_in((0..2).map(|seed| game_with_aim(Mode::Classic, Aim::Low, seed))), Habit::SmallClears);
    assert_eq!(habit_in((0..2).map(|seed| game_with_aim(Mode::Marathon, Aim::Quads, seed))), Habit::MissingSpins);
}

#[test]
fn every_habit_has_its_lesson() {
    for habit in Habit::VARIANTS {
        assert!(lessons::find(habit.lesson()).is_some(), "{habit:?}");
    }
}

#[test]
fn the_later_games_say_whether_it_is_improving() {
    let [often, seldom] = [5, 19].map(|gap| digest(sloppy_game(1, 21, gap)));
    let tendency = |later: &Digest, earlier: &Digest, each| {
        let games = std::iter::repeat_n(later, each).chain(std::iter::repeat_n(earlier, each));
        Insight::of(games.map(|game| (Mode::Classic, game))).unwrap().tendency
    };
    assert_eq!(tendency(&seldom, &often, 3), Tendency::Improving);
    assert_eq!(tendency(&often, &seldom, 10), Tendency::Worsening);
    assert_eq!(tendency(&often, &often, 5), Tendency::Steady);
    assert_eq!(tendency(&seldom, &often, 2), Tendency::Unknown);
    assert_eq!(Insight::of([(Mode::Classic, &Digest::default())].into_iter()), None);
}

#[test]
fn versus_sprint_and_retro_each_have_their_own_habit() {
    let costing = |reason, cost| {
        let mut game = Digest::default();
        game.placements = 50;
        game.costs.insert(reason, cost);
        game
    };
    let (round, sprint) = (costing(Reason::TakesGarbage, 1000), costing(Reason::CoversHole, 9000));
    let about = |games: &[(Mode, &Digest)]| {
        let insight = Insight::of(games.iter().copied()).unwrap();
        (insight.discipline, insight.habit, insight.games)
    };
    let games = [(Mode::Retro, &sprint), (Mode::Versus, &round), (Mode::Sprint, &sprint), (Mode::Versus, &round)];
    assert_eq!(about(&games), (Discipline::Retro, Habit::Covering, 1));
    assert_eq!(about(&games[1..]), (Discipline::Versus, Habit::Defence, 2));
    assert_eq!(about(&games[2..]), (Discipline::Sprint, Habit::Covering, 1));
}

fn cards_of(replay: Replay) -> Vec<Card> {
    study(&GameRecord::of_replay(replay), Some(FIRST_DAY), &ReviewProgress::default())
        .unwrap()
        .1
        .into_iter()
        .map(|(_, card)| card)
        .collect()
}

#[test]
fn a_card_fails_its_own_mistake_and_passes_its_answer_from_either_side() {
    let (cards, mut mirrored) = (cards_of(sloppy_game(3, 40, 6)), 0);
    assert!((2..=3).contains(&cards.len()), "{}", cards.len());
    for mut card in cards {
        for _ in 0..2 {
            let exercise = card.exercise().unwrap();
            let Objective::GoodMove { reviewed, .. } = &exercise.goal else {
                panic!("a card asks for one good placement")
            };
            assert!(matches!(exercise.judge(&[reviewed.played]), Judgement::Wrong { .. }));
            assert!(matches!(exercise.judge(&exercise.solution(&[]).unwrap()), Judgement::Solved { .. }));
            if card.facing() == Facing::Mirrored {
                let rows = card.matrix().unwrap().row_bits().map(|bits| bits.reverse_bits() >> 6);
                assert_eq!(exercise.start.board.unwrap().row_bits(), &rows);
                mirrored += 1;
            }
            card.memory = Memory::after(card.memory, Recall::Missed, FIRST_DAY);
        }
    }
    assert!(mirrored > 0);
}

/// The days that a card stays away after each of these tries, each made on the day that it is due.
fn gaps(tries: &[Recall]) -> Vec<i64> {
    let (mut memory, mut today, mut gaps) = (None, FIRST_DAY, Vec::new());
    for &recall in tries {
        memory = Memory::after(memory, recall, today);
        let Some(memory) = memory else { break };
        gaps.push(memory.days());
        while !memory.is_due(today) {
            today += 1.days();
        }
        assert_eq!(today, memory.due);
    }
    gaps
}

#[test]
fn a_missed_card_returns_sooner_than_a_solved_one_whatever_came_before() {
    for history in 0..32 {
        for length in 0..=5 {
            let before: Vec<_> =
                (0..length).map(|bit| if history >> bit & 1 == 1 { Recall::Solved } else { Recall::Missed }).collect();
            if gaps(&before).len() == length {
                let gap = |last| gaps(&[&before[..], &[last]].concat()).get(length).copied().unwrap_or(i64::MAX);
                assert!(gap(Recall::Missed) < gap(Recall::Solved), "{before:?}");
            }
        }
    }
}

#[test]
fn a_card_that_is_always_solved_stays_away_longer_until_it_is_learned() {
    let gaps = gaps(&[Recall::Solved; 9]);
    assert!(gaps.is_sorted_by(|a, b| a < b) && gaps[0] == 3 && gaps.len() < 9, "{gaps:?}");
}

#[test]
fn a_card_that_was_tried_on_a_wrong_clock_does_not_wait_for_it() {
    assert!(Memory::after(None, Recall::Solved, FIRST_DAY + 10.years()).unwrap().is_due(FIRST_DAY));
    assert!(Memory::after(None, Recall::Solved, Date::MAX).is_some());
}

#[test]
fn a_stored_card_whose_move_is_no_fault_any_more_can_still_be_solved() {
    let stored = r#"{"mode": "classic", "board": ["XXXXXXXX..", "XXXXXXXX..", "XXXXXXXXX."], "queue": "OTLJSZ", "hold": null,
        "played": {"type": "O", "orientation": "north", "x": 0, "y": 3},
        "reason": "covers_hole", "can_mirror": false, "made": "2026-01-01"}"#;
    let exercise = serde_json::from_str::<minofall::learn::Card>(stored).unwrap().exercise().unwrap();
    let answer = exercise.solution(&[]).unwrap();
    assert!(matches!(exercise.judge(&answer), minofall::learn::Judgement::Solved { .. }));
}
