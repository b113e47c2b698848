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

/// What one undo takes back: a placement, a stroke of paint, or another edit.
#[derive(Clone, Copy, Debug)]
struct Change {
    kind: ChangeKind,
    /// Where undoing it leads.
    before: Moment,
    after: Mark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum ChangeKind {
    /// It ends as the next shape appears. The first change is of this kind, and is only the first shape's entry.
    Placement,
    Paint,
    OtherEdit,
}

/// An undone change, and the inputs that lead to its end from that of the one before.
#[derive(Clone, Debug)]
struct Undone {
    inputs: Vec<Input>,
    change: Change,
}

#[derive(Clone, Debug)]
pub struct Timeline {
    setup: Setup,
    pub notes: Notes,
    inputs: Vec<Input>,
    head: Cursor,
    changes: Vec<Change>,
    /// Only a cache: the end of the last change for each shape.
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
            changes: Vec::new(),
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
        let before = self.now();
        let events = self.head.step(&self.inputs, until)?;
        let happened = |kind| events.iter().any(|event| event.side == Side::Player && event.kind == kind);
        let is_new = happened(EventKind::Spawned) || self.round().is_over() && !was_over;
        if is_new {
            self.note_change(ChangeKind::Placement, self.marks.last().map_or(before, |mark| mark.moment));
        } else if happened(EventKind::Edited) && self.round().player().piece().is_some() {
            self.note_edit(before);
        }
        let (now, last) = (self.now(), self.snapshots[self.snapshots.len() - 1].moment());
        let wait = if now.inputs - last.inputs >= SNAPSHOT_INPUTS { SNAPSHOT_SOONEST } else { SNAPSHOT_LATEST };
        if now.time - last.time.max(0) >= wait {
            self.snapshots.push(self.head.clone());
        }
        Some(events)
    }

    /// Paint goes on the stroke before it, unless some other input lies between them.
    fn note_edit(&mut self, before: Moment) {
        let is_paint = |input: &Input| matches!(input.command, Command::Paint { .. });
        let applied = &self.inputs[..self.head.moment().inputs];
        if !applied.last().is_some_and(is_paint) {
            return self.note_change(ChangeKind::OtherEdit, before);
        }
        let stroke = self
            .changes
            .pop_if(|last| last.kind == ChangeKind::Paint && applied[last.after.moment.inputs..].iter().all(is_paint));
        self.note_change(ChangeKind::Paint, stroke.map_or(before, |stroke| stroke.before));
    }

    fn note_change(&mut self, kind: ChangeKind, before: Moment) {
        let player = self.round().player();
        let after = Mark { moment: self.now(), height: player.stack_height() as u8, lines: player.tally().lines };
        self.push_change(Change { kind, before, after });
        self.undone.clear();
    }

    /// An edit moves its shape's mark, so that a take-over from there keeps what was painted.
    fn push_change(&mut self, change: Change) {
        if change.kind != ChangeKind::Placement {
            self.marks.pop();
        }
        self.marks.push(change.after);
        self.changes.push(change);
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

    pub fn can_undo(&self) -> bool {
        self.changes.len() > 1
    }

    /// Takes back the last placement, stroke of paint or other edit. Returns whether there was one.
    pub fn undo(&mut self) -> bool {
        let [.., previous, change] = self.changes[..] else { return false };
        let inputs = self.inputs[previous.after.moment.inputs..change.after.moment.inputs].to_vec();
        self.undone.push(Undone { inputs, change });
        let take_overs = self.take_overs();
        self.cut(change.before);
        self.resume(take_overs);
        true
    }

    /// Makes the last undone change again. Returns whether there was one.
    pub fn redo(&mut self) -> bool {
        let Some(&current) = self.marks.last() else { return false };
        let Some(Undone { inputs, change }) = self.undone.pop() else { return false };
        let take_overs = self.take_overs();
        self.cut(current.moment);
        self.inputs.extend(inputs);
        self.head = self.seek(change.after.moment);
        self.push_change(change);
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
        self.marks.clear();
        let kept = std::mem::take(&mut self.changes).into_iter().take_while(|change| change.after.moment <= moment);
        kept.for_each(|change| self.push_change(change));
        self.snapshots.truncate(self.snapshots.partition_point(|snapshot| snapshot.moment() <= moment).max(1));
    }

    /// For a journal: how many of the inputs that it has are still right, and those that follow them.
    pub fn take_changes(&mut self) -> (usize, &[Input]) {
        let kept = std::mem::replace(&mut self.unchanged, self.inputs.len());
        (kept, &self.inputs[kept..])
    }
}
