//! A program under test, kept away from the user's own files.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::time::Duration;

use super::{Desktop, Owned, Result};

/// Dropping it kills it with `SIGKILL`.
pub struct Program(Owned);

impl Program {
    /// The binary that cargo built, unless `MINOFALL_BINARY` names another, such as an installed one.
    pub fn minofall() -> PathBuf {
        std::env::var_os("MINOFALL_BINARY").map_or(env!("CARGO_BIN_EXE_minofall").into(), PathBuf::from)
    }

    /// A command that has no display, no sound and no network, and keeps all its files in `home`.
    pub fn command(path: &Path, home: &Path) -> Command {
        let mut command = Command::new(path);
        let folders = ["XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_STATE_HOME", "XDG_RUNTIME_DIR"];
        for name in ["DISPLAY", "WAYLAND_DISPLAY", "PULSE_SERVER"].into_iter().chain(folders) {
            command.env_remove(name);
        }
        command.env("HOME", home).env("MINOFALL_HOME", home).env("DBUS_SESSION_BUS_ADDRESS", "disabled:");
        command.env("ALSA_CONFIG_PATH", "/dev/null");
        // Whatever a test or a monkey types into Join, no socket is opened.
        command.env("MINOFALL_NETWORK", "off");
        command.current_dir(home).stdin(Stdio::null());
        command
    }

    pub fn start(command: &mut Command, desktop: &Desktop) -> Result<Program> {
        Program::spawn(command.env("DISPLAY", desktop.display()))
    }

    pub fn spawn(command: &mut Command) -> Result<Program> {
        Ok(Program(Owned(command.spawn()?)))
    }

    /// Takes a name such as `TERM`.
    pub fn signal(&self, name: &str) -> Result<()> {
        let Program(Owned(child)) = self;
        let status = Command::new("sh").args(["-c", r#"kill -s "$0" "$1""#, name, &child.id().to_string()]).status()?;
        if status.success() { Ok(()) } else { Err(format!("can't send {name}").into()) }
    }

    /// How it ended, if it has.
    pub fn exit_status(&mut self) -> Result<Option<ExitStatus>> {
        let Program(Owned(child)) = self;
        Ok(child.try_wait()?)
    }

    /// Stops all its threads for a while, as a busy machine might.
    #[allow(dead_code, reason = "only the sound's benchmark stalls a program")]
    pub fn stall(&self, time: Duration) -> Result<()> {
        self.signal("STOP")?;
        std::thread::sleep(time);
        self.signal("CONT")
    }

    /// The processor time of all its threads so far, in steps of 10 ms.
    pub fn cpu_time(&self) -> Result<Duration> {
        let stat = self.proc_file("stat")?;
        // The name before these fields may hold spaces. User and system time are the 12th and 13th after it.
        let fields = stat.rsplit_once(')').ok_or("no name in /proc's stat")?.1.split_whitespace();
        let ticks = fields.skip(11).take(2).map(str::parse::<u64>).sum::<std::result::Result<u64, _>>()?;
        Ok(Duration::from_millis(10 * ticks))
    }

    /// The processor time of its first thread so far.
    pub fn main_thread_time(&self) -> Result<Duration> {
        let nanos = self.proc_file("schedstat")?.split(' ').next().unwrap_or_default().parse()?;
        Ok(Duration::from_nanos(nanos))
    }

    pub fn resident_mib(&self) -> Result<f64> {
        let status = self.proc_file("status")?;
        let kib = status.split_once("VmRSS:").and_then(|(_, rest)| rest.split_whitespace().next());
        Ok(kib.ok_or("the program has ended")?.parse::<f64>()? / 1024.0)
    }

    fn proc_file(&self, name: &str) -> Result<String> {
        let Program(Owned(child)) = self;
        Ok(fs::read_to_string(format!("/proc/{}/{name}", child.id()))?)
    }
}
