//! Medals, and the ladder of rivals.

use minofall::app::Request;
use minofall::app::draw::{Expression, Op, Sprite};
use minofall::app::input::Input;
use minofall::app::share::{Caption, Film, Picture, poster};
use minofall::engine::{Cpu, CpuLevel};
use minofall::game::{Mode, Setup, Side, State, Variant};
use minofall::history::{Notes, Summary, Timeline};
use minofall::learn::medals::Medal;
use minofall::store::settings::Bounded;
use minofall::{t, text};
use serde_json::json;

use crate::driver::{Any, COUNTDOWN, Driver, GUARD, Key};
use crate::fit::in_each_trial;

fn level(number: u8) -> CpuLevel {
    CpuLevel::new(number).unwrap()
}

fn played_by(cpu: u8, variant: Variant, seed: u64) -> Timeline {
    let mut setup = Setup::of(variant, seed);
    setup.handling = Cpu::handling();
    let (mut game, mut cpu) = (Timeline::new(setup, Notes::default()).unwrap(), Cpu::simulated(level(cpu), seed));
    while !game.round().is_over() && game.round().time() < 1_200_000 {
        let next = game.round().time() + 100;
        cpu.advance(&mut game, Side::Player, next);
    }
    game
}

/// A match in which the CPU drops every piece at once.
fn won_against(level: u8, pace: Option<u16>) -> Vec<u8> {
    let drops = (0..60).flat_map(|drop| [json!([drop * 200, "+hard_drop"]), json!([drop * 200, "-hard_drop"])]);
    let game = json!({"format": 2, "mode": "versus", "seed": level, "cpu_level": level, "cpu_pieces_per_minute": pace,
        "deciding_round": true, "inputs": [], "opponent": {"inputs": drops.collect::<Vec<_>>()}});
    game.to_string().into()
}

fn sprites(driver: &Driver) -> Vec<Sprite> {
    let sprite = |op: &Op| if let Op::Sprite { sprite, .. } = op { Some(*sprite) } else { None };
    driver.canvas().ops.iter().filter_map(sprite).collect()
}

#[test]
fn a_slow_and_careless_player_wins_bronze_and_a_steady_one_silver() {
    let medal = |cpu| Medal::won_by(&Summary::of_timeline(&played_by(cpu, Mode::Sprint.into(), 1)));
    assert_eq!([1, 2, 5].map(medal), [None, Some(Medal::Bronze), Some(Medal::Silver)]);
}

#[test]
fn each_ranked_length_has_medals_and_only_a_ranked_game_wins_one() {
    for variant in Mode::ALL.iter().flat_map(|&mode| Variant::all_of(mode)) {
        let has_none = matches!(variant.mode(), Mode::Practice | Mode::Zen | Mode::Custom);
        assert_eq!(Medal::Gold.requirement(variant).is_none(), has_none, "{variant:?}");
    }
    let game = Summary::of_timeline(&played_by(3, Mode::Sprint.into(), 1));
    let medals = [120_000, 119_999, 59_999].map(|time_ms| Medal::won_by(&Summary { time_ms, ..game }));
    assert_eq!(medals, Medal::ALL.map(Some));
    assert_eq!(Medal::won_by(&Summary { fair: false, ..game }), None);
    assert_eq!(Medal::won_by(&Summary { ending: None, ..game }), None);
}

#[test]
fn an_old_game_s_medal_is_on_its_card_and_only_a_higher_one_is_cheered() {
    let old = played_by(3, Mode::Sprint.into(), 1).to_replay().to_json();
    let mut driver = Driver::with_files(&[("replays/old.minofall", old.as_bytes())]);
    driver.choose(t!("title-modes"));
    assert!(sprites(&driver).contains(&Sprite::Medal { medal: Medal::Bronze, is_won: true }));
    driver.send(Input::MouseMove(driver.place_of(t!("mode-sprint"))));
    driver.expect(t!("medal-for-time", medal = "silver", time = "2:00"));
    for is_new in [true, false] {
        driver.tap(&[Key::Enter]);
        driver.wait(COUNTDOWN);
        driver.play_well(6, 120_000);
        driver.wait(GUARD);
        assert_eq!(driver.shows(t!("medal-won", medal = "silver")), is_new);
        driver.expect(t!("medal-for-time", medal = "gold", time = "1:00"));
    }
}

#[test]
fn a_result_s_picture_names_its_record_and_its_new_medal() {
    let (mut driver, variant) = (Driver::new(), Variant::from(Mode::Sprint));
    driver.app.settings_mut().display.backdrop = false;
    driver.start(t!("mode-sprint"));
    driver.play_well(6, 120_000);
    driver.wait(GUARD);
    driver.tap(&[Key::S]);
    driver.choose(t!("share-copy-picture"));
    driver.settle();
    let [Request::CopyPicture(copied)] = &driver.app.take_requests()[..] else { panic!("no picture was copied") };
    let medal = driver.app.profile().records.medal(variant).unwrap();
    let honours = vec![t!("result-new-record"), text::medal_won(medal)];
    let caption = Caption { name: text::variant(variant), honours, ..Caption::default() };
    let wanted = poster(&Film::of_replay(driver.timeline().clone()), &caption, driver.app.settings());
    assert!(copied.rgba == Picture::of(&wanted).unwrap().rgba);
}

#[test]
fn the_ladder_shows_who_was_beaten_at_their_own_pace_and_who_is_next() {
    let [own, slowed] = [won_against(5, None), won_against(8, Some(12))];
    let mut driver = Driver::with_files(&[("replays/a.minofall", &own), ("replays/b.minofall", &slowed)]);
    assert_eq!(driver.app.profile().records.medal(Mode::Versus.into()), Some(Medal::Silver));
    driver.open_mode(t!("mode-versus"));
    assert!(sprites(&driver).contains(&Sprite::Face { level: level(5), expression: Expression::Beaten }));
    driver.tap(&[Key::Right; 3]);
    for standing in [t!("rivals-not-beaten"), t!("rivals-beaten"), t!("rivals-next"), t!("rivals-not-beaten")] {
        driver.expect(standing);
        driver.tap(&[Key::Right]);
    }
    driver.expect(t!("rivals-not-beaten"));
    driver.tap(&[Key::Enter]);
    assert_eq!(driver.timeline().notes.cpu_level, Some(8));
    assert!(sprites(&driver).contains(&Sprite::Face { level: level(8), expression: Expression::Calm }));
}

#[test]
fn the_ladder_opens_on_the_next_rival() {
    let won = won_against(1, None);
    for files in [&[][..], &[("replays/a.minofall", &won[..])]] {
        let mut driver = Driver::with_files(files);
        driver.open_mode(t!("mode-versus"));
        driver.expect(t!("rivals-next"));
    }
}

#[test]
fn a_won_match_gives_its_medal_and_offers_the_next_rival() {
    let mut driver = Driver::new();
    driver.app.settings_mut().versus.rounds_to_win = Bounded::clamped(1);
    driver.app.settings_mut().game.set_cpu_level(level(2));
    driver.start(t!("mode-versus"));
    while driver.app.state() != State::GameOver {
        driver.play_well(7, driver.game().time() + 5000);
    }
    driver.wait(2 * GUARD);
    driver.expect(t!("medal-won", medal = "bronze"));
    driver.expect(t!("medal-for-beating", medal = "silver", name = text::rival(level(5))));
    assert!(sprites(&driver).contains(&Sprite::Face { level: level(2), expression: Expression::Beaten }));
    look_in_each_trial(&mut driver);
    driver.choose(Any("result-next-rival"));
    assert_eq!((driver.timeline().notes.cpu_level, driver.app.settings().game.cpu().level), (Some(3), level(3)));
}

/// For a state that takes too long to reach once for each trial.
fn look_in_each_trial(driver: &mut Driver) {
    let mut found = Vec::new();
    crate::made_up::write_into(driver.home.path());
    for trial in crate::fit::trials() {
        trial.keep_on(driver);
        found.extend(trial.misfits(driver).into_iter().map(|misfit| format!("{trial:?}: {misfit}")));
    }
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn a_new_medal_fits_its_result() {
    let mut driver = Driver::new();
    driver.start(t!("mode-ultra"));
    driver.play_well(3, 120_000);
    driver.wait(2 * GUARD);
    driver.expect(Any("medal-won"));
    look_in_each_trial(&mut driver);
}

#[test]
fn each_rival_fits_the_ladder_at_any_pace() {
    let files = [("replays/a.minofall", &won_against(5, None)[..])];
    in_each_trial(
        || Driver::with_files(&files),
        |driver, look| {
            driver.open_mode(t!("mode-versus"));
            for (pace, key) in [(0, Key::Right), (270, Key::Left)] {
                driver.app.settings_mut().game.cpu_pieces_per_minute = Bounded::clamped(pace);
                for _ in CpuLevel::all() {
                    driver.tap(&[key]);
                    look(driver);
                }
            }
        },
    );
}
