//! What somebody on the way between two friends can see and do.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex};

use minofall::app::Opening;
use minofall::game::{Action, Side};
use minofall::history::Name;
use minofall::net::{Code, Sockets};
use minofall::t;

use super::hand::{Bare, Guess, Hand};
use super::pair::{Pair, SECRET, assert_agree};
use crate::driver::Key;

const RECORD: usize = 64;
/// All that goes to the guest and to the host before the first record.
const HANDSHAKE: [usize; 2] = [GREETING.len() + 33 + 48, GREETING.len() + 33 + 56];
const GREETING: &[u8] = b"{\"knock\":{\"version\":2}}\n";

/// For each connection, what has gone to the guest and to the host.
type Recording = Arc<Mutex<Vec<[Vec<u8>; 2]>>>;

fn record(pair: &Pair) -> Recording {
    let recording = Recording::default();
    let shared = recording.clone();
    pair.lan.world().tap = Some(Box::new(move |connection, to, bytes| {
        let mut all = shared.lock().unwrap();
        let count = all.len().max(connection + 1);
        all.resize_with(count, Default::default);
        all[connection][to].extend(&*bytes);
    }));
    recording
}

#[test]
fn the_wire_shows_no_name_key_or_secret_before_a_cut_or_after() {
    let mut pair = Pair::apart(0, [0; 2]);
    let recording = record(&pair);
    for (seat, name) in pair.seats.iter_mut().zip(["Annabelle", "Bonifacio"]) {
        seat.driver.app.settings_mut().player_1.name = Name::new(name).unwrap();
    }
    pair.meet();
    pair.go_on();
    pair.lan.world().cut(100, true);
    pair.seats[1].tap(Key::Left);
    pair.pass(2500);
    pair.top_out(1);
    pair.expect(["Bonifacio", "Annabelle"]);

    let connections = recording.lock().unwrap().clone();
    assert_eq!(connections.len(), 2);
    let words = ["Annabelle", "Bonifacio", "+left", Action::HardDrop.name(), "\"key\"", "clock", "welcome"];
    let mut hidden = Vec::from_iter(words.map(Vec::from));
    hidden.extend([SECRET.to_string().into(), SECRET.to_be_bytes().into(), SECRET.to_le_bytes().into()]);
    let all = connections.concat().concat();
    for part in hidden {
        assert!(!all.windows(part.len()).any(|window| window == part), "{part:?}");
    }
    // Nothing but the greeting is ever said twice, so no key or nonce is used again.
    let mut seen = BTreeSet::new();
    for stream in connections.iter().flatten() {
        let greeting = stream.iter().position(|&byte| byte == b'\n').unwrap();
        assert!(stream.starts_with(b"{\"knock\":{\"version\":2"));
        assert!(stream[greeting..].windows(12).all(|window| seen.insert(window)));
    }
}

#[test]
fn every_key_takes_the_same_room_on_the_wire() {
    let mut pair = Pair::playing();
    let recording = record(&pair);
    let keys =
        [Action::Left, Action::RotateRight, Action::HardDrop, Action::Hold].map(|one| pair.seats[1].driver.key_of(one));
    for (index, key) in keys.into_iter().enumerate() {
        pair.seats[1].tap(key);
        assert_eq!(recording.lock().unwrap()[0][1].len(), 2 * RECORD * (index + 1));
    }
}

#[derive(Clone, Copy, Debug)]
enum Damage {
    Flip,
    Drop(usize),
    /// So many bytes come twice.
    Replay(usize),
}

/// Damages the first connection once, at this many bytes from now on.
fn damage(pair: &Pair, way: usize, at: usize, damage: Damage) {
    let mut passed = 0;
    pair.lan.world().tap = Some(Box::new(move |connection, to, bytes| {
        if (connection, to) != (0, way) {
            return;
        }
        let start = passed;
        passed += bytes.len();
        if (start..passed).contains(&at) {
            let at = at - start;
            match damage {
                Damage::Flip => bytes[at] ^= 1 << (at % 8),
                Damage::Drop(count) => drop(bytes.drain(at..at + count)),
                Damage::Replay(count) => drop(bytes.splice(at..at, bytes[at..at + count].to_vec())),
            }
        }
    }));
}

#[test]
fn a_changed_dropped_or_replayed_byte_ends_the_connection_and_the_round_goes_on_over_another() {
    let bytes = [0, 20, RECORD - 1]
        .into_iter()
        .flat_map(|at| [Damage::Flip, Damage::Drop(1), Damage::Replay(1)].map(|how| (at, how)));
    for (at, how) in bytes.chain([(0, Damage::Drop(RECORD)), (0, Damage::Replay(RECORD))]) {
        for way in 0..2 {
            let mut pair = Pair::playing();
            damage(&pair, way, at, how);
            pair.seats[way].tap(Key::Left);
            pair.seats[1 - way].tap(Key::Space);
            pair.pass(1000);
            assert_eq!(pair.lan.world().connections(), 2, "{how:?} at {at}");
            assert_eq!(pair.seats[way].pieces(Side::Opponent), 1, "{how:?} at {at}");
            pair.top_out(way);
            let [hosts, guests] = pair.replays();
            assert_agree(&hosts[0], &guests[0]);
        }
    }
}

#[test]
fn no_damaged_byte_of_a_handshake_goes_unnoticed() {
    let mut pair = Pair::apart(0, [0; 2]);
    let code = pair.seats[0].host();
    for (way, length) in HANDSHAKE.into_iter().enumerate() {
        for (at, how) in (0..length).flat_map(|at| [(at, Damage::Flip), (at, Damage::Drop(1))]) {
            let first = pair.lan.world().connections();
            damage(&pair, way, at, how);
            let mut tap = pair.lan.world().tap.take().unwrap();
            pair.lan.world().tap =
                Some(Box::new(move |connection, to, bytes| tap(connection.wrapping_sub(first), to, bytes)));
            pair.seats[1].open(Opening::Join(code.clone()));
            pair.pass(4500);
            assert!(
                pair.seats[1].driver.shows(t!("lobby-no-match")),
                "{how:?} at {at}: {:?}",
                pair.seats[1].driver.texts()
            );
            // But for a changed version, which would be the same again.
            assert!(
                [&*t!("lobby-try-again"), "plays another way"].iter().any(|text| pair.seats[1].driver.shows(text)),
                "{at}"
            );
        }
    }
}

#[test]
fn a_first_handshake_that_is_cut_is_no_wrong_code_and_can_be_tried_again() {
    let (mut pair, code) = Pair::hosting();
    damage(&pair, 0, GREETING.len() + 33, Damage::Drop(48));
    pair.seats[1].open(Opening::Join(code));
    pair.pass(500);
    pair.lan.world().cut(0, true);
    pair.pass(500);
    pair.seats[1].driver.expect(t!("net-error-interrupted"));
    pair.seats[1].driver.choose(t!("lobby-try-again"));
    pair.pass(1000);
    pair.expect_company(["Bo", "Ann"]);
}

#[test]
fn a_recording_of_a_guest_does_not_get_in() {
    let (mut pair, code) = Pair::hosting();
    let recording = record(&pair);
    pair.seats[1].open(Opening::Join(code));
    pair.pass(500);
    pair.seats[1].tap(Key::Escape);
    pair.pass(500);
    let said = recording.lock().unwrap()[0][1].clone();
    let mut parrot = Bare::call(&pair.seats[1].machine, &pair);
    parrot.0.write_all(&said).unwrap();
    pair.pass(100);
    let (answer, is_closed) = parrot.listen();
    assert!(is_closed && answer[GREETING.len() + 33..] == [0; 48]);
    pair.seats[0].driver.expect(t!("offer-friend-left"));
}

#[test]
fn a_relay_that_lacks_the_code_gets_nowhere_with_either_side() {
    let (mut pair, code) = Pair::hosting();
    let mut relay = pair.lan.machine(66, 0);
    let mut port = relay.listen(([0; 4], Code::USUAL_PORT).into()).unwrap();
    pair.seats[1].open(Opening::Join(format!("{code}@{}", relay.ip).parse().unwrap()));
    pair.pass(200);
    assert!(Hand::host(port.accept().unwrap().0, SECRET ^ 1, &mut pair).is_none());
    assert!(Guess::new(&relay, &pair, SECRET ^ 1).finish(&mut pair).is_none());
    // The guest doesn't call again by itself, which would give the relay another guess.
    pair.pass(10_000);
    assert!(port.accept().is_none());
    pair.expect([&*t!("offer-waiting"), &*t!("net-error-wrong-code")]);
}
