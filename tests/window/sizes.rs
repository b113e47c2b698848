//! The window's size, and the one that it will open at next.

use minofall::store::settings::{self, Display};

use crate::desktop::{Desktop, Result, wait_for};
use crate::user::{User, WINDOW_TITLE};

fn wait_for_saved(user: &User, what: &str, is_it: impl Fn(&Display) -> bool) -> Result<Display> {
    wait_for(what, || Ok(Some(settings::load(&user.paths(), &mut Vec::new()).display).filter(&is_it)))
}

#[test]
#[ignore = "needs Xvfb and openbox"]
fn the_desktop_s_own_full_screen_is_not_saved_as_the_window_s_size() -> Result<()> {
    let user = User::new()?;
    std::fs::write(user.paths().settings(), "[display]\nwidth = 800\nheight = 600")?;
    let _manager = user.desktop.start_window_manager(user.home())?;
    let _program = user.open(&[])?;
    for on in [true, false] {
        user.desktop.set_full_screen(WINDOW_TITLE, on)?;
        let saved = wait_for_saved(&user, "the setting to follow", |display| display.full_screen == on)?;
        assert_eq!((saved.width.get(), saved.height.get()), (800, 600));
    }
    Ok(())
}

#[test]
#[ignore = "needs Xvfb"]
fn only_the_first_window_is_scaled() -> Result<()> {
    let mut user = User::new()?;
    user.desktop = Desktop::start_with(&["-screen", "0", "1920x1200x24"])?;
    user.desktop.set_dots_per_inch(120)?;
    let program = user.open(&[])?;
    wait_for_saved(&user, "a size of 125%", |display| (display.width.get(), display.height.get()) == (1600, 900))?;
    assert_eq!(user.desktop.size(WINDOW_TITLE)?, (1600, 900));
    drop(program);
    std::fs::write(user.paths().settings(), "")?;
    let _program = user.open(&[])?;
    assert_eq!(user.desktop.size(WINDOW_TITLE)?, (1280, 720));
    Ok(())
}
