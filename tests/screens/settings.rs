//! The settings screen, and the file behind it.

use std::fs;

use minofall::app::draw::Op;
use minofall::app::input::Input;
use minofall::game::{Action, DropStyle, Mode};
use minofall::store::settings::PadButton::{self, LeftTrigger, North, StickUp, Up};
use minofall::store::settings::{self, Chord, Control, Settings, Shortcut, ThemeName};
use minofall::store::settings::{Problem, ValueError};
use minofall::t;
use minofall::text::{Decimal, Text};

use crate::driver::{COUNTDOWN, Driver, Key};

fn on_tab(tab: Text) -> Driver {
    let mut driver = Driver::new();
    driver.open_settings(tab);
    driver
}

#[test]
fn a_rebound_key_works_after_a_restart_and_shows_in_the_hints() {
    let mut driver = on_tab(t!("tab-keys"));
    driver.choose(t!("action-hard-drop"));
    driver.tap(&[Key::Escape, Key::Delete, Key::Enter, Key::J]);
    let mut driver = driver.restarted();
    driver.start(t!("mode-classic"));
    assert!(driver.texts().contains(&"J".into()) && !driver.shows(t!("key-space")));
    driver.tap(&[Key::Space, Key::J, Key::Kp8]);
    assert_eq!(driver.game().tally().pieces, 1);
}

#[test]
fn conflicts_are_shown_until_a_reset() {
    let mut driver = on_tab(t!("tab-keys"));
    driver.choose(t!("action-hold"));
    driver.tap(&[Key::M]);
    driver.expect(t!("keys-conflict", other = t!("shortcut-mute")));
    assert!(!driver.app.settings().sound.muted, "a key that is being bound does nothing else");
    driver.choose(t!("settings-reset"));
    assert_eq!(*driver.app.settings(), Settings::default());
}

#[test]
fn no_default_key_conflicts() {
    let keys = Settings::default().keys;
    for control in Control::all() {
        assert!(keys.keys(control).iter().all(|&chord| keys.conflict(control, chord).is_none()), "{control:?}");
    }
}

#[test]
fn ctrl_is_bound_alone_or_in_a_chord_and_a_click_removes_a_key() {
    let mut driver = on_tab(t!("tab-shortcuts"));
    driver.choose(t!("shortcut-hint"));
    driver.down(Key::LeftControl);
    driver.ctrl(Key::G);
    driver.send(Input::KeyUp(Key::LeftControl));
    driver.tap(&[Key::Enter, Key::RightControl]);
    driver.click("F1");
    let keys = driver.app.settings().keys.keys(Control::Shortcut(Shortcut::Hint));
    let names: Vec<_> = keys.iter().map(|key| key.to_string().replace("Cmd", "Ctrl")).collect();
    assert_eq!(names, ["Right Ctrl", "Ctrl+G", "H"]);
}

#[test]
fn handling_typed_in_a_pause_applies_at_once_and_the_replay_keeps_it() {
    let mut driver = Driver::playing(Mode::Sprint, 1);
    driver.tap(&[Key::Escape]);
    driver.open_settings(t!("tab-handling"));
    driver.choose(t!("setting-hard-drop"));
    driver.choose(t!("setting-das"));
    driver.write("505");
    driver.tap(&[Key::Backspace]);
    driver.expect(t!("setting-time", millis = 50, frames = Decimal(3.0, 1)));
    driver.tap(&[Key::Down]);
    driver.write("99999");
    driver.tap(&[Key::Escape, Key::Escape]);
    driver.wait(COUNTDOWN + 1);
    let handling = *driver.game().handling();
    assert_eq!((handling.drop, handling.das_ms, handling.arr_ms), (DropStyle::Glide, 50, 1000));
    driver.top_out();
    assert_eq!(driver.replays()[0].play().player(), driver.game());
}

#[test]
fn the_small_matrix_takes_the_keys_until_escape() {
    let mut driver = on_tab(t!("tab-handling"));
    let sprites = |driver: &Driver| driver.canvas().ops.iter().filter(|op| matches!(op, Op::Sprite { .. })).count();
    driver.choose(t!("settings-try"));
    let before = sprites(&driver);
    driver.tap(&[Key::Space, Key::Up, Key::Left]);
    assert_eq!((sprites(&driver), driver.app.settings()), (before + 4, &Settings::default()));
    driver.tap(&[Key::Escape]);
    driver.expect(t!("setting-drop-instant"));
}

#[test]
fn the_presets_go_round_and_keep_the_player_s_own_speeds() {
    let mut driver = Driver::with_files(&[("settings.toml", b"[handling]\ndas_ms = 90\ndas_cut_ms = 5\n")]);
    driver.choose(t!("title-settings"));
    driver.choose(t!("setting-handling-preset"));
    assert_eq!(driver.app.settings().handling.das_ms, 90, "Enter leaves them alone");
    let mut seen = Vec::new();
    for _ in 0..5 {
        driver.tap(&[Key::Right]);
        let handling = driver.app.settings().handling;
        assert_eq!(handling.das_cut_ms, 5);
        seen.push((driver.after(t!("setting-handling-preset")), handling.das_ms));
    }
    let round = [
        (t!("preset-relaxed"), 233),
        (t!("preset-standard"), 167),
        (t!("preset-quick"), 133),
        (t!("preset-competitive"), 100),
        (t!("preset-own"), 90),
    ];
    assert_eq!(seen, round.map(|(name, das_ms)| (name.to_string(), das_ms)));
    assert_eq!(on_tab(t!("tab-general")).after(t!("setting-handling-preset")), *t!("preset-standard"));
}

#[test]
fn the_text_size_goes_in_tens_and_applies_at_once() {
    let mut driver = Driver::with_files(&[("settings.toml", b"[display]\ntext_size = 125")]);
    driver.open_settings(t!("tab-display"));
    driver.reach(t!("setting-text-size-help"), Key::Down);
    driver.send(Input::MouseMove(driver.place_of(t!("setting-text-size"))));
    let mut seen = Vec::new();
    for key in [Key::Right, Key::Right, Key::Right, Key::Right, Key::Left, Key::Enter, Key::Enter, Key::Left] {
        driver.tap(&[key]);
        let size = driver.app.settings().display.text_size.get();
        assert_eq!(driver.canvas().stage.room().h == 480.0, size == 150);
        seen.push(size);
    }
    assert_eq!(seen, [130, 140, 150, 150, 140, 150, 100, 100]);
}

#[test]
fn the_key_for_garbage_can_be_rebound() {
    let mut driver = on_tab(t!("tab-shortcuts"));
    driver.choose(t!("shortcut-add-garbage"));
    driver.tap(&[Key::B, Key::Enter, Key::G, Key::Escape]);
    driver.start(t!("mode-practice"));
    driver.tap(&[Key::G, Key::B]);
    assert_eq!(driver.game().matrix().height(), 1);
}

#[test]
fn every_row_changes_its_setting_and_all_are_kept() {
    let mut driver = on_tab(t!("tab-general"));
    for rows in [8, 8, 7, 9] {
        for row in 0..rows {
            let before = driver.app.settings().clone();
            driver.tap(&[Key::Down, Key::Right]);
            if *driver.app.settings() == before {
                driver.tap(&[Key::Left]);
            }
            assert_ne!(*driver.app.settings(), before, "row {row} of {rows}");
        }
        driver.tap(&[Key::Tab]);
    }
    let changed = driver.app.settings().clone();
    assert_eq!(*driver.restarted().app.settings(), changed);
}

const BY_HAND: &str = "# mine: é\n[Handling]\nDAS_MS = 90 # quick\n\n[KEYS]\nHold = [\"left shift\", \"q\"]\n[display]\nTheme = \"Light\"\n";

#[test]
fn a_file_reads_the_same_however_it_was_saved_and_keeps_its_comments() {
    let crlf = BY_HAND.replace('\n', "\r\n");
    let utf16 = |unit: fn(u16) -> [u8; 2]| format!("\u{FEFF}{crlf}").encode_utf16().flat_map(unit).collect::<Vec<u8>>();
    let expected = settings::parse(BY_HAND.as_bytes()).settings;
    assert_eq!((expected.handling.das_ms, expected.display.theme), (90, ThemeName::Light));
    for bytes in [
        BY_HAND.into(),
        format!("\u{FEFF}{BY_HAND}").into(),
        crlf.clone().into(),
        BY_HAND.replace(" =", "\u{A0}=").into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ] {
        let mut driver = Driver::with_files(&[("settings.toml", &bytes)]);
        assert_eq!((driver.app.settings(), driver.texts()), (&expected, Driver::new().texts()));
        driver.app.settings_mut().handling.das_ms = 80;
        let saved = fs::read_to_string(driver.close().path().join("settings.toml")).unwrap();
        assert!(saved.contains("# mine: é") && saved.contains("= 80 # quick"), "{saved}");
    }
}

#[test]
fn a_bad_or_unknown_value_is_named_and_the_rest_applies() {
    let file = b"[handling]\ndas_ms = 5000\narr_ms = 7\nspeed = 1\n[keys]\nleft = [\"Lefft\", \"J\"]\n";
    let driver = Driver::with_files(&[("settings.toml", file)]);
    ["handling.das_ms", "handling.speed", &t!("settings-file-no-such-key", setting = "keys.left", name = "Lefft")]
        .into_iter()
        .for_each(|name| driver.expect(name));
    let handling = driver.app.settings().handling;
    assert_eq!((handling.das_ms, handling.arr_ms, driver.key_of(Action::Left)), (167, 7, Key::J));
}

#[test]
fn a_row_that_is_full_of_keys_has_room_to_ask_for_another() {
    let file = b"[keys]\nhold = ['Left Shift', 'Right Shift', 'Page Down', 'Page Up']";
    let mut driver = Driver::with_files(&[("settings.toml", file)]);
    driver.open_settings(t!("tab-keys"));
    driver.expect("Page Up");
    driver.choose(t!("action-hold"));
    driver.expect("Right Shift");
    driver.expect(t!("keys-press", pad = false));
    assert!(!driver.shows("Page Up"));
}

#[test]
fn no_binding_takes_a_menu_key_from_its_menu() {
    let mut driver = Driver::with_files(&[("settings.toml", b"[keys]\nrestart = 'Enter'\nmute = 'Esc'\npause = []")]);
    driver.start(t!("mode-sprint"));
    driver.tap(&[Key::Space, Key::Escape, Key::Enter]);
    assert_eq!((driver.game().tally().pieces, driver.app.settings().sound.muted), (1, false));
    driver.tap(&[Key::Enter]);
    assert_eq!(driver.game().tally().pieces, 0, "in play the binding holds");
}

#[test]
fn a_reset_of_the_display_brings_the_new_frame_cap_and_keeps_the_window_s_size() {
    let mut driver = Driver::with_files(&[("settings.toml", b"[display]\nframe_cap = 60\nwidth = 800\n")]);
    driver.open_settings(t!("tab-display"));
    driver.choose(t!("settings-reset"));
    let display = driver.app.settings().display;
    assert_eq!((display.frame_cap.get(), display.width.get()), (0, 800));
}

#[test]
fn buttons_are_stored_by_name_and_read_as_people_write_them() {
    let parsed = settings::parse(b"[pad]\nhold = [\"triangle\", \"l2\", \"dpad_up\", \"Space\"]");
    let buttons = |control| parsed.settings.keys.keys(control).to_vec();
    assert_eq!(buttons(Control::PadPlay(Action::Hold)), [North, LeftTrigger, Up].map(Chord::pad));
    assert_eq!(buttons(Control::PadPlay(Action::HardDrop)), [Chord::pad(StickUp)]);
    assert_eq!(
        parsed.problems,
        [Problem::Value { setting: "pad.hold".into(), error: ValueError::NoSuchButton("Space".into()) }]
    );

    let mut driver = Driver::with_files(&[("settings.toml", b"format = 1\n[keys]\nhold = [\"B\"]\n")]);
    driver.app.settings_mut().keys.toggle(Control::PadPlay(Action::Hold), Chord::pad(PadButton::C));
    let keys = driver.app.settings().keys.clone();
    let driver = driver.restarted();
    assert_eq!(driver.app.settings().keys, keys);
    let text = fs::read_to_string(driver.path("settings.toml")).unwrap();
    assert!(text.starts_with("format = 1") && text.ends_with("[pad]\nhold = [\"C\", \"LB\", \"RB\"]\n"), "{text}");
}
