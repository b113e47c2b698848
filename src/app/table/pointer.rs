//! Playing with the mouse on the matrix. It only presses keys, a step at a time, so a game knows nothing of it.
//!
//! A click on the matrix puts the mouse in charge, and any key takes that back. So a pointer that rests on the matrix
//! or brushes it does nothing.

use super::layout::own_table;
use crate::app::clock::{Clock, soonest};
use crate::app::context::Context;
use crate::app::draw::{GAP, Rect, Stage, Vec2, inset};
use crate::app::input::{Button, Input};
use crate::app::nav::Launch;
use crate::game::retro::{self, TapRate};
use crate::game::{Action, Command, Direction, Game, Handling, Piece, Timing};

/// A button that is down for longer is a soft drop, and no click.
const LONGEST_CLICK: Clock = 220;
/// A click this soon after a key is a palm on a touchpad.
const AFTER_KEY: Clock = 1000;
/// A click this soon after the table opens or gets the focus is the one that did that, or its double.
const AFTER_ARRIVAL: Clock = 400;
/// The rows that one notch of a wheel scrolls.
const NOTCH: i32 = 3;
/// A touchpad scrolls on by itself, and would spin the piece.
const WHEEL_GAP: Clock = 70;

/// How far a drop has come.
#[derive(Clone, Copy, PartialEq)]
enum Dropping {
    /// The button went down at this time.
    Pressed(Clock),
    /// It came up again, and the piece is still on its way to the column.
    Clicked,
    Soft,
}

/// What an input has come to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Noticed {
    /// The pointer is over the matrix of someone who has pressed no key yet.
    Newcomer,
    TookCharge,
}

pub struct Pointer {
    is_in_charge: bool,
    /// No click puts it in charge before this time.
    deaf_until: Clock,
    /// Whether the player has played in some way, or has been told of this one.
    is_known: bool,
    /// In cells from the left wall.
    column: f32,
    /// Where it aims in place of that, from a press until its drop, so that the hand can move on.
    held_at: Option<f32>,
    /// Where it was when a piece turned on the ground. The piece stays until it moves, or a step would undo a spin.
    pinned_at: Option<f32>,
    drop: Option<Dropping>,
    /// A turn or a hold that is still to be pressed.
    tap: Option<Action>,
    is_soft_dropping: bool,
    /// How many pieces had locked at the latest look.
    pieces: u32,
    next_step: Clock,
    next_turn: Clock,
    scrolled: i32,
}

/// The matrix and the rows above it, where a click is for the piece.
pub fn matrix_zone(launch: &Launch, stage: Stage) -> Rect {
    let table = own_table(launch, stage);
    let field = inset(table.field, -GAP, 0.0);
    field.union(Rect { y: field.y - 2.0 * table.cell, ..field })
}

/// The pace of a key that is held, so that a mouse sets no record that keys couldn't.
fn step_gap(game: &Game) -> Clock {
    match game.rules().timing {
        Timing::Frames => (retro::frame_time(1 + TapRate::HELD.frames()) - retro::frame_time(1) + 1) as Clock,
        _ => Handling::default().arr_ms.into(),
    }
}

fn middle(piece: Piece) -> f32 {
    let columns = piece.cells().map(|(x, _)| x);
    f32::from(columns.into_iter().fold(i8::MAX, i8::min) + columns.into_iter().fold(i8::MIN, i8::max) + 1) / 2.0
}

fn tap(action: Action) -> Vec<Command> {
    vec![Command::Press(action), Command::Release(action)]
}

impl Pointer {
    pub fn new(now: Clock) -> Pointer {
        Pointer {
            is_in_charge: false,
            deaf_until: now + AFTER_ARRIVAL,
            is_known: false,
            column: 0.0,
            held_at: None,
            pinned_at: None,
            drop: None,
            tap: None,
            is_soft_dropping: false,
            pieces: 0,
            next_step: 0,
            next_turn: 0,
            scrolled: 0,
        }
    }

    pub fn is_in_charge(&self) -> bool {
        self.is_in_charge
    }

    /// A key or an on-screen button has been pressed.
    pub fn give_way(&mut self, now: Clock) {
        self.step_back(now + AFTER_KEY);
        self.is_known = true;
    }

    fn step_back(&mut self, deaf_until: Clock) {
        self.let_go();
        self.is_in_charge = false;
        self.deaf_until = deaf_until;
    }

    /// Forgets what it was about to do.
    pub fn let_go(&mut self) {
        (self.drop, self.held_at, self.pinned_at, self.tap) = (None, None, None, None);
    }

    /// The window has lost or got the focus, or the mouse is wanted for something else.
    pub fn stand_by(&mut self, now: Clock) {
        self.step_back(now + AFTER_ARRIVAL);
    }

    /// `is_live` says whether presses reach the game just now.
    pub fn input(&mut self, input: &Input, launch: &Launch, is_live: bool, cx: &Context) -> Option<Noticed> {
        let (table, now) = (own_table(launch, cx.stage), cx.now);
        if let Input::MouseMove(at) | Input::MouseDown(_, at) = *input {
            self.column = (at.x - table.field.x) / table.cell;
            self.pinned_at.take_if(|pin| (*pin - self.column).abs() >= 0.5);
        }
        let is_on_matrix = |at: Vec2| matrix_zone(launch, cx.stage).contains(at);
        match *input {
            Input::MouseDown(_, at) if !self.is_in_charge && is_on_matrix(at) && now >= self.deaf_until => {
                (self.is_in_charge, self.is_known) = (true, true);
                return Some(Noticed::TookCharge);
            }
            Input::MouseMove(at) if !self.is_known && is_on_matrix(at) => {
                self.is_known = true;
                return Some(Noticed::Newcomer);
            }
            Input::MouseUp => {
                self.drop =
                    matches!(self.drop, Some(Dropping::Pressed(_) | Dropping::Clicked)).then_some(Dropping::Clicked);
            }
            _ if !self.is_in_charge || !is_live => {}
            Input::MouseDown(Button::Left, at) if is_on_matrix(at) => {
                self.drop = Some(Dropping::Pressed(now));
                self.held_at = Some(self.column);
            }
            Input::MouseDown(Button::Left, at) if table.hold_box().contains(at) => self.tap = Some(Action::Hold),
            Input::MiddleClick => self.tap = Some(Action::Hold),
            Input::MouseDown(Button::Right, _) => self.tap = Some(Action::RotateRight),
            Input::Scroll(rows) => self.scroll(rows, now),
            _ => {}
        }
        None
    }

    fn scroll(&mut self, rows: i32, now: Clock) {
        self.scrolled = if rows.signum() == self.scrolled.signum() { self.scrolled.saturating_add(rows) } else { rows };
        if self.scrolled.unsigned_abs() >= NOTCH.unsigned_abs() {
            self.scrolled = 0;
            if now >= self.next_turn {
                self.tap = Some(if rows > 0 { Action::RotateRight } else { Action::RotateLeft });
                self.next_turn = now + WHEEL_GAP;
            }
        }
    }

    /// The way that the piece has to go, if it has room to.
    fn way(&self, game: &Game) -> Option<Direction> {
        let piece = game.piece().filter(|_| self.is_in_charge && self.pinned_at.is_none())?;
        let off = self.held_at.unwrap_or(self.column) - middle(piece);
        let way = if off < 0.0 { Direction::Left } else { Direction::Right };
        // The console game takes no step while a piece is pushed down.
        let is_pushed = self.is_soft_dropping && game.rules().timing == Timing::Frames;
        (off.abs() > 0.5 && !is_pushed && game.matrix().fits(piece.moved(way.dx(), 0))).then_some(way)
    }

    /// What it presses next, of the moves that work. Call it until it gives nothing.
    pub fn commands(&mut self, game: &Game, works: &[Action], now: Clock) -> Option<Vec<Command>> {
        // A click was for the piece that has locked by itself meanwhile, and not for the next.
        if std::mem::replace(&mut self.pieces, game.tally().pieces) != game.tally().pieces || game.piece().is_none() {
            (self.drop, self.held_at, self.pinned_at) = (None, None, None);
        }
        let can_drop = works.contains(&Action::HardDrop);
        let is_aimed = self.way(game).is_none();
        match self.drop {
            Some(Dropping::Pressed(since)) if is_aimed && (!can_drop || now >= since + LONGEST_CLICK) => {
                self.drop = Some(Dropping::Soft);
            }
            Some(Dropping::Clicked) if is_aimed => {
                (self.drop, self.held_at) = (None, None);
                return can_drop.then(|| tap(Action::HardDrop));
            }
            Some(Dropping::Soft) | None => self.held_at = None,
            Some(_) => {}
        }
        let is_soft = self.drop == Some(Dropping::Soft);
        if std::mem::replace(&mut self.is_soft_dropping, is_soft) != is_soft {
            return Some(vec![if is_soft { Command::Press } else { Command::Release }(Action::SoftDrop)]);
        }
        // One that comes after a click is for the next piece.
        let is_due = self.drop != Some(Dropping::Clicked);
        if let Some(action) = self.tap.take_if(|_| is_due).filter(|action| works.contains(action)) {
            let is_grounded = game.piece().is_some() && game.piece() == game.ghost();
            self.pinned_at = (is_grounded && action != Action::Hold).then_some(self.column);
            return Some(tap(action));
        }
        let way = self.way(game).filter(|way| now >= self.next_step && works.contains(&way.action()))?;
        self.next_step = now + step_gap(game);
        Some(tap(way.action()))
    }

    /// When it next presses something with no input.
    pub fn next_change(&self, game: &Game) -> Option<Clock> {
        let soft = if let Some(Dropping::Pressed(since)) = self.drop { Some(since + LONGEST_CLICK) } else { None };
        soonest([self.way(game).map(|_| self.next_step), soft])
    }
}
