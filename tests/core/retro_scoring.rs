//! Retro from a piece's landing to the next one's entry: delays, points, levels and the panel's counts.

use minofall::game::Orientation::{South, West};
use minofall::game::Shape::{I, O, T};
use minofall::game::retro::{frame_at, with_push};
use minofall::game::{Cell, Command, Event, EventKind, Game, Mode, Shape};

use crate::script::{Given, Look, Scripted, WELL, given, stacked};

fn retro() -> Given {
    given(Mode::Retro)
}

fn frame_of(events: &[Event], is_wanted: impl Fn(&EventKind) -> bool) -> u32 {
    frame_at(events.iter().find(|event| is_wanted(&event.kind)).expect("it happened").at)
}

/// An upright I that lands in frame 97 and fills the rows.
fn clearing(lines: usize) -> Given {
    retro().board(&[WELL; 4][..lines]).piece(I, West, 5, 1)
}

/// Clears one line, and goes on to the next piece's entry with the matrix empty.
fn clear_a_line(game: &mut Game) {
    for x in 0..10 {
        game.apply(&Command::Paint { x, y: 0, cell: Cell::Garbage });
    }
    let locks = game.locks();
    while game.locks() == locks || game.piece().is_none() {
        game.advance(game.next_due().unwrap());
    }
    for index in 0..20 {
        game.apply(&Command::Paint { x: index % 10, y: index / 10, cell: Cell::Empty });
    }
}

#[test]
fn the_entry_delay_grows_with_the_pivots_height() {
    for (pivot, delay) in [(1, 10), (2, 12), (5, 12), (6, 14), (10, 16), (13, 16), (14, 18), (19, 18)] {
        let mut game = retro().board(&["X........."; 18][..pivot - 1]).piece(O, South, 1, pivot as i8).play("#97");
        assert!(game.piece().is_some());
        let events = game.run("#120");
        assert_eq!(frame_of(&events, |kind| matches!(kind, EventKind::Locked(_))), 98);
        assert_eq!(frame_of(&events, |kind| *kind == EventKind::Spawned), 97 + delay, "{pivot}");
    }
}

#[test]
fn a_clear_waits_for_a_frame_that_is_1_modulo_4() {
    for (pressed, sweeps) in [(0, 25), (1, 29), (2, 29), (3, 29), (4, 29), (5, 33)] {
        // It lands in the third frame of soft drop.
        let events = clearing(1).play(&format!("#{pressed}")).run("+soft_drop #60");
        assert_eq!(frame_of(&events, |kind| *kind == EventKind::Swept), sweeps, "{pressed}");
        assert_eq!(frame_of(&events, |kind| *kind == EventKind::Spawned), sweeps + 5);
    }
}

#[test]
fn full_rows_stay_until_they_are_scored() {
    let seen = |script| {
        let game = clearing(4).play(script);
        (game.board().len(), game.tally().lines, game.tally().score, game.locks(), game.sweep().is_some())
    };
    assert_eq!(seen("#97"), (4, 0, 0, 0, false));
    assert_eq!(seen("#98"), (4, 0, 0, 1, true));
    assert_eq!(seen("#120"), (4, 0, 0, 1, true));
    assert_eq!(seen("#121"), (0, 4, 1200, 1, false));
    assert_eq!(["#98", "#125", "#126"].map(|script| clearing(4).play(script).piece().is_some()), [false, false, true]);
}

#[test]
fn a_clear_pays_by_the_level_after_it() {
    assert_eq!(
        [1, 2, 3, 4].map(|lines| clearing(lines).level(9).play("#130").tally().score),
        [400, 1000, 3000, 12_000]
    );
    let mut game = retro().play("");
    (0..10).for_each(|_| clear_a_line(&mut game));
    assert_eq!((game.level(), game.tally().score), (1, 9 * 40 + 80));
}

#[test]
fn the_first_level_is_longer_from_a_higher_start() {
    for (start, first) in [(0, 10), (5, 60), (9, 100), (15, 100), (16, 110), (19, 140), (24, 190), (25, 200), (29, 200)]
    {
        let mut game = retro().level(start).play("");
        let mut rises = Vec::new();
        while rises.len() < 3 {
            let level = game.level();
            clear_a_line(&mut game);
            rises.extend((game.level() > level).then_some(game.tally().lines));
        }
        assert_eq!((rises, game.level()), (vec![first, first + 10, first + 20], start + 3));
    }
}

#[test]
fn soft_drop_scores_its_last_unbroken_push_before_the_next_piece() {
    // From row 6 it is pushed five rows and then onto the floor, which is in frame 13.
    let score = |script| retro().piece(O, South, 5, 6).play(script).tally().score;
    assert_eq!(["+soft_drop #18", "+soft_drop #19"].map(score), [0, 5]);
    assert_eq!(score("+soft_drop #5 -soft_drop #6 +soft_drop #40"), 3);
    assert_eq!(score("+soft_drop #11 -soft_drop #80"), 0);
}

#[test]
fn push_points_have_the_consoles_decimal_slip() {
    let cases = [(0, 1), (0, 2), (0, 16), (0, 17), (99, 5), (1209, 9), (498, 19)];
    assert_eq!(cases.map(|(score, pushed)| with_push(score, pushed)), [0, 1, 15, 10, 100, 1211, 510]);
}

#[test]
fn finesse_is_not_judged() {
    let game = retro().play("left #1 right #2 left #3 right #4 +soft_drop #60");
    assert_eq!((game.last_lock().unwrap().faults, game.tally().finesse_faults), (None, 0));
}

#[test]
fn the_panel_counts_each_piece_the_wait_for_an_i_and_the_share_of_fours() {
    let mut game = clearing(4).level(19).queue("TOTI").play("");
    assert_eq!(game.four_line_share(), None);
    game.run("#126");
    assert_eq!(game.four_line_share(), Some(100));
    (0..2).for_each(|_| clear_a_line(&mut game));
    let census = *game.census();
    assert_eq!(([I, T, O].map(|shape| census.entered(shape)), census.since_i), ([1, 2, 1], 3));
    assert_eq!(game.four_line_share(), Some(67));
    clear_a_line(&mut game);
    assert_eq!((game.census().since_i, game.census().longest_without_i), (0, 3));
}

#[test]
fn a_seed_deals_the_same_pieces_however_they_are_played() {
    let timeline = stacked(retro().level(5), |game| game.locks() == 8);
    let mut idle = retro().level(19).play("");
    while idle.locks() < 8 {
        idle.advance(idle.next_due().unwrap());
    }
    let counts = |game: &Game| (Shape::ALL.map(|shape| game.census().entered(shape)), Shape::letters(game.next()));
    assert_eq!(counts(timeline.round().player()), counts(&idle));
}
