//! The player's cards as a whole: which are due, and which give way to new ones.

use std::collections::BTreeMap;

use jiff::civil::Date;

use super::Card;
use super::schedule::days_between;

/// More cards than this wait for another sitting.
pub const SITTING: usize = 10;
/// More untried cards than this would be a chore, so the oldest give way.
const MOST_UNTRIED: usize = 15;
/// A mistake from longer ago may be one that the player no longer makes.
const FRESH_DAYS: i64 = 30;

/// Cards by name.
pub type Deck = BTreeMap<String, Card>;

pub fn is_fresh(played: Date, today: Date) -> bool {
    days_between(played, today) <= FRESH_DAYS
}

/// The names of those that are due: the longest overdue first, and then the untried from the latest game back.
pub fn due(deck: &Deck, today: Date) -> Vec<&str> {
    let mut cards: Vec<_> = deck.iter().rev().filter(|(_, card)| card.is_due(today)).collect();
    cards.sort_by_key(|(_, card)| (card.memory.map_or(Date::MAX, |memory| memory.due), std::cmp::Reverse(card.made)));
    cards.into_iter().map(|(name, _)| name.as_str()).collect()
}

/// In how many days the next one comes back.
pub fn days_to_next(deck: &Deck, today: Date) -> Option<i64> {
    deck.values().filter_map(|card| card.memory).map(|memory| days_between(today, memory.due)).min()
}

/// The names of the untried cards that are too many.
pub fn surplus(deck: &Deck) -> Vec<String> {
    let mut untried: Vec<_> = deck.iter().filter(|(_, card)| card.memory.is_none()).collect();
    untried.sort_by_key(|(_, card)| card.made);
    untried.into_iter().rev().skip(MOST_UNTRIED).map(|(name, _)| name.clone()).collect()
}
