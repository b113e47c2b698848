//! One opener, built again and again from fresh bags.

use super::course::{Course, FirstTry};
use crate::app::context::Context;
use crate::app::nav::OpenerChoice;
use crate::app::table::panel::Figure;
use crate::game::Placement;
use crate::learn::openers::Drill;
use crate::learn::{Exercise, Facing, Guide};
use crate::store::Change;
use crate::t;
use crate::text::{self, Text};

/// One try, from an empty matrix to the opener's last stage.
pub struct Openers {
    choice: OpenerChoice,
    drill: Drill,
    exercise: Exercise,
    /// Counted from 1.
    stage: usize,
    sequel: Sequel,
    /// Whether the try has gone into the success rate. A first slip puts it there.
    is_counted: bool,
}

/// What follows a stage.
enum Sequel {
    Unsolved,
    Stage(Box<Exercise>),
    /// It is clean if it is the try's first end, with no slip on the way.
    End {
        is_clean: bool,
    },
}

impl Openers {
    pub fn new(choice: OpenerChoice, cx: &mut Context) -> Option<Openers> {
        let OpenerChoice { opener, facing, guide } = choice;
        let guide = guide.unwrap_or_else(|| cx.profile.learning().opener(opener, facing).guide());
        let drill = Drill { opener, facing, guide };
        let exercise = drill.first(cx.services.fresh_seed())?;
        Some(Openers { choice, drill, exercise, stage: 1, sequel: Sequel::Unsolved, is_counted: false })
    }

    fn count(&mut self, is_clean: bool, cx: &mut Context) {
        if !std::mem::replace(&mut self.is_counted, true) {
            let Drill { opener, facing, guide, .. } = self.drill;
            cx.save(Change::OpenerTried { opener: opener.name.clone(), facing, guide, clean: is_clean });
        }
    }
}

impl Course for Openers {
    fn exercise(&self) -> &Exercise {
        &self.exercise
    }

    fn note(&mut self, first: FirstTry, cx: &mut Context) {
        if matches!(first, FirstTry::Missed | FirstTry::Helped) {
            self.count(false, cx);
        }
    }

    fn solved(&mut self, line: &[Placement], cx: &mut Context) {
        let next = self.drill.next(&self.exercise, line, cx.services.fresh_seed());
        self.sequel = next.map(Box::new).map_or(Sequel::End { is_clean: !self.is_counted }, Sequel::Stage);
        if matches!(self.sequel, Sequel::End { .. }) {
            self.count(true, cx);
        }
    }

    fn advance(&mut self, cx: &mut Context) -> bool {
        if let Sequel::Stage(exercise) = std::mem::replace(&mut self.sequel, Sequel::Unsolved) {
            (self.exercise, self.stage) = (*exercise, self.stage + 1);
            return true;
        }
        let Some(fresh) = Openers::new(self.choice, cx) else { return false };
        *self = fresh;
        true
    }

    fn next_name(&self) -> Text {
        match self.sequel {
            Sequel::Stage(_) => t!("drill-go-on"),
            Sequel::Unsolved | Sequel::End { .. } => t!("drill-new-pieces"),
        }
    }

    fn verdict(&self) -> Text {
        if matches!(self.sequel, Sequel::End { .. }) { t!("drill-built") } else { t!("drill-part-done") }
    }

    fn is_celebrated(&self) -> bool {
        matches!(self.sequel, Sequel::End { is_clean: true })
    }

    fn place(&self) -> Option<Text> {
        Some(if self.drill.facing == Facing::Mirrored {
            t!("drill-part-mirrored", part = self.stage)
        } else {
            t!("drill-part", part = self.stage)
        })
    }

    fn figures(&self, cx: &Context) -> Vec<Figure> {
        let mastery = cx.profile.learning().opener(self.drill.opener, self.drill.facing);
        if self.drill.guide != Guide::None {
            return vec![(t!("drill-clean-builds"), text::number(mastery.done))];
        }
        let Some(rate) = mastery.rate() else { return Vec::new() };
        let recent = t!("place-of", place = mastery.successes(), count = mastery.tries.len());
        vec![(t!("drill-success-rate"), text::percent(rate as f64)), (t!("drill-latest-tries"), recent)]
    }
}
