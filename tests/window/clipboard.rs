//! Only a copy changes the clipboard.

use std::time::Duration;

use minofall::game::Action::{HardDrop, Hold, RotateLeft, RotateRight};

use crate::desktop::{Key, Result, wait_for};
use crate::user::{User, play, presses};

const TEXT: &str = "the player's own text";

fn with_ctrl(user: &User, keys: &[Key]) -> Result<()> {
    user.desktop.press(Key::Control)?;
    user.desktop.tap(keys)?;
    // macroquad looks at Ctrl only once a frame.
    std::thread::sleep(Duration::from_millis(150));
    user.desktop.release(Key::Control)
}

#[test]
#[ignore = "needs Xvfb and xclip"]
fn ctrl_that_is_a_move_plays_with_c_and_x_and_leaves_the_clipboard_alone() -> Result<()> {
    play(|user, program| {
        std::fs::write(user.paths().settings(), "[keys]\nrotate_left = ['Left Ctrl']")?;
        let mut owner = user.desktop.copy(TEXT, user.home())?;
        *program = Some(user.open(&["play"])?);
        let replay = user.lose_game_by(|| with_ctrl(user, &[Key::X, Key::C, Key::Numpad8]))?;
        assert!(presses(&replay).windows(4).any(|four| four == [RotateLeft, RotateRight, Hold, HardDrop]));
        assert_eq!(user.desktop.paste(user.home())?, TEXT);
        // It would have ended had the game taken the clipboard and put the text back, which loses a picture.
        assert_eq!(owner.exit_status()?, None);
        Ok(())
    })
}

#[test]
#[ignore = "needs Xvfb and xclip"]
fn ctrl_c_copies_by_its_letter_and_ctrl_x_keeps_the_copy() -> Result<()> {
    play(|user, program| {
        user.desktop.set_layout("dvorak")?;
        user.desktop.tap(&[Key::Shift])?;
        *program = Some(user.open(&["play", "practice"])?);
        user.wait_for_new_game()?;
        with_ctrl(user, &[Key::C])?;
        let fumen =
            wait_for("a fumen", || Ok(Some(user.desktop.paste(user.home())?).filter(|text| text.contains("v115@"))))?;
        with_ctrl(user, &[Key::X])?;
        user.desktop.tap(&[Key::Space])?;
        user.wait_for_first_lock()?;
        assert_eq!(user.desktop.paste(user.home())?, fumen);
        Ok(())
    })
}
