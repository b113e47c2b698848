//! Motion that tells the player what just happened. It only observes events, and nothing here hides the stack.

use super::{Align, Canvas, Color, Rect, Table, Type, inset, rect, vec2};
use crate::app::clock::Clock;
use crate::game::{Cell, EventKind, FIELD_HEIGHT, Outcome, Piece, Row, Spin, WIDTH};

/// Nothing flashes more than three times a second.
const FLASH_GAP: Clock = 334;
const LABEL_LIFE: Clock = 1600;
/// A label slides in for this share of its life and fades for that one. Between them it needs no frames.
const LABEL_SLIDE: f32 = 0.1;
const LABEL_FADE: f32 = 0.25;
const MOST_LABELS: usize = 4;

#[derive(Clone, Debug)]
enum Kind {
    Trail { from: Piece, to: Piece },
    LockFlash(Piece),
    Dissolve { y: i8, row: Row, bright: bool },
    Label { text: String, tone: Tone },
}

#[derive(Clone, Copy, Debug)]
pub enum Tone {
    Plain,
    Strong,
    Good,
}

impl Kind {
    fn life(&self) -> Clock {
        match self {
            Kind::Trail { .. } => 180,
            Kind::LockFlash(_) => 160,
            Kind::Dissolve { .. } => 300,
            Kind::Label { .. } => LABEL_LIFE,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Effects {
    /// Each with when it began.
    live: Vec<(Kind, Clock)>,
    now: Clock,
    last_flash: Option<Clock>,
}

impl Effects {
    pub fn tick(&mut self, now: Clock) {
        self.now = now;
        self.live.retain(|(kind, began)| now - began < kind.life());
    }

    pub fn is_moving(&self) -> bool {
        !self.live.is_empty()
    }

    /// When their picture next changes: the present while one moves.
    pub fn next_change(&self, reduced_motion: bool) -> Option<Clock> {
        let change = |(kind, began): &(Kind, Clock)| {
            if !matches!(kind, Kind::Label { .. }) {
                return (!reduced_motion).then_some(self.now);
            }
            let after = |share: f32| began + (LABEL_LIFE as f32 * share) as Clock;
            let slides = !reduced_motion && self.now < after(LABEL_SLIDE);
            Some(if slides { self.now } else { after(1.0 - LABEL_FADE).max(self.now) })
        };
        self.live.iter().filter_map(change).min()
    }

    pub fn clear(&mut self) {
        self.live.clear();
    }

    pub fn observe(&mut self, event: &EventKind) {
        match event {
            &EventKind::Dropped { from, to } if from != to => self.begin(Kind::Trail { from, to }),
            EventKind::Locked(lock) => {
                let bright = self.last_flash.is_none_or(|last| self.now - last >= FLASH_GAP);
                if bright {
                    self.last_flash = Some(self.now);
                }
                if bright && lock.outcome.lines == 0 {
                    self.begin(Kind::LockFlash(lock.placement.piece.moved(0, lock.outcome.risen as i8)));
                }
                for &(y, row) in lock.outcome.cleared.iter().filter(|&&(y, _)| y <= FIELD_HEIGHT as i8) {
                    self.begin(Kind::Dissolve { y, row, bright });
                }
                let labels = labels(&lock.outcome);
                if !labels.is_empty() {
                    self.live.retain(|(kind, _)| !matches!(kind, Kind::Label { .. }));
                }
                labels.into_iter().for_each(|(text, tone)| self.label(text, tone));
            }
            EventKind::LevelUp(level) => self.label(format!("Level {level}"), Tone::Good),
            _ => {}
        }
    }

    pub fn label(&mut self, text: String, tone: Tone) {
        self.begin(Kind::Label { text, tone });
    }

    fn begin(&mut self, kind: Kind) {
        self.live.push((kind, self.now));
    }

    /// Each effect with how far along it is, from 0 to 1.
    fn progress(&self) -> impl DoubleEndedIterator<Item = (&Kind, f32)> {
        self.live.iter().map(|(kind, began)| (kind, (self.now - began) as f32 / kind.life() as f32))
    }

    pub(super) fn draw_behind(&self, canvas: &mut Canvas, table: &Table) {
        let moves = !canvas.reduced_motion;
        for (kind, t) in self.progress().filter(|_| moves) {
            match *kind {
                Kind::Trail { from, to } => draw_trail(canvas, table, from, to, t),
                Kind::Dissolve { y, ref row, bright } => draw_dissolve(canvas, table, y, row, bright, t),
                _ => {}
            }
        }
    }

    /// The piece that has just locked into an invisible stack.
    pub(super) fn draw_vanishing(&self, canvas: &mut Canvas, table: &Table) {
        for (kind, t) in self.progress() {
            if let (&Kind::LockFlash(piece), false) = (kind, canvas.reduced_motion) {
                table.draw_piece(canvas, piece, Color::WHITE.faded(1.0 - t));
            }
        }
    }

    pub(super) fn draw_in_front(&self, canvas: &mut Canvas, table: &Table) {
        let moves = !canvas.reduced_motion;
        for (kind, t) in self.progress().filter(|_| moves) {
            match *kind {
                Kind::LockFlash(piece) => {
                    for (x, y) in piece.cells().into_iter().filter(|&(_, y)| y <= FIELD_HEIGHT as i8) {
                        canvas.fill(
                            inset(table.cell_area(x.into(), y.into()), 1.0, 1.0),
                            Color::WHITE.faded(0.55 * (1.0 - t)),
                        );
                    }
                }
                // Sparks leave by the walls, which shows a clear even where the next rows come down at once.
                Kind::Dissolve { y, ref row, .. } => {
                    for (x, outward) in [(0, -1.0), (WIDTH - 1, 1.0)] {
                        let center = table.cell_area(x as f32, y.into()).center();
                        let at = center + vec2(outward * table.cell * (0.55 + 0.5 * t.sqrt()), 0.0);
                        let height = table.cell * 0.8 * (1.0 - t);
                        canvas.fill(
                            rect(at.x - 2.0, at.y - height / 2.0, 4.0, height),
                            canvas.theme.cell(row[x]).faded(1.0 - t),
                        );
                    }
                }
                _ => {}
            }
        }
    }

    /// The latest labels, down from the top of the area.
    pub fn draw_labels(&self, canvas: &mut Canvas, area: Rect, face: Type, align: Align) {
        let theme = canvas.theme;
        let labels: Vec<_> = self.progress().filter(|(kind, _)| matches!(kind, Kind::Label { .. })).collect();
        let mut line = Rect { h: face.size() * 1.35, ..area };
        for &(kind, t) in &labels[labels.len().saturating_sub(MOST_LABELS)..] {
            let Kind::Label { text, tone } = kind else { continue };
            let color = match tone {
                Tone::Plain => theme.text,
                Tone::Strong => theme.accent,
                Tone::Good => theme.good,
            };
            let slide = if canvas.reduced_motion { 0.0 } else { (1.0 - t / LABEL_SLIDE).max(0.0).powi(2) * -12.0 };
            for part in face.wrapped(text, area.w) {
                canvas.text(line.offset(vec2(slide, 0.0)), &part, align(face, color.faded((1.0 - t) / LABEL_FADE)));
                line.y += line.h;
            }
        }
    }
}

fn labels(outcome: &Outcome) -> Vec<(String, Tone)> {
    let count = ["", " single", " double", " triple"][outcome.lines.min(3) as usize];
    let clear = match outcome.spin {
        Spin::Full => Some(format!("T-spin{count}")),
        Spin::Mini => Some("Mini T-spin".to_owned()),
        Spin::None => (outcome.lines >= 4).then(|| "Four lines".to_owned()),
    };
    let back_to_back = outcome.back_to_back.then(|| ("Back to back".to_owned(), Tone::Plain));
    let combo = (outcome.combo > 0).then(|| (format!("Combo {}", outcome.combo), Tone::Plain));
    let perfect = outcome.perfect_clear.then(|| ("Perfect clear".to_owned(), Tone::Good));
    [clear.map(|text| (text, Tone::Strong)), back_to_back, combo, perfect].into_iter().flatten().collect()
}

fn draw_trail(canvas: &mut Canvas, table: &Table, from: Piece, to: Piece, t: f32) {
    let color = canvas.theme.cell(Cell::Shape(to.shape));
    let cells = to.cells();
    for &(x, y) in cells.iter().filter(|&&(x, y)| !cells.contains(&(x, y + 1))) {
        let foot = table.cell_area(x.into(), y.into());
        let length = (f32::from(from.y - to.y) * table.cell).min(foot.y - table.field.y).max(0.0) * (1.0 - t * 0.6);
        canvas.gradient(rect(foot.x, foot.y - length, foot.w, length), color.faded(0.0), color.faded(0.3 * (1.0 - t)));
    }
}

/// The cells shrink away from the middle outward.
fn draw_dissolve(canvas: &mut Canvas, table: &Table, y: i8, row: &Row, bright: bool, t: f32) {
    for (x, &cell) in row.iter().enumerate() {
        let delay = (x as f32 - 4.5).abs() * 0.06;
        let gone = ((t - delay) / 0.4).clamp(0.0, 1.0);
        let color = canvas.theme.cell(cell).mixed(Color::WHITE, if bright { 0.6 * (1.0 - t) } else { 0.0 });
        let margin = 1.0 + gone * (table.cell / 2.0 - 1.0);
        if gone < 1.0 {
            canvas.fill(inset(table.cell_area(x as f32, y.into()), margin, margin), color.faded(1.0 - gone * gone));
        }
    }
}
