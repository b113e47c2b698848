//! The title: Continue when there is a game, Play, Learn, and the rest one level down.

mod demo;

use self::demo::Demo;
use crate::app::clock::Clock;
use crate::app::context::Context;
use crate::app::draw::{Canvas, Rect, Scene, Stage, Table, View, logo, rect, vec2};
use crate::app::input::Input;
use crate::app::nav::{Launch, Nav, Route, Screen};
use crate::app::widgets::{Hint, Item, Look, Menu, draw_hints};
use crate::store::settings::{Key, Shortcut};
use crate::text;

#[derive(Clone, Copy)]
enum Choice {
    Continue,
    Play,
    Modes,
    Learn,
    Library,
    Settings,
    Quit,
}

#[derive(Default)]
pub struct Title {
    menu: Menu,
    demo: Demo,
}

/// Where the buttons lie, under the name.
fn column(stage: Stage) -> Rect {
    let width = stage.between(300.0, 340.0);
    rect(stage.between(240.0, 190.0) - width / 2.0, 216.0, width, 440.0)
}

fn items(cx: &Context) -> Vec<Item<Choice>> {
    let variant = cx.profile.choices().variant(cx.profile.settings.game.mode);
    let play = match text::best(variant, &cx.profile.records, &cx.profile.settings.game) {
        _ if cx.profile.choices().is_with_friend(&cx.profile.settings.game) => "Two players".into(),
        Some(best) => format!("{} · {best}", cx.name_of(variant)),
        None => cx.name_of(variant).to_string(),
    };
    let suspended = cx.profile.suspended().map(|game| {
        let detail = format!("{} · {}", cx.name_of(game.replay.setup().variant()), text::time(game.replay.end()));
        (Choice::Continue, "Continue", detail)
    });
    let others = [
        (Choice::Play, "Play", play),
        (Choice::Modes, "Modes", String::new()),
        (Choice::Learn, "Learn", String::new()),
        (Choice::Library, "Your games", String::new()),
        (Choice::Settings, "Settings", String::new()),
        (Choice::Quit, "Quit", String::new()),
    ];
    let mut top = column(cx.stage).y + if suspended.is_some() { 0.0 } else { 40.0 };
    let button = |(id, label, detail): (Choice, &str, String)| {
        let area = Rect { y: top, h: if detail.is_empty() { 48.0 } else { 72.0 }, ..column(cx.stage) };
        top = area.bottom() + 8.0;
        Item { id, area, label: label.into(), look: Look::Button(detail.into()) }
    };
    suspended.into_iter().chain(others).map(button).collect()
}

impl Screen for Title {
    fn tick(&mut self, cx: &mut Context) -> Option<Nav> {
        self.demo.tick(cx);
        None
    }

    fn next_change(&self, cx: &Context) -> Option<Clock> {
        self.demo.next_change(cx)
    }

    fn backdrop(&self) -> (Scene, View) {
        (Scene::TITLE, View::Open)
    }

    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Nav> {
        match self.menu.chosen(&items(cx), input, cx)? {
            Choice::Continue => Some(Nav::Start(Route::Continue)),
            Choice::Play => Some(Nav::Start(Route::Game(Launch::usual(cx)))),
            Choice::Modes => Some(Nav::Open(Route::Modes)),
            Choice::Learn => Some(Nav::Open(Route::Learn)),
            Choice::Library => Some(Nav::Open(Route::Library)),
            Choice::Settings => Some(Nav::Open(Route::Settings)),
            Choice::Quit => {
                cx.services.quit();
                None
            }
        }
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        let (stage, column) = (cx.stage, column(cx.stage));
        let (center, cell) = (stage.between(714.0, 790.0), stage.between(24.0, 27.0));
        let table =
            Table::new(center, column.bottom() - cell * 20.0, cell).with_columns(stage.between(90.0, 124.0), 14.0);
        self.demo.draw(canvas, &table.snapped(canvas), cx);
        logo::draw_name(canvas, vec2(column.center().x, stage.between(112.0, 90.0)), stage.between(12.0, 18.0));
        self.menu.draw(canvas, &items(cx));
        let mut hints = vec![Hint::choose(), Hint::new(&[Key::Enter], "Select")];
        hints.extend(Hint::shortcuts(&cx.profile.settings.keys, &[Shortcut::Mute, Shortcut::FullScreen]));
        draw_hints(canvas, &hints);
    }
}
