//! A game's result in a few numbers: what records, lists and charts are made of.

use std::cmp::Ordering;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Cursor, DailyGame, DailyTry, Moment, Notes, Replay, SideRecord, Timeline};
use crate::game::{Ending, Input, MasterGrade, Match, Millis, Ranking, Setup, Tally, Variant, Verdict};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    #[serde(flatten)]
    pub variant: Variant,
    pub date: Option<Timestamp>,
    pub time_ms: Millis,
    pub level: u32,
    pub tally: Tally,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub grade: Option<MasterGrade>,
    /// `None` if the game was abandoned, or the other side ended it.
    pub ending: Option<Ending>,
    /// Whether it started from the mode's own position and an unseen seed, and was never edited or taken over.
    pub fair: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub verdict: Option<Verdict>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cpu_level: Option<u8>,
    /// In pieces a minute, if it was not the level's own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cpu_pace: Option<u16>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub deciding_round: bool,
    /// What it took over from another game, which may be nothing. Only a game that is not fair has this.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub inherited: Option<Segment>,
    /// If it was a try at a game of the day.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub daily: Option<DailyTry>,
}

/// A stretch of a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Segment {
    pub time_ms: Millis,
    pub pieces: u32,
    pub lines: u32,
    pub attack: u32,
    pub keys: u32,
}

impl Segment {
    fn up_to(time: Millis, tally: &Tally) -> Segment {
        Segment {
            time_ms: time.max(0),
            pieces: tally.pieces,
            lines: tally.lines,
            attack: tally.attack,
            keys: tally.keys,
        }
    }
}

impl Summary {
    pub fn of_replay(replay: &Replay) -> Summary {
        let taken_over = Moment::of_take_over(replay.inputs()).map(|moment| {
            let mut cursor = replay.cursor();
            cursor.run(&replay.inputs()[..moment.inputs], moment.time);
            cursor
        });
        let daily = DailyGame::begun_as(replay.setup(), &replay.notes)
            .and_then(|_| DailyTry::of(&Timeline::load(replay.clone())));
        Summary { daily, ..Summary::new(replay.setup(), &replay.notes, replay.inputs(), &replay.play(), taken_over) }
    }

    pub fn of_timeline(timeline: &Timeline) -> Summary {
        let taken_over = Moment::of_take_over(timeline.inputs()).map(|moment| timeline.seek(moment));
        let summary = Summary::new(timeline.setup(), &timeline.notes, timeline.inputs(), timeline.round(), taken_over);
        Summary { daily: DailyTry::of(timeline), ..summary }
    }

    fn new(setup: &Setup, notes: &Notes, inputs: &[Input], round: &Match, taken_over: Option<Cursor>) -> Summary {
        let game = round.player();
        let fair = !notes.chosen_seed && setup.start.is_none() && !inputs.iter().any(|input| input.command.unranks());
        let inherited = taken_over.map(|cursor| Segment::up_to(cursor.round().time(), cursor.round().player().tally()));
        Summary {
            variant: setup.variant(),
            date: notes.date,
            time_ms: game.time().max(0),
            level: game.level(),
            tally: *game.tally(),
            grade: game.grade(),
            ending: game.ending(),
            fair,
            verdict: round.verdict(),
            cpu_level: notes.cpu_level,
            cpu_pace: notes.cpu_pace,
            deciding_round: notes.deciding_round,
            inherited: if fair { None } else { Some(inherited.unwrap_or_default()) },
            daily: None,
        }
    }

    /// That of a game with no replay, which can't be shown to be fair.
    pub(crate) fn of_sides(
        variant: Variant,
        notes: &Notes,
        player: &SideRecord,
        opponent: Option<&SideRecord>,
    ) -> Summary {
        let ended = opponent.filter(|opponent| player.ending.or(opponent.ending).is_some());
        Summary {
            variant,
            date: notes.date,
            time_ms: player.time,
            level: player.turns.last().map_or(0, |turn| turn.level),
            tally: player.tally,
            grade: None,
            ending: player.ending,
            fair: false,
            verdict: ended.map(|opponent| Verdict::of(player.ending, opponent.ending)),
            cpu_level: notes.cpu_level,
            cpu_pace: notes.cpu_pace,
            deciding_round: notes.deciding_round,
            inherited: Some(Segment::default()),
            daily: None,
        }
    }

    pub fn ranking(&self) -> Ranking {
        self.variant.rules().ranking
    }

    /// What was played in this game, and not taken over from another.
    pub fn own(&self) -> Segment {
        let (all, before) = (Segment::up_to(self.time_ms, &self.tally), self.inherited.unwrap_or_default());
        Segment {
            time_ms: all.time_ms.saturating_sub(before.time_ms).max(0),
            pieces: all.pieces.saturating_sub(before.pieces),
            lines: all.lines.saturating_sub(before.lines),
            attack: all.attack.saturating_sub(before.attack),
            keys: all.keys.saturating_sub(before.keys),
        }
    }

    /// Whether it was played to an end that its rules measure.
    pub fn has_result(&self) -> bool {
        match self.ranking() {
            Ranking::Time => self.ending == Some(Ending::Goal),
            Ranking::Wins => self.verdict.is_some(),
            Ranking::Score | Ranking::Endurance | Ranking::Grade | Ranking::Unranked => self.ending.is_some(),
        }
    }

    /// Whether it has a place among the best of its variant.
    pub fn is_ranked(&self) -> bool {
        self.fair && self.has_result() && !matches!(self.ranking(), Ranking::Wins | Ranking::Unranked)
    }

    /// Orders two games of one variant, the better first. Of equal ones the earlier keeps its place.
    pub fn rank_order(&self, other: &Summary) -> Ordering {
        let sooner = self.time_ms.cmp(&other.time_ms);
        match self.ranking() {
            Ranking::Time => sooner,
            Ranking::Endurance => sooner.reverse(),
            Ranking::Grade => other.grade.cmp(&self.grade).then(other.reach().cmp(&self.reach())).then(sooner),
            Ranking::Score | Ranking::Wins | Ranking::Unranked => other.tally.score.cmp(&self.tally.score),
        }
        .then(self.date.cmp(&other.date))
    }

    /// Orders two finished digs by their pieces, the fewer first, and then as [`Summary::rank_order`] does.
    pub fn pieces_order(&self, other: &Summary) -> Ordering {
        self.tally.pieces.cmp(&other.tally.pieces).then_with(|| self.rank_order(other))
    }

    /// How far it got. Lines past the goal count for nothing.
    fn reach(&self) -> u32 {
        if self.ending == Some(Ending::Goal) { u32::MAX } else { self.tally.lines }
    }
}
