//! What a row of the table says about its rule.

use std::ops::RangeInclusive;

use super::{Curve, Custom, CustomError, Finish, RuleName};
use crate::game::{Dealing, Preset, Scoring, SpinRule, Turning};

/// A switch, a number or a choice.
pub(super) struct Rule {
    pub name: RuleName,
    pub number: Option<Number>,
    pub choices: &'static [Choice],
    /// The row for the number that some of its choices have.
    pub amount: Option<RuleName>,
    /// Whether the other rules leave it nothing to say.
    pub is_idle: fn(&Custom) -> bool,
    pub field: fn(&mut Custom) -> Field<'_>,
    pub reset: fn(&mut Custom),
}

pub(super) struct Choice {
    /// The limits of its number, if it has one.
    pub amount: Option<Number>,
    pub is_chosen: fn(&Custom) -> bool,
    pub choose: fn(&mut Custom),
}

pub(super) struct Number {
    /// Its name in a file, by which a refusal names it.
    pub key: &'static str,
    pub limits: RangeInclusive<u32>,
    pub unit: Unit,
    /// What left and right step through, in order, unless that is every number. Any other can be typed.
    pub stops: &'static [u32],
    /// Whether 0 turns the rule off. It is then allowed whatever the limits.
    pub can_be_off: bool,
    /// Where the first step from 0 leads, if the lowest stop would be too harsh.
    pub first: Option<u32>,
}

/// What a rule's number counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unit {
    Plain,
    Level,
    Lines,
    Rows,
    Percent,
    Millis,
    Seconds,
    /// Seconds, as a clock shows them.
    Duration,
    /// The milliseconds from one thing to the next.
    Interval,
}

/// The part of a rule's value that is changed in place.
pub(super) enum Field<'a> {
    None,
    Switch(&'a mut bool),
    Number(&'a mut u32),
}

/// The type of a rule's value.
pub(super) trait Value {
    fn field(&mut self) -> Field<'_> {
        Field::None
    }
}

impl Value for Dealing {}
impl Value for Scoring {}
impl Value for Preset {}
impl Value for SpinRule {}
impl Value for Turning {}

impl Value for bool {
    fn field(&mut self) -> Field<'_> {
        Field::Switch(self)
    }
}

impl Value for u32 {
    fn field(&mut self) -> Field<'_> {
        Field::Number(self)
    }
}

impl Value for Finish {
    fn field(&mut self) -> Field<'_> {
        match self {
            Finish::None => Field::None,
            Finish::Lines(count) | Finish::Seconds(count) | Finish::Garbage(count) => Field::Number(count),
        }
    }
}

impl Value for Curve {
    fn field(&mut self) -> Field<'_> {
        match self {
            Curve::Fixed => Field::None,
            Curve::Lines(count) | Curve::Seconds(count) => Field::Number(count),
        }
    }
}

/// The table fills in how it is read and set.
pub(super) const fn rule(name: RuleName) -> Rule {
    let is_idle = |_: &Custom| false;
    Rule { name, number: None, choices: &[], amount: None, is_idle, field: |_| Field::None, reset: |_| {} }
}

pub(super) const fn number(key: &'static str, limits: RangeInclusive<u32>, unit: Unit) -> Number {
    Number { key, limits, unit, stops: &[], can_be_off: false, first: None }
}

impl Rule {
    pub const fn number(self, number: Number) -> Rule {
        Rule { number: Some(number), ..self }
    }

    pub const fn amount(self, name: RuleName) -> Rule {
        Rule { amount: Some(name), ..self }
    }

    pub const fn idle_if(self, is_idle: fn(&Custom) -> bool) -> Rule {
        Rule { is_idle, ..self }
    }

    pub fn chosen(&self, custom: &Custom) -> Option<usize> {
        self.choices.iter().position(|choice| (choice.is_chosen)(custom))
    }

    /// Its own number or that of its choice, with the value that it has.
    pub fn current_number(&self, custom: &Custom) -> Option<(&Number, u32)> {
        let Field::Number(&mut value) = (self.field)(&mut custom.clone()) else { return None };
        let of_choice = || self.choices[self.chosen(custom)?].amount.as_ref();
        Some((self.number.as_ref().or_else(of_choice)?, value))
    }
}

impl Number {
    pub const fn stops(self, stops: &'static [u32]) -> Number {
        Number { stops, ..self }
    }

    pub const fn or_off(self) -> Number {
        Number { can_be_off: true, ..self }
    }

    pub const fn first(self, value: u32) -> Number {
        Number { first: Some(value), ..self }
    }

    pub fn check(&self, value: u32) -> Result<(), CustomError> {
        if self.limits.contains(&value) || value == 0 && self.can_be_off {
            return Ok(());
        }
        Err(CustomError::PastLimit { rule: self.key, value, limits: self.limits.clone() })
    }

    /// The next stop above or below a value, or that value if there is none.
    pub fn stepped(&self, value: u32, by: i32) -> u32 {
        let stops = if self.stops.is_empty() { self.limits.clone().collect() } else { self.stops.to_vec() };
        let next = match self.first {
            Some(first) if value == 0 && by > 0 => Some(first),
            _ if by > 0 => stops.into_iter().find(|&stop| stop > value),
            _ => stops.into_iter().rfind(|&stop| stop < value),
        };
        next.unwrap_or(value)
    }
}
