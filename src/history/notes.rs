//! What is known of a game besides how it went.

use jiff::Timestamp;

use super::Name;

/// What a replay says about itself that can't affect play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Notes {
    /// When the game was played.
    pub date: Option<Timestamp>,
    /// Whether the seed was chosen or repeated, which makes the game unranked.
    pub chosen_seed: bool,
    /// The level of the CPU, if it played the second side.
    pub cpu_level: Option<u8>,
    /// The CPU's pieces a minute, if that was not its level's own pace.
    pub cpu_pace: Option<u16>,
    /// Whether this round decided a Versus match.
    pub deciding_round: bool,
    /// What the two people of a match were called.
    pub names: [Name; 2],
}
