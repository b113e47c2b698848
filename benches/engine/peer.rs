//! Cold Clear 2 as a solo player. It thinks by nodes and not by time, so that a busy machine doesn't weaken it.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::thread;
use std::time::Duration;

use minofall::engine::board::Board;
use minofall::engine::movegen::moves::{self, Turns};
use minofall::engine::movegen::routes::identity;
use minofall::formats::tbp::{HostMessage, Message, Move, Randomizer, RandomizerKind, Start};
use minofall::game::{Outcome, PREVIEW, Placement, Position, Shape};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;
use serde_json::Value;

/// A position, and the bags that feed it.
#[derive(Clone)]
pub struct Solo {
    pub position: Position,
    bag: Vec<Shape>,
    seed: u64,
}

impl Solo {
    /// It goes on with the rest of a bag, and then whole ones, in an order that the seed decides.
    pub fn new(position: Position, mut bag: Vec<Shape>, seed: u64) -> Solo {
        bag.shuffle(&mut ChaCha8Rng::seed_from_u64(seed));
        let mut solo = Solo { position, bag, seed };
        solo.fill_queue();
        solo
    }

    fn fill_queue(&mut self) {
        while self.position.queue().len() <= PREVIEW {
            if self.bag.is_empty() {
                self.seed = self.seed.wrapping_mul(1_000_003).wrapping_add(1);
                self.bag = Shape::ALL.to_vec();
                self.bag.shuffle(&mut ChaCha8Rng::seed_from_u64(self.seed));
            }
            self.position.push(self.bag.pop().expect("it was just filled"));
        }
    }

    /// Returns `None` if that topped out.
    pub fn place(&mut self, placement: Placement) -> Option<Outcome> {
        let outcome = self.position.place(placement);
        self.fill_queue();
        let spawns = !self.position.is_blocked_out();
        (spawns && !outcome.topped_out).then_some(outcome)
    }
}

pub struct Peer {
    child: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
}

impl Peer {
    pub fn start(program: &str) -> Peer {
        let mut child = Command::new(program).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().expect("it starts");
        let (input, output) = child.stdin.take().zip(child.stdout.take()).expect("both are piped");
        let mut peer = Peer { child, input, output: BufReader::new(output) };
        peer.read();
        peer.send(&HostMessage::Rules { randomizer: Some(RandomizerKind::SevenBag) });
        peer.read();
        peer
    }

    fn send(&mut self, message: &HostMessage) {
        self.input.write_all((message.to_line() + "\n").as_bytes()).expect("it listens");
    }

    fn read(&mut self) -> Value {
        let mut line = String::new();
        self.output.read_line(&mut line).expect("it answers");
        serde_json::from_str(&line).expect("it answers in JSON")
    }

    /// Its placement after at least this many nodes, or when it has no more to look at.
    pub fn choose(&mut self, solo: &Solo, nodes: u64) -> Option<Placement> {
        const MOST_IDLE_POLLS: u32 = 300;
        let randomizer = Randomizer::SevenBag { bag_state: solo.bag.clone() };
        self.send(&HostMessage::Start(Start::new(&solo.position, Some(randomizer))));
        let (mut searched, mut idle) = (0, 0);
        let answer = loop {
            thread::sleep(Duration::from_millis(1));
            self.send(&HostMessage::Suggest);
            let answer = self.read();
            let before = std::mem::replace(&mut searched, answer["move_info"]["nodes"].as_u64().expect("a count"));
            idle = if searched == before { idle + 1 } else { 0 };
            if searched >= nodes || idle >= MOST_IDLE_POLLS {
                break answer;
            }
        };
        self.send(&HostMessage::Stop);
        let suggested: Vec<Move> = serde_json::from_value(answer["moves"].clone()).expect("a list of moves");
        let board = Board::of(solo.position.matrix());
        let is_legal = |&placement: &Placement| {
            moves::placements(&board, placement.piece.shape, Turns::Quarter).contains(&identity(placement))
        };
        suggested.into_iter().map(Placement::from).find(is_legal)
    }
}

impl Drop for Peer {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
