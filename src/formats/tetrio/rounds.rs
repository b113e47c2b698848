//! A file with every side played: what can be watched and reviewed.

use std::collections::HashSet;
use std::sync::Arc;

use jiff::Timestamp;

use super::{Error, File, GameMode, Played, Reason, Stream, Totals, turns};
use crate::game::{Ending, FIELD_HEIGHT, Game, Handling, Millis, Mode, Rules, Setup, Side, Tally};
use crate::history::{GameRecord, MatchFigures, Name, Notes, SideRecord, Summary, text};

#[derive(Clone, Debug)]
pub struct Rounds {
    pub date: Option<Timestamp>,
    pub mode: GameMode,
    /// At least one. Whoever is first in the first is first in all.
    pub rounds: Vec<Round>,
}

/// Cheap to clone.
#[derive(Clone, Debug)]
pub struct Round {
    /// From 1.
    pub number: usize,
    pub date: Option<Timestamp>,
    pub mode: GameMode,
    /// The player's, and the opponent's if there is one.
    pub sides: Vec<Arc<RoundSide>>,
}

#[derive(Debug)]
pub struct RoundSide {
    pub name: String,
    pub rules: Rules,
    pub handling: Handling,
    pub played: Played,
    pub has_won: bool,
    pub ending: Option<Ending>,
}

impl File {
    /// # Errors
    ///
    /// If its board is not as high as ours, or its names don't tell two players apart. The sides of such a file can
    /// only be [played](Stream::play) one by one.
    pub fn play(&self) -> Result<Rounds, Error> {
        if self.rounds.iter().flatten().any(|stream| usize::from(stream.options.board_height) != FIELD_HEIGHT) {
            return Err(Error::Unsupported("boardheight"));
        }
        if self.rounds.iter().any(|round| matches!(&round[..], [one, other] if one.name == other.name)) {
            return Err(Error::Missing("username"));
        }
        if self.rounds.iter().flatten().map(|stream| &stream.name).collect::<HashSet<_>>().len() > 2 {
            return Err(Error::TooManyPlayers);
        }
        let round = |(streams, number): (&Vec<Stream>, usize)| {
            let has_winner = streams.iter().any(|stream| stream.recorded.reason == Reason::Won);
            let sides = streams.iter().map(|stream| RoundSide::of(stream, self.mode, has_winner).map(Arc::new));
            let round = Round { number, date: self.date, mode: self.mode, sides: sides.collect::<Result<_, _>>()? };
            Ok(round.seen_by(&self.rounds[0][0].name))
        };
        Ok(Rounds {
            date: self.date,
            mode: self.mode,
            rounds: self.rounds.iter().zip(1..).map(round).collect::<Result<_, Error>>()?,
        })
    }
}

impl RoundSide {
    fn of(stream: &Stream, mode: GameMode, has_winner: bool) -> Result<RoundSide, Error> {
        let rules = stream.options.rules(mode);
        Game::with_rules(&Setup::new(Mode::Practice, 0), Rules { start_levels: 1..=1, ..rules.clone() })
            .map_err(|_| Error::Missing("options"))?;
        let ending = match stream.recorded.reason {
            Reason::Won => None,
            Reason::ReachedGoal => Some(Ending::Goal),
            Reason::ToppedOut => Some(Ending::TopOut),
            // Whoever leaves a round has lost it.
            Reason::Other => has_winner.then_some(Ending::TopOut),
        };
        Ok(RoundSide {
            name: stream.name.clone(),
            rules,
            handling: stream.options.handling.in_millis(),
            played: stream.play(),
            has_won: stream.recorded.reason == Reason::Won,
            ending,
        })
    }

    /// Its rates, by the simulation's totals.
    pub fn figures(&self) -> MatchFigures {
        let Totals { pieces, attack, cleared, .. } = self.played.totals;
        let tally =
            Tally { pieces: pieces as u32, attack: attack as u32, garbage_lines: cleared as u32, ..Tally::default() };
        MatchFigures::of(&tally, self.played.time)
    }
}

impl Rounds {
    /// One or two, in the order of the first round.
    pub fn names(&self) -> Vec<&str> {
        self.rounds[0].sides.iter().map(|side| side.name.as_str()).collect()
    }

    pub fn wins(&self, name: &str) -> u32 {
        self.rounds.iter().filter(|round| round.winner().is_some_and(|winner| winner.name == name)).count() as u32
    }

    /// The same with this player first.
    pub fn seen_by(&self, name: &str) -> Rounds {
        Rounds { rounds: self.rounds.iter().map(|round| round.seen_by(name)).collect(), ..*self }
    }
}

impl Round {
    /// The same with this player first.
    pub fn seen_by(&self, name: &str) -> Round {
        let mut round = self.clone();
        round.sides.sort_by_key(|side| side.name != name);
        round
    }

    pub fn side(&self, side: Side) -> Option<&Arc<RoundSide>> {
        self.sides.get(side as usize)
    }

    pub fn winner(&self) -> Option<&RoundSide> {
        self.sides.iter().find(|side| side.has_won).map(Arc::as_ref)
    }

    /// When its last side ended.
    pub fn time(&self) -> Millis {
        self.sides.iter().map(|side| side.played.time).max().unwrap_or(0)
    }

    pub fn record(&self) -> GameRecord {
        let (player, opponent) = (turns::of(&self.sides[0]), self.sides.get(1).map(turns::of));
        GameRecord::of_turns(self.mode.variant(), self.sides[0].rules.clone(), self.notes(), player, opponent)
            .expect("the rules were tried, and each placement fitted where it was simulated")
            .with_full_names(Side::BOTH.map(|side| self.name(side).to_owned()))
    }

    /// How it came out for each side.
    pub fn summaries(&self) -> Vec<Summary> {
        let sides: Vec<SideRecord> = self.sides.iter().map(turns::of).collect();
        let summary =
            |index: usize| Summary::of_sides(self.mode.variant(), &self.notes(), &sides[index], sides.get(1 - index));
        (0..sides.len()).map(summary).collect()
    }

    fn name(&self, side: Side) -> &str {
        self.side(side).map_or("", |side| &side.name)
    }

    fn notes(&self) -> Notes {
        let name = |side| {
            let name = self.name(side);
            Name::new(name).or_else(|_| Name::new(&text::excerpt(name, Name::LONGEST - 1))).unwrap_or_default()
        };
        Notes { date: self.date, names: Side::BOTH.map(name), ..Notes::default() }
    }
}
