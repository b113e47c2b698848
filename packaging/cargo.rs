//! What is asked of cargo: the target, the program, and the crates in it.

use std::collections::HashSet;
use std::path::PathBuf;
use std::process::Command;

use serde::Deserialize;

use crate::files::run;
use crate::{Result, VERSION};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum System {
    Linux,
    Windows,
    MacOs,
}

pub struct Target {
    pub triple: String,
    pub system: System,
    pub is_host: bool,
}

impl Target {
    /// Without a triple, the system that this runs on.
    pub fn new(triple: Option<String>) -> Result<Target> {
        let about = run(command().arg("-vV"))?;
        let host = about.lines().find_map(|line| line.strip_prefix("host: ")).ok_or("cargo names no host")?;
        let triple = triple.unwrap_or_else(|| host.into());
        let system = triple.split('-').find_map(|part| match part {
            "linux" => Some(System::Linux),
            "windows" => Some(System::Windows),
            "darwin" => Some(System::MacOs),
            _ => None,
        });
        let system = system.ok_or_else(|| format!("{triple} is not Linux, Windows or macOS"))?;
        Ok(Target { is_host: triple == host, triple, system })
    }

    pub fn architecture(&self) -> &str {
        self.triple.split('-').next().unwrap_or_default()
    }

    /// Such as `minofall-1.0.0-linux-x86_64`.
    pub fn package_name(&self) -> String {
        format!("minofall-{VERSION}-{}-{}", self.system, self.architecture())
    }

    /// None for the host.
    pub fn arguments(&self) -> Vec<&str> {
        if self.is_host { Vec::new() } else { vec!["--target", &self.triple] }
    }
}

/// The cargo that started this program.
pub fn command() -> Command {
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    // `cargo run` sets these, and a build script that watches one would rebuild its crate.
    let describes_this_crate = |name: &String| name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_");
    for name in std::env::vars_os().filter_map(|(name, _)| name.into_string().ok()).filter(describes_this_crate) {
        cargo.env_remove(name);
    }
    cargo
}

/// Builds the game for a package, and returns where it is. The options go to rustc for the last crate only.
pub fn build(target: &Target, rustc_options: &[String]) -> Result<PathBuf> {
    #[derive(Deserialize)]
    struct Message {
        executable: PathBuf,
    }
    let messages = run(command()
        .args(["rustc", "--profile=dist", "--locked", "--bin=minofall", "--message-format=json-render-diagnostics"])
        .args(target.arguments())
        .arg("--")
        .args(rustc_options))?;
    let built = messages.lines().find_map(|line| serde_json::from_str::<Message>(line).ok());
    Ok(built.ok_or("cargo built no program")?.executable)
}

#[derive(Deserialize)]
pub struct Crate {
    pub name: String,
    pub version: String,
    pub license: Option<String>,
    /// What a crate may have in place of a licence's name.
    pub license_file: Option<String>,
    pub authors: Vec<String>,
    pub manifest_path: PathBuf,
}

/// The crates whose code is in the program, without those that only build or test it.
pub fn linked_crates(target: &Target) -> Result<Vec<Crate>> {
    #[derive(Deserialize)]
    struct Metadata {
        packages: Vec<Crate>,
    }
    let triple = &target.triple;
    let tree =
        run(command().args(["tree", "--locked", "--edges=normal,no-proc-macro", "--prefix=none", "--target", triple]))?;
    // The first line is the game itself, and the others begin like `serde v1.0.0`.
    let linked: HashSet<_> = tree.lines().skip(1).filter_map(|line| line.split_once(" v")).collect();
    let metadata = run(command().args(["metadata", "--locked", "--format-version=1", "--filter-platform", triple]))?;
    let mut crates = serde_json::from_str::<Metadata>(&metadata)?.packages;
    crates.retain(|known| linked.contains(&(known.name.as_str(), known.version.as_str())));
    Ok(crates)
}
