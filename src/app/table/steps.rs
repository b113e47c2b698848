//! A way to a placement, shown as the keys to press.

use crate::app::draw::{Canvas, Icon, Rect, Type, vec2};
use crate::app::widgets::{draw_key, key_in_hand, key_width};
use crate::engine::Keystroke;
use crate::game::{Action, Turn, finesse};
use crate::store::settings::{Bindings, Control, Seat};
use crate::t;
use crate::text::{self, Text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyPress {
    pub action: Action,
    /// Whether the key stays down until the shape stops.
    pub held: bool,
}

impl From<finesse::FinesseKey> for KeyPress {
    fn from(step: finesse::FinesseKey) -> KeyPress {
        let action = match step {
            finesse::FinesseKey::Tap(direction) | finesse::FinesseKey::Sweep(direction) => direction.action(),
            finesse::FinesseKey::Turn(Turn::Right) => Action::RotateRight,
            finesse::FinesseKey::Turn(Turn::Left) => Action::RotateLeft,
            finesse::FinesseKey::Turn(Turn::Half) => Action::Rotate180,
        };
        KeyPress { action, held: matches!(step, finesse::FinesseKey::Sweep(_)) }
    }
}

impl From<Keystroke> for KeyPress {
    fn from(key: Keystroke) -> KeyPress {
        KeyPress { action: key.action(), held: !matches!(key, Keystroke::Tap(_)) }
    }
}

/// One under another, down from the top of the area, as many as fit.
pub fn draw(canvas: &mut Canvas, area: Rect, steps: &[KeyPress], bindings: &Bindings) {
    const LINE: f32 = 34.0;
    const GAP: f32 = 7.0;
    const REMARK: f32 = 18.0;
    let (theme, mut top) = (canvas.theme, area.y);
    let runs = || steps.chunk_by(|a, b| a == b);
    // No key gives way to a remark.
    let has_room = runs().map(|run| if run[0].held { LINE + REMARK } else { LINE }).sum::<f32>() <= area.h;
    for run in runs() {
        let (step, line, has_remark) = (run[0], Rect { y: top, h: LINE, ..area }, run[0].held && has_room);
        top += if has_remark { LINE + REMARK } else { LINE };
        if top > area.bottom() {
            return;
        }
        let name = match (step.held, step.action, run.len()) {
            (true, Action::SoftDrop, _) => t!("step-to-the-floor"),
            (true, ..) => t!("step-to-the-wall"),
            (false, action, 1) => text::action(action),
            (false, action, times) => t!("step-times", action = text::action(action), times = times),
        };
        // The action's icon stands in for a key that is missing, or too wide.
        let key = key_in_hand(canvas, bindings, Control::Play(Seat::Solo, step.action));
        let indent = GAP
            + match key.filter(|&key| key_width(key) + GAP + Type::Small.width(&name) <= line.w) {
                Some(key) => draw_key(canvas, vec2(line.x, line.center().y), key, theme.text),
                None => {
                    canvas.icon(vec2(line.x + 13.0, line.center().y), 20.0, Icon::Action(step.action), theme.text);
                    26.0
                }
            };
        let words = Rect { x: line.x + indent, w: line.w - indent, ..line };
        canvas.text(words, &name, Type::Small.left(theme.text));
        if has_remark {
            canvas.text(
                Rect { y: line.bottom() - 4.0, h: REMARK, ..if words.w > 110.0 { words } else { line } },
                t!("step-long-press"),
                Type::Small.left(theme.dim),
            );
        }
    }
}

/// Side by side from the left of the area, as many as fit. A key that is held down says so.
pub fn draw_row(canvas: &mut Canvas, area: Rect, steps: &[KeyPress], bindings: &Bindings) {
    let theme = canvas.theme;
    let cap = |canvas: &Canvas, step: &KeyPress| key_in_hand(canvas, bindings, Control::Play(Seat::Solo, step.action));
    let runs: Vec<_> = steps.chunk_by(|a, b| a == b).collect();
    let remark = |run: &[KeyPress]| match run.len() {
        _ if run[0].held => t!("step-long-beside-key"),
        1 => Text::default(),
        times => Text::figure(format!("×{times}")),
    };
    let width = |run: &&[KeyPress]| Some(key_width(cap(canvas, &run[0])?) + Type::Small.width(&remark(run)) + 4.0);
    // The actions' icons stand in for keys that are missing, or too wide.
    let has_caps = runs.iter().map(width).sum::<Option<f32>>().is_some_and(|width| width <= area.w);
    let mut at = vec2(area.x, area.center().y);
    for run in runs {
        let count = Type::Small.width(&remark(run));
        let width = match cap(canvas, &run[0]) {
            Some(key) if has_caps => draw_key(canvas, at, key, theme.text),
            _ if at.x + 22.0 + count > area.right() => return,
            _ => {
                canvas.icon(at + vec2(11.0, 0.0), 18.0, Icon::Action(run[0].action), theme.text);
                22.0
            }
        };
        canvas.text(Rect { x: at.x + width + 1.0, w: count, ..area }, remark(run), Type::Small.left(theme.text));
        at.x += width + count + 4.0;
    }
}
