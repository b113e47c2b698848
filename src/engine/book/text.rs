//! Reading the book. Its own first lines give the format.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::opener::{Opener, OpenerDiagram};
use super::tiling;
use super::variant::{Fire, OpenerStage, Variation};
use crate::engine::board::{self, Board};
use crate::engine::building::{self, Effort, Part, Supply, part};
use crate::engine::movegen::moves::{self, Turns};
use crate::game::{Shape, WIDTH};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct BookText {
    opener: Vec<OpenerText>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct OpenerText {
    name: String,
    ends: Option<Fire>,
    stage: Vec<StageText>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StageText {
    #[serde(default)]
    names: Vec<String>,
    fires: Option<Fire>,
    then: Option<Fire>,
    diagrams: String,
}

pub(super) fn read(text: &str) -> Result<Vec<Opener>, String> {
    let book: BookText = toml::from_str(text).map_err(|error| error.to_string())?;
    let read_one = |text: OpenerText| match diagrams(&text.stage) {
        Ok(diagrams) => Ok(Opener { name: text.name, variants: variants(&diagrams), diagrams, ends: text.ends }),
        Err(cause) => Err(format!("{}: {cause}", text.name)),
    };
    book.opener.into_iter().map(read_one).collect()
}

fn diagrams(stages: &[StageText]) -> Result<Vec<OpenerDiagram>, String> {
    let mut diagrams = Vec::new();
    for (number, stage) in (1..).zip(stages) {
        let rows: Vec<Vec<&str>> = stage.diagrams.lines().map(|line| line.split_whitespace().collect()).collect();
        for index in 0..rows.iter().map(Vec::len).max().unwrap_or(0) {
            let drawn: Vec<&str> = rows.iter().map(|row| row.get(index).copied().unwrap_or_default()).collect();
            add_diagram(&mut diagrams, stage, index, &drawn)
                .map_err(|cause| format!("diagram {} of stage {number} {cause}", index + 1))?;
        }
    }
    Ok(diagrams)
}

fn variants(diagrams: &[OpenerDiagram]) -> Vec<Variation> {
    let mut variants = Vec::new();
    extend(&Variation::default(), Board::default(), diagrams, &mut variants);
    let mirrored = |variant: &Variation| {
        let parts = variant.parts.iter().map(|part| part.mirrored()).collect();
        Variation { is_mirrored: true, parts, ..variant.clone() }
    };
    variants.extend(variants.iter().map(mirrored).collect::<Vec<_>>());
    variants
}

fn add_diagram(
    diagrams: &mut Vec<OpenerDiagram>,
    stage: &StageText,
    index: usize,
    drawn: &[&str],
) -> Result<(), String> {
    let (before, parts) = read_cells(drawn, stage.fires)?;
    if before != Board::default() && diagrams.iter().all(|earlier| earlier.after != before) {
        return Err("follows no earlier one".into());
    }
    let mut diagram = OpenerDiagram::new(before, &parts, stage.fires).ok_or("can't be built")?;
    diagram.name = stage.names.get(index).cloned().unwrap_or_default();
    let after = diagram.after;
    diagrams.push(diagram);
    if let Some(fire) = stage.then {
        diagrams.push(OpenerDiagram::of_next_t(after, fire).ok_or("leaves no slot for the next T")?);
    }
    Ok(())
}

/// The cells that are there already, and the pieces.
fn read_cells(drawn: &[&str], fires: Option<Fire>) -> Result<(Board, Vec<Part>), String> {
    let mut letters: BTreeMap<char, Board> = BTreeMap::new();
    for (y, row) in drawn.iter().rev().enumerate() {
        if row.len() != WIDTH {
            return Err(format!("has a row that is not {WIDTH} cells wide"));
        }
        for (x, letter) in row.chars().enumerate().filter(|&(_, letter)| letter != '.') {
            letters.entry(letter).or_default().columns[x] |= 1 << y;
        }
    }
    let before = letters.remove(&'X').unwrap_or_default();
    let part = |(letter, cells): (char, Board)| {
        let shape = Shape::from_letter(letter).ok_or(format!("holds {letter:?}, which is no piece"))?;
        let spins = if letter == 't' { fires.and_then(Fire::spin_lines) } else { None };
        Ok(Part { shape, cells, stage: 0, spins })
    };
    Ok((before, letters.into_iter().map(part).collect::<Result<_, String>>()?))
}

impl OpenerDiagram {
    fn new(before: Board, parts: &[Part], fires: Option<Fire>) -> Option<OpenerDiagram> {
        let can_build = |way: &[Part]| building::order_all(way, before, Some(Supply::Any), Effort::BOOK).is_ok();
        if !can_build(parts) {
            return None;
        }
        let ways = tiling::arrangements(parts).into_iter().filter(|way| can_build(way)).collect();
        let mut after = part::joined(parts.iter().map(|part| part.cells).chain([before]));
        let rows = after.full_rows();
        after.remove(rows);
        Some(OpenerDiagram { name: String::new(), before, after, ways, rows, fires })
    }

    fn of_next_t(before: Board, fire: Fire) -> Option<OpenerDiagram> {
        moves::placements(&before, Shape::T, Turns::Quarter).into_iter().find_map(|placement| {
            let t =
                Part { shape: Shape::T, cells: Board::of_piece(placement.piece), stage: 0, spins: fire.spin_lines() };
            OpenerDiagram::new(before, &[t], Some(fire))
        })
    }
}

/// Adds every variant that begins with this one, which leaves that board.
fn extend(start: &Variation, left: Board, diagrams: &[OpenerDiagram], variants: &mut Vec<Variation>) {
    let is_over = !start.stages.is_empty() && board::union(&left.columns) == 0;
    if is_over || diagrams.iter().all(|diagram| diagram.before != left) {
        return variants.push(start.clone());
    }
    let cleared = start.stages.iter().fold(0, |rows, stage| rows | stage.rows);
    for diagram in diagrams.iter().filter(|diagram| diagram.before == left) {
        for way in &diagram.ways {
            let mut longer = start.clone();
            longer.name += &diagram.name;
            longer.parts.extend(way.iter().map(|&part| Part {
                cells: Board { columns: part.cells.columns.map(|column| part::in_diagram(column, cleared)) },
                stage: start.stages.len() as u8,
                ..part
            }));
            let rows = part::in_diagram(diagram.rows, cleared);
            longer.stages.push(OpenerStage { pieces: way.len(), fires: diagram.fires, rows });
            extend(&longer, diagram.after, diagrams, variants);
        }
    }
}
