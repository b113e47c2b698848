//! A stretch of a game as it was played, with both boards in a match.

use std::ops::Range;

use super::palette::MOST_COLORS;
use super::{Film, Frames, draw_signature};
use crate::app::clock::Clock;
use crate::app::draw::Size::{Fill, Fixed};
use crate::app::draw::effects::Effects;
use crate::app::draw::{Canvas, GAP, PAD, Scene, Stage, Table, Type, View, inset, vec2};
use crate::app::table::panel::Figure;
use crate::app::table::{shows, watched};
use crate::game::{Millis, Side};
use crate::store::settings::Settings;
use crate::text::{self, Text};

/// Those of one side.
const WIDTH: f32 = 412.0;
const HEIGHT: f32 = 528.0;
const CELL: f32 = 20.0;
const COLUMN: f32 = 88.0;
/// The end of a game stays on view this long before the clip begins again.
const LAST_LOOK: Millis = 2000;
/// No effect lasts longer, so a frame needs nothing from before this.
const RUN_UP: Millis = 3000;

/// From one time of a game to a later one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stretch {
    pub from: Millis,
    pub to: Millis,
}

impl Stretch {
    pub const LONGEST: Millis = 10 * 60_000;

    pub fn length(self) -> Millis {
        self.to - self.from
    }

    /// A longer clip gives up some of it, to stay small enough for a chat.
    fn quality(self) -> Quality {
        match self.length() {
            ..=20_000 => Quality { step: 40, scale: 1.0, colors: MOST_COLORS, has_sparks: true },
            20_001..=60_000 => Quality { step: 60, scale: 0.8, colors: 127, has_sparks: false },
            _ => Quality { step: 100, scale: 0.8, colors: 63, has_sparks: false },
        }
    }
}

struct Quality {
    /// From one frame to the next.
    step: Millis,
    scale: f32,
    colors: u8,
    has_sparks: bool,
}

pub struct Clip {
    pub film: Film,
    /// What kind of game it is.
    pub name: Text,
    pub stretch: Stretch,
    pub settings: Settings,
}

impl Clip {
    fn canvas(&self, film: &Film, effects: &[Effects; 2], figures: &[Vec<Figure>]) -> Canvas {
        let (count, quality) = (film.games().count(), self.stretch.quality());
        let stage = Stage::exactly(vec2(WIDTH * count as f32, HEIGHT), quality.scale);
        let mut canvas = Canvas::showing(Some(film.player()), stage, (Scene::TITLE, View::Open), &self.settings);
        // A landscape would take most of the 256 colours.
        canvas.backdrop = None;
        canvas.reduced_motion |= !quality.has_sparks;
        let page = inset(stage.room(), 0.0, GAP);
        let [head, floor, foot] = page.rows([Fixed(Type::Heading.line()), Fill, Fixed(Type::Small.line())], GAP + 2.0);
        let titles = if count > 1 { film.players() } else { vec![self.name.clone()] };
        let mut tables = Vec::new();
        for (index, title) in titles.into_iter().enumerate() {
            let table = Table::standing_in(floor.column(index, count, 0.0), CELL, stage).with_columns(COLUMN, 12.0);
            tables.push(if count > 1 { table.of_side(Side::BOTH[index]) } else { table });
            canvas.text(
                inset(head.column(index, count, 0.0), PAD, 0.0),
                title,
                Type::Heading.centered(canvas.theme.text),
            );
        }
        watched::draw(&mut canvas, &tables, film, effects, figures, &self.settings.game);
        let remark =
            if count > 1 { Text::list([self.name.clone(), text::time(film.now().time)]) } else { film.remark() };
        let remark = if film.differs() { film.remark() } else { remark };
        draw_signature(&mut canvas, inset(foot, GAP, 0.0), remark);
        canvas
    }
}

impl Frames for Clip {
    fn count(&self) -> usize {
        (self.stretch.length().max(0) as usize).div_ceil(self.stretch.quality().step as usize) + 1
    }

    fn colors(&self) -> u8 {
        self.stretch.quality().colors
    }

    fn draw(&self, frames: Range<usize>, take: &mut dyn FnMut(Canvas, Millis)) {
        let (step, first) = (self.stretch.quality().step, frames.start as Millis);
        let time_of = |frame: Millis| (self.stretch.from + frame * step).clamp(0, self.stretch.to.max(0));
        let (mut film, mut effects) = (self.film.clone(), <[Effects; 2]>::default());
        film.go(film.moment_at(time_of(first - RUN_UP / step)));
        let (mut figures, mut read_at) = (Vec::new(), None);
        for frame in first - RUN_UP / step..frames.end as Millis {
            let time = time_of(frame);
            effects.iter_mut().for_each(|effects| effects.tick(time as Clock));
            for (side, event) in film.run(time) {
                shows::show(&event, film.player(), &mut effects[side as usize], None);
            }
            let is_over = time >= film.end().time;
            if is_over {
                effects.iter_mut().for_each(Effects::clear);
            }
            // A match's rates change in every frame, which would take a third of the file.
            let second = Some(time / 1000);
            if std::mem::replace(&mut read_at, second) != second || is_over || figures.len() < 2 {
                figures = watched::figures(&film);
            }
            if frame >= first {
                take(self.canvas(&film, &effects, &figures), if is_over { LAST_LOOK } else { step });
            }
        }
    }
}
