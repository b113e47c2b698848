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
    PerfectClear,
    /// Rises in pitch with the combo's count, up to 11.
    Combo(u8),
    Countdown,
    Go,
    LevelUp,
    Danger,
    Warning,
    Garbage,
    GameOver,
    Win,
    Record,
    MenuMove,
    MenuSelect,
}

/// How things should sound from now on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mix {
    /// The music's volume, from 0 to 100.
    pub music: u8,
    /// The effects' volume, from 0 to 100.
    pub effects: u8,
    /// When false, the music fades out and holds its place.
    pub music_playing: bool,
    /// From 0 to 1. Brings in the music's tense layer and quickens it.
    pub tension: f32,
}

impl Mix {
    pub(super) const MUTED: Self = Self { music: 0, effects: 0, music_playing: false, tension: 0.0 };

    pub(super) fn has_music(self) -> bool {
        self.music_playing && self.music > 0
    }

    pub(super) fn is_muted(self) -> bool {
        self.music == 0 && self.effects == 0
    }
}
