//! One .exe, with the icon and the notices linked in as resources.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{self, Path, PathBuf};
use std::process::Command;

use crate::cargo::{self, Target};
use crate::files::{copy, run, write};
use crate::{Result, icon};

const ICON_SIZES: [u16; 6] = [16, 24, 32, 48, 64, 256];

/// Windows' `RT_` numbers.
#[derive(Clone, Copy)]
enum Kind {
    /// An empty entry of this kind opens a .res file.
    Signature = 0,
    Icon = 3,
    Data = 10,
    IconGroup = 14,
}

pub fn package(target: &Target, notices: &str, dist: &Path) -> Result<Vec<PathBuf>> {
    let notices = notices.replace('\n', "\r\n");
    let program = dist.join(format!("{}.exe", target.package_name()));
    copy(&cargo::build(target, &link_options(target, &resources(&notices)?, dist)?)?, &program)?;
    // A resource travels with the program, but few people could read it there.
    let readable = dist.join(format!("{}-NOTICES.txt", target.package_name()));
    write(&readable, notices)?;
    Ok(vec![program, readable])
}

/// Writes the resources in the form that the target's linker takes, and returns the options that link them.
fn link_options(target: &Target, resources: &[u8], dist: &Path) -> Result<Vec<String>> {
    // Cargo links again when an option changes, but not when the file that it names does.
    let mut hasher = DefaultHasher::new();
    resources.hash(&mut hasher);
    let res = path::absolute(dist.join(format!("resources/{:016x}.res", hasher.finish())))?;
    write(&res, resources)?;
    let link = |file: &Path| format!("-Clink-arg={}", file.display());
    if target.triple.ends_with("msvc") {
        // Otherwise the program needs the Visual C++ runtime to be installed.
        return Ok(vec![link(&res), "-Ctarget-feature=+crt-static".into()]);
    }
    let prefix = if target.is_host { String::new() } else { format!("{}-w64-mingw32-", target.architecture()) };
    let object = res.with_extension("o");
    run(Command::new(prefix + "windres").arg(&res).arg(&object))?;
    Ok(vec![link(&object)])
}

/// A .res file, written here because Microsoft's resource compiler is not on the `PATH`.
fn resources(notices: &str) -> Result<Vec<u8>> {
    let mut file = entry(Kind::Signature, 0, &[]);
    // Reserved, 1 for icons rather than cursors, and their count.
    let mut group = words(&[0, 1, ICON_SIZES.len() as u16]);
    for (id, size) in (1..).zip(ICON_SIZES) {
        let picture = icon::png(size)?;
        // Width and height, in which 0 stands for 256; no palette; one plane of 32 bits.
        group.extend([size as u8, size as u8]);
        group.extend(words(&[0, 1, 32]));
        group.extend((picture.len() as u32).to_le_bytes());
        group.extend(words(&[id]));
        file.extend(entry(Kind::Icon, id, &picture));
    }
    file.extend(entry(Kind::IconGroup, 1, &group));
    file.extend(entry(Kind::Data, 1, notices.as_bytes()));
    Ok(file)
}

/// A `RESOURCEHEADER` with no language or version, and its data, padded to four bytes.
fn entry(kind: Kind, id: u16, data: &[u8]) -> Vec<u8> {
    const HEADER_BYTES: u32 = 32;
    const NUMBER_FOLLOWS: u16 = 0xFFFF;
    let mut entry = [data.len() as u32, HEADER_BYTES].map(u32::to_le_bytes).concat();
    entry.extend(words(&[NUMBER_FOLLOWS, kind as u16, NUMBER_FOLLOWS, id]));
    entry.resize(HEADER_BYTES as usize, 0);
    entry.extend(data);
    entry.resize(entry.len().next_multiple_of(4), 0);
    entry
}

fn words(words: &[u16]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}
