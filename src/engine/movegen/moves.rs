//! Every placement that the standard ruleset allows when there is no hurry, found a column of places at a time.
//!
//! On a stack of ordinary height, every place under open sky can be reached. Slides to either side reach most of
//! those under cover, and each of the few that are left asks its neighbours whether a shift, a fall or a kick leads in.

use super::tables::{TURNS_INTO, TurnInto, twin};
pub use super::tables::{canonical, outlines};
use crate::engine::board::{self, Board, Columns};
use crate::engine::simd::accelerated;
use crate::game::{Orientation, Piece, Placement, Ruleset, Shape, Spin, WIDTH};

/// Which turns may be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turns {
    Quarter,
    QuarterAndHalf,
}

/// Up to this height, a new shape can turn and reach both walls above the stack.
const OPEN_HEIGHT: u32 = 17;
/// The rows that a centre may be in. Its cells and its kicks then stay within a word.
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
}

/// The empty cells of each column, with two columns of wall on the left and four on the right. Twelve columns of
/// places can then be worked out with no special case, which compiles to three vectors.
struct EmptyCells([u32; 16]);

impl EmptyCells {
    #[inline(always)]
    fn among(filled: &Columns) -> EmptyCells {
        let mut room = EmptyCells([0; 16]);
        room.0[2..2 + WIDTH].copy_from_slice(&filled.map(|column| !column));
        room
    }

    /// Where each outline of a shape fits.
    #[inline(always)]
    fn fit<const SHAPE: usize>(&self, places: &mut [Places; 4]) {
        unrolled!(WAY in [0 1 2 3], {
            let cells = Shape::ALL[SHAPE].offsets(Orientation::ALL[WAY]);
            let columns = if WAY < outlines(Shape::ALL[SHAPE]) { 12 } else { 0 };
            for x in 0..columns {
                let empty = |(dx, dy): (i8, i8)| lifted(self.0[x + (2 + dx) as usize], -dy);
                places[WAY].0[x] = ROWS & empty(cells[0]) & empty(cells[1]) & empty(cells[2]) & empty(cells[3]);
            }
        });
    }
}

#[inline(always)]
fn lifted(rows: u32, dy: i8) -> u32 {
    if dy < 0 { rows >> -dy } else { rows << dy }
}

/// Everywhere that one shape can get to from its spawn.
pub struct Moves {
    shape: Shape,
    turns: Turns,
    free: [Places; 4],
    reached: [Places; 4],
}

impl Moves {
    #[inline(always)]
    pub fn find(board: &Board, shape: Shape, turns: Turns) -> Moves {
        let mut moves = Moves { shape, turns, free: Default::default(), reached: Default::default() };
        unrolled!(SHAPE in [0 1 2 3 4 5 6], {
            if shape == Shape::ALL[SHAPE] {
                accelerated(
                    #[inline(always)]
                    || moves.fill::<SHAPE>(board),
                );
            }
        });
        moves
    }

    #[inline(always)]
    fn fill<const SHAPE: usize>(&mut self, board: &Board) {
        EmptyCells::among(&board.columns).fit::<SHAPE>(&mut self.free);
        let is_open = board.height() <= OPEN_HEIGHT;
        if is_open {
            EmptyCells::among(&board::skyline(&board.columns)).fit::<SHAPE>(&mut self.reached);
            let mut unreached = 0;
            unrolled!(WAY in [0 1 2 3], {
                if WAY < outlines(Shape::ALL[SHAPE]) {
                    unreached |= self.tuck::<WAY>();
                }
            });
            if unreached == 0 {
                return;
            }
        }
        unrolled!(WAY in [0 1 2 3], { self.copy_from_twin::<SHAPE, WAY>() });
        if !is_open {
            self.spawn();
        }
        let mut unsettled = [0; 4];
        unrolled!(WAY in [0 1 2 3], { unsettled[WAY] = self.unsettled(WAY) });
        let mut grew = true;
        while std::mem::take(&mut grew) {
            unrolled!(WAY in [0 1 2 3], { grew |= self.spread::<SHAPE, WAY>(&mut unsettled[WAY]) });
        }
        unrolled!(WAY in [0 1 2 3], { self.merge_with_twin::<SHAPE, WAY>() });
    }

    /// Reaches what a slide to the right or left can. Returns the rows that still have other places.
    #[inline(always)]
    fn tuck<const WAY: usize>(&mut self) -> u32 {
        let (free, reached) = (&self.free[WAY].0, &mut self.reached[WAY].0);
        unrolled!(X in [1 2 3 4 5 6 7 8 9], { reached[X] |= reached[X - 1] & free[X] });
        unrolled!(X in [8 7 6 5 4 3 2 1 0], { reached[X] |= reached[X + 1] & free[X] });
        (0..WIDTH).fold(0, |rows, x| rows | free[x] ^ reached[x])
    }

    /// A bit for each column with places that have not been reached.
    #[inline(always)]
    fn unsettled(&self, way: usize) -> u32 {
        (0..WIDTH).fold(0, |columns, x| columns | u32::from(self.free[way].0[x] != self.reached[way].0[x]) << x)
    }

    #[inline(always)]
    fn spawn(&mut self) {
        let Piece { x, y, .. } = Ruleset::STANDARD.spawned(self.shape);
        let free = self.free[0].at(x);
        if free >> y & 1 == 1 {
            let lowered = free & 1 << (y - 1);
            self.reached[0].0[x as usize] = if lowered != 0 { lowered } else { 1 << y };
        }
    }

    /// Reaches what one more move can in these columns. Returns whether that was anything.
    #[inline(always)]
    fn spread<const SHAPE: usize, const WAY: usize>(&mut self, unsettled: &mut u32) -> bool {
        let mut grown = 0;
        for x in board::bits((*unsettled).into()) {
            let x = x as i8;
            let wanted = self.free[WAY].at(x) & !self.reached[WAY].at(x);
            let mut found = wanted & self.slides_into(WAY, x);
            if found != wanted {
                let (by_last, by_other) = self.turns_into::<SHAPE, WAY>(x);
                found = fallen(found | wanted & (by_last | by_other), wanted);
            }
            self.reached[WAY].0[x as usize % 16] |= found;
            *unsettled ^= u32::from(found == wanted) << x;
            grown |= found;
        }
        grown != 0
    }

    /// The rows of a column that a shift or a fall leads to, if they are free.
    #[inline(always)]
    fn slides_into(&self, way: usize, x: i8) -> u32 {
        let reached = &self.reached[way];
        reached.at(x - 1) | reached.at(x + 1) | reached.at(x) >> 1
    }

    /// The rows of a column that a turn leads to, if they are free: by a quarter turn's last kick, and by another.
    #[inline(always)]
    fn turns_into<const SHAPE: usize, const WAY: usize>(&self, x: i8) -> (u32, u32) {
        let (mut by_last, mut by_other) = (0, 0);
        unrolled!(KICK in [0 1 2 3], { by_other |= self.kicks_into::<SHAPE, WAY, 0, KICK>(x) });
        unrolled!(KICK in [0 1 2 3], { by_other |= self.kicks_into::<SHAPE, WAY, 1, KICK>(x) });
        unrolled!(TURN in [0 1], { by_last |= self.kicks_into::<SHAPE, WAY, TURN, 4>(x) });
        if self.turns == Turns::QuarterAndHalf {
            unrolled!(KICK in [0 1 2 3 4 5], { by_other |= self.kicks_into::<SHAPE, WAY, 2, KICK>(x) });
        }
        (by_last, by_other)
    }

    /// A kick is taken from the reached places where every earlier one fails.
    #[inline(always)]
    fn kicks_into<const SHAPE: usize, const WAY: usize, const TURN: usize, const KICK: usize>(&self, x: i8) -> u32 {
        let TurnInto { from, kicks, moves } = const { TURNS_INTO[SHAPE][WAY][TURN] };
        if KICK >= kicks {
            return 0;
        }
        let (dx, dy) = moves[KICK];
        let mut sources = self.reached[from].at(x - dx);
        unrolled!(EARLIER in [0 1 2 3 4], {
            if (..KICK).contains(&EARLIER) {
                sources &= !lifted(self.free[WAY].at(x - dx + moves[EARLIER].0), -moves[EARLIER].1);
            }
        });
        lifted(sources, dy)
    }

    /// Orientations with the same outline differ only in their kicks.
    #[inline(always)]
    fn copy_from_twin<const SHAPE: usize, const WAY: usize>(&mut self) {
        let twin = const { twin(SHAPE, WAY) };
        if twin.orientation as usize != WAY {
            for places in [&mut self.free, &mut self.reached] {
                for x in 0..WIDTH {
                    places[WAY].0[x] = lifted(places[twin.orientation as usize].at(x as i8 + twin.x), -twin.y) & ROWS;
                }
            }
        }
    }

    #[inline(always)]
    fn merge_with_twin<const SHAPE: usize, const WAY: usize>(&mut self) {
        let twin = const { twin(SHAPE, WAY) };
        if twin.orientation as usize != WAY {
            for x in 0..WIDTH {
                let rows = lifted(self.reached[WAY].at(x as i8 - twin.x), twin.y);
                self.reached[twin.orientation as usize].0[x] |= rows & ROWS;
            }
        }
    }

    #[inline(always)]
    fn resting(&self, way: usize) -> Columns {
        std::array::from_fn(|x| self.reached[way].0[x] & !(self.free[way].0[x] << 1))
    }

    /// Whether the shape can get to this [`canonical`] piece.
    #[inline(always)]
    pub fn reaches(&self, piece: Piece) -> bool {
        self.reached[piece.orientation as usize].at(piece.x) >> piece.y & 1 == 1
    }

    /// How many different sets of cells the shape can lock in.
    #[inline(always)]
    pub fn count(&self) -> u32 {
        let mut count = 0;
        for way in 0..outlines(self.shape) {
            count += board::count(&self.resting(way));
        }
        count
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
        // Only a T can spin, and asking once keeps the loop for the others short.
        if self.shape != Shape::T {
            return self.for_each_piece(|piece| placements.push(Placement { piece, spin: Spin::None }));
        }
        self.for_each_piece(|piece| match corner_spin(board, piece) {
            Spin::None => placements.push(Placement { piece, spin: Spin::None }),
            by_corners => self.list_spins(piece, by_corners, placements),
        });
    }

    fn list_spins(&self, piece: Piece, by_corners: Spin, placements: &mut Vec<Placement>) {
        let (way, row) = (piece.orientation as usize, 1 << piece.y);
        let (mut by_last, mut by_other) = (0, 0);
        unrolled!(WAY in [0 1 2 3], {
            if way == WAY {
                (by_last, by_other) = self.turns_into::<{ Shape::T as usize }, WAY>(piece.x);
            }
        });
        let (by_last, by_other) = (by_last & row, by_other & row);
        let turned = by_last | by_other;
        let spawned = Ruleset::STANDARD.spawned(Shape::T);
        let came_unturned =
            self.slides_into(way, piece.x) & row != 0 || [spawned, spawned.moved(0, -1)].contains(&piece);
        let possible = [
            (Spin::None, turned == 0 || came_unturned),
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

/// The spin that a T's corners give it, if it turns in by an ordinary kick.
#[inline(always)]
fn corner_spin(board: &Board, piece: Piece) -> Spin {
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
