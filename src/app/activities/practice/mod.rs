//! Practice: undo, hints, analysis, and positions of one's own.

mod analysis;
mod brush;
mod queues;
mod starts;
mod tools;

use std::rc::Rc;

use self::analysis::Analyst;
use self::brush::Brush;
use self::queues::Asked;
use self::starts::{latest_edit, mirrored, start_from};
use self::tools::{Tool, Tools};
use super::hint::{Hinter, outdates_advice};
use crate::app::context::Context;
use crate::app::draw::{Canvas, Rect, Scene, Stage, View};
use crate::app::input::{Input, MenuKey};
use crate::app::nav::{Conclusion, Launch, Order, Pieces, Route};
use crate::app::table::{
    Activity, Observed, Session, TableCommand, TableLayout, copy_position, solo_conclusion, why_unranked,
};
use crate::formats::fumen::{self, Page};
use crate::formats::screenshot;
use crate::game::{Command, Event, FIELD_HEIGHT, Matrix, Mode, Shape, Start};
use crate::history::Timeline;
use crate::learn::{self, Facing};
use crate::store::Fate;
use crate::store::settings::Shortcut;
use crate::t;
use crate::text::Text;

#[derive(Default)]
pub struct Practice {
    brush: Brush,
    hint: Hinter,
    /// There while analysis is switched on.
    analyst: Option<Analyst>,
    asked: Asked,
    /// The latest fumen that was more than a position.
    pages: Option<Rc<[Page]>>,
    /// The games that a paste or Start empty has replaced, each with what it restarts as.
    replaced: Vec<(Rc<Timeline>, Launch)>,
    /// The one of those that an undo has brought back. It goes on as a take-over, but is still the game that it was.
    restored: Option<(Rc<Timeline>, Launch)>,
}

/// Whether a fumen has more to show than a position to play from.
fn is_worth_reading(pages: &[Page]) -> bool {
    let [page] = pages else { return true };
    let is_diagram = page.quiz().is_none() && learn::can_build(pages, Facing::AsDrawn);
    is_diagram || page.piece.is_some() || !page.words.is_empty() || page.start().board.as_ref() != Some(&page.matrix)
}

impl Practice {
    pub fn with_fumen(pages: Rc<[Page]>) -> Practice {
        Practice { pages: is_worth_reading(&pages).then_some(pages), ..Practice::default() }
    }

    /// What the game on the table started as.
    fn launch<'a>(&'a self, session: &'a Session) -> &'a Launch {
        match (&self.restored, &session.launch.branch) {
            (Some((game, launch)), Some(branch)) if Rc::ptr_eq(game, branch) => launch,
            _ => &session.launch,
        }
    }

    fn use_tool(&mut self, tool: Tool, session: &mut Session, cx: &mut Context) -> Option<TableCommand> {
        let shortcut = match tool {
            Tool::Clear => return self.set_up(None, session),
            Tool::Pages => return Some(TableCommand::Ask(Route::Fumen(self.pages.clone()?))),
            Tool::Shortcut(shortcut) => shortcut,
        };
        match (shortcut, &mut self.analyst) {
            (Shortcut::Undo, _) => return if session.timeline.undo() { self.rewound() } else { self.undo_set_up(cx) },
            (Shortcut::Redo, _) if session.timeline.redo() => return self.rewound(),
            (Shortcut::Hint, Some(analyst)) => analyst.show_next(),
            (Shortcut::Hint, None) => self.hint.ask(session.game(), cx),
            (Shortcut::Analysis, analyst) => {
                *analyst = analyst.is_none().then(Analyst::default);
                self.forget_advice();
            }
            (Shortcut::Review, _) => return Some(TableCommand::Ask(Route::review(&session.timeline))),
            (Shortcut::SetQueue, _) => {
                return Some(TableCommand::Ask(Route::QueueEditor(session.game().position().hold())));
            }
            (Shortcut::Solve, _) => {
                let question = self.asked.question(session.game(), &session.launch)?;
                return Some(TableCommand::Ask(Route::Solver(Box::new(question))));
            }
            (Shortcut::Mirror, _) => {
                let asked = self.asked.mirrored(session.game(), &session.launch);
                return self.set_up_asking(mirrored(session.game()), asked, session);
            }
            (Shortcut::AddGarbage, _) => return add_garbage(session, cx),
            (Shortcut::Copy, _) => copy_position(session.game(), cx),
            (Shortcut::Paste, _) => cx.services.paste(),
            _ => {}
        }
        None
    }

    fn rewound(&mut self) -> Option<TableCommand> {
        self.forget_advice();
        Some(TableCommand::Rewound)
    }

    fn forget_advice(&mut self) {
        self.hint = Hinter::default();
        if let Some(analyst) = &mut self.analyst {
            analyst.forget();
        }
    }

    fn paste(&mut self, text: &str, session: &Session, cx: &mut Context) -> Option<TableCommand> {
        cx.services.notices.withdraw(|warning| warning.id() == Some("cannot-paste"));
        let pages = fumen::decode(text).map_err(|error| cannot_paste(Text::from(&error), cx)).ok()?;
        if !is_worth_reading(&pages) {
            self.pages = None;
            return self.set_up(Some(pages[0].start()), session);
        }
        Some(TableCommand::Ask(Route::Fumen(self.pages.insert(pages.into()).clone())))
    }

    /// The pieces stay as they are.
    fn paste_picture(
        &mut self,
        board: &Result<Box<Matrix>, screenshot::Error>,
        session: &Session,
        cx: &mut Context,
    ) -> Option<TableCommand> {
        cx.services.notices.withdraw(|warning| warning.id() == Some("cannot-paste"));
        let board = board.as_ref().map_err(|error| cannot_paste(error.into(), cx)).ok()?;
        cx.services.notices.say(t!("practice-read-picture"));
        let start = start_from(session.game(), session.game().dealt_ahead());
        self.set_up(Some(Start { board: Some(Matrix::clone(board)), ..start }), session)
    }

    /// The shape in play and the held one can't be swapped within a game, so others start one from this position.
    fn set_queue(
        &mut self,
        pieces: Pieces,
        hold: Option<Shape>,
        session: &Session,
        cx: &mut Context,
    ) -> Option<TableCommand> {
        let (game, keeps_hold) = (session.game(), session.game().position().hold() == hold);
        let queue = match pieces {
            Pieces::Shapes(shapes) if shapes.is_empty() && keeps_hold => return None,
            Pieces::Shapes(shapes) if shapes.is_empty() => {
                // Another hold leaves a pattern in force, until a piece has been placed.
                if let (Asked::Pattern(_, next), 0) = (&mut self.asked, game.tally().pieces) {
                    *next = game.dealt_ahead().into();
                }
                game.dealt_ahead()
            }
            Pieces::Shapes(shapes) => {
                self.asked = Asked::Shapes(shapes.clone());
                if keeps_hold && game.piece().is_some_and(|piece| piece.shape == shapes[0]) {
                    return Some(TableCommand::Apply(vec![Command::Queue(shapes[1..].into())]));
                }
                shapes
            }
            Pieces::Pattern(pattern) => {
                let queue = queues::deal(&pattern, cx);
                self.asked = Asked::Pattern(pattern, queue.clone());
                queue.to_vec()
            }
        };
        Some(TableCommand::Restart(session.launch.with_start(Some(Start { hold, ..start_from(game, queue) }))))
    }

    fn set_up(&mut self, start: Option<Start>, session: &Session) -> Option<TableCommand> {
        self.asked = Asked::Nothing;
        let game = Rc::new(session.timeline.take_over(session.timeline.now()));
        self.replaced.push((game, self.launch(session).clone()));
        Some(TableCommand::Restart(session.launch.with_start(start)))
    }

    fn set_up_asking(&mut self, start: Start, asked: Asked, session: &Session) -> Option<TableCommand> {
        let command = self.set_up(Some(start), session);
        self.asked = asked;
        command
    }

    fn undo_set_up(&mut self, cx: &mut Context) -> Option<TableCommand> {
        let (game, launch) = self.restored.insert(self.replaced.pop()?);
        self.asked = Asked::Nothing;
        cx.services.notices.say(t!("practice-back-to-game"));
        Some(TableCommand::Restart(Launch { branch: Some(game.clone()), ..launch.clone() }))
    }
}

impl Activity for Practice {
    fn fate(&self) -> Option<Fate> {
        Some(Fate::Suspended)
    }

    fn begin(&mut self, session: &mut Session, cx: &mut Context) {
        self.asked.begin(&session.launch, cx);
        self.brush.lift();
        self.forget_advice();
    }

    fn observe(&mut self, events: &[Event], session: &mut Session, cx: &mut Context) -> Observed {
        if outdates_advice(events) {
            self.forget_advice();
        }
        self.hint.follow(events);
        if let Some(analyst) = &mut self.analyst {
            analyst.follow(session.game(), cx);
        }
        Observed::GoesOn
    }

    fn tools(&self) -> &'static [Shortcut] {
        &tools::SHORTCUTS
    }

    fn obey(&mut self, order: Order, session: &mut Session, cx: &mut Context) -> Option<TableCommand> {
        match order {
            Order::Use(shortcut) => self.use_tool(Tool::Shortcut(shortcut), session, cx),
            Order::SetQueue { pieces, hold } => self.set_queue(pieces, hold, session, cx),
            Order::SetUp(start) => self.set_up(Some(*start), session),
            Order::PlayQueue(start) => {
                // A pattern stays, so that the solver and a restart go on with it.
                let asked = match std::mem::take(&mut self.asked) {
                    Asked::Pattern(pattern, _) if session.game().tally().pieces == 0 => {
                        Asked::Pattern(pattern, start.queue.clone())
                    }
                    _ => Asked::Shapes(start.queue.to_vec()),
                };
                self.set_up_asking(*start, asked, session)
            }
            _ => None,
        }
    }

    fn input(&mut self, input: &Input, session: &mut Session, cx: &mut Context) -> Option<TableCommand> {
        if let Input::Pasted(text) = input {
            return self.paste(text, session, cx);
        }
        if let Input::PastedPicture(board) = input {
            return self.paste_picture(board, session, cx);
        }
        if input.menu_key() == Some(MenuKey::Tab) {
            return self.use_tool(Tool::Pages, session, cx);
        }
        let tools = Tools::of(cx.stage, session.game());
        if let Some(tool) = input.click().and_then(|at| tools.at(at)) {
            return self.use_tool(tool, session, cx);
        }
        if let (Some(at), Some(analyst)) = (input.click(), &mut self.analyst) {
            analyst.click(at, cx.stage);
        }
        self.brush
            .input(input, session.game(), &TableLayout::solo(cx.stage).table, tools.palette)
            .map(TableCommand::Apply)
    }

    fn takes_mouse(&self) -> bool {
        self.brush.is_put_down()
    }

    fn halt(&mut self) {
        self.brush.lift();
    }

    /// The position as it was last painted, so that it can be drilled. A pattern deals another of its queues.
    fn again(&self, session: &Session) -> Launch {
        let launch = self.launch(session);
        let edited = latest_edit(&session.timeline, launch).map(|moment| session.timeline.seek(moment));
        let edited = edited.as_ref().map(|cursor| cursor.round().player());
        let start = edited.map(|game| start_from(game, game.dealt_ahead()));
        let is_at_first_piece = edited.is_none_or(|game| game.tally().pieces == 0);
        match (&self.asked, start, launch.start.as_deref()) {
            (Asked::Pattern(_, queue), start, Some(first)) if is_at_first_piece => {
                let board = start.map_or_else(|| first.board.clone(), |start| start.board);
                launch.with_start(Some(Start { board, queue: queue.clone(), ..first.clone() }))
            }
            (_, Some(start), _) => launch.with_start(Some(start)),
            (_, None, _) => launch.clone(),
        }
    }

    fn conclude(&mut self, session: &mut Session) -> Conclusion {
        Conclusion { can_undo: session.timeline.can_undo() || !self.replaced.is_empty(), ..solo_conclusion(session) }
    }

    fn caption(&self, session: &Session, cx: &Context) -> (Text, Text) {
        // The analysis has its heading where the note would end.
        let note = if self.analyst.is_none() { why_unranked(session, self.launch(session)) } else { Text::default() };
        (cx.name_of(session.launch.variant), note)
    }

    /// In an upright room the tools have that place.
    fn callout_area(&self, free: Rect, stage: Stage) -> Rect {
        let layout = TableLayout::solo(stage);
        if layout.is_upright() { layout.below.centered(240.0, layout.below.h) } else { free }
    }

    fn backdrop(&self, _: &Session) -> (Scene, View) {
        (Scene::at(Mode::Practice, 0), View::Veiled)
    }

    fn draw(&self, canvas: &mut Canvas, session: &Session, cx: &Context) {
        let (layout, tools) = (TableLayout::solo(cx.stage), Tools::of(cx.stage, session.game()));
        layout.table.draw_bag_ends(canvas, |index| session.game().ends_bag(index), &cx.profile.settings.game);
        tools.draw(canvas, self.analyst.is_some(), self.pages.as_ref().map(|pages| pages.len()), cx);
        self.brush.draw(canvas, tools.palette);
        if let Some(analyst) = &self.analyst {
            analyst.draw(canvas, session.game());
        }
        self.hint.draw(canvas, cx);
    }
}

fn add_garbage(session: &Session, cx: &mut Context) -> Option<TableCommand> {
    if session.game().matrix().height() >= FIELD_HEIGHT - 2 {
        cx.services.notices.say(t!("practice-no-room"));
        return None;
    }
    Some(TableCommand::Apply(vec![Command::Garbage(1)]))
}

fn cannot_paste(cause: Text, cx: &mut Context) {
    cx.services.notices.warn(t!("cannot-paste", cause = cause));
}
