//! Other layouts, other bindings, and which of two uses of a key wins.

use minofall::app::input::{Input, Stroke};
use minofall::app::{Opening, Request};
use minofall::game::{Action, Command, Mode};
use minofall::store::settings::{self, Bindings, Chord, Control, KeyLayout, Seat, Shortcut};
use minofall::t;

use crate::driver::{Any, COUNTDOWN, Driver, Key};

const ZQSD: &str = "left = ['Q']\nright = ['D']\nsoft_drop = ['S']\nhard_drop = ['Z']\nrotate_left = ['K']";

fn practice(keys: &str) -> Driver {
    let mut driver = Driver::with_files(&[("settings.toml", format!("[keys]\n{keys}").as_bytes())]);
    driver.app.open(Opening::Game { variant: Mode::Practice.into(), seed: Some(1), level: None, start: None });
    driver.wait(COUNTDOWN);
    driver
}

/// A layout by its three rows of letters.
fn layout(rows: [&str; 3]) -> KeyLayout {
    let mut letters = [None; 0x36];
    for (first, row) in [0x10, 0x1E, 0x2C].into_iter().zip(rows) {
        row.chars().enumerate().for_each(|(index, letter)| letters[first + index] = Some(letter));
    }
    KeyLayout::new(&letters)
}

const QWERTZ: [&str; 3] = ["qwertzuiopü", "asdfghjklöä", "yxcvbnm,.-"];
const AZERTY: [&str; 3] = ["azertyuiop^", "qsdfghjklmù", "wxcvbn,;:!"];
const RUSSIAN: [&str; 3] = ["йцукенгшщзх", "фывапролджэ", "ячсмитьбю."];
/// Letters that no font has.
const UNKNOWN: [&str; 3] = [
    "\u{5FF00}\u{5FF01}\u{5FF02}\u{5FF03}",
    "\u{5FF04}\u{5FF05}\u{5FF06}\u{5FF07}",
    "\u{5FF08}\u{5FF09}\u{5FF0A}\u{5FF0B}",
];

fn moves(driver: &Driver) -> Vec<Action> {
    let commands = driver.timeline().inputs().iter().map(|input| &input.command);
    commands.filter_map(|command| if let &Command::Press(action) = command { Some(action) } else { None }).collect()
}

#[test]
fn the_keys_in_the_same_places_play_alike_on_three_layouts() {
    use Key::{A, D, Q, S, W, X, Y, Z};
    let keys = Bindings::default();
    // As Wayland names the keys where QWERTY has W, A, S, D, Z and X.
    for layout in [[W, A, S, D, Z, X], [W, A, S, D, Y, X], [Z, Q, S, D, W, X]] {
        let seats = [Seat::First, Seat::First, Seat::First, Seat::First, Seat::Solo, Seat::Solo];
        let actions: Vec<_> =
            seats.iter().zip(layout).flat_map(|(&seat, key)| keys.action(seat, Chord::plain(key))).collect();
        use Action::{HardDrop, Left, Right, RotateLeft, RotateRight, SoftDrop};
        assert_eq!(actions, [HardDrop, Left, SoftDrop, Right, RotateLeft, RotateRight]);
    }
}

#[test]
fn a_default_never_takes_a_key_that_the_file_binds() {
    let keys = settings::parse(b"[keys]\nhint = ['W']\n[keys_player_1]\nhold = ['Q']").settings.keys;
    assert_eq!(keys.action(Seat::Solo, Chord::plain(Key::W)), None);
    assert_eq!(keys.action(Seat::Solo, Chord::plain(Key::Z)), Some(Action::RotateLeft));
    assert_eq!(keys.action(Seat::First, Chord::plain(Key::Q)), Some(Action::Hold));
    assert_eq!(keys.action(Seat::First, Chord::plain(Key::W)), Some(Action::HardDrop));
}

#[test]
fn a_move_beats_a_tool_and_the_tool_shows_its_other_key() {
    for keys in [ZQSD.to_owned(), format!("{ZQSD}\nset_queue = ['Q', 'F5']")] {
        let mut driver = practice(&keys);
        driver.tap(&[Key::Q]);
        assert_eq!(moves(&driver), [Action::Left]);
        assert_eq!(driver.after(t!("shortcut-set-queue")), "F5");
    }
}

#[test]
fn a_move_beats_every_shortcut_in_play_and_none_elsewhere() {
    for shortcut in Control::shortcuts() {
        let mut driver = practice(&format!("left = ['B']\n{} = ['B']", shortcut.path().1));
        let before = driver.app.settings().clone();
        driver.tap(&[Key::B]);
        assert_eq!((moves(&driver), driver.app.settings()), (vec![Action::Left], &before), "{shortcut:?}");
        driver.tap(&[Key::Escape, Key::B]);
        assert_eq!(driver.app.settings().sound.muted, shortcut == Control::Shortcut(Shortcut::Mute));
    }
}

#[test]
fn ctrl_that_is_a_move_makes_no_chords_but_the_other_ctrl_does() {
    let mut driver = practice("rotate_right = ['Left Ctrl']");
    driver.tap(&[Key::Space]);
    driver.down(Key::LeftControl);
    driver.ctrl(Key::C);
    driver.ctrl(Key::Z);
    driver.send(Input::KeyRepeat(Stroke { ctrl: true, ..Stroke::plain(Key::Z) }));
    driver.send(Input::KeyUp(Key::LeftControl));
    assert_eq!(moves(&driver), [Action::HardDrop, Action::RotateRight, Action::Hold, Action::RotateLeft]);
    assert_eq!(driver.app.take_requests(), []);
    driver.down(Key::RightControl);
    driver.ctrl(Key::C);
    assert!(matches!(driver.app.take_requests()[..], [Request::Copy(_)]));
}

#[test]
fn with_the_defaults_ctrl_z_undoes_and_plays_no_move() {
    let mut driver = practice("");
    driver.tap(&[Key::Space]);
    driver.down(Key::LeftControl);
    driver.ctrl(Key::Z);
    assert_eq!(driver.game().tally().pieces, 0);
    assert!(!moves(&driver).contains(&Action::RotateLeft));
}

#[test]
fn a_key_that_cannot_be_bound_says_so() {
    let mut driver = Driver::new();
    driver.open_settings(t!("tab-keys"));
    driver.choose(t!("action-hold"));
    driver.tap(&[Key::Unknown]);
    driver.expect(t!("keys-unknown"));
    driver.tap(&[Key::B]);
    assert_eq!(driver.key_of(Action::Hold), Key::B);
}

#[test]
fn a_key_is_shown_by_the_layout_s_letter_if_the_font_has_it() {
    for (rows, shown) in [(QWERTZ, ["Y", "X"]), (AZERTY, ["W", "X"]), (RUSSIAN, ["Я", "Ч"]), (UNKNOWN, ["Z", "X"])] {
        let mut driver = Driver::playing(Mode::Sprint, 1);
        driver.app.settings_mut().keys.set(Control::Play(Seat::Solo, Action::RotateRight), vec![Chord::plain(Key::X)]);
        driver.app.profile_mut().set_key_layout(layout(rows));
        assert_eq!(driver.after(shown[0]), shown[1]);
    }
}

#[test]
fn with_ctrl_a_key_goes_by_its_latin_letter_or_else_by_its_place() {
    for (rows, undo) in [(QWERTZ, Key::Y), (AZERTY, Key::W), (RUSSIAN, Key::Z)] {
        let mut driver = Driver::playing(Mode::Practice, 1);
        driver.app.profile_mut().set_key_layout(layout(rows));
        driver.tap(&[Key::Space]);
        driver.expect("Ctrl+Y");
        driver.ctrl(undo);
        assert_eq!(driver.game().tally().pieces, 0, "{rows:?}");
    }
}

/// Binds a key in the game, as the settings screen does.
fn add_mute_key(driver: &mut Driver) {
    driver.app.settings_mut().keys.toggle(Control::Shortcut(Shortcut::Mute), Chord::plain(Key::F12));
}

#[test]
fn a_key_from_format_1_stays_under_the_same_finger_at_every_later_start() {
    // X11 named the top left key of AZERTY by its letter, and Windows by its place.
    let name = if cfg!(windows) { "Q" } else { "A" };
    for head in ["", "\u{FEFF}", "format = 1 # mine\r\n"] {
        let file =
            format!("{head}[keys]\nleft = [ # top left\n'{name}', 'Lfet']\nrotate_180 = []\nhold = 'Ctrl+{name}'");
        let mut driver = Driver::with_files(&[("settings.toml", file.as_bytes())]);
        for _ in 0..2 {
            driver.app.profile_mut().set_key_layout(layout(AZERTY));
            let action = |ctrl| driver.app.settings().keys.action(Seat::Solo, Chord { key: Key::Q, ctrl });
            assert_eq!([false, true].map(action), [Some(Action::Left), Some(Action::Hold)], "{head:?}");
            add_mute_key(&mut driver);
            driver = driver.restarted();
        }
        let saved = std::fs::read_to_string(driver.path("settings.toml")).unwrap();
        assert!(saved.starts_with(&head.replace('1', "2")), "{saved}");
        assert!(["format = 2", "# top left", "'Lfet'"].iter().all(|part| saved.contains(part)), "{saved}");
    }
}

#[test]
fn every_key_of_a_file_of_format_1_is_the_same_in_format_2() {
    let whole = include_str!("../../assets/settings.toml").replace("format = 2", "format = 1");
    for file in [&whole, "", "[keys]\nleft = ['A', 'M', ',']\nright = 'Z'\nundo = ['Ctrl+W']"] {
        for rows in [QWERTZ, AZERTY, RUSSIAN] {
            let mut driver = Driver::with_files(&[("settings.toml", file.as_bytes())]);
            driver.app.profile_mut().set_key_layout(layout(rows));
            add_mute_key(&mut driver);
            let keys = driver.app.settings().keys.clone();
            let mut driver = driver.restarted();
            driver.app.profile_mut().set_key_layout(layout(rows));
            assert_eq!(driver.app.settings().keys, keys, "{rows:?} {file}");
        }
    }
}

#[test]
fn a_layout_alone_saves_nothing_and_so_can_t_fail_to() {
    let sound = "format = 1\n[keys]\nleft = ['A', 'Z', 'Ctrl+Z']\n";
    for (file, is_read_only) in [(sound.into(), false), (sound.into(), true), (format!("{sound}right = D"), false)] {
        for rows in [QWERTZ, AZERTY, RUSSIAN] {
            let mut driver = Driver::with_files(&[("settings.toml", String::as_bytes(&file))]);
            let path = driver.path("settings.toml");
            let mut permissions = path.metadata().unwrap().permissions();
            permissions.set_readonly(is_read_only);
            std::fs::set_permissions(&path, permissions).unwrap();
            driver.app.profile_mut().set_key_layout(layout(rows));
            driver.app.profile_mut().save_settings();
            driver.settle();
            assert!(
                !driver.shows(Any("store-cannot-save")) && !driver.shows(t!("settings-file-change-not-saved")),
                "{:?}",
                driver.texts()
            );
            let _home = driver.close();
            assert_eq!(std::fs::read_to_string(path).unwrap(), file);
        }
    }
}
