//! Files and folders that are dropped on the window.

use std::fs;

use crate::desktop::{Result, wait_for};
use crate::user::{User, WINDOW_TITLE, files_in};

#[test]
#[ignore = "needs Xvfb"]
fn a_file_and_a_folder_that_are_dropped_on_a_resting_window_are_imported() -> Result<()> {
    let user = User::new()?;
    fs::create_dir(user.home().join("my games"))?;
    fs::write(user.home().join("my games/a.ttrm"), include_bytes!("../readers/tetrio/match.ttrm"))?;
    fs::write(user.home().join("é.ttr"), include_bytes!("../readers/tetrio/solo.ttr"))?;
    let _program = user.open(&[])?;
    let home = user.home().display();
    user.desktop.drop_on(WINDOW_TITLE, &format!("file://{home}/my%20games\r\nfile://{home}/%C3%A9.ttr\r\n"))?;
    let kept = || files_in(&user.paths().imports()).into_iter().filter(|path| path.extension().is_some()).count();
    wait_for("both games to be kept", || Ok((kept() == 2).then_some(())))
}
