//! A private X server to run programs on: real keys and clicks in, pixels and repaints out. The window tests and the
//! window benchmark share it.

mod clipboard;
mod drag;
mod hands;
mod manager;
mod picture;
mod program;

use std::error::Error;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::damage::{ConnectionExt as _, ReportLevel};
use x11rb::protocol::xproto::{
    AtomEnum, ConfigureWindowAux, ConnectionExt as _, ImageFormat, InputFocus, MapState, Window,
};
use x11rb::rust_connection::RustConnection;

pub use hands::{Button, Key, Point};
pub use picture::{Area, MATRIX, Picture, SCREEN, is_lit};
pub use program::Program;

pub type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// How long anything may take before it counts as never happening.
pub const PATIENCE: Duration = Duration::from_secs(30);

/// Asks until there is an answer. `what` names it in the error if none comes.
pub fn wait_for<T>(what: &str, mut probe: impl FnMut() -> Result<Option<T>>) -> Result<T> {
    let start = Instant::now();
    while start.elapsed() < PATIENCE {
        if let Some(answer) = probe()? {
            return Ok(answer);
        }
        thread::sleep(Duration::from_millis(20));
    }
    Err(format!("waited in vain for {what}").into())
}

/// A child process that ends with its owner.
struct Owned(Child);

impl Drop for Owned {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Desktop {
    x: RustConnection,
    root: Window,
    number: u32,
    /// The server's time in milliseconds, each time that anything is drawn.
    repaints: Receiver<u32>,
    _server: Owned,
}

impl Desktop {
    /// Starts Xvfb on a free display. There is no window manager, so a window lies at the top left.
    pub fn start() -> Result<Desktop> {
        Desktop::start_with(&[])
    }

    pub fn start_with(server_options: &[&str]) -> Result<Desktop> {
        let mut server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-nocursor", "-screen", "0"])
            .arg(format!("{}x{}x24", SCREEN.width, SCREEN.height))
            .args(server_options)
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .map(Owned)
            .map_err(|error| format!("can't start Xvfb: {error}"))?;
        let mut line = String::new();
        BufReader::new(server.0.stdout.as_mut().ok_or("Xvfb has no output")?).read_line(&mut line)?;
        let number = line.trim().parse().map_err(|_| "Xvfb ended without opening a display")?;
        let (x, root) = connect(number)?;
        let desktop = Desktop { x, root, number, repaints: watch_repaints(number)?, _server: server };
        desktop.park_pointer()?;
        // X starts with the focus under the pointer, and a window would be told that it had lost that.
        desktop.unfocus()?;
        Ok(desktop)
    }

    /// The value for `DISPLAY`.
    pub fn display(&self) -> String {
        format!(":{}", self.number)
    }

    /// Gives the keyboard to the window with this title.
    pub fn focus(&self, title: &str) -> Result<()> {
        Ok(self.x.set_input_focus(InputFocus::NONE, self.window(title)?, x11rb::CURRENT_TIME)?.check()?)
    }

    /// Waits for a visible window with this title.
    fn window(&self, title: &str) -> Result<Window> {
        wait_for(&format!("a window titled {title}"), || Ok(self.find_within(self.root, title)))
    }

    /// A window manager puts each window in a frame, and a window may vanish while it is being looked at.
    fn find_within(&self, window: Window, title: &str) -> Option<Window> {
        if self.visible_title(window).ok()? == title.as_bytes() {
            return Some(window);
        }
        let children = self.x.query_tree(window).ok()?.reply().ok()?.children;
        children.into_iter().find_map(|child| self.find_within(child, title))
    }

    fn visible_title(&self, window: Window) -> Result<Vec<u8>> {
        if self.x.get_window_attributes(window)?.reply()?.map_state != MapState::VIEWABLE {
            return Err("the window is hidden".into());
        }
        Ok(self.x.get_property(false, window, AtomEnum::WM_NAME, AtomEnum::ANY, 0, 64)?.reply()?.value)
    }

    /// Takes the keyboard from whichever window has it.
    pub fn unfocus(&self) -> Result<()> {
        Ok(self.x.set_input_focus(InputFocus::NONE, x11rb::NONE, x11rb::CURRENT_TIME)?.check()?)
    }

    pub fn size(&self, title: &str) -> Result<(u16, u16)> {
        let geometry = self.x.get_geometry(self.window(title)?)?.reply()?;
        Ok((geometry.width, geometry.height))
    }

    pub fn resize(&self, title: &str, (width, height): (u16, u16)) -> Result<()> {
        let size = ConfigureWindowAux::new().width(u32::from(width)).height(u32::from(height));
        Ok(self.x.configure_window(self.window(title)?, &size)?.check()?)
    }

    pub fn picture(&self, area: Area) -> Result<Picture> {
        let Area { x, y, width, height } = area;
        let image = self.x.get_image(ImageFormat::Z_PIXMAP, self.root, x, y, width, height, u32::MAX)?.reply()?;
        Ok(Picture::new(width, image.data))
    }

    /// Waits until an area shows something, looking again after each repaint.
    pub fn wait_to_see(&self, what: &str, area: Area, is_it: impl Fn(&Picture) -> bool) -> Result<Picture> {
        let start = Instant::now();
        loop {
            self.take_repaints();
            let picture = self.picture(area)?;
            if is_it(&picture) {
                return Ok(picture);
            }
            if start.elapsed() > PATIENCE {
                return Err(format!("waited in vain for {what}").into());
            }
            self.next_repaint(Duration::from_secs(1));
        }
    }

    /// Waits until nothing has been drawn for this long.
    pub fn wait_until_still(&self, length: Duration) -> Result<()> {
        wait_for("the screen to come to rest", || {
            self.take_repaints();
            Ok(self.next_repaint(length).is_none().then_some(()))
        })
    }

    /// The times of the repaints that have not been taken yet.
    pub fn take_repaints(&self) -> Vec<u32> {
        self.repaints.try_iter().collect()
    }

    /// The time of the next repaint, if one comes within the limit.
    pub fn next_repaint(&self, limit: Duration) -> Option<u32> {
        self.repaints.recv_timeout(limit).ok()
    }
}

impl Drop for Desktop {
    /// A killed server can't remove its own socket.
    fn drop(&mut self) {
        let _ = std::fs::remove_file(format!("/tmp/.X11-unix/X{}", self.number));
    }
}

fn connect(number: u32) -> Result<(RustConnection, Window)> {
    let (x, screen) = RustConnection::connect(Some(&format!(":{number}")))?;
    let root = x.setup().roots[screen].root;
    Ok((x, root))
}

/// Listens on a connection and a thread of its own, which end with the server.
fn watch_repaints(number: u32) -> Result<Receiver<u32>> {
    let (x, root) = connect(number)?;
    x.damage_query_version(1, 1)?.reply()?;
    x.damage_create(x.generate_id()?, root, ReportLevel::RAW_RECTANGLES)?.check()?;
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        while let Ok(event) = x.wait_for_event() {
            if let Event::DamageNotify(damage) = event {
                let _ = sender.send(damage.timestamp);
            }
        }
    });
    Ok(receiver)
}
