//! Killing `minofall import` while it copies and sums up a folder of games.

use std::fs;
use std::process::Stdio;
use std::time::{Duration, Instant};

use minofall::store::Paths;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use serde_json::Value;
use tempfile::TempDir;

use crate::desktop::{PATIENCE, Program, Result};
use crate::user::{files_in, setting};

const MATCH: &str = include_str!("../../readers/tetrio/match.ttrm");
const GAMES_A_KILL: usize = 4;

#[test]
fn a_killed_import_keeps_whole_files_only_and_the_next_one_finishes_it() -> Result<()> {
    let (home, downloads) = (TempDir::new()?, TempDir::new()?);
    let minofall = || Program::command(&Program::minofall(), home.path());
    let kept = || {
        let files = files_in(&Paths::within(home.path()).imports());
        Vec::from_iter(files.into_iter().filter(|path| path.extension().is_some_and(|it| it == "ttrm")))
    };
    let counted = || -> Result<Value> {
        let output = minofall().arg("progress").output()?;
        assert_eq!(String::from_utf8_lossy(&output.stderr), "");
        Ok(serde_json::from_slice::<Value>(&output.stdout)?["games_imported"].take())
    };
    let (mut games, mut random) = (Vec::new(), ChaCha8Rng::seed_from_u64(setting("SEED", 1)?));
    for _ in 0..setting("KILLS", 5)? {
        for _ in 0..GAMES_A_KILL {
            let game = MATCH.replace("\"ana\"", &format!("\"ana{}\"", games.len()));
            fs::write(downloads.path().join(format!("{}.ttrm", games.len())), &game)?;
            games.push(game);
        }
        let (before, start) = (kept(), Instant::now());
        let program = Program::spawn(minofall().arg("import").arg(downloads.path()).stdout(Stdio::null()))?;
        while kept().len() == before.len() {
            assert!(start.elapsed() < PATIENCE, "nothing was imported");
        }
        std::thread::sleep(Duration::from_micros(random.random_range(0..2000)));
        drop(program);

        let after = kept();
        assert!(before.iter().all(|file| after.contains(file)));
        assert!(after.iter().all(|file| fs::read_to_string(file).is_ok_and(|text| games.contains(&text))));
        assert_eq!(counted()?, after.len());
    }
    assert!(minofall().arg("import").arg(downloads.path()).output()?.status.success());
    assert_eq!((kept().len(), counted()?), (games.len(), games.len().into()));
    Ok(())
}
