//! What the medals are called, and what each takes.

use super::{Text, rival, time};
use crate::game::Variant;
use crate::learn::medals::{Medal, Requirement};
use crate::t;

/// Its selector in a message.
fn selector(medal: Medal) -> &'static str {
    match medal {
        Medal::Bronze => "bronze",
        Medal::Silver => "silver",
        Medal::Gold => "gold",
    }
}

pub fn medal_won(medal: Medal) -> Text {
    t!("medal-won", medal = selector(medal))
}

/// What the next medal takes, for a player who holds this one. There is none if the variant has no medals.
pub fn next_medal(variant: Variant, held: Option<Medal>) -> Option<Text> {
    let Some(next) = Medal::after(held) else { return Some(t!("medal-all-won")) };
    let medal = selector(next);
    Some(match next.requirement(variant)? {
        Requirement::Points(count) => t!("medal-for-points", medal = medal, count = count),
        Requirement::Under(limit) => t!("medal-for-time", medal = medal, time = time(limit)),
        Requirement::Lasting(limit) => t!("medal-for-lasting", medal = medal, time = time(limit)),
        Requirement::Grade(grade) => t!("medal-for-grade", medal = medal, grade = grade.name()),
        Requirement::Beating(level) => t!("medal-for-beating", medal = medal, name = rival(level)),
    })
}
