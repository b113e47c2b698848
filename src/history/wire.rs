//! A replay's JSON.

mod command;
mod rules;

use std::fmt;

use serde::de::{self, DeserializeOwned, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::RawValue;
use serde_json::{Value, json};

use self::command::Queue;
use super::limits::NEWEST_FORMAT;
use super::text::{FileError, excerpt};
use super::{Name, Notes, ReplayError};
use crate::game::{
    Command, HEIGHT, Handling, Input, Matrix, Millis, Mode, Piece, RowError, Setup, Shape, Side, Start, TIME_LIMIT,
};

/// What a file says. Whether that can be played is not known yet.
pub(super) struct Contents {
    pub setup: Setup,
    pub inputs: Vec<Input>,
    pub end: Option<Millis>,
    pub notes: Notes,
}

#[derive(Deserialize)]
#[serde(expecting = "an object with format, mode and inputs")]
struct File<'a> {
    format: u64,
    mode: Mode,
    /// Format 1 has no such field, and so ignores it.
    #[serde(borrow)]
    rules: Option<&'a RawValue>,
    seed: Option<u64>,
    level: Option<u32>,
    handling: Option<Handling>,
    start: Option<StartPart>,
    inputs: Vec<(Time, Command)>,
    opponent: Option<OpponentPart>,
    end_ms: Option<Time>,
    // Notes are read loosely: another program may use these names for something else.
    #[serde(borrow)]
    date: Option<&'a RawValue>,
    #[serde(borrow)]
    chosen_seed: Option<&'a RawValue>,
    #[serde(borrow)]
    cpu_level: Option<&'a RawValue>,
    #[serde(borrow)]
    cpu_pieces_per_minute: Option<&'a RawValue>,
    #[serde(borrow)]
    deciding_round: Option<&'a RawValue>,
    #[serde(borrow)]
    names: Option<&'a RawValue>,
}

#[derive(Deserialize)]
#[serde(expecting = "an object with board, queue, hold or piece")]
struct StartPart {
    board: Option<Board>,
    queue: Option<Queue>,
    hold: Option<Shape>,
    piece: Option<Piece>,
}

#[derive(Deserialize)]
#[serde(expecting = "an object with handling and inputs")]
struct OpponentPart {
    handling: Option<Handling>,
    #[serde(default)]
    inputs: Vec<(Time, Command)>,
}

#[derive(Deserialize)]
#[serde(try_from = "i64")]
struct Time(Millis);

impl TryFrom<i64> for Time {
    type Error = ReplayError;

    fn try_from(time: i64) -> Result<Time, ReplayError> {
        let in_range = time.unsigned_abs() <= TIME_LIMIT as u64;
        if in_range { Ok(Time(time as Millis)) } else { Err(ReplayError::OutOfTime(time)) }
    }
}

struct Board(Matrix);

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Board, D::Error> {
        struct Rows;
        impl<'de> Visitor<'de> for Rows {
            type Value = Board;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("a list of rows")
            }

            fn visit_seq<A: SeqAccess<'de>>(self, mut seq: A) -> Result<Board, A::Error> {
                let mut rows: Vec<String> = Vec::new();
                while let Some(row) = seq.next_element()? {
                    if rows.len() == HEIGHT {
                        return Err(de::Error::custom(RowError::TooMany));
                    }
                    rows.push(row);
                }
                Matrix::from_text(&rows).map(Board).map_err(de::Error::custom)
            }
        }
        deserializer.deserialize_seq(Rows)
    }
}

pub(super) fn read(text: &str) -> Result<Contents, ReplayError> {
    let file: File = serde_json::from_str(text).map_err(|error| explain(text, &error))?;
    if file.format == 0 {
        return Err(ReplayError::Malformed("there is no format 0".into()));
    }
    if file.format > NEWEST_FORMAT {
        return Err(ReplayError::NewerFormat(file.format));
    }
    let mut setup = rules::read(file.format, file.mode, file.rules)?;
    setup.seed = file.seed.unwrap_or(0);
    setup.level = file.level.unwrap_or(setup.level);
    setup.handling = file.handling.unwrap_or_default();
    setup.start = file.start.map(|start| Start {
        board: start.board.map(|board| board.0),
        queue: start.queue.map(|queue| queue.0.into()).unwrap_or_default(),
        hold: start.hold,
        piece: start.piece,
        ..Start::default()
    });
    let mut inputs = side_inputs(Side::Player, file.inputs)?;
    if let Some(opponent) = file.opponent {
        setup.opponent = Some(opponent.handling.unwrap_or_default());
        inputs.append(&mut side_inputs(Side::Opponent, opponent.inputs)?);
        inputs.sort_by_key(|input| input.at);
    }
    if file.format == 1 {
        check_first_format(file.mode, &inputs)?;
    }
    let notes = Notes {
        date: loosely(file.date),
        chosen_seed: loosely(file.chosen_seed).unwrap_or(false),
        cpu_level: loosely(file.cpu_level),
        cpu_pace: loosely(file.cpu_pieces_per_minute),
        deciding_round: loosely(file.deciding_round).unwrap_or(false),
        names: loosely(file.names).unwrap_or_default(),
    };
    Ok(Contents { setup, inputs, end: file.end_ms.map(|end| end.0), notes })
}

/// Refuses what came with format 2.
fn check_first_format(mode: Mode, inputs: &[Input]) -> Result<(), ReplayError> {
    let later = match mode {
        Mode::Retro | Mode::Master | Mode::Survival | Mode::Custom => mode.name(),
        _ if inputs.iter().any(|input| matches!(input.command, Command::Garbage(_))) => "the command \"garbage\"",
        _ => return Ok(()),
    };
    Err(ReplayError::Malformed(format!("{later} needs format 2, not 1")))
}

/// A newer format may differ in any way, so its number is the better explanation.
fn explain(text: &str, error: &serde_json::Error) -> ReplayError {
    #[derive(Deserialize)]
    struct Header {
        format: u64,
    }
    if let Ok(Header { format }) = serde_json::from_str(text)
        && format > NEWEST_FORMAT
    {
        return ReplayError::NewerFormat(format);
    }
    if text.trim().is_empty() {
        return ReplayError::Malformed(FileError::Empty.to_string());
    }
    if text.contains('\0') {
        return ReplayError::Malformed(FileError::NotText.to_string());
    }
    ReplayError::Malformed(excerpt(&error.to_string(), 240))
}

fn loosely<T: DeserializeOwned>(raw: Option<&RawValue>) -> Option<T> {
    serde_json::from_str(raw?.get()).ok()
}

fn side_inputs(side: Side, timed: Vec<(Time, Command)>) -> Result<Vec<Input>, ReplayError> {
    if let Some(pair) = timed.windows(2).find(|pair| pair[1].0.0 < pair[0].0.0) {
        return Err(ReplayError::Backwards(pair[0].0.0, pair[1].0.0));
    }
    Ok(timed.into_iter().map(|(Time(at), command)| Input { at, side, command }).collect())
}

pub(super) fn write(setup: &Setup, inputs: &[Input], end: Millis, notes: &Notes) -> String {
    #[derive(Serialize)]
    struct Out<'a> {
        format: u64,
        mode: Mode,
        #[serde(skip_serializing_if = "Option::is_none")]
        rules: Option<rules::Written>,
        #[serde(flatten)]
        details: Value,
        inputs: Vec<(Millis, &'a Command)>,
        #[serde(skip_serializing_if = "Option::is_none")]
        opponent: Option<Opponent<'a>>,
    }
    #[derive(Serialize)]
    struct Opponent<'a> {
        handling: Handling,
        inputs: Vec<(Millis, &'a Command)>,
    }
    let of_side =
        |side| inputs.iter().filter(|input| input.side == side).map(|input| (input.at, &input.command)).collect();
    let start = setup.start.as_ref().map(|start| {
        without_nulls(json!({
            "board": start.board.as_ref().map(Matrix::to_text),
            "queue": Shape::letters(start.queue.iter().copied()),
            "hold": start.hold,
            "piece": start.piece,
        }))
    });
    let details = without_nulls(json!({
        "seed": setup.seed,
        "level": setup.level,
        "handling": setup.handling.clamped(),
        "start": start,
        "end_ms": end,
        "date": notes.date,
        "chosen_seed": notes.chosen_seed.then_some(true),
        "cpu_level": notes.cpu_level,
        "cpu_pieces_per_minute": notes.cpu_pace,
        "deciding_round": notes.deciding_round.then_some(true),
        "names": (notes.names != [Name::default(); 2]).then_some(notes.names),
    }));
    let opponent =
        setup.opponent.map(|handling| Opponent { handling: handling.clamped(), inputs: of_side(Side::Opponent) });
    let rules = rules::write(setup);
    let out = Out { format: NEWEST_FORMAT, mode: setup.mode, rules, details, inputs: of_side(Side::Player), opponent };
    serde_json::to_string(&out).expect("every key of a replay is a string")
}

fn without_nulls(mut object: Value) -> Value {
    if let Some(fields) = object.as_object_mut() {
        fields.retain(|_, value| !value.is_null());
    }
    object
}
