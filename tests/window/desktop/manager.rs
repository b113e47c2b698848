//! What a desktop does to a window: covering, minimising and closing it.

use std::path::Path;
use std::process::Stdio;

use x11rb::connection::Connection;
use x11rb::protocol::xproto::{
    AtomEnum, ClientMessageEvent, ConnectionExt as _, CreateWindowAux, EventMask, PropMode, Window, WindowClass,
};
use x11rb::wrapper::ConnectionExt as _;

use super::{Desktop, Program, Result, SCREEN, wait_for};

const ICONIC: u32 = 3;

impl Desktop {
    pub fn start_window_manager(&self, home: &Path) -> Result<Program> {
        let mut command = Program::command(Path::new("openbox"), home);
        // It runs this once it takes requests.
        command.args(["--startup", "touch manager-is-ready"]).stdout(Stdio::null()).stderr(Stdio::null());
        let manager = Program::start(&mut command, self).map_err(|error| format!("can't start openbox: {error}"))?;
        wait_for("openbox to start", || Ok(home.join("manager-is-ready").exists().then_some(())))?;
        Ok(manager)
    }

    /// Lays a black window over the screen, and takes it away.
    pub fn cover_briefly(&self) -> Result<()> {
        let (cover, black) = (self.x.generate_id()?, CreateWindowAux::new().background_pixel(0).override_redirect(1));
        let (width, height) = (SCREEN.width, SCREEN.height);
        self.x.create_window(0, cover, self.root, 0, 0, width, height, 0, WindowClass::INPUT_OUTPUT, 0, &black)?;
        self.x.map_window(cover)?;
        Ok(self.x.destroy_window(cover)?.check()?)
    }

    /// Has the window manager minimise a window, and then restore it.
    pub fn minimise_briefly(&self, title: &str) -> Result<()> {
        let window = self.window(title)?;
        self.ask_manager(window, "WM_CHANGE_STATE", [ICONIC, 0])?;
        self.wait_to_see("an empty screen", SCREEN, |picture| !picture.has_detail())?;
        self.ask_manager(window, "_NET_ACTIVE_WINDOW", [2, 0])
    }

    /// Does what the close button does.
    pub fn close(&self, title: &str) -> Result<()> {
        self.ask_manager(self.window(title)?, "_NET_CLOSE_WINDOW", [0, 0])
    }

    /// Does what the window manager's own key for full screen does.
    pub fn set_full_screen(&self, title: &str, on: bool) -> Result<()> {
        self.ask_manager(self.window(title)?, "_NET_WM_STATE", [on.into(), self.atom("_NET_WM_STATE_FULLSCREEN")?])
    }

    /// The desktop's scale, for programs that start from now on. 96 is 100%.
    pub fn set_dots_per_inch(&self, dots: u32) -> Result<()> {
        let (name, text) = (AtomEnum::RESOURCE_MANAGER, format!("Xft.dpi:\t{dots}\n"));
        Ok(self.x.change_property8(PropMode::REPLACE, self.root, name, AtomEnum::STRING, text.as_bytes())?.check()?)
    }

    pub fn is_full_screen(&self, title: &str) -> Result<bool> {
        let (state, full) = (self.atom("_NET_WM_STATE")?, self.atom("_NET_WM_STATE_FULLSCREEN")?);
        let states = self.x.get_property(false, self.window(title)?, state, AtomEnum::ATOM, 0, 32)?.reply()?;
        Ok(states.value32().into_iter().flatten().any(|state| state == full))
    }

    fn ask_manager(&self, window: Window, request: &str, [first, second]: [u32; 2]) -> Result<()> {
        let message = ClientMessageEvent::new(32, window, self.atom(request)?, [first, second, 0, 0, 0]);
        Ok(self.x.send_event(false, self.root, EventMask::SUBSTRUCTURE_REDIRECT, message)?.check()?)
    }

    fn atom(&self, name: &str) -> Result<u32> {
        Ok(self.x.intern_atom(false, name.as_bytes())?.reply()?.atom)
    }
}
