//! Makes the files in `assets/puzzles`, as docs/maintainers/puzzles.md describes. The same seeds and engine
//! give the same set.

mod backward;
mod games;
mod greedy;
mod ladder;
mod needs;
mod propose;
mod set;
mod spikes;

use std::error::Error;
use std::path::PathBuf;

use clap::Parser;
use minofall::learn::puzzles::{self, Puzzle, PuzzleTheme};
use minofall::learn::target::Run;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use crate::propose::Idea;
use crate::set::Quota;

/// A game goes on this many placements after a puzzle before it gives another, so that they look different.
const APART: usize = 7;
/// The rating of two pieces that every search finds and that only have to be dropped.
const EASIEST: u32 = 500;
/// The games take these in turn. A theme whose puzzles are scarce gets more games.
const THEMES: [PuzzleTheme; 14] = {
    use PuzzleTheme::*;
    [
        TSpin,
        TSpin,
        TSpin,
        PerfectClear,
        PerfectClear,
        FourLines,
        FourLines,
        FourLines,
        Combo,
        Dig,
        Dig,
        Mend,
        Mend,
        Mend,
    ]
};

#[derive(Parser)]
enum Command {
    /// Print the puzzles in the games of these seeds, the last not included
    Find { from: u64, to: u64 },
    /// Print a puzzle of this theme for each of these seeds that gives one, built backward from its answer
    Build { theme: PuzzleTheme, from: u64, to: u64 },
    /// Print an even spread of the puzzles in these files
    Choose {
        /// They were built, and are to join those that were found
        #[arg(long)]
        built: bool,
        files: Vec<PathBuf>,
    },
    /// Print the defence drill's positions from the games of these seeds
    Spikes { from: u64, to: u64 },
}

fn main() -> Result<(), Box<dyn Error>> {
    match Command::parse() {
        Command::Find { from, to } => (from..to).flat_map(find).for_each(|puzzle| println!("{puzzle}")),
        Command::Build { theme, from, to } => {
            (from..to).filter_map(|seed| build(theme, seed)).for_each(|puzzle| println!("{puzzle}"));
        }
        Command::Choose { built, files } => {
            let mut found = Vec::new();
            for file in files {
                for line in std::fs::read_to_string(&file)?.lines() {
                    found.push(Puzzle::parse(line).ok_or(format!("{}: {line} is no puzzle", file.display()))?);
                }
            }
            let kept: Vec<_> = puzzles::found().filter(|_| built).collect();
            let set = set::choose(&kept, found, if built { Quota::built } else { Quota::found });
            println!("# Made by examples/puzzles. src/learn/puzzles/text.rs describes a line.");
            set.iter().filter(|puzzle| !greedy::solves(puzzle)).for_each(|puzzle| println!("{puzzle}"));
        }
        Command::Spikes { from, to } => {
            println!("# Made by examples/puzzles. src/learn/defence.rs describes a line.");
            (from..to).filter_map(spikes::find).for_each(|spike| println!("{spike}"));
        }
    }
    Ok(())
}

fn build(theme: PuzzleTheme, seed: u64) -> Option<Puzzle> {
    let mut chance = ChaCha8Rng::seed_from_u64(seed);
    rated(backward::idea(theme, &mut chance)?, theme, &mut chance)
}

/// Each game is played and searched for one theme.
fn find(seed: u64) -> Vec<Puzzle> {
    let mut chance = ChaCha8Rng::seed_from_u64(seed);
    let theme = THEMES[seed as usize % THEMES.len()];
    let (mut puzzles, mut next) = (Vec::new(), 0);
    for (index, start) in games::play(theme, seed, &mut chance).iter().enumerate() {
        if index >= next
            && let Some(puzzle) =
                propose::idea(start, theme, &mut chance).and_then(|idea| rated(idea, theme, &mut chance))
        {
            puzzles.push(puzzle);
            next = index + APART;
        }
    }
    puzzles
}

fn rated(idea: Idea, theme: PuzzleTheme, chance: &mut ChaCha8Rng) -> Option<Puzzle> {
    if idea.has_a_shorter_line() {
        return None;
    }
    let Idea { start, target, line } = idea;
    if ladder::falls_to_careless_play(&start, &target, chance) {
        return None;
    }
    let (failures, mut lines) = ladder::climb(&start, &target, chance);
    let pieces = line.len();
    lines.push(line);
    if lines.iter().any(|line| line.len() < pieces) {
        return None;
    }
    let least_needed = lines.iter().map(|line| needs::points(&start, line)).min()?;
    lines.retain(|line| needs::is_fit_to_show(&start, &target, line));
    let solution = lines.into_iter().min_by_key(|line| {
        let end = Run::along(&start, line);
        needs::points(&start, line) + 60 * end.holes() + 10 * end.board.height()
    })?;
    let rating = (EASIEST + failures + least_needed).next_multiple_of(10) as u16;
    Some(Puzzle { id: set::id(&start, &target), theme, rating, start, target, solution })
}
