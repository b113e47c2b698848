//! The rows of the Custom screen, and the sets of rules.

use super::Text;
use crate::game::{
    Curve, Custom, CustomError, CustomRow, Dealing, Finish, Preset, RuleName, Scoring, SpinRule, Turning,
};
use crate::store::{Choices, RuleSet};
use crate::t;

/// A row's label, and what it does.
pub(crate) fn rule(name: RuleName) -> (Text, Text) {
    match name {
        RuleName::Goal => (t!("rule-goal"), t!("rule-goal-help")),
        RuleName::GoalAmount => (t!("rule-goal-amount"), t!("rule-goal-amount-help")),
        RuleName::Level => (t!("rule-level"), t!("rule-level-help")),
        RuleName::Curve => (t!("rule-curve"), t!("rule-curve-help")),
        RuleName::CurveAmount => (t!("rule-curve-amount"), t!("rule-curve-amount-help")),
        RuleName::LockDelay => (t!("rule-lock-delay"), t!("rule-lock-delay-help")),
        RuleName::ClearPause => (t!("rule-clear-pause"), t!("rule-clear-pause-help")),
        RuleName::Scoring => (t!("rule-scoring"), t!("rule-scoring-help")),
        RuleName::Dealing => (t!("rule-dealing"), t!("rule-dealing-help")),
        RuleName::Rotation => (t!("rule-rotation"), t!("rule-rotation-help")),
        RuleName::Spins => (t!("rule-spins"), t!("rule-spins-help")),
        RuleName::Attack => (t!("rule-attack"), t!("rule-attack-help")),
        RuleName::TopOut => (t!("rule-top-out"), t!("rule-top-out-help")),
        RuleName::Hold => (t!("rule-hold"), t!("rule-hold-help")),
        RuleName::Previews => (t!("rule-previews"), t!("rule-previews-help")),
        RuleName::Ghost => (t!("rule-ghost"), t!("rule-ghost-help")),
        RuleName::Invisible => (t!("rule-invisible"), t!("rule-invisible-help")),
        RuleName::StartingGarbage => (t!("rule-starting-garbage"), t!("rule-starting-garbage-help")),
        RuleName::Rising => (t!("rule-rising"), t!("rule-rising-help")),
        RuleName::Quickens => (t!("rule-quickens"), t!("rule-quickens-help")),
        RuleName::Messiness => (t!("rule-messiness"), t!("rule-messiness-help")),
        RuleName::FourWide => (t!("rule-four-wide"), t!("rule-four-wide-help")),
    }
}

/// A row's choice, or what its number is called while it is turned off.
pub(crate) fn rule_choice(name: RuleName, rules: &Custom) -> Text {
    match name {
        RuleName::Goal => match rules.goal {
            Finish::None => t!("rule-goal-none"),
            Finish::Lines(_) => t!("rule-goal-lines"),
            Finish::Seconds(_) => t!("rule-goal-time"),
            Finish::Garbage(_) => t!("rule-goal-garbage"),
        },
        RuleName::Curve => match rules.curve {
            Curve::Fixed => t!("rule-curve-never"),
            Curve::Lines(_) => t!("rule-curve-lines"),
            Curve::Seconds(_) => t!("rule-curve-time"),
        },
        RuleName::Scoring => match rules.scoring {
            Scoring::Modern => t!("rule-scoring-modern"),
            Scoring::Classic => t!("rule-scoring-classic"),
            Scoring::Retro => t!("rule-scoring-retro"),
        },
        RuleName::Dealing => match rules.dealing {
            Dealing::Bags => t!("rule-dealing-bags"),
            Dealing::Independent => t!("rule-dealing-random"),
            Dealing::Retro => t!("rule-dealing-retro"),
        },
        RuleName::Rotation => match rules.rotation {
            Turning::Srs => t!("rule-rotation-srs"),
            Turning::SrsPlus => t!("rule-rotation-srs-plus"),
            Turning::NoKicks => t!("rule-rotation-no-kicks"),
            Turning::Retro => t!("rule-rotation-retro"),
        },
        RuleName::Spins => match rules.spins {
            SpinRule::TSpins => t!("rule-spins-t"),
            SpinRule::TSpinsPlus => t!("rule-spins-t-plus"),
            SpinRule::AllMini => t!("rule-spins-all-mini"),
            SpinRule::AllMiniPlus => t!("rule-spins-all-mini-plus"),
            SpinRule::All => t!("rule-spins-all"),
            SpinRule::AllPlus => t!("rule-spins-all-plus"),
            SpinRule::MiniOnly => t!("rule-spins-mini-only"),
            SpinRule::None => t!("rule-spins-none"),
        },
        RuleName::Attack => preset(rules.attack),
        RuleName::TopOut => preset(rules.top_out),
        RuleName::Level => t!("no-gravity"),
        _ => t!("rule-none"),
    }
}

pub fn preset(preset: Preset) -> Text {
    match preset {
        Preset::Standard => t!("rule-standard"),
        Preset::League => t!("rule-league"),
    }
}

/// A name that no set has yet. A language that leaves the number out has only one to give, free or not.
pub fn new_rule_set(choices: &Choices) -> Text {
    let name = |number: usize| t!("custom-new-name", number = number);
    (1..=choices.kept_sets().count() + 1).map(name).find(|name| !choices.is_kept(name)).unwrap_or_else(|| name(1))
}

pub fn rule_set(set: &RuleSet) -> Text {
    match set {
        RuleSet::Plain => t!("set-plain"),
        RuleSet::FourWide => t!("set-four-wide"),
        RuleSet::Invisible => t!("set-invisible"),
        RuleSet::BareSprint => t!("set-bare-sprint"),
        RuleSet::Kept(name) => Text::own(name),
    }
}

/// What to change, if no game can be played by these rules.
pub(crate) fn rules_refusal(rules: &Custom) -> Option<Text> {
    Some(match rules.check().err()? {
        CustomError::PastLimit { limits, value, .. } => {
            let row = CustomRow::all().into_iter().find(|row| row.is_past_limit(rules))?;
            t!(
                "custom-past-limit",
                rule = rule(row.name()).0,
                least = limits.start(),
                most = limits.end(),
                value = value
            )
        }
        other => other.into(),
    })
}
