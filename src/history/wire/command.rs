//! A command's JSON.

use std::fmt;

use serde::de::{self, IgnoredAny, MapAccess, Visitor};
use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::game::{Cell, Command, Shape};
use crate::history::limits::{check_garbage, check_paint};
use crate::history::text::excerpt;

#[derive(Deserialize)]
#[serde(try_from = "String")]
pub(super) struct Queue(pub Vec<Shape>);

impl TryFrom<String> for Queue {
    type Error = String;

    fn try_from(letters: String) -> Result<Queue, String> {
        Shape::parse_queue(&letters)
            .map(Queue)
            .map_err(|bad| format!("the queue holds {bad:?}, which is none of I O T S Z J L"))
    }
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
            Command::Garbage(rows) => entry(serializer, "garbage", rows),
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
            "garbage" => {
                let rows = map.next_value()?;
                check_garbage(rows).map_err(de::Error::custom)?;
                Command::Garbage(rows as u8)
            }
            name => return Err(unknown_command(name)),
        };
        match map.next_key::<IgnoredAny>()? {
            Some(_) => Err(de::Error::custom("an input holds more than one command")),
            None => Ok(command),
        }
    }
}
