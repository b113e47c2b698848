//! The table as rows to show and change. A rule whose choices have a number gives two.

use super::Custom;
use super::rule::{Field, Rule, Unit};
use super::table::RULES;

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
    Named(&'static str),
    Number(u32, Unit),
}

impl CustomRow {
    pub fn all() -> Vec<CustomRow> {
        let rows = (0..RULES.len()).flat_map(|rule| [false, true].map(|is_amount| CustomRow { rule, is_amount }));
        rows.filter(|row| !row.is_amount || row.rule().amount_help.is_some()).collect()
    }

    pub fn label(self, custom: &Custom) -> &'static str {
        let rule = self.rule();
        // A choice that has no number leaves the label of the first that does.
        let mut choices = rule.chosen(custom).map(|index| &rule.choices[index]).into_iter().chain(rule.choices);
        let amount = choices.find_map(|choice| choice.amount.as_ref()).filter(|_| self.is_amount);
        amount.map_or(rule.label, |(label, _)| label)
    }

    pub fn help(self) -> &'static str {
        self.rule().amount_help.filter(|_| self.is_amount).unwrap_or(self.rule().help)
    }

    pub fn value(self, custom: &Custom) -> RowValue {
        let rule = self.rule();
        if let Some(index) = self.chosen(custom) {
            return RowValue::Named(rule.choices[index].label);
        }
        match (self.field(&mut custom.clone()), rule.current_number(custom)) {
            (Field::Switch(&mut on), _) => RowValue::Switch(on),
            (Field::Number(_), Some((number, value))) => match number.off {
                Some(name) if value == 0 => RowValue::Named(name),
                _ => RowValue::Number(value, number.unit),
            },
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
