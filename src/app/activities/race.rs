//! Your record, played on a small matrix beside yours.

use crate::app::context::{Context, Task};
use crate::app::draw::effects::Effects;
use crate::app::draw::{Canvas, Rect, Table, Type};
use crate::app::table::is_moving;
use crate::app::widgets::row;
use crate::game::{Game, Goal, Millis};
use crate::history::{Cursor, Replay};
use crate::store::Record;
use crate::text;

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
        // It ends above the strip of moves and the on-screen buttons. A wide one has its figure at the side.
        let (theme, margin, is_wide) = (canvas.theme, Table::margin(canvas.stage), canvas.stage.is_wide());
        let (cell, card) = (if is_wide { 15.0 } else { 12.0 }, Rect { h: 357.0, ..margin });
        let card = if is_wide { Rect { w: card.w + 14.0, ..card } } else { Rect { w: 146.0, ..card } };
        let table = Table::new(card.x + 13.0 + cell * 5.0, card.y + 34.0 + cell, cell).snapped(canvas);
        let line = if is_wide {
            let x = table.field.right() + 6.0;
            Rect { x, y: card.center().y, w: card.right() - 4.0 - x, h: 28.0 }
        } else {
            Rect { y: table.field.bottom() + 10.0, h: 28.0, ..card }
        };
        table.draw_box(canvas, card, "YOUR BEST");
        table.draw_matrix(canvas, best.cursor.round().player(), &Effects::default(), false);
        let (amount, lead) = match self.lead {
            Some(Lead::Time(lead)) => (format!("{:.2} s", lead.abs() as f32 / 1000.0), lead.into()),
            Some(Lead::Points(lead)) => (text::number(lead.unsigned_abs()).to_string(), lead),
            None => return canvas.text(line, "No split yet", Type::Small.centered(theme.dim)),
        };
        let (word, color) = match lead {
            1.. => ("ahead", theme.good),
            0 => ("even", theme.dim),
            _ => ("behind", theme.danger),
        };
        canvas.text(
            line,
            &amount,
            Type::largest([Type::Value, Type::Heading, Type::Label], &amount, line.w).centered(color),
        );
        canvas.text(row(line, 1, 0.0), word, Type::Small.centered(color));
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
