//! From keys and buttons to commands. Several may work one action, which is down while any of them is.

use crate::app::input::{Input, Source};
use crate::game::{Action, Command, Side};

#[derive(Default)]
pub struct Controls {
    down: Vec<(Source, Side, Action)>,
}

impl Controls {
    /// A second key for an action that is down presses it afresh, so that two fingers can alternate.
    pub fn press(&mut self, source: Source, side: Side, action: Action) -> Vec<(Side, Command)> {
        let mut commands = self.release(|held| held == source);
        if self.is_down(side, action) {
            commands.push((side, Command::Release(action)));
        }
        self.down.push((source, side, action));
        commands.push((side, Command::Press(action)));
        commands
    }

    /// The releases that an input comes to.
    pub fn follow(&mut self, input: &Input) -> Vec<(Side, Command)> {
        self.release(|source| input.lifts(source))
    }

    fn release(&mut self, is_lifted: impl Fn(Source) -> bool) -> Vec<(Side, Command)> {
        let lifted: Vec<_> = self.down.extract_if(.., |&mut (source, ..)| is_lifted(source)).collect();
        let last_ones = lifted.into_iter().filter(|&(_, side, action)| !self.is_down(side, action));
        last_ones.map(|(_, side, action)| (side, Command::Release(action))).collect()
    }

    pub fn clear(&mut self) {
        self.down.clear();
    }

    /// Presses for the steering keys that are down, for a game that did not see them go down.
    pub fn steering(&self) -> Vec<(Side, Command)> {
        let steering =
            self.down.iter().filter(|(_, _, action)| action.direction().is_some() || *action == Action::SoftDrop);
        steering.map(|&(_, side, action)| (side, Command::Press(action))).collect()
    }

    pub fn is_any_down(&self) -> bool {
        !self.down.is_empty()
    }

    pub fn holds(&self, source: Source) -> bool {
        self.down.iter().any(|&(held, ..)| held == source)
    }

    pub fn is_down(&self, side: Side, action: Action) -> bool {
        self.down.iter().any(|&(_, held_side, held)| (held_side, held) == (side, action))
    }
}
