//! What the viewer or a clip shows, and where it is in that: one of our replays, or a round that was imported.

use std::sync::Arc;

use super::Launch;
use crate::app::context::Context;
use crate::formats::tetrio::{GameMode, Playback, Round};
use crate::game::{EventKind, Game, Millis, Side, Variant};
use crate::history::record::MOST_BAGS_AHEAD;
use crate::history::{Cursor, GameRecord, Mark, Moment, Summary, Timeline};
use crate::t;
use crate::text::{self, Text};

/// An imported game shows its queue, and copies it, to the end of so many more bags.
const BAGS_AHEAD: usize = 2;

#[derive(Clone)]
pub enum Film {
    Replay { timeline: Arc<Timeline>, cursor: Box<Cursor> },
    Import(Import),
}

#[derive(Clone)]
pub struct Import {
    round: Round,
    /// A moment's inputs are the steps that the player's side has taken.
    marks: Vec<Mark>,
    time: Millis,
    /// Each with its game as it stands.
    sides: Vec<(Playback, Game)>,
}

impl Import {
    fn new(round: Round) -> Import {
        let (mut playback, mut marks) = (Playback::new(round.sides[0].clone()), Vec::new());
        while let Some(time) = playback.next_step().map(|step| step.at) {
            if playback.step() == Some(EventKind::Spawned) {
                marks.push(playback.mark(time));
            }
        }
        marks.push(playback.mark(round.time()));
        let mut import = Import { round, marks, time: 0, sides: Vec::new() };
        import.go(import.moment_at(0));
        import
    }

    fn moment_at(&self, time: Millis) -> Moment {
        let time = time.min(self.round.time());
        Moment { inputs: self.round.sides[0].played.steps.partition_point(|step| step.at <= time), time }
    }

    fn playback_at(&self, side: usize, moment: Moment) -> Playback {
        let mut playback = Playback::new(self.round.sides[side].clone());
        while playback.next_step().is_some_and(|step| step.at <= moment.time)
            && (side > 0 || playback.taken() < moment.inputs)
        {
            playback.step();
        }
        playback
    }

    fn go(&mut self, moment: Moment) {
        let with_game = |playback: Playback| {
            let game = playback.game(moment.time, BAGS_AHEAD);
            (playback, game)
        };
        self.sides = (0..self.round.sides.len()).map(|side| with_game(self.playback_at(side, moment))).collect();
        self.time = moment.time;
    }
}

impl Film {
    pub fn of_replay(timeline: Timeline) -> Film {
        Film::Replay { cursor: Box::new(timeline.seek(timeline.moment_at(0))), timeline: Arc::new(timeline) }
    }

    pub fn of_import(round: Round) -> Film {
        Film::Import(Import::new(round))
    }

    pub fn timeline(&self) -> Option<&Timeline> {
        if let Film::Replay { timeline, .. } = self { Some(timeline) } else { None }
    }

    pub fn game(&self, side: Side) -> Option<&Game> {
        match self {
            Film::Replay { cursor, .. } => cursor.round().game(side),
            Film::Import(import) => import.sides.get(side as usize).map(|(_, game)| game),
        }
    }

    /// One, or two in a match.
    pub fn games(&self) -> impl Iterator<Item = &Game> {
        Side::BOTH.into_iter().filter_map(|side| self.game(side))
    }

    pub fn player(&self) -> &Game {
        self.game(Side::Player).expect("every game has a first side")
    }

    pub fn now(&self) -> Moment {
        match self {
            Film::Replay { cursor, .. } => cursor.moment(),
            Film::Import(import) => Moment { inputs: import.sides[0].0.taken(), time: import.time },
        }
    }

    pub fn end(&self) -> Moment {
        match self {
            Film::Replay { timeline, .. } => timeline.now(),
            Film::Import(import) => import.moment_at(Millis::MAX),
        }
    }

    pub fn marks(&self) -> &[Mark] {
        match self {
            Film::Replay { timeline, .. } => timeline.marks(),
            Film::Import(import) => &import.marks,
        }
    }

    pub fn moment_at(&self, time: Millis) -> Moment {
        match self {
            Film::Replay { timeline, .. } => timeline.moment_at(time),
            Film::Import(import) => import.moment_at(time),
        }
    }

    pub fn go(&mut self, moment: Moment) {
        match self {
            Film::Replay { timeline, cursor } => **cursor = timeline.seek(moment),
            Film::Import(import) => import.go(moment),
        }
    }

    /// Plays on up to and including this time.
    pub fn run(&mut self, until: Millis) -> Vec<(Side, EventKind)> {
        match self {
            Film::Replay { timeline, cursor } => {
                cursor.run(timeline.inputs(), until).into_iter().map(|event| (event.side, event.kind)).collect()
            }
            Film::Import(import) => {
                import.time = until;
                let mut events = Vec::new();
                for (side, (playback, game)) in Side::BOTH.into_iter().zip(&mut import.sides) {
                    events.extend(playback.run(until).into_iter().map(|kind| (side, kind)));
                    *game = playback.game(until, BAGS_AHEAD);
                }
                events
            }
        }
    }

    pub fn record(&self) -> GameRecord {
        match self {
            Film::Replay { timeline, .. } => GameRecord::of_timeline(timeline),
            Film::Import(import) => import.round.record(),
        }
    }

    pub fn summary(&self) -> Summary {
        match self {
            Film::Replay { timeline, .. } => Summary::of_timeline(timeline),
            Film::Import(import) => import.round.summaries()[0],
        }
    }

    /// A game from this moment, or from the last piece if it is over by then.
    pub fn take_over(&self, cx: &Context) -> Option<Launch> {
        match self {
            Film::Replay { timeline, cursor } => Launch::taking_over(timeline, cursor.moment(), &cx.profile.settings),
            Film::Import(import) => {
                let pieces = import.marks.split_last()?.1;
                let moment = pieces.iter().rfind(|mark| mark.moment <= self.now())?.moment;
                Some(Launch::practising(&import.playback_at(0, moment).game(moment.time, MOST_BAGS_AHEAD), cx))
            }
        }
    }

    pub fn variant(&self) -> Variant {
        match self {
            Film::Replay { timeline, .. } => timeline.setup().variant(),
            Film::Import(import) => import.round.mode.variant(),
        }
    }

    /// What kind of game it is. A replay goes by the name that is given.
    pub fn name(&self, of_variant: Text) -> Text {
        match self {
            Film::Replay { .. } => of_variant,
            Film::Import(Import { round, .. }) if round.mode == GameMode::Match => {
                t!("imported-match-round", round = round.number)
            }
            Film::Import(import) => text::imported_mode(import.round.mode),
        }
    }

    /// When it was played, or else that it [differs](Film::differs).
    pub fn remark(&self) -> Text {
        let date = match self {
            _ if self.differs() => return t!("imported-differs"),
            Film::Replay { timeline, .. } => timeline.notes.date,
            Film::Import(import) => import.round.date,
        };
        date.map(|date| text::date(Some(date))).unwrap_or_default()
    }

    /// Those who played it, from the left.
    pub fn players(&self) -> Vec<Text> {
        match self {
            Film::Replay { timeline, .. } => {
                Side::BOTH.map(|side| text::side(&timeline.notes, timeline.setup().terms, side)).into()
            }
            Film::Import(import) => import.round.sides.iter().map(|side| text::imported_name(&side.name)).collect(),
        }
    }

    /// Whether a side is known not to be the game that was played.
    pub fn differs(&self) -> bool {
        matches!(self, Film::Import(import) if import.round.sides.iter().any(|side| !side.played.agrees))
    }

    /// The same round from the other side, if it is an imported match.
    pub fn swapped(&self) -> Option<Film> {
        let Film::Import(Import { round, time, .. }) = self else { return None };
        let mut import =
            Import::new(Round { sides: vec![round.sides.get(1)?.clone(), round.sides[0].clone()], ..*round });
        import.go(import.moment_at(*time));
        Some(Film::Import(import))
    }
}
