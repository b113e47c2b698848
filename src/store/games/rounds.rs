//! The player's rounds against an opponent, played here or imported, and the matches that they belong to.

use std::sync::Arc;

use jiff::{SignedDuration, Timestamp};

use super::record::Record;
use super::records::Records;
use crate::history::Summary;
use crate::store::imports::{Import, ImportedPlayer};

/// Rounds that lie further apart are not of one match, even if the first decided none.
const LONGEST_BREAK: SignedDuration = SignedDuration::from_mins(15);

#[derive(Clone, Copy)]
pub struct PastRound<'a> {
    pub own: &'a Record,
    /// An imported round has this. Otherwise the opponent is in the round's replay.
    pub opponent: Option<&'a Record>,
}

fn imported<'a>(import: &'a Import, player: &'a ImportedPlayer, round: usize) -> Option<PastRound<'a>> {
    let side =
        |player: &'a ImportedPlayer| player.games.iter().find(|(index, _)| *index == round).map(|(_, game)| &**game);
    let opponent = import.players.iter().find(|other| other.name != player.name)?;
    Some(PastRound { own: side(player)?, opponent: Some(side(opponent)?) })
}

fn is_continued_by(earlier: &Summary, later: &Summary) -> bool {
    let gap = earlier.date.zip(later.date).map(|(earlier, later)| later.duration_since(earlier));
    !earlier.deciding_round
        && (earlier.variant, earlier.cpu_level) == (later.variant, later.cpu_level)
        && gap.is_some_and(|gap| gap < LONGEST_BREAK)
}

impl Records {
    /// The latest first.
    pub fn latest_rounds(&self, now: Timestamp) -> impl Iterator<Item = PastRound<'_>> {
        let rounds = self.latest(now).filter(|record| record.summary.verdict.is_some());
        rounds.filter_map(|record| match self.imports().origin(&record.name) {
            Some((import, player, round)) => imported(import, player, round),
            None => Some(PastRound { own: record, opponent: None }),
        })
    }

    /// The rounds of the match that had this one, as its side saw them. There are none if it isn't saved.
    pub fn match_of(&self, round: &Summary) -> Vec<PastRound<'_>> {
        for import in self.imports().all() {
            if let Some(player) =
                import.players.iter().find(|player| player.games.iter().any(|(_, game)| game.summary == *round))
            {
                return (0..import.rounds).filter_map(|index| imported(import, player, index)).collect();
            }
        }
        let played: Vec<&Arc<Record>> = self.all().iter().filter(|record| record.summary.verdict.is_some()).collect();
        let mut matches = played.chunk_by(|earlier, later| is_continued_by(&earlier.summary, &later.summary));
        let rounds = matches.rfind(|rounds| rounds.iter().any(|record| record.summary == *round)).unwrap_or_default();
        rounds.iter().map(|&own| PastRound { own, opponent: None }).collect()
    }
}
