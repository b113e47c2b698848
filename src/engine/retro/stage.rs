//! What a game's count of lines means: how fast shapes fall, what a clear pays, and how much is still to be won.

use crate::game::retro::{self, TapRate};
use crate::game::scoring;

/// No game is planned for beyond so many lines.
pub const LAST_LINE: u32 = 400;
/// Once a shape falls this far from one tap to the next, the left wall is out of reach and the game is as good as over.
const HOPELESS_FALL: u32 = 6;
/// What a line brings in good play, before the level's multiplier. Four at once bring 300 each.
const PAR_PER_LINE: i32 = 245;
/// The most that a top out costs, before the multiplier. The low levels pay so little of a game's points that they
/// would otherwise be played for safety alone.
const MOST_AT_STAKE: i32 = 70_000;
/// From this fall a top out is never far off. With more than so many lines at stake there, it would pay to burn every one,
/// so the engine looks no further ahead than a game from level 18 has left when it comes to that speed.
const HURRIED_FALL: u32 = 3;
const HURRIED_LINES: u32 = 100;
const HURRIED_STAKE: i32 = 30_100;

#[derive(Clone, Copy, Debug)]
pub struct Stage {
    /// The level plus one, by which a clear's points are multiplied.
    pub multiplier: i32,
    /// The rows that a shape falls after each of its taps.
    pub falls: [u8; 5],
    /// How many rows that is at most, up to the hopeless number.
    pub haste: u32,
    /// The lines until shapes fall faster.
    pub lines_to_faster: u32,
    /// The lines until the game is as good as over.
    pub lines_left: u32,
    /// The points that those lines bring in good play.
    pub par: i32,
    /// The points that a top out costs.
    pub stake: i32,
}

impl Stage {
    /// The points for a clear that has led to this stage.
    #[inline(always)]
    pub fn points(&self, lines: u32) -> i32 {
        scoring::classic_points(lines) as i32 * self.multiplier
    }
}

/// The stages of one game.
#[derive(Clone, Debug)]
pub struct Stages(Vec<Stage>);

impl Stages {
    pub fn new(start_level: u32, taps: TapRate) -> Stages {
        let mut stages: Vec<Stage> = Vec::new();
        for lines in (0..=LAST_LINE).rev() {
            let level = retro::level(start_level, lines);
            let fallen = |beats: usize| beats as u32 * taps.frames() / retro::frames_per_row(level);
            let haste = taps.frames().div_ceil(retro::frames_per_row(level)).min(HOPELESS_FALL);
            let (multiplier, next) = (level as i32 + 1, stages.last());
            let ahead = next.filter(|_| haste < HOPELESS_FALL);
            let par = ahead.map_or(0, |next| next.par + PAR_PER_LINE * multiplier);
            let (most_lines, most_at_stake) =
                if haste < HURRIED_FALL { (LAST_LINE, MOST_AT_STAKE) } else { (HURRIED_LINES, HURRIED_STAKE) };
            stages.push(Stage {
                multiplier,
                falls: std::array::from_fn(|beat| (fallen(beat + 1) - fallen(beat)) as u8),
                haste,
                lines_to_faster: next
                    .map_or(LAST_LINE, |next| if next.haste > haste { 1 } else { next.lines_to_faster + 1 }),
                lines_left: ahead.map_or(0, |next| most_lines.min(next.lines_left + 1)),
                par,
                stake: par.min(most_at_stake * multiplier),
            });
        }
        stages.reverse();
        Stages(stages)
    }

    #[inline(always)]
    pub fn at(&self, lines: u32) -> &Stage {
        &self.0[lines.min(LAST_LINE) as usize]
    }
}
