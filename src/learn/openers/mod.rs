//! An opener as a drill: one exercise for each of its stages, dealt from random bags that can build it.
//!
//! A stage is dealt only once the last is built, since a player who picks one of several ways can't see the next bag.

mod mastery;

pub use self::mastery::Mastery;
use super::exercises::target::{Run, Target};
use super::exercises::{DrillStage, Exercise, Facing, Guide, GuidedTask, Objective, Prompt, unfolded};
use crate::engine::board::Board;
use crate::engine::book::{Fire, Opener, OpenerDiagram};
use crate::engine::building::{self, Effort, Supply};
use crate::engine::movegen::moves::Turns;
use crate::engine::solver::{self, Sight};
use crate::game::{Chain, Dealer, Dealing, Matrix, Placement, Position, Shape, Start};

/// After so many bags that can't build a stage, the pieces that were left over are taken to rule it out.
const MOST_BAGS: usize = 500;

#[derive(Clone, Copy, Debug)]
pub struct Drill {
    pub opener: &'static Opener,
    /// Which way round the bags are dealt for. With no outlines, the other way passes too.
    pub facing: Facing,
    pub guide: Guide,
}

impl Drill {
    pub fn first(&self, seed: u64) -> Option<Exercise> {
        self.deal(&Matrix::default(), &[], self.diagrams(self.facing, Board::default()), seed)
    }

    /// The stage after the one that this line has solved, with the pieces that it left over. The last has none.
    pub fn next(&self, solved: &Exercise, line: &[Placement], seed: u64) -> Option<Exercise> {
        let mut matrix = solved.start.board.clone().unwrap_or_default();
        for placement in line {
            matrix.put(placement.piece);
            matrix.clear_full_rows();
        }
        if matrix.is_empty() {
            return None;
        }
        let left: Vec<_> = Run::along(&solved.start, line).shapes().collect();
        self.deal(&matrix, &left, self.either_way(Board::of(&matrix)), seed)
    }

    /// The first diagram of each stage in turn, as far as they follow each other.
    pub fn course(&self) -> Vec<OpenerDiagram> {
        let from = |board| self.diagrams(self.facing, board).into_iter().next();
        let following = |last: &OpenerDiagram| if last.after == Board::default() { None } else { from(last.after) };
        std::iter::successors(from(Board::default()), following).collect()
    }

    /// Those that begin with this board.
    fn diagrams(&self, facing: Facing, board: Board) -> Vec<OpenerDiagram> {
        let face = |drawn: &OpenerDiagram| if facing == Facing::Mirrored { drawn.mirrored() } else { drawn.clone() };
        self.opener.diagrams.iter().map(face).filter(|diagram| diagram.before == board).collect()
    }

    fn either_way(&self, board: Board) -> Vec<OpenerDiagram> {
        [Facing::AsDrawn, Facing::Mirrored].into_iter().flat_map(|facing| self.diagrams(facing, board)).collect()
    }

    fn deal(&self, matrix: &Matrix, left: &[Shape], diagrams: Vec<OpenerDiagram>, seed: u64) -> Option<Exercise> {
        let is_perfect_clear = diagrams.first()?.fires == Some(Fire::PerfectClear);
        let mut dealer = Dealer::new(seed, Dealing::Bags);
        (0..MOST_BAGS).find_map(|_| {
            let mut start = Start::default();
            (start.board, start.hold) = (Some(matrix.clone()), left.first().copied());
            start.queue = left.iter().skip(1).copied().chain(Shape::ALL.map(|_| dealer.deal())).collect();
            if is_perfect_clear {
                return self.perfect_clear(start, diagrams[0].ways[0].len());
            }
            diagrams.iter().find_map(|diagram| self.stage(&start, diagram))
        })
    }

    fn stage(&self, start: &Start, diagram: &OpenerDiagram) -> Option<Exercise> {
        let shapes: Vec<_> = Run::new(start).shapes().collect();
        let (way, line) = diagram.ways.iter().find_map(|way| {
            Some((way, building::order_all(way, diagram.before, Supply::of(&shapes, None), Effort::BOOK).ok()?))
        })?;
        let mut ways = vec![way.clone()];
        if self.guide == Guide::None {
            ways.extend(self.either_way(diagram.before).into_iter().flat_map(|other| other.ways));
        }
        let stage = match (line.len(), diagram.fires) {
            (1, Some(fire)) => DrillStage::Spin(fire),
            (_, fires) => DrillStage::Build { fires, spare: Run::along(start, &line).shapes().next() },
        };
        let task = GuidedTask { guide: self.guide, ways, line, ..GuidedTask::default() };
        Some(self.exercise(start.clone(), task, stage))
    }

    /// Any solution passes, so the bag is cut to the pieces that can be part of one.
    fn perfect_clear(&self, mut start: Start, pieces: usize) -> Option<Exercise> {
        start.queue = start.queue[..pieces + usize::from(start.hold.is_none())].into();
        let matrix = start.board.clone()?;
        let position = Position::new(matrix.clone(), start.hold, start.queue.iter().copied(), Chain::default());
        let line = solver::in_sight(&position, Sight { turns: Turns::Quarter, ..Sight::FULL })?;
        let outlines = unfolded(&matrix, line.iter().map(|placement| placement.piece));
        let parts = outlines.into_iter().map(|outline| outline.part()).collect();
        let target = Target { perfect_clear: true, ..Target::default() };
        Some(self.exercise(start, GuidedTask::of_line(parts, line, target, self.guide), DrillStage::PerfectClear))
    }

    fn exercise(&self, start: Start, task: GuidedTask, stage: DrillStage) -> Exercise {
        let prompt = Prompt::Opener { name: &self.opener.name, stage };
        Exercise { start, goal: Objective::Guided(Box::new(task)), prompt }
    }
}
