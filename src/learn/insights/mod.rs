//! What a player's recent games have in common: the habit that costs most, and which way it is going.

pub mod digest;
mod habit;
mod tip;

use strum::VariantArray;

pub use self::digest::Digest;
pub use self::habit::Habit;
pub use self::tip::{Tip, is_poor};
use crate::game::Mode;

/// How many games count as recent, and how many before them they are compared with.
pub const RECENT: usize = 10;
/// With fewer on either side, a difference is chance.
const FEWEST_COMPARED: usize = 3;
/// A smaller change in the cost for each placement is no change.
const NOTICEABLE: f32 = 0.2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tendency {
    Unknown,
    Improving,
    Steady,
    Worsening,
}

/// Games that ask for such different play that their habits are kept apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Discipline {
    Versus,
    Sprint,
    Retro,
    Other,
}

impl Discipline {
    pub fn of(mode: Mode) -> Discipline {
        match mode {
            Mode::Versus => Discipline::Versus,
            Mode::Sprint => Discipline::Sprint,
            Mode::Retro => Discipline::Retro,
            _ => Discipline::Other,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Insight {
    pub discipline: Discipline,
    pub habit: Habit,
    pub games: usize,
    pub tendency: Tendency,
}

fn cost(games: &[&Digest], habit: Habit) -> f32 {
    let costs = games.iter().flat_map(|game| &game.costs);
    costs.filter(|&(&reason, _)| Habit::of(reason) == Some(habit)).map(|(_, &cost)| cost as f32).sum()
}

pub fn costliest(games: &[&Digest], among: impl Fn(Habit) -> bool) -> Option<Habit> {
    let costs = Habit::VARIANTS.iter().filter(|&&habit| among(habit)).map(|&habit| (habit, cost(games, habit)));
    costs.filter(|&(_, cost)| cost > 0.0).max_by(|a, b| a.1.total_cmp(&b.1)).map(|(habit, _)| habit)
}

impl Insight {
    /// From the modes and digests of a player's games, the latest first. It is about the discipline that was played
    /// last, among those with something to tell.
    pub fn of<'a>(games: impl Iterator<Item = (Mode, &'a Digest)>) -> Option<Insight> {
        let games: Vec<_> =
            games.filter(|(_, game)| game.placements > 0).map(|(mode, game)| (Discipline::of(mode), game)).collect();
        let about = |discipline: Discipline| {
            let alike = games.iter().filter(|&&(other, _)| other == discipline);
            let alike: Vec<&Digest> = alike.map(|&(_, game)| game).take(2 * RECENT).collect();
            let recent = &alike[..alike.len().min(RECENT)];
            let habit = costliest(recent, |_| true)?;
            Some(Insight { discipline, habit, games: recent.len(), tendency: tendency(&alike, habit) })
        };
        games.iter().take(RECENT).find_map(|&(discipline, _)| about(discipline))
    }
}

/// The later half of the games against the earlier.
fn tendency(games: &[&Digest], habit: Habit) -> Tendency {
    let (later, earlier) = games.split_at(games.len() / 2);
    if later.len() < FEWEST_COMPARED {
        return Tendency::Unknown;
    }
    let rate = |games: &[&Digest]| cost(games, habit) / games.iter().map(|game| game.placements as f32).sum::<f32>();
    let (now, before) = (rate(later), rate(earlier));
    if now < before * (1.0 - NOTICEABLE) {
        Tendency::Improving
    } else if before < now * (1.0 - NOTICEABLE) {
        Tendency::Worsening
    } else {
        Tendency::Steady
    }
}
