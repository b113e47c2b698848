//! What `minofall solve` makes of the patterns, comments and fields that solution-finder's users write.

use std::collections::HashSet;
use std::fs;

use minofall::engine::solver::QueueSet;
use minofall::formats::fumen::{self, Step};
use minofall::game::{Matrix, Orientation, Piece, Shape};
use minofall::t;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::Value;

use crate::solver::{OPENER, run};

/// An O fills it, and so does no other piece.
const SQUARE: [&str; 2] = ["..XXXXXXXX"; 2];

fn page(rows: &[&str], comment: &str) -> Step {
    Step { matrix: Some(Matrix::from_text(rows).unwrap()), comment: comment.into(), ..Step::default() }
}

fn encoded(pages: &[Step]) -> String {
    fumen::encode_pages(&Matrix::default(), pages).unwrap()
}

fn commented(rows: &[&str], comment: &str) -> String {
    encoded(&[page(rows, comment)])
}

/// The solvable queues, and all of them.
#[track_caller]
fn counted(arguments: &[&str]) -> (u64, u64) {
    let output = run(arguments);
    assert!(output.status.success(), "{output:?}");
    let json: Value = serde_json::from_slice(&output.stdout).unwrap();
    (json["solvable"].as_u64().unwrap(), json["total"].as_u64().unwrap())
}

#[track_caller]
fn assert_refused(arguments: &[&str], cause: &str) {
    let output = run(arguments);
    let is_named = String::from_utf8_lossy(&output.stderr).contains(cause);
    assert!(!output.status.success() && output.stdout.is_empty() && is_named, "{cause}: {output:?}");
}

#[test]
fn several_patterns_add_up_and_a_queue_counts_once() {
    let square = commented(&SQUARE, "");
    for (patterns, count) in [
        ("S\nO\nZ\nL", (1, 4)),
        ("S\r\nO\r\n\r\n", (1, 2)),
        ("S;O;", (1, 2)),
        ("'S; O'", (1, 2)),
        ("# first; of all\n[SO] # two; or T\nZ#one", (1, 3)),
        ("[SO];[OZ];O", (1, 3)),
        ("O*;*O;SZ", (13, 14)),
        ("O***;S[OZ]SS", (344, 345)),
        ("#Q=[S](O)Z;words", (1, 1)),
    ] {
        assert_eq!(counted(&[&square, "--lines", "2", "--queue", patterns]), count, "{patterns:?}");
    }
    let opener = commented(&OPENER, "");
    let apart = ["T,*p3", "I,*p3"].map(|pattern| counted(&[&opener, "--queue", pattern]).0);
    assert_eq!(counted(&[&opener, "--queue", "T,*p3\nI,*p3"]), (apart[0] + apart[1], 420));
    assert_eq!(counted(&[&square, "--lines", "2", "-p", "S # first", "-p", "O"]), (1, 2));
    assert_refused(&[&square, "--queue", "OI;S"], r#""S" has a length of 1 and the first has 2"#);
    assert_refused(&[&square, "--queue", "OI\nSX"], &t!("pattern-part", pattern = "SX", character = 'X'));
    assert_refused(&[&square, "--queue", "# OI"], "empty");
}

#[test]
fn overlapping_patterns_have_as_many_queues_as_a_list_of_them() {
    let parts = [("I", "I"), ("[IO]", "I O"), ("[IOT]", "I O T"), ("[OT]", "O T")];
    let pairs = [("[IO]!", "IO OI"), ("[IOT]p2", "IO IT OI OT TI TO")];
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for _ in 0..200 {
        let (mut text, mut listed) = (String::new(), HashSet::new());
        for _ in 0..random.random_range(1..6) {
            let mut queues = vec![String::new()];
            while queues[0].len() < 5 {
                let from = if queues[0].len() < 4 && random.random() { &pairs[..] } else { &parts };
                let (part, ways) = from.choose(&mut random).unwrap();
                text += part;
                queues =
                    queues.iter().flat_map(|start| ways.split(' ').map(move |way| format!("{start}{way}"))).collect();
            }
            text += ";";
            listed.extend(queues);
        }
        assert_eq!(text.parse::<QueueSet>().unwrap().total(), listed.len() as u64, "{text}");
    }
    let tangle: Vec<_> = (0..30).map(|at| format!("{}I{}", "[IO]".repeat(at), "[IO]".repeat(29 - at))).collect();
    assert!(tangle.join(";").parse::<QueueSet>().unwrap_err().to_string().contains("too many ways"));
}

#[test]
fn a_page_s_piece_is_on_the_board_and_out_of_its_quiz() {
    let piece = Some(Piece { shape: Shape::O, orientation: Orientation::North, x: 2, y: 0 });
    let placing = |comment| encoded(&[Step { piece, ..page(&["....XXXXXX"; 2], comment) }]);
    assert_eq!(counted(&[&placing("2"), "--queue", "*"]), (1, 7));
    assert_eq!(counted(&[&placing("#Q=[](O)SZ"), "--lines", "2"]), (0, 1));
    assert_eq!(counted(&[&placing("#Q=[](O)SO"), "--lines", "2"]), (1, 1));
    for (quiz, count) in [("#Q=[](O)*", (1, 7)), ("#Q=[S](O)*p2", (6, 42)), ("#Q=[](s)oz", (0, 1))] {
        assert_eq!(counted(&[&placing(quiz), "--lines", "2"]), count, "{quiz}");
    }
    let output = run(&[&placing("#Q=[](S)ZO"), "--lines", "2"]);
    assert!(String::from_utf8_lossy(&output.stderr).contains("not one that its quiz offers"), "{output:?}");
}

#[test]
fn a_comment_gives_the_lines_patterns_and_hold_and_flags_override_it() {
    for (comment, flags, count) in [
        ("2", &["--queue", "*"][..], (1, 7)),
        ("2 --patterns *p2", &[], (12, 42)),
        ("-c 2 -p *p2 -H avoid", &[], (6, 42)),
        ("--clear-line=2 --hold no -p 'O,*; S,O' # two ways", &[], (7, 8)),
        ("2 lines left -p O;S -d softdrop -K srs -th 1", &[], (1, 2)),
        ("2 -p O -p S", &[], (1, 2)),
        ("2 -p *p2 # no tricks\n-H avoid", &[], (6, 42)),
        ("Setup #3 -c 2 -p *p2 -H avoid", &[], (6, 42)),
        ("#Q=[](S)O\nZT", &["--lines", "2"], (1, 1)),
        ("2 -p *p2 -H avoid", &["--hold", "use"], (12, 42)),
        ("2 -p *p2 -H use", &["--no-hold"], (6, 42)),
        ("9 -p nonsense", &["-c", "2", "--patterns", "O"], (1, 1)),
        ("#Q=[O](S)Z", &["--lines", "2"], (1, 1)),
        ("#Q=[](S)ZO", &["--lines", "2"], (0, 1)),
        ("#Q=[](S)*", &["--lines", "2"], (1, 7)),
        ("#Q=[](S)Z", &["--lines", "2", "--queue", "O"], (1, 1)),
    ] {
        assert_eq!(counted(&[&[commented(&SQUARE, comment).as_str()], flags].concat()), count, "{comment}");
    }
}

#[test]
fn a_comment_in_prose_is_ignored() {
    for comment in
        ["2nd bag", "3 ways to do it", "61.19%", "- hold the I -> then T", "#2 of 5", "it's T-spin -ish", "パフェ"]
    {
        assert_eq!(counted(&[&commented(&OPENER, comment), "--queue", "*p4"]), (514, 840), "{comment}");
    }
}

#[test]
fn an_option_that_is_not_understood_is_refused_by_name() {
    for (comment, cause) in [
        ("4 --drop harddrop", "--drop harddrop"),
        ("-K @nokicks", "-K @nokicks"),
        ("4 --reserved true", "--reserved"),
        ("-pp patterns.txt", "-pp"),
        ("4 --hold maybe", "--hold maybe"),
        ("4 --hold", "--hold with no value"),
        ("4 --hold use please", "\"please\""),
        ("4 -p *p4 lol", "\"lol\""),
        ("4 -p TI\nOS", "\"OS\""),
        ("4 lines --no-hold", "--no-hold"),
        ("4 -c 2", "-c a second time"),
        ("7", "1 to 6 lines, not 7"),
    ] {
        assert_refused(&[&commented(&OPENER, comment), "--queue", "*p4"], cause);
    }
    assert_refused(&[&commented(&OPENER, "-p *p9")], &t!("solve-queue-in-comment"));
    assert_refused(&[&commented(&OPENER, "#Q=[](T)IXO")], "'X'");
    assert_refused(&[&commented(&OPENER, "")], "no queue");
}

#[test]
fn a_page_is_chosen_by_its_number() {
    let pages = encoded(&[page(&OPENER, "4 -p *p4"), page(&SQUARE, "2 -p *")]);
    assert_eq!([counted(&[&pages]), counted(&[&pages, "--page", "2"])], [(514, 840), (1, 7)]);
    assert_refused(&[&pages, "--page", "3"], &t!("solve-no-such-page", page = 3, last = 2));
    assert_refused(&[&pages, "--page", "0"], "no page 0");
}

#[test]
fn the_board_may_be_a_text_field_and_either_may_come_from_a_file() {
    let (square, other) = (commented(&SQUARE, "2"), commented(&OPENER, ""));
    for field in [
        "2\n__XXXXXXXX\n__XXXXXXXX".into(),
        format!("\u{FEFF}# not {other}\r\n2 # lines\r\n\r\n..IIIILLLx \r\n__IIIILXXX#low\r\n"),
        format!("# {other}\n{square} # this one\n"),
        format!("{square}\n{other}\n"),
        format!("https://example.org/fumen/#?d={square}"),
        format!("Setup #2: {square}"),
    ] {
        assert_eq!(counted(&[&field, "--queue", "*"]), (1, 7), "{field}");
    }
    assert_eq!(counted(&[&OPENER.join("\n"), "--queue", "*p4"]), (514, 840));
    assert_eq!(counted(&["2", "--queue", "OOOOO"]), (1, 1));
    assert_refused(&["2\n__XXXXXXXX\n__XXXXXXX", "--queue", "O"], &t!("board-row-width", row = 2, width = 10));
    assert_refused(&["2\n__XXXXXXX?", "--queue", "O"], "'?'");
    assert_refused(&["2", "--queue", "O", "--page", "2"], "no page 2");

    let folder = tempfile::tempdir().unwrap();
    let [field, patterns] = ["field.txt", "patterns.txt"].map(|name| folder.path().join(name));
    let arguments = ["--field-path", field.to_str().unwrap(), "--patterns-path", patterns.to_str().unwrap()];
    fs::write(&field, "2\r\n__XXXXXXXX\r\n__XXXXXXXX\r\n").unwrap();
    assert_refused(&arguments, "patterns.txt");
    fs::write(&patterns, "\u{FEFF}O\r\nS\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()).unwrap();
    assert_eq!(counted(&arguments), (1, 2));
}
