//! Reading a chapter.

use super::drawing;
use crate::engine::board::Board;
use crate::engine::building::{self, Effort, Site};
use crate::game::{Action, Incoming, Preset, Ruleset, Shape, Spin, Start};
use crate::learn::target::{Run, Target};
use crate::learn::{Exercise, Guide, GuidedTask, LessonStep, Objective, Prompt};

/// The open column of a step's incoming garbage.
const INCOMING_HOLE: u8 = 2;

#[derive(Debug)]
pub struct Chapter {
    pub id: String,
    pub lessons: Vec<Lesson>,
}

#[derive(Debug)]
pub struct Lesson {
    /// What progress is stored under, so it never changes.
    pub id: String,
    /// At least one.
    pub steps: Vec<Exercise>,
}

/// What a chapter and its messages call the moves.
pub const KEYS: [(&str, Action); 7] = [
    ("left", Action::Left),
    ("right", Action::Right),
    ("soft", Action::SoftDrop),
    ("drop", Action::HardDrop),
    ("rotate", Action::RotateRight),
    ("rotate-back", Action::RotateLeft),
    ("hold", Action::Hold),
];

/// The move that has this name in [`KEYS`].
fn key_named(name: &str) -> Option<Action> {
    KEYS.into_iter().find(|&(key, _)| key == name).map(|(_, action)| action)
}

/// The lines between two blank ones.
#[derive(Default)]
struct Block<'a> {
    /// The number of its first line.
    line: usize,
    fields: Vec<(&'a str, String)>,
    rows: Vec<&'a str>,
}

impl Block<'_> {
    fn take(&mut self, name: &str) -> Option<String> {
        let index = self.fields.iter().position(|(field, _)| *field == name)?;
        Some(self.fields.remove(index).1)
    }

    fn need(&mut self, name: &str) -> Result<String, String> {
        self.take(name).ok_or(format!("`{name}` is missing"))
    }
}

/// # Errors
///
/// If the text is not in the format, or a step's own answer doesn't work. The message gives the line.
pub fn read(text: &str) -> Result<Chapter, String> {
    let mut chapter = Chapter { id: String::new(), lessons: Vec::new() };
    let mut needs = Vec::new();
    for mut block in blocks(text) {
        add(&mut chapter, &mut needs, &mut block).map_err(|cause| format!("line {}: {cause}", block.line))?;
    }
    match chapter.lessons.iter().find(|lesson| lesson.steps.is_empty()) {
        Some(lesson) => Err(format!("{} has no step", lesson.id)),
        None => Ok(chapter),
    }
}

fn blocks(text: &str) -> Vec<Block<'_>> {
    let (mut blocks, mut block) = (Vec::new(), Block { line: 1, ..Block::default() });
    for (number, line) in (1..).zip(text.lines().map(str::trim_end).chain([""])) {
        if line.is_empty() {
            blocks.push(std::mem::replace(&mut block, Block { line: number + 1, ..Block::default() }));
        } else if let Some((name, value)) = line.split_once(':') {
            block.fields.push((name, value.trim_start().into()));
        } else {
            block.rows.push(line);
        }
    }
    blocks.retain(|block| !block.fields.is_empty() || !block.rows.is_empty());
    blocks
}

/// `needs` are those of the latest lesson, which its steps have unless they give their own.
fn add(chapter: &mut Chapter, needs: &mut Vec<Action>, block: &mut Block) -> Result<(), String> {
    if let Some(id) = block.take("chapter") {
        chapter.id = id;
    } else if let Some(id) = block.take("lesson") {
        *needs = actions(&block.need("needs")?)?;
        chapter.lessons.push(Lesson { id, steps: Vec::new() });
    } else {
        let lesson = chapter.lessons.last_mut().ok_or("a step comes before any lesson")?;
        let needs = block.take("needs").map_or(Ok(needs.clone()), |names| actions(&names))?;
        let prompt = Prompt::Lesson(LessonStep { lesson: lesson.id.clone(), number: lesson.steps.len() + 1, needs });
        lesson.steps.push(step(block, prompt)?);
    }
    block.fields.first().map_or(Ok(()), |(name, _)| Err(format!("`{name}` has no meaning here")))
}

fn step(block: &mut Block, prompt: Prompt) -> Result<Exercise, String> {
    let guide = match block.need("step")?.as_str() {
        "full" => Guide::Full,
        "faint" => Guide::Faint,
        "none" => Guide::None,
        other => return Err(format!("a step is full, faint or none, not {other:?}")),
    };
    let goal = if guide == Guide::None { Some(block.need("goal")?) } else { block.take("goal") };
    let target = goal.as_deref().map_or(Ok(Target::default()), target)?;
    let (matrix, mut parts) = drawing::read(&block.rows)?;
    let (mut site, mut line) = (Site::on(Board::of(&matrix)), Vec::new());
    for (number, part) in (1..).zip(&mut parts) {
        let (placement, after) =
            building::place(*part, site, Effort::BOOK).ok_or(format!("piece {number} can't get there"))?;
        let lines = after.cleared.count_ones() - site.cleared.count_ones();
        part.spins = (placement.spin == Spin::Full && lines > 0).then_some(lines as u8);
        site = after;
        line.push(placement);
    }

    let mut start = Start::default();
    let queue = shapes(block, "pieces")?.unwrap_or_else(|| parts.iter().map(|part| part.shape).collect());
    (start.board, start.queue) = (Some(matrix), queue.into());
    start.hold = shapes(block, "hold")?.and_then(|held| held.first().copied());
    if let Some(rows) = block.take("incoming") {
        start.incoming = Incoming { rows: number(&rows)?, hole: INCOMING_HOLE };
    }
    if let Some(name) = block.take("rules") {
        let preset: Preset = name.parse().map_err(|_| format!("{name:?} names no rules"))?;
        start.ruleset = Some(preset.ruleset()).filter(|&ruleset| ruleset != Ruleset::STANDARD);
    }
    let mut run = Run::new(&start);
    for placement in &mut line {
        if !run.shapes().take(2).any(|shape| shape == placement.piece.shape) {
            return Err(format!("no {} is at hand when it is needed", placement.piece.shape.letter()));
        }
        *placement = run.spun(*placement);
        run = run.after(*placement);
    }
    if !target.is_met(&run) {
        return Err("the numbered pieces don't meet the goal".into());
    }

    let counts_keys = match block.take("keys").as_deref() {
        None => false,
        Some("fewest") => true,
        Some(other) => return Err(format!("`keys` can only be fewest, not {other:?}")),
    };
    let task = GuidedTask { counts_keys, ..GuidedTask::of_line(parts, line, target, guide) };
    Ok(Exercise { start, goal: Objective::Guided(Box::new(task)), prompt })
}

fn target(text: &str) -> Result<Target, String> {
    let mut target = Target::default();
    for part in text.split(',').map(str::trim) {
        let (name, count) = part.split_once(' ').unwrap_or((part, "1"));
        let count = number(count)?;
        match name {
            "lines" => target.lines = count,
            "fours" => target.four_lines = count,
            "spin" => target.spin_lines = count,
            "garbage" => target.garbage_lines = count,
            "combo" => target.combo = count.checked_sub(1),
            "back-to-back" => target.back_to_backs = count,
            "attack" => target.attack = count,
            "perfect-clear" => target.perfect_clear = true,
            "pieces" => target.pieces = count,
            "holes" => target.holes = Some(count),
            "height" => target.height = Some(count),
            _ => return Err(format!("{name:?} is no goal")),
        }
    }
    Ok(target)
}

fn number(text: &str) -> Result<u8, String> {
    text.parse().map_err(|_| format!("{text:?} is no number from 0 to 255"))
}

fn shapes(block: &mut Block, name: &str) -> Result<Option<Vec<Shape>>, String> {
    let parse = |letters: String| Shape::parse_queue(&letters).map_err(|letter| format!("{letter:?} is no piece"));
    block.take(name).map(parse).transpose()
}

fn actions(names: &str) -> Result<Vec<Action>, String> {
    names.split_whitespace().map(|name| key_named(name).ok_or(format!("{name:?} is no key"))).collect()
}
