//! Learn's home: the one thing to do next, what costs the player most, and every way to learn.

mod next;
mod places;

use strum::VariantArray;

use self::next::Next;
use self::places::Place;
use crate::app::audio::Music;
use crate::app::context::Context;
use crate::app::draw::{Canvas, Rect, Type, inset, rect};
use crate::app::input::Input;
use crate::app::nav::{Nav, Route};
use crate::app::screen::Screen;
use crate::app::widgets::{Gesture, Hint, Item, Look, Menu, column, draw_header, draw_hints, row, wants_back};
use crate::learn::deck;
use crate::learn::puzzle::Theme;

const NEXT: Rect = rect(30.0, 76.0, 900.0, 164.0);
const INSIGHT: Rect = rect(30.0, 248.0, 900.0, 88.0);
const REMEDIES: Rect = rect(650.0, 270.0, 264.0, 44.0);
const FIRST_PLACE: Rect = rect(30.0, 344.0, 900.0, 58.0);
const NO_INSIGHT: &str = "Play a game or two. Each is reviewed afterwards, and what costs you most is then named here.";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    Next,
    Lesson(&'static str),
    Theme(Theme),
    Place(Place),
}

/// It is the choice that is remembered and not its index, since a review that ends may add buttons above it.
pub struct Learn {
    selected: Choice,
}

impl Default for Learn {
    fn default() -> Learn {
        Learn { selected: Choice::Next }
    }
}

fn items(cx: &Context) -> Vec<Item<Choice>> {
    let line = |id, area| Item { id, area, label: String::new(), look: Look::Row };
    let button = |id, index, label: &str| Item {
        id,
        area: column(REMEDIES, index, 2, 8.0),
        label: label.into(),
        look: Look::Button(String::new()),
    };
    let mut items = vec![line(Choice::Next, NEXT)];
    if let Some(insight) = cx.learning.insight(&cx.records) {
        items.push(button(Choice::Lesson(insight.habit.lesson()), 0, "Learn it"));
        items.push(button(Choice::Theme(insight.habit.theme()), 1, "Practise it"));
    }
    items.extend(
        Place::VARIANTS
            .iter()
            .enumerate()
            .map(|(index, &place)| line(Choice::Place(place), row(FIRST_PLACE, index, 8.0))),
    );
    items
}

impl Learn {
    fn menu(&self, items: &[Item<Choice>]) -> Menu {
        Menu::at(items.iter().position(|item| item.id == self.selected).unwrap_or(0))
    }
}

impl Screen for Learn {
    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Nav> {
        if wants_back(input, cx.stage) {
            return Some(Nav::Back);
        }
        let items = items(cx);
        let mut menu = self.menu(&items);
        let gesture = menu.input(&items, input, cx);
        self.selected = menu.current(&items)?.id;
        let route = match gesture? {
            (Choice::Lesson(_) | Choice::Theme(_), Gesture::Step(by)) => {
                self.selected = items[if by < 0 { 1 } else { 2 }].id;
                return None;
            }
            (_, Gesture::Step(_) | Gesture::Slide(_)) => return None,
            (Choice::Next, _) => Next::of(cx).route,
            (Choice::Lesson(id), _) => Route::Lesson(id),
            (Choice::Theme(theme), _) => Route::RatedPuzzles(Some(theme)),
            (Choice::Place(place), _) => place.route(),
        };
        if matches!(route, Route::Cards) && deck::due(cx.learning.cards.entries(), cx.today()).is_empty() {
            cx.notices.say("None is due. They come from the games that you play");
            return None;
        }
        Some(Nav::Open(route))
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        let (theme, items) = (canvas.theme, items(cx));
        draw_header(canvas, "Learn");
        canvas.border(INSIGHT, 1.0, theme.edge);
        let words = inset(INSIGHT, 24.0, 15.0);
        match cx.learning.insight(&cx.records) {
            Some(insight) => {
                canvas.prose(Rect { w: REMEDIES.x - words.x - 16.0, ..words }, &insight.sentence(), theme.text)
            }
            None => canvas.text(words, NO_INSIGHT, Type::Small.centered(theme.dim)),
        }
        self.menu(&items).draw(canvas, &items);
        Next::of(cx).draw(canvas, NEXT);
        for item in &items {
            if let Choice::Place(place) = item.id {
                place.draw(canvas, item.area, cx);
            }
        }
        draw_hints(canvas, &Hint::menu("Select", "Back"));
    }

    fn music(&self) -> Option<Music> {
        Some(Music::Calm)
    }
}
