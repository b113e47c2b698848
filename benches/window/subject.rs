//! The programs that are measured, and how each is got into a game.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use tempfile::TempDir;

use crate::desktop::{Area, Desktop, Key, MATRIX, Picture, Program, Result};

/// Minofall's title plays a game, which is over within this time of [`Rig::open`].
pub const TITLE_GAME: Duration = Duration::from_secs(23);

pub struct Subject {
    /// The title of its window, too.
    pub name: &'static str,
    /// The name of its Debian package and of its program, if it is a peer.
    package: Option<&'static str>,
    /// A file for its home folder, and the text of that.
    settings: Option<(&'static str, &'static [u8])>,
    /// The clicks that lead from its title to a game. With none, Enter does.
    clicks: &'static [(i16, i16)],
    /// The inside of its playfield. Its title shows something there as well.
    pub field: Area,
    pub pause: Key,
}

pub const ALL: [Subject; 3] = [
    Subject {
        name: "Minofall",
        package: None,
        settings: None,
        clicks: &[],
        field: Area { x: MATRIX.x + 5, width: MATRIX.width - 10, height: MATRIX.height * 3 / 4, ..MATRIX },
        pause: Key::Escape,
    },
    Subject {
        name: "Quadrapassel",
        package: Some("quadrapassel"),
        // With the frame that it draws itself, this makes 1280 × 720.
        settings: Some((
            ".config/glib-2.0/settings/keyfile",
            b"[org/gnome/Quadrapassel]\nwindow-width=1270\nwindow-height=664\n",
        )),
        // A key pressed before its first game crashes version 40.2.
        clicks: &[(1070, 640)],
        field: Area { x: 275, y: 75, width: 310, height: 450 },
        pause: Key::Pause,
    },
    // Its window is always 640 × 480.
    Subject {
        name: "LTris",
        package: Some("ltris"),
        // A game for a person; its default is a demonstration.
        settings: Some((".lgames/ltris.conf", b"@\ngametype\xBB1\n")),
        clicks: &[(160, 266), (160, 226)],
        field: Area { x: 70, y: 0, width: 195, height: 390 },
        pause: Key::P,
    },
];

impl Subject {
    fn path(&self) -> PathBuf {
        self.package.map_or_else(Program::minofall, |name| Path::new("/usr/games").join(name))
    }

    pub fn is_installed(&self) -> bool {
        self.path().exists()
    }

    pub fn is_peer(&self) -> bool {
        self.package.is_some()
    }

    /// Minofall's one file, or a peer's package without the libraries that it depends on.
    pub fn disk_mib(&self) -> Result<f64> {
        let Some(package) = self.package else { return Ok(fs::metadata(self.path())?.len() as f64 / 1024.0 / 1024.0) };
        let kib = Command::new("dpkg-query").args(["--show", "--showformat=${Installed-Size}", package]).output()?;
        Ok(String::from_utf8(kib.stdout)?.parse::<f64>()? / 1024.0)
    }
}

/// A subject with a fresh screen and a fresh home folder.
pub struct Rig<'a> {
    pub subject: &'a Subject,
    pub desktop: Desktop,
    pub home: TempDir,
}

impl Rig<'_> {
    pub fn new(subject: &Subject) -> Result<Rig<'_>> {
        let home = TempDir::new()?;
        if let Some((name, text)) = subject.settings {
            let path = home.path().join(name);
            fs::create_dir_all(path.parent().ok_or("the settings have no folder")?)?;
            fs::write(path, text)?;
        }
        Ok(Rig { subject, desktop: Desktop::start()?, home })
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Program::command(&self.subject.path(), self.home.path());
        command.args(arguments).env("GSETTINGS_BACKEND", "keyfile").stdout(Stdio::null()).stderr(Stdio::null());
        command
    }

    /// Starts the program, and returns as soon as it shows its first picture.
    pub fn launch(&self, mut command: Command) -> Result<Program> {
        let program = Program::start(&mut command, &self.desktop)?;
        self.desktop.wait_to_see("the first picture", self.subject.field, Picture::has_detail)?;
        Ok(program)
    }

    /// Starts the program, and lets it finish starting.
    pub fn open(&self, arguments: &[&str]) -> Result<Program> {
        self.open_by(self.command(arguments))
    }

    pub fn open_by(&self, command: Command) -> Result<Program> {
        let program = self.launch(command)?;
        self.desktop.focus(self.subject.name)?;
        sleep(Duration::from_secs(2));
        Ok(program)
    }

    /// Goes from the title to a game, past any countdown or fade, until the first shape is wholly in view.
    pub fn begin_game(&self) -> Result<()> {
        if self.subject.clicks.is_empty() {
            self.desktop.tap(&[Key::Enter])?;
        }
        for &place in self.subject.clicks {
            self.desktop.click(place)?;
        }
        sleep(Duration::from_millis(2500));
        Ok(())
    }
}
