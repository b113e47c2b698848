//! What an exercise asks, and how an attempt went.
//!
//! In the words of a guided task, a move's name in braces, such as `{drop}`, is to be drawn as the player's key.

use super::course::{StepPart, key_mark, lesson_step};
use super::numbers::calendar_day;
use super::verdicts::all_of;
use super::{Text, fault, lesson_title, opener_name, praise, reason};
use crate::engine::book::Fire;
use crate::engine::{Aim, GradedMove};
use crate::game::{BAG, Game};
use crate::learn::puzzles::{DailyLevel, PuzzleTheme};
use crate::learn::target::{Condition, Quantity, Run};
use crate::learn::{DrillKind, DrillStage, Exercise, Facing, Guide, Miss, Objective, Prompt, Success, Target};
use crate::t;

pub fn puzzle_theme(theme: PuzzleTheme) -> Text {
    match theme {
        PuzzleTheme::TSpin => t!("puzzle-theme-t-spin"),
        PuzzleTheme::TSpinTriple => t!("puzzle-theme-t-spin-triple"),
        PuzzleTheme::SpinChain => t!("puzzle-theme-spin-chain"),
        PuzzleTheme::PerfectClear => t!("puzzle-theme-perfect-clear"),
        PuzzleTheme::FourLines => t!("puzzle-theme-four-lines"),
        PuzzleTheme::Combo => t!("puzzle-theme-combo"),
        PuzzleTheme::Dig => t!("puzzle-theme-dig"),
        PuzzleTheme::Mend => t!("puzzle-theme-mend"),
    }
}

pub fn daily_level(level: DailyLevel) -> Text {
    if level == DailyLevel::Easy { t!("puzzles-daily-easy") } else { t!("puzzles-daily-hard") }
}

pub fn drill_name(drill: DrillKind) -> Text {
    match drill {
        DrillKind::AnyOpener => t!("drills-any-opener"),
        DrillKind::SecondPerfectClear => t!("drills-second"),
        DrillKind::PerfectClearRun => t!("drills-run"),
        DrillKind::Defence => t!("drills-defence"),
    }
}

pub fn exercise_title(exercise: &Exercise) -> Text {
    match &exercise.prompt {
        Prompt::Lesson(step) => lesson_title(&step.lesson),
        Prompt::Opener { name, .. } => opener_name(name),
        Prompt::Puzzle(theme) => puzzle_theme(*theme),
        Prompt::AnyOpener(_) => drill_name(DrillKind::AnyOpener),
        Prompt::PerfectClear { drill, .. } => drill_name(*drill),
        Prompt::Defence => drill_name(DrillKind::Defence),
        Prompt::Retry { index } => t!("exercise-retry", number = index + 1),
        Prompt::Card { made, .. } => t!("exercise-card", date = calendar_day(*made)),
        Prompt::Build { facing: Facing::AsDrawn, .. } => t!("exercise-build"),
        Prompt::Build { facing: Facing::Mirrored, .. } => t!("exercise-build-mirrored"),
    }
}

/// What to do.
pub fn instructions(exercise: &Exercise) -> Text {
    match (&exercise.prompt, &exercise.goal) {
        (Prompt::Lesson(step), _) => lesson_step(step, StepPart::Task),
        (Prompt::Opener { stage, .. }, _) => drill(*stage, is_from_memory(exercise)),
        (Prompt::AnyOpener(names), _) => t!("drill-choose-opener", count = names.len()),
        (Prompt::PerfectClear { left_in_bag, .. }, _) => Text::sentences([
            t!("drill-clear-with-ten"),
            if *left_in_bag == BAG { t!("drill-new-bag") } else { t!("drill-left-in-bag", count = left_in_bag) },
        ]),
        // A comment may have any length, so the whole may be cut short.
        (Prompt::Build { comment, .. }, _) if !comment.is_empty() => {
            Text::own(Text::sentences([t!("exercise-follow-outlines"), Text::own(comment)]))
        }
        (prompt, Objective::GoodMove { reviewed, game }) => {
            retry(reviewed, game, matches!(prompt, Prompt::Card { facing: Facing::Mirrored, .. }))
        }
        (Prompt::Defence, Objective::Target { target, .. }) => Text::sentences([
            t!("exercise-garbage-coming", rows = exercise.start.incoming.rows),
            goal(target),
            t!("defence-coming-rows-count"),
        ]),
        (prompt, Objective::Target { target, .. }) => {
            let help = match (prompt, target.holes) {
                (Prompt::Puzzle(PuzzleTheme::Mend), _) => t!("exercise-how-to-mend"),
                (_, Some(_)) => t!("exercise-what-is-a-hole"),
                (Prompt::Puzzle(PuzzleTheme::TSpin), _) => t!("exercise-how-to-t-spin"),
                _ => Text::default(),
            };
            Text::sentences([goal(target), help])
        }
        (_, Objective::Fill(_) | Objective::Guided(_)) => t!("exercise-follow-outlines"),
    }
}

fn is_from_memory(exercise: &Exercise) -> bool {
    matches!(&exercise.goal, Objective::Guided(task) if task.guide == Guide::None)
}

fn drill(stage: DrillStage, is_from_memory: bool) -> Text {
    let ending = |fire: Fire| match fire.spin_lines() {
        Some(lines) => t!("drill-ends-with-t-spin", lines = lines),
        None => t!("drill-ends-with-perfect-clear"),
    };
    match stage {
        DrillStage::PerfectClear if is_from_memory => t!("drill-find-perfect-clear"),
        DrillStage::PerfectClear => t!("drill-follow-perfect-clear"),
        DrillStage::AnySpin(fire) if is_from_memory => Text::sentences([t!("drill-own-way"), ending(fire)]),
        DrillStage::AnySpin(fire) => Text::sentences([t!("drill-one-way-on"), ending(fire)]),
        DrillStage::Spin(fire) => {
            fire.spin_lines().map_or_else(|| ending(fire), |lines| t!("drill-spin-now", lines = lines))
        }
        DrillStage::Build { fires, .. } if is_from_memory => {
            Text::sentences([t!("drill-from-memory")].into_iter().chain(fires.map(ending)))
        }
        DrillStage::Build { fires, spare } => {
            let spare = spare.map(|piece| t!("drill-spare-piece", piece = piece));
            let task = t!("drill-follow-outlines", hold = key_mark("hold"));
            Text::sentences([task].into_iter().chain(fires.map(ending)).chain(spare))
        }
    }
}

fn retry(reviewed: &GradedMove, game: &Game, is_mirrored: bool) -> Text {
    let mut sentences = match reviewed.reason {
        Some(why) => vec![t!("exercise-your-placement"), reason(why), t!("exercise-find-better")],
        None => vec![t!("exercise-find-good")],
    };
    // These count in the verdict, and the table can't show them.
    sentences.extend(reviewed.console.map(|at| t!("console-retry", level = at.level, taps = at.taps.per_second())));
    let rows = reviewed.position.pending_rows();
    sentences.extend((rows > 0).then(|| t!("exercise-garbage-coming", rows = rows)));
    let has_bonus = reviewed.position.chain().back_to_back && Aim::under(game.rules()) == Aim::Spins;
    sentences.extend(has_bonus.then(|| t!("exercise-back-to-back")));
    sentences.extend(is_mirrored.then(|| t!("exercise-mirrored")));
    Text::sentences(sentences)
}

/// Such as "Clear 2 lines with a T-spin. Leave no holes."
pub fn goal(target: &Target) -> Text {
    let conditions = target.conditions(&Run::new(&Default::default()));
    let says_how = conditions.iter().any(|other| matches!(other.quantity, Quantity::FourLines | Quantity::SpinLines));
    let wanted = |Condition { quantity, wanted: count, .. }| match quantity {
        Quantity::Pieces => t!("goal-pieces", count = count),
        Quantity::Lines if says_how => t!("goal-lines-in-all", count = count),
        Quantity::Lines => t!("goal-lines", count = count),
        Quantity::SpinLines => t!("goal-spin-lines", count = count),
        Quantity::GarbageLines => t!("goal-garbage-lines", count = count),
        Quantity::Attack => t!("goal-attack", count = count),
        Quantity::BackToBacks => t!("goal-back-to-backs", count = count),
        Quantity::Streak => t!("goal-streak", count = count),
        Quantity::FourLines => t!("goal-four-lines", count = count),
        Quantity::Height => t!("goal-height", count = count),
        Quantity::Holes => t!("goal-holes", count = count),
        Quantity::PerfectClear => t!("goal-perfect-clear"),
    };
    Text::sentences(conditions.into_iter().map(wanted))
}

fn reached(conditions: &[Condition]) -> Text {
    Text::sentences(conditions.iter().map(|&Condition { quantity, reached: count, .. }| match quantity {
        Quantity::Pieces => t!("reached-pieces", count = count),
        Quantity::Lines => t!("reached-lines", count = count),
        Quantity::SpinLines => t!("reached-spin-lines", count = count),
        Quantity::GarbageLines => t!("reached-garbage-lines", count = count),
        Quantity::Attack => t!("reached-attack", count = count),
        Quantity::BackToBacks => t!("reached-back-to-backs", count = count),
        Quantity::Streak => t!("reached-streak", count = count),
        Quantity::FourLines => t!("reached-four-lines", count = count),
        Quantity::Height => t!("reached-height", count = count),
        Quantity::Holes => t!("reached-holes", count = count),
        Quantity::PerfectClear if count == 0 => t!("reached-no-perfect-clear"),
        Quantity::PerfectClear => t!("reached-perfect-clear"),
    }))
}

/// What is said once an exercise is solved.
pub fn success(exercise: &Exercise, how: &Success) -> Text {
    let fired = |fire: Fire| match fire.spin_lines() {
        Some(lines) => t!("drill-made-t-spin", lines = lines),
        None => t!("drill-made-perfect-clear"),
    };
    match (&exercise.prompt, how) {
        (Prompt::Lesson(step), _) => lesson_step(step, StepPart::Done),
        (Prompt::Opener { stage: DrillStage::PerfectClear, .. }, _) => fired(Fire::PerfectClear),
        (Prompt::Opener { stage: DrillStage::Spin(fire) | DrillStage::Build { fires: Some(fire), .. }, .. }, _) => {
            fired(*fire)
        }
        (Prompt::Opener { stage: DrillStage::AnySpin(fire), .. }, _) => fired(*fire),
        (_, Success::Built) => t!("solved-built"),
        (_, Success::Met(conditions)) => reached(conditions),
        (_, Success::FineMove(fine)) => praise(fine),
        (_, Success::BestMove) => t!("solved-best"),
        (_, Success::GoodMove) => t!("solved-good"),
    }
}

/// What was wrong with a placement, and the teacher's hint if there is one.
pub fn miss(exercise: &Exercise, why: &Miss) -> Text {
    let hint = match &exercise.prompt {
        Prompt::Lesson(step) => lesson_step(step, StepPart::Hint),
        Prompt::Opener { .. } if is_from_memory(exercise) => t!("drill-try-a-hint"),
        Prompt::AnyOpener(names) => {
            t!("drill-possible-openers", openers = all_of(names.iter().take(3).map(|name| opener_name(name)).collect()))
        }
        Prompt::PerfectClear { .. } => t!("drill-stay-in-four-rows"),
        Prompt::Defence => t!("defence-advice"),
        _ => Text::default(),
    };
    let doubt = |may_be_earlier: bool| if may_be_earlier { t!("wrong-maybe-earlier") } else { Text::default() };
    let wrong = match why {
        Miss::OffOutline => t!("wrong-off-outline"),
        Miss::WrongPlace => t!("wrong-place"),
        Miss::Unspun => t!("wrong-no-spin"),
        Miss::OutOfReach => t!("console-out-of-reach"),
        Miss::TooSoon => t!("wrong-too-soon"),
        Miss::WastedPresses(count) => t!("wrong-presses", count = count),
        Miss::GarbageRose => t!("wrong-garbage-rose"),
        Miss::Covers(count) => t!("wrong-covers", count = count),
        Miss::ToppedOut => t!("wrong-topped-out"),
        Miss::OutOfPieces { unmet, may_be_earlier } => {
            Text::sentences([t!("wrong-out-of-pieces"), reached(unmet), doubt(*may_be_earlier)])
        }
        Miss::DeadEnd { unmet, may_be_earlier } => {
            let is_about_holes = matches!(unmet[..], [Condition { quantity: Quantity::Holes, wanted: 0, .. }]);
            let dead_end = if is_about_holes { t!("wrong-holes-stay") } else { t!("wrong-dead-end") };
            Text::sentences([dead_end, doubt(*may_be_earlier)])
        }
        Miss::Faulted(why) => why.as_ref().map_or_else(|| t!("wrong-not-best"), fault),
    };
    Text::sentences([wrong, hint])
}
