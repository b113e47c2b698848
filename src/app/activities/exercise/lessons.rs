//! A lesson's steps, and then those of the lessons after it.

use super::course::Course;
use crate::app::context::Context;
use crate::app::table::panel::Figure;
use crate::game::Placement;
use crate::learn::Exercise;
use crate::learn::lessons::{self, Lesson};
use crate::store::Change;
use crate::t;
use crate::text::Text;

pub struct Lessons {
    lesson: &'static Lesson,
    step: usize,
    /// For each step. The lesson is done once all of them are.
    solved: Vec<bool>,
    /// Whether the latest solving was the one that finished it.
    is_just_done: bool,
    /// Whether the lessons after it follow.
    goes_on: bool,
}

impl Lessons {
    pub fn starting_at(id: &str, cx: &Context) -> Option<Lessons> {
        Some(Lessons::at(lessons::find(id)?, cx))
    }

    pub fn only(id: &str, cx: &Context) -> Option<Lessons> {
        Some(Lessons { goes_on: false, ..Lessons::starting_at(id, cx)? })
    }

    fn next_lesson(&self) -> Option<&'static Lesson> {
        lessons::after(&self.lesson.id).filter(|_| self.goes_on)
    }

    /// It goes on from where it was left.
    fn at(lesson: &'static Lesson, cx: &Context) -> Lessons {
        let progress = &cx.profile.learning().lessons;
        let (step, solved) = (progress.first_unsolved(lesson), progress.solved_steps(lesson));
        Lessons { lesson, step, solved, is_just_done: false, goes_on: true }
    }

    fn is_done(&self) -> bool {
        !self.solved.contains(&false)
    }

    /// The step that going on leads to. Solving the last leads back to one that was skipped, but skipping never does.
    fn next_step(&self) -> Option<usize> {
        let earlier = if self.solved[self.step] { 0..self.step } else { 0..0 };
        (self.step + 1..self.solved.len()).chain(earlier).find(|&step| !self.solved[step])
    }
}

impl Course for Lessons {
    fn exercise(&self) -> &Exercise {
        &self.lesson.steps[self.step]
    }

    fn solved(&mut self, _: &[Placement], cx: &mut Context) {
        let is_new = !std::mem::replace(&mut self.solved[self.step], true);
        self.is_just_done = is_new && self.is_done();
        if self.is_just_done {
            cx.save(Change::LessonDone { lesson: self.lesson.id.clone() });
        } else if is_new {
            cx.save(Change::StepSolved { lesson: self.lesson.id.clone(), step: self.step });
        }
    }

    fn advance(&mut self, cx: &mut Context) -> bool {
        match (self.next_step(), self.next_lesson()) {
            (Some(step), _) => self.step = step,
            (None, Some(next)) => *self = Lessons::at(next, cx),
            (None, None) => return false,
        }
        true
    }

    fn next_name(&self) -> Text {
        match (self.solved[self.step], self.is_done()) {
            (false, _) => t!("exercise-skip"),
            (true, false) => t!("exercise-next"),
            (true, true) if self.next_lesson().is_some() => t!("exercise-next-lesson"),
            (true, true) => t!("done"),
        }
    }

    fn verdict(&self) -> Text {
        if self.is_done() { t!("exercise-lesson-done") } else { t!("exercise-solved") }
    }

    fn is_celebrated(&self) -> bool {
        self.is_just_done
    }

    fn place(&self) -> Option<Text> {
        Some(t!("exercise-step-of", place = self.step + 1, count = self.lesson.steps.len()))
    }

    fn figures(&self, cx: &Context) -> Vec<Figure> {
        if !self.is_done() {
            return Vec::new();
        }
        let (done, all) = cx.profile.learning().lessons.count();
        vec![(t!("exercise-lessons-done"), t!("place-of", place = done, count = all))]
    }
}
