//! A game's way onto the disk: a journal while it is played, and then Continue or the replays.

use std::sync::Arc;

use crate::app::context::Context;
use crate::app::nav::WayOut;
use crate::game::{Command, Millis, Side};
use crate::history::{Moment, Replay, Summary, Timeline};
use crate::store::{Fate, GameName, Job, JournalEntry, JournalHeader, Record, Unfinished};

/// The journal is written as the game's clock passes each multiple of this, in the frame that shows the new second.
const JOURNAL_GAP: Millis = 1000;
/// A game that is abandoned sooner is not kept.
const WORTH_KEEPING: Millis = 10_000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Saved {
    Not,
    /// It has a journal, which runs to this time.
    Journal(Millis),
    /// It is among the replays, or was not worth keeping.
    Filed,
}

pub struct Autosave {
    pub name: GameName,
    /// `None` for a game that is never saved.
    fate: Option<Fate>,
    saved: Saved,
    /// The game's time when it came to this table, or 0 if it was continued.
    began: Millis,
    /// How it was filed before an undo reopened it.
    reopened: Option<Arc<Record>>,
}

impl Autosave {
    /// A game that can be continued takes the place of the one that is waiting to be, unless it leads back to another
    /// screen: then it has that place only if it is free.
    pub fn new(timeline: &Timeline, mut fate: Option<Fate>, way_out: WayOut, cx: &mut Context) -> Autosave {
        let name = cx.fresh_name(timeline.setup().mode);
        if fate == Some(Fate::Suspended) {
            if way_out == WayOut::Back && (cx.profile.suspended().is_some() || cx.profile.continuable.is_some()) {
                fate = Some(Fate::Filed);
            } else {
                cx.end_suspended();
                cx.profile.continuable = Some(name.clone());
            }
        }
        Autosave { name, fate, saved: Saved::Not, began: timeline.round().time().max(0), reopened: None }
    }

    /// For a game that is in its journal already.
    pub fn continuing(name: GameName, timeline: &mut Timeline, cx: &mut Context) -> Autosave {
        cx.profile.continuable = Some(name.clone());
        timeline.take_changes();
        let saved = Saved::Journal(timeline.round().time());
        Autosave { name, fate: Some(Fate::Suspended), saved, began: 0, reopened: None }
    }

    /// When the journal is next written.
    pub fn next_due(&self, time: Millis) -> Option<Millis> {
        self.fate.map(|_| (time.max(0) / JOURNAL_GAP + 1) * JOURNAL_GAP)
    }

    pub fn journal_if_due(&mut self, timeline: &mut Timeline, cx: &mut Context) {
        let second = timeline.round().time() / JOURNAL_GAP;
        if !matches!(self.saved, Saved::Journal(time) if time / JOURNAL_GAP == second) {
            self.journal(timeline, cx);
        }
    }

    pub fn journal(&mut self, timeline: &mut Timeline, cx: &mut Context) {
        let (Some(fate), time) = (self.fate, timeline.round().time()) else { return };
        let job = match self.saved {
            Saved::Journal(_) => Job::AppendToJournal(self.name.clone(), JournalEntry::take(timeline)),
            Saved::Not if time > 0 => {
                let Ok(mut game) = Replay::new(timeline.setup().clone(), Vec::new(), None) else { return };
                game.notes = timeline.notes;
                Job::BeginJournal(
                    self.name.clone(),
                    Box::new(JournalHeader { game, fate }),
                    JournalEntry::whole(timeline),
                )
            }
            Saved::Not | Saved::Filed => return,
        };
        cx.profile.store.send(job);
        self.saved = Saved::Journal(time);
    }

    /// Saves it among the replays and records.
    pub fn file(&mut self, timeline: &mut Timeline, cx: &mut Context) {
        if self.saved == Saved::Filed || self.fate.is_none() {
            return;
        }
        self.let_go(cx);
        match self.reopened.take() {
            // A redo has led back to the very end that was filed.
            Some(earlier) if earlier.summary == Summary::of_timeline(timeline) => {
                self.discard(cx);
                self.name = earlier.name.clone();
            }
            _ => {
                // The journal stays whole for as long as the replay can't be written.
                self.journal(timeline, cx);
                cx.profile.file(self.name.clone(), timeline);
            }
        }
        self.saved = Saved::Filed;
    }

    fn let_go(&self, cx: &mut Context) {
        cx.profile.continuable.take_if(|name| *name == self.name);
    }

    fn discard(&self, cx: &mut Context) {
        cx.profile.store.send(Job::DiscardJournal(self.name.clone()));
    }

    /// After an undo out of its end it is a new game that takes over there, and the one that ended stays as filed.
    pub fn reopen(&mut self, timeline: &mut Timeline, cx: &mut Context) {
        self.reopened = cx.profile.records.all().iter().rfind(|record| record.name == self.name).cloned();
        (self.name, self.saved) = (cx.fresh_name(timeline.setup().mode), Saved::Not);
        if self.fate == Some(Fate::Suspended) {
            cx.profile.continuable = Some(self.name.clone());
        }
        timeline.apply(Side::Player, Command::TakeOver);
    }

    /// It is left for good.
    pub fn abandon(&mut self, timeline: &mut Timeline, cx: &mut Context) {
        if self.saved == Saved::Filed {
            return;
        }
        // An undo may have gone back past the moment at which it was taken over.
        let began = Moment::of_take_over(timeline.inputs()).map_or(0, |moment| moment.time.min(self.began));
        if timeline.round().time() - began >= WORTH_KEEPING {
            self.file(timeline, cx);
        } else {
            self.let_go(cx);
            self.discard(cx);
            self.saved = Saved::Filed;
        }
    }

    /// It is left, to be continued if it can be.
    pub fn leave(&mut self, timeline: &mut Timeline, cx: &mut Context) {
        if self.saved == Saved::Filed || self.fate != Some(Fate::Suspended) || timeline.round().time() <= 0 {
            return self.abandon(timeline, cx);
        }
        self.let_go(cx);
        self.journal(timeline, cx);
        cx.profile.suspend(Unfinished { name: self.name.clone(), replay: timeline.to_replay() });
    }
}
