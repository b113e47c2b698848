//! Keys lie under the same fingers in every layout, and stored ones stay where they were.

use minofall::game::Action::{self, HardDrop, Hold, Left, Right, Rotate180, RotateLeft, RotateRight, SoftDrop};

use crate::desktop::{Key, Result};
use crate::user::{User, play, presses};

/// The keycodes where a US keyboard has these.
const Q: u8 = 24;
const A: u8 = 38;
const Z: u8 = 52;
const SPACE: u8 = 65;
/// Where it has Z, X, C, A and the space bar.
const SOLO: [(u8, Action); 5] = [(Z, RotateLeft), (53, RotateRight), (54, Hold), (A, Rotate180), (SPACE, HardDrop)];
/// Where it has A, D, S and W.
const PLAYER_1: [(u8, Action); 4] = [(A, Left), (40, Right), (39, SoftDrop), (25, HardDrop)];

/// Loses a game by tapping these places in turn, and checks what each did.
fn check_places(user: &User, places: &[(u8, Action)]) -> Result<()> {
    let replay = user.lose_game_by(|| places.iter().try_for_each(|&(keycode, _)| user.desktop.tap_place(keycode)))?;
    let (presses, meant) = (presses(&replay), places.iter().map(|&(_, action)| action).collect::<Vec<_>>());
    assert!(presses.windows(meant.len()).any(|run| run == meant), "{presses:?}");
    Ok(())
}

fn set_layout(user: &User, layout: &str) -> Result<()> {
    user.desktop.set_layout(layout)?;
    // The server takes the layout of the keyboard that was used last.
    user.desktop.tap_place(Z)?;
    assert_eq!(user.desktop.keycode(Key::Z).ok() == Some(Z), layout == "us");
    Ok(())
}

fn check_layout(layout: &str) -> Result<()> {
    for (arguments, places) in [(&["play"][..], &SOLO[..]), (&["play", "versus", "--level", "0"], &PLAYER_1)] {
        play(|user, program| {
            set_layout(user, layout)?;
            *program = Some(user.open(arguments)?);
            if arguments.contains(&"versus") {
                user.desktop.tap(&[Key::Enter])?;
            }
            check_places(user, places)
        })?;
    }
    Ok(())
}

#[test]
#[ignore = "needs Xvfb"]
fn the_default_keys_suit_qwerty() -> Result<()> {
    check_layout("us")
}

#[test]
#[ignore = "needs Xvfb"]
fn the_default_keys_suit_qwertz() -> Result<()> {
    check_layout("de")
}

#[test]
#[ignore = "needs Xvfb"]
fn the_default_keys_suit_azerty() -> Result<()> {
    check_layout("fr")
}

#[test]
#[ignore = "needs Xvfb"]
fn the_default_keys_suit_a_russian_layout() -> Result<()> {
    check_layout("ru")
}

#[test]
#[ignore = "needs Xvfb"]
fn a_letter_in_format_1_stays_on_its_key() -> Result<()> {
    play(|user, program| {
        std::fs::write(user.paths().settings(), "[keys]\nleft = ['A']\nrotate_180 = []")?;
        set_layout(user, "fr")?;
        *program = Some(user.open(&["play"])?);
        check_places(user, &[(Q, Left), (SPACE, HardDrop)])
    })
}
