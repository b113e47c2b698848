//! The events of one side that the simulation uses: its keys, the garbage that reached it, and its end.

use std::borrow::Cow;
use std::collections::HashSet;

use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use super::{Error, MAX_ATTACKS, MAX_GARBAGE_ROWS, MAX_KEYS};
use crate::game::{Action, WIDTH};

#[derive(Deserialize)]
pub struct RawEvent<'a> {
    pub frame: u32,
    #[serde(rename = "type", borrow)]
    pub kind: Cow<'a, str>,
    #[serde(borrow)]
    data: Option<&'a RawValue>,
}

#[derive(Deserialize)]
struct RawKey<'a> {
    #[serde(borrow)]
    key: Cow<'a, str>,
    #[serde(default)]
    subframe: f64,
    #[serde(default)]
    hoisted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Event {
    pub frame: u32,
    pub kind: EventKind,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EventKind {
    Key(Key),
    Attack(Attack),
    /// The attack with this id sets out.
    Confirm(Option<u64>),
    End,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Key {
    /// One that is no key of the game still lets time pass.
    pub action: Option<Action>,
    pub is_down: bool,
    pub subframe: f64,
    /// Whether it was down before the game began.
    pub hoisted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Attack {
    pub id: Option<u64>,
    pub rows: u32,
    /// The last of this side's sends that the sender knew of.
    pub acknowledged: Option<u64>,
    pub column: Option<u8>,
}

impl<'a> RawEvent<'a> {
    pub fn data<T: Deserialize<'a>>(&self) -> Result<T, Error> {
        Ok(serde_json::from_str(self.data.map_or("null", RawValue::get))?)
    }
}

/// In the file's order.
pub fn read(raw: &[RawEvent]) -> Result<Vec<Event>, Error> {
    let mut events = Vec::with_capacity(raw.len());
    let mut seen = HashSet::new();
    for event in raw {
        let kind = match &*event.kind {
            "keydown" | "keyup" => Some(EventKind::Key(key(event)?)),
            "ige" => {
                let data: Value = event.data()?;
                let is_new = data["id"].as_u64().is_none_or(|id| seen.insert(id));
                if is_new { garbage(&data)? } else { None }
            }
            "end" => Some(EventKind::End),
            _ => None,
        };
        events.extend(kind.map(|kind| Event { frame: event.frame, kind }));
    }
    let keys = events.iter().filter(|event| matches!(event.kind, EventKind::Key(_))).count();
    let rows = |event: &Event| if let EventKind::Attack(attack) = event.kind { u64::from(attack.rows) } else { 0 };
    if keys > MAX_KEYS || events.len() - keys > MAX_ATTACKS || events.iter().map(rows).sum::<u64>() > MAX_GARBAGE_ROWS {
        return Err(Error::TooManyEvents);
    }
    Ok(events)
}

fn key(event: &RawEvent) -> Result<Key, Error> {
    let RawKey { key, subframe, hoisted } = event.data()?;
    if !(0.0..=1.0).contains(&subframe) {
        return Err(Error::Missing("subframe"));
    }
    let action = match &*key {
        "moveLeft" => Some(Action::Left),
        "moveRight" => Some(Action::Right),
        "softDrop" => Some(Action::SoftDrop),
        "hardDrop" => Some(Action::HardDrop),
        "rotateCW" => Some(Action::RotateRight),
        "rotateCCW" => Some(Action::RotateLeft),
        "rotate180" => Some(Action::Rotate180),
        "hold" => Some(Action::Hold),
        _ => None,
    };
    Ok(Key { action, is_down: event.kind == "keydown", subframe, hoisted })
}

fn garbage(ige: &Value) -> Result<Option<EventKind>, Error> {
    // The old layout wraps it once more.
    let body = if ige["type"] == "ige" { &ige["data"] } else { ige };
    let data = &body["data"];
    if data["type"] != "garbage" {
        return Ok(None);
    }
    let id = data["cid"].as_u64().or(body["cid"].as_u64());
    if body["type"] != "interaction" {
        return Ok((body["type"] == "interaction_confirm").then_some(EventKind::Confirm(id)));
    }
    if data["size"].as_u64().is_some_and(|size| size != 1) {
        return Err(Error::Unsupported("garbageholesize"));
    }
    let column = data["column"].as_u64();
    if column.is_some_and(|column| column >= WIDTH as u64) {
        return Err(Error::Missing("column"));
    }
    Ok(Some(EventKind::Attack(Attack {
        id,
        rows: data["amt"].as_u64().and_then(|rows| rows.try_into().ok()).ok_or(Error::Missing("amt"))?,
        acknowledged: data["ackiid"].as_u64(),
        column: column.map(|column| column as u8),
    })))
}
