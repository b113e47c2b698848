//! Practice: undo, hints, and positions of one's own.

mod brush;

use self::brush::Brush;
use crate::app::context::{Context, Request};
use crate::app::draw::{Canvas, Rect, Table, Type, rect, vec2};
use crate::app::input::Input;
use crate::app::launch::Launch;
use crate::app::nav::{Conclusion, Order, Route};
use crate::app::table::steps::{self, Step};
use crate::app::table::{Activity, Session, Wish, copy_position, solo_conclusion};
use crate::app::task::Task;
use crate::app::widgets::{draw_button, key_in_hand, row};
use crate::app::words;
use crate::engine::{self, Aim, Plan};
use crate::formats::fumen;
use crate::game::{Command, Event, EventKind, Game, Shape, Start};
use crate::history::Moment;
use crate::store::Fate;
use crate::store::settings::{Control, Shortcut};

const TOOLS: [Shortcut; 6] =
    [Shortcut::Undo, Shortcut::Redo, Shortcut::Hint, Shortcut::SetQueue, Shortcut::Copy, Shortcut::Paste];
const FIRST_BUTTON: Rect = rect(14.0, 66.0, 142.0, 50.0);
const CLEAR_BUTTON: Rect = rect(14.0, 520.0, 142.0, 36.0);

#[derive(Default)]
pub struct Practice {
    brush: Brush,
    thinking: Task<Option<Plan>>,
    hint: Option<Plan>,
}

impl Practice {
    fn use_tool(&mut self, tool: Shortcut, session: &mut Session, cx: &mut Context) -> Option<Wish> {
        match tool {
            Shortcut::Undo | Shortcut::Redo => {
                let moved = if tool == Shortcut::Undo { session.timeline.undo() } else { session.timeline.redo() };
                if moved {
                    self.forget_hint();
                    return Some(Wish::Rewound);
                }
            }
            Shortcut::Hint if !self.thinking.is_pending() => {
                let (game, aim) = (session.game().clone(), Aim::of(session.launch.mode));
                self.thinking = cx.tasks.spawn(move || engine::hint(&game, aim));
            }
            Shortcut::SetQueue => return Some(Wish::Ask(Route::QueueEditor)),
            Shortcut::Copy => copy_position(session.game(), cx),
            Shortcut::Paste => cx.requests.push(Request::Paste),
            _ => {}
        }
        None
    }

    fn forget_hint(&mut self) {
        (self.thinking, self.hint) = (Task::default(), None);
    }
}

impl Activity for Practice {
    fn fate(&self) -> Option<Fate> {
        Some(Fate::Suspended)
    }

    fn begin(&mut self, _: &mut Session, _: &mut Context) {
        self.brush.lift();
        self.forget_hint();
    }

    fn observe(&mut self, events: &[Event], _: &mut Session, _: &mut Context) -> Option<Wish> {
        if events.iter().any(|event| matches!(event.kind, EventKind::Spawned | EventKind::Held | EventKind::Edited)) {
            self.forget_hint();
        }
        if let Some(hint) = self.thinking.take() {
            self.hint = hint;
        }
        None
    }

    fn tools(&self) -> &'static [Shortcut] {
        &TOOLS
    }

    fn obey(&mut self, order: Order, session: &mut Session, cx: &mut Context) -> Option<Wish> {
        match order {
            Order::Use(tool) => self.use_tool(tool, session, cx),
            Order::SetQueue(shapes) => set_queue(shapes, session),
            _ => None,
        }
    }

    fn input(&mut self, input: &Input, session: &mut Session, cx: &mut Context) -> Option<Wish> {
        if let Input::Pasted(text) = input {
            let start = fumen::position(text).map_err(|error| cx.notices.warn(format!("Can't paste that: {error}")));
            return Some(Wish::Restart(session.launch.with_start(Some(start.ok()?))));
        }
        if let Some(at) = input.click() {
            if let Some(index) = (0..TOOLS.len()).find(|&index| row(FIRST_BUTTON, index, 6.0).contains(at)) {
                return self.use_tool(TOOLS[index], session, cx);
            }
            if CLEAR_BUTTON.contains(at) {
                return Some(Wish::Restart(session.launch.with_start(None)));
            }
        }
        self.brush.input(input, session.game()).map(Wish::Apply)
    }

    fn halt(&mut self) {
        self.brush.lift();
    }

    /// The position as it was last painted, so that it can be drilled.
    fn again(&self, session: &Session) -> Launch {
        match latest_edit(session) {
            Some(moment) => {
                let cursor = session.timeline.seek(moment);
                let game = cursor.round().player();
                session.launch.with_start(Some(start_from(game, game.dealt_ahead())))
            }
            None => session.launch.clone(),
        }
    }

    fn conclude(&mut self, session: &mut Session) -> Conclusion {
        Conclusion { can_undo: session.timeline.marks().len() > 1, ..solo_conclusion(session) }
    }

    fn draw(&self, canvas: &mut Canvas, session: &Session, cx: &Context) {
        let theme = canvas.theme;
        Table::SOLO.draw_bag_ends(canvas, session.game(), &cx.settings.game);
        for (index, tool) in TOOLS.into_iter().enumerate() {
            let area = row(FIRST_BUTTON, index, 6.0);
            let ink = draw_button(canvas, area, false);
            let key = key_in_hand(canvas, &cx.settings.keys, Control::Shortcut(tool));
            let key = key.or(canvas.legend.more).map(|key| key.to_string()).unwrap_or_default();
            canvas.text(area.offset(vec2(0.0, -10.0)), &words::shortcut(tool), Type::Label.centered(ink));
            canvas.text(area.offset(vec2(0.0, 11.0)), &key, Type::Small.centered(theme.dim));
        }
        self.brush.draw(canvas);
        let ink = draw_button(canvas, CLEAR_BUTTON, false);
        canvas.text(CLEAR_BUTTON, "Start empty", Type::Label.centered(ink));
        if let Some(plan) = &self.hint {
            Table::SOLO.draw_outline(canvas, plan.placement.piece, theme.text);
            canvas.text(rect(808.0, 66.0, 148.0, 40.0), "HINT", Type::Label.left(theme.dim));
            let way: Vec<Step> = plan.keys.iter().map(|&key| key.into()).collect();
            steps::draw(canvas, rect(808.0, 104.0, 150.0, 330.0), &way, &cx.settings.keys);
        }
    }
}

/// The shape in play can't be swapped within a game, so another first shape starts one from this position.
fn set_queue(shapes: Vec<Shape>, session: &Session) -> Option<Wish> {
    let (game, (&first, rest)) = (session.game(), shapes.split_first()?);
    if game.piece().is_some_and(|piece| piece.shape == first) {
        return Some(Wish::Apply(vec![Command::Queue(rest.into())]));
    }
    Some(Wish::Restart(session.launch.with_start(Some(start_from(game, shapes)))))
}

/// The game's matrix and hold, with this queue.
fn start_from(game: &Game, queue: Vec<Shape>) -> Start {
    Start { board: Some(game.matrix().clone()), queue: queue.into(), hold: game.position().hold(), piece: None }
}

/// Just after the latest paint or change of queue, unless that was part of a game that this one took over.
fn latest_edit(session: &Session) -> Option<Moment> {
    let inputs = session.timeline.inputs();
    let last = inputs.iter().rposition(|input| matches!(input.command, Command::Paint { .. } | Command::Queue(_)))?;
    let is_inherited =
        session.launch.branch.as_ref().is_some_and(|branch| branch.inputs().starts_with(&inputs[..=last]));
    (!is_inherited).then_some(Moment { inputs: last + 1, time: inputs[last].at })
}
