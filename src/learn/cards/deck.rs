//! The player's cards as a whole: which are due, and which give way to new ones.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use jiff::civil::Date;

use super::Card;
use super::schedule::{Memory, Recall, days_between, is_ahead};

/// More cards than this wait for another sitting.
const SITTING: usize = 10;
/// More untried cards than this would be a chore, so the oldest give way.
const MOST_UNTRIED: usize = 15;
/// A mistake from longer ago may be one that the player no longer makes.
const FRESH_DAYS: i64 = 30;

pub fn is_fresh(played: Date, today: Date) -> bool {
    days_between(played, today) <= FRESH_DAYS
}

/// Cards by name.
#[derive(Default)]
pub struct Deck(BTreeMap<String, Card>);

/// The later its game, the greater. When one that is dated ahead was played is not known, so it is the least.
fn recency(card: &Card, today: Date) -> Option<Date> {
    Some(card.imported.unwrap_or(card.made)).filter(|&made| !is_ahead(made, today))
}

impl Deck {
    pub fn all(&self) -> &BTreeMap<String, Card> {
        &self.0
    }

    pub fn has_position_of(&self, card: &Card) -> bool {
        self.0.values().any(|other| other.is_same_position(card))
    }

    /// Of two copies of one card, that which has been tried more often stays.
    pub fn add(&mut self, name: String, card: Card) {
        if self.0.get(&name).is_none_or(|other| other.tries() < card.tries()) {
            self.0.insert(name, card);
        }
    }

    /// A card that is learned by this try leaves the deck.
    pub fn note_try(&mut self, name: String, card: Card, recall: Recall, day: Date) {
        let mut card = self.0.remove(&name).filter(|known| known.tries() >= card.tries()).unwrap_or(card);
        card.memory = Memory::after(card.memory, recall, day);
        if card.memory.is_some() {
            self.0.insert(name, card);
        }
    }

    /// Takes a card out, unless it has been tried more often than whoever drops it knew.
    pub fn drop_card(&mut self, name: &str, tries: u32) {
        if self.0.get(name).is_some_and(|card| card.tries() <= tries) {
            self.0.remove(name);
        }
    }

    /// The names of those that are due: the longest overdue first, and then the untried from the latest game back.
    pub fn due(&self, today: Date) -> Vec<&str> {
        let mut cards: Vec<_> = self.0.iter().rev().filter(|(_, card)| card.is_due(today)).collect();
        cards.sort_by_key(|(_, card)| {
            (card.memory.map_or(Date::MAX, |memory| memory.due), Reverse(recency(card, today)))
        });
        cards.into_iter().map(|(name, _)| name.as_str()).collect()
    }

    /// Those of them that are dealt at one sitting.
    pub fn sitting(&self, today: Date) -> Vec<&str> {
        self.due(today).into_iter().take(SITTING).collect()
    }

    /// In how many days the next one comes back.
    pub fn days_to_next(&self, today: Date) -> Option<i64> {
        self.0.values().filter_map(|card| card.memory).map(|memory| days_between(today, memory.due)).min()
    }

    /// The names of the untried cards that are too many.
    pub fn surplus(&self, today: Date) -> Vec<String> {
        let mut untried: Vec<_> = self.0.iter().filter(|(_, card)| card.memory.is_none()).collect();
        untried.sort_by_key(|(_, card)| recency(card, today));
        untried.into_iter().rev().skip(MOST_UNTRIED).map(|(name, _)| name.clone()).collect()
    }
}
