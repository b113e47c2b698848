//! `minofall progress`: print the profile's totals.

use jiff::Timestamp;

use super::{Failure, print, report};
use crate::store::{Paths, Totals, local_date};

pub fn run() -> Result<(), Failure> {
    let mut notices = Vec::new();
    let totals = Totals::read(&Paths::from_environment(), local_date(Timestamp::now()), &mut notices);
    notices.iter().for_each(|notice| report(format_args!("minofall: {notice}")));
    print(serde_json::to_string(&totals).map_err(Failure::new)?)
}
