//! The lessons that a player has done, and how far they have got with the others.

use std::collections::{HashMap, HashSet};

use super::Lesson;

/// By the lessons' ids.
#[derive(Default)]
pub struct LessonProgress {
    done: HashSet<String>,
    /// They count only while their lesson is unfinished.
    steps: HashMap<String, HashSet<usize>>,
}

impl LessonProgress {
    pub fn solve_step(&mut self, id: String, step: usize) {
        self.steps.entry(id).or_default().insert(step);
    }

    pub fn finish(&mut self, id: String) {
        self.done.insert(id);
    }

    /// Forgets the solved steps of a lesson, unless they make it done.
    pub fn start_over(&mut self, id: &str) {
        if !self.is_done(id) {
            self.steps.remove(id);
        }
    }

    pub fn is_done(&self, id: &str) -> bool {
        // Two windows may each have solved a part of it.
        let is_pieced_together = |lesson: &Lesson| (0..lesson.steps.len()).all(|step| self.has_solved(lesson, step));
        self.done.contains(id) || super::find(id).is_some_and(is_pieced_together)
    }

    fn has_solved(&self, lesson: &Lesson, step: usize) -> bool {
        self.steps.get(&lesson.id).is_some_and(|steps| steps.contains(&step))
    }

    pub fn first_not_done(&self) -> Option<&'static Lesson> {
        super::all().find(|lesson| !self.is_done(&lesson.id))
    }

    /// How many lessons are done, of how many.
    pub fn count(&self) -> (usize, usize) {
        (super::all().filter(|lesson| self.is_done(&lesson.id)).count(), super::all().count())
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
}
