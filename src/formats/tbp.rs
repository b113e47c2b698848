//! The messages of the Tetris Bot Protocol: one JSON object to a line. Unknown types and fields are ignored.

use std::io::{self, BufRead, Read};

use serde::{Deserialize, Serialize};

use crate::game::{Cell, Chain, HEIGHT, Matrix, Piece, Placement, Position, Shape, Spin, WIDTH};

/// The longest line that is read, in bytes. A `start` takes about 2,200.
pub const MAX_MESSAGE: usize = 64 << 10;

#[derive(Debug, thiserror::Error)]
pub enum MessageError {
    #[error("a message is longer than {MAX_MESSAGE} bytes")]
    TooLong,
    #[error("a message is malformed: {0}")]
    Malformed(#[from] serde_json::Error),
    #[error("a message can't be read: {0}")]
    Read(#[from] io::Error),
}

/// From the host, which the protocol calls the frontend, to a bot.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum HostMessage {
    Rules {
        #[serde(skip_deserializing, skip_serializing_if = "Option::is_none")]
        randomizer: Option<RandomizerKind>,
    },
    Start(Start),
    Stop,
    Suggest,
    Play {
        #[serde(rename = "move")]
        played: Move,
    },
    NewPiece {
        piece: Shape,
    },
    Quit,
    #[serde(other)]
    Unknown,
}

/// From a bot to the host.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum BotMessage {
    Info(Info),
    Ready,
    Error {
        #[serde(default)]
        reason: String,
    },
    /// Moves, best first.
    Suggestion {
        moves: Vec<Move>,
    },
    #[serde(other)]
    Unknown,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Info {
    pub name: String,
    pub version: String,
    pub author: String,
    pub features: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Move {
    pub location: Piece,
    pub spin: Spin,
}

impl From<Placement> for Move {
    fn from(Placement { piece, spin }: Placement) -> Move {
        Move { location: piece, spin }
    }
}

impl From<Move> for Placement {
    fn from(Move { location, spin }: Move) -> Placement {
        Placement { piece: location, spin }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum RandomizerKind {
    SevenBag,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Randomizer {
    /// With the shapes that are left in the bag after the queue.
    SevenBag { bag_state: Vec<Shape> },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Start {
    hold: Option<Shape>,
    queue: Vec<Shape>,
    combo: u32,
    back_to_back: bool,
    board: Rows,
    #[serde(skip_deserializing, skip_serializing_if = "Option::is_none")]
    randomizer: Option<Randomizer>,
}

impl Start {
    /// The protocol has no word for pending garbage, so that is left out.
    pub fn new(position: &Position, randomizer: Option<Randomizer>) -> Start {
        let letter = |cell| match cell {
            Cell::Empty => None,
            Cell::Shape(shape) => Some(shape.letter()),
            Cell::Garbage => Some('G'),
        };
        Start {
            hold: position.hold(),
            queue: position.queue().collect(),
            combo: position.chain().clears,
            back_to_back: position.chain().back_to_back,
            board: Rows(position.matrix().rows().iter().map(|row| row.map(letter)).collect()),
            randomizer,
        }
    }

    pub fn position(&self) -> Position {
        let mut matrix = Matrix::default();
        for (y, row) in (0..).zip(&self.board.0) {
            for (x, letter) in (0..).zip(row).filter_map(|(x, letter)| Some((x, (*letter)?))) {
                matrix.set(x, y, Shape::from_letter(letter).map_or(Cell::Garbage, Cell::Shape));
            }
        }
        let chain = Chain { clears: self.combo, back_to_back: self.back_to_back };
        Position::new(matrix, self.hold, self.queue.iter().copied(), chain)
    }
}

/// From the floor up.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Vec<[Option<char>; WIDTH]>")]
struct Rows(Vec<[Option<char>; WIDTH]>);

impl TryFrom<Vec<[Option<char>; WIDTH]>> for Rows {
    type Error = String;

    fn try_from(rows: Vec<[Option<char>; WIDTH]>) -> Result<Rows, String> {
        if rows.len() > HEIGHT { Err(format!("the board has more than {HEIGHT} rows")) } else { Ok(Rows(rows)) }
    }
}

/// What the messages of both directions can do.
pub trait Message: Serialize + for<'de> Deserialize<'de> {
    fn parse(line: &[u8]) -> Result<Self, MessageError> {
        if line.len() > MAX_MESSAGE {
            return Err(MessageError::TooLong);
        }
        Ok(serde_json::from_slice(line)?)
    }

    /// The next message, or `None` at the end of the input. Blank lines are skipped, and a line that is too long is
    /// refused without waiting for its end.
    fn read(input: &mut impl BufRead) -> Result<Option<Self>, MessageError> {
        loop {
            let mut line = Vec::new();
            if input.take(MAX_MESSAGE as u64 + 1).read_until(b'\n', &mut line)? == 0 {
                return Ok(None);
            }
            if line.len() > MAX_MESSAGE || !line.trim_ascii().is_empty() {
                return Self::parse(&line).map(Some);
            }
        }
    }

    /// Its JSON, with no line break.
    fn to_line(&self) -> String {
        serde_json::to_string(self).expect("every key of a message is a string")
    }
}

impl Message for HostMessage {}
impl Message for BotMessage {}
