//! One user's screen and files, and the steps that the tests share.

use std::fs;
use std::path::{Path, PathBuf};

use minofall::Replay;
use minofall::game::{Action, Command, Ending};
use minofall::store::{Paths, Store, Waker};
use tempfile::TempDir;

use crate::desktop::{Desktop, Key, MATRIX, Picture, Program, Result, SCREEN, is_lit, wait_for};

pub const WINDOW_TITLE: &str = "Minofall";
const ATTEMPTS: usize = 3;

pub type Cells = Vec<(i8, i8)>;

pub struct User {
    pub desktop: Desktop,
    home: TempDir,
}

/// Runs a scenario for a new user. A machine so busy that a frame is half a second late makes the game pause, as it
/// should, so a scenario that is left waiting in a pause is tried again.
pub fn play(scenario: impl Fn(&User, &mut Option<Program>) -> Result<()>) -> Result<()> {
    for _ in 0..ATTEMPTS {
        let (user, mut program) = (User::new()?, None);
        match scenario(&user, &mut program) {
            Err(error) if is_pause(&user.desktop.picture(MATRIX)?) => eprintln!("the game paused, and then: {error}"),
            result => return result,
        }
    }
    Err("the game paused in every attempt".into())
}

/// Only the pause menu's selected button spans most of a row with no stack under it.
pub fn is_pause(matrix: &Picture) -> bool {
    let lit = matrix.cells(|colour| is_lit(colour) && colour != matrix.cell(0, 0));
    (2..17).any(|y| lit.contains(&(1, y)) && lit.contains(&(8, y))) && lit.iter().all(|&(_, y)| y > 2)
}

impl User {
    pub fn new() -> Result<User> {
        Ok(User { desktop: Desktop::start()?, home: TempDir::new()? })
    }

    pub fn home(&self) -> &Path {
        self.home.path()
    }

    pub fn paths(&self) -> Paths {
        Paths::within(self.home())
    }

    pub fn open(&self, arguments: &[&str]) -> Result<Program> {
        self.desktop.wait_to_see("an empty screen", SCREEN, |picture| !picture.has_detail())?;
        let program =
            Program::start(Program::command(&Program::minofall(), self.home()).args(arguments), &self.desktop)?;
        self.desktop.focus(WINDOW_TITLE)?;
        self.desktop.wait_to_see("the first picture", SCREEN, Picture::has_detail)?;
        Ok(program)
    }

    /// Waits until one shape falls in the matrix's upper half and the lower half passes a test. Returns that half.
    pub fn wait_for_shape_over(&self, what: &str, is_stack: impl Fn(&Cells) -> bool) -> Result<Cells> {
        let halves = |picture: &Picture| picture.cells(is_lit).into_iter().partition::<Cells, _>(|&(_, y)| y >= 10);
        let picture = self.desktop.wait_to_see(what, MATRIX, |picture| {
            let (falling, stack) = halves(picture);
            // Only a shape that is falling reaches the top rows; the countdown's digits don't.
            (1..=4).contains(&falling.len()) && falling.iter().any(|&(_, y)| y >= 16) && is_stack(&stack)
        })?;
        Ok(halves(&picture).1)
    }

    pub fn wait_for_new_game(&self) -> Result<()> {
        self.wait_for_shape_over("the first shape of a game", Vec::is_empty).map(drop)
    }

    /// The cells of the first shape, once it is seen on the floor.
    pub fn wait_for_first_lock(&self) -> Result<Cells> {
        self.wait_for_shape_over("a shape on the floor", |stack| stack.len() == 4 && stack.iter().any(|&(_, y)| y == 0))
    }

    pub fn replay_files(&self) -> Vec<PathBuf> {
        let mut files = files_in(&self.paths().replays());
        files.retain(|path| path.extension().is_some_and(|extension| extension == "minofall"));
        files
    }

    /// Does something until one more game has been saved, and checks that it plays to a top out.
    pub fn lose_game_by(&self, drop_shape: impl Fn() -> Result<()>) -> Result<Replay> {
        let earlier = self.replay_files();
        let file = wait_for("the replay of a game that has ended", || {
            let file = self.replay_files().into_iter().find(|file| !earlier.contains(file));
            if file.is_none() {
                drop_shape()?;
            }
            Ok(file)
        })?;
        assert!(
            Program::command(&Program::minofall(), self.home()).arg("verify").arg(&file).output()?.status.success()
        );
        let replay = Replay::open(file)?;
        assert_eq!(replay.play().player().ending(), Some(Ending::TopOut));
        Ok(replay)
    }

    /// The numpad's drop, unlike Space, chooses nothing on the result screen.
    pub fn lose_game(&self) -> Result<Replay> {
        self.lose_game_by(|| self.desktop.tap(&[Key::Numpad8]))
    }

    /// The game that a kill would leave to be continued. It is read from a copy, since its window holds the journal.
    pub fn journalled_game(&self) -> Result<Option<Replay>> {
        let folder = TempDir::new()?;
        let copy = Paths::within(folder.path());
        fs::create_dir(copy.suspended())?;
        for file in files_in(&self.paths().suspended()) {
            // The game may just have ended.
            let _ = fs::copy(&file, copy.suspended().join(file.file_name().unwrap_or_default()));
        }
        Ok(Store::open(copy, Waker::default()).suspended.map(|game| game.replay))
    }
}

pub fn presses(replay: &Replay) -> Vec<Action> {
    let pressed = |command: &Command| if let &Command::Press(action) = command { Some(action) } else { None };
    replay.inputs().iter().filter_map(|input| pressed(&input.command)).collect()
}

pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect()
}

/// A number from the environment, for making a short test long.
pub fn setting(variable: &str, default: u64) -> Result<u64> {
    Ok(std::env::var(variable).map_or(Ok(default), |text| text.parse())?)
}
