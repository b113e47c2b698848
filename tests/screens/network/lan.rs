//! A network in memory, with delay, stalls and cuts, and a clock for each machine. It opens no socket and knows no name.

use std::collections::{BTreeMap, VecDeque};
use std::io::{self, ErrorKind, Read, Write};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::sync::{Arc, Mutex, MutexGuard};

use minofall::net::{Adapter, Dial, Endpoint, NetError, Network, PollFn, ServerSocket, Sockets, Stream, Time};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

/// What is on its way to one end of a connection. No bytes stand for the close.
type Lane = VecDeque<(Time, Vec<u8>)>;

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
    cut_until: Time,
    random: ChaCha8Rng,
    machines: Vec<Ipv4Addr>,
    wires: Vec<Wire>,
    /// The connections that wait at each open port.
    ports: BTreeMap<(Ipv4Addr, u16), VecDeque<usize>>,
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
        self.world().machines.push(ip);
        Machine { lan: self.clone(), ip, drift, adapters: vec![Adapter { ip, name: "wlan0".into() }] }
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

#[derive(Clone)]
pub struct Machine {
    lan: Lan,
    pub ip: Ipv4Addr,
    drift: i64,
    pub adapters: Vec<Adapter>,
}

impl Machine {
    pub fn connect(&self, ip: Ipv4Addr, port: u16) -> Result<Box<dyn Stream>, NetError> {
        let mut world = self.lan.world();
        let wire = world.wires.len();
        world.ports.get_mut(&(ip, port)).ok_or(NetError::NobodyHosts)?.push_back(wire);
        world.wires.push(Wire { ends: [self.ip, ip], lanes: Default::default(), is_dead: false, is_reset: false });
        Ok(Box::new(End { lan: self.lan.clone(), wire, side: 0 }))
    }
}

impl Network for Machine {
    fn open(&self) -> Result<Box<dyn Sockets>, NetError> {
        Ok(Box::new(self.clone()))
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
        let key = (self.ip, at.port());
        if self.lan.world().ports.contains_key(&key) {
            return Err(ErrorKind::AddrInUse.into());
        }
        self.lan.world().ports.insert(key, VecDeque::new());
        Ok(Box::new(Port { lan: self.lan.clone(), key }))
    }

    fn dial(&mut self, place: &Endpoint, patience: Time) -> Dial {
        let (machine, place, began) = (self.clone(), place.clone(), self.lan.world().now);
        Box::new(move || {
            let Some(IpAddr::V4(ip)) = place.ip() else { return Some(Err(NetError::UnknownName)) };
            let world = machine.lan.world();
            if !world.machines.contains(&ip) || began < world.cut_until {
                return (world.now >= began + patience).then_some(Err(NetError::Unreachable));
            }
            let is_through = world.now >= began + world.delay.0 + world.delay.1;
            drop(world);
            is_through.then(|| machine.connect(ip, place.port))
        })
    }

    fn poll(&mut self, poll_fn: PollFn) {
        self.lan.world().poll_fns.push((self.ip, 0, poll_fn));
    }
}

struct Port {
    lan: Lan,
    key: (Ipv4Addr, u16),
}

impl ServerSocket for Port {
    fn port(&self) -> u16 {
        self.key.1
    }

    fn accept(&mut self) -> Option<(Box<dyn Stream>, IpAddr)> {
        let wire = self.lan.world().ports.get_mut(&self.key)?.pop_front()?;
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
        self.lan.world().send(self.wire, 1 - self.side, bytes);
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
