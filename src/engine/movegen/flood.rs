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
    pub fn from_sky(board: &Board, shape: Shape, movement: &'a Movement) -> Self {
        let table = ShapeTable::of(shape, movement.turning, N);
        let empty = Places::<N>::empty_in(board);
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
    pub fn finished(board: &Board, shape: Shape, movement: &'a Movement) -> Self {
        let mut flood = Flood::from_sky(board, shape, movement);
        if N == MOST_WORDS && !movement.is_open(board.height()) {
            flood.entry = movement.entering(board, shape);
            flood.reached = flood.start();
            flood.is_unfinished = true;
        }
        while flood.is_unfinished {
            flood.spread();
        }
        flood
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
        if outlines(self.shape) == 4 {
            return *places;
        }
        let mut both = places.turned(2);
        for way in 0..4 {
            both.set(way, both.get(way) | places.get(way));
        }
        both
    }

    /// Makes one more turn and two more slides from every place. Returns whether that led anywhere new.
    #[inline(always)]
    pub fn spread(&mut self) -> bool {
        let [right, left, half] = self.turned(|_, _| true);
        let (mut new, mut missing) = (0, 0);
        for way in 0..4 {
            let (known, free) = (self.reached.get(way), self.free.get(way));
            let found = tucked(known | (right.get(way) | left.get(way) | half.get(way)) & free, free);
            self.reached.set(way, found);
            new |= (found & !known).any();
            missing |= (self.resting.get(way) & !found).any();
        }
        self.is_unfinished = (new != 0) & (missing != 0);
        new != 0
    }

    /// Where each turn leads by those of its kicks that count, and perhaps some bits that are no place.
    #[inline(always)]
    fn turned(&self, counts: impl Fn(Turn, usize) -> bool) -> [AllWays<N>; 3] {
        // Otherwise the compiler works out where every kick fits ahead of a loop that mostly runs once.
        let table = black_box(self.table);
        let mut targets = [AllWays::NONE; 3];
        unrolled!(TURN in [0 1 2], {
            let turn = TURNS[TURN];
            if turn != Turn::Half || self.movement.turns == Turns::QuarterAndHalf {
                // Only a half turn has a sixth kick.
                let kicks = &table.turns[TURN][..if turn == Turn::Half { 6 } else { 5 }];
                let kicked = self.kicked(kicks, &self.free.turned(4 - turn as usize), |kick| counts(turn, kick));
                targets[TURN] = kicked.turned(turn as usize);
            }
        });
        targets
    }

    /// A kick is taken from the reached places where every earlier one fails.
    #[inline(always)]
    #[expect(unused_assignments, reason = "the last of the unrolled kicks")]
    fn kicked(&self, kicks: &[Offset], free: &AllWays<N>, counts: impl Fn(usize) -> bool) -> AllWays<N> {
        let mut targets = AllWays::NONE;
        for way in 0..4 {
            let (mut unturned, mut found) = (self.reached.get(way), Places::NONE);
            unrolled!(KICK in [0 1 2 3 4 5], {
                if let Some(kick) = kicks.get(KICK) {
                    // Nothing comes after the last, so where that one fits can wait.
                    let is_last = KICK + 1 == kicks.len();
                    let fitting = if is_last { unturned.within(kick, way) } else { unturned & free.get(way).sources(kick, way) };
                    found = found | if counts(KICK) { fitting.after(kick, way) } else { Places::NONE };
                    unturned = unturned & !(fitting | Places::above(kick, way));
                }
            });
            targets.set(way, found);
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
        while self.spread() {}
        let turning = self.movement.turning;
        let [mut unturned, mut by_last, mut by_other] = [self.start(), AllWays::NONE, AllWays::NONE];
        for (is_last, targets) in [(true, &mut by_last), (false, &mut by_other)] {
            let [right, left, half] = self.turned(|turn, kick| turning.is_last_kick(turn, kick) == is_last);
            (0..4).for_each(|way| targets.set(way, right.get(way) | left.get(way) | half.get(way)));
        }
        (0..4).for_each(|way| unturned.set(way, unturned.get(way) | self.reached.get(way).slid(self.free.get(way))));

        let [unturned, by_last, by_other] = [unturned, by_last, by_other].map(|places| self.with_twins(&places));
        let mut by_spin = [AllWays::NONE; 3];
        for way in 0..4 {
            let [cornered, pointed, stuck] = [cornered.get(way), pointed.get(way), stuck.get(way)];
            let [by_last, by_other] = [by_last.get(way), by_other.get(way)];
            for (spin, places) in [
                (Spin::None, landings.get(way) & (unturned.get(way) | !(cornered | stuck))),
                (by_corners, cornered & (by_last | by_other & pointed)),
                (Spin::Mini, cornered & by_other & !pointed),
                (when_stuck, stuck & (by_last | by_other)),
            ] {
                let earned = &mut by_spin[spin as usize];
                earned.set(way, earned.get(way) | places);
            }
        }
        Some(by_spin)
    }
}

/// These places, and those that two shifts or falls lead to. That is most of what lies under cover.
#[inline(always)]
fn tucked<const N: usize>(places: Places<N>, free: Places<N>) -> Places<N> {
    let near = places | places.slid(free);
    near | near.slid(free)
}
