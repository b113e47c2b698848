//! How many garbage rows a clear sends.

use super::fixed::{MILLION, ln};
use super::scoring::{is_difficult, tabled};
use super::{Chain, Cleared, Millis, Spin};

/// The attacks of one clear, in order: three parts of a surge, the clear's own, and a perfect clear's. Most are 0. The
/// rows of each share a hole.
pub type Attacks = [u32; 5];

/// A longer combo multiplies no further.
const LONGEST_COMBO: u32 = 1000;

/// Rows of attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct AttackTable {
    /// For a clear of one to four lines with no spin.
    pub plain: [u8; 4],
    /// For the same by a mini spin.
    pub mini: [u8; 4],
    /// For the same by a full spin.
    pub full: [u8; 4],
    /// What a combo does to that.
    pub combo: ComboRule,
    /// What the back-to-back bonus adds, before a combo multiplies.
    pub back_to_back: BackToBackRule,
    /// What the end of a long streak sends.
    pub surge: Option<Surge>,
    /// What an empty matrix is worth.
    pub perfect_clear: PerfectClearRule,
    /// What four lines or a spin add if they clear a garbage row. Nothing multiplies it.
    pub garbage_bonus: u8,
    /// What the other rows are multiplied by, as the game goes on.
    pub multiplier: Multiplier,
}

/// What a combo does to an attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ComboRule {
    /// It adds these rows, from a combo of 0. The last stands for every longer one.
    Adds([u8; 12]),
    /// Each step adds a quarter. From a combo c of 2, a clear that is worth nothing sends ln(1 + 1.25 c).
    Multiplies,
}

/// What the back-to-back bonus adds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum BackToBackRule {
    /// So many rows.
    Adds(u8),
    /// One row at first, and more with the logarithm of the streak.
    Chains,
}

/// An attack that a streak saves up, and sends in three parts when a clear ends it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Surge {
    /// The streak has to be longer than this.
    pub after: u16,
    /// It sends so many rows, and one for each step beyond `after`.
    pub base: u16,
}

/// What an empty matrix is worth.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct PerfectClearRule {
    /// The least that the clear sends.
    pub at_least: u8,
    /// The rows of a further attack.
    pub adds: u8,
    /// The steps that it adds to the streak.
    pub streak: u8,
    /// Whether those come on top of the step for four lines or a spin. Otherwise the larger counts.
    pub streak_stacks: bool,
    /// Whether those alone earn the back-to-back bonus's rows.
    pub streak_sends: bool,
}

/// A factor that grows with time. Its numbers are in millionths.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Multiplier {
    /// What it is at first.
    pub start: u32,
    /// When it begins to grow.
    pub grows_from: Millis,
    /// What each second then adds.
    pub per_second: u32,
}

impl Multiplier {
    /// Always 1.
    pub const NONE: Multiplier = Multiplier { start: MILLION as u32, grows_from: 0, per_second: 0 };

    /// What it is at this time, in millionths.
    pub fn at(self, time: Millis) -> u32 {
        let grown = time.saturating_sub(self.grows_from).max(0) as u64 * u64::from(self.per_second) / 1000;
        self.start.saturating_add(grown.try_into().unwrap_or(u32::MAX))
    }
}

/// All that earlier locks and the clock have to say about the next attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct AttackState {
    /// How many of the latest locks in a row cleared something. The next clear has this as its combo.
    pub clears: u32,
    /// How many of the latest clears in a row were of four lines or by a spin. Players count from the second.
    pub streak: u32,
    /// The locks so far. They are counted only through the opening phase.
    pub pieces: u32,
    /// The rows that those sent.
    pub sent: u32,
    /// The [`Multiplier`] now, in millionths.
    pub multiplier: u32,
}

impl Default for AttackState {
    fn default() -> AttackState {
        Chain::default().into()
    }
}

impl From<Chain> for AttackState {
    #[inline(always)]
    fn from(Chain { clears, back_to_back }: Chain) -> AttackState {
        AttackState { clears, streak: back_to_back.into(), pieces: 0, sent: 0, multiplier: Multiplier::NONE.start }
    }
}

impl AttackState {
    /// Its combo, and whether it has a streak.
    #[inline(always)]
    pub fn chain(self) -> Chain {
        Chain { clears: self.clears, back_to_back: self.streak > 0 }
    }

    /// The back-to-back count as players know it: how often in a row the bonus has been earned.
    pub fn back_to_backs(self) -> u32 {
        self.streak.saturating_sub(1)
    }

    /// Whole rows, from millionths of one.
    #[inline(always)]
    fn multiplied(self, millionths: u64) -> u32 {
        (millionths.saturating_mul(self.multiplier.into()) / (MILLION * MILLION)) as u32
    }
}

impl AttackTable {
    /// That of every mode, unless League is chosen.
    pub const STANDARD: AttackTable = AttackTable {
        plain: [0, 1, 2, 4],
        mini: [0, 1, 2, 4],
        full: [2, 4, 6, 6],
        combo: ComboRule::Adds([0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5]),
        back_to_back: BackToBackRule::Adds(1),
        surge: None,
        perfect_clear: PerfectClearRule { at_least: 10, adds: 0, streak: 0, streak_stacks: false, streak_sends: false },
        garbage_bonus: 0,
        multiplier: Multiplier::NONE,
    };

    /// Combos that multiply, and back-to-back that surges.
    pub const LEAGUE: AttackTable = AttackTable {
        full: [2, 4, 6, 10],
        combo: ComboRule::Multiplies,
        surge: Some(Surge { after: 4, base: 3 }),
        perfect_clear: PerfectClearRule { at_least: 0, adds: 5, streak: 1, streak_stacks: false, streak_sends: true },
        garbage_bonus: 1,
        multiplier: Multiplier { grows_from: 180_000, per_second: 8000, ..Multiplier::NONE },
        ..AttackTable::STANDARD
    };

    /// Whether a long streak is worth more than a short one.
    pub fn counts_streak(&self) -> bool {
        self.surge.is_some() || self.back_to_back == BackToBackRule::Chains
    }

    /// The rows that the end of the streak would send now.
    #[inline(always)]
    pub fn surge_rows(&self, state: AttackState) -> u32 {
        match self.surge {
            Some(Surge { after, base }) if state.streak > after.into() => {
                state.multiplied((u64::from(state.streak) - u64::from(after) + u64::from(base)) * MILLION)
            }
            _ => 0,
        }
    }

    /// The streak after a clear of at least one line, and what that clear attacks with.
    #[inline(always)]
    pub(super) fn clear(&self, before: AttackState, cleared: Cleared, spin: Spin) -> (u32, Attacks) {
        let perfect = if cleared.perfect { self.perfect_clear } else { PerfectClearRule::default() };
        let difficult = u32::from(is_difficult(cleared.lines, spin));
        let for_perfect = u32::from(perfect.streak);
        let steps = if perfect.streak_stacks { difficult + for_perfect } else { difficult.max(for_perfect) };
        let streak = if steps == 0 { 0 } else { before.streak.saturating_add(steps) };

        let by_lines = match spin {
            Spin::None => &self.plain,
            Spin::Mini => &self.mini,
            Spin::Full => &self.full,
        };
        let mut millionths = u64::from(by_lines[tabled(cleared.lines) - 1]) * MILLION;
        if streak > 1 && (steps != for_perfect || perfect.streak_sends) {
            millionths += self.back_to_back.millionths(streak);
        }
        let bonus = if cleared.garbage { difficult * u32::from(self.garbage_bonus) } else { 0 };
        let own = before.multiplied(self.combo.applied(millionths, before.clears)) + bonus;

        let surge = if steps == 0 { self.surge_rows(before) } else { 0 };
        let third = (surge + 1) / 3;
        let further = before.multiplied(u64::from(perfect.adds) * MILLION);
        (streak, [third, third, surge - 2 * third, own.max(perfect.at_least.into()), further])
    }
}

impl BackToBackRule {
    #[inline(always)]
    fn millionths(self, streak: u32) -> u64 {
        match self {
            BackToBackRule::Adds(rows) => u64::from(rows) * MILLION,
            BackToBackRule::Chains => {
                let level = ln(MILLION + u64::from(streak - 1) * MILLION * 4 / 5);
                let toward_next = if streak == 2 { 0 } else { (MILLION + level % MILLION) / 3 };
                (1 + level / MILLION) * MILLION + toward_next
            }
        }
    }
}

impl ComboRule {
    #[inline(always)]
    fn applied(&self, millionths: u64, combo: u32) -> u64 {
        let combo = u64::from(combo.min(LONGEST_COMBO));
        match self {
            ComboRule::Adds(rows) => millionths + u64::from(rows[(combo as usize).min(rows.len() - 1)]) * MILLION,
            // A single row, multiplied, is already more than the logarithm.
            ComboRule::Multiplies if millionths == 0 && combo >= 2 => ln(MILLION + combo * MILLION * 5 / 4),
            ComboRule::Multiplies => millionths * (4 + combo) / 4,
        }
    }
}
