//! A network in memory, with delay, stalls and cuts, and a clock for each machine. It opens no socket and knows no name.

use std::collections::{BTreeMap, VecDeque};
use std::io::{self, ErrorKind, Read, Write};
use std::net::{IpAddr, Ipv4Addr, SocketAddr, SocketAddrV4};
use std::sync::{Arc, Mutex, MutexGuard};

use minofall::net::{
    Adapter, Dial, Endpoint, NetError, Network, PollFn, PortForward, PortStatus, RouterError, ServerSocket, Sockets,
    Stream, Time,
};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

/// What is on its way to one end of a connection. No bytes stand for the close.
type Lane = VecDeque<(Time, Vec<u8>)>;

/// Sees each write, with the number of its connection and the end that it goes to (0 for the caller), and may change it.
pub type Tap = Box<dyn FnMut(usize, usize, &mut Vec<u8>) + Send>;

/// Every home's router gives this outside port, at the address that ends as its machine's does.
pub const PUBLIC_PORT: u16 = 50_000;
const ROUTER_DELAY: Time = 300;

struct Wire {
    ends: [Ipv4Addr; 2],
    lanes: [Lane; 2],
    /// It was cut, and swallows whatever is written.
    is_dead: bool,
    /// Its ends are told of the cut.
    is_reset: bool,
}

pub struct World {
    pub now: Time,
    /// The least and the most that anything takes, each way.
    pub delay: (Time, Time),
    /// Nothing that is sent from now on arrives before this.
    pub stalled_until: Time,
    /// A machine that does nothing at all, as when its program is stopped.
    pub frozen: Option<Ipv4Addr>,
    pub tap: Option<Tap>,
    /// Why the routers open no port, if they don't.
    pub router_error: Option<RouterError>,
    pub router_requests: usize,
    /// Each public address that is open, with where it leads.
    pub forwards: BTreeMap<SocketAddr, SocketAddr>,
    /// Until then every call fails at once, as on a Mac that is asking for permission.
    pub denied_until: Time,
    cut_until: Time,
    random: ChaCha8Rng,
    machines: Vec<IpAddr>,
    wires: Vec<Wire>,
    /// Each open port, with its machine and the connections that wait at it.
    ports: BTreeMap<SocketAddr, (Ipv4Addr, VecDeque<usize>)>,
    poll_fns: Vec<(Ipv4Addr, Time, PollFn)>,
}

impl World {
    fn send(&mut self, wire: usize, to: usize, bytes: &[u8]) {
        let arrives = self.stalled_until.max(self.now) + self.random.random_range(self.delay.0..=self.delay.1);
        if !self.wires[wire].is_dead {
            self.wires[wire].lanes[to].push_back((arrives, bytes.into()));
        }
    }

    /// Every connection ends, and all that is on its way is lost.
    pub fn cut(&mut self, length: Time, is_told: bool) {
        self.cut_until = self.now + length;
        for wire in &mut self.wires {
            (wire.lanes, wire.is_dead, wire.is_reset) = (Default::default(), true, is_told);
        }
    }

    pub fn open_ports(&self) -> usize {
        self.ports.len()
    }

    /// How many there have been.
    pub fn connections(&self) -> usize {
        self.wires.len()
    }

    fn has_mail(&self, ip: Ipv4Addr) -> bool {
        let mut lanes = self.wires.iter().flat_map(|wire| wire.ends.iter().zip(&wire.lanes));
        lanes.any(|(&end, lane)| end == ip && lane.front().is_some_and(|&(arrives, _)| arrives <= self.now))
    }
}

#[derive(Clone)]
pub struct Lan(Arc<Mutex<World>>);

impl Lan {
    pub fn new(seed: u64) -> Lan {
        let (machines, wires, ports, poll_fns) = Default::default();
        let (random, delay) = (ChaCha8Rng::seed_from_u64(seed), (10, 10));
        let world = World {
            now: 0,
            delay,
            stalled_until: 0,
            frozen: None,
            tap: None,
            router_error: None,
            router_requests: 0,
            forwards: BTreeMap::new(),
            denied_until: 0,
            cut_until: 0,
            random,
            machines,
            wires,
            ports,
            poll_fns,
        };
        Lan(Arc::new(Mutex::new(world)))
    }

    pub fn world(&self) -> MutexGuard<'_, World> {
        self.0.lock().unwrap_or_else(|poisoned| poisoned.into_inner())
    }

    /// Its clock gains this many thousandths.
    pub fn machine(&self, number: u8, drift: i64) -> Machine {
        let ip = Ipv4Addr::new(192, 168, 1, number);
        self.world().machines.push(ip.into());
        Machine { lan: self.clone(), ip, drift, adapters: vec![adapter(ip.into(), "wlan0", true)] }
    }

    /// Lets time pass, and then does what each connection's thread would.
    pub fn pass(&self, time: Time) {
        self.world().now += time;
        let mut poll_fns = std::mem::take(&mut self.world().poll_fns);
        poll_fns.retain_mut(|(ip, due, poll_fn)| {
            let world = self.world();
            let (now, is_woken) = (world.now, world.frozen != Some(*ip) && (world.now >= *due || world.has_mail(*ip)));
            drop(world);
            !is_woken || poll_fn().map(|rest| *due = now + rest).is_some()
        });
        self.world().poll_fns.append(&mut poll_fns);
    }
}

pub fn adapter(ip: IpAddr, name: &str, is_default: bool) -> Adapter {
    Adapter { ip, name: name.into(), is_up: true, is_default }
}

#[derive(Clone)]
pub struct Machine {
    lan: Lan,
    pub ip: Ipv4Addr,
    drift: i64,
    pub adapters: Vec<Adapter>,
}

impl Machine {
    pub fn add_address(&mut self, ip: IpAddr) {
        self.lan.world().machines.push(ip);
        self.adapters.push(adapter(ip, "wlan0", true));
    }

    pub fn connect(&self, ip: impl Into<IpAddr>, port: u16) -> Result<Box<dyn Stream>, NetError> {
        let mut world = self.lan.world();
        let wire = world.wires.len();
        let (ip, queue) = world.ports.get_mut(&SocketAddr::new(ip.into(), port)).ok_or(NetError::NobodyHosts)?;
        queue.push_back(wire);
        let ip = *ip;
        world.wires.push(Wire { ends: [self.ip, ip], lanes: Default::default(), is_dead: false, is_reset: false });
        Ok(Box::new(End { lan: self.lan.clone(), wire, side: 0 }))
    }
}

impl Network for Machine {
    fn open(&self) -> Result<Box<dyn Sockets>, NetError> {
        Ok(Box::new(self.clone()))
    }

    fn wait(&self, time: Time) {
        self.lan.pass(time);
    }
}

impl Sockets for Machine {
    fn now(&self) -> Time {
        self.lan.world().now * (1000 + self.drift) as Time / 1000
    }

    fn adapters(&self) -> Vec<Adapter> {
        self.adapters.clone()
    }

    fn listen(&mut self, at: SocketAddr) -> io::Result<Box<dyn ServerSocket>> {
        let key = if at.ip().is_unspecified() { (self.ip, at.port()).into() } else { at };
        if self.lan.world().ports.contains_key(&key) {
            return Err(ErrorKind::AddrInUse.into());
        }
        self.lan.world().ports.insert(key, (self.ip, VecDeque::new()));
        Ok(Box::new(Port { lan: self.lan.clone(), key }))
    }

    fn forward(&mut self, port: u16) -> Result<Box<dyn PortForward>, NetError> {
        let mut world = self.lan.world();
        let public = SocketAddrV4::new([203, 0, 113, self.ip.octets()[3]].into(), PUBLIC_PORT);
        world.router_requests += 1;
        if world.router_error.is_none() {
            world.forwards.insert(public.into(), (self.ip, port).into());
        }
        Ok(Box::new(Forward { lan: self.lan.clone(), public, answers: world.now + ROUTER_DELAY }))
    }

    fn dial(&mut self, place: &Endpoint, patience: Time) -> Dial {
        let (machine, place, began) = (self.clone(), place.clone(), self.lan.world().now);
        Box::new(move || {
            let Some(ip) = place.ip() else { return Some(Err(NetError::UnknownName)) };
            let world = machine.lan.world();
            if world.now < world.denied_until {
                return Some(Err(NetError::NoPermission));
            }
            let dialled = SocketAddr::new(ip, place.port);
            let to = world.forwards.get(&dialled).copied().unwrap_or(dialled);
            if !world.machines.contains(&to.ip()) || began < world.cut_until {
                return (world.now >= began + patience).then_some(Err(NetError::Unreachable));
            }
            let is_through = world.now >= began + world.delay.0 + world.delay.1;
            drop(world);
            is_through.then(|| machine.connect(to.ip(), to.port()))
        })
    }

    fn poll(&mut self, poll_fn: PollFn) {
        self.lan.world().poll_fns.push((self.ip, 0, poll_fn));
    }
}

struct Forward {
    lan: Lan,
    public: SocketAddrV4,
    answers: Time,
}

impl PortForward for Forward {
    fn status(&self) -> PortStatus {
        let world = self.lan.world();
        let answer = world.router_error.map_or(PortStatus::Open(self.public), PortStatus::Failed);
        if world.now < self.answers { PortStatus::Asking } else { answer }
    }
}

impl Drop for Forward {
    fn drop(&mut self) {
        self.lan.world().forwards.remove(&self.public.into());
    }
}

struct Port {
    lan: Lan,
    key: SocketAddr,
}

impl ServerSocket for Port {
    fn port(&self) -> u16 {
        self.key.port()
    }

    fn accept(&mut self) -> Option<(Box<dyn Stream>, IpAddr)> {
        let wire = self.lan.world().ports.get_mut(&self.key)?.1.pop_front()?;
        let from = self.lan.world().wires[wire].ends[0];
        Some((Box::new(End { lan: self.lan.clone(), wire, side: 1 }), from.into()))
    }
}

impl Drop for Port {
    fn drop(&mut self) {
        self.lan.world().ports.remove(&self.key);
    }
}

struct End {
    lan: Lan,
    wire: usize,
    side: usize,
}

impl Read for End {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        let mut world = self.lan.world();
        let (now, wire) = (world.now, &mut world.wires[self.wire]);
        if wire.is_reset {
            return Err(ErrorKind::ConnectionReset.into());
        }
        let lane = &mut wire.lanes[self.side];
        let Some((_, chunk)) = lane.front_mut().filter(|(arrives, _)| *arrives <= now) else {
            return Err(ErrorKind::WouldBlock.into());
        };
        let count = chunk.as_slice().read(bytes)?;
        chunk.drain(..count);
        if count > 0 && chunk.is_empty() {
            lane.pop_front();
        }
        Ok(count)
    }
}

impl Write for End {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut world = self.lan.world();
        let mut sent = bytes.to_vec();
        if let Some(tap) = &mut world.tap {
            tap(self.wire, 1 - self.side, &mut sent);
        }
        if !sent.is_empty() {
            world.send(self.wire, 1 - self.side, &sent);
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Drop for End {
    fn drop(&mut self) {
        let mut world = self.lan.world();
        world.send(self.wire, 1 - self.side, &[]);
        world.wires[self.wire].ends[self.side] = Ipv4Addr::UNSPECIFIED;
    }
}
