//! What only a game's replay can tell: who played it, from which level, and how it ended. Those of the games on view
//! are read on a thread.

use std::collections::HashMap;
use std::path::Path;

use crate::app::context::{Context, Task};
use crate::app::draw::{Canvas, Diagram, Rect, Skin, Theme, Type, inset};
use crate::game::{FIELD_HEIGHT, Game, Mode, Side};
use crate::history::Replay;
use crate::store::{GameName, Record};
use crate::text;

struct Glimpse {
    /// What sets it apart from the other games of its kind, if anything does.
    label: Option<String>,
    end: Game,
}

impl Glimpse {
    fn read(path: &Path) -> Option<Glimpse> {
        let replay = Replay::open(path).ok()?;
        let (setup, notes) = (replay.setup(), &replay.notes);
        let label = if setup.opponent.is_some() && notes.cpu_level.is_none() {
            Some(Side::BOTH.map(|side| text::side(notes, setup.terms, side).to_string()).join(" – "))
        } else {
            (setup.mode == Mode::Retro).then(|| format!("Retro, level {}", setup.level))
        };
        Some(Glimpse { label, end: replay.play().player().clone() })
    }
}

/// A replay that can't be read has an entry too, so that it is tried only once.
type Read = HashMap<GameName, Option<Glimpse>>;

#[derive(Default)]
pub struct Glimpses {
    read: Read,
    reading: Task<Read>,
}

impl Glimpses {
    pub fn keep_up(&mut self, on_view: &[&Record], cx: &Context) {
        self.read.extend(self.reading.take().unwrap_or_default());
        self.read.retain(|name, _| on_view.iter().any(|record| record.name == *name));
        let missing = on_view.iter().filter(|record| !self.read.contains_key(&record.name));
        let paths: Vec<_> =
            missing.map(|record| (record.name.clone(), cx.profile.store.paths().replay(&record.name))).collect();
        if !paths.is_empty() && !self.reading.is_pending() {
            self.reading = cx
                .services
                .tasks
                .spawn(move || paths.into_iter().map(|(name, path)| (name, Glimpse::read(&path))).collect());
        }
    }

    fn get(&self, record: &Record) -> Option<&Glimpse> {
        self.read.get(&record.name)?.as_ref()
    }

    /// What a list calls a game.
    pub fn label(&self, record: &Record, cx: &Context) -> String {
        let game = &record.summary;
        match self.get(record).and_then(|glimpse| glimpse.label.clone()) {
            Some(players) if game.variant.mode() == Mode::Versus => players,
            label => text::kind_of_game(game, label.unwrap_or_else(|| cx.name_of(game.variant).to_string()).into())
                .to_string(),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, record: Option<&Record>, cx: &Context) {
        let (theme, (heading, picture)) = (canvas.theme, inset(area, 12.0, 12.0).split_top(22.0, 8.0));
        canvas.card(area);
        canvas.text(heading, "How it ended", Type::Heading.centered(theme.dim));
        let end = record.and_then(|record| self.get(record)).map(|glimpse| &glimpse.end);
        let (retro, joins_tiles) = (end.filter(|game| Skin::of(game.rules()) == Skin::Retro), canvas.joins_tiles);
        (canvas.theme, canvas.joins_tiles) =
            (Theme::of(cx.profile.settings.display.theme, retro), joins_tiles && retro.is_none());
        let matrix = end.map(|game| game.matrix().clone()).unwrap_or_default();
        Diagram::fitting(canvas, picture, FIELD_HEIGHT).draw(canvas, &matrix);
        (canvas.theme, canvas.joins_tiles) = (theme, joins_tiles);
    }
}
