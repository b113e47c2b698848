//! Each side's chance to win a round, from both positions and from what each side has shown so far.
//!
//! It is a logistic model of the differences between the sides, which `examples/chance` fits. Only adding, multiplying
//! and dividing are used, and IEEE 754 fixes their results, so every machine gives the same answer.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use strum::{EnumCount, IntoStaticStr, VariantArray};

use crate::engine::board::{self, Board};
use crate::engine::eval::features::{Counts, Feature, Spins};
use crate::engine::eval::surface::count_state;
use crate::engine::state::SearchState;
use crate::game::{Position, Tally};

/// A side is taken to have played ordinarily for this many seconds before the round, so that its first pieces say little.
const PRIOR_SECONDS: f64 = 40.0;
/// Ordinary play, for each second.
const PRIOR_PIECES: f64 = 1.2;
const PRIOR_ATTACK: f64 = 0.5;
const PRIOR_DUG: f64 = 0.25;

/// Openers cover cells on purpose for up to this many pieces.
const OPENING: u32 = 21;
/// Neither they nor a T-spin's set-up cover more cells than this.
const MOST_COVERED: i32 = 10;
/// Nor do they stand more rows above those that their cells would fill.
const MOST_ABOVE_BULK: i32 = 6;

/// One side of a round at some moment.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Contestant {
    pub position: Position,
    /// Its totals so far. Without any, only the position counts.
    pub tally: Tally,
}

/// What the model weighs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Factor {
    /// Of the highest column, with the pending garbage, and how far that is above some rows.
    Height,
    HeightOver10,
    HeightOver14,
    HeightOver17,
    /// The same for the columns where pieces enter.
    MiddleOver14,
    MiddleOver18,
    /// Rows that can still be cancelled.
    Pending,
    /// The rows that all its cells would fill.
    Bulk,
    /// How often the hole moves from one garbage row to the next.
    Messiness,
    /// The pieces that it takes to clear what lies over the top garbage row's hole, and over the top four's.
    PiecesToDigOne,
    PiecesToDigFour,
    /// Cells that lie right on a hole.
    Roofs,
    /// Covered cells, beyond those that may be meant.
    ManyHoles,
    /// How far the stack stands above the rows that its cells would fill, beyond what a well or an opener needs.
    Tower,
    Bumps,
    /// Rows that an I or a T-spin could clear.
    ReadyRows,
    SlotLines,
    BackToBack,
    BackToBackCount,
    Combo,
    /// How far above row 16 the other side's ready attack would lift it.
    Exposure,
    /// Its share of what both sides have done so far.
    PaceShare,
    AttackShare,
    DigShare,
}

/// A value for each factor.
pub type Factors = [f64; Factor::COUNT];

/// What is counted of one side by itself.
struct Profile {
    state: SearchState,
    counts: Counts,
    tally: Tally,
}

impl Profile {
    fn of(Contestant { position, tally }: &Contestant) -> Profile {
        let (state, mut counts) = (SearchState::of(position, None), Counts::default());
        count_state(&state, Spins::Wanted, &mut counts);
        Profile { state, counts, tally: *tally }
    }

    fn slot_lines(&self) -> i32 {
        self.counts[Feature::SingleSlot] + 2 * self.counts[Feature::DoubleSlot] + 3 * self.counts[Feature::TripleSlot]
    }

    /// About how many rows it could send soon, once its own pending ones are cancelled.
    fn ready_attack(&self) -> i32 {
        let ready = 2 * self.slot_lines() + self.counts[Feature::ReadyRows] + i32::from(self.state.back_to_backs);
        (ready - i32::from(self.state.pending)).max(0)
    }

    fn value(&self, factor: Factor, other: &Profile) -> f64 {
        let Profile { state, counts, .. } = self;
        let height = counts[Feature::Height].min(24);
        let middle = (state.board.entry_height() as i32 + i32::from(state.pending)).min(24);
        let heaped = (counts[Feature::Holes] - MOST_COVERED).clamp(0, 40);
        let cells = board::count(&state.board.columns);
        let tower = (state.board.height() as i32 - cells as i32 / 10 - MOST_ABOVE_BULK).max(0);
        let is_opening = (1..=OPENING).contains(&self.tally.pieces) && state.undug == 0 && heaped + tower == 0;
        let share = |count: fn(&Tally) -> u32, prior: f64| {
            let [own, theirs] = [self, other].map(|side| f64::from(count(&side.tally)) + prior * PRIOR_SECONDS);
            own / (own + theirs)
        };
        f64::from(match factor {
            Factor::Height => height,
            Factor::HeightOver10 => (height - 10).max(0),
            Factor::HeightOver14 => (height - 14).max(0),
            Factor::HeightOver17 => (height - 17).max(0),
            Factor::MiddleOver14 => (middle - 14).max(0),
            Factor::MiddleOver18 => (middle - 18).max(0),
            Factor::Pending => i32::from(state.pending).min(8),
            Factor::Bulk => return f64::from(cells) / 10.0,
            Factor::Messiness => messiness(&state.board, state.garbage()),
            Factor::PiecesToDigOne => counts[Feature::Pieces1].min(10),
            Factor::PiecesToDigFour => counts[Feature::Pieces4].min(10),
            Factor::Roofs | Factor::Bumps | Factor::SlotLines if is_opening => 0,
            Factor::Roofs => counts[Feature::Roofs].min(15),
            Factor::Tower => tower,
            Factor::ManyHoles => heaped,
            Factor::Bumps => counts[Feature::Bumps].min(20),
            Factor::ReadyRows => counts[Feature::ReadyRows],
            Factor::SlotLines => self.slot_lines(),
            Factor::BackToBack => counts[Feature::BackToBack],
            Factor::BackToBackCount => counts[Feature::BackToBackCount].min(12),
            Factor::Combo => counts[Feature::Combo],
            Factor::Exposure => (height + other.ready_attack() - 16).clamp(0, 10),
            Factor::PaceShare => return share(|tally| tally.pieces, PRIOR_PIECES),
            Factor::AttackShare => return share(|tally| tally.attack, PRIOR_ATTACK),
            Factor::DigShare => return share(|tally| tally.garbage_lines, PRIOR_DUG),
        })
    }
}

fn messiness(board: &Board, garbage: u32) -> i32 {
    (board::union(&board.columns.map(|column| column ^ column >> 1)) & garbage >> 1).count_ones() as i32
}

/// By how much each factor is greater for the first side.
pub fn factors(side: &Contestant, other: &Contestant) -> Factors {
    let (side, other) = (Profile::of(side), Profile::of(other));
    std::array::from_fn(|index| {
        let factor = Factor::VARIANTS[index];
        side.value(factor, &other) - other.value(factor, &side)
    })
}

/// The chance that these weights give.
pub fn weighed(weights: &Factors, factors: &Factors) -> f64 {
    let lead: f64 = weights.iter().zip(factors).map(|(weight, value)| weight * value).sum();
    // This is e to the power of the lead, since `exp` may differ from one system's library to the next.
    let odds = (0..16).fold(1.0 + lead.abs().min(30.0) / 65_536.0, |power, _| power * power);
    if lead < 0.0 { 1.0 / (1.0 + odds) } else { odds / (1.0 + odds) }
}

/// The first side's chance to win, from 0 to 1. The other's is the rest.
pub fn win_chance(side: &Contestant, other: &Contestant) -> f32 {
    static WEIGHTS: LazyLock<Factors> = LazyLock::new(|| {
        let named: BTreeMap<String, f64> =
            toml::from_str(include_str!("../../assets/engine/chance.toml")).expect("the weights are well formed");
        std::array::from_fn(|index| named[<&str>::from(Factor::VARIANTS[index])])
    });
    weighed(&WEIGHTS, &factors(side, other)) as f32
}
