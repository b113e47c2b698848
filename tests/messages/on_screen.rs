//! Messages where they are drawn: after a change of language, around keys, and in the More menu.

use std::fs;

use jiff::Timestamp;
use minofall::app::audio::Audio;
use minofall::app::draw::{Type, font, rect};
use minofall::app::input::{Input, Stroke};
use minofall::app::{App, Clock, Opening, Outside};
use minofall::game::{Custom, Mode, State};
use minofall::store::settings::{Chord, Key, LanguageChoice};
use minofall::store::{Change, Paths, Waker};
use minofall::t;
use minofall::text::{self, Languages, Text};
use tempfile::TempDir;

struct Window {
    app: App,
    now: Clock,
    home: TempDir,
}

impl Window {
    /// With the largest text, so that some hints are in the More menu.
    fn playing(mode: Mode) -> Window {
        let home = TempDir::new().unwrap();
        fs::write(home.path().join("settings.toml"), "[display]\ntext_size = 150").unwrap();
        let outside = Outside::new(Paths::within(home.path()), Audio::overheard().0, Waker::default());
        let mut app = App::new(Outside { languages: Vec::new(), reviews_games: false, ..outside });
        app.open(Opening::Game { variant: mode.into(), seed: Some(1), level: None, start: None });
        let mut window = Window { app, now: 0, home };
        (0..20).for_each(|_| window.frame(&[]));
        window
    }

    fn frame(&mut self, inputs: &[Input]) {
        self.now += 100;
        self.app.update(self.now, inputs);
    }

    fn tap(&mut self, key: Key) {
        self.frame(&[Input::KeyDown(Stroke::plain(key)), Input::KeyUp(key)]);
    }

    fn shows(&self, wanted: Text) -> bool {
        self.app.draw().texts().any(|(shown, _)| *shown == wanted)
    }

    fn open_more(&mut self) {
        self.frame(&[Input::KeyDown(Stroke::plain(Key::Slash)), Input::Typed('/'), Input::KeyUp(Key::Slash)]);
        assert!(self.shows(t!("close")));
    }

    fn speak(&mut self, messages: &str) {
        let folder = Paths::within(self.home.path()).languages().join("de");
        fs::create_dir_all(&folder).unwrap();
        fs::write(folder.join("a.ftl"), messages).unwrap();
        self.app.settings_mut().display.language = LanguageChoice::of(&"de".parse().unwrap());
        self.frame(&[]);
    }
}

#[test]
fn a_game_s_name_and_its_keys_follow_a_change_of_language() {
    let mut window = Window::playing(Mode::Classic);
    window.speak("mode-classic = Klassisch\nkey-left-shift = Umschalt links\nkey-with-ctrl = Strg+{ $key }");
    assert!(window.shows(Text::own("Klassisch")));
    assert_eq!(&*text::key(Chord::plain(Key::LeftShift)), "Umschalt links");
    let undo = if cfg!(target_os = "macos") { "Cmd+Z" } else { "Strg+Z" };
    assert_eq!(&*text::key(Chord { key: Key::Z, ctrl: true }), undo);
}

#[test]
fn a_new_set_of_rules_gets_a_name_in_a_language_that_leaves_its_number_out() {
    let mut window = Window::playing(Mode::Classic);
    for name in [&*t!("custom-new-name", number = 1), "Regeln"] {
        let set = Change::RuleSet { name: name.into(), rules: Some(Custom::default()) };
        window.app.profile_mut().save(set, Timestamp::now());
    }
    assert_eq!(text::new_rule_set(window.app.profile().choices()), t!("custom-new-name", number = 2));
    window.speak("custom-new-name = Regeln");
    assert_eq!(&*text::new_rule_set(window.app.profile().choices()), "Regeln");
}

#[test]
fn a_move_and_the_pause_key_work_under_the_more_menu_and_close_it() {
    let mut window = Window::playing(Mode::Classic);
    let inputs = |window: &Window| window.app.timeline().unwrap().inputs().len();
    window.open_more();
    let before = inputs(&window);
    window.tap(Key::Left);
    assert!(inputs(&window) > before && !window.shows(t!("close")));
    window.open_more();
    window.tap(Key::P);
    assert!(window.shows(t!("pause-title")) && !window.shows(t!("close")));
}

#[test]
fn the_more_menu_closes_when_the_game_under_it_ends() {
    let mut window = Window::playing(Mode::Ultra);
    window.open_more();
    while window.app.state() != State::GameOver {
        window.frame(&[]);
    }
    assert!(!window.shows(t!("close")));
}

#[test]
fn keys_that_touch_or_that_a_line_s_end_parts_each_have_a_place() {
    let mut canvas = Window::playing(Mode::Classic).app.draw();
    let (key, style) = (font::gap(2.0), Type::Body.left(canvas.theme.text));
    for (between, width) in [("", 300.0), (" ", 300.0), (" ", 50.0)] {
        let spaced = format!("{key}{between}{key}");
        let gaps = canvas.paragraph_with_gaps(rect(0.0, 0.0, width, 200.0), &t!("close"), &spaced, style);
        assert_eq!(gaps.iter().map(|gap| gap.w).collect::<Vec<_>>(), [40.0; 2], "{between:?} in {width}");
    }
}

#[test]
fn a_letter_that_no_font_has_can_t_be_drawn() {
    assert!(Type::can_draw("Ж") && Type::can_draw(&font::gap(1.0)) && !Type::can_draw("\u{378}"));
}

#[test]
fn a_language_with_two_scripts_is_found_in_the_system_s_script() {
    let folder = TempDir::new().unwrap();
    for tag in ["zh-Hans", "zh-Hant"] {
        fs::create_dir(folder.path().join(tag)).unwrap();
    }
    let loaded = Languages::new(folder.path().into(), &["zh-Hant-TW".into()]).load(LanguageChoice::SYSTEM);
    assert_eq!(loaded.catalogue.tag().to_string(), "zh-Hant");
}
