//! The one place where data becomes words. Every sentence is a whole Fluent message in `assets/languages`.

mod catalogue;
mod coaching;
mod console;
mod controls;
mod course;
mod custom_rows;
mod daily;
mod entries;
mod errors;
mod exercises;
mod games;
mod imports;
mod languages;
mod medals;
mod message;
mod numbers;
mod players;
mod rules;
mod translation;
mod verdicts;

pub use catalogue::{BUILT_IN, Catalogue, ENGLISH};
pub use coaching::{cost, insight, pace_finding, pace_remedy, reason, reason_of, tip, verdict};
pub use console::{console_notes, graded_at};
pub use controls::{action, control, key, shortcut};
pub use course::{
    Piece, chapter_title, ids_from_data, lesson_about, lesson_title, opener_about, opener_name, opener_stage, pieces,
};
pub use custom_rows::{new_rule_set, preset, rule_set};
pub(crate) use custom_rows::{rule, rule_choice, rules_refusal};
pub use daily::{daily_game, daily_message, daily_score};
pub use entries::{Entry, EntryError, entries};
pub use errors::cause;
pub use exercises::{daily_level, drill_name, exercise_title, goal, instructions, miss, puzzle_theme, success};
pub use games::{best, clear, clear_name, description, kind_of_game, length, mode, ranking, result, variant};
pub use imports::{against, imported_mode, imported_name, imported_result, unopened_replay};
pub use languages::{Language, Languages, Loaded};
pub use medals::{medal_won, next_medal};
pub use message::{Argument, Source, Text};
pub use numbers::{Decimal, calendar_day, date, day, decimal, exact_time, long_time, number, percent, seconds, time};
pub use players::{
    cpu, distant_player, handicap, outcome, ping, player, rival, rival_on_ladder, rival_style, side, waiting_for,
    winner,
};
pub(crate) use rules::amount;
pub use rules::custom;
pub use translation::{MessageSlip, Translation};
pub use verdicts::{Span, advice, fault, grade, praise, series, slip, worth};
