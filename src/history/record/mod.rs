//! A game as its turns, wherever it was played. Review, retries, cards and statistics read nothing else.
//!
//! A record is made from a [`Replay`], or from a list of turns for each side. One that has a replay keeps only that,
//! and plays it again for whoever asks for the turns, so that a long game is never in memory as a whole.

mod key_log;
mod replayed;
mod turn;

use std::sync::Arc;

pub use self::key_log::{KeyLog, Press};
pub use self::turn::{GarbageEvent, GarbageKind, MOST_BAGS_AHEAD, Snapshot, TurnRecord};
use super::{MatchFigures, Notes, Replay, Summary, Timeline};
use crate::game::retro::TapRate;
use crate::game::{Ending, Game, Millis, Rules, SetupError, Side, Tally, Terms, Timing, Variant};

/// Cheap to clone.
#[derive(Clone, Debug)]
pub struct GameRecord {
    rules: Rules,
    terms: Terms,
    notes: Notes,
    summary: Summary,
    source: Source,
    /// Whether each side is known not to be the game that was played.
    differs: [bool; 2],
    /// Each side's turns end after so many.
    most_turns: usize,
    /// How fast the player of a console game is taken to tap.
    taps: TapRate,
    /// The side that whoever looks at it played, if one is known to be.
    own_side: Option<Side>,
    /// What the sides are called, if `notes` may hold that cut short.
    full_names: Option<[String; 2]>,
}

#[derive(Clone, Debug)]
enum Source {
    Replay(Arc<Replay>),
    Turns { player: Arc<[TurnRecord]>, opponent: Option<Arc<[TurnRecord]>>, theirs: Option<MatchFigures> },
}

/// One side of a game that has no replay.
#[derive(Clone, Debug, Default)]
pub struct SideRecord {
    pub turns: Vec<TurnRecord>,
    /// The totals at its end.
    pub tally: Tally,
    /// When it ended.
    pub time: Millis,
    /// `None` if it was abandoned, or the other side ended it.
    pub ending: Option<Ending>,
    /// Whether it came to other totals than were recorded for it, so that its turns are not those that were played.
    pub differs: bool,
}

impl GameRecord {
    pub fn of_replay(replay: Replay) -> GameRecord {
        let is_console = replay.setup().rules().timing == Timing::Frames;
        let taps = if is_console { replay.play().player().console_census().tapping.rate() } else { TapRate::HELD };
        GameRecord::replayed(Summary::of_replay(&replay), replay, taps)
    }

    /// The game so far.
    pub fn of_timeline(timeline: &Timeline) -> GameRecord {
        let taps = timeline.round().player().console_census().tapping.rate();
        GameRecord::replayed(Summary::of_timeline(timeline), timeline.to_replay(), taps)
    }

    fn replayed(summary: Summary, replay: Replay, taps: TapRate) -> GameRecord {
        let setup = replay.setup();
        // Two people share one machine, unless their garbage has a flight.
        let is_shared = setup.opponent.is_some() && replay.notes.cpu_level.is_none() && setup.terms.flight_ms == 0;
        GameRecord {
            rules: setup.rules(),
            taps,
            own_side: (!is_shared).then_some(Side::Player),
            full_names: None,
            terms: setup.terms,
            notes: replay.notes,
            summary,
            source: Source::Replay(Arc::new(replay)),
            differs: [false; 2],
            most_turns: usize::MAX,
        }
    }

    /// A game that has no replay. It is listed as a game of this `variant`, is judged by `rules`, and is never ranked.
    ///
    /// # Errors
    ///
    /// If no game can be played by the rules, or a placement doesn't fit in its position.
    pub fn of_turns(
        variant: Variant,
        rules: Rules,
        notes: Notes,
        player: SideRecord,
        opponent: Option<SideRecord>,
    ) -> Result<GameRecord, SetupError> {
        for turn in std::iter::once(&player).chain(&opponent).flat_map(|side| &side.turns) {
            turn.rebuilt_game(&rules)?;
            if !turn.position.matrix().fits(turn.placement.piece) {
                return Err(SetupError::PieceDoesNotFit);
            }
        }
        Ok(GameRecord {
            rules,
            terms: Terms::default(),
            notes,
            summary: Summary::of_sides(variant, &notes, &player, opponent.as_ref()),
            differs: [player.differs, opponent.as_ref().is_some_and(|side| side.differs)],
            source: Source::Turns {
                theirs: opponent.as_ref().map(|side| MatchFigures::of(&side.tally, side.time)),
                player: player.turns.into(),
                opponent: opponent.map(|side| side.turns.into()),
            },
            most_turns: usize::MAX,
            taps: TapRate::HELD,
            own_side: notes.names[0].as_str().is_empty().then_some(Side::Player),
            full_names: None,
        })
    }

    /// The same game between players whose names may be too long for its notes.
    pub(crate) fn with_full_names(self, names: [String; 2]) -> GameRecord {
        GameRecord { full_names: Some(names), ..self }
    }

    /// The same game with no more than so many turns of each side. Its summary is still that of the whole.
    pub fn first_turns(&self, count: usize) -> GameRecord {
        GameRecord { most_turns: count.min(self.most_turns), ..self.clone() }
    }

    /// The same game by a player who taps at this rate, or with `None` at the one that its keys show.
    pub fn with_taps(self, taps: Option<TapRate>) -> GameRecord {
        GameRecord { taps: taps.unwrap_or(self.taps), ..self }
    }

    /// The same game, looked at by somebody who goes by some names.
    pub fn seen_by(self, is_own_name: impl Fn(&str) -> bool) -> GameRecord {
        let names = self.full_names.clone().unwrap_or_else(|| self.notes.names.map(|name| name.to_string()));
        let named = Side::BOTH.into_iter().find(|&side| is_own_name(&names[side as usize]));
        GameRecord { own_side: self.own_side.or(named), ..self }
    }

    /// Whether whoever looks at it played this side. That is not known of two people at one machine, or of a named player
    /// from elsewhere.
    pub fn is_own(&self, side: Side) -> bool {
        self.own_side == Some(side)
    }

    /// How fast the player is taken to tap, if it is the console game.
    pub fn taps(&self) -> Option<TapRate> {
        (self.rules.timing == Timing::Frames).then_some(self.taps)
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn terms(&self) -> Terms {
        self.terms
    }

    pub fn notes(&self) -> &Notes {
        &self.notes
    }

    /// How it came out for [`Side::Player`].
    pub fn summary(&self) -> &Summary {
        &self.summary
    }

    /// A side's at the end, if the game has that side. For the opponent a replay is played through.
    pub fn figures(&self, side: Side) -> Option<MatchFigures> {
        match (&self.source, side) {
            (_, Side::Player) => Some(self.summary.figures()),
            (Source::Replay(replay), _) => replay.play().game(side).map(MatchFigures::of_game),
            (Source::Turns { theirs, .. }, _) => *theirs,
        }
    }

    pub fn replay(&self) -> Option<&Replay> {
        match &self.source {
            Source::Replay(replay) => Some(replay),
            Source::Turns { .. } => None,
        }
    }

    /// Whether this side is [not the game that was played](SideRecord::differs). Then it has no turns to grade.
    pub fn differs(&self, side: Side) -> bool {
        self.differs[side as usize]
    }

    pub fn has_opponent(&self) -> bool {
        match &self.source {
            Source::Replay(replay) => replay.setup().opponent.is_some(),
            Source::Turns { opponent, .. } => opponent.is_some(),
        }
    }

    /// Whether each of the player's turns has its keys.
    pub fn has_keys(&self) -> bool {
        match &self.source {
            Source::Replay(_) => true,
            Source::Turns { player, .. } => player.iter().all(|turn| turn.keys.is_some()),
        }
    }

    /// One for each lock, in order. A side that the game lacks has none.
    pub fn turns(&self, side: Side) -> impl Iterator<Item = TurnRecord> + '_ {
        let turns: Box<dyn Iterator<Item = TurnRecord>> = match (&self.source, side) {
            (Source::Replay(replay), _) => Box::new(replayed::turns(replay, side)),
            (Source::Turns { player, .. }, Side::Player) => Box::new(player.iter().cloned()),
            (Source::Turns { opponent, .. }, Side::Opponent) => {
                Box::new(opponent.iter().flat_map(|turns| turns.iter().cloned()))
            }
        };
        turns.take(if self.differs(side) { 0 } else { self.most_turns })
    }

    /// A game in which one of its turns is about to be played: the very one, if there is a replay.
    pub fn game_at(&self, turn: &TurnRecord) -> Game {
        match &turn.snapshot {
            Some(snapshot) => snapshot.game.clone().with_taps(self.taps),
            None => turn.rebuilt_game(&self.rules).expect("each turn was tried when the record was made"),
        }
    }
}
