//! One live game: its timeline, its CPU, and its way onto the disk.

use super::launch::{Launch, Rival};
use crate::app::context::Context;
use crate::app::{Clock, Nav};
use crate::engine::Cpu;
use crate::game::{Command, Event, Game, Millis, Side};
use crate::history::{Moment, Notes, Replay, Summary, Timeline};
use crate::store::{Entry, GameName, Job, Record, Suspended};

/// A kill loses at most this much play.
const JOURNAL_GAP: Clock = 1000;
/// A game that is abandoned sooner is not kept.
const WORTH_KEEPING: Millis = 10_000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Saved {
    Not,
    /// It has a journal, last written then.
    Journal(Clock),
    /// It is among the replays.
    Filed,
}

pub struct Session {
    pub(super) timeline: Timeline,
    pub(super) launch: Launch,
    pub(super) name: GameName,
    cpu: Option<Cpu>,
    saved: Saved,
    /// Where it was taken over, which is where it restarts.
    branch: Option<Box<Timeline>>,
    /// How it was filed before an undo reopened it.
    reopened: Option<Record>,
}

impl Session {
    pub(in crate::app) fn start(launch: Launch, cx: &mut Context) -> Option<Nav> {
        if !launch.drill {
            cx.settings.game.mode = launch.mode;
        }
        Session::new(launch, cx).map(|session| Nav::Start(Box::new(session)))
    }

    /// Picks up the suspended game, if there is one.
    pub(in crate::app) fn resume(cx: &mut Context) -> Option<Nav> {
        let Suspended { name, replay } = cx.suspended.take()?;
        let launch = Launch::like(replay.setup(), &replay.notes, &cx.settings);
        let mut timeline = Timeline::load(replay);
        timeline.take_changes();
        timeline.release_all();
        let taken = timeline.inputs().iter().enumerate().find(|(_, input)| input.command == Command::TakeOver);
        let branch =
            taken.map(|(index, input)| Box::new(timeline.take_over(Moment { inputs: index + 1, time: input.at })));
        let session = Session { name, saved: Saved::Journal(cx.now), branch, ..Session::around(timeline, launch) };
        Some(Nav::Start(Box::new(session)))
    }

    /// An unranked game from a moment of another, or from its last shape if it is over by then.
    pub(in crate::app) fn take_over(original: &Timeline, moment: Moment, cx: &Context) -> Option<Nav> {
        let is_open = |&moment: &Moment| !original.seek(moment).round().is_over();
        let earlier = original.marks().iter().rev().map(|mark| mark.moment).filter(|&marked| marked < moment);
        let moment = std::iter::once(moment).chain(earlier).find(is_open)?;
        let launch = Launch::like(original.setup(), &original.notes, &cx.settings);
        let mut branch = original.take_over(moment);
        branch.apply(Side::Opponent, Command::Handling(Cpu::handling()));
        Some(Nav::Start(Box::new(Session::from_branch(branch, launch))))
    }

    pub(super) fn new(launch: Launch, cx: &mut Context) -> Option<Session> {
        let timeline = Timeline::new(launch.setup(cx.settings.handling), launch.notes());
        Some(Session::around(timeline.map_err(|error| cx.notices.warn(error.to_string())).ok()?, launch))
    }

    /// The game that a restart gives.
    pub(super) fn again(&self, launch: Launch, cx: &mut Context) -> Option<Session> {
        match self.branch.as_deref().filter(|_| launch == self.launch) {
            Some(branch) => Some(Session::from_branch(branch.clone(), launch)),
            None => Session::new(launch, cx),
        }
    }

    fn from_branch(mut branch: Timeline, launch: Launch) -> Session {
        branch.notes = Notes { chosen_seed: branch.notes.chosen_seed, ..launch.notes() };
        Session { branch: Some(Box::new(branch.clone())), ..Session::around(branch, launch) }
    }

    fn around(timeline: Timeline, launch: Launch) -> Session {
        let cpu = launch.cpu_level().map(|level| Cpu::new(level, timeline.setup().seed));
        Session {
            name: GameName::fresh(launch.mode),
            timeline,
            launch,
            cpu,
            saved: Saved::Not,
            branch: None,
            reopened: None,
        }
    }

    pub(in crate::app) fn is_taken_over(&self) -> bool {
        self.branch.is_some()
    }

    pub(super) fn forget_branch(&mut self) {
        self.branch = None;
    }

    pub(super) fn game(&self) -> &Game {
        self.timeline.round().player()
    }

    pub(super) fn advance(&mut self, to: Millis) -> Vec<Event> {
        match &mut self.cpu {
            Some(cpu) => cpu.advance(&mut self.timeline, Side::Opponent, to),
            None => self.timeline.advance(to),
        }
    }

    /// The sides that people play.
    pub(super) fn human_sides(&self) -> &'static [Side] {
        if self.launch.rival == Some(Rival::Friend) { &Side::BOTH } else { &[Side::Player] }
    }

    /// Only a solo game can be continued, and a drill is no game.
    fn can_be_continued(&self) -> bool {
        self.launch.rival.is_none() && !self.launch.drill && self.game().time() > 0
    }

    /// There is one journal to a window, so a game that was waiting to be continued is filed first.
    pub(super) fn make_room(&self, cx: &mut Context) {
        if let Some(Suspended { name, replay }) = cx.suspended.take_if(|_| !self.launch.drill) {
            cx.send(Job::File(name, Box::new(replay)));
        }
    }

    pub(super) fn journal_if_due(&mut self, cx: &mut Context) {
        if !matches!(self.saved, Saved::Journal(last) if cx.now - last < JOURNAL_GAP) {
            self.journal(cx);
        }
    }

    pub(super) fn journal(&mut self, cx: &mut Context) {
        let entry = match self.saved {
            Saved::Journal(_) => Entry::take(&mut self.timeline),
            Saved::Not if self.can_be_continued() => {
                let Ok(mut header) = Replay::new(self.timeline.setup().clone(), Vec::new(), None) else { return };
                header.notes = self.timeline.notes;
                cx.send(Job::BeginJournal(self.name.clone(), Box::new(header)));
                Entry::whole(&mut self.timeline)
            }
            Saved::Not | Saved::Filed => return,
        };
        cx.send(Job::AppendToJournal(entry));
        self.saved = Saved::Journal(cx.now);
    }

    /// Saves it among the replays and records.
    pub(super) fn file(&mut self, cx: &mut Context) {
        if self.saved == Saved::Filed || self.launch.drill {
            return;
        }
        let summary = Summary::of_timeline(&self.timeline);
        // A redo has led back to the very end that was filed.
        if let Some(earlier) = self.reopened.take_if(|earlier| earlier.summary == summary) {
            self.discard_journal(cx);
            self.name = earlier.name;
        } else {
            self.journal(cx);
            cx.records.add(Record { name: self.name.clone(), summary });
            cx.send(Job::File(self.name.clone(), Box::new(self.timeline.to_replay())));
        }
        self.saved = Saved::Filed;
    }

    fn discard_journal(&self, cx: &mut Context) {
        if matches!(self.saved, Saved::Journal(_)) {
            cx.send(Job::DiscardJournal);
        }
    }

    /// After an undo out of a top out it is a new game, and the one that ended stays as it was filed.
    pub(super) fn reopen(&mut self, cx: &Context) {
        self.reopened = cx.records.all().iter().rfind(|record| record.name == self.name).cloned();
        (self.name, self.saved) = (GameName::fresh(self.launch.mode), Saved::Not);
    }

    pub(super) fn abandon(mut self, cx: &mut Context) {
        let inherited = self.branch.as_ref().map_or(0, |branch| branch.round().time());
        if self.game().time() - inherited >= WORTH_KEEPING { self.file(cx) } else { self.discard_journal(cx) }
    }

    /// Keeps it to be continued, if it can be.
    pub(super) fn suspend(mut self, cx: &mut Context) {
        if self.saved == Saved::Filed || !self.can_be_continued() {
            return self.abandon(cx);
        }
        self.journal(cx);
        cx.suspended = Some(Suspended { name: self.name, replay: self.timeline.to_replay() });
    }
}
