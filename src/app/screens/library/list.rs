//! The columns of the lists of games.

use std::sync::Arc;

use super::glimpse::Glimpses;
use crate::app::context::Context;
use crate::app::widgets::Column;
use crate::app::widgets::ColumnKind::{Figure, Index, Plain, Result, Words};
use crate::formats::tetrio::GameMode;
use crate::history::Summary;
use crate::store::{Import, ImportedPlayer, Record};
use crate::t;
use crate::text::{self, Text};

#[derive(Clone)]
pub enum Entry {
    Game(Arc<Record>),
    Import(Arc<Import>),
}

impl Entry {
    pub fn game(&self) -> Option<&Record> {
        if let Entry::Game(record) = self { Some(record) } else { None }
    }

    pub fn import(&self) -> Option<&Import> {
        if let Entry::Import(import) = self { Some(import) } else { None }
    }
}

/// Each game comes with its index. Its result is its pieces if the list `counts_pieces`.
pub fn of_games(games: &[(usize, &Record)], glimpses: &Glimpses, counts_pieces: bool, cx: &Context) -> Vec<Column> {
    let each = |cell: fn(&Summary) -> Text| games.iter().map(move |(_, record)| cell(&record.summary));
    let result = if counts_pieces {
        |game: &Summary| t!("library-count-pieces", count = game.tally.pieces)
    } else {
        text::result
    };
    let accuracy = |record: &Record| cx.profile.records.accuracy(&record.name).map(text::percent).unwrap_or_default();
    vec![
        Index.of(Text::default(), games.iter().map(|(index, _)| text::number(index + 1))),
        Plain.of(t!("library-date"), each(|game| text::date(game.date))),
        Words.of(t!("library-game"), games.iter().map(|(_, record)| glimpses.label(record, cx))),
        Result.of(t!("library-result"), each(result)),
        Figure.of(t!("library-lines"), each(|game| text::number(game.tally.lines))).spare(4),
        Figure.of(t!("library-time"), each(|game| text::time(game.time_ms))).spare(3),
        Figure
            .of(t!("library-pieces-a-second"), each(|game| text::decimal(game.figures().pieces_per_second, 2)))
            .spare(2),
        Figure.of(t!("library-accuracy"), games.iter().map(|(_, record)| accuracy(record))).spare(1),
    ]
}

/// The figures are the means of the rounds of the player's own side, or else of the first. Each round counts by its
/// length, so that a rate is that of the whole match, as TETR.IO gives it.
pub fn of_imports(imports: &[&Import], cx: &Context) -> Vec<Column> {
    let records = &cx.profile.records;
    let sides: Vec<Vec<&ImportedPlayer>> = imports
        .iter()
        .map(|import| {
            let mut players: Vec<_> = import.players.iter().collect();
            players.sort_by_key(|player| !records.imports().names().has(&player.name));
            players
        })
        .collect();
    let means = |figure: &dyn Fn(&Record) -> Option<f32>, written: fn(f32) -> Text| -> Vec<Text> {
        let mean = |players: &Vec<&ImportedPlayer>| {
            let weighted = |record: &Record| Some((figure(record)?, record.summary.time_ms as f32));
            let rounds = || players[0].games.iter().filter_map(|(_, record)| weighted(record));
            let time: f32 = rounds().map(|(_, time)| time).sum();
            (time > 0.0).then(|| written(rounds().map(|(value, time)| value * time).sum::<f32>() / time))
        };
        sides.iter().map(|players| mean(players).unwrap_or_default()).collect()
    };
    let game = |(import, players): (&&Import, &Vec<&ImportedPlayer>)| {
        let names = text::against(players.iter().map(|player| text::imported_name(&player.name)));
        if import.mode == GameMode::Match { names } else { Text::list([names, text::imported_mode(import.mode)]) }
    };
    let result = |(import, players): (&&Import, &Vec<&ImportedPlayer>)| match (import.mode, players[0].games.first()) {
        (GameMode::Match, _) => text::against(players.iter().map(|player| text::number(player.wins))),
        (mode, Some((_, record))) => {
            text::imported_result(mode, record.summary.ending, record.summary.time_ms, record.summary.tally.score)
        }
        (_, None) => t!("imported-differs"),
    };
    let attack = |record: &Record| record.summary.verdict.map(|_| record.summary.figures().attack_per_minute);
    let pace = |record: &Record| Some(record.summary.figures().pieces_per_second);
    vec![
        Plain.of(t!("library-date"), imports.iter().map(|import| text::date(import.date))),
        Words.of(t!("library-game"), imports.iter().zip(&sides).map(game)),
        Result.of(t!("library-result"), imports.iter().zip(&sides).map(result)),
        Figure.of(t!("library-attack-a-minute"), means(&attack, |rate| text::decimal(rate, 1))).spare(2),
        Figure.of(t!("library-pieces-a-second"), means(&pace, |rate| text::decimal(rate, 2))).spare(3),
        Figure.of(t!("library-accuracy"), means(&|record| records.accuracy(&record.name), text::percent)).spare(1),
    ]
}
