//! What only a game's replay can tell: who played it, from which level, and how it ended. Those of the games on view
//! are read on a thread.

use std::collections::HashMap;
use std::path::Path;

use crate::app::context::{Context, Task};
use crate::app::draw::Size::{Fill, Fit};
use crate::app::draw::{Canvas, Diagram, GAP, PAD, Rect, Skin, Theme, Type};
use crate::game::{FIELD_HEIGHT, Game, Mode, Setup, Side};
use crate::history::{Notes, Replay};
use crate::store::{GameName, Record};
use crate::t;
use crate::text::{self, Text};

struct Glimpse {
    setup: Setup,
    notes: Notes,
    end: Game,
}

impl Glimpse {
    fn read(path: &Path) -> Option<Glimpse> {
        let replay = Replay::open(path).ok()?;
        Some(Glimpse { setup: replay.setup().clone(), notes: replay.notes, end: replay.play().player().clone() })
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
    pub fn label(&self, record: &Record, cx: &Context) -> Text {
        let game = &record.summary;
        match self.get(record) {
            Some(Glimpse { setup, notes, .. }) if setup.opponent.is_some() && notes.cpu_level.is_none() => {
                text::against(Side::BOTH.map(|side| text::side(notes, setup.terms, side)))
            }
            Some(Glimpse { setup, .. }) if setup.mode == Mode::Retro => {
                text::kind_of_game(game, t!("library-retro-level", level = setup.level))
            }
            _ => text::kind_of_game(game, cx.name_of(game.variant)),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, record: Option<&Record>, cx: &Context) {
        let (theme, name) = (canvas.theme, t!("library-last-board"));
        let [heading, picture] = area.padded(PAD).rows([Fit(&name, Type::Heading), Fill], GAP);
        canvas.card(area);
        canvas.text(heading, name, Type::Heading.centered(theme.dim));
        let end = record.and_then(|record| self.get(record)).map(|glimpse| &glimpse.end);
        let (retro, joins_tiles) = (end.filter(|game| Skin::of(game.rules()) == Skin::Retro), canvas.joins_tiles);
        (canvas.theme, canvas.joins_tiles) =
            (Theme::of(cx.profile.settings.display.theme, retro), joins_tiles && retro.is_none());
        let matrix = end.map(|game| game.matrix().clone()).unwrap_or_default();
        Diagram::fitting(canvas, picture, FIELD_HEIGHT).draw(canvas, &matrix);
        (canvas.theme, canvas.joins_tiles) = (theme, joins_tiles);
    }
}
