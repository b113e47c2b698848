//! Callers who lack the secret, and guests who have it and misbehave.

use minofall::app::Opening;
use minofall::game::State;
use minofall::net::{Code, Invitation, ServerSocket, Sockets, Stream};

use super::lan::Machine;
use super::pair::{Pair, SECRET};
use crate::driver::Key;

/// One end of a connection, worked by hand.
struct Hand(Box<dyn Stream>);

impl Hand {
    fn call(from: &Machine, pair: &Pair) -> Hand {
        Hand(from.connect(pair.seats[0].machine.ip, Code::USUAL_PORT).unwrap())
    }

    fn say(&mut self, line: &str) {
        self.0.write_all(format!("{line}\n").as_bytes()).unwrap();
    }

    fn knock(&mut self, version: u32, secret: u32) {
        self.say(&format!(r#"{{"knock":{{"version":{version},"secret":{secret},"guest":5}}}}"#));
    }

    /// All that has come, and whether the connection is closed.
    fn listen(&mut self) -> (String, bool) {
        let mut bytes = Vec::new();
        let is_closed = self.0.read_to_end(&mut bytes).is_ok();
        (String::from_utf8(bytes).unwrap(), is_closed)
    }
}

fn hosting() -> (Pair, Code) {
    let mut pair = Pair::apart(0, [0; 2]);
    let code = pair.seats[0].host();
    (pair, code)
}

/// The host's round stands at 499 ms, for want of a promise.
fn against_a_hand() -> (Pair, Hand) {
    let (mut pair, _) = hosting();
    let mut hand = Hand::call(&pair.seats[1].machine, &pair);
    hand.knock(1, SECRET);
    hand.say(r#"{"ready":{}}"#);
    pair.pass(100);
    pair.seats[0].tap(Key::Enter);
    pair.pass(2400);
    assert_eq!(pair.seats[0].state(), State::Playing);
    (pair, hand)
}

#[test]
fn a_caller_without_the_secret_is_told_nothing() {
    let (mut pair, _) = hosting();
    let (texts, stranger) = (pair.seats[0].driver.texts(), pair.lan.machine(66, 0));
    let mut hands = [(); 6].map(|()| Hand::call(&stranger, &pair));
    hands[0].knock(1, SECRET + 1);
    hands[1].knock(2, 0);
    hands[2].say("GET / HTTP/1.1");
    hands[3].say(&"x".repeat(100_000));
    hands[4].say(r#"{"ping":[0,0]}"#);
    pair.pass(6000);
    assert!(hands.iter_mut().all(|hand| hand.listen() == (String::new(), true)));
    assert_eq!(pair.seats[0].driver.texts(), texts);
}

#[test]
fn idle_and_guessing_callers_do_not_hold_up_the_guest() {
    for is_from_the_guest_s_address in [false, true] {
        let (mut pair, code) = hosting();
        let stranger =
            if is_from_the_guest_s_address { pair.seats[1].machine.clone() } else { pair.lan.machine(66, 0) };
        let mut hands: Vec<_> = (0..300).map(|_| Hand::call(&stranger, &pair)).collect();
        hands.iter_mut().step_by(2).for_each(|hand| hand.knock(1, 0));
        pair.pass(300);
        assert!(hands.iter_mut().map(Hand::listen).filter(|(_, is_closed)| !is_closed).count() <= 64);
        pair.seats[1].open(Opening::Join(code));
        pair.pass(if is_from_the_guest_s_address { 1200 } else { 300 });
        pair.expect(["Bo Not ready", "Ann Not ready"]);
    }
}

#[test]
fn one_who_keeps_guessing_from_the_guest_s_own_address_does_not_keep_it_out() {
    let (mut pair, code) = hosting();
    let (stranger, mut hands) = (pair.seats[1].machine.clone(), Vec::new());
    let mut code = Some(code);
    for step in 0..120 {
        hands.retain_mut(|hand: &mut Hand| !hand.listen().1);
        while hands.len() < 40 {
            let mut hand = Hand::call(&stranger, &pair);
            hand.knock(1, 0);
            hands.push(hand);
        }
        if let Some(code) = code.take_if(|_| step == 20) {
            pair.seats[1].open(Opening::Join(code));
        }
        pair.pass(20);
    }
    pair.expect(["Bo Not ready", "Ann Not ready"]);
}

#[test]
fn an_address_gets_five_guesses_and_then_fifty_a_second() {
    let (mut pair, _) = hosting();
    let stranger = pair.lan.machine(66, 0);
    let mut hands: Vec<_> = (0..60).map(|_| Hand::call(&stranger, &pair)).collect();
    hands.iter_mut().for_each(|hand| hand.knock(1, 0));
    pair.pass(500);
    let answered = hands.iter_mut().map(Hand::listen).filter(|&(_, is_closed)| is_closed).count();
    assert!((25..=30).contains(&answered), "{answered}");
}

#[test]
fn hosting_again_listens_only_where_it_was_told_to() {
    let mut pair = Pair::apart(0, [0; 2]);
    let at = (pair.seats[0].machine.ip, 5000).into();
    let invitation = Invitation::new(&pair.seats[0].machine, Some(at), SECRET).unwrap();
    let code = invitation.codes()[0].0.clone();
    pair.seats[0].open(Opening::Host(invitation));
    pair.seats[1].open(Opening::Join(code));
    pair.pass(500);
    pair.go_on();
    pair.pass(3000);
    pair.seats[1].driver.app.close().unwrap();
    pair.pass(2000);
    pair.seats[0].driver.choose("Host again");
    pair.pass(100);
    let (stranger, host) = (pair.lan.machine(66, 0), pair.seats[0].machine.ip);
    assert!(stranger.connect(host, 5000).is_ok() && stranger.connect(host, Code::USUAL_PORT).is_err());
}

#[test]
fn both_are_told_of_another_version() {
    let (mut pair, code) = hosting();
    let mut newer = Hand::call(&pair.seats[1].machine, &pair);
    newer.say(&format!(r#"{{"knock":{{"version":2,"secret":{SECRET},"novelty":[]}}}}"#));
    pair.pass(100);
    assert_eq!(newer.listen(), ("{\"bye\":{\"version\":1}}\n".into(), true));
    pair.seats[0].driver.expect("is newer and plays another way. Update yours");

    pair.seats[0].tap(Key::Escape);
    let mut port: Box<dyn ServerSocket> = pair.seats[0].machine.listen(([0; 4], Code::USUAL_PORT).into()).unwrap();
    let answers = [
        (r#"{"bye":{"version":0}}"#, "is older and plays another way. Ask them"),
        ("220 mail is ready", "doesn't answer as Minofall does"),
        ("{\"welcome\":0}\n{\"rules\":{\"rounds_to_win\":0,\"sends\":[100,100]}}", "no key press or other part"),
        ("{\"welcome\":0}\n{\"start\":1}", "out of turn"),
    ];
    for (answer, sentence) in answers {
        pair.seats[1].open(Opening::Join(code.clone()));
        pair.pass(200);
        let mut host = Hand(port.accept().unwrap().0);
        host.say(answer);
        pair.pass(200);
        pair.seats[1].driver.expect(sentence);
    }
}

#[test]
fn a_guest_who_does_more_than_press_keys_ends_the_match() {
    let (long, flood) = (format!(r#"{{"name":"{}"}}"#, " ".repeat(300)), [r#"{"pong":0}"#; 1100].join("\n"));
    let cases = [
        (r#"{"key":[0,{"paint":[0,0,"X"]}]}"#, "no key press"),
        (r#"{"key":[0,{"queue":"IIII"}]}"#, "no key press"),
        (r#"{"key":[0,{"garbage":20}]}"#, "no key press"),
        (r#"{"key":[0,"take_over"]}"#, "no key press"),
        (r#"{"key":[0,"+left","opponent"]}"#, "no key press"),
        (r#"{"name":"a\u001b[2J"}"#, "no key press"),
        ("{\"key\":[20,\"+left\"]}\n{\"key\":[19,\"-left\"]}", "run backwards"),
        ("{\"clock\":[20,0]}\n{\"key\":[20,\"+left\"]}", "run backwards"),
        ("{\"clock\":[20,0]}\n{\"clock\":[19,0]}", "run backwards"),
        (r#"{"key":[-2147483648,"+left"]}"#, "run backwards"),
        (r#"{"key":[999,"+left"]}"#, "far ahead"),
        (r#"{"clock":[2147483647,0]}"#, "far ahead"),
        (long.as_str(), "too long a message"),
        (flood.as_str(), "too many messages"),
        (r#"{"rules":{"rounds_to_win":1,"sends":[0,1000]}}"#, "out of turn"),
        (r#"{"start":1}"#, "out of turn"),
        (r#"{"ping":[0,99999]}"#, "out of turn"),
    ];
    for (lines, sentence) in cases {
        let (mut pair, mut hand) = against_a_hand();
        hand.say(lines);
        pair.pass(100);
        pair.seats[0].driver.expect(sentence);
        assert!(hand.listen().0.ends_with("{\"bye\":\"foul\"}\n"), "{lines}");
    }
}

#[test]
fn a_checksum_that_differs_stops_the_match() {
    for time in [1000, 700] {
        let (mut pair, mut hand) = against_a_hand();
        for promise in [400, 800, 1200] {
            hand.say(&format!(r#"{{"clock":[{promise},0]}}"#));
            pair.pass(450);
        }
        assert!(hand.listen().0.contains(r#"{"check":[1000,"#));
        hand.say(&format!(r#"{{"check":[{time},1]}}"#));
        pair.pass(100);
        pair.seats[0].driver.expect("The two games no longer agree");
        assert!(hand.listen().0.ends_with("{\"bye\":\"differ\"}\n"));
    }
}

#[test]
fn a_name_is_only_ever_shown() {
    let (mut pair, _) = hosting();
    let mut hand = Hand::call(&pair.seats[1].machine, &pair);
    hand.knock(1, SECRET);
    hand.say(r#"{"name":"../../$(x)\""}"#);
    pair.pass(100);
    pair.seats[0].driver.expect("../../$(x)\" Not ready");
}
