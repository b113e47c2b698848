//! The pause menu.

use crate::app::clock::Clock;
use crate::app::context::Context;
use crate::app::draw::{Canvas, Type, rect};
use crate::app::input::{Input, MenuKey};
use crate::app::nav::{Mood, Nav, Order, Pause, Route, Screen};
use crate::app::widgets::{Hint, Item, Menu, RestartHold, buttons, draw_hints};
use crate::store::settings::Shortcut;

/// After a stall, keys that were meant for the game must not work the menu.
const GUARD: Clock = 500;

#[derive(Clone, Copy)]
enum Choice {
    Resume,
    Restart,
    Settings,
    Finish,
    Leave,
}

pub struct PauseMenu {
    game: Pause,
    menu: Menu,
    /// The menu takes no input before this.
    opens: Clock,
    restart: RestartHold,
}

impl PauseMenu {
    pub fn new(game: Pause, cx: &Context) -> PauseMenu {
        let opens = if game.stalled { cx.now + GUARD } else { cx.now };
        PauseMenu { game, menu: Menu::default(), opens, restart: RestartHold::default() }
    }

    fn items(&self) -> Vec<Item<Choice>> {
        let entries = [
            Some((Choice::Resume, "Resume")),
            Some((Choice::Restart, "Restart")),
            Some((Choice::Settings, "Settings")),
            self.game.can_finish.then_some((Choice::Finish, "Finish")),
            Some((Choice::Leave, self.game.way_out.name())),
        ];
        buttons(rect(365.0, 290.0, 230.0, 48.0), entries.into_iter().flatten())
    }
}

impl Screen for PauseMenu {
    fn tick(&mut self, cx: &mut Context) -> Option<Nav> {
        self.restart.is_complete(cx.now).then_some(Nav::Answer(Order::Restart))
    }

    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Nav> {
        self.restart.follow(input);
        let shortcut = cx.shortcut(input, &[Shortcut::Restart, Shortcut::Pause]);
        if shortcut == Some(Shortcut::Restart) {
            match input.pressed() {
                Some(source) if self.game.is_precious => self.restart.begin(source, cx.now),
                _ => return Some(Nav::Answer(Order::Restart)),
            }
            return None;
        }
        if shortcut.is_some() || input.menu_key() == Some(MenuKey::Back) {
            return Some(Nav::Answer(Order::Resume));
        }
        if cx.now < self.opens {
            return None;
        }
        Some(match self.menu.chosen(&self.items(), input, cx)? {
            Choice::Resume => Nav::Answer(Order::Resume),
            Choice::Restart => Nav::Answer(Order::Restart),
            Choice::Settings => {
                self.restart = RestartHold::default();
                Nav::Open(Route::Settings)
            }
            Choice::Finish => Nav::Answer(Order::Finish),
            Choice::Leave => Nav::Answer(Order::Leave),
        })
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        canvas.text(rect(330.0, 200.0, 300.0, 60.0), "Paused", Type::Display.centered(canvas.theme.text));
        self.menu.draw(canvas, &self.items());
        draw_hints(canvas, &Hint::menu("Select", "Resume"));
        self.restart.draw(canvas, cx.now);
    }

    fn next_change(&self, cx: &Context) -> Option<Clock> {
        self.restart.is_held().then_some(cx.now)
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn mood(&self) -> Mood {
        Mood::Paused
    }
}
