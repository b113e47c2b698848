//! `minofall bot`, with good hosts and bad ones.

use std::io::{self, Read, Write};
use std::process::{Command, Output, Stdio};

use minofall::cli::bot::Bot;
use minofall::formats::tbp::{BotMessage, HostMessage, MAX_MESSAGE, Message, MessageError, Start};
use minofall::game::{Chain, Matrix, Position, Shape};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::moves::shape;

fn run(lines: &[String]) -> Output {
    let mut bot = Command::new(env!("CARGO_BIN_EXE_minofall"));
    let mut bot = bot.arg("bot").stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    // It may be gone before it has read everything.
    let _ = bot.stdin.take().unwrap().write_all((lines.join("\n") + "\n").as_bytes());
    bot.wait_with_output().unwrap()
}

fn start(rows: &[&str], queue: &str) -> Value {
    let (matrix, queue) = (Matrix::from_text(rows).unwrap(), Shape::parse_queue(queue).unwrap());
    json!(HostMessage::Start(Start::new(&Position::new(matrix, None, queue, Chain::default()), None)))
}

fn play(shape: &str, orientation: &str, x: i32, y: i32) -> Value {
    let location = json!({"type": shape, "orientation": orientation, "x": x, "y": y});
    json!({"type": "play", "move": {"location": location, "spin": "none"}})
}

#[test]
fn it_follows_a_game_and_ignores_what_it_does_not_know() {
    let messages = [
        json!({"type": "rules", "randomizer": "general_bag"}),
        json!({"type": "weather", "sky": "clear"}),
        start(&["XXXXXXX...", "XXXXXXX...", "XXXXXXXXX.", "XXXXXXXXX."], "O"),
        play("O", "north", 7, 2),
        json!({"type": "new_piece", "piece": "I"}),
        json!({"type": "suggest"}),
        json!({"type": "stop"}),
        json!({"type": "suggest"}),
        json!({"type": "quit"}),
        json!({"type": "suggest"}),
    ];
    let output = run(&messages.map(|message| message.to_string()));
    let replies: Vec<Value> = serde_json::Deserializer::from_slice(&output.stdout).into_iter().flatten().collect();
    let types: Vec<_> = replies.iter().map(|reply| &reply["type"]).collect();
    assert_eq!(types, ["info", "ready", "suggestion", "suggestion"]);
    assert_eq!(replies[2]["moves"][0], play("I", "east", 9, 2)["move"]);
    assert_eq!(replies[3]["moves"], json!([]));
    assert!(output.status.success());
}

#[test]
fn with_an_empty_queue_it_suggests_the_held_piece_once() {
    let mut held = start(&["XXXXXXXXX."; 4], "");
    held["hold"] = json!("I");
    let (suggest, quad) = (json!({"type": "suggest"}), play("I", "east", 9, 2));
    let new_piece = json!({"type": "new_piece", "piece": "O"});
    let messages = [&held, &suggest, &quad, &suggest, &new_piece, &suggest];
    let output = run(&messages.map(Value::to_string));
    let replies: Vec<Value> = serde_json::Deserializer::from_slice(&output.stdout).into_iter().flatten().collect();
    assert_eq!(replies[1]["moves"][0], quad["move"]);
    assert_eq!(replies[2]["moves"], json!([]));
    let last = replies[3]["moves"].as_array().unwrap();
    assert!(!last.is_empty() && last.iter().all(|suggested| suggested["location"]["type"] == "O"));
}

#[test]
fn a_bad_message_ends_it_with_the_cause() {
    let with = |key: &str, value: Value| {
        let mut message = start(&[], "T");
        message[key] = value;
        message.to_string()
    };
    let cases = [
        ("hello".to_string(), "malformed"),
        ("[".repeat(10_000), "malformed"),
        (json!({"type": "start"}).to_string(), "missing field"),
        (with("queue", json!(["Q"])), "unknown variant"),
        (with("hold", json!("\u{1b}[2J")), r"unknown variant `\u001b[2J`"),
        (with("combo", json!(-1)), "malformed"),
        (with("board", json!([[null, null]])), "invalid length"),
        (with("board", json!(vec![[(); 10]; 41])), "more than 40 rows"),
        (play("T", "north", 1000, 0).to_string(), "malformed"),
        (play("T", "north", 127, -128).to_string(), "can't be made"),
        (play("S", "north", 4, 0).to_string(), "can't be made"),
        (" ".repeat(MAX_MESSAGE + 1), "longer than 65536 bytes"),
    ];
    for (line, cause) in cases {
        let output = run(&[start(&[], "T").to_string(), line]);
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(1) && said.contains(cause), "wanted {cause:?}, got {said:?}");
    }
}

#[test]
fn an_endless_line_is_refused_at_the_limit() {
    let mut input = io::BufReader::with_capacity(1, io::repeat(b'x').take(u64::MAX));
    assert!(matches!(HostMessage::read(&mut input), Err(MessageError::TooLong)));
    assert_eq!(u64::MAX - input.into_inner().limit(), MAX_MESSAGE as u64 + 1);
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(100))]

    /// Full rows, floating cells and stacks far above the playfield included.
    #[test]
    fn on_any_board_it_suggests_only_what_fits(
        rows in prop::collection::vec(prop_oneof![Just(0u16), Just(1023), Just(0b11_0000_0011), 0u16..1024], 0..=40),
        hold in prop::option::of(shape()),
        queue in prop::collection::vec(shape(), 0..9),
        clears in prop_oneof![Just(0), Just(u32::MAX)],
    ) {
        let text = |row: &u16| (0..10).map(|x| if row >> x & 1 == 1 { 'X' } else { '.' }).collect::<String>();
        let matrix = Matrix::from_text(&rows.iter().map(text).collect::<Vec<_>>()).unwrap();
        let position = Position::new(matrix, hold, queue, Chain { clears, back_to_back: true });
        let mut bot = Bot::default();
        bot.handle(HostMessage::Start(Start::new(&position, None))).unwrap();
        let Ok(Some(BotMessage::Suggestion { moves })) = bot.handle(HostMessage::Suggest) else { panic!("no answer") };
        prop_assert!(moves.iter().all(|suggested| position.matrix().fits(suggested.location)));
        if let Some(&played) = moves.first() {
            prop_assert_eq!(bot.handle(HostMessage::Play { played }), Ok(None));
        }
    }
}
