//! The lines that set a match's terms, and its players' names and handling.

use crate::app::draw::Rect;
use crate::app::widgets::{self, Look};
use crate::game::{Mode, Side};
use crate::store::Profile;
use crate::store::settings::{Seat, Settings};
use crate::t;
use crate::text::{self, Text};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Term {
    Rounds,
    Handicap,
    Rules,
    Name(Side),
    Handling(Side),
}

impl Term {
    /// Each group under its heading.
    pub fn groups() -> [(Text, Vec<Term>); 3] {
        let of = |side| (t!("player-number", number = side as usize + 1), vec![Term::Name(side), Term::Handling(side)]);
        [(t!("versus-match"), vec![Term::Rounds, Term::Handicap, Term::Rules]), of(Side::Player), of(Side::Opponent)]
    }

    pub fn label(self) -> Text {
        match self {
            Term::Rounds => t!("versus-rounds"),
            Term::Handicap => t!("versus-handicap"),
            Term::Rules => t!("ruleset-label"),
            Term::Name(_) => t!("versus-name"),
            Term::Handling(_) => t!("versus-handling"),
        }
    }

    pub fn zone(row: Rect) -> Rect {
        widgets::zone(row, 250.0)
    }

    pub fn look(self, profile: &Profile, row: Rect) -> Look {
        let versus = profile.settings.versus;
        let value = match (self, versus.handicap.get()) {
            (Term::Rounds, _) => text::number(versus.rounds_to_win.get()),
            (Term::Rules, _) => text::preset(profile.choices().variant(Mode::Versus).preset()),
            (Term::Handicap, 0) => t!("versus-no-handicap"),
            (Term::Handicap, steps) => t!("versus-handicap-steps", steps = steps, player = versus.helps_player.get()),
            (Term::Name(_) | Term::Handling(_), _) => return Look::Row,
        };
        Look::Choice(value, Term::zone(row))
    }

    /// What a line that has no arrows shows.
    pub fn value(self, settings: &Settings) -> Option<Text> {
        match self {
            Term::Rounds | Term::Handicap | Term::Rules => None,
            Term::Name(side) => Some(text::player(settings.names(), side)),
            Term::Handling(side) => {
                let handling = settings.handling_of(Seat::of(side));
                let is_own = handling != settings.handling;
                Some(if is_own {
                    t!("versus-own-handling", das = handling.das_ms, arr = handling.arr_ms)
                } else {
                    t!("versus-usual-handling")
                })
            }
        }
    }

    pub fn help(self, settings: &Settings) -> Text {
        match self {
            Term::Rounds => t!("versus-rounds-help"),
            Term::Handicap => {
                text::handicap(settings.versus.terms(), settings.names()).unwrap_or_else(|| t!("versus-handicap-help"))
            }
            Term::Rules => t!("ruleset-league-about"),
            Term::Name(Side::Player) => t!("versus-first-name-help"),
            Term::Name(Side::Opponent) => t!("versus-second-name-help"),
            Term::Handling(_) => t!("versus-handling-help"),
        }
    }
}
