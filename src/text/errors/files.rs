//! What is wrong with a stored file or a setting.

use std::io::{self, ErrorKind};

use crate::formats::tetrio;
use crate::game::{Handling, HandlingError};
use crate::history::ReplayError;
use crate::history::text::{FileError, excerpt, file_name};
use crate::store::StoreError;
use crate::store::settings::{Bindings, OutOfRange, Problem, Slip, SlipCause, ValueError};
use crate::t;
use crate::text::{Text, series};

/// Why a file can't be read or written, as a sentence of its own.
pub fn cause(error: &io::Error) -> Text {
    let inner = error.get_ref();
    if let Some(error) = inner.and_then(|inner| inner.downcast_ref::<FileError>()) {
        return error.into();
    }
    if let Some(error) = inner.and_then(|inner| inner.downcast_ref::<ReplayError>()) {
        return Text::own(excerpt(&error.to_string(), 100));
    }
    if let Some(error) = inner.and_then(|inner| inner.downcast_ref::<tetrio::Error>()) {
        return error.into();
    }
    match error.kind() {
        ErrorKind::NotFound => t!("cause-not-found"),
        ErrorKind::PermissionDenied => t!("cause-no-permission"),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => t!("cause-disk-full"),
        _ => t!("cause-other", detail = excerpt(&error.to_string(), 100)),
    }
}

/// What stops every file from being saved is said the same of each, and so only once.
fn unsaved(what: Text, why: &io::Error) -> Text {
    match why.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge if why.get_ref().is_none() => {
            t!("store-disk-full")
        }
        ErrorKind::ReadOnlyFilesystem => t!("store-disk-read-only"),
        _ => Text::sentences([what, cause(why)]),
    }
}

fn bad_set((set, rule): &(String, Option<String>)) -> Text {
    match rule {
        Some(rule) => t!("store-check-rule", set = set, rule = rule),
        None => t!("store-check-set", set = set),
    }
}

said!(StoreError, |error| {
    match error {
        StoreError::Read { path, cause: why } => {
            Text::sentences([t!("store-cannot-read", file = file_name(path)), cause(why)])
        }
        StoreError::Write { path, cause: why } => unsaved(t!("store-cannot-save", file = file_name(path)), why),
        StoreError::Log { folder, cause: why } => {
            unsaved(t!("store-cannot-save-progress", folder = excerpt(&folder.to_string_lossy(), 60)), why)
        }
        StoreError::Settings { cause: why } => Text::sentences([t!("store-settings-not-saved"), cause(why)]),
        StoreError::Newer { path, format } => t!("store-newer", file = file_name(path), format = Text::figure(format)),
        StoreError::NewerLines { path } => t!("store-newer-lines", file = file_name(path)),
        StoreError::Damaged { path, detail } => t!("store-damaged", file = file_name(path), detail = detail),
        StoreError::DamagedLine { path } => t!("store-damaged-line", file = file_name(path)),
        StoreError::Mistake { path, detail } => t!("store-mistake-at", file = file_name(path), detail = detail),
        StoreError::BadSets { path, sets } => {
            Text::sentences([t!("store-mistake", file = file_name(path))].into_iter().chain(sets.iter().map(bad_set)))
        }
        StoreError::SettingsSlip { slip, stopped_at } => Text::sentences([
            slip.into(),
            stopped_at.map(|line| t!("settings-file-stopped", line = Text::figure(line))).unwrap_or_default(),
            t!("settings-file-fix-first"),
        ]),
        StoreError::Setting(problem) => problem.into(),
        StoreError::Unmended(slip) => Text::sentences([t!("settings-file-change-not-saved"), slip.into()]),
        StoreError::SetAside { path, aside, cause: why } => {
            Text::sentences([t!("store-set-aside", file = file_name(path), aside = file_name(aside)), cause(why)])
        }
        StoreError::CutShort { path, aside } => t!("store-cut-short", file = file_name(path), aside = file_name(aside)),
    }
});

said!(FileError, |error| {
    match error {
        FileError::TooLarge(limit) => t!("cause-too-large", size = limit >> 20),
        FileError::NotPlain => t!("cause-not-plain"),
        FileError::ReadOnly => t!("cause-read-only"),
        FileError::Empty => t!("cause-empty"),
        FileError::NotText => t!("cause-not-text"),
        FileError::BadName => t!("cause-bad-name"),
    }
});

said!(Slip, |slip| {
    let (line, written) = (Text::figure(slip.line), &slip.written);
    match &slip.cause {
        SlipCause::Syntax(detail) => t!("settings-file-slip", line = line, written = written, detail = detail),
        SlipCause::NotText => t!("settings-file-not-text"),
        SlipCause::InTheWay(setting) => {
            t!("settings-file-in-the-way", line = line, written = written, setting = setting)
        }
    }
});

said!(Problem, |problem| {
    match problem {
        Problem::OutsideSection(name) => t!("settings-file-outside-section", name = name),
        Problem::Repeated { named, more } => {
            let named = named
                .iter()
                .map(|(name, line)| t!("settings-file-name-and-line", name = name, line = Text::figure(line)));
            let more = (*more > 0).then(|| t!("settings-file-more", count = more));
            t!("settings-file-repeated", names = series(named.chain(more)))
        }
        Problem::Value { setting, error } => match error {
            ValueError::NoSuchSetting => t!("settings-file-no-such-setting", setting = setting),
            ValueError::NotSingle => t!("settings-file-not-single", setting = setting),
            ValueError::Refused(detail) => t!("settings-file-refused", setting = setting, detail = detail),
            ValueError::TooManyNames => t!("settings-file-too-many-names", setting = setting, most = Bindings::MOST),
            ValueError::NotNames => t!("settings-file-not-names", setting = setting),
            ValueError::NoSuchKey(name) => t!("settings-file-no-such-key", setting = setting, name = name),
            ValueError::NoSuchButton(name) => t!("settings-file-no-such-button", setting = setting, name = name),
        },
    }
});

/// The figures are as they are typed, with no separators.
fn out_of_range(number: Text, min: Text, max: Text) -> Text {
    t!("settings-file-out-of-range", number = number, min = min, max = max)
}

said!(OutOfRange, |error| out_of_range(Text::figure(error.number), Text::figure(error.min), Text::figure(error.max)));
said!(HandlingError, |error| out_of_range(Text::figure(&error.0), Text::figure(0), Text::figure(Handling::MAX)));
