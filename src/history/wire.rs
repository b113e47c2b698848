//! A replay's JSON.

use std::fmt;

use serde::de::{self, DeserializeOwned, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::value::RawValue;
use serde_json::{Value, json};

use super::replay::check_paint;
use super::text::{NOT_UTF_8, excerpt};
use super::{Notes, Replay, ReplayError};
use crate::game::{
    Cell, Command, HEIGHT, Handling, Input, Matrix, Millis, Mode, Piece, RowError, Setup, Shape, Side, Start,
    TIME_LIMIT,
};

#[derive(Deserialize)]
#[serde(expecting = "an object with format, mode and inputs")]
struct File<'a> {
    format: u64,
    mode: Mode,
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
    deciding_round: Option<&'a RawValue>,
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

#[derive(Deserialize)]
#[serde(try_from = "String")]
struct Queue(Vec<Shape>);

impl TryFrom<String> for Queue {
    type Error = String;

    fn try_from(letters: String) -> Result<Queue, String> {
        Shape::parse_queue(&letters).map(Queue).map_err(|bad| format!("the queue holds {bad:?}, which is no shape"))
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

pub(super) fn read(text: &str) -> Result<Replay, ReplayError> {
    let file: File = serde_json::from_str(text).map_err(|error| explain(text, &error))?;
    if file.format == 0 {
        return Err(ReplayError::Malformed("there is no format 0".into()));
    }
    if file.format > Replay::FORMAT {
        return Err(ReplayError::NewerFormat(file.format));
    }
    let mut setup = Setup::new(file.mode, file.seed.unwrap_or(0));
    setup.level = file.level.unwrap_or(setup.level);
    setup.handling = file.handling.unwrap_or_default();
    setup.start = file.start.map(|start| Start {
        board: start.board.map(|board| board.0),
        queue: start.queue.map(|queue| queue.0.into()).unwrap_or_default(),
        hold: start.hold,
        piece: start.piece,
    });
    let mut inputs = side_inputs(Side::Player, file.inputs)?;
    if let Some(opponent) = file.opponent {
        setup.opponent = Some(opponent.handling.unwrap_or_default());
        inputs.append(&mut side_inputs(Side::Opponent, opponent.inputs)?);
        inputs.sort_by_key(|input| input.at);
    }
    let mut replay = Replay::of_any_size(setup, inputs, file.end_ms.map(|end| end.0))?;
    replay.notes = Notes {
        date: loosely(file.date),
        chosen_seed: loosely(file.chosen_seed).unwrap_or(false),
        cpu_level: loosely(file.cpu_level),
        deciding_round: loosely(file.deciding_round).unwrap_or(false),
    };
    Ok(replay)
}

/// A newer format may differ in any way, so its number is the better explanation.
fn explain(text: &str, error: &serde_json::Error) -> ReplayError {
    #[derive(Deserialize)]
    struct Header {
        format: u64,
    }
    if let Ok(Header { format }) = serde_json::from_str(text)
        && format > Replay::FORMAT
    {
        return ReplayError::NewerFormat(format);
    }
    if text.trim().is_empty() {
        return ReplayError::Malformed("the file is empty".into());
    }
    if text.contains('\0') {
        return ReplayError::Malformed(NOT_UTF_8.into());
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

pub(super) fn write(replay: &Replay) -> String {
    #[derive(Serialize)]
    struct Out<'a> {
        format: u64,
        mode: Mode,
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
    let Replay { setup, notes, .. } = replay;
    let of_side = |side| {
        replay.inputs.iter().filter(|input| input.side == side).map(|input| (input.at, &input.command)).collect()
    };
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
        "end_ms": replay.end,
        "date": notes.date,
        "chosen_seed": notes.chosen_seed.then_some(true),
        "cpu_level": notes.cpu_level,
        "deciding_round": notes.deciding_round.then_some(true),
    }));
    let opponent =
        setup.opponent.map(|handling| Opponent { handling: handling.clamped(), inputs: of_side(Side::Opponent) });
    let out = Out { format: Replay::FORMAT, mode: setup.mode, details, inputs: of_side(Side::Player), opponent };
    serde_json::to_string(&out).expect("every key of a replay is a string")
}

fn without_nulls(mut object: Value) -> Value {
    if let Some(fields) = object.as_object_mut() {
        fields.retain(|_, value| !value.is_null());
    }
    object
}

impl Serialize for Command {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        fn entry<S: Serializer>(serializer: S, key: &str, value: impl Serialize) -> Result<S::Ok, S::Error> {
            let mut map = serializer.serialize_map(Some(1))?;
            map.serialize_entry(key, &value)?;
            map.end()
        }
        match self {
            Command::Press(action) => serializer.collect_str(&format_args!("+{}", action.name())),
            Command::Release(action) => serializer.collect_str(&format_args!("-{}", action.name())),
            Command::ReleaseAll => serializer.serialize_str("release_all"),
            Command::TakeOver => serializer.serialize_str("take_over"),
            Command::Handling(handling) => entry(serializer, "handling", handling.clamped()),
            Command::Paint { x, y, cell } => entry(serializer, "paint", (x, y, cell.letter())),
            Command::Queue(shapes) => entry(serializer, "queue", Shape::letters(shapes.iter().copied())),
        }
    }
}

impl<'de> Deserialize<'de> for Command {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Command, D::Error> {
        deserializer.deserialize_any(CommandVisitor)
    }
}

struct CommandVisitor;

fn unknown_command<E: de::Error>(name: &str) -> E {
    E::custom(format!("unknown command {:?}", excerpt(name, 40)))
}

impl<'de> Visitor<'de> for CommandVisitor {
    type Value = Command;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a command such as \"+left\"")
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<Command, E> {
        let command = match (name, name.split_at_checked(1)) {
            ("release_all", _) => Some(Command::ReleaseAll),
            ("take_over", _) => Some(Command::TakeOver),
            (_, Some(("+", action))) => action.parse().ok().map(Command::Press),
            (_, Some(("-", action))) => action.parse().ok().map(Command::Release),
            _ => None,
        };
        command.ok_or_else(|| unknown_command(name))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Command, A::Error> {
        let command = match map.next_key::<String>()?.unwrap_or_default().as_str() {
            "handling" => Command::Handling(map.next_value()?),
            "queue" => Command::Queue(map.next_value::<Queue>()?.0.into()),
            "paint" => {
                let (x, y, letter): (i64, i64, char) = map.next_value()?;
                check_paint(x, y).map_err(de::Error::custom)?;
                let cell =
                    Cell::from_letter(letter).ok_or_else(|| de::Error::custom(format!("{letter:?} is no cell")))?;
                Command::Paint { x: x as i8, y: y as i8, cell }
            }
            name => return Err(unknown_command(name)),
        };
        match map.next_key::<IgnoredAny>()? {
            Some(_) => Err(de::Error::custom("an input holds more than one command")),
            None => Ok(command),
        }
    }
}
