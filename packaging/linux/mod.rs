//! A tarball and a .deb of one tree, laid out as under `/usr` or `~/.local`.

use std::path::{Path, PathBuf};
use std::process::Command;

use crate::cargo::{self, Target};
use crate::files::{copy, remove, run, write};
use crate::{Result, VERSION, icon};

/// `[package.metadata.deb]` in Cargo.toml takes its files from this folder of `dist`.
const TREE: &str = "minofall";
const ICON_SIZES: [u16; 7] = [16, 24, 32, 48, 64, 128, 256];

pub fn package(target: &Target, notices: &str, dist: &Path) -> Result<Vec<PathBuf>> {
    lay_out(&dist.join(TREE), &cargo::build(target, &[])?, notices)?;

    let tarball = dist.join(format!("{}.tar.gz", target.package_name()));
    run(Command::new("tar").args(["--owner=0", "--group=0", "-czf"]).arg(&tarball).arg("-C").arg(dist).arg(TREE))?;

    if run(cargo::command().args(["deb", "--version"])).is_err() {
        return Err(format!("made {}, but the .deb needs `cargo install cargo-deb`", tarball.display()).into());
    }
    write(&dist.join("changelog"), changelog())?;
    let deb = dist.join(format!("{}.deb", target.package_name()));
    run(cargo::command().args(["deb", "--no-build", "--no-strip", "--output"]).arg(&deb).args(target.arguments()))?;
    Ok(vec![tarball, deb])
}

/// Debian asks for one in every package. The history is in the commits, so it only names this version.
fn changelog() -> String {
    let date = jiff::Timestamp::now().strftime("%a, %d %b %Y %T +0000");
    format!("minofall ({VERSION}-1) unstable; urgency=medium\n\n  * Minofall {VERSION}.\n\n -- Minofall <>  {date}\n")
}

fn lay_out(tree: &Path, program: &Path, notices: &str) -> Result<()> {
    remove(tree)?;
    copy(program, &tree.join("bin/minofall"))?;
    let share = tree.join("share");
    write(&share.join("applications/minofall.desktop"), include_str!("minofall.desktop"))?;
    write(&share.join("mime/packages/minofall.xml"), include_str!("minofall.xml"))?;
    write(&share.join("man/man6/minofall.6"), include_str!("minofall.6").replace("@VERSION@", VERSION))?;
    write(&share.join("doc/minofall/copyright"), include_str!("copyright"))?;
    write(&share.join("doc/minofall/NOTICES.txt"), notices)?;
    for size in ICON_SIZES {
        write(&share.join(format!("icons/hicolor/{size}x{size}/apps/minofall.png")), icon::png(size)?)?;
    }
    Ok(())
}
