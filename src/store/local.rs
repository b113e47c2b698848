//! Times and days in the player's zone.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

/// In a `strftime` format.
pub fn local_time(time: Timestamp, format: &str) -> String {
    time.to_zoned_datetime(TimeZone::system()).strftime(format).to_string()
}

pub fn local_date(time: Timestamp) -> Date {
    time.to_zoned_datetime(TimeZone::system()).date()
}

/// When the next day begins.
pub fn local_midnight_after(time: Timestamp) -> Option<Timestamp> {
    Some(local_date(time).tomorrow().ok()?.to_zoned_datetime(TimeZone::system()).ok()?.timestamp())
}
