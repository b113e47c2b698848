//! Whom to play against, and on what terms.

mod terms;
mod way;

use self::terms::Term;
use self::way::Way;
use crate::app::context::Context;
use crate::app::draw::{Canvas, Rect, Type, inset, rect};
use crate::app::input::Input;
use crate::app::nav::{Nav, Route};
use crate::app::screen::Screen;
use crate::app::widgets::{
    Gesture, Hint, Item, Look, Menu, TextField, Typing, draw_header, draw_hints, row, wants_back,
};
use crate::game::Side;
use crate::history::Name;
use crate::store::settings::{Bounded, Key, Seat};

const HEADING: f32 = 36.0;
const FIRST_WAY: Rect = rect(30.0, 116.0, 400.0, 116.0);
/// A heading and its two lines.
const FIRST_GROUP: Rect = rect(450.0, 80.0, 480.0, 164.0);
const HELP: Rect = rect(30.0, 624.0, 900.0, 40.0);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Line {
    Way(Way),
    Term(Term),
}

pub struct VersusScreen {
    menu: Menu,
    /// A chosen one, from the list of modes.
    seed: Option<u64>,
    naming: Option<(Side, TextField)>,
}

fn group(index: usize) -> Rect {
    row(FIRST_GROUP, index, 16.0)
}

fn items(cx: &Context) -> Vec<Item<Line>> {
    let mut items = Vec::new();
    for (index, &way) in Way::ALL.iter().enumerate() {
        let area = row(FIRST_WAY, index, 8.0);
        let zone = rect(area.right() - 166.0, area.y + 8.0, 150.0, 44.0);
        let level = || Look::Choice(format!("Level {}", cx.settings.game.cpu().get()), zone);
        items.push(Item {
            id: Line::Way(way),
            area,
            label: String::new(),
            look: if way == Way::Cpu { level() } else { Look::Row },
        });
    }
    for (index, (_, terms)) in Term::GROUPS.into_iter().enumerate() {
        for (line, term) in terms.into_iter().enumerate() {
            let area = row(Rect { y: group(index).y + HEADING, h: 60.0, ..FIRST_GROUP }, line, 8.0);
            items.push(Item {
                id: Line::Term(term),
                area,
                label: term.label().into(),
                look: term.look(&cx.settings, area),
            });
        }
    }
    items
}

impl VersusScreen {
    /// It opens on the game with a friend, since the CPU can be played straight from the list of modes.
    pub fn new(seed: Option<u64>) -> VersusScreen {
        VersusScreen { menu: Menu::at(Way::SameKeyboard as usize), seed, naming: None }
    }

    fn name(&mut self, side: Side, mut field: TextField, input: &Input, cx: &mut Context) {
        match field.input(input, cx) {
            Typing::GoesOn => self.naming = Some((side, field)),
            Typing::Done => cx.settings.player_mut(side).name = Name::new(field.text()).unwrap_or_default(),
            Typing::Cancelled => {}
        }
    }

    fn hints(&self, line: Line) -> Vec<Hint> {
        let enter = |label| Hint::new(&[Key::Enter], label);
        let specific = match line {
            _ if self.naming.is_some() => return TextField::hints(),
            Line::Way(Way::Cpu) => vec![Hint::sideways("Level"), enter("Play")],
            Line::Way(Way::SameKeyboard) => vec![enter("Play")],
            Line::Way(_) => vec![enter("Select")],
            Line::Term(Term::Rounds | Term::Handicap) => vec![Hint::sideways("Change")],
            Line::Term(_) => vec![enter("Change")],
        };
        [Hint::choose()].into_iter().chain(specific).chain([Hint::new(&[Key::Escape], "Back")]).collect()
    }

    fn draw_line(&self, canvas: &mut Canvas, item: &Item<Line>, cx: &Context) {
        let (theme, inner) = (canvas.theme, inset(item.area, 16.0, 8.0));
        match (item.id, &self.naming) {
            (Line::Way(way), _) => {
                canvas.text(Rect { h: 44.0, ..inner }, way.name(), Type::Value.left(theme.text));
                canvas.paragraph(Rect { y: inner.y + 48.0, ..inner }, &way.about(cx), Type::Small.left(theme.dim));
            }
            (Line::Term(Term::Name(side)), Some((named, field))) if side == *named => {
                field.draw(canvas, inset(Term::zone(item.area), 0.0, 10.0));
            }
            (Line::Term(term), _) => {
                let value = term.value(&cx.settings).unwrap_or_default();
                canvas.text(Term::zone(item.area), &value, Type::Body.centered(theme.text));
            }
        }
    }
}

impl Screen for VersusScreen {
    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Nav> {
        if let Some((side, field)) = self.naming.take() {
            self.name(side, field, input, cx);
            return None;
        }
        if wants_back(input, cx.stage) {
            return Some(Nav::Back);
        }
        let (line, gesture) = self.menu.input(&items(cx), input, cx)?;
        let settings = &mut cx.settings;
        match (line, gesture) {
            (Line::Way(way), Gesture::Activate) => return Some(way.go(self.seed, cx)),
            (Line::Way(Way::Cpu), Gesture::Step(by)) => {
                settings.game.cpu_level = Bounded::clamped((i32::from(settings.game.cpu().get()) + by).max(1));
            }
            (Line::Term(Term::Rounds), Gesture::Step(by)) => settings.versus.rounds_to_win.step(by),
            (Line::Term(Term::Handicap), Gesture::Step(by)) => settings.versus.step_handicap(by),
            (Line::Term(Term::Name(side)), Gesture::Activate) => {
                self.naming = Some((side, TextField::new(settings.names()[side as usize].as_str(), Name::LONGEST)));
            }
            (Line::Term(Term::Handling(side)), Gesture::Activate) => {
                return Some(Nav::Open(Route::Handling(Seat::of(side))));
            }
            _ => {}
        }
        None
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        let (theme, items) = (canvas.theme, items(cx));
        let Some(selected) = self.menu.current(&items).map(|item| item.id) else { return };
        draw_header(canvas, "Versus");
        let opponent = ("YOUR OPPONENT", Rect { y: FIRST_GROUP.y, ..FIRST_WAY });
        for (heading, area) in
            Term::GROUPS.iter().zip(0..).map(|((name, _), index)| (*name, group(index))).chain([opponent])
        {
            canvas.text(inset(Rect { h: HEADING, ..area }, 8.0, 0.0), heading, Type::Label.left(theme.dim));
        }
        self.menu.draw(canvas, &items);
        items.iter().for_each(|item| self.draw_line(canvas, item, cx));
        if let Line::Term(term) = selected {
            canvas.text(HELP, &term.help(&cx.settings), Type::Small.centered(theme.text));
        }
        draw_hints(canvas, &self.hints(selected));
    }

    fn takes_any_key(&self) -> bool {
        self.naming.is_some()
    }
}
