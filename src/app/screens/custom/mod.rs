//! Custom: every rule on one screen, and the sets of them that are kept by name.

mod naming;
mod sample;

use self::naming::{Answer, Naming};
use crate::app::context::Context;
use crate::app::draw::{Canvas, Rect, Stage, Type, inset};
use crate::app::input::{Input, MenuKey};
use crate::app::nav::{Launch, Nav, Route, Screen};
use crate::app::widgets::{
    Gesture, Hint, Item, Look, Menu, NumberField, Unit, body, column, cycled, draw_header, draw_help, draw_hints,
    first_row, header_corner, row, wants_back,
};
use crate::game::{Custom, CustomRow, Mode, RowValue, Variant};
use crate::store::settings::Key;
use crate::store::{Change, Choice};
use crate::text;

const COLUMNS: usize = 2;
const ROW_GAP: f32 = 3.0;
const GAP: f32 = 8.0;
/// No rule has a longer number.
const TYPED_LIMIT: u32 = 100_000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Line {
    Set,
    Rule(CustomRow),
    Play,
    Save,
    Delete,
}

struct Layout {
    /// The choice of a set, and its record.
    top: Rect,
    first_rules: Rect,
    help: Rect,
    buttons: Rect,
    /// A wide window shows the game that the rules make.
    sample: Option<Rect>,
}

impl Layout {
    fn of(stage: Stage) -> Layout {
        let (left, sample) = body(stage).split_right(290.0, GAP);
        let has_sample = left.w >= Stage::default().page().w;
        let (top, rest) = if has_sample { left } else { body(stage) }.split_top(44.0, GAP);
        let (rest, buttons) = rest.split_bottom(48.0, GAP);
        let (rules, help) = rest.split_bottom(34.0, GAP);
        let first_rules = first_row(rules, rows_in_a_column(), ROW_GAP);
        Layout { top, first_rules, help, buttons, sample: has_sample.then_some(sample) }
    }
}

fn rows_in_a_column() -> usize {
    CustomRow::all().len().div_ceil(COLUMNS)
}

pub struct CustomScreen {
    rules: Custom,
    /// The set that was chosen or saved last. The rules may have been changed since.
    set: Option<String>,
    /// The latest rules that were no set's, so that a look at the sets doesn't lose them.
    unnamed: Option<Custom>,
    /// The rules that it opened with. Only a change, or a game, makes any the ones that Custom starts from.
    opened: Custom,
    seed: Option<u64>,
    menu: Menu,
    /// The selected rule's number.
    typing: NumberField,
    naming: Option<Naming>,
}

impl CustomScreen {
    pub fn new(rules: Custom, seed: Option<u64>, cx: &Context) -> CustomScreen {
        let set = cx.profile.choices().set_with(rules).map(String::from);
        let unnamed = set.is_none().then_some(rules);
        let menu = Menu::at(1 + CustomRow::all().len());
        CustomScreen { rules, set, unnamed, opened: rules, seed, menu, typing: NumberField::default(), naming: None }
    }

    /// What the rules on view are called, if they are a set's.
    fn name<'a>(&'a self, cx: &'a Context) -> Option<&'a str> {
        let chosen = self.set.as_deref().filter(|&name| cx.profile.choices().sets().contains(&(name, self.rules)));
        chosen.or_else(|| cx.profile.choices().set_with(self.rules))
    }

    fn items(&self, cx: &Context) -> Vec<Item<Line>> {
        let layout = Layout::of(cx.stage);
        let zone = |area: Rect, w: f32| Rect { x: area.right() - w - 12.0, w, ..area };
        let (top, name) = (column(layout.top, 0, COLUMNS, GAP), self.name(cx));
        let look = Look::Choice(name.unwrap_or("Not saved").into(), zone(top, 330.0));
        let mut items = vec![Item { id: Line::Set, area: top, label: "Rules".into(), look }];
        for (place, in_column) in CustomRow::all().chunks(rows_in_a_column()).enumerate() {
            for (index, &rule) in in_column.iter().enumerate() {
                let area = row(column(layout.first_rules, place, COLUMNS, GAP), index, ROW_GAP);
                let look = match rule.value(&self.rules) {
                    RowValue::Named(name) => Look::Choice(name.into(), zone(area, 216.0)),
                    RowValue::Number(value, unit) => Look::Choice(text::amount(value, unit), zone(area, 216.0)),
                    RowValue::Switch(on) => Look::Toggle(on),
                    RowValue::Idle => Look::Idle,
                };
                items.push(Item { id: Line::Rule(rule), area, label: rule.label(&self.rules).into(), look });
            }
        }
        let mut buttons = vec![(Line::Play, "Play"), (Line::Save, "Save as a set")];
        if name.is_some_and(|name| cx.profile.choices().is_kept(name)) {
            buttons.push((Line::Delete, "Delete this set"));
        }
        for (index, (id, label)) in buttons.into_iter().enumerate() {
            let area = column(layout.buttons, index, 3, GAP);
            items.push(Item { id, area, label: label.into(), look: Look::Button(String::new().into()) });
        }
        items
    }

    fn change(&mut self, change: impl FnOnce(&mut Custom), cx: &Context) {
        change(&mut self.rules);
        self.rules = self.rules.tidied();
        self.unnamed = self.name(cx).is_none().then_some(self.rules);
    }

    fn step_set(&mut self, by: i32, cx: &Context) {
        let named = cx.profile.choices().sets().into_iter().map(|(name, rules)| (Some(name), rules));
        let stops: Vec<_> = self.unnamed.map(|rules| (None, rules)).into_iter().chain(named).collect();
        let (name, rules) = cycled(&stops, (self.name(cx), self.rules), by);
        (self.set, self.rules) = (name.map(String::from), rules);
    }

    /// Returns whether the input was a part of a number.
    fn type_number(&mut self, rule: CustomRow, input: &Input, cx: &mut Context) -> bool {
        let Some(&mut old) = rule.number(&mut self.rules) else { return false };
        let Some(new) = self.typing.input(input, old, Unit::Count, TYPED_LIMIT, cx) else { return false };
        self.change(|rules| rule.number(rules).into_iter().for_each(|number| *number = new), cx);
        true
    }

    /// Goes to the top of the next column, or to the buttons.
    fn leap(&mut self, by: i32) {
        let (second, play) = (1 + rows_in_a_column(), 1 + CustomRow::all().len());
        let from = [0, second, play].into_iter().rfind(|&first| first <= self.menu.selected).unwrap_or(0);
        self.menu.selected = cycled(&[0, second, play], from, by);
    }

    fn press(&mut self, button: Line, cx: &mut Context) -> Option<Nav> {
        if button == Line::Delete {
            let name = self.name(cx)?.to_owned();
            cx.save(Change::RuleSet { name, rules: None });
            cx.services.notices.say("Deleted. Its rules are still on view");
            self.change(|_| {}, cx);
            self.menu.selected -= 1;
            return None;
        }
        if self.rules.check().is_err() {
            cx.services.notices.say("These rules can't be played");
            return None;
        }
        if button == Line::Save {
            self.naming = Some(Naming::new(self.set.as_deref(), cx.profile.choices()));
            return None;
        }
        cx.choose(Choice::Variant(self.rules.into()));
        Some(Nav::Start(Route::Game(Launch { seed: self.seed, ..Launch::new(Mode::Custom, cx) })))
    }

    fn name_it(&mut self, input: &Input, cx: &mut Context) -> Option<Nav> {
        if let Answer::Name(name) = self.naming.as_mut()?.input(input, cx)? {
            cx.save(Change::RuleSet { name: name.clone(), rules: Some(self.rules) });
            (self.set, self.unnamed) = (Some(name), None);
            self.menu.selected -= 1;
        }
        self.naming = None;
        None
    }

    fn draw_words(&self, canvas: &mut Canvas, layout: &Layout, selected: Line, cx: &Context) {
        let (theme, variant) = (canvas.theme, Variant::from(self.rules));
        if let Some(seed) = self.seed {
            canvas.text(header_corner(cx.stage), format!("Seed {seed} · unranked"), Type::Label.right(theme.accent));
        }
        if let Err(cause) = self.rules.check() {
            return draw_help(canvas, layout.help, format!("Can't be played: {cause}."), theme.danger);
        }
        let plate = column(layout.top, 1, COLUMNS, GAP);
        let record = inset(plate, 16.0, 0.0);
        canvas.card(plate);
        canvas.text(record, text::ranking(variant.rules().ranking), Type::Small.left(theme.dim));
        let best = text::best(variant, &cx.profile.records, &cx.profile.settings.game)
            .unwrap_or_else(|| "No record yet".into());
        canvas.text(record, &best, Type::Label.right(theme.text));
        let help = match selected {
            Line::Set => "The built-in sets, and yours.",
            Line::Rule(rule) => rule.help(),
            Line::Play => "Games by the same rules share their records. The replay carries the rules to a friend.",
            Line::Save => "Keep these rules under a name.",
            Line::Delete => "Its games and records stay.",
        };
        draw_help(canvas, layout.help, help, theme.text);
    }
}

impl Screen for CustomScreen {
    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Nav> {
        if self.naming.is_some() {
            return self.name_it(input, cx);
        }
        if wants_back(input, cx.stage) {
            return Some(Nav::Back);
        }
        let (items, before) = (self.items(cx), self.menu.selected);
        if let Line::Rule(rule) = self.menu.current(&items)?.id
            && self.type_number(rule, input, cx)
        {
            return None;
        }
        match input.menu_key() {
            Some(MenuKey::Tab) => self.leap(1),
            Some(MenuKey::TabBack) => self.leap(-1),
            _ => {}
        }
        let chosen = self.menu.input(&items, input, cx);
        if chosen.is_some() || self.menu.selected != before {
            self.typing.close();
        }
        let (line, gesture) = chosen?;
        let by = if let Gesture::Step(by) = gesture { by } else { 1 };
        match (line, gesture) {
            (Line::Set, _) => self.step_set(by, cx),
            (Line::Rule(rule), _) => self.change(|rules| rule.step(rules, by), cx),
            (button, Gesture::Activate) => return self.press(button, cx),
            _ => {
                let first = items.iter().position(|item| item.id == Line::Play)?;
                self.menu.selected = cycled(&(first..items.len()).collect::<Vec<_>>(), self.menu.selected, by);
            }
        }
        None
    }

    fn close(&mut self, cx: &mut Context) {
        if self.rules != self.opened && self.rules.check().is_ok() {
            cx.choose(Choice::Variant(self.rules.into()));
        }
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        draw_header(canvas, "Custom");
        if let Some(naming) = &self.naming {
            return naming.draw(canvas, cx);
        }
        let items = self.items(cx);
        let selected = self.menu.current(&items).map_or(Line::Play, |item| item.id);
        self.menu.draw(canvas, &items);
        let layout = Layout::of(cx.stage);
        self.draw_words(canvas, &layout, selected, cx);
        if let Some(area) = layout.sample {
            sample::draw(canvas, area, self.rules);
        }
        let mut hints = vec![Hint::choose(), Hint::sideways("Change")];
        match selected {
            Line::Rule(rule) if rule.number(&mut self.rules.clone()).is_some() => {
                hints.extend([Hint::new(&[], "Type a number"), Hint::digits("Type a number")]);
            }
            Line::Set | Line::Rule(_) => {}
            Line::Play | Line::Save | Line::Delete => hints[1] = Hint::new(&[Key::Enter], "Select"),
        }
        hints.extend([Hint::new(&[Key::Tab], "Next part"), Hint::new(&[Key::Escape], "Back")]);
        draw_hints(canvas, &hints);
    }

    fn takes_any_key(&self) -> bool {
        self.naming.is_some()
    }
}
