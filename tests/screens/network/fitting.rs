//! Hosting, joining and the lobby fit their text in each trial.

use std::net::Ipv6Addr;

use minofall::app::Opening;
use minofall::app::input::Input;
use minofall::history::Name;
use minofall::net::{Code, RouterError};
use minofall::t;

use super::pair::{Pair, SECRET};
use crate::driver::{Any, Driver, Key};
use crate::fit::{Trial, trials};

/// Puts each trial on both seats as they stand, and then the usual window.
#[track_caller]
fn look(pair: &mut Pair) {
    let mut found = Vec::new();
    for seat in &mut pair.seats {
        let mut driver = std::mem::replace(&mut seat.driver, Driver::new());
        for trial in trials() {
            driver = trial.put_on(driver);
            found.extend(trial.misfits(&driver).into_iter().map(|misfit| format!("{trial:?}: {misfit}")));
        }
        seat.driver = Trial { language: "en", text_size: 100, window: (960.0, 720.0) }.put_on(driver);
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn the_question_the_field_and_what_is_wrong_with_a_code_fit() {
    let mut pair = Pair::apart(0, [0; 2]);
    pair.seats[0].choose(&[t!("versus-host")]);
    pair.seats[1].choose(&[t!("versus-join")]);
    for typed in ["", "04BG", &"W".repeat(60), "@"] {
        pair.seats[1].driver.write(typed);
        look(&mut pair);
        pair.seats[1].tap(Key::Enter);
        look(&mut pair);
    }
    pair.seats[1].driver.send(Input::Pasted("04BG-NKRK-AYSE".into()));
    look(&mut pair);
}

#[test]
fn each_offer_and_each_failure_to_meet_fits() {
    let ipv6 = Ipv6Addr::new(0x2001, 0xdb8, 0, 1, 0, 0, 0, 7);
    let far = ["203.0.113.9:4000", "192.168.1.99:28465", "[2001:db8::9]:28465"];
    for (number, error) in [None, Some(RouterError::Silent), Some(RouterError::SharedAddress)].into_iter().enumerate() {
        for (has_ipv6, place) in [(false, t!("host-afar")), (true, t!("host-afar")), (true, t!("host-here"))] {
            let mut pair = Pair::apart(0, [0; 2]);
            if has_ipv6 {
                let mut machine = pair.seats[0].machine.clone();
                machine.add_address(ipv6.into());
                pair.seats[0] = super::pair::Seat::new(machine, "Ann", 0);
            }
            pair.lan.world().router_error = error;
            pair.seats[0].choose(&[t!("versus-host"), place]);
            pair.seats[1].open(Opening::Join(Code::new(far[number].parse().unwrap(), SECRET)));
            look(&mut pair);
            pair.pass(20_000);
            pair.seats[1].driver.expect(t!("lobby-no-match"));
            look(&mut pair);
        }
    }
}

#[test]
fn the_lobby_fits_from_meeting_to_parting_with_names_in_any_script() {
    let mut pair = Pair::apart(0, [0; 2]);
    let names = ["たろう", "王小明王小明王小明王"];
    for (seat, name) in pair.seats.iter_mut().zip(names) {
        seat.driver.app.settings_mut().player_1.name = Name::new(name).unwrap();
    }
    pair.meet();
    pair.expect_company([names[1], names[0]]);
    look(&mut pair);
    pair.seats[0].driver.tap(&[Key::Up, Key::Right, Key::Right, Key::Down, Key::Enter]);
    pair.pass(200);
    pair.seats[1].driver.expect(t!("lobby-ready"));
    look(&mut pair);
    pair.lan.world().cut(60_000, true);
    pair.pass(5000);
    pair.seats[0].driver.expect(Any("lobby-reconnecting"));
    look(&mut pair);
    pair.pass(35_000);
    pair.seats[1].driver.expect(t!("net-error-lost"));
    look(&mut pair);
}
