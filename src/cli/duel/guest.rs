//! The host's side of the Tetris Bot Protocol.

use std::thread;
use std::time::{Duration, Instant};

use super::process::{Forfeit, Process};
use crate::engine::duel::Duel;
use crate::formats::tbp::{BotMessage, HostMessage, Randomizer, RandomizerKind, Start};
use crate::game::{BAG, Placement, Position, Shape, Side};

/// How long a bot may take over each step of getting ready, and over an answer once its time is up.
const STARTING_TIME: Duration = Duration::from_secs(5);
const ANSWERING_TIME: Duration = Duration::from_secs(1);
/// Some bots answer with no moves until they have one, so they are asked again.
const RETRY_PAUSE: Duration = Duration::from_millis(2);

/// A bot that plays [`Side::Opponent`].
pub(super) struct Guest {
    process: Process,
    is_ready: bool,
    /// What it knows of a game in progress.
    known: Option<Known>,
}

struct Known {
    /// After its last placement, had no garbage risen.
    position: Position,
    played: Placement,
    dealt: usize,
}

/// As much of a position as a bot can know, which is all but its pending garbage.
pub(super) fn as_told(position: &Position) -> Position {
    Position::new(position.matrix().clone(), position.hold(), position.queue(), position.chain())
        .with_ruleset(*position.ruleset())
        .with_attack_state(position.attack_state())
}

impl Guest {
    pub fn new(process: Process) -> Guest {
        Guest { process, is_ready: false, known: None }
    }

    /// Tells it what has happened since its last placement, which sets it thinking.
    pub fn show(&mut self, duel: &Duel) -> Result<(), Forfeit> {
        if !self.is_ready {
            self.greet()?;
            self.is_ready = true;
        }
        let (position, dealt) = (duel.position(Side::Opponent), duel.dealt(Side::Opponent));
        match self.known.take() {
            Some(known) if duel.turns() > 0 && known.position.matrix() == position.matrix() => {
                self.process.send(&HostMessage::Play { played: known.played.into() });
                dealt[known.dealt..].iter().for_each(|&piece| self.process.send(&HostMessage::NewPiece { piece }));
            }
            known => {
                if known.is_some() {
                    self.process.send(&HostMessage::Stop);
                }
                let from_bag = &dealt[dealt.len() - dealt.len() % BAG..];
                let bag_state = Shape::ALL.into_iter().filter(|shape| !from_bag.contains(shape)).collect();
                self.process.send(&HostMessage::Start(Start::new(position, Some(Randomizer::SevenBag { bag_state }))));
            }
        }
        Ok(())
    }

    fn greet(&mut self) -> Result<(), Forfeit> {
        self.process
            .wait_for(Instant::now() + STARTING_TIME, |message| matches!(message, BotMessage::Info(_)).then_some(()))?;
        self.process.send(&HostMessage::Rules { randomizer: Some(RandomizerKind::SevenBag) });
        self.process.wait_for(Instant::now() + STARTING_TIME, |message| (message == BotMessage::Ready).then_some(()))
    }

    /// The first of its suggestions that the rules allow.
    pub fn choice(&mut self, duel: &Duel) -> Result<Placement, Forfeit> {
        let moves = self.suggestions()?;
        let allowed = moves.iter().copied().find_map(|placement| duel.as_allowed(Side::Opponent, placement));
        let played = allowed.ok_or(Forfeit::Illegal(moves[0].into()))?;
        let mut position = as_told(duel.position(Side::Opponent));
        position.place(played);
        self.known = Some(Known { position, played, dealt: duel.dealt(Side::Opponent).len() });
        Ok(played)
    }

    /// At least one.
    fn suggestions(&mut self) -> Result<Vec<Placement>, Forfeit> {
        let last_call = Instant::now() + ANSWERING_TIME;
        while Instant::now() < last_call {
            self.process.send(&HostMessage::Suggest);
            let moves = self.process.wait_for(Instant::now() + ANSWERING_TIME, |message| match message {
                BotMessage::Suggestion { moves } => Some(moves),
                _ => None,
            })?;
            if !moves.is_empty() {
                return Ok(moves.into_iter().map(Placement::from).collect());
            }
            thread::sleep(RETRY_PAUSE);
        }
        Err(Forfeit::NoMove)
    }
}
