//! A stretch of a game that plays beside the title's menu, and then rests.

use std::sync::LazyLock;

use crate::app::clock::{Clock, soonest};
use crate::app::context::Context;
use crate::app::draw::Size::{Fill, Fixed};
use crate::app::draw::effects::Effects;
use crate::app::draw::{Canvas, PAD, Rect, Table, inset};
use crate::app::table::{is_moving, shows};
use crate::game::{FIELD_HEIGHT, WIDTH};
use crate::history::{Cursor, Replay};

/// The CPU played it.
static GAME: LazyLock<Replay> = LazyLock::new(|| {
    Replay::from_bytes(include_bytes!("../../../../assets/demo.minofall")).expect("the built-in game is sound")
});
/// After a longer gap than this the title was covered, and the game goes on from where it was.
const LONGEST_STEP: Clock = 1000;
/// The least and the most width of the columns for hold and the queue. With less room it has neither.
const COLUMN: (f32, f32) = (84.0, 124.0);

pub struct Demo {
    cursor: Cursor,
    effects: Effects,
    /// The time of the latest frame.
    now: Option<Clock>,
}

impl Default for Demo {
    fn default() -> Demo {
        Demo { cursor: GAME.cursor(), effects: Effects::default(), now: None }
    }
}

impl Demo {
    /// With reduced motion it shows its end.
    pub fn tick(&mut self, cx: &Context) {
        self.effects.tick(cx.now);
        let step = cx.now - self.now.replace(cx.now).unwrap_or(cx.now);
        if cx.profile.settings.display.reduced_motion {
            self.cursor.run(GAME.inputs(), GAME.end());
        } else if step <= LONGEST_STEP {
            let until = (self.cursor.round().time().max(0) + step as i32).min(GAME.end());
            for event in self.cursor.run(GAME.inputs(), until) {
                shows::show(&event.kind, self.cursor.round().player(), &mut self.effects, None);
            }
        }
    }

    pub fn next_change(&self, cx: &Context) -> Option<Clock> {
        let (round, effects) =
            (self.cursor.round(), self.effects.next_change(cx.profile.settings.display.reduced_motion));
        if round.time() >= GAME.end() {
            return effects;
        }
        let input = GAME.inputs().get(self.cursor.moment().inputs).map_or(GAME.end(), |input| input.at);
        let wait = if is_moving(round.player()) { 0 } else { (input - round.time()).max(0) as Clock };
        soonest([effects, Some(cx.now + wait.min(LONGEST_STEP / 2))])
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let (game, options) = (self.cursor.round().player(), &cx.profile.settings.game);
        let has_columns = area.w >= 400.0;
        let width = if has_columns { area.w - 2.0 * (COLUMN.0 + PAD) } else { area.w - PAD };
        let cell = (area.h / (FIELD_HEIGHT + 4) as f32).min(width / WIDTH as f32);
        let column = ((area.w - cell * WIDTH as f32) / 2.0 - PAD).min(COLUMN.1);
        let top = area.center().y - cell * (FIELD_HEIGHT / 2 - 1) as f32;
        let table = &Table::new(area.center().x, top, cell).with_columns(column, PAD).snapped(canvas);
        self.effects.draw_sparks(canvas, table);
        if !has_columns {
            return table.draw_matrix(canvas, game, &self.effects, options.ghost);
        }
        table.draw(canvas, game, &self.effects, options);
        let [_, callout] = table.hold_column().rows([Fixed(table.hold_box().h), Fill], PAD);
        self.effects.draw_callout(canvas, inset(callout, -PAD / 2.0, 0.0));
    }
}
