//! A review on several threads.

use std::num::NonZeroUsize;

use minofall::engine::review::grade_each;
use minofall::engine::{ReviewProgress, review};
use minofall::game::{Mode, Side};
use minofall::history::GameRecord;

use crate::players::cpu_game;

fn on_threads(count: usize) -> ReviewProgress {
    ReviewProgress::on_threads(NonZeroUsize::new(count).unwrap())
}

#[test]
fn a_review_is_the_same_on_any_number_of_threads() {
    let record = GameRecord::of_replay(cpu_game(Mode::Marathon, 2, 3, 24));
    let [one, five] = [1, 5].map(|threads| review(&record, Side::Player, &on_threads(threads)).unwrap());
    assert!(
        one.placements.iter().map(|graded| graded.played).eq(record.turns(Side::Player).map(|turn| turn.placement))
    );
    assert!(one.placements.iter().any(|graded| !graded.passes()));
    assert_eq!(one, five);
}

#[test]
fn nothing_is_handed_over_after_a_cancel() {
    let (record, progress) = (GameRecord::of_replay(cpu_game(Mode::Sprint, 2, 3, 24)), on_threads(3));
    let mut taken = 0;
    let report = grade_each(&record, Side::Player, &progress, |_| {
        taken += 1;
        if taken == 2 {
            progress.cancel();
        }
    });
    assert_eq!((report, taken), (None, 2));
}
