//! The entries of the profile's log. Each says what the player did, so those of two windows or machines add up.

use std::collections::{HashMap, HashSet};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::choices::{Choice, Choices};
use super::learning::{Basic, Learning, Weakness};
use crate::game::{Custom, Mode, Piece};
use crate::learn::puzzles::{PuzzleEvent, PuzzleTheme};
use crate::learn::{Card, DrillKind, Facing, Guide, Mastery, Recall};
use crate::store::imports::OwnNames;
use crate::store::log::LogEntry;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    /// A prompt of the first games was followed.
    Followed(Basic),
    /// Steps count from 0.
    StepSolved {
        lesson: String,
        step: usize,
    },
    LessonDone {
        lesson: String,
    },
    LessonStartedOver {
        lesson: String,
    },
    OpenerTried {
        opener: String,
        facing: Facing,
        guide: Guide,
        clean: bool,
    },
    /// How far an opener had got in a version that kept only the sum of its tries.
    OpenerMastered {
        opener: String,
        facing: Facing,
        mastery: Mastery,
    },
    DrillTried {
        drill: DrillKind,
        clean: bool,
    },
    /// So many perfect clears were made in a row.
    PerfectClearRun(u32),
    Puzzle(PuzzleEvent),
    CardMade {
        name: String,
        card: Card,
    },
    /// With the card as it was before, since another window may have dropped it.
    CardTried {
        name: String,
        card: Card,
        recall: Recall,
        day: Date,
    },
    /// It has no effect on a card that has been tried more often than this.
    CardDropped {
        name: String,
        tries: u32,
    },
    Weakness(Weakness),
    Chose(Choice),
    /// A set of rules was saved, or with none deleted.
    RuleSet {
        name: String,
        rules: Option<Custom>,
    },
    /// The player said whether this name in imported games is theirs.
    OwnName {
        name: String,
        is_own: bool,
    },
}

/// What all the changes add up to.
#[derive(Default)]
pub struct Progress {
    pub learning: Learning,
    pub choices: Choices,
    pub own_names: OwnNames,
}

impl Progress {
    pub fn apply(&mut self, change: Change) {
        let Learning { basics, lessons, openers, drills, puzzles, cards, weaknesses } = &mut self.learning;
        match change {
            Change::Followed(basic) => drop(basics.insert(basic)),
            Change::StepSolved { lesson, step } => lessons.solve_step(lesson, step),
            Change::LessonDone { lesson } => lessons.finish(lesson),
            Change::LessonStartedOver { lesson } => lessons.start_over(&lesson),
            Change::OpenerTried { opener, facing, guide, clean } => {
                openers.entry((opener, facing)).or_default().note(guide, clean);
            }
            Change::OpenerMastered { opener, facing, mastery } => {
                openers.entry((opener, facing)).or_default().merge(mastery)
            }
            Change::DrillTried { drill, clean } => drills.note(drill, clean),
            Change::PerfectClearRun(count) => drills.best_run = drills.best_run.max(count),
            Change::Puzzle(event) => puzzles.add(event),
            Change::CardMade { name, card } => cards.add(name, card),
            Change::CardTried { name, card, recall, day } => cards.note_try(name, card, recall, day),
            Change::CardDropped { name, tries } => cards.drop_card(&name, tries),
            Change::Weakness(Weakness { piece, misses }) => drop(weaknesses.insert(piece, misses)),
            Change::Chose(choice) => self.choices.take(choice),
            Change::RuleSet { name, rules } => self.choices.keep_set(name, rules),
            Change::OwnName { name, is_own } => self.own_names.answer(&name, is_own),
        }
    }
}

/// Something of which only the latest value counts.
#[derive(PartialEq, Eq, Hash)]
enum Slot {
    Weakness(Piece),
    Variant(Mode),
    RetroLevel,
    WithFriend,
    Dealt(Option<PuzzleTheme>),
    Difficulty,
}

impl Change {
    fn slot(&self) -> Option<Slot> {
        Some(match *self {
            Change::Weakness(Weakness { piece, .. }) => Slot::Weakness(piece),
            Change::Chose(Choice::Variant(variant)) => Slot::Variant(variant.mode()),
            Change::Chose(Choice::RetroLevel(_)) => Slot::RetroLevel,
            Change::Chose(Choice::WithFriend(_)) => Slot::WithFriend,
            Change::Puzzle(PuzzleEvent::Dealt { theme, .. }) => Slot::Dealt(theme),
            Change::Puzzle(PuzzleEvent::Asked(_)) => Slot::Difficulty,
            _ => return None,
        })
    }
}

/// Takes out values that a later one replaces, and cards that were made and dropped untried, which would otherwise pile up
/// with every game. If an older file brings such a card back, it only gives way again.
pub fn prune(entries: &mut Vec<LogEntry<Change>>) {
    let (mut filled, mut dropped, mut needless) = (HashSet::new(), HashMap::new(), HashSet::new());
    for LogEntry { id, change } in entries.iter().rev() {
        match change {
            Change::CardDropped { name, tries: 0 } => drop(dropped.insert(name, *id)),
            Change::CardMade { name, card } if card.memory.is_none() => {
                needless.extend(dropped.get(name).into_iter().flat_map(|&dropping| [dropping, *id]));
            }
            _ => needless.extend(change.slot().is_some_and(|slot| !filled.insert(slot)).then_some(*id)),
        }
    }
    entries.retain(|entry| !needless.contains(&entry.id));
}
