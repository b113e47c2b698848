//! The home folder of the version that brought replay format 3, the logs and imported games.

use jiff::civil::date;
use minofall::game::{Mode, Preset};
use minofall::learn::DrillKind;
use minofall::learn::puzzles::DailyLevel;
use minofall::store::Totals;
use strum::VariantArray;

use crate::fixtures::{assert_replays_keep_results, assert_suspended_game_continues, home_without};
use crate::progress::openers_built;

#[test]
fn each_replay_keeps_its_result() {
    assert_replays_keep_results(3);
}

#[test]
fn the_records_and_the_import_open_and_are_what_their_games_give() {
    let games = |missing| {
        let driver = home_without(3, missing);
        let records = &driver.app.profile().records;
        assert_eq!(records.daily_results().streak(date(2027, 1, 15)), 1);
        assert_eq!((records.all().len(), records.imports().own_games().len()), (5, 3));
        let games = records.all().iter().chain(records.imports().own_games());
        games.map(|record| serde_json::to_value(record).unwrap()).collect::<Vec<_>>()
    };
    assert_eq!(games(""), games("records"));
    assert_eq!(games(""), games("imports/summaries"));
}

#[test]
fn the_suspended_game_continues() {
    assert_suspended_game_continues(3);
}

#[test]
fn the_settings_the_choices_and_what_was_learned_open_whole() {
    let driver = home_without(3, "");
    let (totals, notices) = driver.home.totals();
    assert_eq!(notices, [""; 0]);
    let Totals { games_reviewed, lessons_done, puzzle_attempts, best_rush, cards, rule_sets, .. } = totals;
    assert_eq!((games_reviewed, lessons_done, puzzle_attempts, best_rush, cards), (5, 1, 2, 7, 7));
    assert_eq!(rule_sets, ["Messy"]);
    let (learning, game) = (driver.learning(), &driver.app.settings().game);
    assert!(learning.puzzles.has_solved(date(2027, 1, 16), DailyLevel::Hard));
    assert!(DrillKind::VARIANTS[..4].iter().all(|&drill| learning.drills.of(drill).successes() == 1));
    assert_eq!((learning.drills.best_run, openers_built(&driver)), (3, 1));
    assert_eq!(driver.app.profile().choices().variant(Mode::Versus).preset(), Preset::League);
    assert_eq!((game.cpu_level.get(), game.cpu_pieces_per_minute.get(), game.retro_taps.get()), (12, 150, 15));
    assert!(game.fumen_links);
}
