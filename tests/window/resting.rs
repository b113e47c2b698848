//! A window at rest draws nothing, yet answers whatever happens to it.

use std::time::Duration;

use crate::desktop::{Key, PATIENCE, Picture, Result, SCREEN, wait_for};
use crate::user::{User, WINDOW_TITLE, play};

const STILL: Duration = Duration::from_millis(500);

/// With reduced motion the title rests at once.
fn calm_user() -> Result<User> {
    let user = User::new()?;
    std::fs::write(user.home().join("settings.toml"), "[display]\nreduced_motion = true")?;
    Ok(user)
}

fn still_picture(user: &User) -> Result<Picture> {
    user.desktop.wait_until_still(STILL)?;
    user.desktop.picture(SCREEN)
}

#[test]
#[ignore = "needs Xvfb and openbox"]
fn uncovering_or_restoring_repaints_and_the_close_button_closes() -> Result<()> {
    let user = calm_user()?;
    let _manager = user.desktop.start_window_manager(user.home())?;
    let mut program = user.open(&[])?;
    user.desktop.wait_to_see("the backdrop's red horizon", SCREEN, |picture| picture.pixel(620, 380)[0] > 120)?;
    let title = still_picture(&user)?;
    assert!(title.pixel(620, 380)[0] > 120, "the backdrop went once it had faded in");
    user.desktop.cover_briefly()?;
    user.desktop.wait_to_see("the title, uncovered", SCREEN, |picture| *picture == title)?;
    user.desktop.wait_until_still(STILL)?;
    user.desktop.minimise_briefly(WINDOW_TITLE)?;
    user.desktop.wait_to_see("the title, restored", SCREEN, |picture| *picture == title)?;
    user.desktop.close(WINDOW_TITLE)?;
    assert!(wait_for("the window to close", || program.exit_status())?.success());
    Ok(())
}

#[test]
#[ignore = "needs Xvfb"]
fn a_release_brings_a_frame_as_a_press_does() -> Result<()> {
    let user = calm_user()?;
    let _program = user.open(&[])?;
    // Shift is the key that doesn't repeat.
    user.desktop.press(Key::Shift)?;
    user.desktop.wait_until_still(STILL)?;
    user.desktop.release(Key::Shift)?;
    assert!(user.desktop.next_repaint(PATIENCE).is_some());
    Ok(())
}

#[test]
#[ignore = "needs Xvfb and openbox"]
fn full_screen_comes_and_goes_without_a_pause() -> Result<()> {
    play(|user, program| {
        let _manager = user.desktop.start_window_manager(user.home())?;
        *program = Some(user.open(&[])?);
        let switch = |to: bool| {
            user.desktop.tap(&[Key::F11])?;
            wait_for("F11 to act", || Ok((user.desktop.is_full_screen(WINDOW_TITLE)? == to).then_some(())))
        };
        switch(true)?;
        user.desktop.tap(&[Key::Enter])?;
        user.wait_for_new_game()?;
        switch(false)?;
        switch(true)?;
        user.desktop.tap(&[Key::Numpad8])?;
        user.wait_for_first_lock().map(drop)
    })
}
