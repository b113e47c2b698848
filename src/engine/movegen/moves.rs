//! Every placement that a ruleset allows when there is no hurry.

use super::flood::Flood;
use super::places::{AllWays, Lanes, MOST_WORDS, Places, word_size};
use super::tables::place;
pub use super::tables::{canonical, outlines};
use crate::engine::board::{self, Board};
use crate::engine::simd::accelerated;
use crate::game::{Orientation, Piece, Placement, Ruleset, Shape, Spin, SpinRule, Turning};

/// A piece's lowest cell stays below this row, so that all of them stay on a [`Board`].
pub(super) const TOP_ROW: i8 = 27;

/// Which turns may be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turns {
    Quarter,
    QuarterAndHalf,
}

/// The part of a ruleset that says where a shape can go and with what spin, and the turns that may be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Movement {
    pub(super) turning: Turning,
    pub(super) spins: SpinRule,
    pub(super) turns: Turns,
    spawn: (i8, i8),
    drops_on_entry: bool,
    clutch: bool,
}

/// Under the standard ruleset.
impl From<Turns> for Movement {
    #[inline(always)]
    fn from(turns: Turns) -> Movement {
        Movement::new(&Ruleset::STANDARD, turns)
    }
}

impl Movement {
    pub const fn new(ruleset: &Ruleset, turns: Turns) -> Movement {
        let Ruleset { turning, spins, spawn, drops_on_entry, clutch, .. } = *ruleset;
        Movement { turning, spins, turns, spawn, drops_on_entry, clutch }
    }

    /// Whether a shape can turn and reach both walls above a stack of this height.
    #[inline(always)]
    pub(super) fn is_open(&self, height: u32) -> bool {
        height as i8 + 3 <= self.spawn.1
    }

    /// Whether it can, and `N` words hold the stack from this floor, and the two rows above it that a kick can come from.
    #[inline(always)]
    fn suits<const N: usize>(&self, height: u32, floor: u32) -> bool {
        self.is_open(height) && height + 2 <= floor + Places::<N>::ROWS as u32
    }

    /// Where a shape is before its first move, if it has room. A game that goes on from a blocked spawn has had a
    /// clutch, so that is always given.
    pub(super) fn entering(&self, board: &Board, shape: Shape) -> Option<Piece> {
        let (x, y) = self.spawn;
        let spawned = Piece { shape, orientation: self.turning.first_orientation(), x, y };
        let fits = |piece: &Piece| (0..TOP_ROW).contains(&piece.bottom()) && !board.meets(&Board::of_piece(*piece));
        let lifts = if self.clutch { TOP_ROW } else { 0 };
        let entered = (0..=lifts).map(|rows| spawned.moved(0, rows)).find(fits)?;
        Some(Some(entered.moved(0, -1)).filter(|lower| self.drops_on_entry && fits(lower)).unwrap_or(entered))
    }
}

/// Calls a function of a board, its lowest row that matters, a shape and a movement, with the fewest words that suit.
macro_rules! with_fewest_words {
    ($function:ident($board:expr, $shape:expr, $movement:expr $(, $more:expr)?)) => {{
        let height = $board.height();
        let floor = if $movement.suits::<2>(height, 0) { 0 } else { floor($board, $shape) };
        if $movement.suits::<2>(height, floor) {
            $function::<2>($board, floor, $shape, $movement $(, $more)?)
        } else if $movement.suits::<3>(height, floor) {
            $function::<3>($board, floor, $shape, $movement $(, $more)?)
        } else {
            $function::<MOST_WORDS>($board, 0, $shape, $movement $(, $more)?)
        }
    }};
}

/// A row below which a shape fits nowhere. Under a tall stack there is mostly garbage, with room for an upright I alone.
#[inline(always)]
fn floor(board: &Board, shape: Shape) -> u32 {
    let empty = board.columns.map(|column| !column);
    let pairs = empty.windows(2).fold(0, |rows, pair| rows | pair[0] & pair[1]);
    if shape == Shape::I {
        empty
            .iter()
            .fold(pairs, |rows, column| rows | column & column >> 1 & column >> 2 & column >> 3)
            .trailing_zeros()
    } else {
        pairs.trailing_zeros().saturating_sub(2)
    }
}

fn landings<const N: usize>(board: &Board, floor: u32, shape: Shape, movement: &Movement) -> Moves {
    accelerated(
        #[inline(always)]
        || Moves::of(shape, floor, Flood::<N>::finished(board, floor, shape, movement).landings()),
    )
}

fn list_with<const N: usize>(
    board: &Board,
    floor: u32,
    shape: Shape,
    movement: &Movement,
    placements: &mut Vec<Placement>,
) {
    accelerated(
        #[inline(always)]
        || {
            let mut flood = Flood::<N>::finished(board, floor, shape, movement);
            let moves = Moves::of(shape, floor, flood.landings());
            // As a local, its length stays in a register.
            let mut list = std::mem::take(placements);
            match flood.spins() {
                None => moves.for_each_piece(
                    #[inline(always)]
                    |piece| list.push(Placement { piece, spin: Spin::None }),
                ),
                Some(by_spin) => moves.for_each_place(
                    #[inline(always)]
                    |piece, word, bit| {
                        for spin in [Spin::None, Spin::Mini, Spin::Full] {
                            if by_spin[spin as usize].0[word].0[piece.orientation as usize] >> bit & 1 == 1 {
                                list.push(Placement { piece, spin });
                            }
                        }
                    },
                ),
            }
            *placements = list;
        },
    );
}

/// Places where one shape can lock.
pub struct Moves {
    shape: Shape,
    /// The row that the words begin with.
    floor: i8,
    /// How many of the words are used, how many columns each has, and how many rows.
    size: (usize, usize, usize),
    words: [Lanes; MOST_WORDS],
}

impl Moves {
    /// All of them.
    #[inline(always)]
    pub fn find(board: &Board, shape: Shape, movement: impl Into<Movement>) -> Moves {
        let movement = &movement.into();
        with_fewest_words!(landings(board, shape, movement))
    }

    #[inline(always)]
    fn of<const N: usize>(shape: Shape, floor: u32, places: AllWays<N>) -> Moves {
        let mut words = [Lanes::default(); MOST_WORDS];
        words[..N].copy_from_slice(&places.0);
        Moves { shape, floor: floor as i8, size: (N, word_size(N).0, word_size(N).1), words }
    }

    /// Whether the shape can lock as this [`canonical`] piece.
    #[inline(always)]
    pub fn reaches(&self, piece: Piece) -> bool {
        let ((_, columns, rows), (x, y)) = (self.size, place(piece));
        let (x, y) = (x as usize, (y - self.floor) as usize);
        y < rows && self.words[x / columns].0[piece.orientation as usize] >> (x % columns * rows + y) & 1 == 1
    }

    /// How many different sets of cells the shape can lock in.
    #[inline(always)]
    pub fn count(&self) -> u32 {
        let lanes = self.words[..self.size.0].iter().flat_map(|word| word.0);
        lanes.map(u64::count_ones).sum::<u32>() * outlines(self.shape) as u32 / 4
    }

    /// Visits each of those sets once, as its [`canonical`] piece.
    #[inline(always)]
    pub fn for_each_piece(&self, mut visit: impl FnMut(Piece)) {
        self.for_each_place(
            #[inline(always)]
            |piece, _, _| visit(piece),
        );
    }

    /// The same, with the word and the bit that stand for it.
    #[inline(always)]
    fn for_each_place(&self, mut visit: impl FnMut(Piece, usize, u32)) {
        let (words, columns, rows) = self.size;
        // Dividing would take longer than all the rest.
        let per_row = 1024usize.div_ceil(rows);
        for way in 0..outlines(self.shape) {
            let origin = Piece { shape: self.shape, orientation: Orientation::ALL[way], x: 0, y: 0 };
            let (left, bottom) = place(origin);
            for word in 0..words {
                for bit in board::bits(self.words[word].0[way]) {
                    let column = (bit as usize * per_row) >> 10;
                    let (x, y) = (word * columns + column, bit as usize - column * rows);
                    visit(Piece { x: x as i8 - left, y: y as i8 + self.floor - bottom, ..origin }, word, bit);
                }
            }
        }
    }
}

/// Counts the landings on many boards. It takes each step on all of them before the next, so that the processor can
/// overlap them, and has not to guess which are finished.
pub(super) struct Counter<'a> {
    movement: &'a Movement,
    floods: Vec<Flood<'a, 2>>,
    unfinished: Vec<usize>,
}

impl<'a> Counter<'a> {
    pub fn new(movement: &'a Movement) -> Counter<'a> {
        Counter { movement, floods: Vec::new(), unfinished: Vec::new() }
    }

    /// The sum of their [`Moves::count`].
    pub fn count(&mut self, boards: &[Board], shape: Shape) -> u64 {
        let Counter { movement, floods, unfinished } = self;
        let mut count = 0;
        floods.clear();
        unfinished.resize(boards.len(), 0);
        accelerated(
            #[inline(always)]
            || {
                let mut left = 0;
                for board in boards {
                    if movement.suits::<2>(board.height(), 0) {
                        let flood = Flood::from_sky(board, 0, shape, movement);
                        unfinished[left] = floods.len();
                        left += usize::from(flood.is_unfinished);
                        floods.push(flood);
                    } else {
                        count += Moves::find(board, shape, **movement).count();
                    }
                }
                while left > 0 {
                    for place in 0..std::mem::take(&mut left) {
                        let flood = &mut floods[unfinished[place]];
                        flood.spread();
                        unfinished[left] = unfinished[place];
                        left += usize::from(flood.is_unfinished);
                    }
                }
                for flood in floods.iter() {
                    count += Moves::of(shape, 0, flood.landings()).count();
                }
            },
        );
        count.into()
    }
}

/// Adds each piece that a shape can lock as to a list, once for each spin that it can lock with.
pub fn list(board: &Board, shape: Shape, movement: &Movement, placements: &mut Vec<Placement>) {
    with_fewest_words!(list_with(board, shape, movement, placements));
}

/// Every placement of a shape.
pub fn placements(board: &Board, shape: Shape, movement: impl Into<Movement>) -> Vec<Placement> {
    let mut placements = Vec::new();
    list(board, shape, &movement.into(), &mut placements);
    placements
}
