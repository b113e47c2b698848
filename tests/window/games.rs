//! Whole games, checked both on the screen and in what is saved.

use minofall::Replay;
use minofall::game::Action::{self, HardDrop, Hold, Left, Right, RotateLeft, RotateRight, SoftDrop};
use minofall::game::{Command, EventKind, Mode};

use crate::desktop::{Key, MATRIX, Picture, Point, Result, is_lit, wait_for};
use crate::user::{Cells, User, WINDOW_TITLE, is_pause, play, presses};

const PLAY_BUTTON: Point = (350, 242);
const PLAY_AGAIN_BUTTON: Point = (940, 90);
const DROP_BUTTON: Point = (915, 636);
/// The on-screen controller's other buttons.
const BUTTONS: [(Action, Point); 6] = [
    (Hold, (915, 504)),
    (RotateLeft, (843, 504)),
    (RotateRight, (987, 504)),
    (Left, (843, 570)),
    (Right, (987, 570)),
    (SoftDrop, (915, 570)),
];

fn first_lock(replay: &Replay) -> Option<Cells> {
    replay.cursor().run(replay.inputs(), replay.end()).into_iter().find_map(|event| match event.kind {
        EventKind::Locked(lock) => Some(lock.placement.piece.sorted_cells().to_vec()),
        _ => None,
    })
}

/// Starts a game from the title, drops its first shape at the left wall, and returns its cells as they are seen.
fn begin_at_the_wall(user: &User) -> Result<Cells> {
    user.desktop.tap(&[Key::Enter])?;
    user.wait_for_new_game()?;
    user.desktop.tap(&[Key::Left, Key::Left, Key::Left, Key::Left, Key::Space])?;
    user.wait_for_first_lock()
}

#[test]
#[ignore = "needs Xvfb"]
fn the_keys_lead_from_the_title_to_game_over_and_a_restart() -> Result<()> {
    play(|user, program| {
        *program = Some(user.open(&[])?);
        let seen = begin_at_the_wall(user)?;
        assert_eq!(seen[0].0, 0);
        let first = user.lose_game()?;
        assert_eq!((first.setup().mode, first_lock(&first)), (Mode::Classic, Some(seen)));

        user.desktop.tap(&[Key::R])?;
        user.wait_for_new_game()?;
        assert_ne!(user.lose_game()?.setup().seed, first.setup().seed);
        Ok(())
    })
}

#[test]
#[ignore = "needs Xvfb"]
fn a_game_is_played_by_the_mouse_alone() -> Result<()> {
    play(|user, program| {
        *program = Some(user.open(&[])?);
        user.desktop.click(PLAY_BUTTON)?;
        user.wait_for_new_game()?;
        BUTTONS.iter().try_for_each(|&(_, place)| user.desktop.click(place))?;
        user.desktop.click(DROP_BUTTON)?;
        let seen = user.wait_for_first_lock()?;
        let replay = user.lose_game_by(|| user.desktop.click(DROP_BUTTON))?;
        assert_eq!(presses(&replay)[..BUTTONS.len()], BUTTONS.map(|(action, _)| action));
        assert_eq!(first_lock(&replay), Some(seen));

        // The result takes no click at first.
        wait_for("a click to start the next game", || {
            user.desktop.click(PLAY_AGAIN_BUTTON)?;
            Ok(user.desktop.picture(MATRIX)?.cells(is_lit).iter().all(|&(_, y)| y > 0).then_some(()))
        })?;
        user.wait_for_new_game()
    })
}

#[test]
#[ignore = "needs Xvfb"]
fn shortris_is_played_by_the_numpad_alone() -> Result<()> {
    let is_white = |colour: [u8; 3]| colour.iter().all(|&channel| channel > 200);
    let is_red = |[red, green, blue]: [u8; 3]| red > 150 && green < 100 && blue < 100;
    let is_playing = |picture: &Picture| is_white(picture.cell(0, 19)) && (17..20).any(|y| !is_lit(picture.cell(4, y)));
    play(|user, program| {
        *program = Some(user.open(&["play", "shortris"])?);
        user.desktop.wait_to_see("a black shape on a white field", MATRIX, is_playing)?;
        user.desktop.tap(&[Key::Numpad4, Key::Numpad6, Key::Numpad5, Key::Numpad3, Key::Numpad2])?;
        // A key too many would start the next game.
        let has_ended = || user.desktop.picture(MATRIX).map(|picture| is_red(picture.cell(0, 19)));
        let replay = user.lose_game_by(|| if has_ended()? { Ok(()) } else { user.desktop.tap(&[Key::Numpad8]) })?;
        assert_eq!(presses(&replay)[..6], [Left, Right, RotateRight, RotateLeft, SoftDrop, HardDrop]);
        user.desktop.wait_to_see("the field to turn red", MATRIX, |picture| is_red(picture.cell(0, 19)))?;

        wait_for("a numpad key to start the next game", || {
            user.desktop.tap(&[Key::Numpad5])?;
            Ok(is_playing(&user.desktop.picture(MATRIX)?).then_some(()))
        })
    })
}

#[test]
#[ignore = "needs Xvfb"]
fn losing_the_focus_pauses_and_lets_go_of_the_keys() -> Result<()> {
    play(|user, program| {
        *program = Some(user.open(&[])?);
        let seen = begin_at_the_wall(user)?;
        // The window never hears of this key's release.
        user.desktop.press(Key::Right)?;
        user.desktop.unfocus()?;
        user.desktop.release(Key::Right)?;
        user.desktop.wait_to_see("the pause, with the stack hidden", MATRIX, is_pause)?;

        user.desktop.focus(WINDOW_TITLE)?;
        user.desktop.tap(&[Key::Enter])?;
        user.wait_for_shape_over("the stack again", |stack| *stack == seen)?;
        let replay = user.lose_game_by(|| user.desktop.tap(&[Key::Right, Key::Numpad8]))?;
        let commands = replay.inputs().iter().map(|input| input.command.clone());
        let mut from_the_key = commands.skip_while(|command| *command != Command::Press(Right));
        assert_eq!(from_the_key.nth(1), Some(Command::ReleaseAll));
        assert!(from_the_key.any(|command| command == Command::Press(Right)));
        Ok(())
    })
}

#[test]
#[ignore = "needs Xvfb"]
fn a_killed_game_is_continued() -> Result<()> {
    play(|user, program| {
        *program = Some(user.open(&[])?);
        let seen = begin_at_the_wall(user)?;
        wait_for("the lock to reach the disk", || Ok(user.journalled_game()?.as_ref().and_then(first_lock)))?;
        *program = None;

        *program = Some(user.open(&[])?);
        user.desktop.tap(&[Key::Enter])?;
        user.wait_for_shape_over("the stack as it was", |stack| *stack == seen)?;
        assert_eq!(first_lock(&user.lose_game()?), Some(seen));
        assert_eq!(user.replay_files().len(), 1);
        Ok(())
    })
}
