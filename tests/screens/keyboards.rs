//! Other layouts, other bindings, and which of two uses of a key wins.

use minofall::app::input::{Input, Stroke};
use minofall::app::{Opening, Request};
use minofall::game::{Action, Command, Mode};
use minofall::store::settings::{self, Bindings, Chord, Control, Seat, Shortcut};

use crate::driver::{COUNTDOWN, Driver, Key};

const ZQSD: &str = "left = ['Q']\nright = ['D']\nsoft_drop = ['S']\nhard_drop = ['Z']\nrotate_left = ['K']";

fn practice(keys: &str) -> Driver {
    let mut driver = Driver::with_files(&[("settings.toml", format!("[keys]\n{keys}").as_bytes())]);
    driver.app.open(Opening::Game { variant: Mode::Practice.into(), seed: Some(1), level: None, start: None });
    driver.wait(COUNTDOWN);
    driver
}

fn moves(driver: &Driver) -> Vec<Action> {
    let commands = driver.timeline().inputs().iter().map(|input| &input.command);
    commands.filter_map(|command| if let &Command::Press(action) = command { Some(action) } else { None }).collect()
}

#[test]
fn the_keys_in_the_same_places_play_alike_on_three_layouts() {
    use Key::{A, D, Q, S, W, X, Y, Z};
    let keys = Bindings::default();
    // As X11 names the keys where QWERTY has W, A, S, D, Z and X.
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
        assert_eq!(driver.after("Set queue"), "F5");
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
    driver.choose("Settings");
    driver.click("Keys");
    driver.choose("Hold");
    driver.tap(&[Key::Unknown]);
    driver.expect("That key can't be bound");
    driver.tap(&[Key::B]);
    assert_eq!(driver.key_of(Action::Hold), Key::B);
}
