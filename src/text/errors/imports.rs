//! Why a file from TETR.IO is refused.

use super::cause;
use crate::formats::tetrio::{self, Error};
use crate::store::ImportError;
use crate::t;
use crate::text::Text;

said!(ImportError, |error| {
    match error {
        ImportError::Read(why) => Text::sentences([t!("replay-unreadable"), cause(why)]),
        ImportError::Refused(error) => error.into(),
        ImportError::Store(error) => error.into(),
    }
});

said!(Error, |error| {
    match error {
        Error::NoJson => t!("import-no-json"),
        Error::Malformed(detail) => t!("import-malformed", detail = detail),
        Error::CutShort => t!("import-cut-short"),
        Error::Missing(part) => t!("import-missing", part = part),
        Error::Unsupported(option) => t!("import-unsupported", option = option),
        Error::OutOfRange(option) => t!("import-out-of-range", option = option),
        Error::TooManyPlayers => t!("import-too-many-players"),
        Error::TooLarge => t!("cause-too-large", size = tetrio::MAX_BYTES >> 20),
        Error::TooManyRounds => t!("import-too-many-rounds", most = tetrio::MAX_ROUNDS),
        Error::TooLong => t!("import-too-long", round = tetrio::MAX_ROUND_HOURS, file = tetrio::MAX_FILE_HOURS),
        Error::TooManyEvents => t!("import-too-many-events"),
    }
});
