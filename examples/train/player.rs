//! The games that lessons come from.
//!
//! A player follows a whole line before it sees more pieces. So the states that are learnt are the very ones that a
//! search ends in, and none was chosen to suit the pieces after it.

use arrayvec::ArrayVec;
use minofall::engine::eval::Evaluator;
use minofall::engine::eval::value::{self, AMOUNTS, Odds, ROW};
use minofall::engine::search::{Search, SearchLimits, View};
use minofall::engine::state::SearchState;
use minofall::game::{Chain, Dealer, Dealing, Matrix, PREVIEW, Placement, Position, Ruleset, Shape, WIDTH};
use rand::RngExt;
use rand::distr::weighted::WeightedIndex;
use rand::rngs::ChaCha8Rng;

/// A game ends after a line one time in so many, so that openings are seen.
const LINES_IN_A_GAME: u32 = 40;
/// The sizes of attacks, each about as often as it is sent.
const ATTACKS: [u32; 10] = [1, 1, 1, 2, 2, 3, 4, 5, 5, 6];

pub struct Task {
    pub odds: Odds,
    pub ruleset: Ruleset,
    pub width: u64,
}

/// A state as a search came upon it.
#[derive(Clone)]
pub struct Scene {
    pub state: SearchState,
    pub queue: ArrayVec<Shape, { PREVIEW + 1 }>,
    /// How much of the queue was used on the way.
    pub played: u8,
}

impl Scene {
    fn after(view: &View, line: &[Placement]) -> Scene {
        Scene { state: view.after_line(line), queue: view.queue().iter().copied().collect(), played: line.len() as u8 }
    }

    pub fn mirrored(&self) -> Scene {
        let mut state = SearchState { spare: self.state.spare.map(Shape::mirrored), ..self.state };
        state.board.columns.reverse();
        Scene { state, queue: self.queue.iter().map(|shape| shape.mirrored()).collect(), ..*self }
    }
}

/// What a search made of a state, after more pieces and some garbage had come.
pub struct Lesson {
    pub start: Scene,
    /// Which of [`AMOUNTS`] came.
    pub amount: u8,
    /// What its best line wins.
    pub rows: f32,
    /// `None` if every line tops out.
    pub end: Option<Scene>,
}

pub struct Player {
    position: Position,
    dealer: Dealer,
    scene: Scene,
    /// How often in a hundred it makes one poor placement instead of following its line. Review meets such stacks.
    slips: u32,
}

impl Player {
    pub fn new(task: &Task, random: &mut ChaCha8Rng) -> Player {
        let mut dealer = Dealer::new(random.random_range(1_000_000..u64::MAX), Dealing::Bags);
        let first =
            Position::new(Matrix::default(), Some(dealer.deal()), [], Chain::default()).with_ruleset(task.ruleset);
        let scene = Scene::after(&View::new(&first, SearchLimits::STANDARD), &[]);
        Player { position: first, dealer, scene, slips: if random.random_ratio(1, 8) { 40 } else { 2 } }
    }

    pub fn play(&mut self, task: &Task, evaluator: &Evaluator, random: &mut ChaCha8Rng) -> Lesson {
        while self.position.queue().len() <= PREVIEW {
            self.position.push(self.dealer.deal());
        }
        let amount = random.sample(WeightedIndex::new(task.odds).expect("some amount has odds"));
        self.take_attacks(random.random_range(AMOUNTS[amount].clone()), random);
        let view = View::new(&self.position, SearchLimits::untimed(&task.ruleset));
        let mut search = Search::new(&view, evaluator, view.placements());
        search.sweep(task.width);
        let best = search.best().filter(|(_, prospect)| prospect.depth == view.depth());
        let line = best.map(|(first, _)| search.line(first));
        let lesson = Lesson {
            start: self.scene.clone(),
            amount: amount as u8,
            rows: line
                .iter()
                .flat_map(|line| view.effects(line))
                .map(|effect| value::winnings(&effect) as f32 / ROW as f32)
                .sum(),
            end: line.as_ref().map(|line| Scene::after(&view, line)),
        };
        match line.filter(|_| !random.random_ratio(1, LINES_IN_A_GAME)) {
            Some(line) => {
                let line = self.vary(line, &search, random);
                self.scene = Scene::after(&view, &line);
                for placement in line {
                    self.position.place(placement);
                }
            }
            None => *self = Player::new(task, random),
        }
        lesson
    }

    /// The search also judges the states partway along its lines, and those that it then passes over.
    fn vary(&self, best: Vec<Placement>, search: &Search, random: &mut ChaCha8Rng) -> Vec<Placement> {
        let slips = random.random_ratio(self.slips, 100);
        if !slips && random.random_ratio(3, 5) {
            return best;
        }
        let mut ranking = search.ranking();
        ranking.retain(|(_, prospect)| prospect.depth > 0);
        let among = if slips { ranking.len() * 2 / 3 + 1 } else { 3 };
        let mut line = search.line(ranking[random.random_range(0..among.min(ranking.len()))].0);
        line.truncate(random.random_range(1..=line.len()));
        line
    }

    /// Most have risen by the time that the search begins. The last may still be cancelled.
    fn take_attacks(&mut self, mut rows: u32, random: &mut ChaCha8Rng) {
        let mut matrix = self.position.matrix().clone();
        let mut pending = self.position.pending_rows();
        let mut risen = 0;
        while rows > 0 {
            let (attack, hole) = (ATTACKS[random.random_range(0..ATTACKS.len())].min(rows), hole(random));
            rows -= attack;
            if risen >= 6 || rows == 0 && random.random_ratio(1, 4) {
                pending += attack;
            } else {
                risen += attack;
                (0..attack).for_each(|_| _ = matrix.raise(hole));
            }
        }
        self.set_matrix(matrix);
        self.position.receive(pending, hole(random));
    }

    fn set_matrix(&mut self, matrix: Matrix) {
        let old = &self.position;
        let position = Position::new(matrix, old.hold(), old.queue(), old.chain());
        self.position = position.with_ruleset(*old.ruleset()).with_attack_state(old.attack_state());
    }
}

fn hole(random: &mut ChaCha8Rng) -> u8 {
    random.random_range(0..WIDTH as u8)
}
