//! The limits that docs/maintainers/protocol.md states, each at its edge. Those on memory are tested beside their code.

use minofall::app::{Opening, Request};
use minofall::game::State;
use minofall::net::Code;
use minofall::t;

use super::hand::{Bare, Guess, Hand};
use super::pair::{Pair, SECRET, Seat};
use crate::driver::Key;

/// From four addresses, as fast as they are taken.
fn guess_wrongly(pair: &mut Pair, count: usize) {
    let strangers = [66, 67, 68, 69].map(|number| pair.lan.machine(number, 0));
    let (mut guesses, mut made) = (Vec::new(), 0);
    while made < count || !guesses.is_empty() {
        while made < count && guesses.len() < 32 {
            guesses.push(Guess::new(&strangers[made % 4], pair, made as u32));
            made += 1;
        }
        pair.pass(10);
        guesses.retain_mut(Guess::poll);
    }
}

#[test]
fn the_code_changes_at_the_thousandth_wrong_guess() {
    let (mut pair, code) = Pair::hosting();
    guess_wrongly(&mut pair, 999);
    assert_eq!(pair.seats[0].shown_code(), code.to_string());
    // A handshake that began before the change is no further guess.
    let early = Guess::new(&pair.seats[1].machine, &pair, SECRET);
    pair.pass(100);
    guess_wrongly(&mut pair, 1);
    assert!(early.finish(&mut pair).is_none());
    pair.seats[1].open(Opening::Join(code));
    pair.pass(500);
    pair.expect([&*t!("offer-code-replaced"), &*t!("net-error-wrong-code")]);
    let new: Code = pair.seats[0].shown_code().parse().unwrap();
    pair.seats[1].open(Opening::Join(new));
    pair.pass(500);
    pair.expect_company(["Bo", "Ann"]);
}

#[test]
fn a_guest_gets_back_in_after_a_cut_though_the_code_has_changed() {
    let mut pair = Pair::in_lobby();
    guess_wrongly(&mut pair, 1000);
    assert!(Guess::new(&pair.seats[1].machine, &pair, SECRET).finish(&mut pair).is_none());
    pair.lan.world().cut(500, true);
    pair.pass(3000);
    pair.go_on();
    assert_eq!(pair.seats.each_ref().map(|seat| seat.state()), [State::Playing; 2]);
}

#[test]
fn a_guess_in_the_greeting_of_version_1_waits_its_turn_and_counts() {
    let (mut pair, code) = Pair::hosting();
    guess_wrongly(&mut pair, 940);
    let stranger = pair.lan.machine(70, 0);
    let mut callers = [(); 60].map(|()| Bare::call(&stranger, &pair));
    callers.iter_mut().for_each(|caller| caller.say(r#"{"knock":{"version":1,"secret":1}}"#));
    pair.pass(500);
    let answered = callers.iter_mut().map(Bare::listen).filter(|(_, is_closed)| *is_closed).count();
    assert!((15..=30).contains(&answered), "{answered}");
    assert_eq!(pair.seats[0].shown_code(), code.to_string());
    pair.pass(2000);
    assert_ne!(pair.seats[0].shown_code(), code.to_string());
    assert!(!pair.seats[0].driver.shows(t!("net-error-theirs-is-older")));
}

#[test]
fn after_the_code_has_changed_a_stranger_gets_five_more_guesses_and_the_friend_still_gets_in() {
    let (mut pair, _) = Pair::hosting();
    guess_wrongly(&mut pair, 1000);
    let stranger = pair.lan.machine(66, 0);
    let mut guesses: Vec<_> = (0..40).map(|_| Guess::new(&stranger, &pair, 0)).collect();
    for _ in 0..20 {
        pair.pass(100);
        guesses.retain_mut(Guess::poll);
    }
    assert_eq!(guesses.len(), 35);
    let new = pair.seats[0].shown_code().parse().unwrap();
    pair.seats[1].open(Opening::Join(new));
    pair.pass(500);
    pair.expect_company(["Bo", "Ann"]);
}

#[test]
fn a_code_that_changed_in_a_match_is_shown_and_copied_for_a_guest_who_was_killed() {
    for is_in_a_round in [false, true] {
        let mut pair = Pair::in_lobby();
        guess_wrongly(&mut pair, 1000);
        if is_in_a_round {
            pair.go_on();
        }
        pair.lan.world().cut(0, true);
        pair.seats[1] = Seat::new(pair.seats[1].machine.clone(), "Bo again", 9);
        pair.pass(5000);
        pair.seats[0].driver.expect(t!("lobby-copy"));
        let code: Code = pair.seats[0].shown_code().parse().unwrap();
        assert_ne!(code.secret(), SECRET);
        pair.seats[0].driver.ctrl(Key::C);
        let requests = pair.seats[0].driver.app.take_requests();
        assert!(matches!(&requests[..], [Request::Copy(text)] if Code::find(text).as_ref() == Ok(&code)));
        pair.seats[0].tap(Key::Down);
        pair.seats[1].open(Opening::Join(code));
        pair.pass(2000);
        pair.expect_company(["Bo again", "Ann"]);
        pair.go_on();
        assert_eq!(pair.seats[0].state(), State::Playing);
    }
}

#[test]
fn an_address_gets_five_handshakes_and_then_fifty_a_second() {
    let (mut pair, _) = Pair::hosting();
    let stranger = pair.lan.machine(66, 0);
    let mut guesses: Vec<_> = (0..60).map(|_| Guess::new(&stranger, &pair, 0)).collect();
    pair.pass(500);
    guesses.retain_mut(Guess::poll);
    pair.pass(100);
    guesses.retain_mut(Guess::poll);
    assert!((25..=30).contains(&(60 - guesses.len())), "{}", guesses.len());
}

#[test]
fn past_64_callers_the_oldest_of_the_largest_crowd_goes_and_after_five_seconds_all_do() {
    let (mut pair, _) = Pair::hosting();
    let (lone, crowd) = (pair.lan.machine(66, 0), pair.lan.machine(67, 0));
    let mut callers = vec![Bare::call(&lone, &pair)];
    callers.extend((0..63).map(|_| Bare::call(&crowd, &pair)));
    let closed = |callers: &mut [Bare]| Vec::from_iter((0..callers.len()).filter(|&index| callers[index].listen().1));
    pair.pass(300);
    assert_eq!(closed(&mut callers), [0; 0]);
    callers.push(Bare::call(&lone, &pair));
    pair.pass(4650);
    assert_eq!(closed(&mut callers), [1]);
    pair.pass(500);
    assert_eq!(closed(&mut callers).len(), 65);
}

#[test]
fn messages_may_keep_coming_at_500_a_second_and_no_faster() {
    for (in_100_ms, is_taken) in [(50, true), (55, false)] {
        let (mut pair, _) = Pair::hosting();
        let mut hand = Hand::guest(&mut pair);
        hand.say(&[r#"{"pong":0}"#; 900].join("\n"));
        for _ in 0..40 {
            pair.pass(100);
            hand.say(&vec![r#"{"pong":0}"#; in_100_ms].join("\n"));
        }
        assert_eq!(pair.seats[0].driver.shows(t!("net-error-too-many")), !is_taken);
    }
}

#[test]
fn a_message_may_have_256_bytes_and_a_time_500_ms_past_the_promise() {
    let padded = |length| format!("{:<length$}", r#"{"pong":0}"#);
    let key = |time| format!(r#"{{"key":[{time},"+left"]}}"#);
    for (last_good, first_bad, sentence) in
        [(padded(256), padded(257), &*t!("net-error-too-long")), (key(998), key(999), &*t!("net-error-far-ahead"))]
    {
        let (mut pair, mut hand) = Hand::in_a_round();
        hand.say(&last_good);
        pair.pass(100);
        pair.seats[0].tap(Key::Left);
        assert_eq!(pair.seats[0].state(), State::Playing);
        hand.say(&first_bad);
        pair.pass(100);
        pair.seats[0].driver.expect(sentence);
    }
}
