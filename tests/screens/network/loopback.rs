//! Real sockets and threads, on ports of the test's own.

use std::io::Read;
use std::net::{TcpListener, TcpStream};
use std::time::{Duration, Instant};

use minofall::game::Handling;
use minofall::history::{Name, Notes, Timeline};
use minofall::net::wire::MatchRules;
use minofall::net::{Code, Connection, HostScope, Hosting, Lockstep, NetError, Network, NetworkAccess, Peer, Status};

fn wait_until(what: &str, mut is_so: impl FnMut() -> bool) {
    let start = Instant::now();
    while !is_so() {
        assert!(start.elapsed() < Duration::from_secs(30), "waited in vain for {what}");
        std::thread::sleep(Duration::from_millis(10));
    }
}

fn join(code: Code) -> Connection {
    Connection::start(Peer::guest(NetworkAccess::Loopback.open().unwrap(), code, Name::default()), || {})
}

#[test]
fn a_round_runs_on_over_tcp_while_one_side_has_no_frames() {
    let hosting = Hosting::with_secret(&NetworkAccess::Loopback, HostScope::At(([127, 0, 0, 1], 0).into()), 7).unwrap();
    let code = hosting.offer().codes[0].0.clone();
    let address = ([127, 0, 0, 1], code.endpoints()[0].port).into();
    let rules = MatchRules { rounds_to_win: 1, sends: [100; 2], ruleset: Default::default() };
    let host = Connection::start(Peer::host(hosting, Name::default(), rules, 1), || {});
    let mut idle = TcpStream::connect(address).unwrap();
    let wrong = join(Code::new(address, 8));
    wait_until("a refusal", || wrong.peer().view().status == Status::Ended(NetError::WrongCode));

    let guest = join(code);
    wait_until("the start", || {
        [&host, &guest].into_iter().for_each(|side| side.peer().get_ready(Handling::default()));
        guest.peer().view().is_playing
    });
    let mut timeline = Timeline::new(guest.peer().setup().unwrap().clone(), Notes::default()).unwrap();
    let mut lockstep = Lockstep::new(&timeline);
    wait_until("the host's promises", || {
        lockstep.follow(&mut guest.peer(), &mut timeline);
        timeline.round().time() > 600
    });
    drop(host);
    wait_until("the farewell", || guest.peer().view().status == Status::Ended(NetError::Left));
    assert_eq!(idle.read(&mut [0]).unwrap_or(0), 0);
}

#[test]
fn a_port_that_is_taken_is_named() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = taken.local_addr().unwrap();
    assert_eq!(
        Hosting::with_secret(&NetworkAccess::Loopback, HostScope::At(address), 7).err(),
        Some(NetError::PortInUse(address.port()))
    );
}
