//! Looking for a line that meets a target, or for proof that there is none.

use std::collections::HashSet;

use foldhash::fast::FixedState;

use super::{Run, Target};
use crate::engine::board;
use crate::engine::movegen::moves::Turns;
use crate::game::{Placement, Shape, WIDTH};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Found {
    Line(Vec<Placement>),
    /// Every line has been ruled out.
    Impossible,
    GaveUp,
}

/// Goes depth first, the most promising placement first, and gives up after judging `budget` placements.
pub fn search(target: &Target, run: Run, turns: Turns, budget: u32) -> Found {
    if target.is_met(&run) {
        return Found::Line(Vec::new());
    }
    if target.cells_wanted(&run).is_none() {
        return Found::Impossible;
    }
    let mut search = TargetSearch { target, turns, budget, seen: HashSet::default() };
    match search.finish(run) {
        Some(line) => Found::Line(line.into_iter().rev().collect()),
        None if search.budget == 0 => Found::GaveUp,
        None => Found::Impossible,
    }
}

struct TargetSearch<'a> {
    target: &'a Target,
    turns: Turns,
    budget: u32,
    seen: HashSet<Run<'a>, FixedState>,
}

impl<'a> TargetSearch<'a> {
    /// The placements, last first.
    fn finish(&mut self, run: Run<'a>) -> Option<Vec<Placement>> {
        if self.budget == 0 || !self.seen.insert(run) {
            return None;
        }
        let placements = run.placements(self.turns);
        self.budget = self.budget.saturating_sub(placements.len() as u32);
        let mut leads = Vec::new();
        for placement in placements {
            let after = run.after(placement);
            if self.target.is_met(&after) {
                return Some(vec![placement]);
            }
            if let Some(cells) = self.target.cells_wanted(&after) {
                leads.push((cells + 2 * after.holes(), placement));
            }
        }
        leads.sort_by_key(|&(distance, _)| distance);
        leads.into_iter().find_map(|(_, placement)| {
            let mut line = self.finish(run.after(placement))?;
            line.push(placement);
            Some(line)
        })
    }
}

impl Target {
    /// For a run that has not met the target: the fewest cells that it must still fill, or `None` if counting cells and
    /// pieces shows that it never will.
    pub fn cells_wanted(&self, run: &Run) -> Option<u32> {
        let (tally, pieces) = (&run.tally, run.pieces_left() as u32);
        if pieces == 0 || run.is_topped_out() {
            return None;
        }
        let short = |wanted: u8, done: u8| u32::from(wanted.saturating_sub(done));
        let left = |shape| run.shapes().filter(|&other| other == shape).count() as u32;
        let (spun, fours) = (short(self.spin_lines, tally.spin_lines), short(self.four_lines, tally.four_lines));
        let clears = if tally.streak < self.streak() { u32::from(self.streak()) - run.chain.clears } else { 0 };
        let bonuses = short(self.back_to_backs, tally.back_to_backs);
        let hard_clears = if bonuses > 0 { bonuses + u32::from(run.chain.streak == 0) } else { 0 };
        let (spins, is) = (run.shapes().filter(|&shape| run.can_spin(shape)).count() as u32, left(Shape::I));
        if spun > 3 * spins || fours > is || clears > pieces || hard_clears > spins + is {
            return None;
        }
        // Rows that have yet to rise are nearly full, so counting the cells of those that are there proves nothing.
        if run.incoming.rows > 0 {
            return Some(0);
        }

        let height = run.board.height();
        let too_high = self.height.map_or(0, |most| height.saturating_sub(most.into()));
        let lines = short(self.lines, tally.lines).max(spun).max(4 * fours).max(clears).max(hard_clears).max(too_high);
        let mut cells = fewest_gaps(run, (1 << height) - 1, lines);
        let dug = short(self.garbage_lines, tally.garbage_lines);
        if dug > run.garbage.count_ones() {
            return None;
        }
        cells = cells.max(fewest_gaps(run, run.garbage, dug));
        if self.perfect_clear && !tally.perfect_clear {
            let filled = board::count(&run.board.columns);
            let mut gaps = (height.max(1)..).take(2).map(|rows| rows * WIDTH as u32 - filled);
            cells = cells.max(gaps.find(|gaps| gaps % 4 == 0)?);
        }
        (cells <= 4 * pieces).then_some(cells)
    }
}

/// The empty cells in the fullest `count` of these rows. Empty rows make up the number.
fn fewest_gaps(run: &Run, rows: u32, mut count: u32) -> u32 {
    if count == 0 {
        return 0;
    }
    // Adds up all rows at once: each word is one binary digit of every row's number of gaps.
    let mut digits = [0; 4];
    for column in run.board.columns {
        let mut carry = !column;
        for digit in &mut digits {
            (*digit, carry) = (*digit ^ carry, *digit & carry);
        }
    }
    let mut cells = 0;
    for gaps in 0..WIDTH as u32 {
        let alike =
            (0..4).fold(rows, |rows, place| rows & if gaps >> place & 1 == 1 { digits[place] } else { !digits[place] });
        let taken = alike.count_ones().min(count);
        cells += taken * gaps;
        count -= taken;
        if count == 0 {
            break;
        }
    }
    cells + count * WIDTH as u32
}
