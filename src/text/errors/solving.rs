//! What `solve` has to say of its input.

use super::visible;
use crate::engine::solver::{self, LimitError, Obstacle, PatternError, QueueSetError};
use crate::formats::finder::{self, CommentError, Oddity};
use crate::t;
use crate::text::{Text, series};

said!(finder::Error, |error| {
    match error {
        finder::Error::Fumen(cause) => cause.into(),
        finder::Error::Comment(cause) => cause.into(),
        finder::Error::Row(cause) => cause.into(),
        finder::Error::Page { wanted, last } => t!("solve-no-such-page", page = Text::figure(wanted), last = last),
        finder::Error::Lines(line) => t!("solve-too-many-lines", line = line),
    }
});

said!(CommentError, |error| {
    match error {
        CommentError::Unknown(option) => t!("solve-unknown-option", option = option),
        CommentError::NoValue(option) => t!("solve-option-without-value", option = option),
        CommentError::Value { option, value, takes } => {
            t!("solve-option-value", option = option, value = value, values = series(takes.iter().map(Text::figure)))
        }
        CommentError::Twice(option) => t!("solve-option-twice", option = option),
        CommentError::Stray(word) => t!("solve-stray-word", word = word),
    }
});

said!(Oddity, |oddity| {
    match oddity {
        Oddity::NotLocked => t!("solve-not-locked"),
        Oddity::NotInQuiz => t!("solve-not-in-quiz"),
    }
});

said!(Obstacle, |obstacle| {
    match obstacle {
        Obstacle::Height(rows) => t!("solve-stack-too-high", rows = rows),
        Obstacle::Cells(cells) => t!("solve-uneven-cells", cells = cells),
        Obstacle::Pieces(needed, given) => t!("solve-too-few-pieces", needed = needed, given = given),
    }
});

said!(LimitError, |error| {
    match error {
        LimitError::Lines(lines) => t!("solve-lines-limit", lines = lines, most = solver::MAX_LINES),
        LimitError::Pieces(needed) => t!("solve-pieces-limit", needed = needed, most = solver::MAX_PIECES),
        LimitError::Queues { queues, lines } => {
            t!("solve-queues-limit", queues = queues, lines = lines, most = solver::max_queues(*lines))
        }
    }
});

said!(QueueSetError, |error| {
    match error {
        QueueSetError::Empty => t!("pattern-empty"),
        QueueSetError::Pattern(pattern, error) => match error {
            PatternError::Part(character) => t!("pattern-part", pattern = pattern, character = visible(character)),
            PatternError::Letter(character) => t!("pattern-letter", pattern = pattern, character = visible(character)),
            PatternError::Twice(piece) => t!("pattern-twice", pattern = pattern, piece = piece),
            PatternError::Unclosed => t!("pattern-unclosed", pattern = pattern),
            PatternError::NoPiece => t!("pattern-no-piece", pattern = pattern),
            PatternError::Number(most) => t!("pattern-number", pattern = pattern, most = most),
            PatternError::TooLong => t!("pattern-too-long", pattern = pattern, most = solver::MAX_LENGTH),
        },
        QueueSetError::Length { text, length, first } => {
            t!("pattern-length", pattern = text, length = length, first = first)
        }
        QueueSetError::TooMany => t!("pattern-too-many-queues", power = solver::MAX_TOTAL.ilog10()),
        QueueSetError::TooIntricate => t!("pattern-too-intricate"),
    }
});
