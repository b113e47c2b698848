//! Callers who lack the secret, and guests who have it and misbehave.

use minofall::app::Opening;
use minofall::net::{Code, HostScope, Sockets};
use minofall::t;

use super::hand::{Bare, Guess, Hand};
use super::pair::{Pair, SECRET};
use crate::driver::Key;

#[test]
fn a_caller_that_is_no_minofall_is_told_nothing() {
    let (mut pair, _) = Pair::hosting();
    let (texts, stranger) = (pair.seats[0].driver.texts(), pair.lan.machine(66, 0));
    let mut callers = [(); 5].map(|()| Bare::call(&stranger, &pair));
    callers[0].say("GET / HTTP/1.1");
    callers[1].say(&"x".repeat(100_000));
    callers[2].say(r#"{"ping":[0,0]}"#);
    // There is no plain mode, even with the secret.
    callers[3]
        .say(&format!("{{\"knock\":{{\"version\":2,\"secret\":{SECRET}}}}}\n{}", "{\"name\":\"Eve\"}\n".repeat(3)));
    pair.pass(6000);
    assert!(callers.iter_mut().all(|caller| caller.listen() == (Vec::new(), true)));
    assert_eq!(pair.seats[0].driver.texts(), texts);
}

#[test]
fn idle_and_guessing_callers_do_not_hold_up_the_guest() {
    for is_from_the_guest_s_address in [false, true] {
        let (mut pair, code) = Pair::hosting();
        let stranger =
            if is_from_the_guest_s_address { pair.seats[1].machine.clone() } else { pair.lan.machine(66, 0) };
        let _callers: Vec<_> =
            (0..150).map(|_| (Guess::new(&stranger, &pair, 0), Bare::call(&stranger, &pair))).collect();
        pair.pass(300);
        pair.seats[1].open(Opening::Join(code));
        pair.pass(if is_from_the_guest_s_address { 1200 } else { 300 });
        pair.expect_company(["Bo", "Ann"]);
    }
}

#[test]
fn one_who_keeps_guessing_from_the_guest_s_own_address_does_not_keep_it_out() {
    let (mut pair, code) = Pair::hosting();
    let (stranger, mut guesses) = (pair.seats[1].machine.clone(), Vec::new());
    let mut code = Some(code);
    for step in 0..120 {
        guesses.retain_mut(Guess::poll);
        guesses.resize_with(40, || Guess::new(&stranger, &pair, 0));
        if let Some(code) = code.take_if(|_| step == 20) {
            pair.seats[1].open(Opening::Join(code));
        }
        pair.pass(20);
    }
    pair.expect_company(["Bo", "Ann"]);
}

#[test]
fn hosting_again_listens_only_where_it_was_told_to() {
    let mut pair = Pair::apart(0, [0; 2]);
    let at = (pair.seats[0].machine.ip, 5000).into();
    let code = pair.seats[0].host_for(HostScope::At(at));
    pair.seats[1].open(Opening::Join(code));
    pair.pass(500);
    pair.go_on();
    pair.pass(3000);
    pair.seats[1].driver.app.close().unwrap();
    pair.pass(2000);
    pair.seats[0].frame(&[]);
    pair.seats[0].driver.choose(t!("lobby-host-again"));
    pair.pass(100);
    let (stranger, host) = (pair.lan.machine(66, 0), pair.seats[0].machine.ip);
    assert!(stranger.connect(host, 5000).is_ok() && stranger.connect(host, Code::USUAL_PORT).is_err());
}

#[test]
fn a_host_tells_a_caller_of_another_version_and_is_told() {
    let old = |secret| format!(r#"{{"knock":{{"version":1,"secret":{secret},"guest":5,"heard":0}}}}"#);
    let cases = [
        (r#"{"knock":{"version":3,"novelty":[]}}"#.into(), &*t!("offer-newer-caller"), false),
        // Without the code it is no friend.
        (old(SECRET + 1), &*t!("offer-waiting"), false),
        (r#"{"knock":{"version":1}}"#.into(), &*t!("offer-waiting"), false),
        // A watcher has seen that secret.
        (old(SECRET), &format!("{} The code has changed.", t!("net-error-theirs-is-older")), true),
    ];
    for (greeting, sentence, changes_the_code) in cases {
        let (mut pair, code) = Pair::hosting();
        let mut caller = Bare::call(&pair.seats[1].machine, &pair);
        caller.say(&greeting);
        pair.pass(100);
        assert_eq!(caller.listen(), (b"{\"bye\":{\"version\":2}}\n".into(), true));
        pair.seats[0].driver.expect(sentence);
        assert_eq!(pair.seats[0].shown_code() != code.to_string(), changes_the_code);
    }
}

#[test]
fn a_guest_is_told_what_is_wrong_with_the_host() {
    let (mut pair, code) = Pair::hosting();
    pair.seats[0].tap(Key::Escape);
    let mut port = pair.seats[0].machine.listen(([0; 4], Code::USUAL_PORT).into()).unwrap();
    let mut called = |pair: &mut Pair| {
        pair.seats[1].open(Opening::Join(code.clone()));
        pair.pass(200);
        port.accept().unwrap().0
    };
    let in_the_clear = [
        (Some(r#"{"bye":{"version":3}}"#), &*t!("net-error-theirs-is-newer")),
        (Some(r#"{"bye":{"version":0}}"#), &*t!("net-error-theirs-is-older")),
        (Some("220 mail is ready"), &*t!("net-error-no-answer")),
        (Some(r#"{"welcome":[0,1]}"#), &*t!("net-error-no-answer")),
        // As version 1 does to whoever doesn't give it the secret.
        (None, &*t!("net-error-hung-up")),
    ];
    for (answer, sentence) in in_the_clear {
        let mut host = Bare(called(&mut pair));
        answer.inspect(|answer| host.say(answer));
        drop(host);
        pair.pass(200);
        pair.seats[1].driver.expect(sentence);
    }
    let encrypted = [
        (r#"{"rules":{"rounds_to_win":0,"sends":[100,100]}}"#, &*t!("net-error-malformed")),
        (r#"{"score":[{"rounds_to_win":2,"wins":[255,0]},[0,0]]}"#, &*t!("net-error-malformed")),
        (r#"{"start":1}"#, &*t!("net-error-out-of-turn")),
    ];
    for (answer, sentence) in encrypted {
        let mut host = Hand::host(called(&mut pair), SECRET, &mut pair).unwrap();
        host.say(&format!("{{\"welcome\":[0,1]}}\n{answer}"));
        pair.pass(200);
        pair.seats[1].driver.expect(sentence);
    }
}

#[test]
fn a_guest_who_does_more_than_press_keys_ends_the_match() {
    let (long, flood) = (format!(r#"{{"name":"{}"}}"#, " ".repeat(300)), [r#"{"pong":0}"#; 1100].join("\n"));
    let cases = [
        (r#"{"key":[0,{"paint":[0,0,"X"]}]}"#, &*t!("net-error-malformed")),
        (r#"{"key":[0,{"queue":"IIII"}]}"#, &*t!("net-error-malformed")),
        (r#"{"key":[0,{"garbage":20}]}"#, &*t!("net-error-malformed")),
        (r#"{"key":[0,"take_over"]}"#, &*t!("net-error-malformed")),
        (r#"{"key":[0,"+left","opponent"]}"#, &*t!("net-error-malformed")),
        (r#"{"name":"a\u001b[2J"}"#, &*t!("net-error-malformed")),
        ("{\"key\":[20,\"+left\"]}\n{\"key\":[19,\"-left\"]}", &*t!("net-error-backwards")),
        ("{\"clock\":[20,0]}\n{\"key\":[20,\"+left\"]}", &*t!("net-error-backwards")),
        ("{\"clock\":[20,0]}\n{\"clock\":[19,0]}", &*t!("net-error-backwards")),
        (r#"{"key":[-2147483648,"+left"]}"#, &*t!("net-error-backwards")),
        (r#"{"key":[999,"+left"]}"#, &*t!("net-error-far-ahead")),
        (r#"{"clock":[2147483647,0]}"#, &*t!("net-error-far-ahead")),
        (long.as_str(), &*t!("net-error-too-long")),
        (flood.as_str(), &*t!("net-error-too-many")),
        (r#"{"rules":{"rounds_to_win":1,"sends":[0,1000]}}"#, &*t!("net-error-out-of-turn")),
        (r#"{"start":1}"#, &*t!("net-error-out-of-turn")),
        (r#"{"score":[{"rounds_to_win":2,"wins":[1,0]},[9,0]]}"#, &*t!("net-error-out-of-turn")),
        (r#"{"ping":[0,99999]}"#, &*t!("net-error-out-of-turn")),
    ];
    for (lines, sentence) in cases {
        let (mut pair, mut hand) = Hand::in_a_round();
        hand.say(lines);
        pair.pass(100);
        pair.seats[0].driver.expect(sentence);
        assert!(hand.listen().ends_with("{\"bye\":\"protocol_error\"}\n"), "{lines}");
    }
}

#[test]
fn a_checksum_that_differs_stops_the_match() {
    for time in [1000, 700] {
        let (mut pair, mut hand) = Hand::in_a_round();
        for promise in [400, 800, 1200] {
            hand.say(&format!(r#"{{"clock":[{promise},0]}}"#));
            pair.pass(450);
        }
        assert!(hand.listen().contains(r#"{"check":[1000,"#));
        hand.say(&format!(r#"{{"check":[{time},1]}}"#));
        pair.pass(100);
        pair.seats[0].driver.expect(t!("net-error-differ"));
        assert!(hand.listen().ends_with("{\"bye\":\"differ\"}\n"));
    }
}

#[test]
fn a_name_is_only_ever_shown() {
    let (mut pair, _) = Pair::hosting();
    let mut hand = Hand::guest(&mut pair);
    hand.say(r#"{"name":"../../$(x)\""}"#);
    pair.pass(100);
    assert!(pair.seats[0].sees("../../$(x)\""));
}
