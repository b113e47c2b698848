//! Custom rules in words.

use super::{capitalized, count, long_time, seconds};
use crate::game::{Curve, Custom, Dealing, Finish, Scoring, Turning, Unit};

/// The number of a rule, with its unit.
pub(crate) fn amount(value: u32, unit: Unit) -> String {
    match unit {
        Unit::Plain => value.to_string(),
        Unit::Level => format!("Level {value}"),
        Unit::Lines => count(value as usize, "line"),
        Unit::Rows => count(value as usize, "row"),
        Unit::Percent => format!("{value}%"),
        Unit::Millis => format!("{value} ms"),
        Unit::Seconds => format!("{value} s"),
        Unit::Duration => long_time(u64::from(value) * 1000),
        Unit::Interval => format!("Every {}", seconds(value)),
    }
}

fn finish(goal: Finish) -> String {
    match goal {
        Finish::None => "No goal".into(),
        Finish::Lines(lines) => amount(lines, Unit::Lines),
        Finish::Seconds(seconds) => amount(seconds, Unit::Duration),
        Finish::Garbage(rows) => amount(rows, Unit::Rows),
    }
}

/// The goal, and whatever else is not as Custom starts: 40 lines, no hold, no ghost.
pub fn custom(rules: &Custom) -> String {
    let plain = Custom::default();
    let curve = match rules.curve {
        Curve::Fixed => String::new(),
        Curve::Lines(lines) => format!("faster every {}", count(lines as usize, "line")),
        Curve::Seconds(seconds) => format!("faster every {seconds} s"),
    };
    let sooner = if rules.quickens { " and ever sooner" } else { "" };
    let parts = [
        (true, finish(rules.goal)),
        (rules.four_wide, "four wide".into()),
        (rules.invisible, "invisible".into()),
        (rules.level != plain.level, format!("level {}", rules.level)),
        (rules.curve != plain.curve, curve),
        (rules.starting_garbage > 0, format!("{} of garbage", count(rules.starting_garbage as usize, "row"))),
        (rules.rising_ms > 0, format!("a row every {}{sooner}", seconds(rules.rising_ms))),
        (rules.messiness != plain.messiness, format!("{}% messy", rules.messiness)),
        (!rules.hold, "no hold".into()),
        (rules.previews != plain.previews, count(rules.previews as usize, "next piece")),
        (!rules.ghost, "no ghost".into()),
        (rules.lock_delay_ms != plain.lock_delay_ms, format!("{} ms to lock", rules.lock_delay_ms)),
        (rules.clear_pause, "a pause after a clear".into()),
        (rules.dealing == Dealing::Independent, "random dealing".into()),
        (rules.dealing == Dealing::Retro, "retro dealing".into()),
        (rules.rotation == Turning::NoKicks, "no kicks".into()),
        (rules.rotation == Turning::Retro, "retro rotation".into()),
        (rules.scoring == Scoring::Classic, "classic scoring".into()),
        (rules.scoring == Scoring::Retro, "retro scoring".into()),
    ];
    let said: Vec<String> = parts.into_iter().filter(|&(differs, _)| differs).map(|(_, words)| words).collect();
    capitalized(&said.join(", ").to_lowercase())
}
