//! Plays one side, frame by frame. `steering` takes the keys, `falling` moves and turns the piece, `locking` scores
//! it, and `garbage` keeps the queue.
//!
//! The arithmetic is that of the game, in its order: a sum that rounds another way moves a lock by a frame.

mod falling;
mod garbage;
mod locking;
mod steering;

use std::sync::Arc;

use self::falling::Falling;
use self::garbage::Garbage;
use self::steering::Keys;
use super::events::{Event, EventKind};
use super::field::Field;
use super::options::Growing;
use super::random::Bags;
use super::{Options, Reason, Stream, Totals, rules};
use crate::game::{Action, Millis, Piece, Placement, Shape};

/// The rows above the playfield.
const BUFFER: u8 = 20;
/// The bags that are drawn past the end, for whoever plays on from there.
const BAGS_TO_COME: usize = 10;

/// A side as it was simulated.
#[derive(Clone, Debug)]
pub struct Played {
    pub totals: Totals,
    /// As [`Matrix::to_text`](crate::game::Matrix::to_text).
    pub board: Vec<String>,
    /// Whether the totals and the board are those that the file recorded.
    pub agrees: bool,
    /// When it ended.
    pub time: Millis,
    pub steps: Vec<Step>,
    /// Those that it was dealt, and some bags more.
    pub shapes: Arc<[Shape]>,
    /// Those of the garbage rows that rose.
    pub holes: Vec<u8>,
}

/// Something that happened in a side's game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// Numbered as the file's events are.
    pub frame: u32,
    pub at: Millis,
    pub kind: StepKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepKind {
    Pressed(Action),
    Released(Action),
    /// The piece in play went to the hold. Another enters next.
    Held,
    /// The next piece falls about as at this level of ours.
    Speed(u32),
    Entered(Piece),
    Shifted(Piece),
    Turned(Piece),
    /// It fell, or garbage lifted it.
    Moved(Piece),
    /// A hard drop took it here.
    Dropped(Piece),
    Locked(Locked),
    /// This many rows joined the queue.
    Queued(u32),
    /// A row rose, with its hole in this column.
    Rose(u8),
}

/// A lock, and how things stood after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Locked {
    pub placement: Placement,
    pub lines: u32,
    /// Rows of attack, before any cancel.
    pub attack: u32,
    pub sent: u32,
    /// The rows that left the queue. In the opening phase they may be more than the attack that was spent.
    pub cancelled: u32,
    pub combo: u32,
    pub back_to_back: u32,
    pub score: u64,
}

impl Played {
    pub fn locks(&self) -> impl Iterator<Item = (&Step, &Locked)> {
        self.steps.iter().filter_map(|step| match &step.kind {
            StepKind::Locked(locked) => Some((step, locked)),
            _ => None,
        })
    }
}

struct Sim<'a> {
    options: &'a Options,
    field: Field,
    bags: Bags,
    falling: Falling,
    hold: Option<Shape>,
    is_hold_used: bool,
    keys: Keys,
    garbage: Garbage,
    gravity: Growing,
    multiplier: Growing,
    /// Hard drop is ignored for this many more falls.
    guard: u8,
    level: u32,
    /// The lines toward the next level.
    banked: f64,
    combo: u32,
    back_to_back: u32,
    totals: Totals,
    /// The frame whose events are being taken, or whose rest is being played.
    frame: u32,
    /// How much of it has passed.
    subframe: f64,
    /// The count of frames, which goes up before the rest of a frame is played.
    clock: u32,
    /// When the `end` event came, in frames.
    ended_at: Option<f64>,
    is_over: bool,
    /// Whether it was a hold that topped out.
    ended_by_hold: bool,
    steps: Vec<Step>,
    holes: Vec<u8>,
}

pub fn play(stream: &Stream) -> Played {
    let mut sim = Sim::new(&stream.options);
    let mut events = stream.events.iter().peekable();
    let mut has_ended = false;
    while !sim.is_over && !has_ended {
        while !has_ended && let Some(event) = events.next_if(|event| event.frame <= sim.frame) {
            has_ended = event.kind == EventKind::End;
            sim.take(event);
        }
        has_ended |= sim.frame >= stream.frames;
        if !(has_ended && stream.recorded.reason == Reason::Won) {
            sim.finish_frame();
        }
    }
    // Garbage that comes after the end still counts as received.
    sim.is_over = true;
    events.for_each(|event| sim.take(event));
    let board = sim.field.to_text();
    let agrees = sim.agrees_with(stream.recorded.totals) && stream.recorded.board.as_ref().is_none_or(|b| *b == board);
    // The game's own clock stops a whole frame after the last key before a goal.
    let by_goal = sim.ended_at.filter(|_| stream.recorded.reason == Reason::ReachedGoal);
    let time = by_goal.map_or(sim.now(), |frames| rules::millis(frames + 1.0));
    let shapes = sim.bags.into_shapes(BAGS_TO_COME).into();
    Played { totals: sim.totals, board, agrees, time, steps: sim.steps, shapes, holes: sim.holes }
}

impl Sim<'_> {
    fn new(options: &Options) -> Sim<'_> {
        let mut bags = Bags::new(options.seed, options.no_szo);
        let first = bags.deal();
        let mut sim = Sim {
            options,
            field: Field::new((options.board_height + BUFFER).into()),
            bags,
            falling: Falling::new(first),
            hold: None,
            is_hold_used: false,
            keys: Keys::default(),
            garbage: Garbage::new(options),
            gravity: options.gravity,
            multiplier: options.attack.multiplier,
            guard: 0,
            level: options.starting_level,
            banked: 0.0,
            combo: 0,
            back_to_back: 0,
            totals: Totals::default(),
            frame: 0,
            subframe: 0.0,
            clock: 0,
            ended_at: None,
            is_over: false,
            ended_by_hold: false,
            steps: Vec::new(),
            holes: Vec::new(),
        };
        if let Some(levels) = options.levels {
            sim.gravity.value = levels.gravity_at(sim.level);
        }
        sim.enter(first);
        sim
    }

    fn take(&mut self, event: &Event) {
        match event.kind {
            EventKind::Key(key) => {
                if key.subframe > self.subframe {
                    self.pass_until(key.subframe);
                }
                if !self.is_over {
                    self.key(key);
                }
            }
            EventKind::Attack(attack) => {
                let rows = self.garbage.receive(attack);
                if rows > 0 && !self.is_over {
                    self.note(StepKind::Queued(rows));
                }
            }
            EventKind::Confirm(id) => self.totals.received += u64::from(self.garbage.confirm(id, self.frame)),
            EventKind::End => self.ended_at = Some(f64::from(self.frame) + self.subframe),
        }
    }

    fn pass_until(&mut self, subframe: f64) {
        if self.is_over {
            return;
        }
        let passed = subframe - self.subframe;
        self.subframe = subframe;
        self.repeat(passed);
        self.fall(passed);
    }

    fn finish_frame(&mut self) {
        self.clock += 1;
        self.pass_until(1.0);
        if self.is_over {
            return;
        }
        if let Some(hole) = self.garbage.next_in_line(self.clock) {
            self.raise_under_piece(hole);
        }
        self.gravity.grow(self.clock);
        self.multiplier.grow(self.clock);
        self.frame = self.clock;
        self.subframe = 0.0;
    }

    /// A hold that tops out may or may not have been counted.
    fn agrees_with(&self, recorded: Option<Totals>) -> bool {
        let uncounted = Totals { holds: self.totals.holds - u64::from(self.ended_by_hold), ..self.totals };
        recorded.is_some_and(|recorded| recorded == self.totals || recorded == uncounted)
    }

    fn now(&self) -> Millis {
        rules::millis(f64::from(self.frame) + self.subframe)
    }

    fn note(&mut self, kind: StepKind) {
        self.steps.push(Step { frame: self.frame, at: self.now(), kind });
    }
}
