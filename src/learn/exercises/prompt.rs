//! Where an exercise comes from, which decides what is said of it.

use jiff::civil::Date;

use super::facing::Facing;
use crate::engine::book::Fire;
use crate::game::{Action, Shape};
use crate::learn::DrillKind;
use crate::learn::puzzles::PuzzleTheme;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Prompt {
    Lesson(LessonStep),
    /// A stage of the opener with this name.
    Opener {
        name: &'static str,
        stage: DrillStage,
    },
    /// A first bag, and the names of the openers that it can build.
    AnyOpener(Vec<&'static str>),
    /// A perfect clear from an empty matrix, with so many pieces left of the bag that it starts in.
    PerfectClear {
        drill: DrillKind,
        left_in_bag: usize,
    },
    Puzzle(PuzzleTheme),
    /// A spike of garbage is coming.
    Defence,
    /// Another try at the placement with this index in its game.
    Retry {
        index: usize,
    },
    /// A mistake from a game of this day.
    Card {
        made: Date,
        facing: Facing,
    },
    /// A fumen's diagram, with its page's comment.
    Build {
        facing: Facing,
        comment: String,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LessonStep {
    /// The lesson's id.
    pub lesson: String,
    /// From 1.
    pub number: usize,
    /// The moves whose keys are worth showing.
    pub needs: Vec<Action>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrillStage {
    /// An arrangement of the book, and the piece that it leaves over.
    Build { fires: Option<Fire>, spare: Option<Shape> },
    /// Only the T is left to place.
    Spin(Fire),
    /// Any perfect clear passes.
    PerfectClear,
    /// Any T-spin of this kind passes.
    AnySpin(Fire),
}
