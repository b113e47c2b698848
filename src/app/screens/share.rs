//! The ways to show a friend a game or a moment of its review.

use crate::app::context::{Context, ExportOutcome};
use crate::app::draw::Size::{Between, Fit};
use crate::app::draw::{Canvas, GAP, Rect, Stage, Type};
use crate::app::input::{Input, MenuKey};
use crate::app::nav::{Nav, Order, Route, Screen, Shared};
use crate::app::share::{Frames, LinesPicture, Picture, poster};
use crate::app::table::{Form, copy_game_as, copy_line_as};
use crate::app::widgets::{BUTTON, Hint, Item, LOW_BUTTON, Menu, buttons_in, dialog, draw_dialog, draw_hints};
use crate::store::PictureKind;
use crate::t;
use crate::text::Text;

/// A moment's picture is this much larger than its clip.
const SHARPER: f32 = 1.5;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    CopyPicture,
    SavePicture,
    Clip,
    Link,
    Cancel,
}

pub struct ShareMenu {
    shared: Shared,
    menu: Menu,
}

impl ShareMenu {
    pub fn new(shared: Shared) -> ShareMenu {
        ShareMenu { shared, menu: Menu::default() }
    }

    /// Each with its name, and what it does.
    fn entries(&self) -> [(Choice, Text, Text); 5] {
        let (clip, about) = match self.shared {
            Shared::Moment(_) => (t!("share-save-gif"), t!("share-save-gif-about")),
            _ => (t!("share-make-gif"), t!("share-make-gif-about")),
        };
        [
            (Choice::CopyPicture, t!("share-copy-picture"), t!("share-copy-picture-about")),
            (Choice::SavePicture, t!("share-save-picture"), t!("share-save-picture-about")),
            (Choice::Clip, clip, about),
            (Choice::Link, t!("share-copy-link"), t!("share-copy-link-about")),
            (Choice::Cancel, t!("cancel"), Text::default()),
        ]
    }

    /// The card, and the rows of the title, the buttons and a remark.
    fn layout(&self, stage: Stage) -> (Rect, [Rect; 3]) {
        let count = self.entries().len() as f32;
        let buttons = Between(count * LOW_BUTTON, count * (BUTTON + GAP) - GAP);
        let remark = Between(2.0 * Type::Small.line(), 2.0 * Type::Small.line());
        dialog(stage, 460.0, [Fit(&t!("share-title"), Type::Value), buttons, remark])
    }

    fn items(&self, stage: Stage) -> Vec<Item<Choice>> {
        let (_, [_, buttons, _]) = self.layout(stage);
        buttons_in(buttons, self.entries().map(|(choice, name, _)| (choice, name)))
    }

    /// Paints its picture, when it is called on a thread.
    fn painting(&self, cx: &Context) -> Box<dyn FnOnce() -> std::io::Result<Picture> + Send> {
        let settings = cx.profile.settings.clone();
        match &self.shared {
            Shared::Result(film, caption) | Shared::Watched(film, caption) => {
                let (film, caption) = (film.clone(), caption.clone());
                Box::new(move || Picture::of(&poster(&film, &caption, &settings)))
            }
            Shared::Moment(lines) => {
                let picture = LinesPicture { lines: lines.clone(), settings };
                Box::new(move || Picture::of(&picture.canvas(0, SHARPER)))
            }
        }
    }

    fn choose(&self, choice: Choice, cx: &mut Context) -> Nav {
        let mode = match &self.shared {
            Shared::Result(film, _) | Shared::Watched(film, _) => film.variant().mode(),
            Shared::Moment(lines) => lines.mode,
        };
        match (choice, &self.shared) {
            (Choice::CopyPicture, _) => {
                let paint = self.painting(cx);
                cx.services.export(move || paint().map_or_else(ExportOutcome::unmade, ExportOutcome::Painted));
            }
            (Choice::SavePicture, _) => {
                let paint = self.painting(cx);
                cx.save_picture(mode, PictureKind::Png, move || Ok(paint()?.png));
            }
            (Choice::Clip, Shared::Result(film, _)) => return Nav::Instead(Route::Clip(Box::new(film.clone()))),
            (Choice::Clip, Shared::Watched(..)) => return Nav::Answer(Order::Clip),
            (Choice::Clip, Shared::Moment(lines)) => {
                let picture = LinesPicture { lines: lines.clone(), settings: cx.profile.settings.clone() };
                cx.save_picture(mode, PictureKind::Gif, move || picture.to_gif());
            }
            (Choice::Link, Shared::Result(film, _) | Shared::Watched(film, _)) => {
                copy_game_as(Form::Link, &film.record(), cx);
            }
            (Choice::Link, Shared::Moment(lines)) => {
                let [_, advised] = &lines.sides;
                let line: Vec<_> = advised.plies.iter().map(|ply| ply.placement).collect();
                advised.plies.first().into_iter().for_each(|first| copy_line_as(Form::Link, &first.before, &line, cx));
            }
            (Choice::Cancel, _) => {}
        }
        Nav::Back
    }
}

impl Screen for ShareMenu {
    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Nav> {
        let is_outside = input.click().is_some_and(|at| !self.layout(cx.stage).0.contains(at));
        if is_outside || input.menu_key() == Some(MenuKey::Back) {
            return Some(Nav::Back);
        }
        let choice = self.menu.chosen(&self.items(cx.stage), input, cx)?;
        Some(self.choose(choice, cx))
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        let (theme, (card, [title, _, remark])) = (canvas.theme, self.layout(cx.stage));
        canvas.veil();
        draw_dialog(canvas, card);
        canvas.text(title, t!("share-title"), Type::Value.centered(theme.text));
        self.menu.draw(canvas, &self.items(cx.stage));
        if let Some((.., about)) = self.entries().get(self.menu.selected) {
            canvas.text(remark, about, Type::Small.centered(theme.dim));
        }
        draw_hints(canvas, &Hint::menu(t!("hint-select"), t!("back")));
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
