//! The four layouts of a file: a match or a solo game, each current or old.

use std::borrow::Cow;

use jiff::Timestamp;
use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use super::events::{self, RawEvent};
use super::{
    Error, File, GameMode, MAX_BYTES, MAX_FILE_HOURS, MAX_ROUND_HOURS, MAX_ROUNDS, Options, RecordedEnd, Stream,
};
use crate::history::text::{decode, excerpt, unpadded};

const FRAMES_AN_HOUR: u32 = 60 * 60 * 60;
/// TETR.IO's own limit is 16.
const LONGEST_NAME: usize = 32;

#[derive(Deserialize)]
struct RawFile<'a> {
    #[serde(default)]
    ts: Value,
    #[serde(default)]
    gamemode: Value,
    /// The old layout's name for that.
    #[serde(default)]
    gametype: Value,
    #[serde(default)]
    users: Value,
    #[serde(default)]
    user: Value,
    #[serde(borrow)]
    replay: Option<RawStream<'a>>,
    /// The old layout's list of rounds, or its one stream.
    #[serde(borrow)]
    data: Option<&'a RawValue>,
}

/// A side's stream, or in a current match the rounds.
#[derive(Deserialize)]
struct RawStream<'a> {
    #[serde(borrow)]
    rounds: Option<Vec<Vec<RawSide<'a>>>>,
    #[serde(borrow)]
    events: Option<Vec<RawEvent<'a>>>,
    #[serde(default)]
    frames: u32,
    options: Option<Value>,
    results: Option<Value>,
}

#[derive(Deserialize)]
struct RawSide<'a> {
    #[serde(default)]
    username: Value,
    #[serde(borrow)]
    replay: RawStream<'a>,
}

#[derive(Deserialize)]
struct OldRound<'a> {
    #[serde(borrow)]
    replays: Vec<RawStream<'a>>,
}

/// Whether these bytes are meant as a TETR.IO file, however sound they are: an object with one of its two bodies.
pub fn is_file(bytes: &[u8]) -> bool {
    #[derive(Deserialize)]
    struct Outline {
        replay: Option<serde::de::IgnoredAny>,
        data: Option<serde::de::IgnoredAny>,
    }
    let outline = serde_json::from_str::<Outline>(unpadded(&decode(bytes)));
    outline.is_ok_and(|outline| outline.replay.or(outline.data).is_some())
}

pub fn read(bytes: &[u8]) -> Result<File, Error> {
    if bytes.len() as u64 > MAX_BYTES {
        return Err(Error::TooLarge);
    }
    let text: Cow<str> = decode(bytes);
    let raw: RawFile = serde_json::from_str(unpadded(&text))?;
    let date = raw.ts.as_str().and_then(|date| date.parse().ok());
    let mode = match raw.gamemode.as_str().or(raw.gametype.as_str()) {
        Some("zenith") => return Err(Error::Unsupported("zenith")),
        Some("40l") => GameMode::FortyLines,
        Some("blitz") => GameMode::Blitz,
        _ => GameMode::Custom,
    };
    let (mode, rounds) = match sides(raw)? {
        Sides::Solo(side) => (mode, vec![vec![*side]]),
        Sides::Match(rounds) => (GameMode::Match, rounds),
    };
    if rounds.len() > MAX_ROUNDS {
        return Err(Error::TooManyRounds);
    }
    if rounds.iter().any(|round| round.len() > 2) {
        return Err(Error::TooManyPlayers);
    }
    if rounds.is_empty() || rounds.iter().any(Vec::is_empty) {
        return Err(Error::Missing("rounds"));
    }
    let read_round = |round: Vec<RawSide>| round.into_iter().map(|side| stream(side, mode, date)).collect();
    let rounds: Vec<Vec<Stream>> = rounds.into_iter().map(read_round).collect::<Result<_, _>>()?;
    if rounds.iter().flatten().map(|stream| stream.frames).sum::<u32>() > MAX_FILE_HOURS * FRAMES_AN_HOUR {
        return Err(Error::TooLong);
    }
    Ok(File { date, mode, rounds })
}

enum Sides<'a> {
    Solo(Box<RawSide<'a>>),
    Match(Vec<Vec<RawSide<'a>>>),
}

fn sides(raw: RawFile<'_>) -> Result<Sides<'_>, Error> {
    let solo = |user: &Value, replay| Sides::Solo(Box::new(RawSide { username: user["username"].clone(), replay }));
    Ok(match (raw.replay, raw.data) {
        (Some(RawStream { rounds: Some(rounds), .. }), _) => Sides::Match(rounds),
        (Some(stream), _) => solo(&raw.users[0], stream),
        (None, Some(data)) if data.get().starts_with('[') => {
            let rounds: Vec<OldRound> = serde_json::from_str(data.get())?;
            Sides::Match(rounds.into_iter().map(old_sides).collect())
        }
        (None, Some(data)) => solo(&raw.user, serde_json::from_str(data.get())?),
        (None, None) => return Err(Error::Missing("replay")),
    })
}

/// Their names are in their options. The round's `board` has them too, but not in the order of its streams.
fn old_sides(round: OldRound<'_>) -> Vec<RawSide<'_>> {
    round.replays.into_iter().map(|replay| RawSide { username: Value::Null, replay }).collect()
}

fn stream(side: RawSide, mode: GameMode, date: Option<Timestamp>) -> Result<Stream, Error> {
    let raw = side.replay;
    let events = raw.events.ok_or(Error::Missing("events"))?;
    let first = |kind: &str| events.iter().find(|event| event.kind == kind);
    let data_of = |kind| first(kind).map_or(Ok(Value::Null), RawEvent::data);
    let options = match raw.options {
        Some(options) => options,
        None => data_of("full")?.get("options").ok_or(Error::Missing("options"))?.clone(),
    };
    let end = data_of("end")?;
    let recorded = match &raw.results {
        Some(results) => RecordedEnd::read(&results["stats"], &end["game"]["board"], &results["gameoverreason"]),
        None => RecordedEnd::read(&end["export"]["stats"], &end["export"]["game"]["board"], &end["reason"]),
    };
    let frames = first("end").map_or(raw.frames, |end| end.frame);
    if frames > MAX_ROUND_HOURS * FRAMES_AN_HOUR {
        return Err(Error::TooLong);
    }
    let name = side.username.as_str().or(options["username"].as_str()).unwrap_or_default();
    let name = excerpt(name, LONGEST_NAME);
    let mut options = Options::read(&options, date)?;
    // A solo game records no attack, whatever its options say.
    options.garbage.is_on &= mode == GameMode::Match;
    Ok(Stream { name, options, recorded, frames, events: events::read(&events)? })
}
