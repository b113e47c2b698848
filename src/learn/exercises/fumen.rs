//! A fumen as things to build: the pieces that its pages place, or the coloured ones of a diagram.

use super::facing::{Facing, faced};
use super::outline::Outline;
use super::{Exercise, Objective, Prompt};
use crate::engine::board::Board;
use crate::engine::building::{self, Effort, Supply};
use crate::formats::fumen::Page;
use crate::game::{Cell, FIELD_HEIGHT, Matrix, Orientation, Shape, Start, WIDTH};

/// One exercise takes at most this many of the pieces that pages place: a bag.
const MOST_PLACED: usize = 7;
/// A diagram with more coloured pieces than this is a game, and no set-up.
const MOST_COLOURED: usize = 28;
/// The cells of seven pieces. The ways to cut a colour into pieces grow too many beyond that.
const MOST_OF_A_COLOUR: usize = 28;
/// One run of exercises takes at most this many pages.
const MOST_PAGES: usize = 200;

/// What there is to build, from the first of these pages on. It stops short of a page that can't be built.
pub fn exercises_of(pages: &[Page], facing: Facing) -> Vec<Exercise> {
    let (mut pages, mut exercises) = (&pages[..pages.len().min(MOST_PAGES)], Vec::new());
    let mut built = None;
    while let Some(page) = pages.first() {
        // The last page of a sequence often just shows what it came to.
        if page.piece.is_none() && built == Some(faced(&page.matrix, facing)) {
            pages = &pages[1..];
            continue;
        }
        let Some((exercise, used)) = first_exercise(pages, facing) else { break };
        (pages, built) = (&pages[used..], Some(finished(&exercise)));
        exercises.push(exercise);
    }
    exercises
}

pub fn can_build(pages: &[Page], facing: Facing) -> bool {
    first_exercise(pages, facing).is_some()
}

/// With how many pages it takes: as many as can be built.
fn first_exercise(pages: &[Page], facing: Facing) -> Option<(Exercise, usize)> {
    let (page, placed) = (pages.first()?, placed_pieces(pages));
    if placed.is_empty() {
        let (board, outlines) = coloured_pieces(&page.matrix);
        return Some((exercise(&board, &outlines, facing, &page.words)?, 1));
    }
    (1..=placed.len())
        .rev()
        .find_map(|used| Some((exercise(&page.matrix, &placed[..used], facing, &page.words)?, used)))
}

fn finished(exercise: &Exercise) -> Matrix {
    let mut matrix = exercise.start.board.clone().unwrap_or_default();
    for placement in exercise.solution(&[]).unwrap_or_default() {
        matrix.put(placement.piece);
        matrix.clear_full_rows();
    }
    matrix
}

fn exercise(board: &Matrix, outlines: &[Outline], facing: Facing, comment: &str) -> Option<Exercise> {
    let is_too_high = outlines.iter().flat_map(|outline| outline.cells).any(|(_, y)| y >= FIELD_HEIGHT as i8);
    if outlines.is_empty() || is_too_high || board.height() > FIELD_HEIGHT {
        return None;
    }
    let mut board = faced(board, facing);
    let rows: Vec<i8> = board.clear_full_rows().into_iter().map(|(y, _)| y).collect();
    let face = |outline: Outline| if facing == Facing::Mirrored { outline.mirrored() } else { outline };
    let outlines: Vec<_> = outlines.iter().map(|&outline| face(outline).after_clearing(&rows)).collect();
    let parts: Vec<_> = outlines.iter().map(|outline| outline.part()).collect();
    let order = building::order_all(&parts, Board::of(&board), Some(Supply::Any), Effort::PLAY).ok()?;
    let mut start = Start::default();
    (start.board, start.queue) = (Some(board), order.iter().map(|placement| placement.piece.shape).collect());
    Some(Exercise { start, goal: Objective::Fill(outlines), prompt: Prompt::Build { facing, comment: comment.into() } })
}

/// The pieces of the first pages, for as long as each page goes on from the last and no row has cleared.
/// One that a page only shows is the last.
fn placed_pieces(pages: &[Page]) -> Vec<Outline> {
    let (mut matrix, mut outlines) = (pages[0].matrix.clone(), Vec::new());
    for page in pages.iter().take(MOST_PLACED) {
        let Some(piece) = page.piece.filter(|&piece| page.matrix == matrix && matrix.fits(piece)) else { break };
        outlines.push(Outline::of(piece));
        matrix.put(piece);
        if !page.locks || !matrix.clear_full_rows().is_empty() {
            break;
        }
    }
    outlines
}

/// The whole pieces among a diagram's coloured cells, from the bottom up and a T last, and the board without them.
fn coloured_pieces(diagram: &Matrix) -> (Matrix, Vec<Outline>) {
    let is_full = |y: i8| (0..WIDTH as i8).all(|x| diagram.is_blocked(x, y));
    let mut outlines = Vec::new();
    for shape in Shape::ALL {
        let everywhere = (0..FIELD_HEIGHT as i8).flat_map(|y| (0..WIDTH as i8).map(move |x| (x, y)));
        let cells: Vec<_> = everywhere.filter(|&(x, y)| diagram.get(x, y) == Some(Cell::Shape(shape))).collect();
        if cells.len() > MOST_OF_A_COLOUR {
            return (diagram.clone(), Vec::new());
        }
        outlines.extend(tiling(shape, &cells, &is_full));
    }
    if outlines.len() > MOST_COLOURED {
        outlines.clear();
    }
    outlines.sort_by_key(|outline| (outline.shape == Shape::T, outline.cells.iter().map(|&(_, y)| y).min()));
    let mut board = diagram.clone();
    for (x, y) in outlines.iter().flat_map(|outline| outline.cells) {
        board.set(x, y, Cell::Empty);
    }
    (board, outlines)
}

/// As many pieces as fit into these cells, which are in order from the floor up and from the left.
fn tiling(shape: Shape, cells: &[(i8, i8)], is_full: &impl Fn(i8) -> bool) -> Vec<Outline> {
    let Some((&first, others)) = cells.split_first() else { return Vec::new() };
    let mut best = Vec::new();
    for outline in outlines_from(shape, first, cells, is_full) {
        let rest: Vec<_> = others.iter().copied().filter(|cell| !outline.cells.contains(cell)).collect();
        let with_it = [vec![outline], tiling(shape, &rest, is_full)].concat();
        if with_it.len() == cells.len() / 4 {
            return with_it;
        }
        best = if with_it.len() > best.len() { with_it } else { best };
    }
    if best.is_empty() { tiling(shape, others, is_full) } else { best }
}

/// The ways for a piece to lie in these cells with its first at `first`. Only a full row can have cut it in two.
fn outlines_from(shape: Shape, first: (i8, i8), cells: &[(i8, i8)], is_full: &impl Fn(i8) -> bool) -> Vec<Outline> {
    let mut outlines = Vec::new();
    for orientation in Orientation::ALL {
        let mut offsets = shape.offsets(orientation);
        offsets.sort_unstable_by_key(|&(x, y)| (y, x));
        let columns = |row: &[(i8, i8)]| row.iter().map(|&(x, _)| first.0 + x - offsets[0].0).collect::<Vec<_>>();
        let (mut found, mut lowest) = (Vec::new(), first.1);
        for row in offsets.chunk_by(|a, b| a.1 == b.1).map(columns) {
            let holds_row = |y: i8| row.iter().all(|&x| cells.contains(&(x, y)));
            let y = (lowest..FIELD_HEIGHT as i8).find(|&y| holds_row(y) || !is_full(y) || found.is_empty());
            let Some(y) = y.filter(|&y| holds_row(y)) else { break };
            found.extend(row.iter().map(|&x| (x, y)));
            lowest = y + 1;
        }
        found.sort_unstable();
        if let Ok(cells) = found.try_into()
            && !outlines.contains(&Outline { shape, cells })
        {
            outlines.push(Outline { shape, cells });
        }
    }
    // One that is whole is likelier than one that is cut.
    outlines.sort_by_key(|outline| outline.cells.iter().map(|&(_, y)| i32::from(y)).sum::<i32>());
    outlines
}
