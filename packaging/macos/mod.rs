//! Minofall.app, and a zip of it.

use std::path::{Path, PathBuf};
use std::process::Command;

use crate::cargo::{self, Target};
use crate::files::{copy, remove, run, write};
use crate::{Result, VERSION, icon};

/// The kinds of an .icns file's entries that hold a PNG, and their sizes in pixels.
const ICON_KINDS: [(&[u8; 4], u16); 7] =
    [(b"ic11", 32), (b"ic12", 64), (b"ic07", 128), (b"ic08", 256), (b"ic13", 256), (b"ic09", 512), (b"ic14", 512)];

pub fn package(target: &Target, notices: &str, dist: &Path) -> Result<Vec<PathBuf>> {
    let bundle = dist.join("Minofall.app");
    lay_out(&bundle, &cargo::build(target, &[])?, notices)?;
    // The linker signs only the program, and macOS calls a downloaded bundle damaged unless all of it is sealed.
    run(Command::new("codesign").args(["--force", "--sign", "-"]).arg(&bundle))?;
    let zip = dist.join(format!("{}.zip", target.package_name()));
    run(Command::new("ditto").args(["-c", "-k", "--keepParent"]).arg(&bundle).arg(&zip))?;
    Ok(vec![bundle, zip])
}

fn lay_out(bundle: &Path, program: &Path, notices: &str) -> Result<()> {
    remove(bundle)?;
    let contents = bundle.join("Contents");
    copy(program, &contents.join("MacOS/minofall"))?;
    write(&contents.join("Info.plist"), include_str!("Info.plist").replace("@VERSION@", VERSION))?;
    write(&contents.join("Resources/minofall.icns"), icns()?)?;
    write(&contents.join("Resources/NOTICES.txt"), notices)
}

fn icns() -> Result<Vec<u8>> {
    let mut entries = Vec::new();
    for (kind, size) in ICON_KINDS {
        entries.extend(chunk(kind, &icon::png(size)?));
    }
    Ok(chunk(b"icns", &entries))
}

/// The length counts the eight bytes of the heading too.
fn chunk(kind: &[u8; 4], data: &[u8]) -> Vec<u8> {
    [kind, &(data.len() as u32 + 8).to_be_bytes(), data].concat()
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn the_bundle_holds_what_its_plist_names() {
        let folder = tempfile::tempdir().unwrap();
        let (program, bundle) = (folder.path().join("built"), folder.path().join("Minofall.app"));
        write(&program, "program").unwrap();
        lay_out(&bundle, &program, "notices").unwrap();

        let read = |path: &str| fs::read(bundle.join("Contents").join(path)).unwrap();
        let plist = String::from_utf8(read("Info.plist")).unwrap();
        let value = |key| plist.split_once(&format!("{key}</key><string>")).unwrap().1.split_once('<').unwrap().0;
        assert_eq!(value("CFBundleVersion"), VERSION);
        assert_eq!(read(&format!("MacOS/{}", value("CFBundleExecutable"))), b"program");
        let icon = read(&format!("Resources/{}", value("CFBundleIconFile")));
        assert_eq!(icon[..8], [*b"icns", (icon.len() as u32).to_be_bytes()].concat());
    }
}
