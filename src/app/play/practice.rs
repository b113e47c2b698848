//! Practice's tools: their buttons, the brush, and the engine's hint.

use super::steps::{self, Step};
use crate::app::context::{Context, Request};
use crate::app::draw::{Canvas, Color, Rect, Table, Type, Vec2, inset, rect, vec2};
use crate::app::input::{Button, Input};
use crate::app::task::Task;
use crate::app::widgets::{draw_button, row};
use crate::app::words;
use crate::engine::{self, Aim, Plan};
use crate::formats::fumen;
use crate::game::{Cell, Command, Game, Mode, Shape, Start};
use crate::history::{Moment, Timeline};
use crate::store::settings::{Control, Shortcut};

pub const TOOLS: [Shortcut; 6] =
    [Shortcut::Undo, Shortcut::Redo, Shortcut::Hint, Shortcut::SetQueue, Shortcut::Copy, Shortcut::Paste];
const FIRST_BUTTON: Rect = rect(14.0, 66.0, 142.0, 50.0);
const CLEAR_BUTTON: Rect = rect(14.0, 520.0, 142.0, 36.0);

/// What the mouse asked for.
pub enum Use {
    Tool(Shortcut),
    Paint(Vec<Command>),
    /// Back to an empty matrix.
    Clear,
}

pub struct Practice {
    brush: Cell,
    /// What the button that is down paints, and where it last did.
    stroke: Option<(Cell, Vec2)>,
    thinking: Task<Option<Plan>>,
    hint: Option<Plan>,
}

impl Default for Practice {
    fn default() -> Practice {
        Practice { brush: Cell::Garbage, stroke: None, thinking: Task::default(), hint: None }
    }
}

fn brushes() -> impl Iterator<Item = (Cell, Rect)> {
    let cells = std::iter::once(Cell::Garbage).chain(Shape::ALL.map(Cell::Shape));
    cells.enumerate().map(|(index, cell)| {
        (cell, rect(15.0 + (index % 4) as f32 * 36.0, 438.0 + (index / 4) as f32 * 36.0, 32.0, 32.0))
    })
}

impl Practice {
    pub fn mouse(&mut self, input: &Input, game: &Game) -> Option<Use> {
        if let Some(at) = input.click() {
            if let Some(index) = (0..TOOLS.len()).find(|&index| row(FIRST_BUTTON, index, 6.0).contains(at)) {
                return Some(Use::Tool(TOOLS[index]));
            } else if CLEAR_BUTTON.contains(at) {
                return Some(Use::Clear);
            }
            self.brush = brushes().find(|(_, area)| area.contains(at)).map_or(self.brush, |(cell, _)| cell);
        }
        let (cell, from, to) = match *input {
            Input::MouseDown(button, at) => {
                let (x, y) = Table::SOLO.cell_at(at)?;
                // Starting on the brush's own colour erases, for a mouse with one button.
                let erases = button == Button::Right || game.matrix().get(x, y) == Some(self.brush);
                (if erases { Cell::Empty } else { self.brush }, at, at)
            }
            Input::MouseMove(at) => self.stroke.map(|(cell, from)| (cell, from, at))?,
            Input::MouseUp => {
                self.lift_brush();
                return None;
            }
            _ => return None,
        };
        self.stroke = Some((cell, to));
        // A quick hand skips cells between two events.
        let mut cells: Vec<_> =
            (0..=60).filter_map(|step| Table::SOLO.cell_at(from.lerp(to, step as f32 / 60.0))).collect();
        cells.dedup();
        cells.retain(|&(x, y)| game.matrix().get(x, y) != Some(cell));
        Some(Use::Paint(cells.into_iter().map(|(x, y)| Command::Paint { x, y, cell }).collect()))
    }

    pub fn lift_brush(&mut self) {
        self.stroke = None;
    }

    pub fn ask_hint(&mut self, game: &Game, cx: &Context) {
        if !self.thinking.is_pending() {
            let game = game.clone();
            self.thinking = cx.tasks.spawn(move || engine::hint(&game, Aim::of(Mode::Practice)));
        }
    }

    pub fn forget_hint(&mut self) {
        (self.thinking, self.hint) = (Task::default(), None);
    }

    pub fn tick(&mut self) {
        if let Some(hint) = self.thinking.take() {
            self.hint = hint;
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, table: &Table, cx: &Context) {
        let theme = canvas.theme;
        for (index, tool) in TOOLS.into_iter().enumerate() {
            let area = row(FIRST_BUTTON, index, 6.0);
            let ink = draw_button(canvas, area, false);
            let key =
                cx.settings.keys.keys(Control::Shortcut(tool)).first().map(ToString::to_string).unwrap_or_default();
            canvas.text(area.offset(vec2(0.0, -10.0)), &words::shortcut(tool), Type::Label.centered(ink));
            canvas.text(area.offset(vec2(0.0, 11.0)), &key, Type::Small.centered(theme.dim));
        }
        canvas.text(Rect { y: 408.0, h: 24.0, ..FIRST_BUTTON }, "Paint with", Type::Small.centered(theme.dim));
        for (cell, area) in brushes() {
            canvas.tile(inset(area, 3.0, 3.0), cell, Color::WHITE);
            if cell == self.brush {
                canvas.border(inset(area, -1.0, -1.0), 2.0, theme.text);
            }
        }
        let ink = draw_button(canvas, CLEAR_BUTTON, false);
        canvas.text(CLEAR_BUTTON, "Start empty", Type::Label.centered(ink));
        if let Some(plan) = &self.hint {
            table.draw_outline(canvas, plan.placement.piece, theme.text);
            canvas.text(rect(808.0, 66.0, 148.0, 40.0), "HINT", Type::Label.left(theme.dim));
            let way: Vec<Step> = plan.keys.iter().map(|&key| key.into()).collect();
            steps::draw(canvas, rect(808.0, 104.0, 150.0, 330.0), &way, &cx.settings.keys);
        }
    }
}

/// Puts the position on the clipboard as a fumen.
pub fn copy(game: &Game, cx: &mut Context) {
    let queue: Vec<Shape> = game.piece().map(|piece| piece.shape).into_iter().chain(game.next()).collect();
    match fumen::encode(game.matrix(), game.position().hold(), &queue) {
        Ok(text) => {
            cx.requests.push(Request::Copy(text));
            cx.notices.say("Copied as a fumen");
        }
        Err(error) => cx.notices.warn(format!("Can't copy this position: {error}")),
    }
}

/// The game's matrix and hold, with this queue.
pub fn start_from(game: &Game, queue: Vec<Shape>) -> Start {
    Start { board: Some(game.matrix().clone()), queue: queue.into(), hold: game.position().hold(), piece: None }
}

/// The position as it stood after the latest paint or change of queue, if there was one.
pub fn edited_start(timeline: &Timeline) -> Option<Start> {
    let inputs = timeline.inputs();
    let last = inputs.iter().rposition(|input| matches!(input.command, Command::Paint { .. } | Command::Queue(_)))?;
    let cursor = timeline.seek(Moment { inputs: last + 1, time: inputs[last].at });
    let game = cursor.round().player();
    let mut queue: Vec<Shape> = game.position().queue().collect();
    // A queue that was set may be longer than what shows of it.
    let set = inputs[..=last]
        .iter()
        .rev()
        .find_map(|input| if let Command::Queue(shapes) = &input.command { Some(shapes) } else { None });
    let script = set.or(timeline.setup().start.as_ref().map(|start| &start.queue)).map_or(&[][..], |shapes| shapes);
    let to_come = &queue[1..];
    if let Some(from) = script.windows(to_come.len()).position(|window| window == to_come) {
        queue.splice(1.., script[from..].iter().copied());
    }
    Some(start_from(game, queue))
}
