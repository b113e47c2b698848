//! The title: Continue when there is a game, Play, Learn, the rest one level down, and what waits today.

mod demo;
mod waiting;

use self::demo::Demo;
use crate::app::clock::Clock;
use crate::app::context::Context;
use crate::app::draw::Size::{Between, Fill, Fixed};
use crate::app::draw::{Canvas, GAP, PAD, Rect, Scene, Stage, TIGHT, View, height_of, inset, logo, vec2};
use crate::app::input::{Input, Stroke};
use crate::app::nav::{Launch, Nav, Route, Screen};
use crate::app::widgets::{BUTTON, Hint, Item, LOW_BUTTON, Look, Menu, above_foot, draw_hints};
use crate::store::settings::{Key, Shortcut};
use crate::t;
use crate::text::{self, Text};

/// The name's width and height, in its own cells.
const NAME: (f32, f32) = (33.0, 5.0);
const MENU_WIDTH: f32 = 340.0;
const MENU_HEIGHT: f32 = 440.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    Continue,
    Play,
    Modes,
    Learn,
    Library,
    Settings,
    Quit,
    Today,
}

#[derive(Default)]
pub struct Title {
    menu: Menu,
    demo: Demo,
}

/// The page, and the strip under it for what waits today.
fn page_and_strip(stage: Stage) -> [Rect; 2] {
    above_foot(stage).rows([Fill, Fixed(waiting::HEIGHT)], TIGHT)
}

/// Where the name, the buttons and the demo lie.
fn layout(stage: Stage) -> [Rect; 3] {
    let [page, _] = page_and_strip(stage);
    let name_in = |area: Rect| Fixed((area.w / NAME.0).min(22.0) * NAME.1);
    if stage.is_portrait() {
        let page = inset(page.centered(page.w, 1400.0), 0.0, 2.0 * PAD);
        let [name, demo, menu] = page.rows([name_in(page), Fill, Fixed(MENU_HEIGHT)], 2.0 * PAD);
        return [name, menu.centered(MENU_WIDTH, menu.h), demo];
    }
    let page = page.centered(page.w, 680.0);
    let demo = if stage.is_narrow() { page.w * 0.36 } else { page.w * 0.5 - PAD };
    let [side, demo] = page.columns([Fill, Fixed(demo)], PAD);
    let [_, name, menu] = side.rows([Between(GAP, page.h - 600.0), name_in(side), Fill], GAP);
    [name, menu.centered(MENU_WIDTH, menu.h), demo]
}

fn items(cx: &Context) -> Vec<Item<Choice>> {
    let (choices, options) = (cx.profile.choices(), &cx.profile.settings.game);
    let variant = choices.variant(options.mode);
    let play = if choices.is_with_friend(options) {
        t!("two-players")
    } else {
        Text::list([cx.name_of(variant)].into_iter().chain(text::best(variant, &cx.profile.records, options)))
    };
    let suspended = cx.profile.suspended().map(|game| &game.replay);
    let suspended = suspended.map(|game| Text::list([cx.name_of(game.setup().variant()), text::time(game.end())]));
    let entries = [
        (Choice::Continue, t!("title-continue"), suspended),
        (Choice::Play, t!("title-play"), Some(play)),
        (Choice::Modes, t!("title-modes"), Some(Text::default())),
        (Choice::Learn, t!("title-learn"), Some(Text::default())),
        (Choice::Library, t!("title-your-games"), Some(Text::default())),
        (Choice::Settings, t!("title-settings"), Some(Text::default())),
        (Choice::Quit, t!("title-quit"), Some(Text::default())),
    ];
    let heights = entries.each_ref().map(|(.., detail)| match detail {
        None => Fixed(0.0),
        Some(detail) if detail.is_empty() => Between(LOW_BUTTON, BUTTON),
        Some(_) => Between(1.5 * LOW_BUTTON, 1.5 * BUTTON),
    });
    let [_, menu, _] = layout(cx.stage);
    let places = menu.centered(menu.w, height_of(&heights, menu.w, GAP)).rows(heights, GAP);
    let buttons = entries.into_iter().zip(places);
    let (area, label) = waiting::line(page_and_strip(cx.stage)[1], cx);
    buttons
        .filter_map(|((id, label, detail), area)| Some(Item { id, area, label, look: Look::Button(detail?) }))
        .chain([Item { id: Choice::Today, area, label, look: Look::Row }])
        .collect()
}

impl Screen for Title {
    fn tick(&mut self, cx: &mut Context) -> Option<Nav> {
        self.demo.tick(cx);
        None
    }

    fn next_change(&self, cx: &Context) -> Option<Clock> {
        self.demo.next_change(cx).or_else(|| cx.next_midnight())
    }

    fn backdrop(&self) -> (Scene, View) {
        (Scene::TITLE, View::Open)
    }

    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Nav> {
        let by_key =
            matches!(input, Input::KeyDown(stroke) if *stroke == Stroke::plain(waiting::KEY)).then_some(Choice::Today);
        match by_key.or_else(|| self.menu.chosen(&items(cx), input, cx))? {
            Choice::Today => Some(Nav::Open(Route::Today)),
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
        let [name, _, demo] = layout(cx.stage);
        self.demo.draw(canvas, demo, cx);
        logo::draw_name(canvas, vec2(name.center().x, name.y), name.h / NAME.1);
        for (index, item) in items(cx).iter().enumerate() {
            if item.id == Choice::Today {
                waiting::draw(canvas, item.area, &item.label, index == self.menu.selected);
            } else {
                item.draw(canvas, index == self.menu.selected);
            }
        }
        let mut hints = vec![Hint::choose(), Hint::new(&[Key::Enter], t!("hint-select"))];
        hints.extend(Hint::shortcuts(&cx.profile.settings.keys, &[Shortcut::Mute, Shortcut::FullScreen]));
        draw_hints(canvas, &hints);
    }
}
