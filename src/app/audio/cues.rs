//! What the game can ask to hear.

/// An effect. Each has the piece of the same name in `assets/sound/effects.txt`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Sound {
    Move,
    Turn,
    Hold,
    Drop,
    Lock,
    Single,
    Double,
    Triple,
    Quad,
    Spin,
    SpinSingle,
    SpinDouble,
    SpinTriple,
    BackToBack,
    PerfectClear,
    /// Rises in pitch with the combo's count, up to 11.
    Combo(u8),
    /// The same, and fuller.
    LongCombo(u8),
    Countdown,
    Go,
    LevelUp,
    Danger,
    Warning,
    Garbage,
    GameOver,
    Win,
    RoundWon,
    MatchWon,
    Record,
    Solved,
    Count,
    MenuMove,
    MenuSelect,
}

/// A piece of music. Each is in the file of the same name in `assets/sound`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::EnumIter, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Music {
    #[default]
    Theme,
    Calm,
    Quick,
}

/// How things should sound from now on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mix {
    /// The music's volume, from 0 to 100.
    pub music: u8,
    /// The effects' volume, from 0 to 100.
    pub effects: u8,
    /// Any other piece fades out, and holds its place.
    pub playing: Option<Music>,
    /// From 0 to 1. Brings in the music's tense layer and quickens it.
    pub tension: f32,
}

impl Mix {
    pub(super) const MUTED: Self = Self { music: 0, effects: 0, playing: None, tension: 0.0 };

    pub(super) fn audible_music(self) -> Option<Music> {
        if self.music > 0 { self.playing } else { None }
    }

    pub(super) fn is_muted(self) -> bool {
        self.music == 0 && self.effects == 0
    }
}
