//! A stretch of a game that plays beside the title's menu, and then rests.

use std::sync::LazyLock;

use crate::app::clock::{Clock, soonest};
use crate::app::context::Context;
use crate::app::draw::effects::Effects;
use crate::app::draw::{Canvas, Rect, Table};
use crate::app::table::{is_moving, shows};
use crate::history::{Cursor, Replay};

/// The CPU played it.
static GAME: LazyLock<Replay> = LazyLock::new(|| {
    Replay::from_bytes(include_bytes!("../../../../assets/demo.minofall")).expect("the built-in game is sound")
});
/// After a longer gap than this the title was covered, and the game goes on from where it was.
const LONGEST_STEP: Clock = 1000;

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

    pub fn draw(&self, canvas: &mut Canvas, table: &Table, cx: &Context) {
        self.effects.draw_sparks(canvas, table);
        table.draw(canvas, self.cursor.round().player(), &self.effects, &cx.profile.settings.game);
        let top = table.hold_box().bottom() + 10.0;
        self.effects.draw_callout(canvas, Rect { y: top, h: table.field.bottom() - top, ..table.hold_column() });
    }
}
