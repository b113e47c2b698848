//! The pause menu.

use crate::app::clock::Clock;
use crate::app::context::Context;
use crate::app::draw::Size::{Between, Fill, Fixed, Share};
use crate::app::draw::{Canvas, GAP, PAD, Rect, Stage, Type};
use crate::app::input::{Input, MenuKey};
use crate::app::nav::{Mood, Nav, Order, Pause, Route, Screen};
use crate::app::table::TableLayout;
use crate::app::widgets::{BUTTON, Hint, Item, Menu, RestartHold, buttons_in, draw_hints};
use crate::store::settings::Shortcut;
use crate::t;
use crate::text;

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

/// The heading and the menu, on the field.
fn layout(stage: Stage) -> (Rect, Rect) {
    let field = TableLayout::solo(stage).table.field.padded(GAP);
    let column = field.centered((field.w * 0.8).max(230.0), field.h);
    let [_, heading, menu, _] = column.rows([Share(2.0), Fixed(60.0), Between(200.0, 5.0 * (BUTTON + GAP)), Fill], PAD);
    (heading, menu)
}

impl PauseMenu {
    pub fn new(game: Pause, cx: &Context) -> PauseMenu {
        let opens = if game.stalled { cx.now + GUARD } else { cx.now };
        PauseMenu { game, menu: Menu::default(), opens, restart: RestartHold::default() }
    }

    fn items(&self, stage: Stage) -> Vec<Item<Choice>> {
        let entries = [
            Some((Choice::Resume, t!("pause-resume"))),
            Some((Choice::Restart, text::shortcut(Shortcut::Restart))),
            Some((Choice::Settings, t!("pause-settings"))),
            self.game.can_finish.then_some((Choice::Finish, t!("pause-finish"))),
            Some((Choice::Leave, self.game.way_out.name())),
        ];
        buttons_in(layout(stage).1, entries.into_iter().flatten())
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
        Some(match self.menu.chosen(&self.items(cx.stage), input, cx)? {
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
        canvas.text(layout(cx.stage).0, t!("pause-title"), Type::Display.centered(canvas.theme.text));
        self.menu.draw(canvas, &self.items(cx.stage));
        draw_hints(canvas, &Hint::menu(t!("hint-select"), t!("pause-resume")));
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
