//! Quizzes: comments such as `#Q=[H](C)NNN;more` that give the hold, the current shape and the next ones.
//!
//! A quiz moves on as pages lock pieces, and once its shapes are used up the text after the `;` takes its place.
//! The odd cases go as in the `tetris-fumen` package, so that a page reads the same here as in other tools.

use std::fmt;

use crate::game::Shape;

/// The letters are kept as written: a lower-case one is valid, but no piece uses it up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quiz {
    hold: Option<char>,
    current: Option<char>,
    rest: String,
}

impl Quiz {
    pub fn new(hold: Option<Shape>, queue: &[Shape]) -> Quiz {
        let mut letters = queue.iter().map(|shape| shape.letter());
        Quiz { hold: hold.map(Shape::letter), current: letters.next(), rest: letters.collect() }
    }

    pub fn parse(comment: &str) -> Option<Quiz> {
        let text: String = comment.strip_prefix("#Q=")?.split_whitespace().collect();
        let (hold, text) = text.strip_prefix('[')?.split_once("](")?;
        let (current, rest) = text.split_once(')')?;
        let slot = |text: &str| if text.is_empty() { Some(None) } else { text.parse().ok().filter(is_shape).map(Some) };
        Some(Quiz { hold: slot(hold)?, current: slot(current)?, rest: rest.into() })
    }

    /// The held shape, and the others from the current one on.
    pub fn shapes(&self) -> (Option<Shape>, Vec<Shape>) {
        let letters = self.current.into_iter().chain(self.rest.chars());
        (self.hold.and_then(Shape::from_letter), letters.map_while(Shape::from_letter).collect())
    }

    /// What follows the `;`, once there is nothing before it.
    fn sequel(&self) -> Option<&str> {
        if self.hold.is_some() || self.current.is_some() {
            return None;
        }
        self.rest.strip_prefix(';')
    }

    /// The quiz after `shape` is placed, or `None` if it wasn't on offer.
    fn after(&self, shape: Shape) -> Option<Quiz> {
        let used = Some(shape.letter());
        let mut rest = self.rest.chars();
        let is_next = self.rest.starts_with(shape.letter());
        let (hold, current) = if used == self.current || used == self.hold {
            let hold = if used == self.current { self.hold } else { self.current };
            (hold, if self.rest.starts_with(';') { None } else { rest.next() })
        } else if is_next && self.hold.is_none() {
            (self.current, rest.nth(1))
        } else if is_next && self.current.is_none() {
            (self.hold, Some(rest.nth(1)?))
        } else {
            return None;
        };
        current.iter().all(is_shape).then(|| Quiz { hold, current, rest: rest.collect() })
    }

    /// Fills an empty current slot from the hold or the queue, or else ends the quiz.
    fn refilled(&self) -> Caption {
        if self.current.is_some() {
            return Caption::Quiz(self.clone());
        }
        let mut rest = self.rest.chars();
        match self.hold.or_else(|| rest.next()) {
            None => Caption::Plain(String::new()),
            Some(';') => Caption::new(rest.as_str()),
            Some(letter) if is_shape(&letter) => {
                Caption::Quiz(Quiz { hold: None, current: Some(letter), rest: rest.collect() })
            }
            Some(_) => Caption::Quiz(self.clone()),
        }
    }
}

fn is_shape(letter: &char) -> bool {
    Shape::from_letter(*letter).is_some()
}

/// What a comment says to a player: the text after any quizzes, on one line.
pub fn words(comment: &str) -> String {
    let parts: Vec<&str> = comment.split(';').skip_while(|part| Quiz::parse(part).is_some()).collect();
    parts.join(";").replace(char::is_control, " ").trim().to_owned()
}

impl fmt::Display for Quiz {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#Q=[{}]({}){}", String::from_iter(self.hold), String::from_iter(self.current), self.rest)
    }
}

/// The comment that later pages inherit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Caption {
    Plain(String),
    Quiz(Quiz),
}

impl Caption {
    pub fn new(comment: &str) -> Caption {
        Quiz::parse(comment).map_or_else(|| Caption::Plain(comment.into()), Caption::Quiz)
    }

    /// The text of a page that has no comment of its own.
    pub fn shown(&self) -> String {
        let tidied = match self.past_finished_quiz() {
            Caption::Quiz(quiz) => quiz.refilled(),
            plain => plain,
        };
        match tidied {
            Caption::Plain(text) => text,
            Caption::Quiz(quiz) => quiz.to_string(),
        }
    }

    /// Moves a quiz on past a page that locks this shape, or no shape.
    pub fn lock(&mut self, shape: Option<Shape>) {
        if let Caption::Quiz(quiz) = self.past_finished_quiz() {
            *self = shape.and_then(|shape| quiz.after(shape)).map_or_else(|| quiz.refilled(), Caption::Quiz);
        }
    }

    fn past_finished_quiz(&self) -> Caption {
        match self {
            Caption::Quiz(quiz) => quiz.sequel().map_or_else(|| self.clone(), Caption::new),
            Caption::Plain(_) => self.clone(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What is shown after each of `shapes` locks.
    fn play(comment: &str, shapes: &str) -> Vec<String> {
        let mut caption = Caption::new(comment);
        let lock = |letter| {
            caption.lock(Shape::from_letter(letter));
            caption.shown()
        };
        shapes.chars().map(lock).collect()
    }

    #[test]
    fn a_piece_comes_from_the_current_slot_the_hold_or_past_an_empty_hold() {
        assert_eq!(play("#Q=[](T)IOSZ", "TOIZS"), ["#Q=[](I)OSZ", "#Q=[I](S)Z", "#Q=[S](Z)", "#Q=[](S)", ""]);
    }

    #[test]
    fn a_shape_that_is_not_on_offer_changes_nothing() {
        assert_eq!(play("#Q=[L] (T) IO", "I."), ["#Q=[L](T)IO", "#Q=[L](T)IO"]);
    }

    #[test]
    fn what_follows_a_semicolon_takes_over() {
        assert_eq!(play("#Q=[](T);#Q=[](I)O;done", "TIOT"), ["#Q=[](I)O;done", "#Q=[](O);done", "done", "done"]);
    }

    #[test]
    fn a_malformed_quiz_is_an_ordinary_comment() {
        assert_eq!(play("#Q=[TT](I) O", "I"), ["#Q=[TT](I) O"]);
    }
}
