//! A goal with a teacher beside it: its own line, and outlines that may be faint or gone.

use serde::{Deserialize, Serialize};

use super::arrangement::{self, Mismatch};
use super::judgement::{Judgement, Miss, Success};
use super::outline::Outline;
use super::target::{Run, Target};
use super::target_judge::TargetJudge;
use crate::engine::board::cells_of;
use crate::engine::building::Part;
use crate::game::{Placement, Start};

/// How much of the answer is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Guide {
    #[default]
    Full,
    Faint,
    None,
}

#[derive(Clone, Debug, Default)]
pub struct GuidedTask {
    pub guide: Guide,
    /// The arrangements of pieces that pass, of which the first is outlined. With none, any line passes that meets the
    /// target.
    pub ways: Vec<Vec<Part>>,
    pub target: Target,
    /// The teacher's own.
    pub line: Vec<Placement>,
    /// Whether each piece must be placed with the fewest presses.
    pub counts_keys: bool,
}

impl GuidedTask {
    /// One that outlines its line, or with no guide asks only for the target.
    pub(in crate::learn) fn of_line(
        parts: Vec<Part>,
        line: Vec<Placement>,
        target: Target,
        guide: Guide,
    ) -> GuidedTask {
        let ways = if guide == Guide::None { Vec::new() } else { vec![parts] };
        GuidedTask { guide, ways, target, line, ..GuidedTask::default() }
    }

    /// Whether any line passes that meets the target.
    pub fn is_open(&self) -> bool {
        self.ways.is_empty()
    }

    pub(super) fn outlines(&self) -> Vec<Outline> {
        if self.guide == Guide::None {
            return Vec::new();
        }
        self.ways.iter().take(1).flatten().filter_map(|part| Outline::of_cells(part.shape, &part.cells)).collect()
    }

    pub(super) fn rest(&self, start: &Start, attempt: &[Placement]) -> Option<Vec<Placement>> {
        if self.is_open() {
            return self.target_judge(start).rest(attempt);
        }
        // The teacher's line needs no half turn.
        match self.line.strip_prefix(attempt) {
            Some(rest) => Some(rest.to_vec()),
            None => self.ways.iter().find_map(|way| self.finish(way, start, attempt).ok()),
        }
    }

    pub(super) fn judge(&self, start: &Start, attempt: &[Placement], wasted: u32) -> Judgement {
        let judgement =
            if self.is_open() { self.target_judge(start).judge(attempt) } else { self.judge_ways(start, attempt) };
        match judgement {
            Judgement::Wrong { why, .. } => self.plain_harm(start, attempt).unwrap_or(Judgement::wrong(why)),
            _ if self.counts_keys && wasted > 0 => Judgement::wrong(Miss::WastedPresses(wasted)),
            judgement => judgement,
        }
    }

    fn target_judge<'a>(&'a self, start: &'a Start) -> TargetJudge<'a> {
        TargetJudge { start, target: &self.target, solution: &self.line }
    }

    fn judge_ways(&self, start: &Start, attempt: &[Placement]) -> Judgement {
        let (mut nearest, mut is_open) = (Mismatch::Elsewhere, false);
        for way in &self.ways {
            match self.finish(way, start, attempt) {
                Ok(rest) if rest.is_empty() => return Judgement::Solved { how: Success::Built },
                Ok(_) => is_open = true,
                Err(miss) => nearest = nearest.max(miss),
            }
        }
        if is_open {
            return Judgement::Open;
        }
        Judgement::wrong(match (nearest, self.guide) {
            (Mismatch::Elsewhere, Guide::None) => Miss::WrongPlace,
            (Mismatch::Elsewhere, _) => Miss::OffOutline,
            (Mismatch::Unspun, _) => Miss::Unspun,
            (Mismatch::TooSoon | Mismatch::Undecided, _) => Miss::TooSoon,
        })
    }

    /// The placements that complete an arrangement and meet the target.
    fn finish(&self, way: &[Part], start: &Start, attempt: &[Placement]) -> Result<Vec<Placement>, Mismatch> {
        let (mut rest, mut end) = (arrangement::finish(way, start, attempt)?, Run::along(start, attempt));
        for placement in &mut rest {
            *placement = end.spun(*placement);
            end = end.after(*placement);
        }
        if self.target.is_met(&end) { Ok(rest) } else { Err(Mismatch::TooSoon) }
    }

    /// What a wrong placement did that anyone can see.
    fn plain_harm(&self, start: &Start, attempt: &[Placement]) -> Option<Judgement> {
        let (last, earlier) = attempt.split_last()?;
        let (before, after) = (Run::along(start, earlier), Run::along(start, attempt));
        let teachers: Vec<_> = (0..=self.line.len()).map(|count| Run::along(start, &self.line[..count])).collect();
        let rises = |before: &Run, after: &Run| before.incoming.rows > 0 && after.chain.clears == 0;
        if rises(&before, &after) && !teachers.windows(2).any(|pair| rises(&pair[0], &pair[1])) {
            return Some(Judgement::wrong(Miss::GarbageRose));
        }
        // Where the teacher builds a roof, covering a cell is no fault in itself.
        let builds_roof = teachers.windows(2).any(|pair| pair[1].holes() > pair[0].holes());
        let covered = cells_of(&before.board.shaded_by(last.piece));
        if builds_roof || covered.is_empty() || after.holes() <= before.holes() {
            return None;
        }
        Some(Judgement::Wrong { why: Miss::Covers(covered.len()), marks: covered })
    }
}
