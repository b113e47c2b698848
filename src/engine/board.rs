//! The search's matrix: one word per column.

use std::array;

use crate::game::{Cell, Matrix, Orientation, Piece, Shape, WIDTH};

/// One word per column, with bit y for row y.
pub type Columns = [u32; WIDTH];

/// The lowest 32 rows of a matrix, without colours. Shapes spawn at row 20, so play never depends on the rest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Board {
    pub columns: Columns,
}

impl Board {
    pub fn of(matrix: &Matrix) -> Board {
        let rows = &matrix.row_bits()[..u32::BITS as usize];
        Board {
            columns: array::from_fn(|x| rows.iter().rev().fold(0, |bits, row| bits << 1 | u32::from(row >> x & 1))),
        }
    }

    /// The same cells, all as garbage.
    pub fn to_matrix(&self) -> Matrix {
        let mut matrix = Matrix::default();
        for (x, column) in (0..).zip(self.columns) {
            bits(column.into()).for_each(|y| matrix.set(x, y as i8, Cell::Garbage));
        }
        matrix
    }

    pub fn of_piece(piece: Piece) -> Board {
        Board { columns: cells(piece) }
    }

    #[inline(always)]
    pub fn put(&mut self, piece: Piece) {
        let cells = cells(piece);
        self.columns = array::from_fn(|x| self.columns[x] | cells[x]);
    }

    /// A bit for each full row.
    #[inline(always)]
    pub fn full_rows(&self) -> u32 {
        intersection(&self.columns)
    }

    /// Removes these rows and lets the rest down. Returns how many there were.
    #[inline(always)]
    pub fn remove(&mut self, mut rows: u32) -> u32 {
        let mut removed = 0;
        while rows != 0 {
            remove_lowest(&mut self.columns, &mut rows);
            removed += 1;
        }
        removed
    }

    /// Pushes in full rows from below.
    pub fn raise(&mut self, rows: u32) {
        for column in &mut self.columns {
            *column = !(!*column).unbounded_shl(rows);
        }
    }

    /// The number of rows up to the highest filled cell.
    #[inline(always)]
    pub fn height(&self) -> u32 {
        column_height(union(&self.columns))
    }

    /// The same in the four middle columns, where pieces enter.
    pub fn entry_height(&self) -> u32 {
        column_height(union(&self.columns[3..7]))
    }

    /// Whether something lies above one of the piece's cells, so that it takes a tuck or a spin to get there.
    #[inline(always)]
    pub fn covers(&self, piece: Piece) -> bool {
        let cells = cells(piece);
        union(&array::from_fn::<_, WIDTH, _>(|x| self.columns[x] & !cells[x].wrapping_sub(1))) != 0
    }

    /// The cells under open sky that a piece would put under cover.
    pub fn shaded_by(&self, piece: Piece) -> Board {
        let piece = Board::of_piece(piece);
        piece.filled_in().without(&piece).without(&self.filled_in())
    }

    /// The board with its holes filled.
    pub fn filled_in(&self) -> Board {
        Board { columns: skyline(&self.columns) }
    }

    /// The empty cells with something above.
    pub fn holes(&self) -> Board {
        self.filled_in().without(self)
    }

    pub fn without(&self, other: &Board) -> Board {
        Board { columns: array::from_fn(|x| self.columns[x] & !other.columns[x]) }
    }

    /// Whether some cell is filled in both.
    #[inline(always)]
    pub fn meets(&self, other: &Board) -> bool {
        union(&array::from_fn::<_, WIDTH, _>(|x| self.columns[x] & other.columns[x])) != 0
    }
}

/// The cells of a piece. They are cut from a table, since a board that is written one column at a time is slow to read
/// back whole.
#[inline(always)]
pub fn cells(piece: Piece) -> Columns {
    /// Each with its centre in the middle column and in row 2.
    static OUTLINES: [[[u32; 2 * WIDTH]; 4]; 7] = {
        let mut table = [[[0; 2 * WIDTH]; 4]; 7];
        let mut index = 0;
        while index < 7 * 4 * 4 {
            let (shape, way) = (index / 16, index / 4 % 4);
            let (dx, dy) = Shape::ALL[shape].offsets(Orientation::ALL[way])[index % 4];
            table[shape][way][(WIDTH as i8 + dx) as usize] |= 1 << (2 + dy);
            index += 1;
        }
        table
    };
    let outline = &OUTLINES[piece.shape as usize][piece.orientation as usize][WIDTH - piece.x as usize..][..WIDTH];
    array::from_fn(|x| outline[x].unbounded_shl(piece.y as u32) >> 2)
}

/// The filled cells as column and row, sorted.
pub fn cells_of(board: &Board) -> Vec<(i8, i8)> {
    (0..).zip(board.columns).flat_map(|(x, rows)| bits(rows.into()).map(move |y| (x, y as i8))).collect()
}

/// The number of rows up to a column's highest cell.
#[inline(always)]
pub fn column_height(column: u32) -> u32 {
    u32::BITS - column.leading_zeros()
}

/// Removes the lowest of these rows, if there is one, and lets the rest of them down with the columns.
#[inline(always)]
pub fn remove_lowest(columns: &mut Columns, rows: &mut u32) {
    let below = !*rows & rows.wrapping_sub(1);
    *columns = array::from_fn(|x| columns[x] & below | columns[x] >> 1 & !below);
    *rows = *rows >> 1 & !below;
}

/// The columns as a straight drop meets them.
#[inline(always)]
pub fn skyline(columns: &Columns) -> Columns {
    let mut skyline = *columns;
    unrolled!(X in [0 1 2 3 4 5 6 7 8 9], { skyline[X] = smeared(columns[X]) });
    skyline
}

/// A column filled from its highest cell down.
#[inline(always)]
pub fn smeared(mut column: u32) -> u32 {
    unrolled!(REACH in [1 2 4 8 16], { column |= column >> REACH });
    column
}

/// A bit for each row in which every column has one.
#[inline(always)]
pub fn intersection(columns: &Columns) -> u32 {
    columns.iter().fold(!0, |rows, column| rows & column)
}

/// A bit for each row in which any column has one.
#[inline(always)]
pub fn union(columns: &[u32]) -> u32 {
    columns.iter().fold(0, |rows, column| rows | column)
}

/// The number of set bits.
#[inline(always)]
pub fn count(columns: &[u32]) -> u32 {
    columns.iter().map(|column| column.count_ones()).sum()
}

/// The places of a word's set bits, lowest first.
#[inline(always)]
pub fn bits(mut word: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let place = (word != 0).then(|| word.trailing_zeros());
        word &= word.wrapping_sub(1);
        place
    })
}

/// A column, or the wall.
#[inline(always)]
pub(super) fn at(columns: &Columns, x: usize) -> u32 {
    columns.get(x).copied().unwrap_or(!0)
}

/// All bits or none.
#[inline(always)]
pub(super) fn mask(condition: bool) -> u32 {
    u32::from(condition).wrapping_neg()
}
