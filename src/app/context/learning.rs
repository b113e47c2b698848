//! What the player has learned so far. Each part is a file of its own.

use jiff::civil::Date;

use super::Schooling;
use crate::app::clock::Clock;
use crate::learn::puzzles::{Entry, Standing};
use crate::learn::{Card, Digest, Insight, deck};
use crate::store::{GameName, Ledger, LedgerFile, Paths, Records, Store};

const BASICS: LedgerFile = LedgerFile { name: "basics.json", format: 1 };
const CARDS: LedgerFile = LedgerFile { name: "cards.json", format: 1 };
const PUZZLES: LedgerFile = LedgerFile { name: "puzzles.json", format: 1 };
pub const REVIEWS: LedgerFile = LedgerFile { name: "reviews.json", format: 1 };

/// An insight is about the reviewed games among this many of the latest.
const LOOKED_AT: usize = 200;

pub struct Learning {
    /// The day on which each prompt of the first games was followed.
    pub basics: Ledger<Date>,
    pub cards: Ledger<Card>,
    /// By the game's name. The reviewer reads it, so it is empty for the first moments.
    pub reviews: Ledger<Digest>,
    pub schooling: Schooling,
    puzzles: Ledger<Entry>,
    /// What those entries add up to.
    pub standing: Standing,
    /// A rush that has just ended, until its result is shown.
    pub last_rush: Option<RushEnd>,
}

#[derive(Clone, Copy)]
pub struct RushEnd {
    pub at: Clock,
    pub solved: u16,
    pub is_best: bool,
    /// Whether misses ended it, and not the clock.
    pub is_out: bool,
}

impl Learning {
    pub fn open(paths: &Paths, notices: &mut Vec<String>) -> Learning {
        let puzzles = Ledger::open(paths, PUZZLES, notices);
        Learning {
            basics: Ledger::open(paths, BASICS, notices),
            cards: Ledger::open(paths, CARDS, notices),
            reviews: Ledger::empty(REVIEWS),
            schooling: Schooling::open(paths, notices),
            standing: Standing::of(puzzles.entries().values()),
            puzzles,
            last_rush: None,
        }
    }

    pub fn record_puzzle(&mut self, entry: Entry, store: &Store) {
        self.standing.add(&entry);
        self.puzzles.put(entry.name(), entry, store);
    }

    pub fn digest(&self, game: &GameName) -> Option<&Digest> {
        self.reviews.get(game.as_str())
    }

    pub fn accuracy(&self, game: &GameName) -> Option<f32> {
        self.digest(game)?.accuracy()
    }

    pub fn insight(&self, records: &Records) -> Option<Insight> {
        Insight::of(records.all().iter().rev().take(LOOKED_AT).filter_map(|record| self.digest(&record.name)))
    }

    /// The digest goes last, since it is what keeps a game from being reviewed again.
    pub fn keep_study(&mut self, game: &GameName, digest: Digest, cards: Vec<(usize, Card)>, store: &Store) {
        for (placement, card) in cards {
            if !self.cards.entries().values().any(|other| other.is_same_position(&card)) {
                self.cards.put(format!("{} {placement}", game.as_str()), card, store);
            }
        }
        for name in deck::surplus(self.cards.entries()) {
            self.cards.remove(&name, store);
        }
        self.reviews.put(game.as_str().into(), digest, store);
    }
}
