//! `minofall bot`: the engine as a Tetris Bot Protocol bot.

use std::sync::mpsc::{self, TryRecvError};
use std::{io, thread};

use super::{Failure, print};
use crate::engine::duel::has_room_for;
use crate::engine::search::Search;
use crate::formats::tbp::{BotMessage, HostMessage, Info, Message};
use crate::game::{Placement, Position};

/// However soon a host asks, it gets a whole line of play: about a millisecond's thought.
const FEWEST_NODES: u64 = 5_000;

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: &Args) -> Result<(), Failure> {
    let (sender, messages) = mpsc::sync_channel(16);
    thread::spawn(move || {
        let mut input = io::stdin().lock();
        while let Some(message) = HostMessage::read(&mut input).transpose() {
            let is_last = message.is_err();
            if sender.send(message).is_err() || is_last {
                break;
            }
        }
    });
    print(info().to_line())?;
    let mut bot = Bot::default();
    loop {
        let mut next = messages.try_recv();
        if matches!(next, Err(TryRecvError::Empty)) {
            bot.think(|| {
                next = messages.try_recv();
                matches!(next, Err(TryRecvError::Empty))
            });
        }
        let Ok(message) = next.or_else(|_| messages.recv()) else { return Ok(()) };
        match message.map_err(Failure::new)? {
            HostMessage::Quit => return Ok(()),
            message => {
                if let Some(reply) = bot.handle(message).map_err(Failure::new)? {
                    print(reply.to_line())?;
                }
            }
        }
    }
}

fn info() -> BotMessage {
    let (name, version) = ("Minofall".into(), env!("CARGO_PKG_VERSION").into());
    BotMessage::Info(Info { name, version, author: "The Minofall project".into(), features: Vec::new() })
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("the host played a move that can't be made")]
pub struct ImpossibleMove;

/// The bot's side of the protocol, with no input, output or clock.
#[derive(Default)]
pub struct Bot {
    position: Option<Position>,
    /// Of that position, once it has begun.
    search: Option<Search>,
}

impl Bot {
    /// Takes a message, and returns the reply if it has one. Whatever comes between games is ignored.
    pub fn handle(&mut self, message: HostMessage) -> Result<Option<BotMessage>, ImpossibleMove> {
        match (message, &mut self.position) {
            (HostMessage::Rules { .. }, _) => return Ok(Some(BotMessage::Ready)),
            (HostMessage::Suggest, _) => return Ok(Some(self.suggestion())),
            (HostMessage::Start(start), position) => *position = Some(start.position()),
            (HostMessage::Stop | HostMessage::Quit, position) => *position = None,
            (HostMessage::NewPiece { piece }, Some(position)) => position.push(piece),
            (HostMessage::Play { played }, Some(position)) => play(position, played.into())?,
            _ => return Ok(None),
        }
        self.search = None;
        Ok(None)
    }

    /// Thinks while `go_on` says so, or until there is nothing more to think about.
    pub fn think(&mut self, mut go_on: impl FnMut() -> bool) {
        if let Some(search) = self.search() {
            search.run(|_| go_on());
        }
    }

    fn suggestion(&mut self) -> BotMessage {
        let ranking = self.search().map(|search| {
            search.run(|judged| judged < FEWEST_NODES);
            search.ranking()
        });
        BotMessage::Suggestion { moves: ranking.into_iter().flatten().map(|(placement, _)| placement.into()).collect() }
    }

    fn search(&mut self) -> Option<&mut Search> {
        let position = self.position.as_ref()?;
        if position.queue().len() == 0 && position.hold().is_none() {
            return None;
        }
        Some(self.search.get_or_insert_with(|| Search::for_versus(position)))
    }
}

/// How a shape got to its place is the host's business, since its rules may differ.
fn play(position: &mut Position, placement: Placement) -> Result<(), ImpossibleMove> {
    if !has_room_for(position, placement.piece) {
        return Err(ImpossibleMove);
    }
    position.place(placement);
    Ok(())
}
