//! A survey on a thread of its own, which stops when nobody waits for it any more.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use crate::app::context::{Context, Task};
use crate::app::nav::SolverQuestion;
use crate::engine::solver::{self, Conditions, LimitError, Survey};

pub struct Search {
    task: Task<Result<Survey, LimitError>>,
    /// The thread has it only weakly, and so sees when this is dropped.
    percent: Arc<AtomicU32>,
}

impl Search {
    pub fn start(question: &SolverQuestion, lines: u32, cx: &Context) -> Search {
        let percent = Arc::new(AtomicU32::new(0));
        let (matrix, shared) = (question.matrix.clone(), Arc::downgrade(&percent));
        let queues = question.hold.into_iter().fold(question.queues.clone(), |queues, held| queues.behind(held));
        let conditions = Conditions { lines, hold: true, movement: question.movement };
        let progress = move |share: f64| {
            let Some(percent) = shared.upgrade() else { return ControlFlow::Break(()) };
            percent.store((100.0 * share) as u32, Ordering::Relaxed);
            ControlFlow::Continue(())
        };
        Search {
            task: cx.services.tasks.spawn(move || solver::survey(&matrix, &queues, conditions, &progress)),
            percent,
        }
    }

    pub fn share(&self) -> f32 {
        self.percent.load(Ordering::Relaxed) as f32 / 100.0
    }

    pub fn take(&mut self) -> Option<Result<Survey, LimitError>> {
        self.task.take()
    }
}
