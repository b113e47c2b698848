//! The title: Continue when there is a game, Play, Learn, and the rest one level down.

use crate::app::context::{Context, Request};
use crate::app::draw::{Canvas, STAGE, logo, rect, vec2};
use crate::app::input::Input;
use crate::app::launch::Launch;
use crate::app::nav::{Nav, Route};
use crate::app::screen::Screen;
use crate::app::widgets::{Hint, Item, Look, Menu, draw_hints};
use crate::app::words;
use crate::store::settings::{Key, Shortcut};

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
}

fn items(cx: &Context) -> Vec<Item<Choice>> {
    let variant = cx.choices.variant(cx.last_mode());
    let play = match words::best(variant, &cx.records, &cx.settings.game) {
        _ if cx.choices.is_with_friend(&cx.settings.game) => "Two players".into(),
        Some(best) => format!("{} · {best}", cx.choices.name_of(variant)),
        None => cx.choices.name_of(variant),
    };
    let suspended = cx.suspended.as_ref().map(|game| {
        let detail =
            format!("{} · {}", cx.choices.name_of(game.replay.setup().variant()), words::time(game.replay.end()));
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
    let mut top = if suspended.is_some() { 218.0 } else { 246.0 };
    let button = |(id, label, detail): (Choice, &str, String)| {
        let area = rect(330.0, top, 300.0, if detail.is_empty() { 46.0 } else { 70.0 });
        top = area.bottom() + 8.0;
        Item { id, area, label: label.into(), look: Look::Button(detail) }
    };
    suspended.into_iter().chain(others).map(button).collect()
}

impl Screen for Title {
    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Nav> {
        match self.menu.chosen(&items(cx), input, cx)? {
            Choice::Continue => Some(Nav::Start(Route::Continue)),
            Choice::Play => Some(Nav::Start(Route::Game(Launch::usual(cx)))),
            Choice::Modes => Some(Nav::Open(Route::Modes)),
            Choice::Learn => Some(Nav::Open(Route::Learn)),
            Choice::Library => Some(Nav::Open(Route::Library)),
            Choice::Settings => Some(Nav::Open(Route::Settings)),
            Choice::Quit => {
                cx.requests.push(Request::Quit);
                None
            }
        }
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        logo::draw_skyline(canvas);
        logo::draw_name(canvas, vec2(STAGE.center().x, 84.0), 20.0);
        self.menu.draw(canvas, &items(cx));
        let mut hints = vec![Hint::new(&[Key::Up, Key::Down], "Choose"), Hint::new(&[Key::Enter], "Select")];
        hints.extend(Hint::shortcuts(&cx.settings.keys, &[Shortcut::Mute, Shortcut::FullScreen]));
        draw_hints(canvas, &hints);
    }
}
