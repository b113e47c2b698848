//! Retro, Master, Survival and the lengths, each from the title to its result and its record.

use minofall::app::Opening;
use minofall::app::audio::Sound;
use minofall::app::draw::{Op, Skin, Theme};
use minofall::app::input::Input;
use minofall::game::{Cell, Ending, Mode, Shape, State, TIME_LIMIT};
use minofall::store::settings::ThemeName;
use minofall::t;
use minofall::text::Text;

use crate::driver::{COUNTDOWN, Driver, GUARD, Key};
use crate::modes::check_record;

/// From the title, with the card's first option stepped by these keys.
fn start_with(driver: &mut Driver, name: Text, steps: &[Key]) {
    driver.choose(t!("title-modes"));
    driver.send(Input::MouseMove(driver.place_of(name)));
    driver.tap(&[&[Key::Tab], steps, &[Key::Enter]].concat());
    driver.wait(COUNTDOWN);
}

#[test]
fn retro_has_its_own_panel_keys_and_levels() {
    let mut driver = Driver::new();
    start_with(&mut driver, t!("mode-retro"), &[Key::Right; 35]);
    assert_eq!(driver.after(t!("stat-level")), "29");
    assert!(
        driver.shows(t!("action-soft-drop"))
            && ![t!("action-hard-drop"), t!("hint-half-turn"), t!("action-hold"), t!("box-hold")]
                .iter()
                .any(|text| driver.shows(text))
    );
    driver.tap(&[Key::Space, Key::C, Key::A]);
    assert_eq!(driver.game().tally().keys, 0);
    driver.wait(5000);
    let census = *driver.game().census();
    let counts: Vec<_> = Shape::ALL.iter().map(|&shape| census.entered(shape).to_string()).collect();
    let shown = driver.texts().into_iter().skip_while(|text| **text != *t!("box-so-far"));
    assert_eq!(shown.skip(1).take(counts.len()).collect::<Vec<_>>(), counts);
    assert_eq!(driver.after(t!("stat-since-i")), census.since_i.to_string());
    assert_eq!(driver.after(t!("stat-fours")), "–");
    driver.top_out();
    assert_eq!(driver.app.settings().game.start_level.get(), 1);
    check_record(driver, &t!("mode-retro"), &t!("result-game-over"));
}

#[test]
fn retro_s_colours_change_with_the_level_and_stand_out_in_each_theme() {
    let colours = |level| {
        let mut driver = Driver::new();
        driver.app.open(Opening::Game { variant: Mode::Retro.into(), seed: None, level: Some(level), start: None });
        driver.canvas().theme.shapes
    };
    assert!(colours(0) != colours(1) && colours(3) == colours(13));
    for name in [ThemeName::Dark, ThemeName::Light, ThemeName::HighContrast] {
        for theme in (0..10).map(|level| Theme::get(name, Skin::Modern).at_level(level)) {
            assert!(theme.shapes.iter().all(|colour| colour.contrast(theme.field) >= 2.0));
            for pair in [[Shape::S, Shape::Z], [Shape::J, Shape::L]] {
                let [one, other] = pair.map(|shape| theme.cell(Cell::Shape(shape)).0);
                assert!((0..3).map(|part| u32::from(one[part].abs_diff(other[part]))).sum::<u32>() > 100, "{name:?}");
            }
        }
    }
}

#[test]
fn master_shows_its_grade_and_is_ranked_by_it() {
    let mut driver = Driver::new();
    driver.start(t!("mode-master"));
    assert_eq!([driver.after(t!("stat-grade")), driver.after(t!("stat-par"))], ["F", "0:45"]);
    driver.play_well(10, 40_000);
    let grade = driver.game().grade().unwrap();
    assert!(grade.steps() >= 2 && driver.after(t!("stat-grade")) == grade.name());
    driver.top_out();
    assert_eq!(driver.after(t!("result-game-over")), *t!("grade", grade = grade.name()));
    check_record(driver, &t!("mode-master"), &t!("result-game-over"));
}

#[test]
fn survival_warns_before_each_row_and_is_ranked_by_time() {
    let is_red = |driver: &Driver| {
        let canvas = driver.canvas();
        canvas.ops.iter().any(|op| matches!(op, Op::Fill { top, .. } if *top == canvas.theme.danger))
    };
    let mut driver = Driver::new();
    driver.start(t!("mode-survival"));
    driver.wait(driver.game().next_rise().unwrap().left as u64 - 1100);
    assert!(!is_red(&driver) && !driver.heard().contains(&Sound::Warning));
    driver.wait(600);
    assert!(is_red(&driver) && driver.app.next_change() == Some(driver.now));
    assert_eq!(driver.heard(), [Sound::Warning]);
    driver.wait(600);
    assert!(!is_red(&driver) && driver.heard() == [Sound::Garbage]);
    driver.top_out();
    let time = driver.game().time();
    assert_eq!(driver.after(t!("result-game-over")), format!("0:{:02}.{:03}", time / 1000, time % 1000));
    check_record(driver, &t!("mode-survival"), &t!("result-game-over"));
}

#[test]
fn a_longer_survival_is_cheered_as_it_passes_the_record() {
    let mut driver = Driver::new();
    driver.start(t!("mode-survival"));
    driver.top_out();
    let record = driver.game().time() as u64;
    driver.settle();
    driver.choose(t!("result-play-again"));
    driver.wait(COUNTDOWN + record);
    assert!(!driver.shows(t!("result-new-record")));
    driver.wait(100);
    driver.expect(t!("result-new-record"));
}

#[test]
fn each_length_has_its_own_record_and_race() {
    let mut driver = Driver::new();
    start_with(&mut driver, t!("mode-sprint"), &[Key::Left]);
    driver.play_well(9, TIME_LIMIT);
    assert!(driver.game().ending() == Some(Ending::Goal) && driver.game().tally().lines < 24);
    driver.wait(GUARD);
    let time = driver.after(t!("result-finished"));
    let name = t!("mode-with-length", mode = t!("mode-sprint"), length = 20);
    let mut driver = driver.restarted();
    assert_eq!(driver.after(t!("title-play")), *Text::list([name.clone(), t!("best-result", result = time)]));
    driver.choose(t!("title-your-games"));
    assert_eq!(driver.after(name), time);
    driver.choose(t!("library-length"));
    driver.expect(t!("library-no-records", mode = t!("mode-sprint")));
    driver.tap(&[Key::Escape]);
    for (steps, is_raced) in [(&[][..], true), (&[Key::Right], false)] {
        start_with(&mut driver, t!("mode-sprint"), steps);
        driver.settle();
        assert_eq!(driver.shows(t!("race-title")), is_raced);
        driver.tap(&[Key::Escape]);
        driver.choose(t!("main-menu"));
    }
}

#[test]
fn a_dig_is_also_ranked_by_its_pieces() {
    let mut driver = Driver::new();
    start_with(&mut driver, t!("mode-dig"), &[Key::Left]);
    let mut digs: Vec<(u32, i32)> = Vec::new();
    // Until a slow game has had the fewest pieces.
    while digs.iter().min() == digs.iter().min_by_key(|&&(_, time)| time) {
        assert!(digs.len() < 20);
        driver.play_well(if digs.is_empty() { 10 } else { 7 }, TIME_LIMIT);
        digs.push((driver.game().tally().pieces, driver.game().time()));
        driver.wait(GUARD);
        let is_fewest = digs.iter().min() == digs.last() && digs.iter().min_by_key(|dig| dig.1) != digs.last();
        assert_eq!(driver.shows(t!("result-fewest-pieces")), is_fewest);
        driver.choose(t!("result-play-again"));
        driver.wait(COUNTDOWN);
    }
    let fewest = format!("{} pieces", digs.iter().min().unwrap().0);
    let mut driver = driver.restarted();
    driver.choose(t!("title-your-games"));
    driver.choose(t!("library-least-time"));
    assert_eq!(driver.after("Dig 10"), fewest);
    driver.tap(&[Key::Escape]);
    driver.choose(t!("title-modes"));
    driver.expect(&fewest);
}

#[test]
fn each_is_continued_watched_taken_over_charted_and_deleted() {
    for (name, chart) in [
        (t!("mode-retro"), t!("chart-score")),
        (t!("mode-master"), t!("chart-grade")),
        (t!("mode-survival"), t!("chart-lasted")),
    ] {
        let mut driver = Driver::new();
        driver.start(&name);
        driver.wait(6000);
        let before = driver.game().clone();
        let mut driver = driver.restarted();
        assert_eq!(driver.after(t!("title-continue")), *Text::list([name.clone(), Text::figure("0:06")]));
        driver.choose(t!("title-continue"));
        assert_eq!((driver.game().position(), driver.game().piece()), (before.position(), before.piece()));
        driver.top_out();
        driver.choose_more(t!("result-watch"));
        driver.tap(&[Key::Right, Key::Right, Key::T]);
        driver.wait(COUNTDOWN + 100);
        assert!(driver.app.state() == State::Playing && driver.shows(t!("unranked-second-try")) && driver.shows(&name));
        let mut driver = driver.restarted();
        driver.choose(t!("title-your-games"));
        driver.click(t!("library-progress"));
        driver.place_of(chart);
        driver.expect(t!("library-count-games", count = 1));
        driver.click(t!("library-records"));
        driver.tap(&[Key::Down, Key::Down, Key::Delete]);
        driver.click(t!("library-delete-it"));
        assert!(driver.replays().is_empty() && driver.restarted().after(t!("title-play")) == *name);
    }
}

#[test]
fn practice_adds_garbage_and_restarts_with_it() {
    let mut driver = Driver::playing(Mode::Practice, 1);
    driver.tap(&[Key::G, Key::F7]);
    driver.click(t!("shortcut-add-garbage"));
    let matrix = driver.game().matrix().clone();
    assert_eq!(matrix.garbage_rows(), 3);
    driver.tap(&[Key::Space, Key::R]);
    assert_eq!(driver.game().matrix(), &matrix);
}
