//! An exercise's buttons. Only those that matter now are shown, and the others' keys are in the More menu.

use super::attempt::{Attempt, Status};
use crate::app::draw::{Canvas, GAP, Rect};
use crate::app::widgets::{Hint, draw_keyed_button};
use crate::store::settings::{Bindings, Chord, Control, Key, Seat, Shortcut};
use crate::t;
use crate::text::Text;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Button {
    Hint,
    Next,
    Show,
    Restart,
    /// Opens the lesson with this id. It has the first free place, before the first piece.
    Lesson(&'static str),
}

impl Button {
    const ALL: [Button; 4] = [Button::Hint, Button::Next, Button::Show, Button::Restart];

    fn matters(self, attempt: &Attempt) -> bool {
        let is_solved = matches!(attempt.status, Status::Solved { .. });
        match self {
            Button::Hint => !is_solved,
            Button::Next => true,
            Button::Show => !is_solved && !matches!(attempt.status, Status::Trying),
            Button::Restart => !attempt.placements.is_empty(),
            Button::Lesson(_) => attempt.placements.is_empty(),
        }
    }

    /// `next` is what going on is called.
    fn hint(self, attempt: &Attempt, next: &Text, keys: &Bindings) -> Hint {
        match self {
            Button::Hint => Hint::shortcut(keys, Shortcut::Hint),
            Button::Show => Hint::shortcut(keys, Shortcut::Analysis).labelled(t!("exercise-show-me")),
            Button::Restart => Hint::shortcut(keys, Shortcut::Restart),
            Button::Lesson(_) => Hint::new(lesson_key(keys).as_slice(), t!("exercise-open-lesson")),
            Button::Next if matches!(attempt.status, Status::Solved { .. }) => Hint::new(&[Key::Enter], next),
            // While the game is steered, a pad's button for Enter rotates.
            Button::Next => Hint::new(&[skip_key(keys)], next).on_pad(&[]),
        }
    }
}

fn is_free(key: Key, bindings: &Bindings) -> bool {
    let mut controls = Control::of_seat(Seat::Solo).chain(Control::shortcuts());
    !controls.any(|control| bindings.keys(control).contains(&Chord::plain(key)))
}

/// The key that leaves an exercise unsolved, which a stray Enter must not: Tab, unless the player has another use for it.
pub fn skip_key(bindings: &Bindings) -> Key {
    if is_free(Key::Tab, bindings) { Key::Tab } else { Key::Enter }
}

pub fn lesson_key(bindings: &Bindings) -> Option<Key> {
    [Key::L, Key::F12].into_iter().find(|&key| is_free(key, bindings))
}

/// Each keeps its place, in two rows or in one column.
pub fn places(area: Rect, attempt: &Attempt, lesson: Option<&'static str>) -> impl Iterator<Item = (Button, Rect)> {
    let across = if area.w > area.h { 2 } else { 1 };
    let free = if Button::Show.matters(attempt) { 3 } else { 2 };
    let buttons = Button::ALL.into_iter().enumerate().chain(lesson.map(|id| (free, Button::Lesson(id))));
    let places = buttons.map(move |(index, button)| (button, area.cell(index, 4, across, GAP / 2.0)));
    places.filter(|(button, _)| button.matters(attempt))
}

pub fn draw(
    canvas: &mut Canvas,
    area: Rect,
    attempt: &Attempt,
    lesson: Option<&'static str>,
    next: &Text,
    keys: &Bindings,
) {
    for (button, place) in places(area, attempt, lesson) {
        let is_lit = button == Button::Next && matches!(attempt.status, Status::Solved { .. });
        draw_keyed_button(canvas, place, &button.hint(attempt, next, keys), is_lit);
    }
}

/// The hints for what has no button just now.
pub fn others(attempt: &Attempt, keys: &Bindings) -> Vec<Hint> {
    let undo = Hint::shortcut(keys, Shortcut::Undo);
    if matches!(attempt.status, Status::Solved { .. }) {
        return vec![undo.aside()];
    }
    let hidden = Button::ALL.into_iter().filter(|button| !button.matters(attempt));
    let hidden = hidden.map(|button| button.hint(attempt, &Text::default(), keys).aside());
    hidden.chain([if attempt.placements.is_empty() { undo.aside() } else { undo }]).collect()
}
