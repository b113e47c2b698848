//! What waits today: the game of the day and its week, the puzzle of the day, and the mistakes that are due.

mod card;
mod layout;
mod week;

use self::layout::Layout;
use crate::app::clock::Clock;
use crate::app::context::Context;
use crate::app::draw::Canvas;
use crate::app::input::Input;
use crate::app::nav::{Launch, Nav, Route, Screen};
use crate::app::table::copy_daily_result;
use crate::app::widgets::{Gesture, Hint, Item, Look, Menu, draw_header, draw_hints, wants_back};
use crate::history::DailyGame;
use crate::store::settings::Shortcut;
use crate::t;
use crate::text::{self, Text};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    Play,
    Continue,
    Copy,
    Puzzle,
    Cards,
}

#[derive(Default)]
pub struct Today {
    menu: Menu,
}

fn items(cx: &Context) -> Vec<Item<Choice>> {
    let (layout, today, learning) = (Layout::of(cx.stage), cx.today(), cx.profile.learning());
    let played = cx.profile.records.daily_results().on(today);
    let suspended =
        cx.profile.suspended().and_then(|game| DailyGame::begun_as(game.replay.setup(), &game.replay.notes));
    let (start, label) = match played.tries {
        _ if suspended == Some(DailyGame(today)) => (Choice::Continue, t!("title-continue")),
        0 => (Choice::Play, t!("title-play")),
        _ => (Choice::Play, t!("result-try-again")),
    };
    let mut items = vec![Item::button(start, layout.buttons.column(0, 2, layout.gap), label)];
    items.extend(
        played.best.map(|_| Item::button(Choice::Copy, layout.buttons.column(1, 2, layout.gap), t!("daily-copy"))),
    );
    let level = learning.puzzles.next_daily(today);
    let puzzle = if learning.puzzles.has_solved(today, level) {
        t!("today-puzzle-solved")
    } else {
        Text::list([text::daily_level(level), t!("today-puzzle-open")])
    };
    let due = learning.cards.sitting(today).len();
    let mut others = vec![(Choice::Puzzle, t!("today-puzzle"), puzzle)];
    others.extend((due > 0).then(|| (Choice::Cards, t!("today-mistakes"), t!("today-mistakes-due", count = due))));
    let count = others.len();
    items.extend(others.into_iter().enumerate().map(|(index, (id, label, detail))| Item {
        id,
        area: layout.others.column(index, count, layout.gap),
        label,
        look: Look::Button(detail),
    }));
    items
}

impl Screen for Today {
    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Nav> {
        if wants_back(input, cx.stage) {
            return Some(Nav::Back);
        }
        let (today, items) = (cx.today(), items(cx));
        let copies = cx.shortcut(input, &[Shortcut::Copy]).map(|_| (Choice::Copy, Gesture::Activate));
        match copies.or_else(|| self.menu.input(&items, input, cx))? {
            (_, Gesture::Step(by)) => self.menu.step(by, items.len()),
            (Choice::Play, _) => return Some(Nav::Open(Route::TakeOver(Launch::daily(DailyGame(today), cx)))),
            (Choice::Continue, _) => return Some(Nav::Start(Route::Continue)),
            (Choice::Copy, _) => copy_daily_result(today, cx),
            (Choice::Puzzle, _) => {
                return Some(Nav::Open(Route::DailyPuzzle(cx.profile.learning().puzzles.next_daily(today))));
            }
            (Choice::Cards, _) => return Some(Nav::Open(Route::Cards)),
        }
        None
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        let (layout, results) = (Layout::of(cx.stage), cx.profile.records.daily_results());
        draw_header(canvas, t!("today-title"));
        card::draw(canvas, &layout, &results, cx.today());
        week::draw(canvas, layout.week, &results, cx.today());
        self.menu.draw(canvas, &items(cx));
        draw_hints(canvas, &Hint::menu(t!("hint-select"), t!("back")));
    }

    fn next_change(&self, cx: &Context) -> Option<Clock> {
        cx.next_midnight()
    }
}
