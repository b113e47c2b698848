//! Matches against the CPU and between two people.

use minofall::app::Opening;
use minofall::app::draw::Op;
use minofall::app::input::Input;
use minofall::game::{Mode, Side, State, Terms, Verdict};
use minofall::t;
use minofall::text;

use crate::driver::{COUNTDOWN, Driver, GUARD, Key};
use crate::finding::run;

#[test]
fn a_match_against_the_cpu_is_first_to_two_and_is_counted_at_its_level() {
    let mut driver = Driver::new();
    driver.start(t!("mode-versus"));
    assert_eq!(driver.game().position(), driver.timeline().round().game(Side::Opponent).unwrap().position());
    driver.top_out();
    driver.expect(run([&t!("you-lose-round"), "0 – 1"]));
    driver.tap(&[Key::Escape]);
    driver.expect(t!("leave-match-again"));
    driver.choose(t!("result-next-round"));
    driver.wait(COUNTDOWN);
    driver.top_out();
    driver.expect(run([&t!("you-lose-match"), "0 – 2"]));
    driver.expect(t!("result-last-round"));
    let replays = driver.replays();
    assert_eq!((replays.len(), &replays[1].play()), (2, driver.timeline().round()));
    driver.choose(t!("result-rematch"));
    driver.wait(COUNTDOWN);
    driver.top_out();
    driver.expect("0 – 1");
    let mut driver = driver.restarted();
    driver.choose(t!("title-your-games"));
    let row: Vec<_> = driver.texts().into_iter().skip_while(|text| text != "1 · Pomi").take(5).collect();
    assert_eq!(row[3..], ["0", "1"]);
}

#[test]
fn two_people_each_have_their_own_keys() {
    let mut driver = Driver::new();
    driver.app.open(Opening::Game { variant: Mode::Versus.into(), seed: None, level: Some(0), start: None });
    driver.tap(&[Key::Enter]);
    driver.wait(COUNTDOWN);
    driver.tap(&[Key::W]);
    while driver.app.state() != State::GameOver {
        driver.tap(&[Key::Up]);
    }
    driver.wait(GUARD);
    driver.expect(run([&t!("wins-round", name = t!("player-number", number = 1)), "1 – 0"]));
    let round = driver.replays()[0].play();
    assert_eq!((round.verdict(), round.player().tally().pieces), (Some(Verdict::Win), 1));
    let canvas = driver.canvas();
    let golden_frames = canvas.ops.iter().filter_map(|op| match op {
        Op::Round { area, border: Some(_), color, .. } if *color == canvas.theme.gold => Some(area.right()),
        _ => None,
    });
    assert!(
        matches!(golden_frames.collect::<Vec<_>>()[..], [right] if right < driver.canvas().stage.room().center().x)
    );
}

#[test]
fn two_friends_are_offered_no_take_over_and_a_long_name_stays_in_the_window() {
    let settings = b"[versus]\nhandicap = 2\n[player_2]\nname = \"Your friend\"\n";
    let mut driver = Driver::with_files(&[("settings.toml", settings)]);
    driver.app.open(Opening::Game { variant: Mode::Versus.into(), seed: None, level: Some(0), start: None });
    driver.tap(&[Key::Enter]);
    driver.wait(COUNTDOWN);
    while driver.app.state() != State::GameOver {
        driver.tap(&[Key::W]);
    }
    driver.wait(GUARD);
    assert!(driver.shows(t!("player-with-handicap", name = "Your friend", percent = 150)), "{:?}", driver.texts());
    assert!(
        driver.canvas().texts().all(|(_, area)| area.x >= 0.0 && area.right() <= driver.canvas().stage.room().right())
    );
    driver.choose(t!("result-more"));
    assert!(driver.shows(t!("result-watch")) && !driver.shows(crate::driver::Any("result-go-back")));
}

#[test]
fn a_match_outlasts_a_retry_and_a_tap_of_restart_but_not_a_change_of_seed() {
    let mut driver = Driver::new();
    driver.start(t!("mode-versus"));
    driver.top_out();
    driver.choose_more(t!("result-go-back", count = 10));
    driver.tap(&[Key::Escape]);
    driver.choose(t!("back"));
    driver.expect("0 – 1");
    driver.choose_more(t!("result-same-pieces"));
    driver.wait(COUNTDOWN);
    driver.top_out();
    driver.expect(run([&t!("you-lose-round"), "0 – 1"]));
    driver.choose(t!("result-next-round"));
    driver.wait(COUNTDOWN);
    driver.tap(&[Key::R]);
    driver.top_out();
    driver.expect(t!("you-lose-match"));
}

fn at_versus_screen() -> Driver {
    let mut driver = Driver::new();
    driver.open_mode(t!("two-players"));
    driver
}

/// The second of two lines with this label is player 2's.
fn choose_second(driver: &mut Driver, label: &str) {
    let place = driver.canvas().texts().filter(|&(text, _)| **text == *label).last().unwrap().1.center();
    driver.click_at(place);
}

#[test]
fn each_player_has_a_name_and_their_own_handling_across_a_restart() {
    let mut driver = at_versus_screen();
    driver.choose(t!("versus-name"));
    driver.tap(&[Key::M, Key::Space]);
    driver.write("Mum and a long name");
    driver.tap(&[Key::Backspace; 9]);
    driver.tap(&[Key::Enter]);
    choose_second(&mut driver, &t!("versus-name"));
    driver.write("True 7");
    driver.tap(&[Key::Enter]);
    choose_second(&mut driver, &t!("versus-handling"));
    driver.expect(t!("settings-player-title", name = "True 7"));
    driver.choose(t!("setting-das"));
    driver.write("90");
    driver.tap(&[Key::Escape]);
    driver.expect("DAS 90");

    let mut driver = driver.restarted();
    assert!(!driver.app.settings().sound.muted && !driver.shows("settings.toml"));
    driver.open_mode(t!("two-players"));
    driver.choose(t!("versus-same-keyboard"));
    driver.tap(&[Key::Enter]);
    driver.wait(COUNTDOWN);
    let delays = Side::BOTH.map(|side| driver.timeline().round().game(side).unwrap().handling().das_ms);
    assert_eq!(delays, [167, 90]);
    driver.expect(t!("stat-attack-rate"));
    lose_as(&mut driver, Key::Up);
    driver.expect("Mum wins the round");
    assert_eq!(driver.replays()[0].notes.names.map(|name| name.to_string()), ["Mum", "True 7"]);
    driver.choose_more(t!("result-watch"));
    driver.expect("Mum – True 7");
}

fn lose_as(driver: &mut Driver, hard_drop: Key) {
    while driver.app.state() != State::GameOver {
        driver.tap(&[hard_drop]);
    }
    driver.wait(GUARD);
}

#[test]
fn the_handicap_and_the_rounds_to_win_are_chosen_and_the_cpu_has_no_handicap() {
    let mut driver = at_versus_screen();
    driver.choose(t!("versus-rounds"));
    driver.tap(&[Key::Left, Key::Down, Key::Left, Key::Left]);
    driver.expect(t!(
        "handicap",
        first = t!("player-number", number = 1),
        first_sends = 150,
        second = t!("player-number", number = 2),
        second_sends = 50
    ));
    driver.choose(t!("versus-same-keyboard"));
    driver.tap(&[Key::Enter]);
    driver.wait(COUNTDOWN);
    driver.expect(t!("player-with-handicap", name = t!("player-number", number = 1), percent = 150));
    lose_as(&mut driver, Key::W);
    driver.expect(run([&t!("wins-match", name = t!("player-number", number = 2)), "0 – 1"]));
    assert_eq!(driver.replays()[0].setup().terms.sends, [150, 50]);

    driver.choose(t!("main-menu"));
    driver.choose(t!("title-modes"));
    driver.send(Input::MouseMove(driver.place_of(t!("mode-versus"))));
    driver.expect(text::rival_style(driver.app.settings().game.cpu().level));
    driver.choose(t!("mode-versus"));
    driver.pass_ladder();
    assert_eq!(driver.timeline().setup().terms, Terms::default());
}

#[test]
fn the_replays_give_a_round_between_two_people_as_a_score() {
    let mut driver = at_versus_screen();
    driver.choose(t!("versus-same-keyboard"));
    driver.tap(&[Key::Enter]);
    for loser in [Key::W, Key::Up] {
        driver.wait(COUNTDOWN);
        lose_as(&mut driver, loser);
        driver.choose(t!("result-next-round"));
    }
    let mut driver = driver.restarted();
    driver.choose(t!("title-your-games"));
    driver.click(t!("library-replays"));
    let scores: Vec<_> =
        driver.texts().into_iter().filter(|text| ["1 – 0", "0 – 1"].contains(&text.as_str())).collect();
    assert_eq!(scores, ["1 – 0", "0 – 1"]);
}

#[test]
fn the_sides_are_mirror_images_with_room_between_them() {
    let mut driver = Driver::new();
    driver.app.open(Opening::Game { variant: Mode::Versus.into(), seed: None, level: Some(0), start: None });
    driver.tap(&[Key::Enter]);
    driver.wait(COUNTDOWN);
    for label in [t!("box-hold"), t!("box-next")] {
        let canvas = driver.canvas();
        let places: Vec<_> =
            canvas.texts().filter(|&(text, _)| **text == *label).map(|(_, area)| area.center().x).collect();
        assert!(
            (places[0] + places[1] - 2.0 * canvas.stage.room().center().x).abs() < 2.0 && places[1] - places[0] > 110.0,
            "{places:?}"
        );
    }
}
