//! Two players: how they meet, and on what terms.

mod terms;
mod way;

use self::terms::Term;
use self::way::Way;
use crate::app::context::Context;
use crate::app::draw::{Canvas, Rect, Stage, Type, inset};
use crate::app::input::Input;
use crate::app::nav::{Nav, Route, Screen};
use crate::app::widgets::{
    Gesture, Hint, Item, Look, Menu, TextField, Typing, body, draw_header, draw_help, draw_hints, first_row, row,
    wants_back,
};
use crate::game::Side;
use crate::history::Name;
use crate::store::settings::{Key, Seat};

const HEADING: f32 = 32.0;
const GAP: f32 = 8.0;
const WHAT_GARBAGE_IS: &str = "Clearing lines sends garbage: grey rows that push your rival's stack toward the top";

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

struct Layout {
    /// Each has a heading.
    ways: Rect,
    first_group: Rect,
    help: Rect,
}

impl Layout {
    fn of(stage: Stage) -> Layout {
        let (above, help) = body(stage).split_bottom(36.0, GAP);
        let (ways, terms) = above.split_right(stage.between(440.0, 540.0), 2.0 * GAP);
        Layout { ways, first_group: first_row(terms, Term::GROUPS.len(), GAP), help }
    }

    fn group(&self, index: usize) -> Rect {
        row(self.first_group, index, GAP)
    }
}

/// One of the equal rows under a heading.
fn under_heading(area: Rect, index: usize, count: usize) -> Rect {
    row(first_row(area.split_top(HEADING, 0.0).1, count, GAP), index, GAP)
}

fn items(cx: &Context) -> Vec<Item<Line>> {
    let (layout, mut items) = (Layout::of(cx.stage), Vec::new());
    for (index, way) in Way::ALL.into_iter().enumerate() {
        let area = under_heading(layout.ways, index, Way::ALL.len());
        items.push(Item { id: Line::Way(way), area, label: String::new().into(), look: Look::Row });
    }
    for (group, (_, terms)) in Term::GROUPS.into_iter().enumerate() {
        for (index, term) in terms.into_iter().enumerate() {
            let area = under_heading(layout.group(group), index, terms.len());
            items.push(Item {
                id: Line::Term(term),
                area,
                label: term.label().into(),
                look: term.look(&cx.profile.settings, area),
            });
        }
    }
    items
}

impl VersusScreen {
    pub fn new(seed: Option<u64>) -> VersusScreen {
        VersusScreen { menu: Menu::default(), seed, naming: None }
    }

    fn name(&mut self, side: Side, mut field: TextField, input: &Input, cx: &mut Context) {
        match field.input(input, cx) {
            Typing::GoesOn => self.naming = Some((side, field)),
            Typing::Done => cx.profile.settings.player_mut(side).name = Name::new(field.text()).unwrap_or_default(),
            Typing::Cancelled => {}
        }
    }

    fn hints(&self, line: Line) -> Vec<Hint> {
        let enter = |label| Hint::new(&[Key::Enter], label);
        let specific = match line {
            _ if self.naming.is_some() => return TextField::hints(),
            Line::Way(Way::SameKeyboard) => vec![enter("Play")],
            Line::Way(_) => vec![enter("Select")],
            Line::Term(Term::Rounds | Term::Handicap) => vec![Hint::sideways("Change")],
            Line::Term(_) => vec![enter("Change")],
        };
        [Hint::choose()].into_iter().chain(specific).chain([Hint::new(&[Key::Escape], "Back")]).collect()
    }

    fn draw_line(&self, canvas: &mut Canvas, item: &Item<Line>, cx: &Context) {
        match (item.id, &self.naming) {
            (Line::Way(way), _) => way.draw(canvas, item.area),
            (Line::Term(Term::Name(side)), Some((named, field))) if side == *named => {
                field.draw(canvas, inset(Term::zone(item.area), 0.0, 14.0));
            }
            (Line::Term(term), _) => {
                let value = term.value(&cx.profile.settings).unwrap_or_default();
                canvas.text(Term::zone(item.area), &value, Type::Body.centered(canvas.theme.text));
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
        let settings = &mut cx.profile.settings;
        match (line, gesture) {
            (Line::Way(way), Gesture::Activate) => return Some(way.go(self.seed, cx)),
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
        draw_header(canvas, "Two players");
        let layout = Layout::of(cx.stage);
        let groups = Term::GROUPS.iter().zip(0..).map(|((name, _), index)| (*name, layout.group(index)));
        for (heading, area) in groups.chain([("Where you play", layout.ways)]) {
            canvas.text(inset(Rect { h: HEADING, ..area }, 8.0, 0.0), heading, Type::Heading.left(theme.text));
        }
        self.menu.draw(canvas, &items);
        items.iter().for_each(|item| self.draw_line(canvas, item, cx));
        let help =
            if let Line::Term(term) = selected { term.help(&cx.profile.settings) } else { WHAT_GARBAGE_IS.into() };
        draw_help(canvas, layout.help, &help, theme.text);
        draw_hints(canvas, &self.hints(selected));
    }

    fn takes_any_key(&self) -> bool {
        self.naming.is_some()
    }
}
