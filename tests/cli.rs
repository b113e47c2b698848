//! The `verify` command and the program's exit statuses, through the real binary.

use minofall::t;
use std::fs;
use std::process::{Command, Output, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

const SINGLE: &str = r#"{"format": 1, "mode": "sprint", "start": {"board": ["X.........", "XXX....XXX"], "queue": "IJOSZTLI"},
    "inputs": [[10, "+hard_drop"], [20, "+hold"]], "end_ms": 1500}"#;

/// The program, set to run in a fresh folder that holds these files.
fn minofall(files: &[(&str, &str)]) -> (Command, TempDir) {
    let folder = TempDir::new().unwrap();
    for (name, text) in files {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let mut command = Command::new(env!("CARGO_BIN_EXE_minofall"));
    command.current_dir(&folder).env("MINOFALL_HOME", folder.path());
    (command, folder)
}

fn run(arguments: &[&str], files: &[(&str, &str)]) -> Output {
    let (mut command, _folder) = minofall(files);
    command.args(arguments).output().unwrap()
}

fn lines(output: &Output) -> Vec<Value> {
    String::from_utf8_lossy(&output.stdout).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn verify_prints_where_a_replay_ends() {
    let output = run(&["verify", "a.minofall"], &[("a.minofall", SINGLE)]);
    let expected = json!({
        "state": "playing", "time_ms": 1500, "score": 138, "lines": 1, "level": 1, "pieces": 1, "attack": 0,
        "finesse_faults": 0, "board": ["X........."], "hold": "J", "next": "SZTLI",
        "piece": {"type": "O", "orientation": "north", "x": 4, "y": 18, "cells": [[4, 18], [4, 19], [5, 18], [5, 19]]},
        "last_lock": {"lines": 1, "spin": "none", "combo": 0, "back_to_back": false, "perfect_clear": false},
        "ending": null, "pending_garbage": 0,
    });
    assert_eq!((output.status.code(), lines(&output)), (Some(0), vec![expected]));
    assert!(output.stderr.is_empty());
}

#[test]
fn verify_reports_both_sides_of_a_round() {
    let round = r#"{"format": 1, "mode": "versus", "inputs": [], "end_ms": 999999,
                    "opponent": {"inputs": [[0, "+soft_drop"]]}}"#;
    let line = &lines(&run(&["verify", "round"], &[("round", round)]))[0];
    let seen = json!([line["state"], line["piece"], line["verdict"], line["opponent"]["ending"]]);
    assert_eq!(seen, json!(["gameover", null, "win", "top_out"]));
}

#[test]
fn verify_counts_an_attack_of_the_last_millisecond_as_pending() {
    for end in [100, 101] {
        let round = json!({"format": 1, "mode": "versus", "start": {"board": vec!["XXXX..XXXX"; 3], "queue": "O"},
                           "inputs": [], "opponent": {"inputs": [[100, "+hard_drop"]]}, "end_ms": end});
        let line = &lines(&run(&["verify", "round"], &[("round", &round.to_string())]))[0];
        assert_eq!([&line["pending_garbage"], &line["opponent"]["pending_garbage"]], [1, 0], "at {end} ms");
    }
}

#[test]
fn a_name_reaches_the_terminal_without_its_control_characters() {
    let name = "a\u{1b}[2J\u{9b}\u{7}\r\u{7f}.minofall";
    let cases: [&[&str]; 5] =
        [&["verify", name], &["review", name], &[name], &["one", name], &["duel", "--against", name]];
    for arguments in cases {
        let output = run(arguments, &[]);
        let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(said.contains(".minofall") && !said.contains(|c: char| c.is_control() && c != '\n'), "{said:?}");
    }
    let line = &lines(&run(&["verify", name], &[]))[0];
    assert!(line["error"].as_str().unwrap().starts_with(name), "the JSON still holds the true name");
}

#[test]
fn verify_names_each_bad_file_goes_on_and_exits_1() {
    let output = run(&["verify", "torn", "absent", ".", "good"], &[("torn", &SINGLE[..40]), ("good", SINGLE)]);
    let (lines, messages) = (lines(&output), String::from_utf8_lossy(&output.stderr));
    assert_eq!((output.status.code(), lines.len()), (Some(1), 4));
    let causes = [t!("replay-malformed", detail = ""), t!("replay-unreadable"), t!("replay-unreadable")];
    for ((line, file), cause) in lines.iter().zip(["torn", "absent", "."]).zip(causes) {
        let error = line["error"].as_str().unwrap();
        assert!(error.starts_with(&format!("{file}: {cause}")) && messages.contains(error), "{error} and {messages}");
    }
    assert_eq!(lines[3]["lines"], 1);
}

#[test]
fn a_closed_pipe_ends_verify_quietly() {
    let (mut command, _folder) = minofall(&[("good", SINGLE)]);
    // More output than a pipe holds, so that a write fails however late the pipe is closed.
    command.arg("verify").args(["good"; 1000]).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), String::from_utf8_lossy(&output.stderr)), (Some(0), "".into()));
}

#[test]
fn bad_usage_exits_2_and_leaves_standard_output_alone() {
    let cases: [&[&str]; 12] = [
        &["verify"],
        &["verify", "--fast", "good"],
        &["--fast"],
        &["plya"],
        &["play", "chess"],
        &["play", "classic", "--level", "16"],
        &["play", "sprint", "--level", "2"],
        &["play", "retro", "--level", "30"],
        &["play", "sprint", "--length", "33"],
        &["play", "dig", "--length", "endless"],
        &["play", "ultra", "--length", "40"],
        &["play", "dig", "--fumen", "v115@vhAAgH"],
    ];
    for arguments in cases {
        let output = run(arguments, &[]);
        assert_eq!(output.status.code(), Some(2), "{arguments:?}");
        assert!(output.stdout.is_empty() && !output.stderr.is_empty(), "{arguments:?}");
    }
}

#[test]
fn bad_input_is_named_before_any_window_opens() {
    let cases: [(&[&str], &str); 3] = [
        (&["torn.minofall"], &format!("torn.minofall: {}", t!("replay-malformed", detail = ""))),
        (&["absent.minofall"], &format!("absent.minofall: {}", t!("replay-unreadable"))),
        (&["play", "--fumen", "v115@9g"], &t!("fumen-error-cut-short", page = 1)),
    ];
    for (arguments, cause) in cases {
        let output = run(arguments, &[("torn.minofall", &SINGLE[..40])]);
        assert!(
            output.status.code() == Some(1) && String::from_utf8_lossy(&output.stderr).contains(cause),
            "{output:?}"
        );
    }
}

#[test]
fn help_and_version_exit_0() {
    for (flag, text) in [("--help", "verify"), ("--version", env!("CARGO_PKG_VERSION"))] {
        let output = run(&[flag], &[]);
        assert!(output.status.success() && String::from_utf8_lossy(&output.stdout).contains(text), "{flag}");
    }
}

#[test]
fn the_manual_page_has_every_command() {
    let help = String::from_utf8(run(&["--help"], &[]).stdout).unwrap();
    let listed = help.lines().skip_while(|&line| line != "Commands:").skip(1);
    let commands: Vec<_> = listed.map_while(|line| line.split_whitespace().next()).collect();
    let page = include_str!("../packaging/linux/minofall.6");
    let missing: Vec<_> = commands.iter().filter(|command| !page.contains(&format!(".B {command}"))).collect();
    assert_eq!(missing, [&"help"]);
}

#[test]
fn progress_reads_a_home_of_each_released_format_and_changes_nothing() {
    fn listing(folder: &std::path::Path) -> Vec<std::path::PathBuf> {
        let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
        paths.flat_map(|path| if path.is_dir() { listing(&path) } else { vec![path] }).collect()
    }
    let second = json!({"games": 9, "lessons_done": 1, "puzzle_attempts": 1, "cards": 3, "rule_sets": ["Messy"]});
    let first = json!({"games": 9, "lessons_done": 0, "puzzle_attempts": 0, "puzzle_rating": 750, "streak": 0});
    for (format, expected) in [(1, first), (2, second)] {
        let frozen = format!("{}/tests/fixtures/format-{format}/home", env!("CARGO_MANIFEST_DIR"));
        let (mut command, home) = minofall(&[]);
        for file in listing(frozen.as_ref()) {
            let copy = home.path().join(file.strip_prefix(&frozen).unwrap());
            fs::create_dir_all(copy.parent().unwrap()).and_then(|()| fs::copy(file, copy)).unwrap();
        }
        let before = listing(home.path());
        let output = command.arg("progress").output().unwrap();
        assert_eq!((output.status.code(), &output.stderr[..], listing(home.path())), (Some(0), &[][..], before));
        expected
            .as_object()
            .unwrap()
            .iter()
            .for_each(|(name, value)| assert_eq!(&lines(&output)[0][name], value, "{name}"));
    }
}

#[test]
fn autoplay_prints_a_replay_that_verify_accepts() {
    // At a tap a second the walls are out of reach, so the game is short.
    let arguments = ["autoplay", "retro", "--level", "19", "--seed", "5", "--taps", "1"];
    let replay = String::from_utf8(run(&arguments, &[]).stdout).unwrap();
    let end = &lines(&run(&["verify", "a.minofall"], &[("a.minofall", &replay)]))[0];
    assert_eq!((&end["state"], &end["level"]), (&json!("gameover"), &json!(19)));
    assert_eq!(run(&arguments, &[]).stdout, replay.as_bytes());
}

#[test]
fn autoplay_refuses_what_it_cannot_play() {
    let cases: [(&[&str], &str); 4] = [
        (&["autoplay", "versus"], "versus"),
        (&["autoplay", "retro", "--level", "30"], "0 to 29"),
        (&["autoplay", "retro", "--taps", "0"], "1 to 30"),
        (&["autoplay", "retro", "--taps", "31"], "1 to 30"),
    ];
    for (arguments, cause) in cases {
        let output = run(arguments, &[]);
        assert_eq!(output.status.code(), Some(2), "{arguments:?}");
        assert!(output.stdout.is_empty() && String::from_utf8_lossy(&output.stderr).contains(cause), "{arguments:?}");
    }
}

#[test]
fn play_refuses_a_pace_that_no_cpu_has() {
    let cases: [(&[&str], &str); 4] = [
        (&["play", "versus", "--pace", "5.5"], "0.1 to 5"),
        (&["play", "versus", "--pace", "NaN"], "0.1 to 5"),
        (&["play", "versus", "--pace", "1", "--level", "0"], "against the CPU"),
        (&["play", "sprint", "--pace", "1"], "against the CPU"),
    ];
    for (arguments, cause) in cases {
        let output = run(arguments, &[]);
        assert_eq!(output.status.code(), Some(2), "{arguments:?}");
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{arguments:?}");
    }
}
