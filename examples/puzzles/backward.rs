//! Building a puzzle from its answer: pieces are taken off a stack, last first, and the rows that they cleared come back.

use minofall::engine::board::{self, Board};
use minofall::engine::movegen::moves::{self, Turns};
use minofall::game::{Cell, Matrix, Orientation, Piece, Placement, Shape, Spin, Start, WIDTH};
use minofall::learn::puzzles::PuzzleTheme;
use minofall::learn::target::Run;
use minofall::learn::{self, Target};
use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::propose::{Idea, MOST_PIECES};

/// A start with more holes looks like no game.
const MOST_HOLES: u32 = 9;
const HIGHEST: u32 = 11;

/// What one piece of the answer does.
#[derive(Clone, Copy, PartialEq)]
enum Deed {
    Stack,
    Clear(u32),
    Spin(u32),
    /// Clears the top row of the garbage.
    Dig,
}

/// The answer from some point on.
#[derive(Clone, Default)]
struct Ending {
    board: Board,
    /// So many rows at the bottom are garbage.
    garbage: u32,
    line: Vec<Placement>,
    /// What each of those clears.
    lines: Vec<u32>,
}

/// The deeds, first to last, and the target that they meet.
fn plan(theme: PuzzleTheme, chance: &mut ChaCha8Rng) -> (Vec<Deed>, Target) {
    let none = Target::default();
    let pieces = match theme {
        PuzzleTheme::TSpinTriple => chance.random_range(2..=5),
        PuzzleTheme::SpinChain => chance.random_range(3..=MOST_PIECES),
        _ => chance.random_range(5..=MOST_PIECES),
    };
    let before = |last: Deed, others: &[Deed], chance: &mut ChaCha8Rng| -> Vec<Deed> {
        (1..pieces).map(|_| *others.choose(chance).unwrap()).chain([last]).collect()
    };
    let mostly_stacking = [Deed::Stack, Deed::Stack, Deed::Stack, Deed::Stack, Deed::Stack, Deed::Clear(1)];
    let clearing = [Deed::Stack, Deed::Stack, Deed::Clear(1)];
    match theme {
        PuzzleTheme::TSpin => (before(Deed::Spin(2), &mostly_stacking, chance), Target { spin_lines: 2, ..none }),
        PuzzleTheme::TSpinTriple => (before(Deed::Spin(3), &mostly_stacking, chance), Target { spin_lines: 3, ..none }),
        PuzzleTheme::SpinChain => {
            let &(first, second) = [(2, 2), (2, 2), (2, 2), (2, 3), (3, 2)].choose(chance).unwrap();
            let mut deeds = before(Deed::Spin(second), &[Deed::Stack], chance);
            deeds[chance.random_range(0..pieces - 1)] = Deed::Spin(first);
            (deeds, Target { spin_lines: (first + second) as u8, ..none })
        }
        PuzzleTheme::PerfectClear => {
            let last = Deed::Clear(chance.random_range(1..=3));
            (before(last, &clearing, chance), Target { perfect_clear: true, ..none })
        }
        PuzzleTheme::FourLines => (before(Deed::Clear(4), &mostly_stacking, chance), Target { four_lines: 1, ..none }),
        PuzzleTheme::Combo => (vec![Deed::Clear(1); pieces], Target { combo: Some(pieces as u8 - 1), ..none }),
        PuzzleTheme::Dig => {
            let deeds = before(Deed::Dig, &[Deed::Stack, Deed::Clear(1), Deed::Dig, Deed::Dig], chance);
            let garbage_lines = deeds.iter().filter(|&&deed| deed == Deed::Dig).count() as u8;
            (deeds, Target { garbage_lines, ..none })
        }
        PuzzleTheme::Mend => (before(Deed::Clear(1), &clearing, chance), Target { holes: Some(0), ..none }),
    }
}

/// What the answer leaves: a low stack, perhaps on garbage, and with a roof if the last piece is to spin.
fn remains(theme: PuzzleTheme, last: Deed, chance: &mut ChaCha8Rng) -> Ending {
    let mut ending = Ending::default();
    if theme == PuzzleTheme::PerfectClear {
        return ending;
    }
    let mut height: i32 = chance.random_range(0..=2);
    for column in &mut ending.board.columns {
        height = (height + [-2, -1, -1, 0, 0, 0, 0, 1, 1, 2].choose(chance).unwrap()).clamp(0, 3);
        *column = (1 << height) - 1;
    }
    if last == Deed::Spin(3) || last == Deed::Spin(2) && chance.random_ratio(1, 4) {
        let wall = chance.random_range(0..WIDTH - 3);
        ending.board.columns[wall..wall + 4].copy_from_slice(&[0b11, 0b10, 0, 0]);
        if chance.random() {
            ending.board.columns.reverse();
        }
    }
    let full = ending.board.full_rows();
    ending.board.remove(full);
    let open = ending.board.columns.iter().position(|&column| column == 0);
    if let Some(hole) = open.filter(|_| theme != PuzzleTheme::Mend) {
        ending.garbage = chance.random_range(0..=2);
        ending.board.raise(ending.garbage);
        ending.board.columns[hole] = 0;
    }
    ending
}

/// Whether every cell is joined to the floor by others, as nearly all are in a game.
fn stands(board: &Board) -> bool {
    let mut reached = board.columns.map(|column| column & 1);
    loop {
        let beside = |x: usize| reached.get(x).copied().unwrap_or(0);
        let grown = std::array::from_fn(|x| {
            (reached[x] | reached[x] << 1 | reached[x] >> 1 | beside(x + 1) | beside(x.wrapping_sub(1)))
                & board.columns[x]
        });
        if grown == reached {
            return reached == board.columns;
        }
        reached = grown;
    }
}

impl Ending {
    /// Whether the line does the same on another board.
    fn plays_on(&self, mut board: Board) -> bool {
        self.line.iter().zip(&self.lines).all(|(placement, &lines)| {
            let is_in_reach = moves::placements(&board, placement.piece.shape, Turns::Quarter).contains(placement);
            board.put(placement.piece);
            is_in_reach && board.remove(board.full_rows()) == lines
        })
    }

    /// The shapes of the line come from two bags at most.
    fn may_begin_with(&self, shape: Shape) -> bool {
        let shapes: Vec<_> = [shape].into_iter().chain(self.line.iter().map(|one| one.piece.shape)).collect();
        let differ = |part: &[Shape]| (1..part.len()).all(|index| !part[..index].contains(&part[index]));
        (0..shapes.len()).any(|end| differ(&shapes[..end]) && differ(&shapes[end..]))
    }

    /// The ending that is one piece longer, by a piece of one of these shapes that is needed and does this deed.
    fn preceded(&self, deed: Deed, shapes: &[Shape], chance: &mut ChaCha8Rng) -> Option<Ending> {
        let lines = match deed {
            Deed::Stack => 0,
            Deed::Clear(lines) | Deed::Spin(lines) => lines,
            Deed::Dig => 1,
        };
        let highest = if matches!(deed, Deed::Stack | Deed::Dig) { self.garbage } else { self.board.height() };
        let garbage = self.garbage + u32::from(deed == Deed::Dig);
        let mut candidates = Vec::new();
        for at in self.garbage..=highest {
            let (below, rows) = ((1 << at) - 1, ((1 << lines) - 1) << at);
            let full = Board { columns: self.board.columns.map(|one| one & below | rows | (one & !below) << lines) };
            let ys = if lines == 0 { at..full.height() } else { at.saturating_sub(2)..at + lines + 2 };
            for piece in pieces(shapes, ys) {
                let cells = Board::of_piece(piece);
                let touched = board::union(&cells.columns);
                let in_rows = || board::count(&cells.columns.map(|column| column & rows));
                if touched & rows == rows
                    && touched.trailing_zeros() >= self.garbage
                    && cells.without(&full) == Board::default()
                    && (deed != Deed::Dig || in_rows() == 1)
                {
                    candidates.push((piece, full.without(&cells)));
                }
            }
        }
        candidates.shuffle(chance);
        candidates.into_iter().find_map(|(piece, board)| {
            let is_spin = matches!(deed, Deed::Spin(_));
            let placement = Placement { piece, spin: if is_spin { Spin::Full } else { Spin::None } };
            // Most pieces of a real answer are simply dropped.
            let is_sound = (is_spin || !board.covers(piece) || chance.random_ratio(1, 6))
                && board.height() <= HIGHEST
                && stands(&board)
                && moves::placements(&board, piece.shape, Turns::Quarter).contains(&placement)
                && (lines > 0 || !self.plays_on(board));
            let (line, lines) = ([&[placement], &self.line[..]].concat(), [&[lines], &self.lines[..]].concat());
            is_sound.then_some(Ending { board, garbage, line, lines })
        })
    }

    fn matrix(&self) -> Matrix {
        let garbage = Board { columns: self.board.columns.map(|column| column & ((1 << self.garbage) - 1)) };
        let mut matrix = Matrix::default();
        board::cells_of(&garbage).into_iter().for_each(|(x, y)| matrix.set(x, y, Cell::Garbage));
        learn::colour(&mut matrix, self.board.without(&garbage));
        matrix
    }
}

/// Every way for these shapes to lie inside the walls, with their centres in these rows.
fn pieces(shapes: &[Shape], rows: std::ops::Range<u32>) -> Vec<Piece> {
    let mut pieces = Vec::new();
    for &shape in shapes {
        for orientation in Orientation::ALL {
            let places = rows.clone().flat_map(|y| (0..WIDTH as i8).map(move |x| (x, y as i8)));
            let is_inside = |piece: &Piece| piece.cells().iter().all(|&(x, y)| (0..WIDTH as i8).contains(&x) && y >= 0);
            let all = places.map(|(x, y)| Piece { shape, orientation, x, y });
            pieces.extend(all.filter(|piece| moves::canonical(*piece) == *piece).filter(is_inside));
        }
    }
    pieces
}

pub fn idea(theme: PuzzleTheme, chance: &mut ChaCha8Rng) -> Option<Idea> {
    let (deeds, target) = plan(theme, chance);
    let mut ending = remains(theme, *deeds.last()?, chance);
    // A T that need not spin could often be saved for a shorter answer.
    let is_plain = |shape| shape != Shape::T || target.spin_lines == 0;
    for &deed in deeds.iter().rev() {
        let suits = |&shape: &Shape| if matches!(deed, Deed::Spin(_)) { shape == Shape::T } else { is_plain(shape) };
        let shapes: Vec<_> = Shape::ALL.into_iter().filter(suits).filter(|&one| ending.may_begin_with(one)).collect();
        ending = ending.preceded(deed, &shapes, chance)?;
    }
    let mut queue: Vec<_> = ending.line.iter().map(|placement| placement.piece.shape).collect();
    let mut start = Start::default();
    // One of the pieces waits in hold, and one that is of no use comes in its place.
    if queue.len() < MOST_PIECES && chance.random() {
        let spares: Vec<_> = Shape::ALL.into_iter().filter(|&one| is_plain(one) && !queue.contains(&one)).collect();
        let index = chance.random_range(0..queue.len());
        start.hold = Some(std::mem::replace(&mut queue[index], *spares.choose(chance)?));
    }
    (start.board, start.queue) = (Some(ending.matrix()), queue.into());
    let run = Run::new(&start);
    let is_met_by = |count: usize| target.is_met(&Run::along(&start, &ending.line[..count]));
    let is_fair = run.holes() <= MOST_HOLES
        && run.board.height() >= 2
        && (theme != PuzzleTheme::Mend || run.holes() > 0)
        && (1..=deeds.len()).find(|&count| is_met_by(count)) == Some(deeds.len());
    is_fair.then_some(Idea { start, target, line: ending.line })
}
