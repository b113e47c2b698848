//! The lessons that a player has done, and how their openers are going.

use crate::engine::book::Opener;
use crate::learn::lessons::{self, Lesson};
use crate::learn::openers::Drill;
use crate::learn::{Facing, Mastery};
use crate::store::{Ledger, LedgerFile, Paths, Store};

const FILE: LedgerFile = LedgerFile { name: "lessons.json", format: 1 };

pub struct Schooling(Ledger<Mastery>);

fn lesson_entry(id: &str) -> String {
    format!("lesson/{id}")
}

/// It counts only while its lesson is unfinished.
fn step_entry(lesson: &Lesson, step: usize) -> String {
    format!("lesson/{}/{}", lesson.id, step + 1)
}

fn opener_entry(opener: &Opener, facing: Facing) -> String {
    match facing {
        Facing::AsDrawn => format!("opener/{}", opener.name),
        Facing::Mirrored => format!("opener/{}/mirrored", opener.name),
    }
}

impl Schooling {
    pub fn open(paths: &Paths, notices: &mut Vec<String>) -> Schooling {
        Schooling(Ledger::open(paths, FILE, notices))
    }

    pub fn is_done(&self, id: &str) -> bool {
        // Two windows may each have solved a part of it.
        let is_pieced_together = |lesson: &Lesson| (0..lesson.steps.len()).all(|step| self.has_solved(lesson, step));
        self.0.get(&lesson_entry(id)).is_some_and(|mastery| mastery.done > 0)
            || lessons::find(id).is_some_and(is_pieced_together)
    }

    fn has_solved(&self, lesson: &Lesson, step: usize) -> bool {
        self.0.get(&step_entry(lesson, step)).is_some()
    }

    pub fn first_not_done(&self) -> Option<&'static Lesson> {
        lessons::all().find(|lesson| !self.is_done(&lesson.id))
    }

    /// How many lessons are done, of how many.
    pub fn count(&self) -> (usize, usize) {
        (lessons::all().filter(|lesson| self.is_done(&lesson.id)).count(), lessons::all().count())
    }

    /// Whether each step is solved. A lesson that is done is taken again from its start, so none of its steps is.
    pub fn solved_steps(&self, lesson: &Lesson) -> Vec<bool> {
        let is_open = !self.is_done(&lesson.id);
        (0..lesson.steps.len()).map(|step| is_open && self.has_solved(lesson, step)).collect()
    }

    pub fn count_solved(&self, lesson: &Lesson) -> usize {
        self.solved_steps(lesson).into_iter().filter(|&is_solved| is_solved).count()
    }

    /// The step that a lesson opens on.
    pub fn first_unsolved(&self, lesson: &Lesson) -> usize {
        self.solved_steps(lesson).iter().position(|&is_solved| !is_solved).unwrap_or(0)
    }

    pub fn solve_step(&mut self, lesson: &Lesson, step: usize, store: &Store) {
        if !self.is_done(&lesson.id) {
            self.change(step_entry(lesson, step), store, |mastery| mastery.done = 1);
        }
    }

    pub fn forget_steps(&mut self, lesson: &Lesson, store: &Store) {
        (0..lesson.steps.len()).for_each(|step| self.0.remove(&step_entry(lesson, step), store));
    }

    pub fn finish(&mut self, lesson: &Lesson, store: &Store) {
        self.change(lesson_entry(&lesson.id), store, |mastery| mastery.done = mastery.done.saturating_add(1));
        self.forget_steps(lesson, store);
    }

    pub fn opener(&self, opener: &Opener, facing: Facing) -> Mastery {
        self.0.get(&opener_entry(opener, facing)).cloned().unwrap_or_default()
    }

    pub fn note_try(&mut self, drill: Drill, is_clean: bool, store: &Store) {
        self.change(opener_entry(drill.opener, drill.facing), store, |mastery| mastery.note(drill.guide, is_clean));
    }

    fn change(&mut self, name: String, store: &Store, change: impl FnOnce(&mut Mastery)) {
        let mut mastery = self.0.get(&name).cloned().unwrap_or_default();
        change(&mut mastery);
        self.0.put(name, mastery, store);
    }
}
