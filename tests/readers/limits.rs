//! Input at and past the stated limits, through the real binary under a cap on its memory.

use std::fs::{self, File};
use std::process::{Command, Output};

use minofall::Replay;
use tempfile::TempDir;

/// Runs a line of shell in which `minofall` is the program, with this much address space.
fn run_capped(mib: u64, line: &str, folder: &TempDir) -> Output {
    let script = format!("minofall() {{ (ulimit -v {}; exec \"$0\" \"$@\"); }}; {line}", mib * 1024);
    let mut shell = Command::new("sh");
    // Or glibc reserves 64 MiB for each thread.
    shell.env("MALLOC_ARENA_MAX", "1").current_dir(folder);
    shell.args(["-c", &script, env!("CARGO_BIN_EXE_minofall")]).output().unwrap()
}

#[track_caller]
fn assert_refused(output: &Output, cause: &str) {
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.code() == Some(1) && message.contains(cause), "{}: {message}", output.status);
}

#[test]
fn a_replay_that_is_too_large_is_refused_unread() {
    let folder = TempDir::new().unwrap();
    File::create(folder.path().join("large")).unwrap().set_len(Replay::MAX_BYTES + 1).unwrap();
    for line in ["minofall verify large", "minofall review large"] {
        assert_refused(&run_capped(48, line, &folder), "larger than 64 MiB");
    }
}

#[test]
fn endless_input_is_refused_at_its_limit() {
    let folder = TempDir::new().unwrap();
    assert_refused(&run_capped(256, "yes | minofall verify /dev/stdin", &folder), "larger than 64 MiB");
    assert_refused(&run_capped(48, "minofall bot < /dev/zero", &folder), "longer than 65536 bytes");
}

#[test]
fn a_replay_past_its_other_limits_is_refused() {
    let folder = TempDir::new().unwrap();
    for (field, cause) in [
        (r#""end_ms": 86400001"#.to_owned(), "24 hours"),
        (format!(r#""start": {{"board": [{}""]}}"#, r#""","#.repeat(3_000_000)), "40 rows"),
        (format!(r#""handling": {}"#, "[".repeat(3_000_000)), "not a replay"),
    ] {
        fs::write(folder.path().join("bad"), format!(r#"{{"format": 1, "mode": "zen", "inputs": [], {field}}}"#))
            .unwrap();
        assert_refused(&run_capped(48, "minofall verify bad", &folder), cause);
    }
}
