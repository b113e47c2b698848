//! Versus without a clock: each turn, both sides place one shape, and then their attacks arrive.

use crate::engine::board::Board;
use crate::engine::movegen::moves::{self, Movement, Turns};
use crate::engine::movegen::routes::identity;
use crate::game::{
    Dealer, Dealing, Holes, Millis, Outcome, PREVIEW, Piece, Placement, Position, Ruleset, Shape, Side, Spin, Verdict,
};

/// A duel is drawn when each side has made this many placements.
pub const TURN_LIMIT: u32 = 1000;
/// What a turn counts as, where attacks grow with time.
const TURN_TIME: Millis = 400;

#[derive(Clone, Debug)]
struct Duellist {
    position: Position,
    dealer: Dealer,
    /// Every shape dealt so far.
    dealt: Vec<Shape>,
    topped_out: bool,
}

impl Duellist {
    fn fill_queue(&mut self) {
        while self.position.queue().len() <= PREVIEW {
            let shape = self.dealer.deal();
            self.position.push(shape);
            self.dealt.push(shape);
        }
    }

    fn place(&mut self, placement: Placement, next_turn: u32) -> Outcome {
        let outcome = self.position.place(placement);
        self.position.set_time(next_turn as Millis * TURN_TIME);
        self.fill_queue();
        self.topped_out = outcome.topped_out || self.position.is_blocked_out();
        outcome
    }
}

#[derive(Clone, Debug)]
pub struct Duel {
    seats: [Duellist; 2],
    /// One stream for both sides, or two equal players would mirror each other to a draw.
    holes: Holes,
    turns: u32,
}

impl Duel {
    /// Both sides get the same shapes.
    pub fn new(seed: u64) -> Duel {
        Duel::under(Ruleset::STANDARD, seed)
    }

    pub fn under(ruleset: Ruleset, seed: u64) -> Duel {
        let dealer = Dealer::new(seed, Dealing::Bags);
        let mut seat = Duellist {
            position: Position::default().with_ruleset(ruleset),
            dealer,
            dealt: Vec::new(),
            topped_out: false,
        };
        seat.fill_queue();
        Duel { seats: [seat.clone(), seat], holes: Holes::new(seed), turns: 0 }
    }

    pub fn position(&self, side: Side) -> &Position {
        &self.seats[side as usize].position
    }

    /// Every shape that a side has been dealt, those in its queue included.
    pub fn dealt(&self, side: Side) -> &[Shape] {
        &self.seats[side as usize].dealt
    }

    pub fn turns(&self) -> u32 {
        self.turns
    }

    /// Whether a side can make this placement, with the spin that it claims.
    pub fn allows(&self, side: Side, placement: Placement) -> bool {
        self.as_allowed(side, placement) == Some(placement)
    }

    /// The placement, if a side can make it. Other hosts have no spins for stuck pieces, so one need not be claimed.
    pub fn as_allowed(&self, side: Side, placement: Placement) -> Option<Placement> {
        let (position, piece) = (self.position(side), placement.piece);
        if !has_room_for(position, piece) {
            return None;
        }
        let movement = Movement::new(position.ruleset(), Turns::QuarterAndHalf);
        let possible = moves::placements(&Board::of(position.matrix()), piece.shape, movement);
        let unclaimed = (placement.spin == Spin::None).then(|| position.ruleset().spins.when_stuck(piece.shape));
        let mut readings = std::iter::once(placement.spin).chain(unclaimed).map(|spin| Placement { piece, spin });
        readings.find(|&reading| possible.contains(&identity(reading)))
    }

    /// Plays a turn, with the player's placement first. They are taken to be allowed.
    pub fn play(&mut self, placements: [Placement; 2]) -> [Outcome; 2] {
        self.turns += 1;
        let outcomes = Side::BOTH.map(|side| self.seats[side as usize].place(placements[side as usize], self.turns));
        for side in Side::BOTH {
            for rows in outcomes[side.other() as usize].sends.into_iter().filter(|&rows| rows > 0) {
                self.seats[side as usize].position.receive(rows, self.holes.any());
            }
        }
        outcomes
    }

    /// Plays to the end, with each side's placements from `choose`, and says how it came out for [`Side::Player`].
    pub fn play_out(mut self, choose: impl Fn(Side, &Position) -> Option<Placement>) -> Verdict {
        loop {
            if let Some(verdict) = self.verdict() {
                return verdict;
            }
            let placements = Side::BOTH.map(|side| choose(side, self.position(side)));
            self.play(placements.map(|placement| placement.expect("a shape that can spawn can lock")));
        }
    }

    /// How it came out for [`Side::Player`], once it is over.
    pub fn verdict(&self) -> Option<Verdict> {
        match self.seats.each_ref().map(|seat| seat.topped_out) {
            [false, true] => Some(Verdict::Win),
            [true, false] => Some(Verdict::Loss),
            [true, true] => Some(Verdict::Draw),
            [false, false] => (self.turns >= TURN_LIMIT).then_some(Verdict::Draw),
        }
    }
}

/// Whether a piece is of the shape in play or the one that hold gives, and lies on empty cells.
pub fn has_room_for(position: &Position, piece: Piece) -> bool {
    let mut queue = position.queue();
    let choices = [queue.next(), position.hold().or(queue.next())];
    choices.contains(&Some(piece.shape)) && position.matrix().fits(piece)
}
