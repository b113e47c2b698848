//! Builds the package for this system into `dist`: `cargo run --example package`. See docs/maintainers/packaging.md.

mod cargo;
mod files;
mod icon;
mod linux;
mod macos;
mod notices;
mod windows;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Parser;

use cargo::{System, Target};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const VERSION: &str = env!("CARGO_PKG_VERSION");

/// Builds Minofall's package into dist
#[derive(Parser)]
struct Arguments {
    /// Package for another system than this one, such as x86_64-pc-windows-gnu
    #[arg(long, value_name = "TRIPLE")]
    target: Option<String>,
}

fn main() -> ExitCode {
    match package(Arguments::parse()) {
        Ok(packages) => {
            packages.iter().for_each(|path| println!("{}", path.display()));
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("package: {error}");
            ExitCode::FAILURE
        }
    }
}

/// Returns the paths of what it made.
fn package(arguments: Arguments) -> Result<Vec<PathBuf>> {
    std::env::set_current_dir(env!("CARGO_MANIFEST_DIR"))?;
    let target = Target::new(arguments.target)?;
    let notices = notices::text(&cargo::linked_crates(&target)?)?;
    let dist = Path::new("dist");
    match target.system {
        System::Linux => linux::package(&target, &notices, dist),
        System::Windows => windows::package(&target, &notices, dist),
        System::MacOs => macos::package(&target, &notices, dist),
    }
}
