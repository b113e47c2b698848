//! Two people's keys, which they can read and try before their match begins.

use crate::app::audio::Sound;
use crate::app::context::Context;
use crate::app::draw::Size::{Between, Fill, Fixed};
use crate::app::draw::{Canvas, GAP, Icon, PAD, Rect, Stage, TIGHT, Type, inset};
use crate::app::input::{Input, MenuKey, Stroke};
use crate::app::nav::{Launch, Nav, Route, Screen};
use crate::app::widgets::{
    BUTTON, Hint, LOW_BUTTON, body, draw_header, draw_hints, draw_key_in, draw_labelled_button, key_width, wants_back,
};
use crate::game::{Action, Side};
use crate::store::settings::{Chord, Control, Key, Seat};
use crate::t;
use crate::text;

#[derive(Clone, Copy, Default)]
struct Player {
    /// The move whose key was pressed last.
    tried: Option<Action>,
    is_ready: bool,
}

pub struct ReadyScreen {
    launch: Launch,
    players: [Player; 2],
}

/// The two players' cards, and the button under them.
fn layout(stage: Stage) -> (Rect, Rect) {
    let [cards, foot] = body(stage).rows([Between(340.0, 540.0), Between(LOW_BUTTON, BUTTON)], GAP);
    (cards, foot.centered(300.0, foot.h))
}

/// The side and the move of a key. A pad keeps its buttons for Start and Back.
fn move_of(stroke: Stroke, cx: &Context) -> Option<(Side, Action)> {
    let works_menu = matches!(Input::KeyDown(stroke).menu_key(), Some(MenuKey::Confirm | MenuKey::Back));
    if stroke.escapes() || works_menu && stroke.key.button().is_some() {
        return None;
    }
    let keys = &cx.profile.settings.keys;
    Side::BOTH.into_iter().find_map(|side| Some((side, keys.action(Seat::of(side), stroke.chord())?)))
}

fn key_of(canvas: &Canvas, side: Side, action: Action, cx: &Context) -> Option<Chord> {
    let control = Control::Play(Seat::of(side), action);
    cx.profile.settings.keys.shown(if canvas.legend.seated[side as usize] { control.on_pad() } else { control })
}

impl ReadyScreen {
    pub fn new(launch: Launch) -> ReadyScreen {
        ReadyScreen { launch, players: Default::default() }
    }

    fn draw_player(&self, canvas: &mut Canvas, card: Rect, side: Side, cx: &Context) {
        let (theme, player) = (canvas.theme, self.players[side as usize]);
        let line = Fixed((card.h / 10.0).max(34.0));
        let [heading, moves, status] =
            inset(card, if card.w < 400.0 { GAP } else { PAD }, TIGHT).rows([line, Fill, line], TIGHT);
        canvas.card(card);
        canvas.text(heading, text::player(cx.profile.settings.names(), side), Type::Value.centered(theme.text));
        for (index, action) in Action::ALL.into_iter().enumerate() {
            let area = moves.row(index, Action::ALL.len(), TIGHT);
            let key = key_of(canvas, side, action, cx);
            let cap = Fixed(key.map_or(Type::Small.width(&t!("ready-no-key")), key_width));
            let [icon, name, cap] = inset(area, GAP, 0.0).columns([Fixed(28.0), Fill, cap], TIGHT);
            canvas.panel(area, theme.field);
            if player.tried == Some(action) {
                canvas.border(area, 2.0, theme.accent);
            }
            canvas.icon(icon.center(), 24.0, Icon::Action(action), theme.dim);
            canvas.text(name, text::action(action), Type::Strong.left(theme.text));
            match key {
                Some(key) => draw_key_in(canvas, cap, key, theme.text),
                None => canvas.text(cap, t!("ready-no-key"), Type::Small.right(theme.dim)),
            }
        }
        if player.is_ready {
            canvas.border(card, 2.0, theme.good);
            canvas.text(status, t!("ready"), Type::Value.centered(theme.good));
        } else {
            canvas.text(status, t!("ready-press-drop"), Type::Body.centered(theme.accent));
        }
    }
}

impl Screen for ReadyScreen {
    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Nav> {
        let starts = if let Input::KeyDown(stroke) = *input
            && let Some((side, action)) = move_of(stroke, cx)
        {
            let player = &mut self.players[side as usize];
            player.tried = Some(action);
            player.is_ready |= action == Action::HardDrop;
            cx.services.audio.play(if action == Action::HardDrop { Sound::MenuSelect } else { Sound::MenuMove });
            self.players.iter().all(|player| player.is_ready)
        } else if wants_back(input, cx.stage) {
            return Some(Nav::Back);
        } else {
            input.menu_key() == Some(MenuKey::Confirm)
                || input.click().is_some_and(|at| layout(cx.stage).1.contains(at))
        };
        starts.then(|| Nav::Start(Route::AfterReady(self.launch.clone())))
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        let (cards, start) = layout(cx.stage);
        draw_header(canvas, t!("ready-title"));
        for side in Side::BOTH {
            self.draw_player(canvas, cards.column(side as usize, Side::BOTH.len(), GAP), side, cx);
        }
        draw_labelled_button(canvas, start, t!("ready-start-now"), Type::Heading, true);
        draw_hints(canvas, &[Hint::new(&[Key::Enter], t!("ready-start-now")), Hint::back()]);
    }

    fn plays(&self, stroke: Stroke, cx: &Context) -> bool {
        move_of(stroke, cx).is_some()
    }
}
