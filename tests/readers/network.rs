//! The checks of a join code, and of what another machine sends. No socket is opened.

use std::collections::VecDeque;
use std::io::{self, ErrorKind, Read, Write};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::sync::{Arc, Mutex};

use minofall::Replay;
use minofall::game::{Command, Handling, Side};
use minofall::history::{Name, Notes, Timeline};
use minofall::net::wire::{LONGEST_LINE, MatchRules, Message};
use minofall::net::{
    Adapter, Code, Connection, Dial, Endpoint, Invitation, Lockstep, NetError, Network, NetworkAccess, Peer, PollFn,
    ServerSocket, Sockets, Status, Stream, Time,
};

const SECRET: u32 = 7;
/// One line arrives in each step.
const STEP: Time = 250;

pub fn code(bytes: &[u8]) -> bool {
    let code = match String::from_utf8_lossy(bytes).parse::<Code>() {
        Ok(code) => code,
        Err(error) => return super::refusal(&error.to_string()),
    };
    assert_eq!(code.to_string().parse().as_ref(), Ok(&code));
    assert_eq!(code.to_string().to_lowercase().parse().as_ref(), Ok(&code));
    let kept_here = NetworkAccess::Loopback.resolve(&code.endpoint(), |_| panic!("a name was looked up"));
    assert!(kept_here.unwrap_or_default().iter().all(|address| address.ip().is_loopback()));
    true
}

/// The same lines go to the reader alone, to a host as from a guest, and to a guest as from a host.
pub fn wire(bytes: &[u8]) -> bool {
    let mut rest = bytes.to_vec();
    while let Ok(Some(message)) = Message::take(&mut rest) {
        assert!(message.to_line().len() <= LONGEST_LINE + 1);
        assert_eq!(Message::take(&mut message.to_line()), Ok(Some(message)));
    }
    let (to_host, to_guest) = (Script::new(bytes), Script::new(bytes));
    let invitation = Invitation::new(&to_host, None, SECRET).expect("a script can listen");
    let code = invitation.codes()[0].0.clone();
    let host = Peer::host(invitation, Name::default(), MatchRules { rounds_to_win: 2, sends: [100; 2] }, 1);
    let guest = Peer::guest(Box::new(to_guest.clone()), code, Name::default(), 1);
    let stays = [play(host, &to_host), play(guest, &to_guest)];
    rest.is_empty() && stays.contains(&true)
}

/// Is ready for every round, and plays each with no keys. Returns whether the two are still together at the end.
fn play(peer: Peer, script: &Script) -> bool {
    let connection = Connection::start(peer, || {});
    let mut poll_fn = script.0.lock().unwrap().poll_fn.take().expect("a connection is tended");
    let mut rounds: Vec<(Lockstep, Timeline)> = Vec::new();
    // A guest needs a step to dial and one to knock.
    poll_fn();
    poll_fn();
    while script.step() && poll_fn().is_some() {
        let mut peer = connection.peer();
        if let Some(setup) = peer.setup()
            && peer.view().state.rounds as usize > rounds.len()
        {
            let timeline = Timeline::new(setup.clone(), Notes::default()).expect("a round can be set up");
            rounds.push((Lockstep::new(&timeline), timeline));
        }
        if let Some((lockstep, timeline)) = rounds.last_mut() {
            lockstep.follow(&mut peer, timeline);
        }
        peer.get_ready(Handling::default());
    }
    for (_, timeline) in rounds {
        let replay = Replay::from_bytes(timeline.to_replay().to_json().as_bytes()).expect("a round can be saved");
        assert_eq!(replay.play().verdict(), timeline.round().verdict());
        for input in replay.inputs() {
            assert!(input.side == Side::Opponent && matches!(input.command, Command::Press(_) | Command::Release(_)));
        }
    }
    let status = connection.peer().view().status;
    status == Status::Connected
}

/// A network on which one other machine says these lines, whatever it is told.
#[derive(Clone)]
struct Script(Arc<Mutex<Stage>>);

#[derive(Default)]
struct Stage {
    now: Time,
    lines: VecDeque<Vec<u8>>,
    arrived: VecDeque<u8>,
    has_called: bool,
    poll_fn: Option<PollFn>,
}

impl Script {
    fn new(bytes: &[u8]) -> Script {
        let lines = bytes.split_inclusive(|&byte| byte == b'\n').map(Vec::from).collect();
        Script(Arc::new(Mutex::new(Stage { lines, ..Stage::default() })))
    }

    fn step(&self) -> bool {
        let mut stage = self.0.lock().unwrap();
        let Some(line) = stage.lines.pop_front() else { return false };
        stage.arrived.extend(line);
        stage.now += STEP;
        true
    }
}

impl Network for Script {
    fn open(&self) -> Result<Box<dyn Sockets>, NetError> {
        Ok(Box::new(self.clone()))
    }
}

impl Sockets for Script {
    fn now(&self) -> Time {
        self.0.lock().unwrap().now
    }

    fn adapters(&self) -> Vec<Adapter> {
        Vec::new()
    }

    fn listen(&mut self, _: SocketAddr) -> io::Result<Box<dyn ServerSocket>> {
        Ok(Box::new(self.clone()))
    }

    fn dial(&mut self, _: &Endpoint, _: Time) -> Dial {
        let script = self.clone();
        Box::new(move || Some(Ok(Box::new(script.clone()))))
    }

    fn poll(&mut self, poll_fn: PollFn) {
        self.0.lock().unwrap().poll_fn = Some(poll_fn);
    }
}

impl ServerSocket for Script {
    fn port(&self) -> u16 {
        Code::USUAL_PORT
    }

    fn accept(&mut self) -> Option<(Box<dyn Stream>, IpAddr)> {
        let has_called = std::mem::replace(&mut self.0.lock().unwrap().has_called, true);
        if has_called { None } else { Some((Box::new(self.clone()), Ipv4Addr::LOCALHOST.into())) }
    }
}

impl Read for Script {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        let arrived = &mut self.0.lock().unwrap().arrived;
        if arrived.is_empty() { Err(ErrorKind::WouldBlock.into()) } else { arrived.read(bytes) }
    }
}

impl Write for Script {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
