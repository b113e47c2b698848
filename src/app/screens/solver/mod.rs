//! The chance of a perfect clear in a position of Practice, its solutions piece by piece, and the queues that fail.

mod picture;
mod search;

use self::picture::Layout;
use self::search::Search;
use crate::app::clock::Clock;
use crate::app::context::Context;
use crate::app::draw::Canvas;
use crate::app::input::Input;
use crate::app::nav::{Nav, Order, Screen, SolverQuestion};
use crate::app::widgets::{Gesture, Hint, Item, Look, Menu, cycled, draw_header, draw_hints, wants_back, zone};
use crate::engine::solver::{self, Solution, Survey};
use crate::game::{Shape, Start};
use crate::store::settings::Key;
use crate::t;
use crate::text::{self, Text};

/// How often the bar of a search moves.
const PROGRESS_STEP: Clock = 200;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Row {
    Solution,
    Piece,
    Failure,
    Lines,
}

enum Answer {
    Searching(Search),
    Found(Survey),
    /// Why there is nothing to search.
    Refused(Text),
}

pub struct Solver {
    question: SolverQuestion,
    possible_lines: Vec<u32>,
    lines: u32,
    answer: Answer,
    /// It is the row that is remembered and not its index, since an answer adds rows above it.
    selected: Row,
    solution: usize,
    /// The piece of the solution that is on view, or with none all at once.
    piece: Option<usize>,
    failure: usize,
}

impl Solver {
    pub fn new(question: SolverQuestion, cx: &Context) -> Solver {
        let possible_lines = solver::possible_lines(&question.matrix);
        let lines = possible_lines.iter().copied().min_by_key(|lines| lines.abs_diff(solver::USUAL_LINES));
        let answer = match lines {
            Some(lines) => Answer::Searching(Search::start(&question, lines, cx)),
            None => Answer::Refused(t!("solver-out-of-reach", lines = solver::MAX_LINES, pieces = solver::MAX_PIECES)),
        };
        let lines = lines.unwrap_or(solver::USUAL_LINES);
        Solver {
            question,
            possible_lines,
            lines,
            answer,
            selected: Row::Solution,
            solution: 0,
            piece: None,
            failure: 0,
        }
    }

    fn survey(&self) -> Option<&Survey> {
        if let Answer::Found(survey) = &self.answer { Some(survey) } else { None }
    }

    fn items(&self, layout: &Layout) -> Vec<Item<Row>> {
        let place = |index: usize, count: usize| t!("place-of", place = index + 1, count = count);
        let mut rows = Vec::new();
        if let Some(Survey { solutions, failing, .. }) = self.survey() {
            if let Some(solution) = solutions.get(self.solution) {
                let piece =
                    self.piece.map_or_else(|| t!("solver-all-pieces"), |index| place(index, solution.line.len()));
                rows.push((Row::Solution, t!("solver-solution"), place(self.solution, solutions.len())));
                rows.push((Row::Piece, t!("solver-piece"), piece));
            }
            if !failing.is_empty() {
                rows.push((Row::Failure, t!("solver-failing-queue"), place(self.failure, failing.len())));
            }
        }
        if self.possible_lines.len() > 1 {
            rows.push((Row::Lines, t!("solver-lines"), text::number(self.lines)));
        }
        let item = |(index, (id, label, value))| {
            let area = layout.row(index);
            Item { id, area, label, look: Look::Choice(value, zone(area, (area.w * 0.46).min(200.0))) }
        };
        rows.into_iter().enumerate().map(item).collect()
    }

    /// The solution on view, unless a queue that fails is.
    fn shown(&self) -> Option<&Solution> {
        self.survey()?.solutions.get(self.solution).filter(|_| self.selected != Row::Failure)
    }

    /// The pieces on view, the held one first.
    fn queue(&self) -> Option<&[Shape]> {
        self.shown().map(|solution| &solution.queue).or(self.survey()?.failing.get(self.failure)).map(Vec::as_slice)
    }

    fn step(&mut self, row: Row, by: i32, cx: &Context) {
        let stepped = |index: usize, count: usize| (index as i32 + by).rem_euclid(count.max(1) as i32) as usize;
        let (solutions, failures) =
            self.survey().map_or((0, 0), |survey| (survey.solutions.len(), survey.failing.len()));
        match row {
            Row::Solution => (self.solution, self.piece) = (stepped(self.solution, solutions), None),
            Row::Piece => {
                let count = self.shown().map_or(0, |solution| solution.line.len());
                self.piece = stepped(self.piece.map_or(0, |index| index + 1), count + 1).checked_sub(1);
            }
            Row::Failure => self.failure = stepped(self.failure, failures),
            Row::Lines => {
                self.lines = cycled(&self.possible_lines, self.lines, by);
                self.answer = Answer::Searching(Search::start(&self.question, self.lines, cx));
                (self.solution, self.piece, self.failure) = (0, None, 0);
            }
        }
    }

    fn play(&self) -> Option<Nav> {
        let (board, hold) = (Some(self.question.matrix.clone()), self.question.hold);
        let queue = self.queue()?[usize::from(hold.is_some())..].into();
        Some(Nav::Answer(Order::PlayQueue(Box::new(Start { board, queue, hold, ..Start::default() }))))
    }
}

impl Screen for Solver {
    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Nav> {
        if wants_back(input, cx.stage) {
            return Some(Nav::Back);
        }
        // The selected row decides which queue is played, and the way to the button leads over the other rows.
        if matches!(input, Input::MouseMove(_)) {
            return None;
        }
        let layout = Layout::of(cx.stage);
        if input.click().is_some_and(|at| layout.play.contains(at)) {
            return self.play();
        }
        let items = self.items(&layout);
        let mut menu = Menu::on(self.selected, &items);
        let gesture = menu.input(&items, input, cx);
        if self.survey().is_some() || gesture.is_some() {
            self.selected = menu.current(&items)?.id;
        }
        match gesture? {
            (row, Gesture::Step(by)) => self.step(row, by, cx),
            (_, _) if input.click().is_none() => return self.play(),
            _ => {}
        }
        None
    }

    fn tick(&mut self, _: &mut Context) -> Option<Nav> {
        let Answer::Searching(search) = &mut self.answer else { return None };
        self.answer = match search.take()? {
            Ok(survey) => survey.count.obstacle.map_or(Answer::Found(survey), |cause| Answer::Refused(cause.into())),
            Err(limit) => Answer::Refused(limit.into()),
        };
        None
    }

    fn next_change(&self, cx: &Context) -> Option<Clock> {
        matches!(self.answer, Answer::Searching(_)).then(|| (cx.now + 1).next_multiple_of(PROGRESS_STEP))
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        let layout = Layout::of(cx.stage);
        let items = self.items(&layout);
        draw_header(canvas, t!("solver-title"));
        picture::draw(canvas, &layout, self);
        Menu::on(self.selected, &items).draw(canvas, &items);
        let mut hints = Vec::new();
        hints.extend((items.len() > 1).then(Hint::choose));
        hints.extend((!items.is_empty()).then(|| Hint::sideways(t!("solver-change"))));
        hints.extend(self.queue().map(|_| Hint::new(&[Key::Enter], t!("solver-play"))));
        let is_searching = matches!(self.answer, Answer::Searching(_));
        hints.push(if is_searching { Hint::new(&[Key::Escape], t!("cancel")) } else { Hint::back() });
        draw_hints(canvas, &hints);
    }
}
