//! A way to a placement, shown as the keys to press.

use crate::app::draw::{Canvas, Icon, Rect, Type, vec2};
use crate::app::widgets::{draw_key, key_in_hand, key_width};
use crate::engine::Keystroke;
use crate::game::Action;
use crate::game::finesse::FinesseKey;
use crate::store::settings::{Bindings, Chord, Control, Seat};
use crate::t;
use crate::text::{self, Text};

/// Between two keys in a row, and the width of an icon there.
const SPACING: f32 = 4.0;
const ICON: f32 = 22.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyPress {
    pub action: Action,
    /// Whether the key stays down until the shape stops.
    pub held: bool,
}

impl From<FinesseKey> for KeyPress {
    fn from(key: FinesseKey) -> KeyPress {
        Keystroke::from(key).into()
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

/// What stands beside the key of a run of presses. A key that is held down says so.
fn remark(run: &[KeyPress]) -> Text {
    match run.len() {
        _ if run[0].held => t!("step-long-beside-key"),
        1 => Text::default(),
        times => Text::figure(format!("×{times}")),
    }
}

/// The key of a run of presses, and its place.
struct Cap<'a> {
    run: &'a [KeyPress],
    key: Chord,
    line: usize,
    indent: f32,
}

/// One for each run, unless a key is missing or wider than a line.
fn caps<'a>(canvas: &Canvas, width: f32, steps: &'a [KeyPress], bindings: &Bindings) -> Option<Vec<Cap<'a>>> {
    let (mut placed, mut line, mut end) = (Vec::new(), 0, 0.0);
    for run in steps.chunk_by(|a, b| a == b) {
        let key = key_in_hand(canvas, bindings, Control::Play(Seat::Solo, run[0].action))?;
        let needed =
            Some(key_width(key) + Type::Small.width(&remark(run)) + SPACING).filter(|&needed| needed <= width)?;
        if end + needed > width {
            line += 1;
            end = 0.0;
        }
        placed.push(Cap { run, key, line, indent: end });
        end += needed;
    }
    Some(placed)
}

/// How many lines of this width the keys take.
pub fn lines_of_caps(canvas: &Canvas, width: f32, steps: &[KeyPress], bindings: &Bindings) -> Option<usize> {
    caps(canvas, width, steps, bindings)?.last().map(|cap| cap.line + 1)
}

/// Side by side from the left of the area, on so many lines.
pub fn draw_rows(canvas: &mut Canvas, area: Rect, lines: usize, steps: &[KeyPress], bindings: &Bindings) {
    let ink = canvas.theme.text;
    let draw_remark = |canvas: &mut Canvas, run, x: f32, row: Rect| {
        canvas.text(Rect { x: x + 2.0, w: Type::Small.width(&remark(run)), ..row }, remark(run), Type::Small.left(ink));
    };
    if let Some(caps) = caps(canvas, area.w, steps, bindings).filter(|caps| caps.iter().all(|cap| cap.line < lines)) {
        for Cap { run, key, line, indent } in caps {
            let row = area.row(line, lines, 0.0);
            let width = draw_key(canvas, vec2(row.x + indent, row.center().y), key, ink);
            draw_remark(canvas, run, row.x + indent + width, row);
        }
        return;
    }
    // The actions' icons stand in for keys that are missing or too wide, as many as fit.
    let mut x = area.x;
    for run in steps.chunk_by(|a, b| a == b) {
        let width = ICON + Type::Small.width(&remark(run));
        if x + width > area.right() {
            return;
        }
        canvas.icon(vec2(x + ICON / 2.0, area.center().y), 18.0, Icon::Action(run[0].action), ink);
        draw_remark(canvas, run, x + ICON, area);
        x += width + SPACING;
    }
}
