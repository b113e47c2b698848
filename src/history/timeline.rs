//! The one way the program changes a game: it records what it applies, so any moment can be had again.

use super::limits::check_garbage;
use super::{Cursor, Moment, Notes, Replay};
use crate::game::{Command, Event, EventKind, Input, Match, Millis, Setup, SetupError, Side};

/// A snapshot is taken after this many inputs, but at most this often, and at least this often.
const SNAPSHOT_INPUTS: usize = 256;
const SNAPSHOT_SOONEST: Millis = 5_000;
const SNAPSHOT_LATEST: Millis = 60_000;

/// The moment that one of the player's shapes appeared, or that the game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    pub moment: Moment,
    /// The stack's height then.
    pub height: u8,
    /// The lines cleared until then.
    pub lines: u32,
}

/// An undone placement: the inputs that lead from the previous mark to this one.
#[derive(Clone, Debug)]
struct Undone {
    inputs: Vec<Input>,
    mark: Mark,
}

#[derive(Clone, Debug)]
pub struct Timeline {
    setup: Setup,
    pub notes: Notes,
    inputs: Vec<Input>,
    head: Cursor,
    marks: Vec<Mark>,
    /// Only a cache for seeking. The first is the opening, and is never dropped.
    snapshots: Vec<Cursor>,
    undone: Vec<Undone>,
    /// How many inputs are as they were at the last call of [`Timeline::take_changes`].
    unchanged: usize,
}

impl Timeline {
    pub fn new(setup: Setup, notes: Notes) -> Result<Timeline, SetupError> {
        Ok(Timeline::opening(Cursor::new(Match::new(&setup)?), setup, notes))
    }

    fn opening(head: Cursor, setup: Setup, notes: Notes) -> Timeline {
        let snapshots = vec![head.clone()];
        Timeline {
            setup,
            notes,
            inputs: Vec::new(),
            head,
            marks: Vec::new(),
            snapshots,
            undone: Vec::new(),
            unchanged: 0,
        }
    }

    /// Plays a replay to its end.
    pub fn load(replay: Replay) -> Timeline {
        let mut timeline = Timeline::opening(replay.cursor(), replay.setup, replay.notes);
        timeline.inputs = replay.inputs;
        while timeline.step(replay.end).is_some() {}
        timeline.inputs.truncate(timeline.head.moment().inputs);
        timeline
    }

    pub fn to_replay(&self) -> Replay {
        let opening = self.snapshots[0].round().clone();
        let (setup, inputs) = (self.setup.clone(), self.inputs.clone());
        Replay { setup, opening, inputs, end: self.round().time().max(0), notes: self.notes }
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn inputs(&self) -> &[Input] {
        &self.inputs
    }

    /// The match as it stands now.
    pub fn round(&self) -> &Match {
        self.head.round()
    }

    pub fn now(&self) -> Moment {
        self.head.moment()
    }

    pub fn marks(&self) -> &[Mark] {
        &self.marks
    }

    pub fn advance(&mut self, to: Millis) -> Vec<Event> {
        std::iter::from_fn(|| self.step(to)).flatten().collect()
    }

    /// Applies and records a command at the current millisecond. A side whose game has ended takes none, and paint
    /// outside the matrix or garbage past its limits is dropped, since a replay that held it would be refused.
    pub fn apply(&mut self, side: Side, command: Command) -> Vec<Event> {
        let Some(game) = self.round().game(side).filter(|game| game.ending().is_none()) else { return Vec::new() };
        if matches!(command, Command::Paint { x, y, .. } if game.matrix().get(x, y).is_none()) {
            return Vec::new();
        }
        if matches!(command, Command::Garbage(rows) if check_garbage(rows.into()).is_err()) {
            return Vec::new();
        }
        let at = self.round().time();
        self.inputs.push(Input { at, side, command });
        self.advance(at)
    }

    /// Lifts every key, or one that was cut off while down would swallow its next press.
    pub fn release_all(&mut self) {
        for side in Side::BOTH {
            self.apply(side, Command::ReleaseAll);
        }
    }

    fn step(&mut self, until: Millis) -> Option<Vec<Event>> {
        let was_over = self.round().is_over();
        let events = self.head.step(&self.inputs, until)?;
        let happened = |kind| events.iter().any(|event| event.side == Side::Player && event.kind == kind);
        let is_new = happened(EventKind::Spawned) || self.round().is_over() && !was_over;
        // An edit moves the current shape's mark, so that undo keeps what was painted.
        if is_new || happened(EventKind::Edited) && self.marks.pop().is_some() {
            let player = self.round().player();
            let (height, lines) = (player.stack_height() as u8, player.tally().lines);
            self.marks.push(Mark { moment: self.now(), height, lines });
            self.undone.clear();
        }
        let (now, last) = (self.now(), self.snapshots[self.snapshots.len() - 1].moment());
        let wait = if now.inputs - last.inputs >= SNAPSHOT_INPUTS { SNAPSHOT_SOONEST } else { SNAPSHOT_LATEST };
        if now.time - last.time.max(0) >= wait {
            self.snapshots.push(self.head.clone());
        }
        Some(events)
    }

    /// The moment at the end of this millisecond.
    pub fn moment_at(&self, time: Millis) -> Moment {
        let time = time.min(self.round().time());
        Moment { inputs: self.inputs.partition_point(|input| input.at <= time), time }
    }

    /// The match as it stood at an earlier moment.
    pub fn seek(&self, moment: Moment) -> Cursor {
        let nearest = self.snapshots.partition_point(|snapshot| snapshot.moment() <= moment).max(1) - 1;
        let mut cursor = self.snapshots[nearest].clone();
        while cursor.step(&self.inputs[..moment.inputs], moment.time).is_some() {}
        cursor
    }

    /// An unranked game that goes on from an earlier moment of this one.
    pub fn take_over(&self, moment: Moment) -> Timeline {
        let mut branch = Timeline { undone: Vec::new(), unchanged: 0, ..self.clone() };
        branch.notes.deciding_round = false;
        branch.cut(moment);
        branch.resume(branch.take_overs() + 1);
        branch
    }

    /// Goes back to the previous shape's spawn. Returns whether there was one.
    pub fn undo(&mut self) -> bool {
        let [.., previous, current] = self.marks[..] else { return false };
        let inputs = self.inputs[previous.moment.inputs..current.moment.inputs].to_vec();
        self.undone.push(Undone { inputs, mark: current });
        let take_overs = self.take_overs();
        self.cut(previous.moment);
        self.resume(take_overs);
        true
    }

    /// Makes the last undone placement again. Returns whether there was one.
    pub fn redo(&mut self) -> bool {
        let Some(&current) = self.marks.last() else { return false };
        let Some(Undone { inputs, mark }) = self.undone.pop() else { return false };
        let take_overs = self.take_overs();
        self.cut(current.moment);
        self.inputs.extend(inputs);
        self.head = self.seek(mark.moment);
        self.marks.push(mark);
        self.resume(take_overs);
        true
    }

    fn take_overs(&self) -> usize {
        self.inputs.iter().filter(|input| input.command == Command::TakeOver).count()
    }

    /// Readies the game to go on after a cut. One that was taken over later than that now is so from here, or it would
    /// be ranked again.
    fn resume(&mut self, take_overs: usize) {
        if self.take_overs() < take_overs {
            self.apply(Side::Player, Command::TakeOver);
        }
        self.release_all();
    }

    /// How many pieces people have placed in it, since it was taken over if it was.
    pub fn own_pieces(&self) -> u32 {
        let sides = if self.notes.cpu_level.is_some() { &[Side::Player][..] } else { &Side::BOTH };
        let placed =
            |round: &Match| sides.iter().filter_map(|&side| Some(round.game(side)?.tally().pieces)).sum::<u32>();
        let inherited = Moment::of_take_over(&self.inputs).map_or(0, |moment| placed(self.seek(moment).round()));
        placed(self.round()) - inherited
    }

    fn cut(&mut self, moment: Moment) {
        self.head = self.seek(moment);
        self.inputs.truncate(moment.inputs);
        self.unchanged = self.unchanged.min(moment.inputs);
        self.marks.truncate(self.marks.partition_point(|mark| mark.moment <= moment));
        self.snapshots.truncate(self.snapshots.partition_point(|snapshot| snapshot.moment() <= moment).max(1));
    }

    /// For a journal: how many of the inputs that it has are still right, and those that follow them.
    pub fn take_changes(&mut self) -> (usize, &[Input]) {
        let kept = std::mem::replace(&mut self.unchanged, self.inputs.len());
        (kept, &self.inputs[kept..])
    }
}
