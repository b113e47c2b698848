//! An opener as a drill: one exercise for each of its stages, which follow each other with no break in the queue.
//!
//! The bags are dealt ahead so that the teacher's way gets to the end. They are dealt anew between two stages only if
//! the player has taken another way, which they don't suit.

mod ending;
mod mastery;

use rand::Rng;
use rand::seq::SliceRandom;

pub use self::mastery::Mastery;
use super::bags::Bags;
use super::exercises::target::Run;
use super::exercises::{DrillStage, Exercise, Facing, Guide, GuidedTask, Objective, Prompt};
use crate::engine::board::Board;
use crate::engine::book::{self, Fire, Opener, OpenerDiagram};
use crate::engine::building::{self, Effort, Part, Supply};
use crate::game::{BAG, Placement, Shape, Start};

/// No opener takes more than three bags, and a fourth fills the preview.
const PIECES: usize = 4 * BAG;
/// After so many deals, the one that gets farthest is taken.
const MOST_DEALS: usize = 150;
/// After so many deals that get stuck, the stages before are taken to be the cause.
const DEALS_A_START: usize = 25;

#[derive(Clone, Copy, Debug)]
pub struct Drill {
    pub opener: &'static Opener,
    /// Which way round the bags are dealt for. With no outlines, the other way passes too.
    pub facing: Facing,
    pub guide: Guide,
}

/// One stage of a try.
#[derive(Clone, Debug)]
pub struct DealtStage {
    pub exercise: Exercise,
    drill: Drill,
    bags: Bags,
}

impl Drill {
    pub fn first(&self, chance: &mut impl Rng) -> Option<DealtStage> {
        let mut bags = Bags::default();
        bags.top_up(PIECES, chance);
        self.deal(bags, chance)
    }

    /// The teacher's line for the stage that begins so.
    pub fn line_for(&self, start: &Start) -> Option<Vec<Placement>> {
        self.stage(&Bags::of(start))?.exercise.solution(&[])
    }

    /// The first diagram of each stage in turn, as far as they follow each other.
    pub fn course(&self) -> Vec<OpenerDiagram> {
        let from = |board| self.diagrams(self.facing, board).into_iter().next();
        let following = |last: &OpenerDiagram| if last.after == Board::default() { None } else { from(last.after) };
        std::iter::successors(from(Board::default()), following).collect()
    }

    /// Those that begin with this board.
    fn diagrams(&self, facing: Facing, board: Board) -> Vec<OpenerDiagram> {
        let mut drawn = board;
        if facing == Facing::Mirrored {
            drawn.columns.reverse();
        }
        let face = |drawn: &OpenerDiagram| if facing == Facing::Mirrored { drawn.mirrored() } else { drawn.clone() };
        self.opener.diagrams.iter().filter(|diagram| diagram.before == drawn).map(face).collect()
    }

    fn either_way(&self, board: Board) -> Vec<OpenerDiagram> {
        [Facing::AsDrawn, Facing::Mirrored].into_iter().flat_map(|facing| self.diagrams(facing, board)).collect()
    }

    /// The stage that comes now, with these bags if they lead to the end, and otherwise in an order that does.
    fn deal(&self, mut bags: Bags, chance: &mut impl Rng) -> Option<DealtStage> {
        let (mut best, mut farthest) = (None, 0);
        for deals in 1..=MOST_DEALS {
            let first = self.stage(&bags);
            let (mut stage, mut stages, mut stuck_at) = (first.clone(), 0, 0);
            while let Some(built) = stage {
                let Some(after) = built.left_by(&built.exercise.solution(&[])?) else { return first };
                (stage, stages, stuck_at) = (self.stage(&after), stages + 1, after.drawn);
            }
            if stages > farthest {
                (best, farthest) = (first, stages);
            }
            bags.shuffle_after(if deals % DEALS_A_START == 0 { 0 } else { stuck_at }, chance);
        }
        best
    }

    /// The stage that comes now, if these very pieces can play it.
    fn stage(&self, bags: &Bags) -> Option<DealtStage> {
        let board = Board::of(&bags.matrix);
        let diagrams = if bags.matrix.is_empty() { self.diagrams(self.facing, board) } else { self.either_way(board) };
        let (start, task, stage) = match diagrams.first() {
            None => ending::find(self.opener.ends?, bags, self.guide)?,
            Some(diagram) if diagram.fires == Some(Fire::PerfectClear) => {
                ending::find(Fire::PerfectClear, bags, self.guide)?
            }
            Some(_) => diagrams.iter().find_map(|diagram| self.build(bags.start(), diagram))?,
        };
        let prompt = Prompt::Opener { name: &self.opener.name, stage };
        let exercise = Exercise { start, goal: Objective::Guided(Box::new(task)), prompt };
        Some(DealtStage { exercise, drill: *self, bags: bags.clone() })
    }

    fn build(&self, start: Start, diagram: &OpenerDiagram) -> Option<(Start, GuidedTask, DrillStage)> {
        let (way, line) = buildable(diagram, &start).next()?;
        let mut ways = vec![way];
        if self.guide == Guide::None {
            ways.extend(self.either_way(diagram.before).into_iter().flat_map(|other| other.ways));
        }
        let is_placed = |shape: &Shape| line.iter().any(|placement| placement.piece.shape == *shape);
        let spare = Run::along(&start, &line).shapes().next().filter(|shape| !is_placed(shape));
        let stage = match (line.len(), diagram.fires) {
            (1, Some(fire)) => DrillStage::Spin(fire),
            (_, fires) => DrillStage::Build { fires, spare },
        };
        Some((start, GuidedTask { guide: self.guide, ways, line, ..GuidedTask::default() }, stage))
    }
}

/// The diagram's arrangements that these pieces can build, each with its line.
fn buildable(diagram: &OpenerDiagram, start: &Start) -> impl Iterator<Item = (Vec<Part>, Vec<Placement>)> {
    let shapes: Vec<_> = Run::new(start).shapes().collect();
    diagram.ways.iter().filter_map(move |way| {
        Some((way.clone(), building::order_all(way, diagram.before, Supply::of(&shapes, None), Effort::BOOK).ok()?))
    })
}

fn from_memory(opener: &'static Opener) -> Drill {
    Drill { opener, facing: Facing::AsDrawn, guide: Guide::None }
}

impl DealtStage {
    /// Any first bag, with which each opener passes that it can build. The next bag is unseen until one is chosen.
    pub fn of_any_opener(chance: &mut impl Rng) -> Option<DealtStage> {
        let mut bags = Bags::default();
        bags.top_up(PIECES, chance);
        let (start, mut names, mut ways) = (bags.start_with(BAG), Vec::new(), Vec::new());
        for opener in book::openers() {
            let known = ways.len();
            for diagram in from_memory(opener).either_way(Board::default()) {
                ways.extend(buildable(&diagram, &start).map(|way| (opener, way)));
            }
            names.extend((ways.len() > known).then_some(opener.name.as_str()));
        }
        // The first is the one that a hint follows.
        ways.shuffle(chance);
        let (opener, (_, line)) = ways.first().cloned()?;
        let ways = ways.into_iter().map(|(_, (way, _))| way).collect();
        let task = GuidedTask { guide: Guide::None, ways, line, ..GuidedTask::default() };
        let exercise = Exercise { start, goal: Objective::Guided(Box::new(task)), prompt: Prompt::AnyOpener(names) };
        Some(DealtStage { exercise, drill: from_memory(opener), bags })
    }

    /// The stage after the one that this line has solved. The last has none.
    pub fn next(&self, line: &[Placement], chance: &mut impl Rng) -> Option<DealtStage> {
        let stage = DealtStage { drill: self.built_by(line), ..self.clone() };
        stage.drill.deal(stage.left_by(line)?, chance)
    }

    /// The drill of the opener that this line has built a stage of. Of two that begin alike, it is the book's earlier.
    pub fn built_by(&self, line: &[Placement]) -> Drill {
        if !matches!(self.exercise.prompt, Prompt::AnyOpener(_)) {
            return self.drill;
        }
        let board = Run::along(&self.exercise.start, line).board;
        let is_built = |drill: &Drill| drill.either_way(Board::default()).iter().any(|diagram| diagram.after == board);
        book::openers().iter().map(from_memory).find(is_built).unwrap_or(self.drill)
    }

    /// What this line leaves for the next stage, unless the opener is over.
    fn left_by(&self, line: &[Placement]) -> Option<Bags> {
        let after = self.bags.after(line);
        let is_last = matches!(self.exercise.prompt, Prompt::Opener { stage: DrillStage::AnySpin(_), .. });
        let goes_on = self.drill.opener.ends.is_some() || !self.drill.either_way(Board::of(&after.matrix)).is_empty();
        (goes_on && !is_last && !after.matrix.is_empty()).then_some(after)
    }
}
