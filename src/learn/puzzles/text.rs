//! A puzzle as one line: id, theme, rating, target, hold, queue, the board's rows from the top, and the solution.
//!
//! ```text
//! 1x8k2p t_spin 900 {"spin_lines":2} - JT OO......../OO...SSIII/LLL.SSZZJJ Js22 Ts31*
//! ```
//!
//! A move is its shape, its orientation's initial, its centre's column and row, and `*` for a spin or `+` for a mini.

use std::fmt;

use super::Puzzle;
use crate::game::{Matrix, Orientation, Piece, Placement, Shape, Spin, Start};

const INITIALS: &str = "nesw";

impl Puzzle {
    pub fn parse(line: &str) -> Option<Puzzle> {
        let fields: Vec<_> = line.split(' ').collect();
        let (&[id, theme, rating, target, hold, queue, board], moves) = fields.split_first_chunk()?;
        let start = Start {
            board: Some(Matrix::from_text(&board.split('/').collect::<Vec<_>>()).ok()?),
            queue: Shape::parse_queue(queue).ok()?.into(),
            hold: hold.chars().next().and_then(Shape::from_letter),
            ..Start::default()
        };
        Some(Puzzle {
            id: id.into(),
            theme: theme.parse().ok()?,
            rating: rating.parse().ok()?,
            start,
            target: serde_json::from_str(target).ok()?,
            solution: moves.iter().map(|text| parse_move(text)).collect::<Option<_>>()?,
        })
    }

    /// The board's rows from the top.
    pub fn rows(&self) -> Vec<String> {
        self.start.board.as_ref().map(Matrix::to_text).unwrap_or_default()
    }
}

fn parse_move(text: &str) -> Option<Placement> {
    let spin = match text.chars().last()? {
        '*' => Spin::Full,
        '+' => Spin::Mini,
        _ => Spin::None,
    };
    let mut letters = text.trim_end_matches(['*', '+']).chars();
    let piece = Piece {
        shape: Shape::from_letter(letters.next()?)?,
        orientation: Orientation::ALL[INITIALS.find(letters.next()?)?],
        x: letters.next()?.to_digit(10)? as i8,
        y: letters.as_str().parse().ok()?,
    };
    Some(Placement { piece, spin })
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let target = serde_json::to_string(&self.target).map_err(|_| fmt::Error)?;
        let (hold, queue) =
            (self.start.hold.map_or('-', Shape::letter), Shape::letters(self.start.queue.iter().copied()));
        write!(
            f,
            "{} {} {} {target} {hold} {queue} {}",
            self.id,
            self.theme.key(),
            self.rating,
            self.rows().join("/")
        )?;
        self.solution.iter().try_for_each(|Placement { piece, spin }| {
            let mark = match spin {
                Spin::Full => "*",
                Spin::Mini => "+",
                Spin::None => "",
            };
            let initial = &INITIALS[piece.orientation as usize..][..1];
            write!(f, " {}{initial}{}{}{mark}", piece.shape.letter(), piece.x, piece.y)
        })
    }
}
