//! `minofall duel`, with good bots and bad ones.

use std::process::Command;

use minofall::cli::duel::CommandLine;
use minofall::engine::Aim;
use minofall::engine::duel::Duel;
use minofall::engine::search::Search;
use minofall::game::{Piece, Placement, Side, Spin, Verdict};
use serde_json::{Value, json};

const MINOFALL: &str = env!("CARGO_BIN_EXE_minofall");

/// The exit status, the standing and what was said on the way.
fn duel(against: &str, games: &str) -> (Option<i32>, Value, String) {
    let arguments = ["duel", "--ms", "1", "--games", games, "--against", against];
    let output = Command::new(MINOFALL).args(arguments).output().unwrap();
    let standing = serde_json::from_slice(&output.stdout).unwrap_or_default();
    (output.status.code(), standing, String::from_utf8(output.stderr).unwrap())
}

#[test]
fn it_plays_its_own_bot_to_the_end() {
    let (status, standing, said) = duel(&format!("'{MINOFALL}' bot"), "1");
    let games: u64 = ["wins", "losses", "draws"].map(|key| standing[key].as_u64().unwrap()).iter().sum();
    assert_eq!((status, games), (Some(0), 1));
    assert!(said.starts_with("game 1 of 1, seed 1: ") && !said.contains("forfeits"), "{said}");
}

#[test]
fn a_bot_that_cannot_be_started_is_a_failure() {
    let (status, standing, said) = duel("./no-such-bot", "1");
    assert_eq!((status, standing), (Some(1), json!(null)));
    assert!(said.contains("no-such-bot: can't be started"), "{said}");
}

#[test]
fn quotes_keep_a_word_together() {
    let line: CommandLine = r#" "my bot" --name='a "b"' '' "#.parse().unwrap();
    assert_eq!((&line.program[..], line.arguments), ("my bot", vec![r#"--name=a "b""#.to_string(), String::new()]));
    assert!(["", "bot 'open"].iter().all(|text| text.parse::<CommandLine>().is_err()));
}

#[test]
fn nothing_but_spaces_and_quotes_has_a_meaning_in_a_command() {
    let cases: [(&str, &[&str]); 5] = [
        (r"C:\bots\new.exe --dir .\books\", &[r"C:\bots\new.exe", "--dir", r".\books\"]),
        (r#""C:\Program Files\bot.exe" "D:\""#, &[r"C:\Program Files\bot.exe", r"D:\"]),
        (r"'\\server\my bots\a.exe' \\server\b", &[r"\\server\my bots\a.exe", r"\\server\b"]),
        ("bot #2 $HOME ~ * a;b", &["bot", "#2", "$HOME", "~", "*", "a;b"]),
        ("zoë\tþÿ\r\n", &["zoë", "þÿ"]),
    ];
    for (text, words) in cases {
        let CommandLine { program, arguments } = text.parse().unwrap();
        assert_eq!([vec![program], arguments].concat(), words);
    }
}

#[test]
fn both_sides_get_the_same_shapes_and_the_one_that_only_drops_them_loses() {
    let mut duel = Duel::new(5);
    while duel.verdict().is_none() {
        let thought = Search::untimed(duel.position(Side::Player), Aim::Spins.weights()).spend(500).best().unwrap().0;
        let idle = duel.position(Side::Opponent);
        let dropped = idle.matrix().landed(Piece::spawned(idle.queue().next().unwrap()));
        assert!(duel.allows(Side::Player, thought));
        assert!(!duel.allows(Side::Opponent, Placement { piece: dropped.moved(0, 1), spin: Spin::None }));
        duel.play([thought, Placement { piece: dropped, spin: Spin::None }]);
    }
    assert!(duel.dealt(Side::Player).starts_with(duel.dealt(Side::Opponent)));
    assert_eq!(duel.verdict(), Some(Verdict::Win));
}

#[cfg(unix)]
mod forfeits {
    use super::*;

    /// A bot that gets ready, and runs a shell command whenever it is asked for a move, loses both of two games.
    fn assert_forfeits(on_suggest: &str, reason: &str) {
        let folder = tempfile::tempdir().unwrap();
        let script = folder.path().join("bot.sh");
        let text = format!(
            r#"echo '{{"type": "info"}}'
            while read -r line; do case $line in
                *rules*) echo '{{"type": "ready"}}';;
                *suggest*) {on_suggest};;
                *quit*) exit;;
            esac; done"#
        );
        std::fs::write(&script, text).unwrap();
        let (status, standing, said) = duel(&format!("sh '{}'", script.display()), "2");
        assert_eq!((status, standing), (Some(0), json!({"wins": 2, "losses": 0, "draws": 0})));
        assert_eq!(said.matches(&format!("the bot forfeits: {reason}")).count(), 2, "{said}");
    }

    fn suggest(moves: impl IntoIterator<Item = Value>) -> String {
        format!("echo '{}'", json!({"type": "suggestion", "moves": Vec::from_iter(moves)}))
    }

    /// The same place for each of the seven shapes, since one of them is in play.
    fn every_shape(x: i32, y: i32, spin: &str) -> String {
        let location = |shape| json!({"type": shape, "orientation": "north", "x": x, "y": y});
        suggest("IOTSZJL".chars().map(|shape| json!({"location": location(shape), "spin": spin})))
    }

    #[test]
    fn a_crash() {
        assert_forfeits("exit 3", "it crashed");
    }

    #[test]
    fn a_stall() {
        assert_forfeits(":", "it stalled");
    }

    #[test]
    fn never_having_a_move() {
        assert_forfeits(&suggest([]), "it suggested no move");
    }

    #[test]
    fn an_illegal_move() {
        let (in_the_air, outside, false_spin) = ((4, 9, "none"), (-128, 127, "none"), (4, 0, "full"));
        for (x, y, spin) in [in_the_air, outside, false_spin] {
            assert_forfeits(&every_shape(x, y, spin), "it suggested the illegal move");
        }
    }

    #[test]
    fn a_bad_spin_is_quoted_without_its_escape_character() {
        let command = every_shape(4, 0, "\u{1b}[2J").replacen("echo", r"printf '%s\n'", 1);
        assert_forfeits(&command, r"a message is malformed: unknown variant `\u001b[2J`");
    }

    #[test]
    fn a_bad_message() {
        assert_forfeits("echo hello", "a message is malformed");
        assert_forfeits("printf %070000d 0", "a message is longer than 65536 bytes");
        assert_forfeits(r#"echo '{"type": "error", "reason": "tired"}'"#, r#"it reported the error "tired""#);
        assert_forfeits(r#"while echo '{"type": "chatter"}'; do :; done"#, "it flooded the host");
    }
}
