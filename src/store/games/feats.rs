//! What the records add up to: medals, beaten rivals and the games of the day.

use std::collections::BTreeSet;

use super::name::GameName;
use super::records::Records;
use crate::engine::CpuLevel;
use crate::game::Variant;
use crate::learn::daily::DailyResults;
use crate::learn::medals::{Medal, beaten_in};

impl Records {
    /// The highest that any game of a variant has won.
    pub fn medal(&self, variant: Variant) -> Option<Medal> {
        self.of_variant(variant).filter_map(|record| Medal::won_by(&record.summary)).max()
    }

    /// The one that this game has won, if no other game has.
    pub fn new_medal(&self, name: &GameName, variant: Variant) -> Option<Medal> {
        let highest = |is_it: bool| {
            let games = self.of_variant(variant).filter(|record| (record.name == *name) == is_it);
            games.filter_map(|record| Medal::won_by(&record.summary)).max()
        };
        highest(true).filter(|&medal| Some(medal) > highest(false))
    }

    /// The levels of the CPU that have lost a match under a variant's rules.
    pub fn beaten(&self, variant: Variant) -> BTreeSet<CpuLevel> {
        self.of_variant(variant).filter_map(|record| beaten_in(&record.summary)).collect()
    }

    pub fn daily_results(&self) -> DailyResults {
        DailyResults::of(self.all().iter().map(|record| &record.summary))
    }
}
