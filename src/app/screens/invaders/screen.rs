//! Invaders' screen. It learns of hits and of the end only through events.

use super::fleet::{Livery, Place};
use super::show::{End, Event, Show};
use crate::app::audio::Sound;
use crate::app::clock::Clock;
use crate::app::context::Context;
use crate::app::draw::{Canvas, Color, Rect, Sprite, Type, Vec2, rect, vec2};
use crate::app::input::Input;
use crate::app::nav::Nav;
use crate::app::screen::Screen;
use crate::app::widgets::{Gesture, Hint, Item, Look, Menu, column, draw_card, draw_header, draw_hints, wants_back};
use crate::app::words;
use crate::game::Millis;

const SKY: Rect = rect(30.0, 72.0, 900.0, 500.0);
const MOST: Place = Place { row: 32, column: 64 };
const BURST: Millis = 350;
/// Two poses of a ship, a byte to a row, and its eyes.
const HULLS: [u64; 2] = [0x42_24_7E_DB_FF_7E_24_C3, 0x24_24_7E_DB_FF_7E_5A_24];
const EYES: u64 = 0x00_00_00_24_00_00_00_00;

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
    hits: usize,
    bursts: Vec<(Place, Livery, Millis)>,
    end: Option<End>,
}

impl Invaders {
    pub fn open(cx: &mut Context) -> Invaders {
        Invaders::new(8, 8, Menu::at(Choice::Start as usize), cx)
    }

    fn new(rows: i32, columns: i32, menu: Menu, cx: &mut Context) -> Invaders {
        let show = Show::new(rows, columns, cx.fresh_seed());
        Invaders { show, menu, running: None, time: 0, hits: 0, bursts: Vec::new(), end: None }
    }

    fn items(&self) -> Vec<Item<Choice>> {
        let slider = |index, id, label: &str, count: i32, most: i32| {
            let area = column(rect(30.0, 582.0, 900.0, 42.0), index, 2, 8.0);
            let track = Rect { x: area.x + 180.0, w: area.w - 206.0, ..area };
            Item {
                id,
                area,
                label: label.into(),
                look: Look::Slider((count - 1) as f32 / (most - 1) as f32, track, count.to_string()),
            }
        };
        let buttons =
            [(Choice::Start, "Start"), (Choice::Stop, "Stop"), (Choice::Restart, "Restart"), (Choice::Exit, "Exit")];
        let button = |(index, (id, label)): (usize, (Choice, &str))| {
            let area = column(rect(30.0, 630.0, 900.0, 42.0), index, buttons.len(), 8.0);
            Item { id, area, label: label.into(), look: Look::Button(String::new()) }
        };
        let fleet = &self.show.fleet;
        let sliders = [
            slider(0, Choice::Rows, "Rows", fleet.rows, MOST.row),
            slider(1, Choice::Columns, "Columns", fleet.columns, MOST.column),
        ];
        sliders.into_iter().chain(buttons.into_iter().enumerate().map(button)).collect()
    }

    fn draw_sky(&self, canvas: &mut Canvas) {
        let (theme, show) = (canvas.theme, &self.show);
        let cell = canvas.snapped(SKY.h / show.sky.row as f32);
        let left = SKY.center().x - cell * show.sky.column as f32 / 2.0;
        let center = |column: i32, row: f32| {
            vec2(left + (column as f32 + 0.5) * cell, SKY.bottom() - (show.sky.row as f32 - row) * cell)
        };
        // A ship is eight dots wide, and sharpest where each is a whole number of pixels.
        let pixels = cell * canvas.stage.scale;
        let size = ((pixels * 0.9 / 8.0).floor() * 8.0).max(pixels.floor().min(8.0)) / canvas.stage.scale;
        let square = |at: Vec2, size: f32| rect(at.x - size / 2.0, at.y - size / 2.0, size, size);
        canvas.fill(Rect { y: SKY.bottom(), h: 3.0, ..SKY }, theme.good);
        let (corner, pose) = (show.corner(), if canvas.reduced_motion { 0 } else { self.time as usize / 400 % 2 });
        for (place, ship) in show.fleet.living() {
            let layers = [
                (EYES, theme.shapes[ship.livery.eyes as usize]),
                (HULLS[pose], theme.shapes[ship.livery.hull as usize]),
            ];
            let at = center(corner.column + place.column, (corner.row + place.row) as f32 + 0.5);
            canvas.sprite(square(at, size), Sprite::Pixels { layers }, Color::WHITE);
        }
        for (column, depth) in show.missiles() {
            let tip = center(column, depth.max(0.0));
            canvas.gradient(
                rect(tip.x - 1.5, tip.y, 3.0, (SKY.bottom() - tip.y).min(26.0)),
                theme.text,
                theme.warning.faded(0.0),
            );
        }
        let moves = !canvas.reduced_motion;
        for &(place, livery, began) in self.bursts.iter().filter(|_| moves) {
            let t = (self.time - began) as f32 / BURST as f32;
            for spark in 0..6 {
                let at = center(place.column, place.row as f32 + 0.5)
                    + Vec2::from_angle(spark as f32 * 1.05) * cell * t.sqrt();
                canvas.fill(square(at, (cell / 7.0).max(2.0)), theme.shapes[livery.hull as usize].faded(1.0 - t));
            }
        }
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
        self.bursts.retain(|&(.., began)| self.time - began < BURST);
        for event in self.show.advance(self.time) {
            match event {
                Event::Fired => cx.audio.play(Sound::Turn),
                Event::Hit(place, livery) => {
                    self.hits += 1;
                    self.bursts.push((place, livery, self.time));
                    cx.audio.play(Sound::Lock);
                }
                Event::Ended(end) => {
                    self.end = Some(end);
                    cx.audio.play(if end == End::AllHit { Sound::Win } else { Sound::GameOver });
                }
            }
        }
        self.running.take_if(|_| self.end.is_some() && self.bursts.is_empty());
        None
    }

    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Nav> {
        if wants_back(input, cx.stage) {
            return Some(Nav::Back);
        }
        let (items, rows, columns) = (self.items(), self.show.fleet.rows, self.show.fleet.columns);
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
            Choice::Start | Choice::Restart => self.running = Some(cx.now),
            Choice::Stop => self.running = None,
            Choice::Exit => return Some(Nav::Back),
            Choice::Rows | Choice::Columns => {}
        }
        None
    }

    fn draw(&self, _: &Context, canvas: &mut Canvas) {
        let (theme, fleet) = (canvas.theme, &self.show.fleet);
        draw_header(canvas, "Invaders");
        let shared = format!(
            "{} · {}",
            words::count(fleet.size(), "ship"),
            words::count(fleet.flyweights(), "shared flyweight")
        );
        canvas.text(rect(630.0, 18.0, 300.0, 22.0), &shared, Type::Small.right(theme.dim));
        canvas.text(
            rect(630.0, 40.0, 300.0, 22.0),
            &format!("{} hit", words::number(self.hits as u64)),
            Type::Label.right(theme.text),
        );
        self.draw_sky(canvas);
        if let Some(end) = self.end {
            let card = rect(280.0, 150.0, 400.0, 84.0);
            let (text, color) = if end == End::AllHit {
                ("Every ship is hit", theme.good)
            } else {
                ("The aliens have landed", theme.danger)
            };
            draw_card(canvas, card);
            canvas.text(card, text, Type::Value.centered(color));
        }
        self.menu.draw(canvas, &self.items());
        let mut hints = Hint::menu("Select", "Exit");
        hints.insert(1, Hint::sideways("Change"));
        draw_hints(canvas, &hints);
    }

    fn next_change(&self, _: &Context) -> Option<Clock> {
        self.running
    }
}
