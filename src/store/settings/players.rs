//! The sections of `settings.toml` that are about matches and their two players.

use serde::{Deserialize, Serialize};

use super::{Bounded, Seat, Settings};
use crate::game::{Handling, Side, Terms};
use crate::history::Name;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Matches {
    pub rounds_to_win: Bounded<1, 7>,
    /// Between two people. The CPU has its levels instead.
    pub handicap: Bounded<0, 4>,
    /// The player whom the handicap helps.
    pub helps_player: Bounded<1, 2>,
}

/// Player 1 is also the one at this machine in a match between two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub name: Name,
    /// Whether their own section of handling applies on a shared keyboard, and not the common one.
    pub own_handling: bool,
}

impl Default for Matches {
    fn default() -> Matches {
        Matches { rounds_to_win: Bounded(2), handicap: Bounded(0), helps_player: Bounded(2) }
    }
}

impl Matches {
    pub fn helped(&self) -> Side {
        Side::BOTH[usize::from(self.helps_player.get() - 1)]
    }

    pub fn terms(&self) -> Terms {
        Terms::default().helping(self.helped(), self.handicap.get().into())
    }

    /// Along one line, from the most help for player 1 to the most for player 2.
    pub fn step_handicap(&mut self, by: i32) {
        let toward_second = if self.helped() == Side::Opponent { 1 } else { -1 };
        let place = i32::from(self.handicap.get()) * toward_second + by;
        self.handicap = Bounded::clamped(place.abs());
        self.helps_player = Bounded(if place < 0 { 1 } else { 2 });
    }
}

impl Seat {
    /// Who plays a side on a shared keyboard.
    pub fn of(side: Side) -> Seat {
        if side == Side::Player { Seat::First } else { Seat::Second }
    }
}

impl Settings {
    pub fn names(&self) -> [Name; 2] {
        [self.player_1.name, self.player_2.name]
    }

    pub fn player_mut(&mut self, side: Side) -> &mut Player {
        if side == Side::Player { &mut self.player_1 } else { &mut self.player_2 }
    }

    pub fn handling_of(&self, seat: Seat) -> Handling {
        match seat {
            Seat::First if self.player_1.own_handling => self.handling_player_1,
            Seat::Second if self.player_2.own_handling => self.handling_player_2,
            _ => self.handling,
        }
    }

    /// With `None` a player goes back to the common handling, and that goes back to the default.
    pub fn set_handling(&mut self, seat: Seat, handling: Option<Handling>) {
        let (player, own) = match seat {
            Seat::Solo => return self.handling = handling.unwrap_or_default(),
            Seat::First => (&mut self.player_1, &mut self.handling_player_1),
            Seat::Second => (&mut self.player_2, &mut self.handling_player_2),
        };
        (player.own_handling, *own) = (handling.is_some(), handling.unwrap_or_default());
    }
}
