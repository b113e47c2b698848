//! An opener, built again and again from fresh bags: one that was chosen, or whichever the player builds.

use super::course::{Course, FirstTry};
use super::drills::success_figures;
use crate::app::context::Context;
use crate::app::nav::OpenerChoice;
use crate::app::table::panel::Figure;
use crate::game::Placement;
use crate::learn::openers::{DealtStage, Drill};
use crate::learn::{DrillKind, Exercise, Facing, Guide};
use crate::store::Change;
use crate::t;
use crate::text::{self, Text};

/// One try, from an empty matrix to the opener's last stage.
pub struct Openers {
    /// With none, the player chooses by building.
    choice: Option<OpenerChoice>,
    /// That of the chosen opener, for this try.
    drill: Option<Drill>,
    stage: DealtStage,
    /// Counted from 1.
    number: usize,
    sequel: Sequel,
    /// Whether the try has gone into the success rate. A first slip puts it there.
    is_counted: bool,
}

/// What follows a stage.
enum Sequel {
    Unsolved,
    Stage(Box<DealtStage>),
    /// It is clean if it is the try's first end, with no slip on the way.
    End {
        is_clean: bool,
    },
}

impl Openers {
    pub fn new(choice: Option<OpenerChoice>, cx: &mut Context) -> Option<Openers> {
        let drill = choice.map(|OpenerChoice { opener, facing, guide }| {
            let guide = guide.unwrap_or_else(|| cx.profile.learning().opener(opener, facing).guide());
            Drill { opener, facing, guide }
        });
        let stage = match drill {
            Some(drill) => drill.first(&mut cx.services.random)?,
            None => DealtStage::of_any_opener(&mut cx.services.random)?,
        };
        Some(Openers { choice, drill, stage, number: 1, sequel: Sequel::Unsolved, is_counted: false })
    }

    fn count(&mut self, clean: bool, cx: &mut Context) {
        if std::mem::replace(&mut self.is_counted, true) {
            return;
        }
        cx.save(match self.drill {
            Some(Drill { opener, facing, guide }) => {
                Change::OpenerTried { opener: opener.name.clone(), facing, guide, clean }
            }
            None => Change::DrillTried { drill: DrillKind::AnyOpener, clean },
        });
    }
}

impl Course for Openers {
    fn exercise(&self) -> &Exercise {
        &self.stage.exercise
    }

    fn note(&mut self, first: FirstTry, cx: &mut Context) {
        // To pass over a later stage is to give up on it.
        let is_given_up = first == FirstTry::Skipped && self.number > 1;
        if is_given_up || matches!(first, FirstTry::Missed | FirstTry::Helped) {
            self.count(false, cx);
        }
    }

    fn solved(&mut self, line: &[Placement], cx: &mut Context) {
        let next = self.stage.next(line, &mut cx.services.random);
        self.sequel = next.map(Box::new).map_or(Sequel::End { is_clean: !self.is_counted }, Sequel::Stage);
        if matches!(self.sequel, Sequel::End { .. }) {
            self.count(true, cx);
        }
    }

    fn flows_on(&self) -> bool {
        matches!(self.sequel, Sequel::Stage(_))
    }

    fn advance(&mut self, cx: &mut Context) -> bool {
        if let Sequel::Stage(stage) = std::mem::replace(&mut self.sequel, Sequel::Unsolved) {
            (self.stage, self.number) = (*stage, self.number + 1);
            return true;
        }
        let Some(fresh) = Openers::new(self.choice, cx) else { return false };
        *self = fresh;
        true
    }

    fn next_name(&self) -> Text {
        t!("drill-new-pieces")
    }

    fn verdict(&self) -> Text {
        t!("drill-built")
    }

    fn is_celebrated(&self) -> bool {
        matches!(self.sequel, Sequel::End { is_clean: true })
    }

    fn place(&self) -> Option<Text> {
        Some(if self.drill.is_some_and(|drill| drill.facing == Facing::Mirrored) {
            t!("drill-part-mirrored", part = self.number)
        } else {
            t!("drill-part", part = self.number)
        })
    }

    fn figures(&self, cx: &Context) -> Vec<Figure> {
        let Some(Drill { opener, facing, guide }) = self.drill else {
            return success_figures(&cx.profile.learning().drills.of(DrillKind::AnyOpener));
        };
        let mastery = cx.profile.learning().opener(opener, facing);
        if guide == Guide::None {
            success_figures(&mastery)
        } else {
            vec![(t!("drill-clean-builds"), text::number(mastery.done))]
        }
    }
}
