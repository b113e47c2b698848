//! Makes TETR.IO files from scripted keys, for the tests and the benchmark.

#![allow(dead_code, reason = "each user needs another part")]

use minofall::formats::tetrio::{self, Played, StepKind};
use minofall::game::rotation::turned_in_box;
use minofall::game::{Matrix, Piece, Turn};
use serde_json::{Value, json};

pub const DATE: &str = "2026-05-09T12:00:00.000Z";

/// What sets a League round apart from the defaults.
pub fn league() -> Value {
    json!({
        "gmargin": 7200, "gincrease": 0.0035, "garbagemargin": 10800, "garbageincrease": 0.008, "openerphase": 14,
        "spinbonuses": "all-mini+", "b2bcharging": true, "b2bcharge_base": 3, "allclear_garbage": 5, "allclear_b2b": 1,
        "allclear_b2b_sends": true, "allclear_b2b_dupes": false, "nolockout": true, "garbagespecialbonus": true,
    })
}

/// One side of a round. With seed 1 its pieces are OJILSTZ TOLJSIZ.
#[derive(Clone)]
pub struct Script {
    name: String,
    options: Value,
    events: Vec<Value>,
    frame: u32,
    attacks: u32,
    reason: &'static str,
}

impl Script {
    pub fn new(name: &str) -> Script {
        let handling = json!({"arr": 2, "das": 10, "dcd": 0, "sdf": 41, "safelock": true, "cancel": false});
        let options = json!({"version": 19, "seed": 1, "hasgarbage": true, "allow180": true, "handling": handling});
        Script { name: name.into(), options, events: Vec::new(), frame: 0, attacks: 0, reason: "winner" }
    }

    pub fn with(mut self, options: Value) -> Script {
        self.options.as_object_mut().unwrap().extend(options.as_object().unwrap().clone());
        self
    }

    pub fn ending(self, reason: &'static str) -> Script {
        Script { reason, ..self }
    }

    pub fn wait(self, frames: u32) -> Script {
        Script { frame: self.frame + frames, ..self }
    }

    pub fn event(mut self, kind: &str, data: Value) -> Script {
        self.events.push(json!({"frame": self.frame, "type": kind, "data": data}));
        self
    }

    pub fn press(self, key: &str) -> Script {
        self.event("keydown", json!({"key": key, "subframe": 0}))
    }

    pub fn release(self, key: &str) -> Script {
        self.event("keyup", json!({"key": key, "subframe": 0}))
    }

    /// Each letter takes a frame: < and > shift, x, z and a turn, c holds, v soft drops, and a space drops.
    pub fn tap(self, letters: &str) -> Script {
        let names = ["moveLeft", "moveRight", "rotateCW", "rotateCCW", "rotate180", "hold", "softDrop", "hardDrop"];
        let keys = letters.chars().map(|letter| names["<>xzacv ".find(letter).unwrap()]);
        keys.fold(self, |script, key| match key {
            "softDrop" => script.press(key).wait(1).release(key),
            _ => script.press(key).release(key).wait(1),
        })
    }

    /// Garbage comes, and is confirmed at once.
    pub fn attacked(mut self, mut attack: Value) -> Script {
        self.attacks += 1;
        attack["type"] = json!("garbage");
        attack["cid"] = json!(self.attacks);
        ["interaction", "interaction_confirm"].into_iter().fold(self, |script, kind| {
            let id = script.events.len();
            script.event("ige", json!({"id": id, "type": kind, "data": attack}))
        })
    }

    /// Stacks so many pieces low and flat, at about two a second, while a little garbage comes. Every ninth is dropped
    /// where it enters, which is a mistake as a rule.
    pub fn stack(self, pieces: usize) -> Script {
        (1..=pieces).fold(self, |script, number| {
            let keys = if number % 9 == 0 { " ".into() } else { flattest(&script.played()) };
            let script = script.wait(24).tap(&keys);
            if number % 12 == 0 { script.attacked(json!({"amt": 2})) } else { script }
        })
    }

    pub fn played(&self) -> Played {
        read(&solo_of_match(self.stream(&Value::Null, &Value::Null))).rounds[0][0].play()
    }

    fn stream(&self, stats: &Value, board: &Value) -> Value {
        let ended = self.clone().event("end", json!({"game": {"board": board}}));
        let results = json!({"stats": stats, "gameoverreason": self.reason});
        json!({"frames": self.frame, "events": ended.events, "options": self.options, "results": results})
    }

    /// The totals and the board, as a file records them.
    fn end(&self) -> (Value, Value) {
        let Played { totals: t, board, .. } = self.played();
        let garbage = json!({"attack": t.attack, "sent": t.sent, "received": t.received, "cleared": t.cleared});
        let stats = json!({"piecesplaced": t.pieces, "lines": t.lines, "score": t.score, "holds": t.holds,
            "topcombo": t.top_combo, "topbtb": t.top_back_to_back, "garbage": garbage});
        let cell = |letter: char| match letter {
            '.' => Value::Null,
            'X' => json!("gb"),
            _ => json!(letter.to_ascii_lowercase()),
        };
        let rows = std::iter::once("..........").chain(board.iter().map(String::as_str));
        (stats, rows.map(|row| row.chars().map(cell).collect::<Value>()).collect())
    }

    pub fn current(&self) -> Value {
        let (stats, board) = self.end();
        self.stream(&stats, &board)
    }

    pub fn old(&self) -> Value {
        let (stats, board) = self.end();
        let options = self.clone().with(json!({"username": self.name})).options;
        let full = json!({"frame": 0, "type": "full", "data": {"options": options}});
        let end = json!({"reason": self.reason, "export": {"stats": stats, "game": {"board": board}}});
        let mut events = self.clone().event("end", end).events;
        for event in events.iter_mut().filter(|event| event["type"] == "ige") {
            let mut body = event["data"].take();
            body["cid"] = body["data"]["cid"].take();
            event["data"] = json!({"id": body["id"], "type": "ige", "data": body});
        }
        events.insert(0, full);
        json!({"frames": self.frame + 1, "events": events})
    }
}

/// The keys that put the piece in play where it leaves the fewest holes, and of those the lowest.
fn flattest(played: &Played) -> String {
    let matrix = Matrix::from_text(&played.board).unwrap();
    let entered = played.steps.iter().rev().find_map(|step| match step.kind {
        StepKind::Entered(piece) => Some(piece),
        _ => None,
    });
    let mut choices = Vec::new();
    for (turns, turn) in [("", None), ("x", Some(Turn::Right)), ("a", Some(Turn::Half)), ("z", Some(Turn::Left))] {
        let turned = turn.map_or(entered.unwrap(), |turn| turned_in_box(entered.unwrap(), turn));
        for dx in (-5i8..=5).filter(|&dx| matrix.fits(turned.moved(dx, 0))) {
            let shifts = if dx < 0 { "<" } else { ">" }.repeat(dx.unsigned_abs().into());
            choices.push((cost(&matrix, matrix.landed(turned.moved(dx, 0))), format!("{turns}{shifts} ")));
        }
    }
    choices.into_iter().min().map_or(" ".into(), |(_, keys)| keys)
}

fn cost(matrix: &Matrix, piece: Piece) -> i32 {
    let cells = piece.cells();
    let covers = |&(x, y): &(i8, i8)| !matrix.is_blocked(x, y - 1) && !cells.contains(&(x, y - 1));
    cells.iter().map(|cell| i32::from(cell.1) + if covers(cell) { 12 } else { 0 }).sum()
}

fn solo_of_match(stream: Value) -> Value {
    json!({"ts": DATE, "replay": {"rounds": [[{"username": "", "replay": stream}]]}})
}

pub fn current_match(rounds: &[[Script; 2]]) -> Value {
    let side = |side: &Script| json!({"username": side.name, "replay": side.current()});
    let rounds: Vec<_> = rounds.iter().map(|round| round.each_ref().map(side)).collect();
    json!({"gamemode": "league", "ts": DATE, "replay": {"rounds": rounds}})
}

pub fn old_match(rounds: &[[Script; 2]]) -> Value {
    let round = |round: &[Script; 2]| {
        // As in real files, the seats need not be in the order of the streams.
        let board = [&round[1], &round[0]].map(|side| json!({"user": {"username": side.name}}));
        json!({"board": board, "replays": round.each_ref().map(Script::old)})
    };
    json!({"gametype": "league", "ts": DATE, "data": rounds.iter().map(round).collect::<Value>()})
}

pub fn current_solo(mode: &str, side: &Script) -> Value {
    json!({"gamemode": mode, "ts": DATE, "users": [{"username": side.name}], "replay": side.current()})
}

pub fn old_solo(mode: &str, side: &Script) -> Value {
    json!({"gametype": mode, "ts": DATE, "user": {"username": side.name}, "data": side.old()})
}

/// A League match that the first of these two loses by one round to two. They change places in the second.
pub fn three_rounds([one, other]: [&str; 2]) -> Value {
    let side = |name, seed: u32, pieces, reason| {
        Script::new(name).with(league()).with(json!({"seed": seed})).stack(pieces).ending(reason)
    };
    current_match(&[
        [side(one, 11, 40, "winner"), side(other, 11, 30, "topout")],
        [side(other, 12, 20, "winner"), side(one, 12, 14, "topout")],
        [side(one, 13, 12, "garbagesmash"), side(other, 13, 10, "winner")],
    ])
}

pub fn read(file: &Value) -> tetrio::File {
    tetrio::read(file.to_string().as_bytes()).unwrap()
}
