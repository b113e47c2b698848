//! Your record, played on a small matrix beside yours.

use crate::app::context::{Context, Task};
use crate::app::draw::Size::{Fill, Fixed};
use crate::app::draw::effects::Effects;
use crate::app::draw::{Canvas, GAP, Table, Type};
use crate::app::table::{TableLayout, is_moving};
use crate::game::{FIELD_HEIGHT, Game, Goal, Millis, WIDTH};
use crate::history::{Cursor, Replay};
use crate::store::Record;
use crate::t;
use crate::text::{self, Decimal};

/// How far ahead of the record the player is. Below 0 is behind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Lead {
    Time(Millis),
    Points(i64),
}

struct Best {
    replay: Replay,
    cursor: Cursor,
    /// When it first had each number of lines or rows left, the most first.
    splits: Vec<(u32, Millis)>,
}

pub struct Race {
    loading: Task<Option<Best>>,
    best: Option<Best>,
    /// What the player had left at the latest split.
    left: Option<u32>,
    lead: Option<Lead>,
}

impl Race {
    pub fn against(record: &Record, cx: &Context) -> Race {
        let path = cx.profile.store.paths().replay(&record.name);
        let loading = cx.services.tasks.spawn(move || Replay::open(path).ok().map(Best::new));
        Race { loading, best: None, left: None, lead: None }
    }

    /// When something next happens in the record's game.
    pub fn next_due(&self) -> Option<Millis> {
        let Best { replay, cursor, .. } = self.best.as_ref()?;
        if is_moving(cursor.round().player()) && cursor.round().time() < replay.end() {
            return Some(cursor.round().time());
        }
        let input = replay.inputs().get(cursor.moment().inputs).map(|input| input.at);
        let due = cursor.round().next_due()?;
        Some(input.map_or(due, |at| at.min(due))).filter(|&due| due <= replay.end())
    }

    pub fn follow(&mut self, game: &Game) {
        if let Some(loaded) = self.loading.take() {
            self.best = loaded;
        }
        let Some(best) = &mut self.best else { return };
        best.cursor.run(best.replay.inputs(), game.time().min(best.replay.end()));
        if matches!(game.rules().goal, Goal::Time(_)) {
            let lead = game.tally().score as i64 - best.cursor.round().player().tally().score as i64;
            self.lead = Some(Lead::Points(lead));
        } else if std::mem::replace(&mut self.left, game.goal_left()).is_some_and(|before| Some(before) != self.left) {
            let split = best.splits.iter().find(|&&(left, _)| Some(left) <= self.left);
            self.lead = split.map(|&(_, time)| Lead::Time(time - game.time()));
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let Some(best) = &self.best else { return };
        let (theme, layout) = (canvas.theme, TableLayout::solo(canvas.stage));
        let card = layout.right.top(380.0);
        let [_, inner] = card.padded(GAP).rows([Fixed(layout.table.box_header() - GAP), Fill], 0.0);
        // A wide card has its figure at the side.
        let [field, figure] = if inner.w > 230.0 {
            inner.columns([Fill, Fixed(104.0)], GAP)
        } else {
            inner.rows([Fill, Fixed(48.0)], GAP / 2.0)
        };
        let cell = canvas.snapped((field.w / WIDTH as f32).min(field.h / (FIELD_HEIGHT + 2) as f32));
        let figure = figure.centered(figure.w, 48.0);
        let [amount_line, word_line] = figure.rows([Fill, Fixed(20.0)], 0.0);
        layout.table.draw_box(canvas, card, t!("race-title"));
        let table = Table::standing_in(field, cell, canvas.stage);
        table.draw_matrix(canvas, best.cursor.round().player(), &Effects::default(), false);
        let (amount, lead) = match self.lead {
            Some(Lead::Time(lead)) => (t!("seconds", number = Decimal(f64::from(lead.abs()) / 1000.0, 2)), lead.into()),
            Some(Lead::Points(lead)) => (text::number(lead.unsigned_abs()), lead),
            None => return canvas.text(figure, t!("race-no-split"), Type::Small.centered(theme.dim)),
        };
        let (word, color) = match lead {
            1.. => (t!("race-ahead"), theme.good),
            0 => (t!("race-even"), theme.dim),
            _ => (t!("race-behind"), theme.danger),
        };
        canvas.text(amount_line, amount, Type::Value.centered(color));
        canvas.text(word_line, word, Type::Small.centered(color));
    }
}

impl Best {
    fn new(replay: Replay) -> Best {
        let (mut cursor, mut splits) = (replay.cursor(), Vec::new());
        while cursor.step(replay.inputs(), replay.end()).is_some() {
            let game = cursor.round().player();
            splits.extend(game.goal_left().map(|left| (left, game.time())));
        }
        splits.dedup_by_key(|&mut (left, _)| left);
        Best { cursor: replay.cursor(), replay, splits }
    }
}
