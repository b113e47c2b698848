//! A kind of game: what has records of its own.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_json::Value;

use super::{Custom, Goal, Mode, Preset, Rules, SetupError};

const ENDLESS: &str = "endless";

/// How long a game is. In a file it is a number or `"endless"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Length {
    /// So many lines, or in a dig so many garbage rows.
    Of(u16),
    /// Until a top out.
    Endless,
}

impl Mode {
    /// The lengths that it offers, the shortest first. Most modes have none.
    pub fn lengths(self) -> &'static [Length] {
        use Length::{Endless, Of};
        match self {
            Mode::Sprint => &[Of(20), Of(40), Of(100)],
            Mode::Dig => &[Of(10), Of(18), Of(100)],
            Mode::Marathon => &[Of(150), Endless],
            _ => &[],
        }
    }

    /// Whether it can be played by any [`Preset`].
    pub fn offers_presets(self) -> bool {
        matches!(self, Mode::Versus | Mode::Practice)
    }

    /// The one of its lengths that it has unless another is chosen.
    pub fn usual_length(self) -> Option<Length> {
        match self {
            Mode::Sprint => Some(Length::Of(40)),
            Mode::Dig => Some(Length::Of(18)),
            Mode::Marathon => Some(Length::Of(150)),
            _ => None,
        }
    }
}

/// A mode with its length, its preset or its custom rules. Two games can be compared if their variants are equal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "Parts")]
pub struct Variant {
    mode: Mode,
    /// Never the usual one.
    #[serde(skip_serializing_if = "Option::is_none")]
    length: Option<Length>,
    /// Just when the mode is `Custom`.
    #[serde(skip_serializing_if = "Option::is_none")]
    custom: Option<Custom>,
    /// The standard one, unless the mode offers others.
    #[serde(rename = "ruleset", skip_serializing_if = "Preset::is_standard")]
    preset: Preset,
}

#[derive(Deserialize)]
struct Parts {
    mode: Mode,
    length: Option<Length>,
    custom: Option<Custom>,
    #[serde(default)]
    ruleset: Preset,
}

impl From<Parts> for Variant {
    fn from(Parts { mode, length, custom, ruleset }: Parts) -> Variant {
        Variant::new(mode, length, custom).with_preset(ruleset)
    }
}

impl From<Mode> for Variant {
    fn from(mode: Mode) -> Variant {
        Variant::new(mode, None, None)
    }
}

impl From<Custom> for Variant {
    fn from(custom: Custom) -> Variant {
        Variant::new(Mode::Custom, None, Some(custom))
    }
}

impl Variant {
    /// Whatever is `None` is as the mode usually has it. Only `Mode::Custom` takes custom rules.
    pub fn new(mode: Mode, length: Option<Length>, custom: Option<Custom>) -> Variant {
        let length = if length == mode.usual_length() { None } else { length };
        let custom = (mode == Mode::Custom).then(|| custom.unwrap_or_default());
        Variant { mode, length, custom, preset: Preset::Standard }
    }

    /// The same by another ruleset, if its mode [offers that](Mode::offers_presets).
    #[must_use]
    pub fn with_preset(self, preset: Preset) -> Variant {
        if self.mode.offers_presets() { Variant { preset, ..self } } else { self }
    }

    /// The ruleset that was chosen for it.
    pub fn preset(self) -> Preset {
        self.preset
    }

    /// A mode at each of its lengths, or just the mode if it has none.
    pub fn all_of(mode: Mode) -> Vec<Variant> {
        if mode.lengths().is_empty() {
            return vec![mode.into()];
        }
        mode.lengths().iter().map(|&length| Variant::new(mode, Some(length), None)).collect()
    }

    /// Its mode.
    pub fn mode(self) -> Mode {
        self.mode
    }

    /// Its length, usual or not, if its mode has lengths.
    pub fn length(self) -> Option<Length> {
        self.length.or(self.mode.usual_length())
    }

    /// Its length, unless that is the usual one.
    pub fn unusual_length(self) -> Option<Length> {
        self.length
    }

    /// Its custom rules, if its mode is `Custom`.
    pub fn custom(self) -> Option<Custom> {
        self.custom
    }

    /// Refuses a length that the mode lacks, and custom rules that can't be played.
    pub(super) fn check(self) -> Result<(), SetupError> {
        if let Some(length) = self.length
            && !self.mode.lengths().contains(&length)
        {
            return Err(SetupError::Length { mode: self.mode, length });
        }
        Ok(self.custom.as_ref().map_or(Ok(()), Custom::check)?)
    }

    /// Its rules.
    pub fn rules(self) -> Rules {
        let usual = self.custom.map_or_else(|| self.mode.rules(), |custom| custom.rules());
        let goal = match (self.length, usual.goal) {
            (None, goal) => goal,
            (Some(Length::Endless), _) => Goal::None,
            (Some(Length::Of(rows)), Goal::Garbage { shown, .. }) => Goal::Garbage { total: rows.into(), shown },
            (Some(Length::Of(lines)), _) => Goal::Lines(lines.into()),
        };
        let ruleset = if self.mode.offers_presets() { self.preset.ruleset() } else { usual.ruleset };
        Rules { goal, ruleset, ..usual }
    }
}

impl fmt::Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Length::Of(count) => count.fmt(f),
            Length::Endless => f.pad(ENDLESS),
        }
    }
}

/// Why a text is no [`Length`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub struct LengthError;

impl FromStr for Length {
    type Err = LengthError;

    fn from_str(text: &str) -> Result<Length, LengthError> {
        if text.eq_ignore_ascii_case(ENDLESS) {
            return Ok(Length::Endless);
        }
        text.parse().map(Length::Of).map_err(|_| LengthError)
    }
}

impl Serialize for Length {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match *self {
            Length::Of(count) => serializer.serialize_u16(count),
            Length::Endless => serializer.serialize_str(ENDLESS),
        }
    }
}

impl<'de> Deserialize<'de> for Length {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Length, D::Error> {
        match Value::deserialize(deserializer)? {
            Value::String(word) => word.parse(),
            other => other.to_string().parse(),
        }
        .map_err(de::Error::custom)
    }
}
