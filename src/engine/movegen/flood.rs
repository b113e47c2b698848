//! From where a shape enters to everywhere that it can get, all places at once.
//!
//! Each loop over the orientations has no branch and reads no other orientation, so it compiles to one pass of vectors.

use std::hint::black_box;

use super::moves::{Movement, TOP_ROW, Turns};
use super::places::{AllWays, MOST_WORDS, Offset, Places};
use super::tables::{ShapeTable, TURNS, outlines, place};
use crate::engine::board::Board;
use crate::game::{Piece, Shape, Spin, Turn};

pub(super) struct Flood<'a, const N: usize> {
    shape: Shape,
    movement: &'a Movement,
    table: &'static ShapeTable,
    empty: Places<N>,
    /// Where the shape fits.
    free: AllWays<N>,
    /// Where it could lock.
    resting: AllWays<N>,
    reached: AllWays<N>,
    /// Where it enters, unless it starts from all that is under open sky.
    entry: Option<Piece>,
    /// Whether more moves might lead to another place where it can lock.
    pub is_unfinished: bool,
}

impl<'a, const N: usize> Flood<'a, N> {
    /// The start of one for a shape that can turn and reach both walls above the stack.
    #[inline(always)]
    pub fn from_sky(board: &Board, floor: u32, shape: Shape, movement: &'a Movement) -> Self {
        let table = ShapeTable::of(shape, movement.turning, N);
        let empty = Places::<N>::empty_in(board, floor);
        let [mut free, mut resting, mut reached] = [AllWays::NONE; 3];
        let mut missing = 0;
        for way in 0..4 {
            let [a, b, c, d] = &table.cells;
            let fits = empty.before_cell(a, way)
                & empty.before_cell(b, way)
                & empty.before_cell(c, way)
                & empty.before_cell(d, way);
            let (rests, found) = (fits.resting_below(TOP_ROW as usize), tucked(fits.under_sky() & fits, fits));
            free.set(way, fits);
            resting.set(way, rests);
            reached.set(way, found);
            missing |= (rests & !found).any();
        }
        Flood { shape, movement, table, empty, free, resting, reached, entry: None, is_unfinished: missing != 0 }
    }

    /// One that has reached every place where the shape can lock. Only the most words hold a stack that isn't open.
    #[inline(always)]
    pub fn finished(board: &Board, floor: u32, shape: Shape, movement: &'a Movement) -> Self {
        let mut flood = Flood::from_sky(board, floor, shape, movement);
        if N == MOST_WORDS && !movement.is_open(board.height()) {
            flood.entry = movement.entering(board, shape);
            flood.reached = flood.start();
            while flood.roam() && flood.is_unfinished {}
            // Kicks have yet to be tried.
            flood.is_unfinished = (0..4).any(|way| (flood.resting.get(way) & !flood.reached.get(way)).any() != 0);
        }
        while flood.is_unfinished {
            flood.spread();
        }
        flood
    }

    /// Falls, shifts and turns with no kick, which is far quicker and covers the room above the stack. Returns whether
    /// that led anywhere new.
    #[inline(always)]
    fn roam(&mut self) -> bool {
        let mut turned = AllWays::NONE;
        unrolled!(TURN in [0 1], {
            let mut targets = AllWays::NONE;
            for way in 0..4 {
                let in_box = &self.table.turns[TURN][0];
                targets.set(way, self.reached.get(way).within(in_box, way).after(in_box, way));
            }
            turned.add(&targets.turned(TURNS[TURN] as usize));
        });
        let mut fallen = AllWays::NONE;
        for way in 0..4 {
            let free = self.free.get(way);
            fallen.set(way, tucked(self.reached.get(way) | turned.get(way) & free, free).fallen(free));
        }
        self.spread_to(&[fallen, AllWays::NONE])
    }

    #[inline(always)]
    fn start(&self) -> AllWays<N> {
        let mut start = AllWays::NONE;
        if let Some(piece) = self.entry {
            let (x, y) = place(piece);
            start.set(piece.orientation as usize, Places::one(x as usize, y as usize));
        }
        start
    }

    /// Every place where the shape can lock, in each orientation that has its outline.
    #[inline(always)]
    pub fn landings(&self) -> AllWays<N> {
        let (reached, mut landings) = (self.with_twins(&self.reached), AllWays::NONE);
        for way in 0..4 {
            landings.set(way, reached.get(way) & self.resting.get(way));
        }
        landings
    }

    #[inline(always)]
    fn with_twins(&self, places: &AllWays<N>) -> AllWays<N> {
        let mut both = *places;
        if outlines(self.shape) < 4 {
            both.add(&places.turned(2));
        }
        both
    }

    /// Makes one more turn and two more slides from every place.
    #[inline(always)]
    pub fn spread(&mut self) {
        self.spread_to(&self.turned());
    }

    /// The same, given where the turns lead. Returns whether anything is new.
    #[inline(always)]
    fn spread_to(&mut self, [by_last, by_other]: &[AllWays<N>; 2]) -> bool {
        let (mut new, mut missing) = (0, 0);
        for way in 0..4 {
            let (known, free) = (self.reached.get(way), self.free.get(way));
            let found = tucked(known | (by_last.get(way) | by_other.get(way)) & free, free);
            self.reached.set(way, found);
            new |= (found & !known).any();
            missing |= (self.resting.get(way) & !found).any();
        }
        self.is_unfinished = (new != 0) & (missing != 0);
        new != 0
    }

    /// Where a turn leads, and perhaps some bits that are no place: by the kick that makes any T-spin a full one, and
    /// by another.
    #[inline(always)]
    fn turned(&self) -> [AllWays<N>; 2] {
        // Otherwise the compiler works out where every kick fits ahead of a loop that mostly runs once.
        let table = black_box(self.table);
        let [mut by_last, mut by_other] = [AllWays::NONE; 2];
        unrolled!(TURN in [0 1 2], {
            let turn = TURNS[TURN];
            if turn != Turn::Half || self.movement.turns == Turns::QuarterAndHalf {
                // Only a half turn has a sixth kick.
                let kicks = &table.turns[TURN][..if turn == Turn::Half { 6 } else { 5 }];
                let [by_fifth, by_rest] = self.kicked(kicks, &self.free.turned(4 - turn as usize));
                by_other.add(&by_rest.turned(turn as usize));
                let counts_as = if self.movement.turning.is_last_kick(turn, 4) { &mut by_last } else { &mut by_other };
                counts_as.add(&by_fifth.turned(turn as usize));
            }
        });
        [by_last, by_other]
    }

    /// By the fifth kick, and by the rest. A kick is taken from the reached places where every earlier one fails.
    #[inline(always)]
    #[expect(unused_assignments, reason = "the last of the unrolled kicks")]
    fn kicked(&self, kicks: &[Offset], free: &AllWays<N>) -> [AllWays<N>; 2] {
        let mut targets = [AllWays::NONE; 2];
        for way in 0..4 {
            let (mut unturned, mut found) = (self.reached.get(way), [Places::NONE; 2]);
            unrolled!(KICK in [0 1 2 3 4 5], {
                if let Some(kick) = kicks.get(KICK) {
                    // Nothing comes after the last, so where that one fits can wait.
                    let is_last = KICK + 1 == kicks.len();
                    let fitting = if is_last { unturned.within(kick, way) } else { unturned & free.get(way).sources(kick, way) };
                    found[usize::from(KICK != 4)] = found[usize::from(KICK != 4)] | fitting.after(kick, way);
                    unturned = unturned & !(fitting | Places::above(kick, way));
                }
            });
            targets[0].set(way, found[0]);
            targets[1].set(way, found[1]);
        }
        targets
    }

    /// The landings that can be made with no spin, a mini and a full one, unless none can be a spin.
    #[inline(always)]
    pub fn spins(&mut self) -> Option<[AllWays<N>; 3]> {
        let (rule, landings) = (self.movement.spins, self.landings());
        let (by_corners, when_stuck) = (rule.by_corners(self.shape), rule.when_stuck(self.shape));
        let [mut cornered, mut pointed, mut stuck] = [AllWays::NONE; 3];
        let mut any = 0;
        if by_corners != Spin::None {
            for way in 0..4 {
                let is_blocked = |corner: usize| !self.empty.before(&self.table.corners[corner], way);
                let [a, b, c, d] = [is_blocked(0), is_blocked(1), is_blocked(2), is_blocked(3)];
                cornered.set(way, landings.get(way) & (a & b & (c | d) | c & d & (a | b)));
                pointed.set(way, a & b);
                any |= cornered.get(way).any();
            }
        }
        if when_stuck != Spin::None {
            for way in 0..4 {
                let ([left, right, up], free) = (&self.table.exits, self.free.get(way));
                let can_move = free.before(left, way) | free.before(right, way) | free.before(up, way);
                stuck.set(way, landings.get(way) & !(can_move | cornered.get(way)));
                any |= stuck.get(way).any();
            }
        }
        if any == 0 {
            return None;
        }
        // Any place may be the one that a turn comes from.
        let [by_last, by_other] = loop {
            let turned = self.turned();
            if !self.spread_to(&turned) {
                break turned;
            }
        };
        let mut unturned = self.start();
        for way in 0..4 {
            unturned.set(way, unturned.get(way) | self.reached.get(way).slid(self.free.get(way)));
        }
        let [unturned, by_last, by_other] =
            [self.with_twins(&unturned), self.with_twins(&by_last), self.with_twins(&by_other)];
        let [mut plain, mut most, mut mini, mut wedged] = [AllWays::NONE; 4];
        for way in 0..4 {
            let [cornered, pointed, stuck] = [cornered.get(way), pointed.get(way), stuck.get(way)];
            let [by_last, by_other] = [by_last.get(way), by_other.get(way)];
            plain.set(way, landings.get(way) & (unturned.get(way) | !(cornered | stuck)));
            most.set(way, cornered & (by_last | by_other & pointed));
            mini.set(way, cornered & by_other & !pointed);
            wedged.set(way, stuck & (by_last | by_other));
        }
        let mut by_spin = [plain, mini, AllWays::NONE];
        by_spin[by_corners as usize].add(&most);
        by_spin[when_stuck as usize].add(&wedged);
        Some(by_spin)
    }
}

/// These places, and those that two shifts or falls lead to. That is most of what lies under cover.
#[inline(always)]
fn tucked<const N: usize>(places: Places<N>, free: Places<N>) -> Places<N> {
    let near = places | places.slid(free);
    near | near.slid(free)
}
