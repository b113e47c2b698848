//! Which addresses a host offers, at home and to another home, and how a guest tries them.

use std::net::{IpAddr, Ipv6Addr};

use minofall::app::input::Input;
use minofall::app::{Opening, Request};
use minofall::net::{Adapter, Code, HostScope, Hosting, NetError, NetworkAccess, RouterError, Sockets};
use minofall::t;

use super::lan::{PUBLIC_PORT, adapter};
use super::pair::{Pair, SECRET};
use crate::driver::Key;

const IPV6: IpAddr = IpAddr::V6(Ipv6Addr::new(0x2001, 0xdb8, 0, 1, 0, 0, 0, 7));

fn with_ipv6() -> Pair {
    let mut pair = Pair::apart(0, [0; 2]);
    let mut machine = pair.seats[0].machine.clone();
    machine.add_address(IPV6);
    pair.seats[0] = super::pair::Seat::new(machine, "Ann", 0);
    pair
}

/// Returns the invitation that it copies.
fn host_for_another_home(pair: &mut Pair) -> String {
    pair.seats[0].choose(&[t!("versus-host"), t!("host-afar")]);
    pair.seats[0].driver.expect(t!("offer-asking-router"));
    pair.pass(1000);
    pair.seats[0].tap(Key::Enter);
    let [Request::Copy(invitation)] = &pair.seats[0].driver.app.take_requests()[..] else {
        panic!("nothing is copied")
    };
    invitation.clone()
}

fn paste(pair: &mut Pair, invitation: &str) {
    pair.seats[1].choose(&[t!("versus-join")]);
    pair.seats[1].driver.send(Input::Pasted(invitation.into()));
    pair.seats[1].tap(Key::Enter);
}

#[test]
fn no_router_is_asked_and_no_ipv6_address_listened_on_until_the_host_says_another_home() {
    let mut pair = with_ipv6();
    pair.seats[0].choose(&[t!("versus-host")]);
    pair.seats[0].driver.expect(t!("host-question"));
    assert_eq!(pair.lan.world().open_ports(), 0);
    pair.seats[0].tap(Key::Enter);
    pair.pass(5000);
    assert_eq!(pair.seats[0].shown_code().len(), "XXXX-XXXX-XXXX".len());
    assert!(pair.seats[1].machine.connect(IPV6, Code::USUAL_PORT).is_err());
    assert_eq!(pair.lan.world().router_requests, 0);
}

#[test]
fn a_friend_in_another_home_pastes_the_invitation_and_the_port_closes_on_leaving() {
    let mut pair = Pair::apart(0, [0; 2]);
    let invitation = host_for_another_home(&mut pair);
    assert_eq!(Code::find(&invitation).unwrap().endpoints()[0].to_string(), format!("203.0.113.1:{PUBLIC_PORT}"));
    pair.seats[0].driver.expect(t!("offer-port-open", port = "50000"));
    paste(&mut pair, &invitation);
    pair.pass(500);
    pair.seats[0].driver.expect(t!("offer-port-open", port = "50000"));
    assert!(pair.seats[1].sees("Ann"));
    pair.seats[0].tap(Key::Escape);
    assert!(pair.lan.world().forwards.is_empty());
    assert_eq!(pair.lan.world().open_ports(), 0);
    paste(&mut pair, &invitation);
    pair.pass(7000);
    for part in [&*t!("net-error-unreachable-afar"), &*t!("lobby-vpn")] {
        pair.seats[1].driver.expect(part);
    }
    assert!(!invitation.contains("only on my Wi-Fi"));
}

#[test]
fn every_address_in_a_code_is_tried() {
    for is_another_program_at_the_first in [false, true] {
        let mut pair = with_ipv6();
        let invitation = host_for_another_home(&mut pair);
        let mut other = pair.lan.machine(66, 0);
        let _silent = other.listen(([0; 4], 80).into()).unwrap();
        if is_another_program_at_the_first {
            pair.lan.world().forwards.values_mut().for_each(|to| *to = (other.ip, 80).into());
        } else {
            pair.lan.world().forwards.clear();
        }
        paste(&mut pair, &invitation);
        pair.pass(if is_another_program_at_the_first { 4500 } else { 500 });
        pair.expect_company(["Bo", "Ann"]);
    }
}

#[test]
fn another_host_at_one_address_does_not_keep_the_guest_from_the_other_and_the_most_telling_error_is_shown() {
    for (is_host_there, sentence) in [(true, &*t!("lobby-not-ready")), (false, &*t!("net-error-wrong-code"))] {
        let mut pair = with_ipv6();
        let invitation = host_for_another_home(&mut pair);
        let mut other = super::pair::Seat::new(pair.lan.machine(66, 0), "Cy", 9);
        other.host();
        pair.lan.world().forwards.values_mut().for_each(|to| *to = (other.machine.ip, Code::USUAL_PORT).into());
        if !is_host_there {
            let forwards = pair.lan.world().forwards.clone();
            pair.seats[0].tap(Key::Escape);
            pair.lan.world().forwards = forwards;
        }
        paste(&mut pair, &invitation);
        pair.pass(1000);
        pair.seats[1].driver.expect(sentence);
    }
}

#[test]
fn a_router_that_gives_no_port_has_its_sentence_and_ipv6_is_still_offered() {
    let cases = [
        (RouterError::Refused, &*t!("router-error-refused")),
        (RouterError::Silent, &*t!("router-error-silent")),
        (RouterError::SharedAddress, &*t!("router-error-shared-address")),
    ];
    for (error, sentence) in cases {
        let mut pair = Pair::apart(0, [0; 2]);
        pair.lan.world().router_error = Some(error);
        pair.seats[0].choose(&[t!("versus-host"), t!("host-afar")]);
        pair.pass(1000);
        pair.seats[0].driver.expect(sentence);
        assert_eq!(pair.lan.world().open_ports(), 0);
        pair.lan.world().router_error = None;
        pair.seats[0].driver.choose(t!("lobby-try-again"));
        pair.pass(1000);
        pair.seats[0].driver.expect(t!("offer-port-open", port = "50000"));

        let mut pair = with_ipv6();
        pair.lan.world().router_error = Some(error);
        let invitation = host_for_another_home(&mut pair);
        pair.seats[0].driver.expect(sentence);
        pair.seats[0].driver.expect(t!("offer-port-ipv6", port = "28465"));
        assert!(!pair.seats[0].driver.shows(t!("offer-port-open", port = "50000")));
        paste(&mut pair, &invitation);
        pair.pass(500);
        pair.expect_company(["Bo", "Ann"]);
    }
}

#[test]
fn a_guest_who_can_t_reach_a_code_with_only_ipv6_is_told_that_it_needs_that() {
    let mut pair = Pair::apart(0, [0; 2]);
    pair.seats[1].open(Opening::Join(Code::new((IPV6, Code::USUAL_PORT).into(), SECRET)));
    pair.pass(7000);
    [&*t!("net-error-unreachable-by-ipv6"), &*t!("lobby-try-again")]
        .into_iter()
        .for_each(|part| pair.seats[1].driver.expect(part));
}

#[test]
fn a_program_that_is_kept_to_this_machine_asks_no_router() {
    assert_eq!(
        Hosting::with_secret(&NetworkAccess::Off, HostScope::Internet, SECRET).err(),
        Some(NetError::SwitchedOff)
    );
    assert_eq!(
        Hosting::with_secret(&NetworkAccess::Loopback, HostScope::Internet, SECRET).err(),
        Some(NetError::OutOfReach)
    );
}

#[test]
fn the_default_route_s_address_is_offered_first_and_the_others_can_be_chosen() {
    let mut pair = Pair::apart(0, [0; 2]);
    let other = |ip: [u8; 4], name| adapter(ip.into(), name, false);
    pair.seats[0].machine.adapters = vec![
        other([169, 254, 3, 4], "Ethernet 3"),
        other([192, 168, 56, 1], "Ethernet 2"),
        other([192, 168, 122, 1], "virbr0"),
        Adapter { is_up: false, ..other([192, 168, 0, 9], "Ethernet") },
        other([100, 70, 0, 5], "tailscale0"),
        adapter([10, 0, 0, 8].into(), "Wi-Fi", true),
    ];
    pair.seats[0].host();
    for host in ["10.0.0.8", "100.70.0.5", "192.168.0.9", "192.168.56.1", "192.168.122.1", "169.254.3.4"] {
        assert_eq!(pair.seats[0].shown_code().parse::<Code>().unwrap().endpoints()[0].host, host);
        pair.seats[0].driver.expect(host);
        pair.seats[0].tap(Key::Right);
    }
}

#[test]
fn listening_on_every_ipv6_address_gives_codes_of_both_kinds() {
    let pair = with_ipv6();
    let hosting =
        Hosting::with_secret(&pair.seats[0].machine, HostScope::At("[::]:4000".parse().unwrap()), SECRET).unwrap();
    let offered = Vec::from_iter(hosting.offer().codes.iter().map(|(code, _)| code.endpoints()[0].to_string()));
    assert_eq!(offered, ["192.168.1.1:4000", "[2001:db8:0:1::7]:4000"]);
}

#[test]
fn a_guest_keeps_calling_while_the_system_asks_for_permission_and_then_names_the_setting() {
    for (asks_for, sentence) in [(10_000, &*t!("lobby-not-ready")), (60_000, &*t!("net-error-no-permission"))] {
        let (mut pair, code) = Pair::hosting();
        pair.lan.world().denied_until = asks_for;
        pair.seats[1].open(Opening::Join(code));
        pair.pass(16_000);
        pair.seats[1].driver.expect(sentence);
    }
}
