//! The four states of the program's loop, and every way from one to another.

/// Where the loop is. A pause is no state: the clock just isn't advanced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    /// The title, with a mode selected.
    Initialized,
    /// The countdown.
    Ready,
    /// The game.
    Playing,
    /// The result.
    GameOver,
}

/// Something that may change the [`State`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Trigger {
    /// Play, from the title or the result.
    Start,
    /// The countdown ran out.
    CountedDown,
    /// A top out or the goal.
    Ended,
    /// The restart key.
    Restart,
    /// The placement that ended the game was taken back.
    Undo,
    /// Back to the title.
    Leave,
}

impl State {
    /// The state after the trigger. One that means nothing here changes nothing.
    pub const fn after(self, trigger: Trigger) -> State {
        use State::{GameOver, Initialized, Playing, Ready};
        match (self, trigger) {
            (Initialized | GameOver, Trigger::Start) | (Ready | Playing | GameOver, Trigger::Restart) => Ready,
            (Ready, Trigger::CountedDown) | (GameOver, Trigger::Undo) => Playing,
            (Playing, Trigger::Ended) => GameOver,
            (_, Trigger::Leave) => Initialized,
            _ => self,
        }
    }
}
