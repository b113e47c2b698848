//! The finesse trainer: it sets a target for each piece, and takes back a wasteful placement.

use std::collections::VecDeque;

use rand::seq::IndexedRandom;

use crate::app::audio::Sound;
use crate::app::context::Context;
use crate::app::draw::Size::{Fill, Fit};
use crate::app::draw::{Canvas, Diagram, GAP, PAD, Scene, TIGHT, Type, View, inset};
use crate::app::table::panel::Figure;
use crate::app::table::steps::{self, KeyPress};
use crate::app::table::{Activity, Observed, Session, TableLayout};
use crate::game::finesse::{self, FinesseRoute};
use crate::game::{Action, Cell, Command, Event, EventKind, Game, Lock, PREVIEW, Shape, Side};
use crate::history::Timeline;
use crate::store::{Change, Fate, Learning, Weakness};
use crate::t;
use crate::text::{self, Text};

/// The height of the card that says what to do.
const CARD: f32 = 170.0;
/// A miss is worth this many clean placements, and each point makes a target this much more likely.
const MISS: u8 = 2;
const WEIGHT_PER_POINT: u32 = 6;
const MOST_POINTS: u8 = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Miss {
    WrongPlace,
    Wasted(u32),
}

#[derive(Default)]
pub struct Trainer {
    /// The falling shape's target, then those of the shapes to come.
    targets: VecDeque<&'static FinesseRoute>,
    /// What went wrong with the current target.
    miss: Option<Miss>,
    clean: u32,
    missed: u32,
    streak: u32,
}

impl Trainer {
    /// Tops up the targets, and queues the shapes of those that are not in play yet.
    fn deal(&mut self, timeline: &mut Timeline, in_play: usize, cx: &mut Context) {
        let routes: Vec<&'static FinesseRoute> = Shape::ALL.into_iter().flat_map(finesse::routes).collect();
        while self.targets.len() <= PREVIEW
            && let Ok(&route) =
                routes.choose_weighted(&mut cx.services.random, |route| weight(route, cx.profile.learning()))
        {
            self.targets.push_back(route);
        }
        let shapes = self.targets.iter().skip(in_play).map(|route| route.piece.shape).collect();
        timeline.apply(Side::Player, Command::Queue(shapes));
    }

    /// Returns whether the placement was taken back.
    fn judge(&mut self, lock: &Lock, timeline: &mut Timeline, cx: &mut Context) -> bool {
        let Some(&target) = self.targets.front() else { return false };
        let cells = lock.placement.piece.sorted_cells();
        let miss = match lock.faults {
            _ if cells != target.piece.sorted_cells() => Some(Miss::WrongPlace),
            Some(faults @ 1..) => Some(Miss::Wasted(faults)),
            _ => None,
        };
        // Only the first try at a target says anything about the player.
        if std::mem::replace(&mut self.miss, miss).is_none() {
            self.score(target, miss.is_none(), cx);
        }
        if miss.is_some() {
            return timeline.undo();
        }
        for (x, y) in cells {
            timeline.apply(Side::Player, Command::Paint { x, y, cell: Cell::Empty });
        }
        self.targets.pop_front();
        self.deal(timeline, 1, cx);
        false
    }

    fn score(&mut self, target: &FinesseRoute, clean: bool, cx: &mut Context) {
        let before = cx.profile.learning().misses(target.piece);
        let after = if clean { before.saturating_sub(1) } else { before.saturating_add(MISS).min(MOST_POINTS) };
        self.clean += u32::from(clean);
        self.missed += u32::from(!clean);
        self.streak = if clean { self.streak + 1 } else { 0 };
        if after != before {
            cx.save(Change::Weakness(Weakness { piece: target.piece, misses: after }));
        }
    }
}

impl Activity for Trainer {
    fn fate(&self) -> Option<Fate> {
        None
    }

    fn begin(&mut self, session: &mut Session, cx: &mut Context) {
        *self = Trainer::default();
        self.deal(&mut session.timeline, 0, cx);
    }

    fn observe(&mut self, events: &[Event], session: &mut Session, cx: &mut Context) -> Observed {
        for event in events {
            if let EventKind::Locked(lock) = &event.kind
                && self.judge(lock, &mut session.timeline, cx)
            {
                cx.services.audio.play(Sound::Garbage);
                return Observed::Rewound;
            }
        }
        Observed::GoesOn
    }

    fn takes_mouse(&self) -> bool {
        false
    }

    /// Its pieces belong to their targets.
    fn allows_hold(&self) -> bool {
        false
    }

    fn figures(&self, _: &Game) -> Vec<Figure> {
        vec![
            (t!("trainer-streak"), text::number(self.streak)),
            (t!("trainer-clean"), text::number(self.clean)),
            (t!("trainer-missed"), text::number(self.missed)),
        ]
    }

    fn caption(&self, _: &Session, _: &Context) -> (Text, Text) {
        (t!("trainer-title"), Text::default())
    }

    fn backdrop(&self, _: &Session) -> (Scene, View) {
        (Scene::LEARN, View::Veiled)
    }

    fn draw(&self, canvas: &mut Canvas, _: &Session, cx: &Context) {
        let (theme, Some(target)) = (canvas.theme, self.targets.front()) else { return };
        let layout = TableLayout::solo(cx.stage);
        Diagram::over(&layout.table).draw_hint(canvas, target.piece);
        let (title, ink) = match self.miss {
            None => (t!("exercise-your-move"), theme.text),
            Some(Miss::WrongPlace) => (t!("trainer-wrong-place"), theme.warning),
            Some(Miss::Wasted(count)) => (t!("trainer-too-many-keys", count = count), theme.warning),
        };
        let beside = layout.left.union(layout.table.hold_column());
        let card = if layout.is_upright() { layout.below } else { beside.top(CARD) };
        let [head, words] = inset(card, PAD, GAP).rows([Fit(&title, Type::Heading), Fill], TIGHT);
        canvas.card(card);
        canvas.paragraph(head, &title, Type::Heading.left(ink));
        if self.miss.is_none() || !layout.is_upright() {
            canvas.prose(words, t!("trainer-task"), theme.text);
        }
        if self.miss.is_none() {
            return;
        }
        let (shortest, drop) = (t!("trainer-shortest-way"), KeyPress { action: Action::HardDrop, held: false });
        let way: Vec<KeyPress> = target.steps.iter().map(|&step| step.into()).chain([drop]).collect();
        let area = if layout.is_upright() { words } else { layout.right };
        let [heading, keys] = area.rows([Fit(&shortest, Type::Small), Fill], TIGHT);
        canvas.paragraph(heading, &shortest, Type::Small.left(theme.dim));
        if layout.is_upright() {
            steps::draw_rows(canvas, keys.top(Type::Value.line()), 1, &way, &cx.profile.settings.keys);
        } else {
            steps::draw(canvas, keys, &way, &cx.profile.settings.keys);
        }
    }
}

fn weight(route: &FinesseRoute, learning: &Learning) -> u32 {
    1 + WEIGHT_PER_POINT * u32::from(learning.misses(route.piece))
}
