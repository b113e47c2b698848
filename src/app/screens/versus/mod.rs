//! Two players: how they meet, and on what terms.

mod terms;
mod way;

use self::terms::Term;
use self::way::Way;
use crate::app::context::Context;
use crate::app::draw::Size::{Fill, Fixed, Share};
use crate::app::draw::{Canvas, GAP, PAD, Rect, Stage, TIGHT, Type};
use crate::app::input::Input;
use crate::app::nav::{Nav, Route, Screen};
use crate::app::widgets::{
    Gesture, Hint, Item, Look, Menu, TextField, Typing, body, draw_header, draw_heading, draw_help, draw_hints,
    heading_height, help_height, step_preset, wants_back,
};
use crate::game::{Mode, Side};
use crate::history::Name;
use crate::store::settings::{Key, Seat};
use crate::t;
use crate::text::Text;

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
    terms: Rect,
    help: Rect,
    heading: f32,
    gap: f32,
}

impl Layout {
    fn of(stage: Stage) -> Layout {
        let [above, help] = body(stage).rows([Fill, Fixed(help_height(stage))], GAP);
        let [ways, terms] = if stage.is_portrait() {
            above.rows([Fill, Fill], PAD)
        } else {
            above.columns([Fill, Share(if stage.is_narrow() { 1.4 } else { 0.9 })], PAD)
        };
        Layout { ways, terms, help, heading: heading_height(stage), gap: if stage.is_low() { TIGHT } else { GAP } }
    }

    fn group(&self, index: usize) -> Rect {
        // The rows are all of one height, however many a group has.
        let counts = Term::groups().map(|(_, terms)| terms.len() as f32);
        let row = (self.terms.h + self.gap - counts.len() as f32 * self.heading) / counts.iter().sum::<f32>();
        self.terms.rows(counts.map(|count| Fixed(self.heading + count * row - self.gap)), self.gap)[index]
    }

    /// One of the equal rows under a heading.
    fn under_heading(&self, area: Rect, index: usize, count: usize) -> Rect {
        area.rows([Fixed(self.heading), Fill], 0.0)[1].row(index, count, self.gap)
    }
}

fn items(cx: &Context) -> Vec<Item<Line>> {
    let (layout, mut items) = (Layout::of(cx.stage), Vec::new());
    for (index, way) in Way::ALL.into_iter().enumerate() {
        let area = layout.under_heading(layout.ways, index, Way::ALL.len());
        items.push(Item { id: Line::Way(way), area, label: Text::default(), look: Look::Row });
    }
    for (group, (_, terms)) in Term::groups().into_iter().enumerate() {
        for (index, term) in terms.iter().copied().enumerate() {
            let area = layout.under_heading(layout.group(group), index, terms.len());
            items.push(Item { id: Line::Term(term), area, label: term.label(), look: term.look(&cx.profile, area) });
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
            Line::Way(Way::SameKeyboard) => vec![enter(t!("hint-play"))],
            Line::Way(_) => vec![enter(t!("hint-select"))],
            Line::Term(Term::Rounds | Term::Handicap | Term::Rules) => vec![Hint::sideways(t!("hint-change"))],
            Line::Term(_) => vec![enter(t!("hint-change"))],
        };
        [Hint::choose()].into_iter().chain(specific).chain([Hint::back()]).collect()
    }

    fn draw_line(&self, canvas: &mut Canvas, item: &Item<Line>, cx: &Context) {
        match (item.id, &self.naming) {
            (Line::Way(way), _) => way.draw(canvas, item.area),
            (Line::Term(Term::Name(side)), Some((named, field))) if side == *named => {
                field.draw(canvas, Term::zone(item.area).centered(f32::MAX, (item.area.h - GAP).min(44.0)));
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
            (Line::Term(Term::Rules), Gesture::Step(by)) => step_preset(Mode::Versus, by, cx),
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
        draw_header(canvas, t!("two-players"));
        let layout = Layout::of(cx.stage);
        let groups = Term::groups().into_iter().zip(0..).map(|((name, _), index)| (name, layout.group(index)));
        for (heading, area) in groups.chain([(t!("versus-where"), layout.ways)]) {
            draw_heading(canvas, area.top(layout.heading), heading);
        }
        self.menu.draw(canvas, &items);
        items.iter().for_each(|item| self.draw_line(canvas, item, cx));
        let help = if let Line::Term(term) = selected { term.help(&cx.profile.settings) } else { t!("versus-garbage") };
        draw_help(canvas, layout.help, help, theme.text);
        draw_hints(canvas, &self.hints(selected));
    }

    fn takes_any_key(&self) -> bool {
        self.naming.is_some()
    }
}
