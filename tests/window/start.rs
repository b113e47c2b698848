//! Starting where no window can be opened.

use std::io::Read;
use std::process::Command;

use tempfile::TempDir;

use crate::desktop::{Desktop, Program, Result, wait_for};

fn assert_fails_in_one_sentence(mut command: Command, cause: &str) -> Result<()> {
    let (mut reader, writer) = std::io::pipe()?;
    let mut program = Program::spawn(command.stderr(writer))?;
    drop(command);
    let status = wait_for("the program to give up", || program.exit_status())?;
    let mut message = String::new();
    reader.read_to_string(&mut message)?;
    assert_eq!((status.code(), message.lines().count()), (Some(1), 1), "{message}");
    assert!(message.contains(cause) && !message.contains("panicked"), "{message}");
    Ok(())
}

#[test]
fn with_no_display_it_says_so_and_exits_1() -> Result<()> {
    let home = TempDir::new()?;
    assert_fails_in_one_sentence(Program::command(&Program::minofall(), home.path()), "no display")
}

#[test]
#[ignore = "needs Xvfb"]
fn with_no_opengl_it_says_so_and_exits_1() -> Result<()> {
    let (home, desktop) = (TempDir::new()?, Desktop::start_with(&["-extension", "GLX"])?);
    let mut command = Program::command(&Program::minofall(), home.path());
    // Without GLX, EGL is tried.
    command.env("DISPLAY", desktop.display()).env("__EGL_VENDOR_LIBRARY_DIRS", home.path());
    assert_fails_in_one_sentence(command, "OpenGL")
}
