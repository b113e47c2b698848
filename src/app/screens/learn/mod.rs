//! Learn's home: the one thing to do next, what costs the player most, and every way to learn.

mod next;
mod places;

use strum::VariantArray;

use self::next::Next;
use self::places::Place;
use crate::app::audio::Music;
use crate::app::clock::Clock;
use crate::app::context::Context;
use crate::app::draw::Size::{Fill, Fixed};
use crate::app::draw::{Canvas, GAP, PAD, Rect, Scene, Stage, TIGHT, Type, View, inset};
use crate::app::input::Input;
use crate::app::nav::{Nav, Route, Screen};
use crate::app::widgets::{Gesture, Hint, Item, LOW_BUTTON, Look, Menu, body, draw_header, draw_hints, wants_back};
use crate::learn::Insight;
use crate::learn::puzzles::PuzzleTheme;
use crate::t;
use crate::text::{self, Text};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    Next,
    Lesson(&'static str),
    PuzzleTheme(PuzzleTheme),
    Place(Place),
}

struct Layout {
    next: Rect,
    insight: Rect,
    /// The insight's sentence, and its two buttons.
    finding: Rect,
    remedies: Rect,
    places: Rect,
}

impl Layout {
    fn of(stage: Stage) -> Layout {
        let page = body(stage);
        let [left, places] = if stage.is_portrait() {
            page.rows([Fill, Fixed(page.h * 0.44)], GAP)
        } else {
            page.columns([Fill, Fixed(page.w * if stage.is_narrow() { 0.41 } else { 0.39 })], GAP)
        };
        let [next, insight] = left.rows([Fill, Fixed(if stage.is_low() { 164.0 } else { 180.0 })], GAP);
        let inner = if stage.is_low() { inset(insight, PAD, GAP) } else { inset(insight, 1.5 * PAD, PAD) };
        let [finding, buttons] = inner.rows([Fill, Fixed(LOW_BUTTON)], TIGHT);
        Layout { next, insight, finding, remedies: Rect { w: buttons.w.min(440.0), ..buttons }, places }
    }

    fn items(&self, insight: Option<Insight>) -> Vec<Item<Choice>> {
        let card = |id, area| Item { id, area, label: Text::default(), look: Look::Row };
        let button = |id, index, label| Item::button(id, self.remedies.column(index, 2, GAP), label);
        let mut items = vec![card(Choice::Next, self.next)];
        if let Some(Insight { habit, .. }) = insight {
            items.push(button(Choice::Lesson(habit.lesson()), 0, t!("learn-take-lesson")));
            items.push(button(Choice::PuzzleTheme(habit.theme()), 1, t!("learn-solve-puzzles")));
        }
        for (index, &place) in Place::VARIANTS.iter().enumerate() {
            items.push(card(Choice::Place(place), self.places.row(index, Place::VARIANTS.len(), GAP)));
        }
        items
    }

    fn draw_insight(&self, canvas: &mut Canvas, insight: Option<Insight>) {
        let (theme, [heading, words]) = (canvas.theme, self.finding.rows([Fixed(Type::Heading.line()), Fill], 0.0));
        canvas.card(self.insight);
        canvas.text(heading, t!("learn-weakness"), Type::Heading.left(theme.warning));
        match insight {
            Some(insight) => canvas.prose(words, text::insight(insight), theme.text),
            None => canvas.prose(words.union(self.remedies), t!("learn-no-weakness"), theme.dim),
        }
    }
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

/// What lies to the left or the right of a choice.
fn beside(choice: Choice, by: i32, items: &[Item<Choice>]) -> Choice {
    match (choice, by > 0) {
        (Choice::Lesson(_), true) => items[2].id,
        (Choice::PuzzleTheme(_), false) => items[1].id,
        (Choice::Next, true) => Choice::Place(Place::Lessons),
        (Choice::PuzzleTheme(_), true) => Choice::Place(Place::Mistakes),
        (Choice::Place(_), false) => Choice::Next,
        _ => choice,
    }
}

impl Screen for Learn {
    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Nav> {
        if wants_back(input, cx.stage) {
            return Some(Nav::Back);
        }
        let insight = cx.profile.records.insight(cx.date());
        let items = Layout::of(cx.stage).items(insight);
        let mut menu = Menu::on(self.selected, &items);
        let gesture = menu.input(&items, input, cx);
        self.selected = menu.current(&items)?.id;
        let route = match gesture? {
            (choice, Gesture::Step(by)) => {
                self.selected = beside(choice, by, &items);
                return None;
            }
            (Choice::Next, _) => Next::of(insight, cx).route,
            (Choice::Lesson(id), _) => Route::Lesson(id),
            (Choice::PuzzleTheme(theme), _) => Route::RatedPuzzles(Some(theme)),
            (Choice::Place(place), _) => place.route(cx),
        };
        if matches!(route, Route::Cards) && cx.profile.learning().cards.due(cx.today()).is_empty() {
            cx.services.notices.say(t!("learn-no-mistakes"));
            return None;
        }
        Some(Nav::Open(route))
    }

    fn next_change(&self, cx: &Context) -> Option<Clock> {
        cx.next_midnight()
    }

    fn backdrop(&self) -> (Scene, View) {
        (Scene::LEARN, View::Veiled)
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        let (layout, insight) = (Layout::of(cx.stage), cx.profile.records.insight(cx.date()));
        let items = layout.items(insight);
        draw_header(canvas, t!("title-learn"));
        layout.draw_insight(canvas, insight);
        Menu::on(self.selected, &items).draw(canvas, &items);
        Next::of(insight, cx).draw(canvas, layout.next, self.selected == Choice::Next);
        for item in &items {
            if let Choice::Place(place) = item.id {
                place.draw(canvas, item.area, cx);
            }
        }
        draw_hints(canvas, &Hint::menu(t!("hint-select"), t!("back")));
    }

    fn music(&self) -> Option<Music> {
        Some(Music::Calm)
    }
}
