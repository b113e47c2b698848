//! Every placement that the rules allow when there is no hurry, found a column of places at a time.
//!
//! On a stack of ordinary height, every place under open sky can be reached. That leaves the few that are under
//! cover, and each of those asks its neighbours whether a shift, a fall or a kick leads in.

use super::board::{self, Board, Columns};
use crate::game::{Orientation, Piece, Placement, Shape, Spin, Turn, WIDTH, rotation};

/// Which turns may be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turns {
    Quarter = 2,
    QuarterAndHalf = 3,
}

/// Up to this height, a new shape can turn and reach both walls above the stack.
const OPEN_HEIGHT: u32 = 17;
/// The rows that a centre may be in. The four spare bits let a kick be a rotation of the word, whatever its sign.
const ROWS: u32 = (1 << 28) - 1;

/// For each column, the rows that a shape's centre can be in. The six spare columns stay empty, and stand for both
/// walls, since indices wrap.
#[derive(Clone, Copy, Default)]
struct Places([u32; 16]);

impl Places {
    #[inline(always)]
    fn at(&self, x: i8) -> u32 {
        self.0[x as usize % 16]
    }

    /// Where a shape fits among these filled cells.
    #[inline(always)]
    fn among(filled: &Columns, shape: Shape, orientation: Orientation) -> Places {
        let mut places = Places::default();
        for x in 0..WIDTH {
            let empty = |(dx, dy): (i8, i8)| {
                filled.get(x.wrapping_add_signed(dx.into())).map_or(0, |column| lifted(!column, -dy))
            };
            let [a, b, c, d] = shape.offsets(orientation);
            places.0[x] = ROWS & empty(a) & empty(b) & empty(c) & empty(d);
        }
        places
    }

    #[inline(always)]
    fn each_way(filled: &Columns, shape: Shape) -> [Places; 4] {
        use Orientation::{East, North, South, West};
        [
            Places::among(filled, shape, North),
            Places::among(filled, shape, East),
            Places::among(filled, shape, South),
            Places::among(filled, shape, West),
        ]
    }
}

#[inline(always)]
fn lifted(rows: u32, dy: i8) -> u32 {
    if dy < 0 { rows >> -dy } else { rows << dy }
}

/// A turn into some orientation, with how far each of its kicks moves the centre.
#[derive(Clone, Copy)]
struct Entry {
    from: usize,
    kicks: usize,
    moves: [(i8, i8); 6],
}

/// By shape and by the orientation that they lead to: the two quarter turns, then the half turn.
static ENTRIES: [[[Entry; 3]; 4]; 7] = {
    let mut table = [[[Entry { from: 0, kicks: 0, moves: [(0, 0); 6] }; 3]; 4]; 7];
    let mut index = 0;
    while index < 7 * 4 * 3 {
        let (shape, orientation) = (Shape::ALL[index / 12], Orientation::ALL[index / 3 % 4]);
        let turn = [Turn::Right, Turn::Left, Turn::Half][index % 3];
        let in_box = rotation::turned_in_box(Piece { shape, orientation, x: 0, y: 0 }, turn);
        let kicks = rotation::kicks(shape, orientation, turn);
        let entry = &mut table[shape as usize][in_box.orientation as usize][index % 3];
        entry.from = orientation as usize;
        while entry.kicks < kicks.len() {
            entry.moves[entry.kicks] = (in_box.x + kicks[entry.kicks].0, in_box.y + kicks[entry.kicks].1);
            entry.kicks += 1;
        }
        index += 1;
    }
    table
};

/// How many orientations of a shape differ in outline. They are the first ones.
const fn outlines(shape: Shape) -> usize {
    match shape {
        Shape::O => 1,
        Shape::I | Shape::S | Shape::Z => 2,
        Shape::T | Shape::J | Shape::L => 4,
    }
}

/// The piece that covers the same cells, in the first orientation that can.
pub fn canonical(piece: Piece) -> Piece {
    let orientation = Orientation::ALL[piece.orientation as usize % outlines(piece.shape)];
    let corner = |orientation| piece.shape.offsets(orientation).into_iter().min().unwrap_or_default();
    let (from, to) = (corner(piece.orientation), corner(orientation));
    Piece { orientation, ..piece.moved(from.0 - to.0, from.1 - to.1) }
}

/// Everywhere that one shape can get to from its spawn.
pub struct Moves {
    shape: Shape,
    turns: Turns,
    free: [Places; 4],
    reached: [Places; 4],
}

impl Moves {
    pub fn find(board: &Board, shape: Shape, turns: Turns) -> Moves {
        // One copy per shape, in which its cells are constants.
        match shape {
            Shape::I => Moves::find_for(board, Shape::I, turns),
            Shape::O => Moves::find_for(board, Shape::O, turns),
            Shape::T => Moves::find_for(board, Shape::T, turns),
            Shape::S => Moves::find_for(board, Shape::S, turns),
            Shape::Z => Moves::find_for(board, Shape::Z, turns),
            Shape::J => Moves::find_for(board, Shape::J, turns),
            Shape::L => Moves::find_for(board, Shape::L, turns),
        }
    }

    #[inline(always)]
    fn find_for(board: &Board, shape: Shape, turns: Turns) -> Moves {
        let free = Places::each_way(&board.columns, shape);
        let reached = if board.height() <= OPEN_HEIGHT {
            Places::each_way(&board.skyline(), shape)
        } else {
            Moves::spawn(&free[0], shape)
        };
        let mut moves = Moves { shape, turns, free, reached };
        let mut covered = 0;
        for way in 0..4 {
            for x in 0..WIDTH {
                covered |= u64::from(moves.free[way].0[x] != moves.reached[way].0[x]) << (16 * way + x);
            }
        }
        if covered != 0 {
            moves.spread(covered);
            moves.merge_equal_outlines();
        }
        moves
    }

    fn spawn(free: &Places, shape: Shape) -> [Places; 4] {
        let Piece { x, y, .. } = Piece::spawned(shape);
        let mut reached = [Places::default(); 4];
        if free.at(x) >> y & 1 == 1 {
            let lowered = free.at(x) & 1 << (y - 1);
            reached[0].0[x as usize] = if lowered != 0 { lowered } else { 1 << y };
        }
        reached
    }

    /// Reaches what can be reached in these columns, given as bit 16 × orientation + x.
    fn spread(&mut self, mut unsettled: u64) {
        let mut grew = true;
        while std::mem::take(&mut grew) {
            for index in board::bits(unsettled) {
                let (way, x) = (index as usize / 16 % 4, (index % 16) as i8);
                let wanted = self.free[way].at(x) & !self.reached[way].at(x);
                let mut found = fallen(wanted & self.slides_into(way, x), wanted);
                if found != wanted {
                    found |= fallen(self.turns_into(way, x, wanted & !found).0, wanted);
                }
                self.reached[way].0[x as usize] |= found;
                unsettled ^= u64::from(found == wanted) << index;
                grew |= found != 0;
            }
        }
    }

    /// The rows of a column that a shift or a fall leads to, if they are free.
    #[inline(always)]
    fn slides_into(&self, way: usize, x: i8) -> u32 {
        let reached = &self.reached[way];
        reached.at(x - 1) | reached.at(x + 1) | reached.at(x) >> 1
    }

    /// Which of these free rows a turn leads to: by any kick, by a quarter turn's last kick, and by another.
    #[inline(always)]
    fn turns_into(&self, way: usize, x: i8, wanted: u32) -> (u32, u32, u32) {
        let (mut by_last, mut by_other) = (0, 0);
        for (turn, entry) in ENTRIES[self.shape as usize][way][..self.turns as usize].iter().enumerate() {
            for (kick, &(dx, dy)) in entry.moves[..entry.kicks].iter().enumerate() {
                let mut sources = self.reached[entry.from % 4].at(x - dx) & wanted.rotate_right(dy as u32);
                if sources == 0 {
                    continue;
                }
                for &(earlier_dx, earlier_dy) in &entry.moves[..kick] {
                    sources &= !self.free[way].at(x - dx + earlier_dx).rotate_right(earlier_dy as u32);
                }
                let is_last = turn < Turns::Quarter as usize && kick + 1 == entry.kicks;
                *(if is_last { &mut by_last } else { &mut by_other }) |= sources.rotate_left(dy as u32);
            }
        }
        (by_last | by_other, by_last, by_other)
    }

    #[inline(always)]
    fn merge_equal_outlines(&mut self) {
        for way in outlines(self.shape)..4 {
            let twin = canonical(Piece { shape: self.shape, orientation: Orientation::ALL[way], x: 0, y: 0 });
            for x in 0..WIDTH {
                let rows = lifted(self.reached[way].at(x as i8 - twin.x), twin.y);
                self.reached[twin.orientation as usize].0[x] |= rows & ROWS;
            }
        }
    }

    #[inline(always)]
    fn resting(&self, way: usize) -> Columns {
        std::array::from_fn(|x| self.reached[way].0[x] & !(self.free[way].0[x] << 1))
    }

    /// How many different sets of cells the shape can lock in.
    pub fn count(&self) -> u32 {
        (0..outlines(self.shape)).map(|way| board::count(&self.resting(way))).sum()
    }

    /// Visits each of those sets once, as its [`canonical`] piece.
    #[inline(always)]
    pub fn for_each_piece(&self, mut visit: impl FnMut(Piece)) {
        for way in 0..outlines(self.shape) {
            for (x, rows) in self.resting(way).into_iter().enumerate() {
                for y in board::bits(rows.into()) {
                    visit(Piece { shape: self.shape, orientation: Orientation::ALL[way], x: x as i8, y: y as i8 });
                }
            }
        }
    }

    /// Adds each piece to a list, once for each spin that it can lock with.
    pub fn list(&self, board: &Board, placements: &mut Vec<Placement>) {
        self.for_each_piece(|piece| match corner_spin(board, piece) {
            Spin::None => placements.push(Placement { piece, spin: Spin::None }),
            by_corners => self.list_spins(piece, by_corners, placements),
        });
    }

    fn list_spins(&self, piece: Piece, by_corners: Spin, placements: &mut Vec<Placement>) {
        let (way, row) = (piece.orientation as usize, 1 << piece.y);
        let (turned, by_last, by_other) = self.turns_into(way, piece.x, row);
        let possible = [
            (Spin::None, turned == 0 || self.slides_into(way, piece.x) & row != 0),
            (Spin::Mini, by_corners == Spin::Mini && by_other != 0),
            (Spin::Full, by_corners == Spin::Full && turned != 0 || by_last != 0),
        ];
        placements.extend(possible.into_iter().filter(|&(_, is)| is).map(|(spin, _)| Placement { piece, spin }));
    }
}

/// Every placement of a shape.
pub fn placements(board: &Board, shape: Shape, turns: Turns) -> Vec<Placement> {
    let mut placements = Vec::new();
    Moves::find(board, shape, turns).list(board, &mut placements);
    placements
}

/// These rows and all that they can fall to within `free`.
#[inline(always)]
fn fallen(mut rows: u32, free: u32) -> u32 {
    while rows >> 1 & free & !rows != 0 {
        rows |= rows >> 1 & free;
    }
    rows
}

/// The spin that a piece's corners give it, if it turns in by an ordinary kick.
#[inline(always)]
fn corner_spin(board: &Board, piece: Piece) -> Spin {
    if piece.shape != Shape::T {
        return Spin::None;
    }
    // Bit 0 is the corner below the centre and bit 2 the one above. Walls and floor are filled.
    let side = |x: i8| board.columns.get(x as usize).map_or(!0, |column| (column << 1 | 1) >> piece.y);
    let (left, right) = (side(piece.x - 1), side(piece.x + 1));
    let corners = [left >> 2 & 1, right >> 2 & 1, right & 1, left & 1];
    let way = piece.orientation as usize;
    match (corners.iter().sum::<u32>(), corners[way] & corners[(way + 1) % 4]) {
        (..3, _) => Spin::None,
        (_, 0) => Spin::Mini,
        _ => Spin::Full,
    }
}
