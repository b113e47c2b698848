//! Review of a match: the chance to win, garbage, the other side, and why the round was won.

use minofall::engine::chance::{Contestant, win_chance};
use minofall::engine::review::{Downfall, Edge, FaultKind, Gain, Story};
use minofall::engine::{GradedMove, MoveGrade, Reason, Review, ReviewProgress, review};
use minofall::game::{
    Action, AttackState, Chain, Command, Ending, Matrix, Millis, Mode, Position, Ruleset, Setup, Shape, Side, Tally,
};
use minofall::history::record::{GarbageEvent, GarbageKind};
use minofall::history::{GameRecord, Name, Notes, SideRecord, TurnRecord};
use minofall::text;

use crate::players;
use crate::review_cases::placement_in;

fn position(rows: &[&str], hold: Shape, queue: &str) -> Position {
    Position::new(Matrix::from_text(rows).unwrap(), Some(hold), Shape::parse_queue(queue).unwrap(), Chain::default())
}

fn stack(rows: usize) -> Position {
    let garbage: Vec<&str> = ["XXXXXXX.XX", "XX.XXXXXXX"].into_iter().cycle().take(rows).collect();
    position(&garbage, Shape::S, "OZLJTS")
}

/// A turn of two seconds, in which some rows may come at a time.
fn turn(position: &Position, played: &str, attack: Option<(Millis, u32)>) -> TurnRecord {
    let (placement, mut then) = (placement_in(position, played), position.clone());
    attack.iter().for_each(|&(_, rows)| then.receive(rows, 0));
    let mut turn = TurnRecord::untimed(position.clone(), placement, then.place(placement));
    turn.locked = 2000;
    turn.garbage.extend(attack.map(|(at, rows)| GarbageEvent { at, kind: GarbageKind::Received, rows }));
    turn
}

fn graded_against(own: TurnRecord, rival_rows: usize) -> GradedMove {
    let mut rules = Mode::Versus.rules();
    rules.ruleset = *own.position.ruleset();
    let rival = turn(&stack(rival_rows), &format!("On0,{rival_rows}"), None);
    let [own, rival] = [own, rival].map(|turn| SideRecord { turns: vec![turn], ..SideRecord::default() });
    let record = GameRecord::of_turns(Mode::Versus.into(), rules, Notes::default(), own, Some(rival)).unwrap();
    reviewed(&record, Side::Player).placements.remove(0)
}

fn reviewed(record: &GameRecord, side: Side) -> Review {
    review(record, side, &ReviewProgress::default()).unwrap()
}

#[test]
fn the_chance_to_win_is_even_between_equals_and_falls_with_height_garbage_and_slowness() {
    let side = |position: Position| Contestant { position, tally: Tally::default() };
    let against_low = |other: &Contestant| win_chance(other, &side(stack(4)));
    assert_eq!(against_low(&side(stack(4))), 0.5);
    let mut threatened = stack(16);
    threatened.receive(6, 0);
    let chances = [stack(10), stack(16), threatened].map(|position| against_low(&side(position)));
    assert!(0.5 > chances[0] && chances[0] > chances[1] && chances[1] > chances[2] && chances[2] < 0.25, "{chances:?}");
    assert!((chances[1] + win_chance(&side(stack(4)), &side(stack(16))) - 1.0).abs() < 1e-6);
    let [slow, fast] = [60, 90].map(|pieces| {
        let mut paced = side(stack(4));
        paced.tally.pieces = pieces;
        paced
    });
    assert!(win_chance(&fast, &slow) > 0.55);
}

#[test]
fn a_heap_of_hard_drops_is_losing_even_against_a_side_that_does_nothing() {
    for seed in 1..=20 {
        let mut timeline = players::start(Setup::new(Mode::Zen, seed));
        while timeline.round().player().matrix().height() < 15 {
            timeline.apply(Side::Player, Command::Press(Action::HardDrop));
            timeline.apply(Side::Player, Command::Release(Action::HardDrop));
            timeline.advance(timeline.round().time() + 300);
        }
        let game = timeline.round().player();
        let heap = Contestant { position: game.position().clone(), tally: *game.tally() };
        let chance = win_chance(&heap, &Contestant::default());
        assert!(chance < 0.3, "{chance} with seed {seed}");
    }
}

#[test]
fn the_winner_s_moment_of_a_spike_is_an_attack_at_its_end() {
    let spiked = |seed| {
        let record = GameRecord::of_timeline(&players::played_round([7, 2], seed));
        matches!(Story::of(&record)?, Story { winner: Side::Player, downfall: Downfall::Spike { .. }, .. })
            .then_some(record)
    };
    let record = (1..30).find_map(spiked).unwrap();
    let won = reviewed(&record, Side::Player);
    let moment = &won.placements[won.report.spike().unwrap()];
    assert!(moment.position.clone().place(moment.played).attack >= 2);
    assert!(record.summary().time_ms - moment.time < 20_000);
}

#[test]
fn garbage_is_held_against_a_placement_only_if_there_was_time_to_see_it() {
    let rows = [["XXXXXXXXX."; 3].as_slice(), &["XXXX.XXXXX"; 10]].concat();
    let before = position(&rows, Shape::I, "OZLJTS");
    let [early, late] = [900, 1900].map(|at| graded_against(turn(&before, "On0,13", Some((at, 5))), 2));
    assert_eq!(early.why.unwrap().kind, FaultKind::TakesGarbage { rows: 5, height: 20 });
    assert_eq!(early.advice.unwrap().gain, Gain::Cancels { rows: 2 });
    assert!(early.grade >= MoveGrade::Mistake && late.reason != Some(Reason::TakesGarbage));
    assert_eq!([early.position.pending_rows(), late.position.pending_rows()], [5, 0]);
    assert_eq!([early.contest.unwrap().pending, late.contest.unwrap().pending], [5, 5]);
}

#[test]
fn garbage_that_was_still_on_its_way_tops_nobody_out() {
    let mut survived = turn(&stack(17), "On4,17", None);
    survived.garbage.push(GarbageEvent { at: 900, kind: GarbageKind::Received, rows: 6 });
    let graded = graded_against(survived, 2);
    assert_ne!(graded.reason, Some(Reason::TopsOut));
    assert_eq!((graded.position.pending_rows(), graded.contest.unwrap().pending), (0, 6));
}

#[test]
fn an_attack_that_would_top_out_the_other_side_is_not_to_be_kept() {
    let before = position(&[["XXXXXXXXX."; 4].as_slice(), &["XXX.XXXXXX"]].concat(), Shape::I, "OZLJTS");
    let [high, low] = [18, 3].map(|rows| graded_against(turn(&before, "On0,5", None), rows));
    assert_eq!((high.grade, high.why.unwrap().kind), (MoveGrade::Mistake, FaultKind::MissesKill { room: 3, rows: 4 }));
    assert_eq!(high.contest.unwrap().rival.matrix().height(), 18);
    assert_ne!(low.reason, Some(Reason::MissesKill));
    assert_eq!(graded_against(turn(&before, "Ie9,3", None), 18).grade, MoveGrade::Best);
}

#[test]
fn a_surge_that_is_spent_on_nothing_is_named() {
    let rows = [["XXXXXXXX.."].as_slice(), &["XXXXXXXXX."; 4], &["X.XXXXXXXX"]].concat();
    let mut chain = AttackState::default();
    chain.streak = 6;
    let before = position(&rows, Shape::L, "IJOSTS").with_ruleset(Ruleset::LEAGUE).with_attack_state(chain);
    let graded = graded_against(turn(&before, "Lw9,4", None), 2);
    assert!(matches!(graded.why.as_ref().map(|why| &why.kind), Some(FaultKind::WastesSurge { rows: 5 })), "{graded:?}");
}

#[test]
fn a_round_is_explained_by_how_it_ended_and_never_turns_on_its_winner() {
    let record = GameRecord::of_timeline(&players::played_round([7, 2], 3));
    let [won, lost] = Side::BOTH.map(|side| reviewed(&record, side));
    let story = won.report.story().unwrap();
    assert_eq!((story.winner, lost.report.story(), won.report.turning_point()), (Side::Player, Some(story), None));
    assert!(matches!(story.downfall, Downfall::Spike { .. } | Downfall::Garbage { .. }), "{story:?}");
    assert!(
        matches!(story.edge, Some(Edge::Pace([more, less]) | Edge::AttackPerPiece([more, less])) if more > 2.0 * less)
    );
    let chance = |graded: Option<&GradedMove>| graded.unwrap().contest.as_ref().unwrap().win_chance;
    assert!((0.4..0.6).contains(&chance(won.placements.first())) && chance(lost.placements.last()) < 0.1);

    // Nothing that is said of the other side is addressed to the player.
    let mut said = vec![text::verdict(&lost.report, &record, Side::Opponent)];
    for graded in &lost.placements {
        said.extend(graded.reason.map(|reason| text::reason_of(&record, Side::Opponent, reason)));
        said.extend(graded.why.iter().map(text::fault).chain(graded.advice.iter().map(text::advice)));
        said.extend(graded.praise.iter().map(text::praise));
    }
    assert!(said.len() > 3 && said.iter().all(|sentence| !sentence.to_lowercase().contains("you")), "{said:?}");
}

#[test]
fn a_loser_whose_stack_is_low_has_left_the_round() {
    let side = |ending| SideRecord { turns: vec![turn(&stack(2), "On0,2", None)], ending, ..SideRecord::default() };
    let (own, other) = (side(Some(Ending::TopOut)), Some(side(None)));
    let record = GameRecord::of_turns(Mode::Versus.into(), Mode::Versus.rules(), Notes::default(), own, other).unwrap();
    assert_eq!(reviewed(&record, Side::Player).report.story().unwrap().downfall, Downfall::Left);
}

#[test]
fn a_small_clear_that_holds_garbage_back_is_not_too_small() {
    let rows = ["XXXX..XXX.", "XXXX..XXXX", "XXXXXXXXX.", "XXXXXXXXX."];
    let graded = graded_against(turn(&position(&rows, Shape::S, "OZLJTI"), "On4,2", Some((500, 4))), 2);
    assert_eq!(graded.position.pending_rows(), 4);
    assert_ne!(graded.reason, Some(Reason::SmallClear));
}

#[test]
fn a_piece_that_the_game_outlived_is_not_said_to_end_it() {
    let reason = |turns: Vec<TurnRecord>| {
        let side = SideRecord { turns, ..SideRecord::default() };
        let record = GameRecord::of_turns(Mode::Classic.into(), Mode::Classic.rules(), Notes::default(), side, None);
        reviewed(&record.unwrap(), Side::Player).placements[0].reason
    };
    let high = turn(&position(&["...XXXX..."; 19], Shape::S, "OZLJTS"), "On4,19", None);
    assert_eq!(reason(vec![high.clone()]), Some(Reason::TopsOut));
    assert_eq!(reason(vec![high, turn(&stack(2), "On0,2", None)]), Some(Reason::StacksHigh));
}

#[test]
fn a_named_player_is_you_only_to_somebody_of_that_name() {
    let side = |ending| SideRecord { turns: vec![turn(&stack(2), "On0,2", None)], ending, ..SideRecord::default() };
    let mut notes = Notes::default();
    notes.names = ["ana", "bo"].map(|name| Name::new(name).unwrap());
    let (own, other) = (side(None), Some(side(Some(Ending::TopOut))));
    let record = GameRecord::of_turns(Mode::Versus.into(), Mode::Versus.rules(), notes, own, other).unwrap();
    for (viewer, side, view) in
        [("cy", Side::Player, "other"), ("ana", Side::Player, "won"), ("bo", Side::Opponent, "lost")]
    {
        let record = record.clone().seen_by(|name| name == viewer);
        let said = text::verdict(&reviewed(&record, side).report, &record, side);
        assert_eq!(*said, *minofall::t!("story-left", view = view, winner = text::Text::own("ana")));
    }
}
