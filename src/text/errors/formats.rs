//! Why a replay, a setup, a name or a fumen is refused.

use super::{cause, visible};
use crate::formats::fumen::{self, Fault};
use crate::formats::screenshot;
use crate::game::{Command, CustomError, HEIGHT, LengthError, RowError, SetupError, WIDTH};
use crate::history::{NEWEST_FORMAT, Name, NameError, Replay, ReplayError};
use crate::t;
use crate::text::{Text, series};

said!(ReplayError, |error| {
    match error {
        ReplayError::Read(why) => Text::sentences([t!("replay-unreadable"), cause(why)]),
        ReplayError::Malformed(detail) => t!("replay-malformed", detail = detail),
        ReplayError::NewerFormat(format) => t!("replay-newer", format = Text::figure(format), newest = NEWEST_FORMAT),
        ReplayError::Backwards(from, to) => t!("replay-backwards", from = Text::figure(from), to = Text::figure(to)),
        ReplayError::OutOfTime(time) => t!("replay-out-of-time", time = Text::figure(time)),
        ReplayError::Setup(cause) => cause.into(),
        ReplayError::PaintOutside(x, y) => t!("replay-paint-outside", x = Text::figure(x), y = Text::figure(y)),
        ReplayError::TooLarge => t!("replay-too-large", size = Replay::MAX_BYTES >> 20),
        ReplayError::GarbageRows(rows) => {
            t!("replay-garbage-rows", rows = Text::figure(rows), most = Command::MOST_GARBAGE)
        }
        ReplayError::Unsaveable => t!("replay-unsaveable"),
    }
});

said!(SetupError, |error| {
    match error {
        SetupError::Level { mode, level, offered } => t!(
            "setup-level",
            mode = mode.name(),
            level = Text::figure(level),
            min = offered.start(),
            max = offered.end()
        ),
        SetupError::PieceDoesNotFit => t!("setup-piece-does-not-fit"),
        SetupError::Solo(mode) => t!("setup-solo", mode = mode.name()),
        SetupError::Unplayable(detail) => t!("setup-unplayable", detail = detail),
        SetupError::Length { mode, .. } if mode.lengths().is_empty() => t!("setup-no-lengths", mode = mode.name()),
        SetupError::Length { mode, length } => t!(
            "setup-length",
            mode = mode.name(),
            length = Text::figure(length),
            lengths = series(mode.lengths().iter().map(Text::figure))
        ),
        SetupError::Custom(cause) => Text::sentences([t!("setup-bad-rules"), cause.into()]),
    }
});

said!(CustomError, |error| {
    match error {
        CustomError::PastLimit { rule, value, limits } => {
            t!("custom-past-limit", rule = rule, least = limits.start(), most = limits.end(), value = value)
        }
        CustomError::CurveWithoutGravity => t!("custom-curve-without-gravity"),
        CustomError::NothingToDig => t!("custom-nothing-to-dig"),
        CustomError::GarbageInWell => t!("custom-garbage-in-well"),
    }
});

said!(RowError, |error| {
    match error {
        RowError::TooMany => t!("board-too-many-rows", most = HEIGHT),
        RowError::Width(row) => t!("board-row-width", row = row, width = WIDTH),
        RowError::Letter(row, character) => t!("board-row-letter", row = row, character = visible(character)),
    }
});

said!(LengthError, |_error| t!("setup-bad-length"));
said!(NameError, |_error| t!("name-too-long", most = Name::LONGEST));

said!(fumen::Error, |error| {
    match error {
        fumen::Error::NoHeader => t!("fumen-error-no-header"),
        fumen::Error::Version(version) => t!("fumen-error-version", version = version),
        fumen::Error::Character(character) => t!("fumen-error-character", character = visible(character)),
        fumen::Error::Page(page, fault) => match fault {
            Fault::CutShort => t!("fumen-error-cut-short", page = page),
            Fault::Colour => t!("fumen-error-colour", page = page),
            Fault::PieceOutside => t!("fumen-error-piece-outside", page = page),
            Fault::Comment => t!("fumen-error-comment", page = page),
            Fault::LongComment => t!("fumen-error-long-comment", page = page),
        },
        fumen::Error::TextTooLong => t!("fumen-error-too-long", size = fumen::MAX_TEXT >> 20),
        fumen::Error::TooManyPages => t!("fumen-error-too-many-pages", most = fumen::MAX_PAGES),
        fumen::Error::TooHigh(rows) => t!("fumen-error-too-high", rows = rows, most = fumen::MAX_HEIGHT),
        fumen::Error::QueueTooLong => t!("fumen-error-queue-too-long"),
    }
});

said!(screenshot::Error, |error| {
    match error {
        screenshot::Error::Damaged => t!("screenshot-damaged"),
        screenshot::Error::TooLarge => t!("screenshot-too-large", most = screenshot::LONGEST_SIDE),
        screenshot::Error::NoGrid => t!("screenshot-no-grid"),
        screenshot::Error::NoBlocks => t!("screenshot-no-blocks"),
    }
});
