//! The lines that set a match's terms, and its players' names and handling.

use crate::app::draw::Rect;
use crate::app::widgets::Look;
use crate::game::Side;
use crate::store::settings::{Seat, Settings};
use crate::text;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Term {
    Rounds,
    Handicap,
    Name(Side),
    Handling(Side),
}

impl Term {
    /// Each group under its heading.
    pub const GROUPS: [(&str, [Term; 2]); 3] = [
        ("The match", [Term::Rounds, Term::Handicap]),
        ("Player 1", [Term::Name(Side::Player), Term::Handling(Side::Player)]),
        ("Player 2", [Term::Name(Side::Opponent), Term::Handling(Side::Opponent)]),
    ];

    pub fn label(self) -> &'static str {
        match self {
            Term::Rounds => "Rounds to win",
            Term::Handicap => "Handicap",
            Term::Name(_) => "Name",
            Term::Handling(_) => "Handling",
        }
    }

    pub fn zone(row: Rect) -> Rect {
        Rect { x: row.right() - 266.0, w: 250.0, ..row }
    }

    pub fn look(self, settings: &Settings, row: Rect) -> Look {
        let versus = settings.versus;
        let value = match (self, versus.handicap.get()) {
            (Term::Rounds, _) => versus.rounds_to_win.get().to_string(),
            (Term::Handicap, 0) => "None".into(),
            (Term::Handicap, steps) => format!("+{steps} for player {}", versus.helps_player.get()),
            (Term::Name(_) | Term::Handling(_), _) => return Look::Row,
        };
        Look::Choice(value.into(), Term::zone(row))
    }

    /// What a line that has no arrows shows.
    pub fn value(self, settings: &Settings) -> Option<String> {
        match self {
            Term::Rounds | Term::Handicap => None,
            Term::Name(side) => Some(text::player(settings.names(), side).to_string()),
            Term::Handling(side) => {
                let handling = settings.handling_of(Seat::of(side));
                let is_own = handling != settings.handling;
                Some(if is_own {
                    format!("DAS {} · ARR {}", handling.das_ms, handling.arr_ms)
                } else {
                    "As in Settings".into()
                })
            }
        }
    }

    pub fn help(self, settings: &Settings) -> String {
        match self {
            Term::Rounds => "The first to win this many rounds takes the match, against the CPU too".into(),
            Term::Handicap => text::handicap(settings.versus.terms(), settings.names())
                .unwrap_or_else(|| "Lets a newcomer send more garbage, and an expert less".into())
                .to_string(),
            Term::Name(Side::Player) => "The left side, and your name on another machine".into(),
            Term::Name(Side::Opponent) => "The right side of a shared keyboard".into(),
            Term::Handling(_) => "How quickly this player's held keys repeat on a shared keyboard".into(),
        }
    }
}
