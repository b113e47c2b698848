//! Every custom rule, once: its name in files, its default, its limits and its row on the Custom screen.
//!
//! A new rule is a row here, and a line in [`Custom::rules`] that reads it.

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
        $(, [$($choice:expr => $label:literal $(, $amount:literal: $number:expr)?;)+])?;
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
                label: $label,
                amount: custom_rules!(@optional $(($amount, $number))?),
                is_chosen: |custom| discriminant(&custom.$name) == discriminant(&$choice),
                choose: |custom| custom.$name = $choice,
            },)+)?],
            ..$rule
        },)+];
    };
    (@optional) => { None };
    (@optional $value:expr) => { Some($value) };
}

const GOAL_STOPS: &[u32] = &[1, 2, 4, 5, 10, 18, 20, 30, 40, 50, 75, 100, 150, 200, 300, 500, 1000];
const CURVE_STOPS: &[u32] = &[1, 2, 3, 4, 5, 10, 15, 20, 30, 45, 60, 100];

custom_rules! {
    /// What ends the game well.
    goal: Finish = Finish::None,
    rule("Goal", "What ends the game, besides a stack that reaches the top.")
        .amount_help("The lines, seconds or lines of garbage of the goal."),
    [
        Finish::None => "None";
        Finish::Lines(40) => "Lines", "How many": number("the goal in lines", 1..=10_000, Unit::Lines).stops(GOAL_STOPS);
        Finish::Seconds(120) => "Time", "How long": number("the goal in seconds", 5..=3600, Unit::Duration)
            .stops(&[10, 20, 30, 45, 60, 90, 120, 180, 300, 600, 900, 1800, 3600]);
        Finish::Garbage(18) => "Garbage", "How many": number("the goal in garbage rows", 1..=10_000, Unit::Rows)
            .stops(GOAL_STOPS);
    ];

    /// The start level. 0 has no gravity, lock delay or move limit.
    level: u32 = 1,
    rule("Speed", "The level at the start. At 20 a piece lies on the stack at once.")
        .number(number("the level", 0..=INSTANT_LEVEL, Unit::Level).off("No gravity"));

    /// How the level rises.
    curve: Curve = Curve::Fixed,
    rule("Speeds up", "Whether the level rises with lines or with time, up to 20.")
        .amount_help("The lines or seconds from one level to the next."),
    [
        Curve::Fixed => "Never";
        Curve::Lines(10) => "With lines", "A level every":
            number("the curve's lines for a level", 1..=100, Unit::Lines).stops(CURVE_STOPS);
        Curve::Seconds(30) => "With time", "A level every":
            number("the curve's seconds for a level", 1..=600, Unit::Seconds).stops(CURVE_STOPS);
    ];

    /// How long a shape rests before it locks.
    lock_delay_ms: u32 = LOCK_DELAY as u32,
    rule("Lock delay", "How long a piece can rest on the stack before it locks.")
        .number(number("the lock delay in ms", 50..=5000, Unit::Millis)
            .stops(&[50, 100, 150, 200, 250, 300, 400, 500, 750, 1000, 2000, 5000]))
        .idle_if(|custom| custom.level == 0);

    /// Whether the next shape waits after a clear.
    clear_pause: bool = false,
    rule("Pause after a clear", "Whether the next piece waits a moment after a clear.");

    /// How points are earned.
    scoring: Scoring = Scoring::Modern,
    rule("Scoring", "Modern pays for spins and chains. Classic pays only for lines, and Retro more at each level."),
    [Scoring::Modern => "Modern"; Scoring::Classic => "Classic"; Scoring::Retro => "Retro";];

    /// How the order of the shapes is drawn.
    dealing: Dealing = Dealing::Bags,
    rule("Dealing", "A bag holds each piece once. Retro is random, but seldom repeats a piece."),
    [Dealing::Bags => "Bags of seven"; Dealing::Independent => "Random"; Dealing::Retro => "Retro";];

    /// How a shape turns.
    rotation: Turning = Turning::Srs,
    rule("Rotation", "A kick nudges a piece that has no room to rotate. Retro has none, and can't rotate by 180°."),
    [Turning::Srs => "With kicks"; Turning::SrsPlus => "SRS+"; Turning::NoKicks => "No kicks"; Turning::Retro => "Retro";];

    /// What counts as a spin.
    spins: SpinRule = SpinRule::TSpins,
    rule("Spins", "With all pieces, any piece that rotates into a place where it can't move makes a spin."),
    [
        SpinRule::TSpins => "T-spins";
        SpinRule::TSpinsPlus => "T-spins+";
        SpinRule::AllMini => "All, as minis";
        SpinRule::AllMiniPlus => "All, as minis+";
        SpinRule::All => "All";
        SpinRule::AllPlus => "All+";
        SpinRule::MiniOnly => "Only minis";
        SpinRule::None => "None";
    ];

    /// Whose attack table it has.
    attack: Preset = Preset::Standard,
    rule("Attack", "In League a combo multiplies the attack, and a long back-to-back saves up a surge."),
    [Preset::Standard => "Standard"; Preset::League => "League";];

    /// Whose rules say where a shape enters, and what tops out.
    top_out: Preset = Preset::Standard,
    rule("Top out", "In League a piece enters higher and can lock above the matrix. A clear makes room for the next."),
    [Preset::Standard => "Standard"; Preset::League => "League";];

    /// Whether a shape can be held.
    hold: bool = true,
    rule("Hold", "Whether a piece can be put aside for later.");

    /// How many of the shapes to come are shown.
    previews: u32 = PREVIEW as u32,
    rule("Next pieces", "How many of the pieces to come are shown.")
        .number(number("the previews", 0..=PREVIEW as u32, Unit::Plain).off("None"));

    /// Whether the place where the shape would land is shown.
    ghost: bool = true,
    rule("Ghost", "The ghost is an outline where the piece would land.");

    /// Whether the locked cells are hidden while the game runs.
    invisible: bool = false,
    rule("Invisible stack", "Pieces vanish as they lock. The stack shows again at the end.");

    /// The garbage rows at the start.
    starting_garbage: u32 = 0,
    rule("Starting garbage", "Garbage is grey lines with one hole each. A goal of garbage keeps this many in the matrix.")
        .number(number("the starting garbage", 0..=16, Unit::Rows).off("None"));

    /// The time between rows that rise by the clock. At 0 none do.
    rising_ms: u32 = 0,
    rule("Rising garbage", "The time from one line of garbage to the next. A number is typed in milliseconds.")
        .number(number("the ms between rising rows", 250..=60_000, Unit::Interval).off("None").first(5000)
            .stops(&[0, 500, 1000, 1500, 2000, 3000, 4000, 5000, 7500, 10_000, 15_000, 30_000, 60_000]));

    /// Whether that time shrinks, as in Survival.
    quickens: bool = false,
    rule("Rises ever sooner", "Lines come twice as often after a minute, three times after two, and so on.")
        .idle_if(|custom| custom.rising_ms == 0);

    /// The chance in a hundred that a garbage row's hole is not where the last one's was.
    messiness: u32 = 100,
    rule("Messiness", "How often the hole in a line of garbage is not under the last one's.")
        .number(number("the messiness", 0..=100, Unit::Percent).stops(&[0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100]))
        .idle_if(|custom| !custom.has_garbage());

    /// Whether only the middle four columns are open.
    four_wide: bool = false,
    rule("Four-wide well", "Walls leave four columns open, for long combos.");
}
