//! Drawing a tab, with its help and its hints.

use super::SettingsScreen;
use super::keys::{self, Capture};
use super::options::ZONE;
use super::tabs::Line;
use crate::app::context::Context;
use crate::app::draw::Size::{Fill, Fixed};
use crate::app::draw::{Canvas, PAD, Type, inset};
use crate::app::widgets::{self, Hint, Item, NumberKind, draw_header, draw_help, draw_hints};
use crate::game::{Action, Side};
use crate::store::settings::{Key, PadButton, Seat, Settings};
use crate::t;
use crate::text::{self, Text};

impl SettingsScreen {
    pub(super) fn draw_tab(&self, cx: &Context, canvas: &mut Canvas) {
        let (settings, layout, items) = (&cx.profile.settings, self.layout(cx.stage), self.items(cx));
        let Some(selected) = self.menu.current(&items).map(|item| item.id) else { return };
        let title = match Side::BOTH.into_iter().find(|&side| Seat::of(side) == self.seat) {
            Some(side) => t!("settings-player-title", name = text::player(settings.names(), side)),
            None => t!("title-settings"),
        };
        draw_header(canvas, title);
        if self.sandbox.is_live() && layout.sandbox.is_none() {
            let area = layout.content.union(widgets::tabs(cx.stage));
            self.sandbox.draw(canvas, area, &settings.game);
        } else {
            self.draw_rows(canvas, items, layout.help.is_none(), settings);
            layout.pages.draw_bar(canvas);
        }
        if let Some(area) = layout.sandbox {
            self.sandbox.draw(canvas, area, &settings.game);
        }
        if let Some(area) = layout.help {
            draw_help(canvas, area, self.help(selected, settings), canvas.theme.text);
        }
        draw_hints(canvas, &self.hints(selected, cx));
    }

    /// A control's label shares its row with its keys, and a setting's may share it with its help.
    fn draw_rows(&self, canvas: &mut Canvas, mut items: Vec<Item<Line>>, with_help: bool, settings: &Settings) {
        let is_shared = |line| matches!(line, Line::Control(_)) || with_help && matches!(line, Line::Setting(_));
        let take = |item: &mut Item<Line>| is_shared(item.id).then(|| std::mem::take(&mut item.label));
        let labels: Vec<_> = items.iter_mut().map(take).collect();
        self.menu.draw(canvas, &items);
        for (index, (item, label)) in items.iter().zip(labels).enumerate() {
            match (item.id, label.filter(|_| !item.area.is_empty())) {
                (Line::Control(control), Some(label)) => {
                    let is_waiting = self.capture.is_some() && index == self.menu.selected;
                    keys::draw(canvas, item.area, label, control, &settings.keys, is_waiting);
                }
                (Line::Setting(setting), Some(label)) => {
                    let [words, _] = inset(item.area, PAD, 2.0).columns([Fill, Fixed(ZONE)], 0.0);
                    let [name, help] = words.centered(words.w, 48.0).rows([Fill, Fixed(20.0)], 0.0);
                    let about = setting.help(&settings.handling_of(self.seat));
                    canvas.text(name, label, Type::Strong.left(canvas.theme.text));
                    canvas.text(help, about, Type::Small.left(canvas.theme.dim));
                }
                _ => {}
            }
        }
    }

    fn help(&self, line: Line, settings: &Settings) -> Text {
        match line {
            _ if self.sandbox.is_live() => t!("settings-trying-help"),
            Line::Tabs => self.tab.help(),
            Line::Setting(setting) => setting.help(&settings.handling_of(self.seat)),
            Line::Control(control) => {
                self.capture.as_ref().map_or_else(|| keys::help(control, &settings.keys), Capture::help)
            }
            Line::Imported => t!("import-handling-help"),
            Line::Try => t!("settings-try-help"),
            Line::Reset if self.seat != Seat::Solo => t!("settings-reset-player-help"),
            Line::Reset => t!("settings-reset-help"),
        }
    }

    fn hints(&self, line: Line, cx: &Context) -> Vec<Hint> {
        let escape = |label| Hint::new(&[Key::Escape], label).on_pad(&[PadButton::Start]);
        if self.capture.is_some() {
            return vec![escape(t!("cancel"))];
        }
        if self.sandbox.is_live() {
            let moves = Hint::of_play(&cx.profile.settings.keys, self.sandbox_seat(), &Action::ALL);
            return moves.chain([escape(t!("done"))]).collect();
        }
        let mut hints = vec![Hint::choose()];
        match line {
            Line::Tabs => hints.push(Hint::sideways(t!("settings-change-tab"))),
            Line::Setting(setting) => {
                hints.push(Hint::sideways(t!("hint-change")));
                hints.extend(setting.number_kind().into_iter().flat_map(NumberKind::hints));
            }
            Line::Control(control) => hints.extend([
                Hint::new(&[Key::Enter], t!("keys-add-or-remove", pad = control.is_for_pad())),
                Hint::new(&[Key::Delete], t!("keys-remove-all")),
            ]),
            Line::Imported | Line::Try | Line::Reset => hints.push(Hint::new(&[Key::Enter], t!("hint-select"))),
        }
        hints.extend(
            (self.seat == Seat::Solo && line != Line::Tabs).then(|| Hint::new(&[Key::Tab], t!("settings-next-tab"))),
        );
        hints.push(Hint::back());
        hints
    }
}
