//! A round is saved alike on both sides, however awkwardly one of them goes.

use minofall::app::Opening;
use minofall::game::{Side, State, Verdict};
use minofall::t;

use super::pair::{Pair, Seat, assert_agree};
use crate::driver::{GUARD, Key};

/// At 200 ms each way, up to the very key that ends this side's game.
fn just_topped_out(loser: usize) -> Pair {
    let mut pair = Pair::apart(0, [0; 2]);
    pair.seats[0].driver.app.settings_mut().versus.rounds_to_win.step(-1);
    pair.lan.world().delay = (200, 200);
    pair.meet();
    pair.go_on();
    pair.pass(1000);
    while pair.seats[loser].driver.app.shown().unwrap().player().ending().is_none() {
        pair.pass(50);
        pair.seats[1 - loser].tap(Key::Left);
        pair.seats[loser].tap(Key::Space);
    }
    pair
}

#[test]
fn a_loser_who_leaves_at_the_top_out_saves_the_loss_that_the_winner_saves() {
    for (loser, closes_the_window) in [(0, false), (1, false), (0, true), (1, true)] {
        let mut pair = just_topped_out(loser);
        if closes_the_window {
            pair.seats[loser].driver.app.close().unwrap();
        } else {
            (0..2).for_each(|_| pair.seats[loser].tap(Key::Escape));
        }
        pair.pass(2000);
        pair.seats[loser].driver.expect(t!("title-quit"));
        pair.seats[1 - loser].driver.expect(t!("you-win-match"));
        assert!(!pair.seats[1 - loser].driver.shows(t!("remote-in-doubt")));
        let replays = pair.replays();
        let (lost, won) = (&replays[loser][0], &replays[1 - loser][0]);
        assert_eq!((lost.play().verdict(), won.play().verdict()), (Some(Verdict::Loss), Some(Verdict::Win)));
        assert!(lost.end() == won.end() && lost.notes.deciding_round && won.notes.deciding_round);
        assert_agree(lost, won);
    }
}

#[test]
fn one_who_tops_out_second_and_closes_the_window_at_once_saves_the_win() {
    for first in 0..2 {
        let mut pair = just_topped_out(first);
        pair.pass(100);
        let second = &mut pair.seats[1 - first];
        while second.driver.app.shown().unwrap().player().ending().is_none() {
            second.tap(Key::Space);
        }
        assert!(second.driver.app.shown().unwrap().game(Side::Opponent).unwrap().ending().is_none());
        second.driver.app.close().unwrap();
        pair.pass(2000);
        let replays = pair.replays();
        let (lost, won) = (&replays[first][0], &replays[1 - first][0]);
        assert_eq!((lost.play().verdict(), won.play().verdict()), (Some(Verdict::Loss), Some(Verdict::Win)));
        assert_agree(lost, won);
    }
}

#[test]
fn a_window_that_closes_waits_no_more_than_a_second_for_a_verdict_and_invents_none() {
    let mut pair = just_topped_out(0);
    let began = pair.lan.world().now;
    pair.lan.world().stalled_until = began + 5000;
    pair.seats[0].driver.app.close().unwrap();
    assert!(pair.lan.world().now <= began + 1000);
    assert_eq!(pair.replays()[0][0].play().verdict(), None);
}

#[test]
fn a_guest_who_is_killed_comes_back_to_the_same_score() {
    for is_in_a_round in [false, true] {
        let (mut pair, code) = Pair::hosting();
        pair.seats[1].open(Opening::Join(code.clone()));
        pair.pass(500);
        pair.go_on();
        pair.top_out(0);
        if is_in_a_round {
            pair.go_on();
            pair.seats[0].tap(Key::Space);
            pair.pass(500);
        }
        // Nothing that it says in going arrives.
        pair.lan.world().cut(0, true);
        pair.seats[1] = Seat::new(pair.seats[1].machine.clone(), "Bo again", 9);
        pair.pass(5000);
        pair.seats[0].driver.expect(t!("waiting-for", name = "Bo"));
        pair.seats[1].open(Opening::Join(code));
        pair.pass(500 + GUARD);
        pair.expect(["0 – 1", "1 – 0"]);
        pair.go_on();
        pair.top_out(0);
        pair.expect_scores([(t!("you-lose-match"), "0 – 2"), (t!("you-win-match"), "2 – 0")]);
        pair.seats[0].driver.expect("Bo again");
        let [hosts, guests] = pair.replays();
        assert_eq!(hosts.iter().filter(|replay| replay.play().verdict().is_none()).count(), usize::from(is_in_a_round));
        assert_agree(hosts.last().unwrap(), &guests[0]);
    }
}

#[test]
fn a_round_that_passes_while_the_lobby_gets_no_frame_is_saved() {
    for hidden in 0..2 {
        let mut pair = Pair::in_lobby();
        pair.seats[hidden].tap(Key::Enter);
        pair.seats[hidden].is_hidden = true;
        pair.pass(100);
        pair.seats[1 - hidden].tap(Key::Enter);
        pair.pass(2000);
        pair.top_out(1 - hidden);
        pair.seats[1 - hidden].driver.app.close().unwrap();
        pair.pass(5000);
        assert_eq!(pair.seats[hidden].state(), State::Initialized);
        pair.seats[hidden].is_hidden = false;
        pair.pass(100);
        pair.seats[hidden].driver.expect(t!("you-win-round"));
        let [hosts, guests] = pair.replays();
        assert_agree(&hosts[0], &guests[0]);
        assert_eq!(hosts[0].end(), guests[0].end());
    }
}
