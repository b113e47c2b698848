//! Two real windows, and a match between them over loopback.

use std::fs::{self, File};

use minofall::Replay;
use minofall::game::{Action, Side, Verdict};

use crate::desktop::{Key, Picture, Program, Result, SCREEN, wait_for};
use crate::user::{User, WINDOW_TITLE};

fn open(user: &User, arguments: &[&str]) -> Result<Program> {
    fs::write(user.home().join("settings.toml"), "[versus]\nrounds_to_win = 1\n")?;
    let mut command = Program::command(&Program::minofall(), user.home());
    command.args(arguments).env("MINOFALL_NETWORK", "loopback").stdout(File::create(user.home().join("output"))?);
    let program = Program::start(&mut command, &user.desktop)?;
    user.desktop.focus(WINDOW_TITLE)?;
    user.desktop.wait_to_see("the first picture", SCREEN, Picture::has_detail)?;
    Ok(program)
}

#[test]
#[ignore = "needs Xvfb"]
fn two_windows_play_a_match_and_save_the_same_round() -> Result<()> {
    let (host, guest) = (User::new()?, User::new()?);
    let _hosting = open(&host, &["host", "--listen", "127.0.0.1:0"])?;
    let code = fs::read_to_string(host.home().join("output"))?;
    let _joining = open(&guest, &["join", &code.lines().next().ok_or("no code")?.to_lowercase()])?;
    let files = wait_for("both replays", || {
        // Enter is for the lobby, whenever that opens. The guest then drops every piece where it is.
        host.desktop.tap(&[Key::Enter, Key::X])?;
        guest.desktop.tap(&[Key::Enter, Key::Numpad8])?;
        std::thread::sleep(std::time::Duration::from_millis(100));
        Ok(host.replay_files().pop().zip(guest.replay_files().pop()))
    })?;
    let (ours, theirs) = (Replay::open(files.0)?, Replay::open(files.1)?);
    assert!(ours.notes.deciding_round && theirs.notes.deciding_round);
    assert!(crate::user::presses(&theirs).contains(&Action::RotateRight));
    assert_eq!((ours.end(), ours.inputs().len()), (theirs.end(), theirs.inputs().len()));
    let (ours, theirs) = (ours.play(), theirs.play());
    assert_eq!((ours.verdict(), theirs.verdict()), (Some(Verdict::Win), Some(Verdict::Loss)));
    for side in Side::BOTH {
        assert_eq!(ours.game(side).map(|game| game.position()), theirs.game(side.other()).map(|game| game.position()));
    }
    Ok(())
}

#[test]
fn a_program_under_test_has_no_network() -> Result<()> {
    let home = tempfile::tempdir()?;
    let output =
        Program::command(&Program::minofall(), home.path()).args(["host", "--listen", "127.0.0.1:0"]).output()?;
    assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
    assert!(String::from_utf8(output.stderr)?.contains("The network is switched off"));
    Ok(())
}

#[test]
fn join_refuses_a_typo_before_any_window_opens() -> Result<()> {
    let home = tempfile::tempdir()?;
    let output = Program::command(&Program::minofall(), home.path()).args(["join", "04BG", "NKRK", "AYSE"]).output()?;
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8(output.stderr)?.contains("There is a typo in this code"));
    Ok(())
}
