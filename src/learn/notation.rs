//! A start and a line of play as the end of a line of text: hold, queue, the board's rows from the top, and the moves.
//!
//! ```text
//! - JT OO......../OO...SSIII/LLL.SSZZJJ Js22 Ts31*
//! ```
//!
//! A move is its shape, its orientation's initial, its centre's column and row, and `*` for a spin or `+` for a mini.

use std::fmt;

use crate::game::{Matrix, Orientation, Piece, Placement, Shape, Spin, Start};

const INITIALS: &str = "nesw";

/// The lines of a built-in file, without its remarks.
pub fn entries(file: &str) -> impl Iterator<Item = &str> {
    file.lines().filter(|line| !line.starts_with('#'))
}

pub fn parse(fields: &[&str]) -> Option<(Start, Vec<Placement>)> {
    let (&[hold, queue, board], moves) = fields.split_first_chunk()?;
    let start = Start {
        board: Some(Matrix::from_text(&board.split('/').collect::<Vec<_>>()).ok()?),
        queue: Shape::parse_queue(queue).ok()?.into(),
        hold: hold.chars().next().and_then(Shape::from_letter),
        ..Start::default()
    };
    Some((start, moves.iter().map(|text| parse_move(text)).collect::<Option<_>>()?))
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

pub fn write(f: &mut fmt::Formatter<'_>, start: &Start, line: &[Placement]) -> fmt::Result {
    let rows = start.board.as_ref().map(Matrix::to_text).unwrap_or_default();
    let hold = start.hold.map_or('-', Shape::letter);
    write!(f, "{hold} {} {}", Shape::letters(start.queue.iter().copied()), rows.join("/"))?;
    line.iter().try_for_each(|Placement { piece, spin }| {
        let mark = match spin {
            Spin::Full => "*",
            Spin::Mini => "+",
            Spin::None => "",
        };
        let initial = &INITIALS[piece.orientation as usize..][..1];
        write!(f, " {}{initial}{}{}{mark}", piece.shape.letter(), piece.x, piece.y)
    })
}
