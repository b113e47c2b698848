//! The rows of the Custom screen: how each rule is named, explained, shown and changed.

use std::mem::discriminant;

use crate::app::widgets::cycled;
use crate::app::words;
use crate::game::{Curve, Custom, Dealing, Finish, Scoring, Turning};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Axis {
    Goal,
    Amount,
    Level,
    Curve,
    CurveStep,
    LockDelay,
    ClearPause,
    Scoring,
    Dealing,
    Rotation,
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

#[rustfmt::skip]
pub const COLUMNS: [&[Axis]; 2] = { use Axis::*; [
    &[Goal, Amount, Level, Curve, CurveStep, LockDelay, ClearPause, Scoring, Dealing, Rotation],
    &[Hold, Previews, Ghost, Invisible, StartingGarbage, Rising, Quickens, Messiness, FourWide],
]};

pub enum Shown {
    Words(String),
    Switch(bool),
    /// The other rules leave it nothing to say.
    Idle,
}

const GOALS: [Finish; 4] = [Finish::None, Finish::Lines(40), Finish::Seconds(120), Finish::Garbage(18)];
const CURVES: [Curve; 3] = [Curve::Fixed, Curve::Lines(10), Curve::Seconds(30)];

const FIRST_RISE: u32 = 5000;

impl Axis {
    pub fn name(self, rules: &Custom) -> &'static str {
        match self {
            Axis::Goal => "Goal",
            Axis::Amount if matches!(rules.goal, Finish::Seconds(_)) => "How long",
            Axis::Amount => "How many",
            Axis::Level => "Speed",
            Axis::Curve => "Speeds up",
            Axis::CurveStep => "A level every",
            Axis::LockDelay => "Lock delay",
            Axis::ClearPause => "Pause after a clear",
            Axis::Scoring => "Scoring",
            Axis::Dealing => "Dealing",
            Axis::Rotation => "Rotation",
            Axis::Hold => "Hold",
            Axis::Previews => "Next pieces",
            Axis::Ghost => "Ghost",
            Axis::Invisible => "Invisible stack",
            Axis::StartingGarbage => "Starting garbage",
            Axis::Rising => "Rising garbage",
            Axis::Quickens => "Rises ever sooner",
            Axis::Messiness => "Messiness",
            Axis::FourWide => "Four-wide well",
        }
    }

    pub fn help(self) -> &'static str {
        match self {
            Axis::Goal => "What ends the game, besides a stack that reaches the top.",
            Axis::Amount => "The lines, seconds or lines of garbage of the goal.",
            Axis::Level => "The level at the start. At 20 a piece lies on the stack at once.",
            Axis::Curve => "Whether the level rises with lines or with time, up to 20.",
            Axis::CurveStep => "The lines or seconds from one level to the next.",
            Axis::LockDelay => "How long a piece can rest on the stack before it locks.",
            Axis::ClearPause => "Whether the next piece waits a moment after a clear.",
            Axis::Scoring => {
                "Modern pays for spins and chains. Classic pays only for lines, and Retro more at each level."
            }
            Axis::Dealing => "A bag holds each piece once. Retro is random, but seldom repeats a piece.",
            Axis::Rotation => {
                "A kick nudges a piece that has no room to rotate. Retro has none, and can't rotate by 180°."
            }
            Axis::Hold => "Whether a piece can be put aside for later.",
            Axis::Previews => "How many of the pieces to come are shown.",
            Axis::Ghost => "The ghost is an outline where the piece would land.",
            Axis::Invisible => "Pieces vanish as they lock. The stack shows again at the end.",
            Axis::StartingGarbage => {
                "Garbage is grey lines with one hole each. A goal of garbage keeps this many in the matrix."
            }
            Axis::Rising => "The time from one line of garbage to the next. A number is typed in milliseconds.",
            Axis::Quickens => "Lines come twice as often after a minute, three times after two, and so on.",
            Axis::Messiness => "How often the hole in a line of garbage is not under the last one's.",
            Axis::FourWide => "Walls leave four columns open, for long combos.",
        }
    }

    pub fn shown(self, rules: &Custom) -> Shown {
        if self.is_idle(rules) {
            return Shown::Idle;
        }
        if let Some(&mut on) = self.switch(&mut rules.clone()) {
            return Shown::Switch(on);
        }
        let number = self.number(&mut rules.clone()).map_or(0, |number| *number);
        Shown::Words(match (self, number) {
            (Axis::Goal, _) => ["None", "Lines", "Time", "Garbage"][goal_index(rules.goal)].into(),
            (Axis::Amount, _) => words::finish(rules.goal),
            (Axis::Level, 0) => "No gravity".into(),
            (Axis::Level, _) => format!("Level {number}"),
            (Axis::Curve, _) => ["Never", "With lines", "With time"][curve_index(rules.curve)].into(),
            (Axis::CurveStep, _) if matches!(rules.curve, Curve::Lines(_)) => words::count(number as usize, "line"),
            (Axis::CurveStep, _) => format!("{number} s"),
            (Axis::LockDelay, _) => format!("{number} ms"),
            (Axis::Scoring, _) => words::scoring(rules.scoring).into(),
            (Axis::Dealing, _) => words::dealing(rules.dealing).into(),
            (Axis::Rotation, _) => words::rotation(rules.rotation).into(),
            (Axis::Messiness, _) => format!("{number}%"),
            (_, 0) => "None".into(),
            (Axis::StartingGarbage, _) => words::count(number as usize, "row"),
            (Axis::Rising, _) => format!("Every {}", words::seconds(number)),
            _ => number.to_string(),
        })
    }

    fn is_idle(self, rules: &Custom) -> bool {
        match self {
            Axis::Amount => rules.goal == Finish::None,
            Axis::CurveStep => rules.curve == Curve::Fixed,
            Axis::LockDelay => rules.level == 0,
            Axis::Quickens => rules.rising_ms == 0,
            Axis::Messiness => rules.starting_garbage == 0 && rules.rising_ms == 0,
            _ => false,
        }
    }

    fn switch(self, rules: &mut Custom) -> Option<&mut bool> {
        match self {
            Axis::ClearPause => Some(&mut rules.clear_pause),
            Axis::Hold => Some(&mut rules.hold),
            Axis::Ghost => Some(&mut rules.ghost),
            Axis::Invisible => Some(&mut rules.invisible),
            Axis::Quickens => Some(&mut rules.quickens),
            Axis::FourWide => Some(&mut rules.four_wide),
            _ => None,
        }
    }

    /// Its number, if it has one that counts just now.
    pub fn number(self, rules: &mut Custom) -> Option<&mut u32> {
        if self.is_idle(rules) {
            return None;
        }
        match (self, &mut rules.goal, &mut rules.curve) {
            (Axis::Amount, Finish::Lines(count) | Finish::Seconds(count) | Finish::Garbage(count), _) => Some(count),
            (Axis::CurveStep, _, Curve::Lines(count) | Curve::Seconds(count)) => Some(count),
            (Axis::Level, ..) => Some(&mut rules.level),
            (Axis::LockDelay, ..) => Some(&mut rules.lock_delay_ms),
            (Axis::Previews, ..) => Some(&mut rules.previews),
            (Axis::StartingGarbage, ..) => Some(&mut rules.starting_garbage),
            (Axis::Rising, ..) => Some(&mut rules.rising_ms),
            (Axis::Messiness, ..) => Some(&mut rules.messiness),
            _ => None,
        }
    }

    /// The numbers that left and right step through, in order. Any other can be typed.
    fn stops(self, rules: &Custom) -> Vec<u32> {
        match self {
            Axis::Amount if matches!(rules.goal, Finish::Seconds(_)) => {
                vec![10, 20, 30, 45, 60, 90, 120, 180, 300, 600, 900, 1800, 3600]
            }
            Axis::Amount => vec![1, 2, 4, 5, 10, 18, 20, 30, 40, 50, 75, 100, 150, 200, 300, 500, 1000],
            Axis::Level => Custom::LEVELS.collect(),
            Axis::CurveStep => vec![1, 2, 3, 4, 5, 10, 15, 20, 30, 45, 60, 100],
            Axis::LockDelay => vec![50, 100, 150, 200, 250, 300, 400, 500, 750, 1000, 2000, 5000],
            Axis::Previews => Custom::PREVIEWS.collect(),
            Axis::StartingGarbage => Custom::STARTING_GARBAGE.collect(),
            Axis::Rising => vec![0, 500, 1000, 1500, 2000, 3000, 4000, 5000, 7500, 10_000, 15_000, 30_000, 60_000],
            _ => Custom::MESSINESS.step_by(10).collect(),
        }
    }

    pub fn step(self, rules: &mut Custom, by: i32) {
        if self.is_idle(rules) {
            return;
        }
        match self {
            Axis::Goal => rules.goal = cycled(&GOALS, GOALS[goal_index(rules.goal)], by),
            Axis::Curve => rules.curve = cycled(&CURVES, CURVES[curve_index(rules.curve)], by),
            Axis::Scoring => {
                rules.scoring = cycled(&[Scoring::Modern, Scoring::Classic, Scoring::Retro], rules.scoring, by)
            }
            Axis::Dealing => {
                rules.dealing = cycled(&[Dealing::Bags, Dealing::Independent, Dealing::Retro], rules.dealing, by)
            }
            Axis::Rotation => {
                rules.rotation = cycled(&[Turning::Srs, Turning::NoKicks, Turning::Retro], rules.rotation, by)
            }
            // From none, the first step is to a rise that can be lived with, and not to the harshest.
            Axis::Rising if rules.rising_ms == 0 && by > 0 => return rules.rising_ms = FIRST_RISE,
            _ => {}
        }
        if let Some(on) = self.switch(rules) {
            *on = !*on;
        }
        let mut stops = self.stops(rules).into_iter();
        if let Some(number) = self.number(rules) {
            let next = if by > 0 { stops.find(|stop| stop > number) } else { stops.rfind(|stop| stop < number) };
            *number = next.unwrap_or(*number);
        }
    }
}

/// Puts back the rules that the others leave idle, so that two sets which play alike are equal and share their records.
pub fn tidied(rules: Custom) -> Custom {
    let plain = Custom::default();
    Custom {
        lock_delay_ms: if Axis::LockDelay.is_idle(&rules) { plain.lock_delay_ms } else { rules.lock_delay_ms },
        quickens: rules.quickens && !Axis::Quickens.is_idle(&rules),
        messiness: if Axis::Messiness.is_idle(&rules) { plain.messiness } else { rules.messiness },
        ..rules
    }
}

fn goal_index(goal: Finish) -> usize {
    GOALS.iter().position(|kind| discriminant(kind) == discriminant(&goal)).unwrap_or(0)
}

fn curve_index(curve: Curve) -> usize {
    CURVES.iter().position(|kind| discriminant(kind) == discriminant(&curve)).unwrap_or(0)
}
