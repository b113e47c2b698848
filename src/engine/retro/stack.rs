//! The locked cells as one word per column, and the placements that the console's timing leaves within reach.

use arrayvec::ArrayVec;

use super::stage::Stage;
use crate::engine::board::{Board, column_height};
use crate::game::retro::SPAWN;
use crate::game::rotation::retro_orientations;
use crate::game::{FIELD_HEIGHT, Matrix, Piece, Shape, WIDTH};

/// Cells above the field are lost at the lock.
const FIELD: u32 = (1 << FIELD_HEIGHT) - 1;
/// No cell is further from its pivot.
const MARGIN: usize = 2;
/// The columns that a pivot may try: the field's, and one in each wall.
const PIVOTS: usize = WIDTH + 2;

/// No real stack has so many for one shape.
pub const MOST_PLACEMENTS: usize = 64;

pub type Placements = ArrayVec<Piece, MOST_PLACEMENTS>;

/// Bit 0 of a column is its lowest cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Stack(pub [u32; WIDTH]);

impl Stack {
    pub fn of(matrix: &Matrix) -> Stack {
        Stack(Board::of(matrix).columns.map(|column| column & FIELD))
    }

    /// The stack that a piece leaves, and how many lines it clears.
    #[inline(always)]
    pub fn with(mut self, piece: Piece) -> (Stack, u32) {
        for (dx, dy) in piece.shape.offsets(piece.orientation) {
            self.0[(piece.x + dx) as usize] |= 1u32.unbounded_shl((piece.y + dy) as u32) & FIELD;
        }
        let mut full = self.0.iter().fold(FIELD, |full, column| full & column);
        let lines = full.count_ones();
        while full != 0 {
            let below = (1 << full.ilog2()) - 1;
            self.0 = self.0.map(|column| column & below | column >> 1 & !below);
            full &= below;
        }
        (self, lines)
    }

    /// Where a shape that enters now can end. These are the routes of `movegen::retro` but for its tucks of two steps,
    /// found on words because a search asks many thousand times.
    #[inline(always)]
    pub fn placements(&self, shape: Shape, stage: &Stage) -> Placements {
        let room = Room::new(self, shape);
        let orientations = retro_orientations(shape);
        let mut found = Placements::new();
        let mut seen = [[0u32; PIVOTS]; 4];
        let mut add = |Spot { form, x, y }: Spot| {
            if seen[form][x] >> y & 1 == 0 {
                seen[form][x] |= 1 << y;
                let _ = found.try_push(Piece { shape, orientation: orientations[form], x: x as i8 - 1, y: y as i8 });
            }
        };
        for &turns in &[0, 1, -1, 2][..room.forms] {
            for way in [-1, 1] {
                for steps in usize::from(way > 0).. {
                    let Some((resting, has_time)) = room.steer(turns, way, steps, stage) else { break };
                    add(resting);
                    if !has_time {
                        continue;
                    }
                    let stepped = [resting.stepped(-1), resting.stepped(1)];
                    let turned = [room.turned(resting, -1), room.turned(resting, 1)];
                    for tucked in stepped.into_iter().chain(turned).filter(|&tucked| room.fits(tucked)) {
                        add(room.landed(tucked));
                    }
                }
            }
        }
        found
    }
}

/// An index into a shape's orientations, and its pivot, with `x` counted from the left wall.
#[derive(Clone, Copy)]
struct Spot {
    form: usize,
    x: usize,
    y: u32,
}

impl Spot {
    #[inline(always)]
    fn stepped(self, way: isize) -> Spot {
        Spot { x: self.x.wrapping_add_signed(way), ..self }
    }
}

/// Where one shape fits.
struct Room {
    /// One, two or four.
    forms: usize,
    /// For each form and column, the rows that the pivot can't be in.
    blocked: [[u32; PIVOTS]; 4],
}

impl Room {
    #[inline(always)]
    fn new(stack: &Stack, shape: Shape) -> Room {
        let mut walled = [u32::MAX; PIVOTS + 2 * MARGIN];
        for (walled, column) in walled[MARGIN + 1..].iter_mut().zip(stack.0) {
            *walled = column << MARGIN | ((1 << MARGIN) - 1);
        }
        let orientations = retro_orientations(shape);
        let mut blocked = [[0; PIVOTS]; 4];
        for (blocked, &orientation) in blocked.iter_mut().zip(orientations) {
            for (dx, dy) in shape.offsets(orientation) {
                let columns = &walled[(MARGIN as i8 + dx) as usize..][..PIVOTS];
                for (blocked, column) in blocked.iter_mut().zip(columns) {
                    *blocked |= column >> (MARGIN as i8 + dy);
                }
            }
        }
        Room { forms: orientations.len(), blocked }
    }

    #[inline(always)]
    fn fits(&self, spot: Spot) -> bool {
        self.blocked[spot.form][spot.x] >> spot.y & 1 == 0
    }

    #[inline(always)]
    fn landed(&self, spot: Spot) -> Spot {
        let below = self.blocked[spot.form][spot.x] & ((1 << spot.y) - 1);
        Spot { y: column_height(below), ..spot }
    }

    #[inline(always)]
    fn turned(&self, spot: Spot, way: isize) -> Spot {
        Spot { form: spot.form.wrapping_add_signed(way) & (self.forms - 1), ..spot }
    }

    /// Where so many turns and steps leave the shape resting, and whether there is time for a tuck.
    #[inline(always)]
    fn steer(&self, turns: isize, way: isize, steps: usize, stage: &Stage) -> Option<(Spot, bool)> {
        let mut spot = Spot { form: 0, x: SPAWN.0 as usize + 1, y: SPAWN.1 as u32 };
        let mut has_time = true;
        for beat in 0..steps.max(turns.unsigned_abs()) {
            if beat < steps {
                spot = spot.stepped(way);
            }
            if !has_time || beat < steps && !self.fits(spot) {
                return None;
            }
            if beat < turns.unsigned_abs() {
                spot = Some(self.turned(spot, turns.signum())).filter(|&turned| self.fits(turned))?;
            }
            let (room, fall) = (spot.y - self.landed(spot).y, u32::from(*stage.falls.get(beat)?));
            has_time = fall <= room;
            spot.y -= fall.min(room);
        }
        self.fits(spot).then(|| (self.landed(spot), has_time))
    }
}
