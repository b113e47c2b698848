//! What the game does unasked for a learner: prompts, tips, reviews in the background, and cards.

use std::fs;

use minofall::engine::Aim;
use minofall::game::{Action, Mode, Side, State};
use minofall::history::GameRecord;
use minofall::t;
use minofall::text;

use crate::driver::Any;
use crate::driver::{COUNTDOWN, Driver, GUARD, Key, finished_game};
use crate::players::{cpu_game, needless_hole, sloppy_game, sound};

fn prompts(driver: &Driver) -> [bool; 4] {
    [t!("prompt-fill-row"), t!("prompt-rotate"), t!("prompt-drop"), t!("prompt-hold")]
        .map(|prompt| driver.shows(prompt))
}

#[test]
fn each_prompt_stays_until_it_has_been_done_and_never_comes_back() {
    let mut driver = Driver::new();
    driver.tap(&[Key::Enter]);
    driver.wait(COUNTDOWN);
    assert_eq!((driver.app.state(), prompts(&driver)), (State::Playing, [true; 4]));
    driver.tap(&[driver.key_of(Action::Hold), Key::Space]);
    driver.wait(3000);
    assert_eq!(prompts(&driver), [true, true, false, false]);

    let mut driver = driver.restarted();
    driver.start(t!("mode-marathon"));
    assert_eq!(prompts(&driver), [true, true, false, false]);
    driver.play_well(8, 15_000);
    assert_eq!(prompts(&driver), [false; 4]);
}

#[test]
fn a_player_of_several_games_gets_no_prompts() {
    let games: Vec<_> = (1..=5).map(|day| (format!("replays/{day}.minofall"), finished_game(day, 3))).collect();
    let mut driver = Driver::with_files(&games.iter().map(|(name, game)| (&name[..], &game[..])).collect::<Vec<_>>());
    driver.start(t!("mode-classic"));
    assert_eq!(prompts(&driver), [false; 4]);
}

#[test]
fn a_poor_game_gets_a_tip_and_its_lesson_and_no_rank() {
    let mut driver = Driver::new();
    driver.start(t!("mode-marathon"));
    driver.top_out();
    driver.expect(t!("tip-fill-rows"));
    assert!(!driver.shows(Any("result-rank")) && !driver.shows(t!("result-new-record")));
    driver.choose(t!("result-take-lesson"));
    driver.expect(t!("exercise-your-move"));
    driver.tap(&[Key::Escape]);
    driver.choose(t!("result-play-again"));
    driver.wait(COUNTDOWN);
    for side in [Key::Left, Key::Right] {
        driver.tap(&[side, side, side, side, Key::Space]);
    }
    driver.top_out();
    assert!(
        driver.shows(t!("result-tip")) && !driver.shows(Any("result-rank")) && !driver.shows(t!("result-new-record"))
    );
    driver.choose(t!("result-play-again"));
    driver.wait(COUNTDOWN);
    driver.play_well(8, 30_000);
    driver.top_out();
    driver.expect(t!("result-new-record"));
    assert!(!driver.shows(t!("result-tip")));
}

/// A game of Classic with a needless hole now and then, which ends at its result.
pub fn play_sloppily(driver: &mut Driver) {
    driver.start(t!("mode-classic"));
    for piece in 1..=24 {
        let hole = needless_hole(driver.game().position(), piece).filter(|_| piece % 6 == 0);
        driver.place(hole.unwrap_or_else(|| sound(driver.game(), Aim::Quads)));
        driver.wait(400);
    }
    driver.top_out();
    driver.settle();
}

fn open_learn(driver: &mut Driver) {
    driver.choose(t!("title-learn"));
    driver.settle();
}

fn due(driver: &Driver) -> usize {
    (1..100).find(|&count| driver.messages().contains(&t!("learn-mistakes-due", count = count))).unwrap_or(0)
}

/// Plays the answer of whichever stored card is on the table.
fn solve(driver: &mut Driver) {
    let mut exercises = driver.learning().cards.all().values().map(|card| card.exercise().unwrap());
    let shown = exercises.find(|exercise| exercise.start.board.as_ref() == Some(driver.game().matrix())).unwrap();
    driver.place(shown.solution(&[]).unwrap()[0]);
}

#[test]
fn a_sloppy_game_becomes_cards_which_return_by_how_they_went() {
    let mut driver = Driver::coached(&[]);
    play_sloppily(&mut driver);
    let accuracy = driver.after(t!("accuracy"));
    assert!(accuracy.ends_with('%'), "{accuracy}");

    let mut driver = driver.restarted();
    driver.choose(t!("title-your-games"));
    driver.expect(&accuracy);
    driver.tap(&[Key::Tab, Key::Tab]);
    driver.expect(format!("Latest {accuracy}"));
    driver.tap(&[Key::Escape]);
    open_learn(&mut driver);
    driver.expect(t!("habit-covering"));
    let cards = due(&driver);
    assert!((2..=3).contains(&cards), "{cards}");

    driver.choose(t!("learn-mistakes"));
    driver.expect(t!("exercise-your-placement"));
    driver.click(t!("shortcut-hint"));
    assert_eq!(driver.after(t!("card-comes-back")), *t!("card-comes-back-in", days = 1));
    for _ in 1..cards {
        driver.click(t!("exercise-next"));
        solve(&mut driver);
        driver.expect(t!("exercise-solved"));
        assert_eq!(driver.after(t!("card-comes-back")), "In 3 days");
    }
    driver.click(t!("done"));
    assert_eq!(due(&driver), 0);

    // Each start is a day later.
    for expected in [1, 1, cards] {
        driver = driver.restarted();
        open_learn(&mut driver);
        assert_eq!(due(&driver), expected);
    }
    driver.choose(t!("learn-mistakes"));
    driver.expect(format!("1 of {cards}"));
    solve(&mut driver);
    driver.expect(t!("exercise-solved"));
}

pub fn games_from(second: i64, count: u64) -> Vec<(String, Vec<u8>)> {
    let game = sloppy_game(1, 10, 5);
    let dated = |index: u64| {
        let mut game = game.clone();
        game.notes.date = Some(jiff::Timestamp::from_second(second + index as i64).unwrap());
        (format!("replays/{index}.minofall"), game.to_json().into_bytes())
    };
    (0..count).map(dated).collect()
}

pub fn coached(files: &[(String, Vec<u8>)]) -> Driver {
    Driver::coached(&files.iter().map(|(name, bytes)| (&name[..], &bytes[..])).collect::<Vec<_>>())
}

#[test]
fn old_games_are_reviewed_but_make_no_cards() {
    let mut driver = coached(&games_from(1_700_000_000, 3));
    assert_eq!((driver.saved().games_reviewed, driver.saved().cards), (3, 0));
}

#[test]
fn nothing_is_reviewed_while_a_game_is_played_or_paused() {
    let mut driver = Driver::coached(&[]);
    driver.start(t!("mode-classic"));
    driver.top_out();
    driver.choose(t!("result-play-again"));
    // Whatever became of that game's review, this one's can't begin.
    let reviewed = driver.saved().games_reviewed;
    driver.wait(COUNTDOWN);
    driver.play_well(8, 11_000);
    driver.down(Key::R);
    driver.wait(1000);
    driver.settle();
    driver.tap(&[Key::Escape]);
    driver.choose(t!("title-settings"));
    assert_eq!(driver.saved().games_reviewed, reviewed);
    driver.tap(&[Key::Escape]);
    driver.choose(t!("main-menu"));
    assert_eq!(driver.saved().games_reviewed, 2);
}

#[test]
fn a_newer_file_is_left_alone_and_a_damaged_one_is_set_aside() {
    let newer = br#"{"format": 2, "entries": {"a": 1}}"#;
    let mut driver = Driver::coached(&[("cards.json", newer), ("reviews.json", b"{\"format\": 1, \"entr")]);
    driver.expect(Any("store-newer"));
    play_sloppily(&mut driver);
    let mut driver = driver.restarted();
    assert_eq!(fs::read(driver.path("cards.json")).unwrap(), newer);
    assert!(driver.path("reviews.json.damaged-1").exists());
    assert_eq!(driver.saved().games_reviewed, 1);
}

#[test]
fn two_windows_keep_each_other_s_progress() {
    let mut first = Driver::new();
    let mut second = Driver::at(first.home.clone());
    for (driver, action) in [(&mut first, Action::Hold), (&mut second, Action::HardDrop)] {
        driver.start(t!("mode-classic"));
        driver.tap(&[driver.key_of(action)]);
        driver.settle();
    }
    assert_eq!(first.restarted().learning().basics.len(), 2);
}

#[test]
fn an_edited_card_that_can_t_be_played_is_dropped() {
    let card = |board: &str, queue: &str, x: i8| {
        format!(
            r#"{{"mode": "{}", "board": ["{board}"], "queue": "{queue}", "hold": null, "reason": "covers_hole",
            "played": {{"type": "T", "orientation": "north", "x": {x}, "y": 1}}, "can_mirror": true, "made": "2027-01-01"}}"#,
            Mode::Classic.name()
        )
    };
    let cards =
        [card("X", "T", 4), card("XXXX.XXXXX", "T?", 4), card("XXXX.XXXXX", "T", 127), card("XXXX.XXXXX", "OO", 4)];
    let cards: Vec<_> = cards.iter().enumerate().map(|(name, card)| format!(r#""{name}": {card}"#)).collect();
    let file = format!(r#"{{"format": 1, "entries": {{{}}}}}"#, cards.join(","));
    let mut driver = Driver::with_files(&[("cards.json", file.as_bytes())]);
    open_learn(&mut driver);
    assert_eq!(due(&driver), 4);
    driver.choose(t!("learn-mistakes"));
    driver.wait(GUARD);
    assert_eq!((due(&driver), driver.saved().cards), (0, 0));
}

#[test]
fn learn_opens_on_the_first_lesson_for_a_newcomer_and_on_today_s_puzzle_for_a_player() {
    let mut driver = Driver::new();
    driver.choose(t!("title-learn"));
    assert_eq!(driver.after(t!("next-basics")), *text::lesson_title("fill-a-row"));
    driver.tap(&[Key::Enter]);
    driver.expect(t!("exercise-your-move"));

    let mut driver = Driver::new();
    driver.start(t!("mode-marathon"));
    driver.play_well(9, 40_000);
    driver.top_out();
    let mut driver = driver.restarted();
    driver.choose(t!("title-learn"));
    driver.expect(t!("next-daily-title"));
}

#[test]
fn one_damaged_entry_costs_no_other_and_nor_does_a_ruined_file_that_comes_back_during_play() {
    let file = br#"{"format": 1, "entries": {"hold": "2027-01-01", "drop": 7}}"#;
    let mut driver = Driver::with_files(&[("basics.json", file)]);
    driver.expect(r#"basics.json is damaged ("drop": "#);
    driver.start(t!("mode-classic"));
    assert_eq!(prompts(&driver), [true, true, true, false]);
    fs::write(driver.path("basics.json"), "{").unwrap();
    driver.tap(&[Key::Space]);
    let mut driver = driver.restarted();
    driver.start(t!("mode-classic"));
    assert_eq!(prompts(&driver), [true, true, false, false]);
}

#[test]
fn a_game_that_an_earlier_engine_graded_has_no_accuracy_until_it_is_reviewed_again() {
    for mode in [Mode::Retro, Mode::Classic] {
        let game = cpu_game(mode, 10, 1, 10);
        let (name, replay) = ("2026-01-01-120000-game", game.to_json());
        let review = minofall::engine::review(&GameRecord::of_replay(game), Side::Player, &Default::default()).unwrap();
        assert!(review.report.accuracy() > 95.0, "{mode:?}: {}", review.report.accuracy());
        let digest = r#"{"placements": 10, "accuracy": 12.0, "costs": {"covers_hole": 9000}}"#;
        let graded = format!(r#"{{"format": 1, "entries": {{"{name}": {digest}}}}}"#);
        let files = [(&*format!("replays/{name}.minofall"), replay.as_bytes()), ("reviews.json", graded.as_bytes())];
        let accuracy = |driver: &mut Driver| {
            driver.settle();
            let records = &driver.app.profile().records;
            records.accuracy(&records.all()[0].name)
        };
        let mut unreviewed = Driver::with_files(&files);
        assert_eq!(accuracy(&mut unreviewed), None);
        assert_eq!(unreviewed.app.profile().records.insight(jiff::Timestamp::MAX), None);
        let mut driver = Driver::coached(&files);
        assert_eq!(accuracy(&mut driver), Some(review.report.accuracy()));
        assert_eq!(accuracy(&mut driver.restarted()), Some(review.report.accuracy()));
    }
}
