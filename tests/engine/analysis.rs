//! The analysis of a game in progress.

use std::collections::HashSet;

use minofall::engine::movegen::keys::QUICKEST_BEAT;
use minofall::engine::solver::{Sight, in_sight_starting};
use minofall::engine::{Aim, Analysis, Plan, analyse};
use minofall::game::{Game, Matrix, Mode, Placement, Setup, Shape};

use crate::players;
use crate::solver::{OPENER, practice};

#[test]
fn three_choices_come_best_first_with_lines_that_the_keys_can_play() {
    let mut timeline = practice(&Matrix::default(), None, &[]);
    for _ in 0..4 {
        let game = timeline.round().player().clone();
        let analysis = analyse(&game, Aim::Spins);
        assert_eq!(analysis, analyse(&game, Aim::Spins));
        let choices = &analysis.choices;
        let cells: HashSet<_> = choices.iter().map(|choice| choice.line.placements[0].piece.sorted_cells()).collect();
        assert_eq!(cells.len(), 3);
        assert!(choices[0].behind == 0 && choices.is_sorted_by_key(|choice| choice.behind));
        for line in choices.iter().map(|choice| &choice.line) {
            let plan = Plan { placement: line.placements[0], keys: line.keys.clone() };
            assert!(plan.works(&game, QUICKEST_BEAT));
            assert_eq!(line.holds_first(), plan.placement.piece.shape != game.piece().unwrap().shape);
            assert_eq!(line.placements.len(), 5 + usize::from(game.position().hold().is_some()));
            let mut played = timeline.clone();
            line.placements.iter().for_each(|&placement| players::place(&mut played, placement));
        }
        players::place(&mut timeline, choices[0].line.placements[0]);
    }
}

#[test]
fn a_perfect_clear_is_shown_whatever_the_aim() {
    let queue = Shape::parse_queue("SOOSSS").unwrap();
    let timeline = practice(&Matrix::from_text(&["XXXXXX....", "XXXXXX...."]).unwrap(), None, &queue);
    let line = analyse(timeline.round().player(), Aim::Low).perfect_clear.unwrap();
    assert!(line.holds_first() && line.placements.len() == 2);

    let timeline = practice(&Matrix::from_text(&OPENER).unwrap(), None, &[Shape::O; 6]);
    assert_eq!(analyse(timeline.round().player(), Aim::Spins).perfect_clear, None);
}

#[test]
fn a_placement_that_begins_a_perfect_clear_is_never_listed_as_a_loss() {
    let mut clears = 0;
    for rows in [["XXXXXX...."; 4], OPENER] {
        for queue in ["TIJLSZO", "SZTLOJI", "JTZOLIS"] {
            let timeline = practice(&Matrix::from_text(&rows).unwrap(), None, &Shape::parse_queue(queue).unwrap());
            let game = timeline.round().player();
            let analysis = analyse(game, Aim::Spins);
            assert_eq!(analysis.choices.len(), 3);
            clears += u32::from(analysis.perfect_clear.is_some());
            for first in analysis.choices.iter().map(|choice| choice.line.placements[0]) {
                let is_first = |other: Placement| other.piece.sorted_cells() == first.piece.sorted_cells();
                assert_eq!(in_sight_starting(game.position(), Sight::FULL, is_first), None, "{queue}");
            }
        }
    }
    assert!(clears >= 2);
}

#[test]
fn there_is_nothing_to_analyse_before_a_piece_falls() {
    let game = Game::new(&Setup::new(Mode::Practice, 1)).unwrap();
    assert_eq!(analyse(&game, Aim::Spins), Analysis::default());
}
