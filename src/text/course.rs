//! The words of lessons and openers, whose ids are made from their data.

use fluent_bundle::FluentValue;

use super::Text;
use crate::engine::book::{self, Fire};
use crate::game::Action;
use crate::learn::lessons::{self, Chapter, KEYS, Lesson};
use crate::learn::{LessonStep, Prompt};
use crate::t;

const ABOUT: &str = "-about";

/// The three things that are said in a lesson's step.
#[derive(Clone, Copy)]
pub(super) enum StepPart {
    Task,
    Hint,
    Done,
}

fn chapter_id(chapter: &Chapter) -> String {
    format!("chapter-{}", chapter.id)
}

fn lesson_id(lesson: &str) -> String {
    format!("lesson-{lesson}")
}

fn step_id(step: &LessonStep, part: StepPart) -> String {
    format!("{}-{}{}", lesson_id(&step.lesson), step.number, ["", "-miss", "-done"][part as usize])
}

fn opener_id(name: &str) -> String {
    format!(
        "opener-{}",
        name.to_lowercase()
            .split(|letter: char| !letter.is_alphanumeric())
            .filter(|word| !word.is_empty())
            .collect::<Vec<_>>()
            .join("-")
    )
}

/// Every id that is made from data, and whether its message may name keys.
pub fn ids_from_data() -> Vec<(String, bool)> {
    let named = lessons::all().map(|lesson| lesson_id(&lesson.id));
    let named = named.chain(book::openers().iter().map(|opener| opener_id(&opener.name)));
    let plain = named.flat_map(|id| [id.clone() + ABOUT, id]).chain(lessons::chapters().iter().map(chapter_id));
    let steps = lessons::all().flat_map(|lesson| &lesson.steps).filter_map(|exercise| match &exercise.prompt {
        Prompt::Lesson(step) => Some([StepPart::Task, StepPart::Hint, StepPart::Done].map(|part| step_id(step, part))),
        _ => None,
    });
    plain.map(|id| (id, false)).chain(steps.flatten().map(|id| (id, true))).collect()
}

/// Whether it is the id of something that is said in a lesson's step.
pub(super) fn may_name_keys(id: &str) -> bool {
    id.starts_with(&lesson_id("")) && id.split('-').any(|part| part.parse::<usize>().is_ok())
}

pub fn chapter_title(chapter: &Chapter) -> Text {
    Text::message(chapter_id(chapter), [])
}

/// That of the lesson with this id.
pub fn lesson_title(lesson: &str) -> Text {
    Text::message(lesson_id(lesson), [])
}

pub fn lesson_about(lesson: &Lesson) -> Text {
    Text::message(lesson_id(&lesson.id) + ABOUT, [])
}

/// What stands in a sentence where the key with this name in [`KEYS`] is to be drawn.
pub(super) fn key_mark(name: &str) -> String {
    format!("{{{name}}}")
}

/// A part of a lesson's sentence.
pub enum Piece<'a> {
    Words(&'a str),
    Key(Action),
}

/// A sentence, parted at the keys that it names.
pub fn pieces(mut rest: &str) -> Vec<Piece<'_>> {
    let marks = KEYS.map(|(name, action)| (key_mark(name), action));
    let mut pieces = Vec::new();
    while let Some((at, (mark, action))) =
        marks.iter().filter_map(|key| Some((rest.find(&key.0)?, key))).min_by_key(|&(at, _)| at)
    {
        pieces.extend([Piece::Words(&rest[..at]), Piece::Key(*action)]);
        rest = &rest[at + mark.len()..];
    }
    pieces.push(Piece::Words(rest));
    pieces
}

pub(super) fn lesson_step(step: &LessonStep, part: StepPart) -> Text {
    Text::message(step_id(step, part), KEYS.map(|(name, _)| (name, FluentValue::from(key_mark(name)))))
}

/// What a player reads for the opener that the book has under this name.
pub fn opener_name(name: &str) -> Text {
    Text::message(opener_id(name), [])
}

pub fn opener_about(name: &str) -> Text {
    Text::message(opener_id(name) + ABOUT, [])
}

/// What a stage of an opener ends with, as a caption.
pub fn opener_stage(fires: Option<Fire>) -> Text {
    match fires.map(Fire::spin_lines) {
        None => t!("stage-build"),
        Some(Some(lines)) => t!("stage-t-spin", lines = lines),
        Some(None) => t!("stage-perfect-clear"),
    }
}
