//! The backdrops, the title's game, the best score in play and the result's count.

use std::collections::HashSet;

use minofall::app::Opening;
use minofall::app::audio::Sound;
use minofall::app::draw::{Backdrop, Color, Op, Scene, Sprite, Table, View, vec2};
use minofall::game::{Mode, State};
use minofall::store::settings::ThemeName;
use minofall::t;

use crate::driver::{COUNTDOWN, Driver, GUARD, Key, finished_game};

const THEMES: [ThemeName; 3] = [ThemeName::Dark, ThemeName::Light, ThemeName::HighContrast];

fn backdrop(driver: &Driver) -> Backdrop {
    driver.canvas().backdrop.expect("there is a backdrop")
}

fn colors(backdrop: Backdrop) -> Vec<Color> {
    let mut pixels = [0; 64 * 36 * 4];
    backdrop.paint(64, &mut pixels);
    pixels.chunks(4).map(|pixel| Color(pixel.try_into().unwrap())).collect()
}

#[test]
fn each_mode_and_each_level_has_a_picture_of_its_own() {
    let usual = backdrop(&Driver::new());
    let starts = Mode::ALL.iter().map(|&mode| Scene::at(mode, 0));
    let scenes: Vec<_> = starts.chain((1..20).map(|stop| Scene::at(Mode::Marathon, stop))).collect();
    let pictures: HashSet<_> = scenes.iter().map(|&scene| colors(Backdrop { scene, ..usual })).collect();
    assert_eq!(pictures.len(), scenes.len());

    let mut driver = Driver::new();
    driver.app.open(Opening::Game { variant: Mode::Marathon.into(), seed: None, level: Some(15), start: None });
    assert_eq!(backdrop(&driver).scene, Scene::at(Mode::Marathon, 14));
    driver.app.settings_mut().display.backdrop = false;
    assert_eq!(driver.canvas().backdrop, None);
    assert_eq!(Driver::playing(Mode::Shortris, 1).canvas().backdrop, None);
}

#[test]
fn words_stand_out_wherever_they_lie_on_a_backdrop() {
    let mut driver = Driver::new();
    for name in THEMES {
        driver.app.settings_mut().display.theme = name;
        let (theme, usual) = (driver.canvas().theme, backdrop(&driver));
        let least = |pixels: &[Color], ink: Color| pixels.iter().map(|pixel| pixel.contrast(ink)).fold(21.0, f32::min);
        for scene in [Scene::TITLE, Scene::LEARN, Scene::at(Mode::Practice, 0)] {
            let contrast = least(&colors(Backdrop { scene, view: View::Veiled, ..usual }), theme.dim);
            assert!(contrast >= 4.5, "{name:?} {scene:?} {contrast}");
        }
        for scene in Mode::ALL.iter().flat_map(|&mode| (0..15).map(move |stop| Scene::at(mode, stop))) {
            let pixels = colors(Backdrop { scene, view: View::Open, ..usual });
            // A star may be as bright as a letter, so the top row is judged without its worst few pixels.
            let mut top: Vec<_> = pixels[64 * 2..64 * 3].iter().map(|pixel| pixel.contrast(theme.text)).collect();
            top.sort_by(f32::total_cmp);
            let hints = least(&pixels[64 * 34..], theme.dim);
            assert!(hints >= 4.5 && top[8] >= 4.5, "{name:?} {scene:?} {hints} {}", top[8]);
        }
    }
}

#[test]
fn the_title_plays_a_game_and_rests_within_half_a_minute() {
    let mut driver = Driver::new();
    let mut was_seen = false;
    while let Some(next) = driver.app.next_change().filter(|_| !driver.is_still()) {
        driver.now = next.max(driver.now + 50);
        driver.settle();
        was_seen |= driver.shows(t!("clear-plain", lines = 4));
        assert!(driver.now < 30_000);
    }
    assert!(was_seen && driver.app.state() == State::Initialized && driver.heard().is_empty());

    let mut still = Driver::with_files(&[("settings.toml", b"[display]\nreduced_motion = true")]);
    still.wait(1000);
    assert!(still.is_still());
}

#[test]
fn the_best_score_shows_in_play_and_the_result_counts_up_and_says_by_how_much_it_fell() {
    let mut driver = Driver::with_files(&[("replays/2026-01-01-120000-ultra.minofall", &finished_game(1, 3))]);
    let best = driver.replays()[0].play().player().tally().score;
    driver.start(t!("mode-ultra"));
    driver.expect(format!("Best {best}"));
    driver.play_well(8, 9_000);
    let lead = driver.game().tally().score - best;
    assert!(driver.texts().iter().any(|text| text.replace(',', "") == format!("Record +{lead}")));

    driver.app.settings_mut().handling.misdrop_guard_ms = 0;
    while driver.app.state() != State::GameOver {
        driver.tap(&[Key::Space]);
    }
    let score = driver.game().tally().score;
    let shown = |driver: &Driver| driver.after(t!("result-game-over")).replace(',', "").parse::<u64>().unwrap();
    driver.heard();
    driver.wait(GUARD / 3);
    assert!((1..score).contains(&shown(&driver)) && driver.heard().contains(&Sound::Count));
    driver.wait(GUARD);
    assert_eq!(shown(&driver), score);
    assert_eq!(driver.after(t!("result-new-record")), *t!("result-more-points", count = score - best));
    assert!(!driver.shows(t!("stat-score")) && driver.canvas().ops.iter().any(|op| matches!(op, Op::Quad { .. })));
    driver.wait(COUNTDOWN * 2);
    assert_eq!(driver.app.next_change(), None);
}

#[test]
fn arrows_work_the_menu_after_shortris() {
    let mut driver = Driver::playing(Mode::Shortris, 1);
    driver.top_out();
    driver.tap(&[Key::Down, Key::Up]);
    assert_eq!(driver.app.state(), State::GameOver);
    // The way out is the last choice but for a tip's lesson.
    driver.expect(t!("result-take-lesson"));
    driver.tap(&[Key::Up, Key::Up, Key::Enter]);
    assert_eq!(driver.app.state(), State::Initialized);
}

#[test]
fn an_empty_bar_is_closer_to_its_ground_than_to_a_full_one() {
    for name in THEMES {
        let mut driver = Driver::new();
        driver.app.settings_mut().display.theme = name;
        driver.choose(t!("title-learn"));
        let (theme, ops) = (driver.canvas().theme, driver.canvas().ops);
        let track = |op: &Op| match *op {
            Op::Round { area, border: None, color, .. } if area.h <= 8.0 && area.w > 80.0 => Some(color),
            _ => None,
        };
        let empty = ops.iter().find_map(track).expect("no lesson is done yet");
        for full in [theme.good, theme.accent] {
            assert!(empty.contrast(full) > 3.0 && empty.contrast(theme.panel) < 2.0, "{name:?}");
        }
    }
}

#[test]
fn a_target_s_line_is_dashed_and_only_the_ghost_s_is_whole() {
    let mut lesson = Driver::new();
    [t!("title-learn"), t!("learn-lessons"), minofall::text::lesson_title("fill-a-row")]
        .into_iter()
        .for_each(|name| lesson.choose(name));
    let mut practice = Driver::playing(Mode::Practice, 1);
    let mut trainer = Driver::new();
    trainer.start(t!("modes-finesse"));
    for driver in [&mut lesson, &mut practice, &mut trainer] {
        driver.tap(&[Key::H]);
        driver.settle();
        let (canvas, Table { field, cell, .. }) = (driver.canvas(), crate::driver::solo_table());
        let ghosts = canvas.ops.iter().filter(|op| matches!(op, Op::Sprite { sprite: Sprite::Ghost(_), .. }));
        assert_eq!(ghosts.count(), 4);
        let line = |op: &Op| match *op {
            Op::Fill { area, .. } if field.contains(area.center()) && (2.0..5.0).contains(&area.h) => Some(area.w),
            _ => None,
        };
        let lengths: Vec<_> = canvas.ops.iter().filter_map(line).collect();
        assert!(!lengths.is_empty() && lengths.iter().all(|&length| length < cell / 3.0), "{lengths:?}");
    }
}

#[test]
fn the_tallest_stack_stays_under_the_marks_of_the_rounds() {
    let lost = |seed| {
        let mut driver = Driver::playing(Mode::Versus, seed);
        driver.top_out();
        driver
    };
    let mut driver = (1..30).map(lost).find(|driver| driver.game().stack_height() > 21).expect("a stack is that tall");
    for size in [vec2(640.0, 480.0), vec2(1280.0, 720.0), vec2(1920.0, 1080.0)] {
        driver.app.fit(size);
        let (mut stack_top, mut marks_bottom) = (f32::MAX, 0.0_f32);
        for op in driver.canvas().ops {
            match op {
                Op::Sprite { area, sprite: Sprite::Tile { .. }, .. } => stack_top = stack_top.min(area.y),
                Op::Round { area, .. } if area.size() == vec2(14.0, 14.0) => marks_bottom = area.bottom(),
                _ => {}
            }
        }
        assert!(marks_bottom > 0.0 && stack_top < 130.0 && marks_bottom + 4.0 <= stack_top, "{size} {stack_top}");
    }
}
