//! The checks of a join code, and of what another machine sends. No socket is opened.

use std::collections::VecDeque;
use std::io::{self, ErrorKind, Read, Write};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::sync::{Arc, Mutex};

use minofall::Replay;
use minofall::game::{Command, Handling, Side};
use minofall::history::{Name, Notes, Timeline};
use minofall::net::handshake::{Credential, Credentials, GuestHandshake, GuestStep, HostHandshake, HostStep};
use minofall::net::wire::{LONGEST_LINE, MatchRules, Message, Ticket};
use minofall::net::{
    Adapter, Channel, Code, Connection, Dial, Endpoint, HostScope, Hosting, Lockstep, NetError, Network, NetworkAccess,
    Peer, PollFn, PortForward, Role, ServerSocket, Sockets, Status, Stream, Time,
};

const SECRET: u32 = 7;
const CREDENTIALS: Credentials = Credentials { secret: SECRET, ticket: Ticket(1) };
/// One line arrives in each step.
const STEP: Time = 250;

pub fn code(bytes: &[u8]) -> bool {
    let code = match Code::find(&String::from_utf8_lossy(bytes)) {
        Ok(code) => code,
        Err(error) => return super::refusal(&error.to_string()),
    };
    assert_eq!(code.to_string().parse().as_ref(), Ok(&code));
    assert_eq!(code.to_string().to_lowercase().parse().as_ref(), Ok(&code));
    for endpoint in code.endpoints() {
        let kept_here = NetworkAccess::Loopback.resolve(&endpoint, |_| panic!("a name was looked up"));
        assert!(kept_here.unwrap_or_default().iter().all(|address| address.ip().is_loopback()));
    }
    true
}

/// The bytes go to a host and to a guest from someone who lacks the secret, and never get in. Then they are noise on a
/// line between two who have it. They count as accepted if the host gives them its half of the key exchange.
pub fn handshake(bytes: &[u8]) -> bool {
    let [mut stranger, ours] = Pipe::ends();
    stranger.write_all(bytes).unwrap();
    assert!(!matches!(HostHandshake::new(Box::new(ours)).poll(CREDENTIALS, |_| true), Ok(HostStep::Done(..))));
    let is_answered = stranger.inbox.lock().unwrap().len() > 33;

    let [mut stranger, ours] = Pipe::ends();
    stranger.write_all(bytes).unwrap();
    assert!(!matches!(
        GuestHandshake::start(Box::new(ours), Credential::Secret(SECRET), 0).poll(),
        Ok(GuestStep::Done(_))
    ));

    if let [way, quiet, noise @ ..] = bytes {
        let mut ends = Pipe::ends();
        ends[usize::from(way % 2)].noise =
            std::iter::repeat_n(0, 2 * usize::from(*quiet)).chain(noise.iter().copied()).collect();
        only_what_was_sent_arrives(ends);
    }
    is_answered
}

fn only_what_was_sent_arrives([to_host, to_guest]: [Pipe; 2]) {
    let guest = GuestHandshake::start(Box::new(to_host), Credential::Secret(SECRET), 5);
    let Ok(HostStep::Pending(host)) = HostHandshake::new(Box::new(to_guest)).poll(CREDENTIALS, |_| true) else {
        return;
    };
    let Ok(GuestStep::Pending(guest)) = guest.poll() else { return };
    let Ok(HostStep::Done(mut host, hello)) = host.poll(CREDENTIALS, |_| true) else { return };
    assert_eq!((hello.resumes, hello.heard), (false, 5));
    host.flush();
    let Ok(GuestStep::Done(guest)) = guest.poll() else { return };
    let sent = Vec::from_iter((0..8).map(Message::Pong));
    let mut channels = [host, guest];
    for channel in &mut channels {
        sent.iter().for_each(|message| channel.send(message));
        channel.flush();
    }
    for channel in &mut channels {
        let arrived = Vec::from_iter(std::iter::from_fn(|| channel.receive().unwrap()));
        assert!(sent.starts_with(&arrived) && (arrived == sent) != channel.is_closed());
    }
}

/// The same lines go to the reader alone, to a host as from a guest, and to a guest as from a host.
pub fn wire(bytes: &[u8]) -> bool {
    let mut rest = bytes.to_vec();
    while let Ok(Some(message)) = Message::take(&mut rest) {
        assert!(message.to_line().len() <= LONGEST_LINE + 1);
        assert_eq!(Message::take(&mut message.to_line()), Ok(Some(message)));
    }
    let stays = [Role::Host, Role::Guest].map(|role| play(role, bytes));
    rest.is_empty() && stays.contains(&true)
}

/// A peer in this role, and the other end of its channel.
fn meet(role: Role, script: &Script, theirs: Pipe) -> (Connection, PollFn, Channel) {
    let peer = if role == Role::Host {
        let hosting = Hosting::with_secret(script, HostScope::Local, SECRET).expect("a script can listen");
        Peer::host(
            hosting,
            Name::default(),
            MatchRules { rounds_to_win: 2, sends: [100; 2], ruleset: Default::default() },
            1,
        )
    } else {
        Peer::guest(Box::new(script.clone()), Code::new((Ipv4Addr::LOCALHOST, 1).into(), SECRET), Name::default())
    };
    let connection = Connection::start(peer, || {});
    let mut poll = script.0.lock().unwrap().poll.take().expect("a connection is polled");
    let channel = if role == Role::Host {
        let mut step = GuestStep::Pending(GuestHandshake::start(Box::new(theirs), Credential::Secret(SECRET), 0));
        loop {
            poll();
            match step {
                GuestStep::Pending(handshake) => step = handshake.poll().expect("the secret is right"),
                GuestStep::Done(channel) => break channel,
            }
        }
    } else {
        let mut handshake = HostHandshake::new(Box::new(theirs));
        loop {
            poll();
            match handshake.poll(CREDENTIALS, |_| true).ok().expect("the secret is right") {
                HostStep::Pending(pending) => handshake = pending,
                HostStep::Done(channel, _) => break channel,
            }
        }
    };
    (connection, poll, channel)
}

/// Is ready for every round, and plays each with no keys. Returns whether the two are still together at the end.
fn play(role: Role, lines: &[u8]) -> bool {
    let [ours, theirs] = Pipe::ends();
    let script = Script(Arc::new(Mutex::new(Stage { now: 0, stream: Some(ours), poll: None })));
    let (connection, mut poll, mut channel) = meet(role, &script, theirs);
    let mut rounds: Vec<(Lockstep, Timeline)> = Vec::new();
    for line in lines.split_inclusive(|&byte| byte == b'\n') {
        channel.send_text(line);
        channel.flush();
        script.0.lock().unwrap().now += STEP;
        if poll().is_none() {
            break;
        }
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

/// A network with one other machine on it.
#[derive(Clone)]
struct Script(Arc<Mutex<Stage>>);

struct Stage {
    now: Time,
    /// To that machine, until it is taken.
    stream: Option<Pipe>,
    poll: Option<PollFn>,
}

impl Script {
    fn take_stream(&self) -> Option<Box<dyn Stream>> {
        Some(Box::new(self.0.lock().unwrap().stream.take()?))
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

    fn forward(&mut self, _: u16) -> Result<Box<dyn PortForward>, NetError> {
        Err(NetError::OutOfReach)
    }

    fn dial(&mut self, _: &Endpoint, _: Time) -> Dial {
        let script = self.clone();
        Box::new(move || Some(script.take_stream().ok_or(NetError::NobodyHosts)))
    }

    fn poll(&mut self, poll: PollFn) {
        self.0.lock().unwrap().poll = Some(poll);
    }
}

impl ServerSocket for Script {
    fn port(&self) -> u16 {
        Code::USUAL_PORT
    }

    fn accept(&mut self) -> Option<(Box<dyn Stream>, IpAddr)> {
        Some((self.take_stream()?, Ipv4Addr::LOCALHOST.into()))
    }
}

/// One end of a connection in memory.
struct Pipe {
    inbox: Arc<Mutex<VecDeque<u8>>>,
    outbox: Arc<Mutex<VecDeque<u8>>>,
    /// The bits that are flipped in what it writes next.
    noise: VecDeque<u8>,
}

impl Pipe {
    fn ends() -> [Pipe; 2] {
        let boxes: [Arc<Mutex<VecDeque<u8>>>; 2] = Default::default();
        [0, 1].map(|end| Pipe { inbox: boxes[end].clone(), outbox: boxes[1 - end].clone(), noise: VecDeque::new() })
    }
}

impl Read for Pipe {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        let mut inbox = self.inbox.lock().unwrap();
        if inbox.is_empty() { Err(ErrorKind::WouldBlock.into()) } else { inbox.read(bytes) }
    }
}

impl Write for Pipe {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.outbox.lock().unwrap().extend(bytes.iter().map(|byte| byte ^ self.noise.pop_front().unwrap_or(0)));
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
