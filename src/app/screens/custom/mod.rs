//! Custom: every rule on one screen, and the sets of them that are kept by name.

mod layout;
mod naming;
mod sample;

use self::layout::Layout;
use self::naming::{Answer, Naming};
use crate::app::context::Context;
use crate::app::draw::Size::{Fill, Fit};
use crate::app::draw::{Canvas, GAP, PAD, Type, inset};
use crate::app::input::{Input, MenuKey};
use crate::app::nav::{Launch, Nav, Route, Screen};
use crate::app::widgets::{
    Gesture, Hint, Item, Look, Menu, NumberField, NumberKind, cycled, draw_header, draw_help, draw_hints,
    header_corner, wants_back, zone,
};
use crate::game::{Custom, CustomRow, Mode, RowValue, Variant};
use crate::store::settings::Key;
use crate::store::{Change, Choice, RuleSet};
use crate::t;
use crate::text::{self, Text};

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

pub struct CustomScreen {
    rules: Custom,
    /// The set that was chosen or saved last. The rules may have been changed since.
    set: Option<RuleSet>,
    /// The latest rules that were no set's, so that a look at the sets doesn't lose them.
    unnamed: Option<Custom>,
    /// The rules that it opened with. Only a change, or a game, makes any the ones that Custom starts from.
    opened: Custom,
    seed: Option<u64>,
    menu: Menu,
    /// The rule that was selected last, whose page is on view.
    rule: usize,
    /// The selected rule's number.
    typing: NumberField,
    naming: Option<Naming>,
}

impl CustomScreen {
    pub fn new(rules: Custom, seed: Option<u64>, cx: &Context) -> CustomScreen {
        let set = cx.profile.choices().set_with(rules);
        let unnamed = set.is_none().then_some(rules);
        let menu = Menu::at(1 + CustomRow::all().len());
        CustomScreen {
            rules,
            set,
            unnamed,
            opened: rules,
            seed,
            menu,
            rule: 0,
            typing: NumberField::default(),
            naming: None,
        }
    }

    /// What the rules on view are called, if they are a set's.
    fn name(&self, cx: &Context) -> Option<RuleSet> {
        let chosen = self.set.clone().filter(|set| cx.profile.choices().sets().contains(&(set.clone(), self.rules)));
        chosen.or_else(|| cx.profile.choices().set_with(self.rules))
    }

    fn items(&self, cx: &Context) -> Vec<Item<Line>> {
        let (layout, set) = (Layout::of(cx.stage, self.rule), self.name(cx));
        let look =
            Look::Choice(set.as_ref().map_or_else(|| t!("custom-not-saved"), text::rule_set), zone(layout.set, 330.0));
        let mut items = vec![Item { id: Line::Set, area: layout.set, label: t!("custom-set"), look }];
        for (index, rule) in CustomRow::all().into_iter().enumerate() {
            let area = layout.rules.place_by_columns(index);
            let look = match rule.value(&self.rules) {
                RowValue::Named => Look::Choice(text::rule_choice(rule.name(), &self.rules), zone(area, 210.0)),
                RowValue::Number(value, unit) => Look::Choice(text::amount(value, unit), zone(area, 210.0)),
                RowValue::Switch(on) => Look::Toggle(on),
                RowValue::Idle => Look::Idle,
            };
            items.push(Item { id: Line::Rule(rule), area, label: text::rule(rule.name()).0, look });
        }
        let mut buttons = vec![(Line::Play, t!("custom-play")), (Line::Save, t!("custom-save"))];
        if let Some(RuleSet::Kept(_)) = set {
            buttons.push((Line::Delete, t!("custom-delete")));
        }
        for (index, (id, label)) in buttons.into_iter().enumerate() {
            items.push(Item::button(id, layout.buttons.column(index, 3, GAP), label));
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
        let now = stops.iter().position(|stop| *stop == (self.name(cx), self.rules)).unwrap_or(0);
        (self.set, self.rules) = stops[cycled(&Vec::from_iter(0..stops.len()), now, by)].clone();
    }

    /// Returns whether the input was a part of a number.
    fn type_number(&mut self, rule: CustomRow, input: &Input, cx: &mut Context) -> bool {
        let Some(&mut old) = rule.number(&mut self.rules) else { return false };
        let Some(new) = self.typing.input(input, old, NumberKind::Count, TYPED_LIMIT, cx) else { return false };
        self.change(|rules| rule.number(rules).into_iter().for_each(|number| *number = new), cx);
        true
    }

    /// Goes to the top of the next column, or to the buttons.
    fn leap(&mut self, by: i32, down: usize) {
        let play = 1 + CustomRow::all().len();
        let stops: Vec<_> = [0].into_iter().chain((1..play).step_by(down).skip(1)).chain([play]).collect();
        let from = stops.iter().copied().rfind(|&first| first <= self.menu.selected).unwrap_or(0);
        self.menu.selected = cycled(&stops, from, by);
    }

    /// Turns to the selected rule's page. From the choice of a set that is the first page.
    fn follow_selection(&mut self) {
        if self.menu.selected <= CustomRow::all().len() {
            self.rule = self.menu.selected.saturating_sub(1);
        }
    }

    fn press(&mut self, button: Line, cx: &mut Context) -> Option<Nav> {
        if button == Line::Delete {
            let RuleSet::Kept(name) = self.name(cx)? else { return None };
            cx.save(Change::RuleSet { name, rules: None });
            cx.services.notices.say(t!("custom-deleted"));
            self.change(|_| {}, cx);
            self.menu.selected -= 1;
            return None;
        }
        if self.rules.check().is_err() {
            cx.services.notices.say(t!("custom-unplayable"));
            return None;
        }
        if button == Line::Save {
            self.naming = Some(Naming::new(self.set.as_ref(), cx.profile.choices()));
            return None;
        }
        cx.choose(Choice::Variant(self.rules.into()));
        Some(Nav::Start(Route::Game(Launch { seed: self.seed, ..Launch::new(Mode::Custom, cx) })))
    }

    fn name_it(&mut self, input: &Input, cx: &mut Context) -> Option<Nav> {
        if let Answer::Name(name) = self.naming.as_mut()?.input(input, cx)? {
            cx.save(Change::RuleSet { name: name.clone(), rules: Some(self.rules) });
            (self.set, self.unnamed) = (Some(RuleSet::Kept(name)), None);
            self.menu.selected -= 1;
        }
        self.naming = None;
        None
    }

    fn draw_words(&self, canvas: &mut Canvas, layout: &Layout, selected: Line, cx: &Context) {
        let (theme, variant) = (canvas.theme, Variant::from(self.rules));
        if let Some(seed) = self.seed {
            let words = Text::list([t!("seed-chosen", seed = seed.to_string()), t!("seed-not-ranked")]);
            canvas.text(header_corner(cx.stage), words, Type::Label.right(theme.accent));
        }
        if let Some(refusal) = text::rules_refusal(&self.rules) {
            return draw_help(canvas, layout.help, refusal, theme.danger);
        }
        let best = text::best(variant, &cx.profile.records, &cx.profile.settings.game);
        let best = best.unwrap_or_else(|| t!("no-record-yet"));
        let [ranking, record] = inset(layout.record, PAD, 1.0).columns([Fill, Fit(&best, Type::Label)], GAP);
        canvas.card(layout.record);
        if !cx.stage.is_narrow() {
            canvas.text(ranking, text::ranking(variant.rules().ranking), Type::Small.left(theme.dim));
        }
        canvas.text(record, best, Type::Label.right(theme.text));
        let help = match selected {
            Line::Set => t!("custom-set-help"),
            Line::Rule(rule) => text::rule(rule.name()).1,
            Line::Play => t!("custom-play-help"),
            Line::Save => t!("custom-save-help"),
            Line::Delete => t!("custom-delete-help"),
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
        let pages = Layout::of(cx.stage, self.rule).rules;
        if let Line::Rule(rule) = self.menu.current(&items)?.id
            && self.type_number(rule, input, cx)
        {
            return None;
        }
        match input.menu_key() {
            Some(MenuKey::Tab) => self.leap(1, pages.down()),
            Some(MenuKey::TabBack) => self.leap(-1, pages.down()),
            _ => {}
        }
        let has_turned = pages.turn_after(1, &mut self.menu, input);
        let chosen = if has_turned { None } else { self.menu.input(&items, input, cx) };
        self.follow_selection();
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
        draw_header(canvas, text::mode(Mode::Custom));
        if let Some(naming) = &self.naming {
            return naming.draw(canvas, cx);
        }
        let items = self.items(cx);
        let selected = self.menu.current(&items).map_or(Line::Play, |item| item.id);
        self.menu.draw(canvas, &items);
        let layout = Layout::of(cx.stage, self.rule);
        layout.rules.draw_bar(canvas);
        self.draw_words(canvas, &layout, selected, cx);
        if !layout.sample.is_empty() {
            sample::draw(canvas, layout.sample, self.rules);
        }
        let mut hints = vec![Hint::choose(), Hint::sideways(t!("hint-change"))];
        match selected {
            Line::Rule(rule) if rule.number(&mut self.rules.clone()).is_some() => {
                hints.extend([Hint::new(&[], t!("hint-type-number")), Hint::digits(t!("hint-type-number"))]);
            }
            Line::Set | Line::Rule(_) => {}
            Line::Play | Line::Save | Line::Delete => hints[1] = Hint::new(&[Key::Enter], t!("hint-select")),
        }
        hints.extend([Hint::new(&[Key::Tab], t!("custom-next-part")), Hint::back()]);
        draw_hints(canvas, &hints);
    }

    fn takes_any_key(&self) -> bool {
        self.naming.is_some()
    }
}
