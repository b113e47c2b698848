//! Every custom rule, once: its name in files, its default, its limits and its row on the Custom screen.
//!
//! A new rule is a row here, and a line in [`Custom::rules`] that reads it. Its words are in `text::custom_rows`.

use std::mem::discriminant;

use serde::{Deserialize, Serialize};

use super::rule::{Choice, Rule, Unit, Value, number, rule};
use super::{Curve, Finish};
use crate::game::gravity::INSTANT_LEVEL;
use crate::game::rules::LOCK_DELAY;
use crate::game::{Dealing, PREVIEW, Preset, Scoring, SpinRule, Turning};

/// Makes [`Custom`] and [`RULES`] from rows of `name: type = default, rule, [choices];`.
macro_rules! custom_rules {
    ($(
        $(#[$doc:meta])*
        $name:ident: $type:ty = $default:expr, $rule:expr
        $(, [$($choice:expr $(=> $number:expr)?;)+])?;
    )+) => {
        /// A set of custom rules. Replays depend on the defaults, which stand for whatever a file leaves out.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
        #[serde(default, deny_unknown_fields)]
        #[non_exhaustive]
        pub struct Custom {
            $($(#[$doc])* pub $name: $type,)+
        }

        pub(super) const PLAIN: Custom = Custom { $($name: $default,)+ };

        pub(super) static RULES: &[Rule] = &[$(Rule {
            field: |custom| custom.$name.field(),
            reset: |custom| custom.$name = $default,
            choices: &[$($(Choice {
                amount: custom_rules!(@optional $($number)?),
                is_chosen: |custom| discriminant(&custom.$name) == discriminant(&$choice),
                choose: |custom| custom.$name = $choice,
            },)+)?],
            ..$rule
        },)+];
    };
    (@optional) => { None };
    (@optional $value:expr) => { Some($value) };
}

/// Which rule a row is for, or whose number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RuleName {
    Goal,
    GoalAmount,
    Level,
    Curve,
    CurveAmount,
    LockDelay,
    ClearPause,
    Scoring,
    Dealing,
    Rotation,
    Spins,
    Attack,
    TopOut,
    Hold,
    Previews,
    Ghost,
    Invisible,
    StartingGarbage,
    Rising,
    Quickens,
    Messiness,
    FourWide,
}

const GOAL_STOPS: &[u32] = &[1, 2, 4, 5, 10, 18, 20, 30, 40, 50, 75, 100, 150, 200, 300, 500, 1000];
const CURVE_STOPS: &[u32] = &[1, 2, 3, 4, 5, 10, 15, 20, 30, 45, 60, 100];

custom_rules! {
    /// What ends the game well.
    goal: Finish = Finish::None,
    rule(RuleName::Goal).amount(RuleName::GoalAmount),
    [
        Finish::None;
        Finish::Lines(40) => number("goal.lines", 1..=10_000, Unit::Lines).stops(GOAL_STOPS);
        Finish::Seconds(120) => number("goal.seconds", 5..=3600, Unit::Duration)
            .stops(&[10, 20, 30, 45, 60, 90, 120, 180, 300, 600, 900, 1800, 3600]);
        Finish::Garbage(18) => number("goal.garbage", 1..=10_000, Unit::Rows)
            .stops(GOAL_STOPS);
    ];

    /// The start level. 0 has no gravity, lock delay or move limit.
    level: u32 = 1,
    rule(RuleName::Level)
        .number(number("level", 0..=INSTANT_LEVEL, Unit::Level).or_off());

    /// How the level rises.
    curve: Curve = Curve::Fixed,
    rule(RuleName::Curve).amount(RuleName::CurveAmount),
    [
        Curve::Fixed;
        Curve::Lines(10) => number("curve.lines", 1..=100, Unit::Lines).stops(CURVE_STOPS);
        Curve::Seconds(30) => number("curve.seconds", 1..=600, Unit::Seconds).stops(CURVE_STOPS);
    ];

    /// How long a shape rests before it locks.
    lock_delay_ms: u32 = LOCK_DELAY as u32,
    rule(RuleName::LockDelay)
        .number(number("lock_delay_ms", 50..=5000, Unit::Millis)
            .stops(&[50, 100, 150, 200, 250, 300, 400, 500, 750, 1000, 2000, 5000]))
        .idle_if(|custom| custom.level == 0);

    /// Whether the next shape waits after a clear.
    clear_pause: bool = false,
    rule(RuleName::ClearPause);

    /// How points are earned.
    scoring: Scoring = Scoring::Modern,
    rule(RuleName::Scoring),
    [Scoring::Modern; Scoring::Classic; Scoring::Retro;];

    /// How the order of the shapes is drawn.
    dealing: Dealing = Dealing::Bags,
    rule(RuleName::Dealing),
    [Dealing::Bags; Dealing::Independent; Dealing::Retro;];

    /// How a shape turns.
    rotation: Turning = Turning::Srs,
    rule(RuleName::Rotation),
    [Turning::Srs; Turning::SrsPlus; Turning::NoKicks; Turning::Retro;];

    /// What counts as a spin.
    spins: SpinRule = SpinRule::TSpins,
    rule(RuleName::Spins),
    [
        SpinRule::TSpins;
        SpinRule::TSpinsPlus;
        SpinRule::AllMini;
        SpinRule::AllMiniPlus;
        SpinRule::All;
        SpinRule::AllPlus;
        SpinRule::MiniOnly;
        SpinRule::None;
    ];

    /// Whose attack table it has.
    attack: Preset = Preset::Standard,
    rule(RuleName::Attack),
    [Preset::Standard; Preset::League;];

    /// Whose rules say where a shape enters, and what tops out.
    top_out: Preset = Preset::Standard,
    rule(RuleName::TopOut),
    [Preset::Standard; Preset::League;];

    /// Whether a shape can be held.
    hold: bool = true,
    rule(RuleName::Hold);

    /// How many of the shapes to come are shown.
    previews: u32 = PREVIEW as u32,
    rule(RuleName::Previews)
        .number(number("previews", 0..=PREVIEW as u32, Unit::Plain).or_off());

    /// Whether the place where the shape would land is shown.
    ghost: bool = true,
    rule(RuleName::Ghost);

    /// Whether the locked cells are hidden while the game runs.
    invisible: bool = false,
    rule(RuleName::Invisible);

    /// The garbage rows at the start.
    starting_garbage: u32 = 0,
    rule(RuleName::StartingGarbage)
        .number(number("starting_garbage", 0..=16, Unit::Rows).or_off());

    /// The time between rows that rise by the clock. At 0 none do.
    rising_ms: u32 = 0,
    rule(RuleName::Rising)
        .number(number("rising_ms", 250..=60_000, Unit::Interval).or_off().first(5000)
            .stops(&[0, 500, 1000, 1500, 2000, 3000, 4000, 5000, 7500, 10_000, 15_000, 30_000, 60_000]));

    /// Whether that time shrinks, as in Survival.
    quickens: bool = false,
    rule(RuleName::Quickens)
        .idle_if(|custom| custom.rising_ms == 0);

    /// The chance in a hundred that a garbage row's hole is not where the last one's was.
    messiness: u32 = 100,
    rule(RuleName::Messiness)
        .number(number("messiness", 0..=100, Unit::Percent).stops(&[0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100]))
        .idle_if(|custom| !custom.has_garbage());

    /// Whether only the middle four columns are open.
    four_wide: bool = false,
    rule(RuleName::FourWide);
}
