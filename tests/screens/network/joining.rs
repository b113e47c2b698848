//! Typing a code, and what is said when it leads nowhere.

use minofall::app::Request;
use minofall::app::input::Input;
use minofall::app::input::pad::{PadChange, PadEvent, PadId};
use minofall::net::{Code, Sockets};
use minofall::store::settings::PadButton::{Down, East, North, Right, South, West};
use minofall::t;

use super::pair::{Pair, SECRET, Seat};
use crate::driver::Key;

#[test]
fn each_way_of_not_getting_through_has_its_sentence() {
    let mut pair = Pair::in_lobby();
    let code = |last, port, secret| Code::new(([192, 168, 1, last], port).into(), secret).to_string();
    let (right, port) = (code(1, Code::USUAL_PORT, SECRET), Code::USUAL_PORT);
    let cases = [
        (String::new(), &*t!("code-error-empty")),
        (right[..9].into(), &*t!("code-error-length", count = 8)),
        (right.replace('0', "8"), &*t!("code-error-typo")),
        (format!("{right}@"), &*t!("code-error-endpoint")),
        (code(1, port, SECRET + 1), &*t!("net-error-wrong-code")),
        (code(1, port + 1, SECRET), &*t!("net-error-nobody-hosts")),
        (code(99, port, SECRET), &*t!("net-error-unreachable")),
        (format!("{right}@nowhere.example"), &*t!("net-error-unknown-name")),
        (format!("{}@192.168.1.1:{port}", code(99, 80, SECRET)), &*t!("net-error-full")),
    ];
    let mut third = Seat::new(pair.lan.machine(3, 0), "", 9);
    for (text, sentence) in cases {
        third.choose(&[t!("versus-join")]);
        third.driver.write(&text);
        third.tap(Key::Enter);
        pair.pass(7000);
        third.frame_if_due();
        third.driver.expect(sentence);
    }
    assert!(pair.seats[0].sees("Bo"));
}

#[test]
fn a_host_takes_the_next_free_port_and_says_so_if_there_is_none() {
    let mut pair = Pair::apart(0, [0; 2]);
    let mut machine = pair.seats[0].machine.clone();
    let mut taken = vec![machine.listen(([0; 4], Code::USUAL_PORT).into()).unwrap()];
    pair.seats[0].choose(&[t!("versus-host"), t!("host-here")]);
    let code = pair.seats[0].shown_code();
    assert_eq!((code.len(), code.parse::<Code>().unwrap().endpoints()[0].port), (14, Code::USUAL_PORT + 1));
    pair.seats[0].tap(Key::Escape);
    taken.extend((1..16).map(|next| machine.listen(([0; 4], Code::USUAL_PORT + next).into()).unwrap()));
    pair.seats[0].driver.choose(t!("host-here"));
    pair.seats[0].driver.expect(t!("net-error-port-in-use", port = "28465"));
}

#[test]
fn a_pasted_code_replaces_what_was_typed_and_anything_else_is_refused() {
    let mut pair = Pair::apart(0, [0; 2]);
    let code = pair.seats[0].host();
    let guest = &mut pair.seats[1];
    guest.choose(&[t!("versus-join")]);
    guest.driver.tap(&[Key::M]);
    guest.driver.write("m");
    guest.driver.ctrl(Key::V);
    assert!(guest.driver.app.take_requests() == [Request::Paste] && !guest.driver.app.settings().sound.muted);
    guest.driver.send(Input::Pasted("x".repeat(1 << 20)));
    guest.driver.expect(t!("code-error-too-long"));
    guest.driver.send(Input::Pasted("are you there?".into()));
    guest.driver.expect(t!("code-error-not-found"));
    guest.driver.send(Input::Pasted(code.to_string().replace('0', "8")));
    guest.driver.expect(t!("join-pasted-typo"));
    guest.driver.send(Input::Pasted(format!(" “{code}”.\n")));
    guest.tap(Key::Enter);
    pair.pass(500);
    pair.expect_company(["Bo", "Ann"]);
}

#[test]
fn a_pad_types_a_code() {
    let [_, mut guest] = Pair::apart(0, [0; 2]).seats;
    guest.choose(&[t!("versus-join")]);
    for button in [North, South, Down, South, Right, South, South, West, East] {
        let changes = [PadChange::Down(button), PadChange::Up(button)];
        guest.frame(&changes.map(|change| Input::Pad(PadEvent { pad: PadId(0), change })));
        guest.driver.wait(200);
    }
    guest.driver.place_of("DE");
}
