//! The player's own mistakes that are due.

use super::course::{Course, FirstTry};
use crate::app::context::Context;
use crate::app::table::panel::Figure;
use crate::learn::{Exercise, Recall};
use crate::store::Change;
use crate::t;
use crate::text::Text;

pub struct Cards {
    /// The names of those still to come, the next one last.
    waiting: Vec<String>,
    count: usize,
    name: String,
    exercise: Exercise,
    /// What became of this one.
    comes_back: Option<Text>,
}

/// One that can't be played is dropped, or it would be due for ever.
fn deal(waiting: &mut Vec<String>, cx: &mut Context) -> Option<(String, Exercise)> {
    while let Some(name) = waiting.pop() {
        let Some(card) = cx.profile.learning().cards.all().get(&name) else { continue };
        match card.exercise() {
            Some(exercise) => return Some((name, exercise)),
            None => cx.save(Change::CardDropped { name, tries: card.tries() }),
        }
    }
    None
}

impl Cards {
    pub fn due(cx: &mut Context) -> Option<Cards> {
        let due = cx.profile.learning().cards.sitting(cx.today());
        let mut waiting: Vec<String> = due.into_iter().rev().map(String::from).collect();
        let (name, exercise) = deal(&mut waiting, cx)?;
        Some(Cards { count: waiting.len() + 1, waiting, name, exercise, comes_back: None })
    }
}

impl Course for Cards {
    fn exercise(&self) -> &Exercise {
        &self.exercise
    }

    fn counts_first_try(&self) -> bool {
        true
    }

    fn note(&mut self, first: FirstTry, cx: &mut Context) {
        let recall = match first {
            FirstTry::Solved => Recall::Solved,
            FirstTry::Missed | FirstTry::Helped => Recall::Missed,
            FirstTry::Skipped => return,
        };
        let Some(card) = cx.profile.learning().cards.all().get(&self.name).cloned() else { return };
        cx.save(Change::CardTried { name: self.name.clone(), card, recall, day: cx.today() });
        self.comes_back = Some(match cx.profile.learning().cards.all().get(&self.name).and_then(|card| card.memory) {
            Some(memory) => t!("card-comes-back-in", days = memory.days().max(1)),
            None => t!("card-learned"),
        });
    }

    fn advance(&mut self, cx: &mut Context) -> bool {
        let Some(next) = deal(&mut self.waiting, cx) else { return false };
        ((self.name, self.exercise), self.comes_back) = (next, None);
        true
    }

    fn next_name(&self) -> Text {
        match (&self.comes_back, self.waiting.is_empty()) {
            (None, _) => t!("exercise-skip"),
            (Some(_), true) => t!("done"),
            (Some(_), false) => t!("exercise-next"),
        }
    }

    fn place(&self) -> Option<Text> {
        Some(t!("place-of", place = self.count - self.waiting.len(), count = self.count))
    }

    fn figures(&self, _: &Context) -> Vec<Figure> {
        self.comes_back.iter().map(|when| (t!("card-comes-back"), when.clone())).collect()
    }
}
