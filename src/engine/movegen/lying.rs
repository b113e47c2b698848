//! Every placement of a shape that is on the stack after each move, as it is at the highest speeds.
//!
//! Each move ends in a fall, so only a few dozen places can be reached. They are visited nearest first, since the moves
//! are limited, and whether the shape fits or where it lands is one look at a word.

use std::array;
use std::sync::LazyLock;

use arrayvec::ArrayVec;

use super::moves::{Movement, TOP_ROW, Turns, canonical};
use super::tables::TURNS;
use crate::engine::board::Board;
use crate::game::rotation::Turned;
use crate::game::{Orientation, Piece, Placement, Ruleset, Shape, Spin, Turning, WIDTH};

/// No turn takes a centre further into a wall or the floor.
const MARGIN: i8 = 4;
const COLUMNS: usize = WIDTH + 2 * MARGIN as usize;

/// One of the places that a turn tries, for a centre at the origin.
type Kick = Turned;

/// For each orientation and each of [`TURNS`].
type Kicks = [[ArrayVec<Kick, 6>; TURNS.len()]; 4];

fn kicks(turning: Turning, shape: Shape) -> &'static Kicks {
    static KICKS: LazyLock<Vec<[Kicks; Shape::ALL.len()]>> = LazyLock::new(|| {
        let of = |turning: Turning, piece: Piece, turn| {
            let kicks = turning.kicks(piece.shape, piece.orientation, turn).iter().enumerate();
            let tried = kicks.filter_map(|(index, &kick)| {
                let piece = turning.in_box(piece, turn)?.moved(kick.0, kick.1);
                Some(Kick { piece, kick, by_last_kick: turning.is_last_kick(turn, index) })
            });
            tried.collect()
        };
        let of_shape = |turning, shape| {
            Orientation::ALL
                .map(|orientation| TURNS.map(|turn| of(turning, Piece { shape, orientation, x: 0, y: 0 }, turn)))
        };
        Turning::ALL.iter().map(|&turning| Shape::ALL.map(|shape| of_shape(turning, shape))).collect()
    });
    &KICKS[turning as usize][shape as usize]
}

/// Where one shape fits. Columns and rows are counted from inside the wall and the floor.
struct Room {
    cells: [u64; COLUMNS],
    /// For each orientation and column, the rows that the centre can't be in.
    blocked: [[u64; COLUMNS]; 4],
}

impl Room {
    fn new(board: &Board, shape: Shape) -> Room {
        let column = |x: usize| board.columns.get(x.wrapping_sub(MARGIN as usize));
        let cells = array::from_fn(|x| column(x).map_or(u64::MAX, |&column| !(!u64::from(column) << MARGIN)));
        let mut blocked = [[u64::MAX; COLUMNS]; 4];
        for (blocked, orientation) in blocked.iter_mut().zip(Orientation::ALL) {
            let inside = &mut blocked[MARGIN as usize..][..WIDTH];
            inside.fill(0);
            for (dx, dy) in shape.offsets(orientation) {
                for (rows, column) in inside.iter_mut().zip(&cells[(MARGIN + dx) as usize..]) {
                    *rows |= column << 2 >> (2 + dy);
                }
            }
        }
        Room { cells, blocked }
    }

    #[inline(always)]
    fn is_blocked(&self, x: i8, y: i8) -> bool {
        self.cells[(x + MARGIN) as usize] >> (y + MARGIN) & 1 == 1
    }

    /// Where a piece comes to rest, if it fits where it is.
    #[inline(always)]
    fn landed(&self, piece: Piece) -> Option<Piece> {
        let from_here =
            self.blocked[piece.orientation as usize][(piece.x + MARGIN) as usize] << (63 - MARGIN - piece.y);
        (from_here >> 63 == 0).then(|| piece.moved(0, 1 - from_here.leading_zeros() as i8))
    }
}

/// A set of pieces of one shape: for each orientation and column, a bit for each row.
#[derive(Default)]
pub(super) struct PieceSet([[u64; WIDTH]; 4]);

impl PieceSet {
    /// Returns whether it is new.
    #[inline(always)]
    pub fn insert(&mut self, piece: Piece) -> bool {
        let rows = &mut self.0[piece.orientation as usize][piece.x as usize];
        std::mem::replace(rows, *rows | 1 << piece.y) >> piece.y & 1 == 0
    }
}

struct Walk<'a> {
    /// In the order that they were reached.
    places: Vec<Piece>,
    visited: PieceSet,
    /// For each spin, the pieces that have come to rest with it, and their canonical pieces.
    rested: [PieceSet; 3],
    listed: [PieceSet; 3],
    placements: &'a mut Vec<Placement>,
}

impl Walk<'_> {
    #[inline(always)]
    fn arrive(&mut self, piece: Piece, spin: Spin) {
        if self.rested[spin as usize].insert(piece) {
            self.add(piece, spin);
        }
    }

    fn add(&mut self, piece: Piece, spin: Spin) {
        if piece.y >= TOP_ROW && piece.bottom() >= TOP_ROW {
            return;
        }
        let outline = canonical(piece);
        if self.listed[spin as usize].insert(outline) {
            self.placements.push(Placement { piece: outline, spin });
        }
        if self.visited.insert(piece) {
            self.places.push(piece);
        }
    }
}

/// Adds each piece that a shape can lock as to a list, once for each spin that it can lock with.
pub(super) fn list(board: &Board, shape: Shape, ruleset: &Ruleset, turns: Turns, placements: &mut Vec<Placement>) {
    let room = Room::new(board, shape);
    let entering = Movement::new(ruleset, turns).entering(board, shape);
    let Some(first) = entering.and_then(|piece| room.landed(piece)) else { return };
    let can_spin = ruleset.spins.by_corners(shape).max(ruleset.spins.when_stuck(shape)) != Spin::None;
    let turns = match turns {
        _ if shape == Shape::O && !can_spin => 0,
        Turns::Quarter => 2,
        Turns::QuarterAndHalf => 3,
    };
    let kicks = kicks(ruleset.turning, shape);
    let mut walk = Walk {
        places: Vec::with_capacity(64),
        visited: PieceSet::default(),
        rested: Default::default(),
        listed: Default::default(),
        placements,
    };
    walk.arrive(first, Spin::None);
    let mut done = 0;
    for _ in 1..ruleset.move_limit {
        for index in std::mem::replace(&mut done, walk.places.len())..walk.places.len() {
            let piece = walk.places[index];
            for dx in [-1, 1] {
                if let Some(landed) = room.landed(piece.moved(dx, 0)) {
                    walk.arrive(landed, Spin::None);
                }
            }
            for tried in &kicks[piece.orientation as usize][..turns] {
                for kick in tried {
                    let turned = Turned { piece: kick.piece.moved(piece.x, piece.y), ..*kick };
                    let Some(landed) = room.landed(turned.piece) else { continue };
                    let spin = if can_spin && landed.y == turned.piece.y {
                        ruleset.spins.judge_among(|x, y| room.is_blocked(x, y), turned)
                    } else {
                        Spin::None
                    };
                    walk.arrive(landed, spin);
                    break;
                }
            }
        }
    }
}
