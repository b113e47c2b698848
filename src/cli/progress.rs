//! `minofall progress`: print the profile's totals.

use jiff::Timestamp;

use super::{Failure, complain, print};
use crate::store::{Paths, Totals, local_date};

pub fn run() -> Result<(), Failure> {
    let mut notices = Vec::new();
    let totals = Totals::read(&Paths::from_environment(), local_date(Timestamp::now()), &mut notices);
    notices.iter().for_each(complain);
    print(serde_json::to_string(&totals).map_err(Failure::new)?)
}
