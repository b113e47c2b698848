//! The default keys lie under the same fingers on QWERTY, QWERTZ and AZERTY.

use minofall::game::Action::{self, HardDrop, Hold, Left, Right, RotateLeft, RotateRight, SoftDrop};

use crate::desktop::{Key, Result};
use crate::user::{User, play, presses};

/// The keycode of the bottom row's first letter.
const LEFT_OF_X: u8 = 52;
/// Where QWERTY has Z, X, C and the space bar.
const SOLO: [(u8, Action); 4] = [(LEFT_OF_X, RotateLeft), (53, RotateRight), (54, Hold), (65, HardDrop)];
/// Where QWERTY has A, D, S and W.
const PLAYER_1: [(u8, Action); 4] = [(38, Left), (40, Right), (39, SoftDrop), (25, HardDrop)];

/// Loses a game by tapping these places in turn, and checks what each did.
fn check_places(user: &User, places: [(u8, Action); 4]) -> Result<()> {
    let replay = user.lose_game_by(|| places.iter().try_for_each(|&(keycode, _)| user.desktop.tap_place(keycode)))?;
    let presses = presses(&replay);
    assert!(presses.windows(4).any(|four| four == places.map(|(_, action)| action)), "{presses:?}");
    Ok(())
}

fn check_layout(layout: &str, z_is_left_of_x: bool) -> Result<()> {
    for (arguments, places) in [(&["play"][..], SOLO), (&["play", "versus", "--level", "0"], PLAYER_1)] {
        play(|user, program| {
            user.desktop.set_layout(layout)?;
            user.desktop.tap_place(LEFT_OF_X)?;
            assert_eq!(user.desktop.keycode(Key::Z)? == LEFT_OF_X, z_is_left_of_x);
            *program = Some(user.open(arguments)?);
            check_places(user, places)
        })?;
    }
    Ok(())
}

#[test]
#[ignore = "needs Xvfb"]
fn the_default_keys_suit_qwerty() -> Result<()> {
    check_layout("us", true)
}

#[test]
#[ignore = "needs Xvfb"]
fn the_default_keys_suit_qwertz() -> Result<()> {
    check_layout("de", false)
}

#[test]
#[ignore = "needs Xvfb"]
fn the_default_keys_suit_azerty() -> Result<()> {
    check_layout("fr", false)
}
