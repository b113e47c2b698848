//! Copying and pasting in another program.

use std::path::Path;
use std::process::{Command, Stdio};

use super::{Desktop, Program, Result, wait_for};

impl Desktop {
    /// The program that holds the text ends when another takes the clipboard.
    pub fn copy(&self, text: &str, home: &Path) -> Result<Program> {
        std::fs::write(home.join("copied"), text)?;
        let owner = Program::spawn(self.xclip(home).args(["-quiet", "copied"]).stdout(Stdio::null()))?;
        wait_for("xclip to copy", || Ok((self.paste(home)? == text).then_some(())))?;
        Ok(owner)
    }

    pub fn paste(&self, home: &Path) -> Result<String> {
        let output = self.xclip(home).arg("-out").output().map_err(|error| format!("can't start xclip: {error}"))?;
        Ok(String::from_utf8(output.stdout)?)
    }

    fn xclip(&self, home: &Path) -> Command {
        let mut command = Program::command(Path::new("xclip"), home);
        command.args(["-display", &self.display(), "-selection", "clipboard"]).stderr(Stdio::null());
        command
    }
}
