//! Custom rules in words.

use super::{capitalized, count, long_time, seconds};
use crate::game::{Curve, Custom, Dealing, Finish, Scoring, Turning};

pub fn finish(goal: Finish) -> String {
    match goal {
        Finish::None => "No goal".into(),
        Finish::Lines(lines) => count(lines as usize, "line"),
        Finish::Seconds(seconds) => long_time(u64::from(seconds) * 1000),
        Finish::Garbage(rows) => count(rows as usize, "row"),
    }
}

pub fn scoring(scoring: Scoring) -> &'static str {
    match scoring {
        Scoring::Modern => "Modern",
        Scoring::Classic => "Classic",
        Scoring::Retro => "Retro",
    }
}

pub fn dealing(dealing: Dealing) -> &'static str {
    match dealing {
        Dealing::Bags => "Bags of seven",
        Dealing::Independent => "Random",
        Dealing::Retro => "Retro",
    }
}

pub fn rotation(rotation: Turning) -> &'static str {
    match rotation {
        Turning::Srs => "With kicks",
        Turning::NoKicks => "No kicks",
        Turning::Retro => "Retro",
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
        (rules.dealing != plain.dealing, format!("{} dealing", dealing(rules.dealing))),
        (rules.rotation == Turning::NoKicks, "no kicks".into()),
        (rules.rotation == Turning::Retro, "retro rotation".into()),
        (rules.scoring != plain.scoring, format!("{} scoring", scoring(rules.scoring))),
    ];
    let said: Vec<String> = parts.into_iter().filter(|&(differs, _)| differs).map(|(_, words)| words).collect();
    capitalized(&said.join(", ").to_lowercase())
}
