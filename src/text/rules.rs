//! Custom rules in words.

use super::{Text, long_time, number, percent, rule, rule_choice, seconds};
use crate::game::{Curve, Custom, Dealing, Finish, RuleName, Scoring, Turning, Unit};
use crate::t;

/// The number of a rule, with its unit.
pub(crate) fn amount(value: u32, unit: Unit) -> Text {
    match unit {
        Unit::Plain => number(value),
        Unit::Level => t!("level-number", level = value),
        Unit::Lines => t!("count-lines", count = value),
        Unit::Rows => t!("count-rows", count = value),
        Unit::Percent => percent(value),
        Unit::Millis => t!("milliseconds", number = value),
        Unit::Seconds => t!("seconds", number = value),
        Unit::Duration => long_time(u64::from(value) * 1000),
        Unit::Interval => t!("rules-every", time = seconds(value)),
    }
}

fn finish(goal: Finish) -> Text {
    match goal {
        Finish::None => t!("rules-no-goal"),
        Finish::Lines(lines) => amount(lines, Unit::Lines),
        Finish::Seconds(seconds) => amount(seconds, Unit::Duration),
        Finish::Garbage(rows) => amount(rows, Unit::Rows),
    }
}

/// The goal, and whatever else is not as Custom starts: 40 lines · No hold · No ghost.
pub fn custom(rules: &Custom) -> Text {
    let plain = Custom::default();
    let curve = match rules.curve {
        Curve::Fixed => Text::default(),
        Curve::Lines(lines) => t!("rules-faster-by-lines", count = lines),
        Curve::Seconds(seconds) => t!("rules-faster-by-seconds", count = seconds),
    };
    let time = seconds(rules.rising_ms);
    let rising = if rules.quickens { t!("rules-rising-faster", time = time) } else { t!("rules-rising", time = time) };
    // These choices say nothing without their row's label.
    let labelled = |name| Text::list([rule(name).0, rule_choice(name, rules)]);
    let parts = [
        (true, finish(rules.goal)),
        (rules.four_wide, t!("rules-four-wide")),
        (rules.invisible, t!("rules-invisible")),
        (rules.level != plain.level, t!("level-number", level = rules.level)),
        (rules.curve != plain.curve, curve),
        (rules.starting_garbage > 0, t!("rules-starting-garbage", count = rules.starting_garbage)),
        (rules.rising_ms > 0, rising),
        (rules.messiness != plain.messiness, t!("rules-messiness", percent = rules.messiness)),
        (!rules.hold, t!("rules-no-hold")),
        (rules.previews != plain.previews, t!("rules-previews", count = rules.previews)),
        (!rules.ghost, t!("rules-no-ghost")),
        (rules.lock_delay_ms != plain.lock_delay_ms, t!("rules-lock-delay", millis = rules.lock_delay_ms)),
        (rules.clear_pause, t!("rules-clear-pause")),
        (rules.dealing == Dealing::Independent, t!("rules-random-pieces")),
        (rules.dealing == Dealing::Retro, t!("rules-retro-pieces")),
        (rules.rotation == Turning::SrsPlus, t!("rule-rotation-srs-plus")),
        (rules.rotation == Turning::NoKicks, t!("rules-no-kicks")),
        (rules.rotation == Turning::Retro, t!("rules-retro-rotation")),
        (rules.scoring == Scoring::Classic, t!("rules-classic-scoring")),
        (rules.scoring == Scoring::Retro, t!("rules-retro-scoring")),
        (rules.spins != plain.spins, labelled(RuleName::Spins)),
        (rules.attack != plain.attack, labelled(RuleName::Attack)),
        (rules.top_out != plain.top_out, labelled(RuleName::TopOut)),
    ];
    Text::list(parts.into_iter().filter(|&(differs, _)| differs).map(|(_, words)| words))
}
