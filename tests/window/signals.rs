//! A signal to end closes the program as its window does.

use minofall::game::Action::{HardDrop, Left};

use crate::desktop::{Key, Program, Result, wait_for};
use crate::user::{User, play, presses};

fn end_by(program: &mut Program, signal: &str) -> Result<()> {
    program.signal(signal)?;
    let status = wait_for("the program to end", || program.exit_status())?;
    assert!(status.success(), "{signal}: {status}");
    Ok(())
}

#[test]
#[ignore = "needs Xvfb"]
fn sigterm_in_play_keeps_the_game_to_its_last_key() -> Result<()> {
    play(|user, program| {
        let program = program.insert(user.open(&["play"])?);
        user.wait_for_new_game()?;
        user.desktop.tap(&[Key::Left, Key::Space])?;
        user.wait_for_first_lock()?;
        end_by(program, "TERM")?;
        assert_eq!(user.journalled_game()?.as_ref().map(presses), Some(vec![Left, HardDrop]));
        Ok(())
    })
}

#[test]
#[ignore = "needs Xvfb"]
fn sigint_and_sighup_close_a_window_at_rest() -> Result<()> {
    let user = User::new()?;
    for signal in ["INT", "HUP"] {
        let mut program = user.open(&[])?;
        user.desktop.wait_until_still(std::time::Duration::from_millis(200))?;
        end_by(&mut program, signal)?;
    }
    Ok(())
}
