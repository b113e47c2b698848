//! What the text sources describe: instruments, and pieces made of their notes.

/// The source of an instrument's tone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum Wave {
    /// A sine whose phase is modulated by a second one.
    Tone,
    /// A band of noise around the note's pitch.
    Noise,
}

/// When an instrument is heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum Layer {
    Always,
    /// As loud as the tension is high.
    Tense,
}

/// Times are in milliseconds. All but `attack` say how long something takes to fall to 1/e of itself.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Instrument {
    pub wave: Wave,
    pub layer: Layer,
    pub gain: f32,
    /// From -1, left, to 1, right.
    pub pan: f32,
    pub attack: f32,
    /// The fall of a note's level while it is held.
    pub decay: f32,
    /// The fall of its level afterwards.
    pub release: f32,
    /// The modulator's frequency over the note's. Whole numbers sound pitched, others like wood or metal.
    pub ratio: f32,
    /// The depth of the modulation in radians; 0 is a pure sine.
    pub bright: f32,
    /// The fall of `bright`.
    pub mellow: f32,
    /// How many semitones from its pitch a note starts.
    pub bend: f32,
    /// The fall of `bend`.
    pub glide: f32,
}

impl Default for Instrument {
    fn default() -> Self {
        Self {
            wave: Wave::Tone,
            layer: Layer::Always,
            gain: 0.1,
            pan: 0.0,
            attack: 2.0,
            decay: f32::INFINITY,
            release: 50.0,
            ratio: 1.0,
            bright: 0.0,
            mellow: f32::INFINITY,
            bend: 0.0,
            glide: 20.0,
        }
    }
}

/// One note of a piece. Times are in steps.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    pub instrument: Instrument,
    pub start: f32,
    pub length: f32,
    /// In semitones, numbered as in MIDI: 69 is the A at 440 Hz.
    pub pitch: f32,
    /// A factor on the instrument's gain.
    pub strength: f32,
}

/// An effect or a tune.
#[derive(Clone, Debug, PartialEq)]
pub struct Piece {
    pub step_seconds: f32,
    pub steps: usize,
    /// In order of their starts.
    pub notes: Vec<Note>,
}
