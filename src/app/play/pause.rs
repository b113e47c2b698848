//! The pause menu.

use super::{COUNTDOWN, Phase, Play};
use crate::app::Nav;
use crate::app::context::Context;
use crate::app::draw::{Canvas, Type, rect};
use crate::app::input::{Input, MenuKey};
use crate::app::screens::SettingsScreen;
use crate::app::widgets::{Hint, Item, Menu, buttons, draw_hints};
use crate::game::{TopOut, Trigger};
use crate::store::settings::Shortcut;

#[derive(Clone, Copy)]
enum Choice {
    Resume,
    Restart,
    Settings,
    Finish,
    Leave,
}

impl Play {
    /// The name of the place that leaving goes to.
    pub(super) fn way_out(&self) -> &'static str {
        if self.returns { "Back" } else { "Title" }
    }

    fn pause_items(&self) -> Vec<Item<Choice>> {
        // A game that never ends has no other way to its result.
        let endless = self.session.game().rules().top_out == TopOut::Empties && self.session.game().time() > 0;
        let entries = [
            Some((Choice::Resume, "Resume")),
            Some((Choice::Restart, "Restart")),
            Some((Choice::Settings, "Settings")),
            endless.then_some((Choice::Finish, "Finish")),
            Some((Choice::Leave, self.way_out())),
        ];
        buttons(rect(365.0, 290.0, 230.0, 48.0), entries.into_iter().flatten())
    }

    pub(super) fn pause_input(&mut self, input: &Input, cx: &mut Context) -> Option<Nav> {
        let items = self.pause_items();
        let Phase::Paused { menu, opens } = &mut self.phase else { return None };
        let resumes = cx.shortcut(input, &[Shortcut::Pause]).is_some() || input.menu_key() == Some(MenuKey::Back);
        if !resumes && cx.now < *opens {
            return None;
        }
        match if resumes { Choice::Resume } else { menu.chosen(&items, input, cx)? } {
            Choice::Resume => self.resume(COUNTDOWN, cx),
            Choice::Restart => self.restart(self.same_launch(), cx),
            Choice::Settings => return Nav::open(SettingsScreen::new(cx)),
            Choice::Finish => {
                cx.fire(Trigger::CountedDown);
                self.finish(cx);
            }
            Choice::Leave => return Some(Nav::Leave),
        }
        None
    }

    pub(super) fn draw_pause(&self, menu: &Menu, canvas: &mut Canvas) {
        canvas.text(rect(330.0, 200.0, 300.0, 60.0), "Paused", Type::Display.centered(canvas.theme.text));
        menu.draw(canvas, &self.pause_items());
        draw_hints(canvas, &Hint::menu("Select", "Resume"));
    }
}
