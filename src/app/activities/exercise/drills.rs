//! The drills for perfect clears and for defence.

use super::course::{Course, FirstTry};
use crate::app::context::{Context, Task};
use crate::app::table::panel::Figure;
use crate::game::Placement;
use crate::learn::defence::{self, Spike};
use crate::learn::perfect_clears::{PerfectClear, Sequels};
use crate::learn::{DrillKind, Exercise, Mastery};
use crate::store::Change;
use crate::t;
use crate::text::{self, Text};

pub fn success_figures(record: &Mastery) -> Vec<Figure> {
    let Some(rate) = record.rate() else { return Vec::new() };
    let recent = t!("place-of", place = record.successes(), count = record.tries.len());
    vec![(t!("drill-success-rate"), text::percent(rate as f64)), (t!("drill-latest-tries"), recent)]
}

/// A deal that is passed over doesn't count.
fn record(drill: DrillKind, first: FirstTry, cx: &mut Context) {
    if first != FirstTry::Skipped {
        cx.save(Change::DrillTried { drill, clean: first == FirstTry::Solved });
    }
}

pub struct SecondPerfectClear(PerfectClear);

impl SecondPerfectClear {
    pub fn new(cx: &mut Context) -> Option<SecondPerfectClear> {
        PerfectClear::second(&mut cx.services.random).map(SecondPerfectClear)
    }
}

impl Course for SecondPerfectClear {
    fn exercise(&self) -> &Exercise {
        &self.0.exercise
    }

    fn note(&mut self, first: FirstTry, cx: &mut Context) {
        record(DrillKind::SecondPerfectClear, first, cx);
    }

    fn advance(&mut self, cx: &mut Context) -> bool {
        SecondPerfectClear::new(cx).map(|fresh| *self = fresh).is_some()
    }

    fn next_name(&self) -> Text {
        t!("drill-new-pieces")
    }

    fn figures(&self, cx: &Context) -> Vec<Figure> {
        success_figures(&cx.profile.learning().drills.of(DrillKind::SecondPerfectClear))
    }
}

/// One perfect clear after another. A slip or a hint sets the count back, and the game goes on.
pub struct PerfectClearRun {
    clear: PerfectClear,
    sequels: Task<Sequels>,
    /// The one that follows, once this is solved.
    next: Option<PerfectClear>,
    made: u32,
    in_a_row: u32,
}

impl PerfectClearRun {
    pub fn new(cx: &mut Context) -> Option<PerfectClearRun> {
        let clear = PerfectClear::first(&mut cx.services.random)?;
        Some(PerfectClearRun {
            sequels: cx.services.tasks.spawn(clear.sequels()),
            clear,
            next: None,
            made: 0,
            in_a_row: 0,
        })
    }
}

impl Course for PerfectClearRun {
    fn exercise(&self) -> &Exercise {
        &self.clear.exercise
    }

    fn note(&mut self, first: FirstTry, cx: &mut Context) {
        self.in_a_row = if first == FirstTry::Solved { self.in_a_row + 1 } else { 0 };
        // At once, so that a run which is left or cut off keeps its best.
        if self.in_a_row > cx.profile.learning().drills.best_run {
            cx.save(Change::PerfectClearRun(self.in_a_row));
        }
    }

    fn solved(&mut self, line: &[Placement], _: &mut Context) {
        self.made += 1;
        self.next = self.clear.next(line, self.sequels.take().unwrap_or_default());
    }

    fn flows_on(&self) -> bool {
        self.next.is_some()
    }

    fn advance(&mut self, cx: &mut Context) -> bool {
        match self.next.take() {
            Some(next) => self.clear = next,
            None => return PerfectClearRun::new(cx).map(|fresh| *self = fresh).is_some(),
        }
        self.sequels = cx.services.tasks.spawn(self.clear.sequels());
        true
    }

    fn next_name(&self) -> Text {
        t!("drill-new-run")
    }

    fn figures(&self, cx: &Context) -> Vec<Figure> {
        vec![
            (t!("drill-perfect-clears"), text::number(self.made)),
            (t!("drill-in-a-row"), text::number(self.in_a_row)),
            (t!("drill-best-run"), text::number(cx.profile.learning().drills.best_run)),
        ]
    }
}

pub struct Defence {
    exercise: Exercise,
    dealt: Vec<&'static Spike>,
    /// Whether this one has been solved or missed.
    is_tried: bool,
}

impl Defence {
    pub fn new(cx: &mut Context) -> Defence {
        Defence::after(Vec::new(), cx)
    }

    fn after(mut dealt: Vec<&'static Spike>, cx: &mut Context) -> Defence {
        let record = cx.profile.learning().drills.of(DrillKind::Defence);
        let spike = defence::choose(&record, &dealt, &mut cx.services.random);
        dealt.push(spike);
        Defence { exercise: spike.exercise(), dealt, is_tried: false }
    }
}

impl Course for Defence {
    fn exercise(&self) -> &Exercise {
        &self.exercise
    }

    fn note(&mut self, first: FirstTry, cx: &mut Context) {
        self.is_tried = true;
        record(DrillKind::Defence, first, cx);
    }

    fn advance(&mut self, cx: &mut Context) -> bool {
        *self = Defence::after(std::mem::take(&mut self.dealt), cx);
        true
    }

    fn next_name(&self) -> Text {
        if self.is_tried { t!("exercise-next") } else { t!("exercise-skip") }
    }

    fn figures(&self, cx: &Context) -> Vec<Figure> {
        success_figures(&cx.profile.learning().drills.of(DrillKind::Defence))
    }
}
