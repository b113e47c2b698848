//! Invaders' screen. It learns of hits and of the end only through events.

use std::array::from_fn;

use super::figures;
use super::fleet::Place;
use super::show::{End, Event, Show};
use super::sky::{self, BURST, Burst};
use crate::app::audio::Sound;
use crate::app::clock::Clock;
use crate::app::context::Context;
use crate::app::draw::Size::{Fill, Fixed};
use crate::app::draw::{Canvas, GAP, PAD, Rect, Scene, Stage, TIGHT, Type, View, inset};
use crate::app::input::Input;
use crate::app::nav::{Nav, Screen};
use crate::app::widgets::{
    Gesture, Hint, Item, LOW_BUTTON, Look, Menu, body, draw_dialog, draw_header, draw_help, draw_hints, wants_back,
};
use crate::game::Millis;
use crate::t;
use crate::text;

const MOST: Place = Place { row: 32, column: 64 };
const CONTROL_HEIGHT: f32 = 46.0;
const SIDE_WIDTH: f32 = 330.0;

#[derive(Clone, Copy)]
enum Choice {
    Rows,
    Columns,
    Start,
    Stop,
    Restart,
    Exit,
}

pub struct Invaders {
    show: Show,
    menu: Menu,
    /// The latest frame, while the show runs.
    running: Option<Clock>,
    time: Millis,
    bursts: Vec<Burst>,
    end: Option<(End, Millis)>,
}

impl Invaders {
    pub fn open(cx: &mut Context) -> Invaders {
        Invaders::new(8, 8, Menu::at(Choice::Start as usize), cx)
    }

    fn new(rows: i32, columns: i32, menu: Menu, cx: &mut Context) -> Invaders {
        let show = Show::new(rows, columns, cx.services.fresh_seed());
        Invaders { show, menu, running: None, time: 0, bursts: Vec::new(), end: None }
    }

    fn items(&self, stage: Stage) -> Vec<Item<Choice>> {
        let (layout, fleet) = (Layout::new(stage), &self.show.fleet);
        let sliders = [
            (Choice::Rows, t!("invaders-rows"), fleet.rows, MOST.row),
            (Choice::Columns, t!("invaders-columns"), fleet.columns, MOST.column),
        ];
        let sliders = sliders.into_iter().zip(layout.sliders).map(|((id, label, count, most), area)| {
            let [_, track] = inset(area, 1.5 * PAD, 0.0).columns([Fill, Fixed(area.w * 0.4)], 0.0);
            let look = Look::Slider((count - 1) as f32 / (most - 1) as f32, track, text::number(count));
            Item { id, area, label, look }
        });
        let buttons = [
            (Choice::Start, t!("invaders-start")),
            (Choice::Stop, t!("invaders-stop")),
            (Choice::Restart, t!("invaders-restart")),
            (Choice::Exit, t!("invaders-exit")),
        ];
        let buttons = buttons.into_iter().zip(layout.buttons).map(|((id, label), area)| Item::button(id, area, label));
        sliders.chain(buttons).collect()
    }

    fn draw_end(&self, canvas: &mut Canvas, sky: Rect, end: End, time: Millis) {
        let (theme, left) = (canvas.theme, self.show.fleet.living().count());
        let (headline, color, detail) = match end {
            End::AllHit => (t!("invaders-won"), theme.good, t!("invaders-won-time", time = text::time(time))),
            End::Landed => (t!("invaders-lost"), theme.danger, t!("invaders-lost-ships", count = left)),
        };
        let card = sky.top(sky.h * 0.6).centered(480.0, 108.0);
        let [first, second] = card.padded(PAD).rows([Fill, Fixed(30.0)], 0.0);
        draw_dialog(canvas, card);
        canvas.text(first, headline, Type::Value.centered(color));
        canvas.text(second, detail, Type::Body.centered(theme.text));
    }
}

/// In a wide window the controls stand beside the sky, under the flyweights. In a narrow one they lie below it.
struct Layout {
    /// The sky, under its strip of figures.
    show: Rect,
    flyweights: Option<Rect>,
    sliders: [Rect; 2],
    buttons: [Rect; 4],
}

impl Layout {
    fn new(stage: Stage) -> Layout {
        let control = Fixed(if stage.is_low() { LOW_BUTTON } else { CONTROL_HEIGHT });
        if !stage.is_wide() {
            let [show, sliders, buttons] = body(stage).rows([Fill, control, control], GAP);
            return Layout {
                show,
                flyweights: None,
                sliders: from_fn(|index| sliders.column(index, 2, GAP)),
                buttons: from_fn(|index| buttons.column(index, 4, GAP)),
            };
        }
        let [show, side] = body(stage).columns([Fill, Fixed(SIDE_WIDTH)], PAD);
        let [flyweights, rows, columns, buttons @ ..] =
            side.rows([Fill, control, control, control, control, control, control], GAP);
        Layout { show, flyweights: Some(flyweights), sliders: [rows, columns], buttons }
    }
}

fn slid(count: i32, most: i32, gesture: Gesture) -> i32 {
    match gesture {
        Gesture::Step(by) => (count + by).clamp(1, most),
        Gesture::Slide(fraction) => 1 + (fraction * (most - 1) as f32).round() as i32,
        Gesture::Activate => count,
    }
}

impl Screen for Invaders {
    fn tick(&mut self, cx: &mut Context) -> Option<Nav> {
        let last = std::mem::replace(self.running.as_mut()?, cx.now);
        self.time += cx.time_since(last) as Millis;
        self.bursts.retain(|burst| self.time - burst.began < BURST);
        for event in self.show.advance(self.time) {
            match event {
                Event::Fired => cx.services.audio.play(Sound::Turn),
                Event::Hit(place, livery) => {
                    self.bursts.push(Burst { place, livery, began: self.time });
                    cx.services.audio.play(Sound::Lock);
                }
                Event::Ended(end) => {
                    self.end = Some((end, self.time));
                    cx.services.audio.play(if end == End::AllHit { Sound::Win } else { Sound::GameOver });
                }
            }
        }
        if self.end.is_some() && self.bursts.is_empty() {
            self.running = None;
            if self.menu.selected == Choice::Stop as usize {
                self.menu = Menu::at(Choice::Start as usize);
            }
        }
        None
    }

    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Nav> {
        if wants_back(input, cx.stage) {
            return Some(Nav::Back);
        }
        let (items, rows, columns) = (self.items(cx.stage), self.show.fleet.rows, self.show.fleet.columns);
        let (choice, gesture) = self.menu.input(&items, input, cx)?;
        let size = match (choice, gesture) {
            (Choice::Rows, _) => (slid(rows, MOST.row, gesture), columns),
            (Choice::Columns, _) => (rows, slid(columns, MOST.column, gesture)),
            (_, Gesture::Step(by)) => {
                self.menu.selected = self
                    .menu
                    .selected
                    .saturating_add_signed(by as isize)
                    .clamp(Choice::Start as usize, items.len() - 1);
                return None;
            }
            _ => (rows, columns),
        };
        let afresh = matches!(choice, Choice::Restart) || matches!(choice, Choice::Start) && self.end.is_some();
        if afresh || size != (rows, columns) {
            *self = Invaders::new(size.0, size.1, self.menu, cx);
        }
        match choice {
            // Enter then stops what it has started, and the other way round.
            Choice::Start | Choice::Restart => {
                (self.running, self.menu) = (Some(cx.now), Menu::at(Choice::Stop as usize))
            }
            Choice::Stop => (self.running, self.menu) = (None, Menu::at(Choice::Start as usize)),
            Choice::Exit => return Some(Nav::Back),
            Choice::Rows | Choice::Columns => {}
        }
        None
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        let (layout, fleet) = (Layout::new(cx.stage), &self.show.fleet);
        draw_header(canvas, t!("modes-invaders"));
        let [strip, sky] = layout.show.rows([Fixed(layout.sliders[0].h), Fill], GAP);
        sky::draw(canvas, sky, &self.show, &self.bursts, self.time);
        figures::draw_strip(canvas, strip, fleet);
        if let Some((end, time)) = self.end {
            self.draw_end(canvas, sky, end, time);
        } else if self.running.is_none() {
            let words = if self.time == 0 { t!("invaders-how-to-start") } else { t!("invaders-stopped") };
            let place = sky.foot(130.0).top(LOW_BUTTON).centered(Type::Small.width(&words) + 36.0, LOW_BUTTON);
            draw_help(canvas, place, words, canvas.theme.text);
        }
        // The city's lights would look like specks between the controls.
        let (first, last) = (layout.flyweights.unwrap_or(layout.sliders[0]), layout.buttons[3]);
        let controls = first.union(last);
        canvas.panel(inset(controls, -TIGHT, -TIGHT), canvas.theme.background);
        if let Some(area) = layout.flyweights {
            figures::draw_flyweights(canvas, area, fleet);
        }
        self.menu.draw(canvas, &self.items(cx.stage));
        let mut hints = Hint::menu(t!("hint-select"), t!("back"));
        hints.insert(1, Hint::sideways(t!("hint-change")));
        draw_hints(canvas, &hints);
    }

    fn backdrop(&self) -> (Scene, View) {
        (Scene::INVADERS, View::Open)
    }

    fn next_change(&self, _: &Context) -> Option<Clock> {
        self.running
    }
}
