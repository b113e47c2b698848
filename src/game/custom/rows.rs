//! The table as rows to show and change. A rule whose choices have a number gives two.

use super::rule::{Field, Rule, Unit};
use super::table::RULES;
use super::{Custom, RuleName};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct CustomRow {
    rule: usize,
    /// Whether it is the row for the number of the rule's choice.
    is_amount: bool,
}

/// What a row stands at.
pub(crate) enum RowValue {
    /// The other rules leave it nothing to say.
    Idle,
    Switch(bool),
    /// One of its choices, or a number that is turned off.
    Named,
    Number(u32, Unit),
}

impl CustomRow {
    pub fn all() -> Vec<CustomRow> {
        let rows = (0..RULES.len()).flat_map(|rule| [false, true].map(|is_amount| CustomRow { rule, is_amount }));
        rows.filter(|row| !row.is_amount || row.rule().amount.is_some()).collect()
    }

    pub fn name(self) -> RuleName {
        self.rule().amount.filter(|_| self.is_amount).unwrap_or(self.rule().name)
    }

    /// Whether it has a number that is past its limits.
    pub fn is_past_limit(self, custom: &Custom) -> bool {
        let has_number = self.is_amount || self.rule().choices.is_empty();
        has_number && self.rule().current_number(custom).is_some_and(|(number, value)| number.check(value).is_err())
    }

    pub fn value(self, custom: &Custom) -> RowValue {
        let rule = self.rule();
        if self.chosen(custom).is_some() {
            return RowValue::Named;
        }
        match (self.field(&mut custom.clone()), rule.current_number(custom)) {
            (Field::Switch(&mut on), _) => RowValue::Switch(on),
            (Field::Number(_), Some((number, 0))) if number.can_be_off => RowValue::Named,
            (Field::Number(_), Some((number, value))) => RowValue::Number(value, number.unit),
            _ => RowValue::Idle,
        }
    }

    /// Its number, if it has one that counts just now.
    pub fn number(self, custom: &mut Custom) -> Option<&mut u32> {
        if let Field::Number(number) = self.field(custom) { Some(number) } else { None }
    }

    /// Goes to its next value, or with a negative step to its previous one.
    pub fn step(self, custom: &mut Custom, by: i32) {
        let rule = self.rule();
        if let Some(index) = self.chosen(custom) {
            let next = (index as i32 + by).rem_euclid(rule.choices.len() as i32);
            return (rule.choices[next as usize].choose)(custom);
        }
        match (rule.current_number(custom), self.field(custom)) {
            (_, Field::Switch(on)) => *on = !*on,
            (Some((number, value)), Field::Number(field)) => *field = number.stepped(value, by),
            _ => {}
        }
    }

    fn rule(self) -> &'static Rule {
        &RULES[self.rule]
    }

    fn chosen(self, custom: &Custom) -> Option<usize> {
        self.rule().chosen(custom).filter(|_| !self.is_amount && !(self.rule().is_idle)(custom))
    }

    fn field(self, custom: &mut Custom) -> Field<'_> {
        let rule = self.rule();
        if (rule.is_idle)(custom) || self.chosen(custom).is_some() { Field::None } else { (rule.field)(custom) }
    }
}
