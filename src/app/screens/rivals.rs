//! The CPU's levels as a ladder of rivals: a step for each, under the selected one at large.

use crate::app::audio::Sound;
use crate::app::context::Context;
use crate::app::draw::Size::{Fill, Fit, Fixed};
use crate::app::draw::{Canvas, Expression, GAP, Icon, PAD, Rect, Stage, TIGHT, Type, height_of, inset, widest};
use crate::app::input::{Input, MenuKey};
use crate::app::nav::{Launch, Nav, Route, Screen};
use crate::app::widgets::{Hint, Item, Look, Menu, body, draw_header, draw_hints, draw_row, wants_back};
use crate::engine::{CpuLevel, CpuSetup};
use crate::game::{Mode, Variant, Verdict};
use crate::learn::medals::{Medal, Requirement};
use crate::store::settings::Key;
use crate::t;
use crate::text::{self, Decimal, Text};

const STEPS: usize = CpuLevel::STRONGEST.get() as usize;
/// A line on a step: its rival's name, its level, or a mark.
const LINE: f32 = 24.0;

pub struct Ladder {
    menu: Menu,
    /// A chosen one, from the list of modes.
    seed: Option<u64>,
}

/// The selected rival's card, and the stairs.
fn layout(stage: Stage) -> [Rect; 2] {
    let page = body(stage).top(760.0);
    page.rows([Fixed((page.h * 0.36).max(164.0)), Fill], GAP)
}

/// Each has the whole height over its step, so that the mouse finds it easily.
fn items(stage: Stage) -> Vec<Item<CpuLevel>> {
    let [_, stairs] = layout(stage);
    let item =
        |(index, id)| Item { id, area: stairs.column(index, STEPS, TIGHT), label: text::rival(id), look: Look::Row };
    CpuLevel::all().enumerate().map(item).collect()
}

impl Ladder {
    pub fn new(seed: Option<u64>, cx: &Context) -> Ladder {
        let latest = cx.profile.settings.game.cpu().level;
        // Whoever has just beaten their strongest rival yet is offered the next.
        let best = cx.profile.records.beaten(cx.profile.choices().variant(Mode::Versus)).last().copied();
        let level = CpuLevel::after(best).filter(|_| best == Some(latest)).unwrap_or(latest);
        Ladder { menu: Menu::at(usize::from(level.get()) - 1), seed }
    }

    fn draw_stairs(&self, canvas: &mut Canvas, variant: Variant, cx: &Context) {
        let (theme, items, beaten) = (canvas.theme, items(cx.stage), cx.profile.records.beaten(variant));
        let (next, held) = (CpuLevel::after(beaten.last().copied()), cx.profile.records.medal(variant));
        let has_names = widest(items.iter().map(|item| item.label.clone()), Type::Small) <= items[0].area.w - TIGHT;
        for (index, Item { id: level, area, label, .. }) in items.iter().enumerate() {
            let lowest = LINE * if has_names { 4.0 } else { 3.0 } + GAP;
            let step = area.foot(lowest + (area.h - area.w - lowest) * index as f32 / (STEPS - 1) as f32);
            let (is_selected, is_beaten) = (index == self.menu.selected, beaten.contains(level));
            let sizes = [Fixed(LINE), Fixed(LINE).when(has_names), Fixed(LINE), Fill, Fixed(LINE)];
            let [number, name, mark, _, prize] = inset(step, TIGHT / 2.0, TIGHT).rows(sizes, 0.0);
            draw_row(canvas, step, is_selected);
            let expression = match (is_selected, is_beaten) {
                (true, _) => Expression::Pleased,
                (false, true) => Expression::Beaten,
                (false, false) => Expression::Calm,
            };
            canvas.face(Rect { y: step.y - area.w, h: area.w, ..step }, *level, expression);
            canvas.text(number, text::number(level.get()), Type::Heading.centered(theme.text));
            if has_names {
                canvas.text(name, label, Type::Small.centered(if is_selected { theme.text } else { theme.dim }));
            }
            if is_beaten {
                canvas.icon(mark.center(), LINE, Icon::Check, theme.good);
            } else if next == Some(*level) {
                canvas.icon(mark.center(), LINE, Icon::Play, theme.accent);
            }
            let is_for_it = |medal: &Medal| medal.requirement(variant) == Some(Requirement::Beating(*level));
            if let Some(medal) = Medal::ALL.into_iter().find(is_for_it) {
                let size = (step.bottom() - mark.bottom() - TIGHT).min(step.w * 0.6).max(LINE);
                canvas.medal(Rect { y: prize.bottom() - size, h: size, ..prize }, medal, Some(medal) <= held);
            }
        }
    }
}

fn draw_card(canvas: &mut Canvas, cpu: CpuSetup, variant: Variant, cx: &Context) {
    let (theme, [card, _], records) = (canvas.theme, layout(cx.stage), &cx.profile.records);
    let inner = card.padded(if cx.stage.is_low() { GAP } else { PAD });
    let [face, words] = inset(inner, GAP, 0.0).columns([Fixed(inner.h.min(inner.w * 0.22)), Fill], 1.5 * PAD);
    let [won, lost] = [Verdict::Win, Verdict::Loss].map(|verdict| records.matches(variant, cpu, verdict));
    let beaten = records.beaten(variant);
    let (standing, color) = if beaten.contains(&cpu.level) {
        (t!("rivals-beaten"), theme.good)
    } else if CpuLevel::after(beaten.last().copied()) == Some(cpu.level) {
        (t!("rivals-next"), theme.accent)
    } else {
        (t!("rivals-not-beaten"), theme.dim)
    };
    let speed = t!("rivals-speed", speed = Decimal(cpu.pieces_per_second().into(), 1));
    let matches = (won + lost > 0).then(|| t!("rivals-matches", won = won, lost = lost));
    let facts = [t!("player-cpu", level = cpu.level.get()), speed, matches.unwrap_or_default()];
    let (style, facts) = (text::rival_style(cpu.level), Text::list(facts));
    let note = cpu.pace().map(|_| t!("rivals-other-speed")).unwrap_or_default();
    let large = if cx.stage.is_low() { Type::Value } else { Type::Display };
    let sizes = [
        Fixed(Type::Label.line()),
        Fixed(large.line()),
        Fit(&style, Type::Body),
        Fit(&facts, Type::Small),
        Fit(&note, Type::Small),
    ];
    let [top, name, middle, foot, under] = words.centered(words.w, height_of(&sizes, words.w, 0.0)).rows(sizes, 0.0);
    canvas.card(card);
    canvas.face(face, cpu.level, Expression::Calm);
    canvas.text(top, standing, Type::Label.left(color.standing_out(theme.panel, 4.5)));
    canvas.text(name, text::rival(cpu.level), large.left(theme.text));
    canvas.prose(middle, &style, theme.text);
    canvas.text(foot, &facts, Type::Small.left(theme.dim));
    canvas.text(under, &note, Type::Small.left(theme.dim));
}

impl Screen for Ladder {
    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Nav> {
        let by = match input.menu_key() {
            _ if wants_back(input, cx.stage) => return Some(Nav::Back),
            Some(MenuKey::Right | MenuKey::Up) => 1,
            Some(MenuKey::Left | MenuKey::Down) => -1,
            _ => {
                let level = self.menu.chosen(&items(cx.stage), input, cx)?;
                cx.profile.settings.game.set_cpu_level(level);
                return Some(Nav::Start(Route::Game(Launch { seed: self.seed, ..Launch::new(Mode::Versus, cx) })));
            }
        };
        self.menu.selected = self.menu.selected.saturating_add_signed(by).min(STEPS - 1);
        cx.services.audio.play(Sound::MenuMove);
        None
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        let Some(level) = CpuLevel::all().nth(self.menu.selected) else { return };
        let variant = cx.profile.choices().variant(Mode::Versus);
        let cpu = CpuSetup::new(level, Some(cx.profile.settings.game.cpu_pieces_per_minute.get()));
        draw_header(canvas, text::variant(variant));
        draw_card(canvas, cpu, variant, cx);
        self.draw_stairs(canvas, variant, cx);
        let play = Hint::new(&[Key::Enter], t!("hint-play"));
        draw_hints(canvas, &[Hint::sideways(t!("rivals-choose")), play, Hint::back()]);
    }
}
