//! The list of modes, each with a line about it, its level and your best.

use crate::app::context::Context;
use crate::app::draw::{Canvas, Rect, Type, inset, rect};
use crate::app::input::{Input, MenuKey};
use crate::app::launch::{Launch, SEED_LIMIT};
use crate::app::nav::{Nav, Route};
use crate::app::screen::Screen;
use crate::app::widgets::{Gesture, Hint, Item, Look, Menu, draw_header, draw_hints, row, wants_back};
use crate::app::words;
use crate::engine::CpuLevel;
use crate::game::Mode;
use crate::store::settings::{Gameplay, Key};

const FIRST_ROW: Rect = rect(30.0, 76.0, 900.0, 52.0);

#[derive(Clone, Copy)]
enum Entry {
    Mode(Mode),
    Trainer,
    Invaders,
}

pub struct Modes {
    menu: Menu,
    /// Typed in, to play the same shapes as a friend.
    seed: Option<u64>,
}

impl Modes {
    pub fn new(cx: &Context) -> Modes {
        let last = Mode::ALL[..9].iter().position(|&mode| mode == cx.settings.game.mode);
        Modes { menu: Menu::at(last.unwrap_or(0)), seed: None }
    }
}

fn cpu_level(options: &Gameplay) -> Option<CpuLevel> {
    CpuLevel::new(options.cpu_level.get() as u8)
}

fn level(mode: Mode, options: &Gameplay) -> Option<String> {
    match options.level(mode) {
        _ if mode == Mode::Versus => {
            Some(cpu_level(options).map_or("2 players".into(), |cpu| format!("CPU {}", cpu.get())))
        }
        _ if !mode.rules().offers_levels() => None,
        0 => Some("No gravity".into()),
        level => Some(format!("Level {level}")),
    }
}

fn description(entry: Entry, options: &Gameplay) -> String {
    match (entry, cpu_level(options)) {
        (Entry::Mode(Mode::Versus), Some(cpu)) => format!("First to two. {}", cpu.description()),
        (Entry::Mode(mode), _) => words::mode_description(mode).into(),
        (Entry::Trainer, _) => "Learn the fewest keys for every placement".into(),
        (Entry::Invaders, _) => "A small show that plays itself".into(),
    }
}

fn items(options: &Gameplay) -> Vec<Item<Entry>> {
    let entries = Mode::ALL[..9].iter().copied().map(Entry::Mode).chain([Entry::Trainer, Entry::Invaders]);
    let item = |(index, id)| {
        let area = row(FIRST_ROW, index, 2.0);
        let (label, level) = match id {
            Entry::Mode(mode) => (words::mode(mode), level(mode, options)),
            Entry::Trainer => ("Finesse".into(), None),
            Entry::Invaders => ("Invaders".into(), None),
        };
        Item {
            id,
            area,
            label,
            look: level.map_or(Look::Row, |level| Look::Choice(level, Rect { x: 590.0, w: 170.0, ..area })),
        }
    };
    entries.enumerate().map(item).collect()
}

impl Screen for Modes {
    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Nav> {
        if wants_back(input) {
            return Some(Nav::Back);
        } else if let Some(digit) = input.digit() {
            self.seed =
                Some(self.seed.unwrap_or(0) * 10 + u64::from(digit)).filter(|&seed| seed < SEED_LIMIT).or(self.seed);
        } else if input.menu_key() == Some(MenuKey::Erase) {
            self.seed = self.seed.filter(|&seed| seed >= 10).map(|seed| seed / 10);
        }
        match self.menu.input(&items(&cx.settings.game), input, cx)? {
            (Entry::Mode(mode), Gesture::Step(by)) if level(mode, &cx.settings.game).is_some() => {
                cx.settings.game.step_level(mode, by);
                None
            }
            (Entry::Mode(mode), Gesture::Activate) => {
                Some(Nav::Start(Route::Game(Launch { seed: self.seed, ..Launch::new(mode, &cx.settings) })))
            }
            (Entry::Trainer, Gesture::Activate) => Some(Nav::Start(Route::Trainer)),
            (Entry::Invaders, Gesture::Activate) => Some(Nav::Open(Route::Invaders)),
            _ => None,
        }
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        let (theme, items) = (canvas.theme, items(&cx.settings.game));
        draw_header(canvas, "Modes");
        let corner = rect(630.0, 20.0, 284.0, 40.0);
        match self.seed {
            Some(seed) => canvas.text(corner, &format!("Seed {seed} · unranked"), Type::Label.right(theme.accent)),
            None => canvas.text(corner, "Type a seed to race a friend", Type::Small.right(theme.dim)),
        }
        self.menu.draw(canvas, &items);
        for item in &items {
            let about = Rect { x: 166.0, w: 420.0, ..item.area };
            canvas.text(about, &description(item.id, &cx.settings.game), Type::Small.left(theme.dim));
            if let Entry::Mode(mode) = item.id {
                let area = inset(Rect { x: 750.0, w: 180.0, ..item.area }, 16.0, 0.0);
                canvas.text(
                    area,
                    &words::best(mode, &cx.records, &cx.settings.game).unwrap_or_default(),
                    Type::Label.right(theme.text),
                );
            }
        }
        let mut hints = Hint::menu("Play", "Back");
        hints.insert(1, Hint::sideways("Level"));
        hints.extend(self.seed.map(|_| Hint::new(&[Key::Backspace], "Erase the seed")));
        hints.push(Hint::digits("Type a seed"));
        draw_hints(canvas, &hints);
    }
}
