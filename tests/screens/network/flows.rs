//! A match as its two players meet it.

use minofall::app::audio::{Music, Sound};
use minofall::app::input::{Input, Stroke};
use minofall::app::{Opening, Request};
use minofall::game::{Action, Ruleset, Side, State, Verdict};
use minofall::t;

use super::pair::{Pair, assert_agree};
use crate::driver::{Any, COUNTDOWN, Driver, Key};

#[test]
fn two_friends_meet_by_a_code_play_a_match_and_a_rematch() {
    let mut pair = Pair::apart(0, [0; 2]);
    pair.seats[1].driver.app.settings_mut().handling.das_ms = 90;
    pair.seats[1].choose(&[t!("versus-join")]);
    assert_eq!(pair.lan.world().open_ports(), 0);
    pair.seats[0].choose(&[t!("versus-host"), t!("host-here")]);
    let code = pair.seats[0].shown_code();
    assert_eq!(code.len(), "XXXX-XXXX-XXXX".len());
    pair.seats[0].tap(Key::Enter);
    assert!(
        matches!(&pair.seats[0].driver.app.take_requests()[..], [Request::Copy(text)] if text.ends_with(&code) && text.contains("only on my Wi-Fi"))
    );
    pair.seats[1].driver.write(&code.to_lowercase().replace('-', " "));
    pair.seats[1].tap(Key::Enter);
    pair.pass(1000);
    pair.expect_company(["Ann", "Ann"]);
    pair.seats[0].driver.expect(Any("ping"));
    assert_eq!(pair.seats[1].driver.after(t!("versus-rounds")), "2");

    [Key::Down, Key::Down, Key::Right, Key::Right, Key::Down, Key::Down]
        .into_iter()
        .for_each(|key| pair.seats[0].tap(key));
    pair.seats[0].tap(Key::Enter);
    pair.pass(5000);
    pair.expect([&*t!("waiting-for", name = "Bo"), &t!("lobby-sends", percent = 50)]);
    assert_eq!(pair.seats[1].driver.after("Ann"), *t!("lobby-ready"));
    pair.expect_company(["Bo"; 2]);
    pair.expect([&*t!("lobby-sends", percent = 150); 2]);
    pair.go_on();
    pair.top_out(1);
    pair.expect_scores([(t!("you-win-round"), "1 – 0"), (t!("you-lose-round"), "0 – 1")]);
    assert!(
        !pair.seats[1].driver.shows(t!("result-same-pieces")) && !pair.seats[1].driver.shows(Any("result-go-back"))
    );
    pair.seats[1].tap(Key::Enter);
    pair.pass(100);
    pair.expect([&*t!("remote-ready", name = "Bo"), &*t!("waiting-for", name = "Ann")]);
    pair.go_on();
    pair.top_out(1);
    pair.expect_scores([(t!("you-win-match"), "2 – 0"), (t!("you-lose-match"), "0 – 2")]);
    let [host, guest] = pair.seats.each_ref().map(|seat| seat.driver.heard());
    assert!([Sound::RoundWon, Sound::MatchWon].iter().all(|cheer| host.contains(cheer) && !guest.contains(cheer)));
    assert_eq!(pair.seats[1].driver.listener.music(), [Some(Music::Theme), Some(Music::Quick)]);
    pair.go_on();
    pair.top_out(0);
    pair.expect_scores([(t!("you-lose-round"), "0 – 1"), (t!("you-win-round"), "1 – 0")]);
    pair.seats.iter_mut().for_each(|seat| seat.tap(Key::Escape));
    for (seat, count, next) in [(0, 1, "Bo"), (1, 0, "Ann")] {
        assert_eq!(pair.seats[seat].driver.after(t!("lobby-matches-won", count = count)), next);
    }

    let [hosts, guests] = pair.replays();
    hosts.iter().zip(&guests).for_each(|(ours, theirs)| assert_agree(ours, theirs));
    let verdicts: Vec<_> = guests.iter().map(|replay| replay.play().verdict().unwrap()).collect();
    assert_eq!(verdicts, [Verdict::Loss, Verdict::Loss, Verdict::Win]);
    assert_eq!((guests[0].setup().handling.das_ms, guests[0].setup().terms.sends), (90, [150, 50]));
    assert_eq!(guests[1].notes.names.map(|name| name.to_string()), ["Bo", "Ann"]);
    assert!(guests[1].notes.deciding_round && guests[0].setup().seed != guests[1].setup().seed);
}

#[test]
fn a_key_acts_at_once_however_far_away_the_other_is() {
    let mut pair = Pair::playing();
    pair.lan.world().delay = (400, 400);
    pair.pass(1000);
    pair.seats[0].tap(Key::Space);
    assert_eq!((pair.seats[0].pieces(Side::Player), pair.seats[1].pieces(Side::Opponent)), (1, 0));
    pair.pass(405);
    assert_eq!(pair.seats[1].pieces(Side::Opponent), 1);
}

#[test]
fn a_still_lobby_draws_no_frames() {
    let mut pair = Pair::in_lobby();
    pair.seats.iter_mut().for_each(|seat| seat.driver.settle());
    pair.pass(1000);
    let frames = pair.seats.each_ref().map(|seat| seat.frames);
    pair.pass(60_000);
    assert_eq!(pair.seats.each_ref().map(|seat| seat.frames), frames);
    pair.seats.iter().for_each(|seat| seat.driver.expect(Any("ping")));
}

#[test]
fn a_side_that_draws_no_frames_does_not_hold_up_the_other() {
    let mut pair = Pair::playing();
    pair.seats[1].is_hidden = true;
    pair.pass(5000);
    pair.top_out(0);
    assert!(!pair.seats[0].has_waited);
    pair.seats[1].is_hidden = false;
    pair.pass(100);
    pair.expect([&*t!("you-lose-round"), &*t!("you-win-round")]);
}

#[test]
fn neither_focus_nor_any_key_pauses_or_restarts_a_round() {
    let mut pair = Pair::playing();
    pair.seats[0].frame(&[Input::KeyDown(Stroke::plain(Key::Left)), Input::FocusLost]);
    pair.seats[0].frame(&[Input::KeyDown(Stroke::plain(Key::R))]);
    pair.seats[0].tap(Key::P);
    pair.pass(4000);
    let round = pair.seats[1].driver.app.shown().unwrap();
    assert!(round.time() > 4000 && !round.game(Side::Opponent).unwrap().is_down(Action::Left));
    assert!(pair.seats[0].state() == State::Playing && !pair.seats[0].has_waited);
}

#[test]
fn the_side_that_is_ahead_slows_until_they_are_level() {
    let mut pair = Pair::playing();
    pair.lan.world().frozen = Some(pair.seats[1].machine.ip);
    pair.seats[1].is_hidden = true;
    pair.pass(2000);
    assert_eq!(pair.seats[0].driver.after(t!("waiting-for", name = "Bo")), *t!("remote-behind"));
    assert!(pair.seats[0].has_waited);
    (pair.lan.world().frozen, pair.seats[1].is_hidden) = (None, false);
    let mut lead_after = |time| {
        pair.pass(time);
        pair.seats.iter_mut().for_each(|seat| seat.frame(&[]));
        pair.seats[0].driver.app.shown().unwrap().time() - pair.seats[1].driver.app.shown().unwrap().time()
    };
    let leads = [200, 5000, 20_000].map(&mut lead_after);
    assert!(leads[0] > 150 && (85..=102).contains(&(leads[0] - leads[1])) && leads[2].abs() < 15, "{leads:?}");
}

#[test]
fn a_cut_is_taken_up_within_30_seconds_with_nothing_lost() {
    for is_told in [false, true] {
        let mut pair = Pair::playing();
        pair.seats[1].tap(Key::Space);
        pair.lan.world().cut(29_900, is_told);
        pair.seats[0].tap(Key::Space);
        pair.pass(13_200);
        pair.expect([&t!("waiting-for", name = "Bo"), &t!("waiting-for", name = "Ann")]);
        pair.expect([&*t!("remote-reconnecting", seconds = 20); 2]);
        (0..2000).for_each(|_| pair.seats[0].tap(Key::Space));
        pair.pass(20_000);
        for seat in &pair.seats {
            assert_eq!(
                (Side::BOTH.map(|side| seat.pieces(side)), seat.driver.shows(Any("waiting-for"))),
                ([1, 1], false)
            );
        }
        pair.top_out(0);
        let [hosts, guests] = pair.replays();
        assert_agree(&hosts[0], &guests[0]);
    }
}

#[test]
fn after_a_longer_cut_the_round_is_saved_as_unfinished() {
    let mut pair = Pair::playing();
    pair.seats[0].tap(Key::Space);
    pair.pass(500);
    pair.lan.world().cut(60_000, false);
    pair.pass(33_500);
    pair.seats[0].tap(Key::Space);
    pair.expect([&*t!("net-error-lost"); 2]);
    pair.seats.iter().for_each(|seat| seat.driver.expect(t!("remote-unfinished-round")));
    pair.expect([&t!("lobby-host-again"), &t!("lobby-try-again")]);
    let [hosts, guests] = pair.replays();
    assert_agree(&hosts[0], &guests[0]);
    assert_eq!((hosts[0].play().verdict(), hosts[0].play().player().tally().pieces), (None, 1));
    assert_eq!(pair.lan.world().open_ports(), 0);
}

#[test]
fn leaving_a_round_takes_two_presses_and_the_other_is_told() {
    let mut pair = Pair::playing();
    pair.seats[1].tap(Key::Space);
    pair.seats[1].tap(Key::Escape);
    pair.pass(500);
    pair.seats[0].driver.expect(Any("ping"));
    pair.seats[1].driver.expect(t!("leave-match-again"));
    pair.seats[1].tap(Key::Escape);
    pair.pass(100);
    pair.expect([&*t!("net-error-left"), &*t!("title-quit")]);
    assert_eq!(pair.replays().map(|replays| replays.len()), [1, 1]);
}

#[test]
fn a_result_offers_no_next_round_once_the_friend_has_left() {
    let mut pair = Pair::playing();
    pair.top_out(1);
    pair.expect([&*t!("result-next-round"); 2]);
    let place = pair.seats[0].driver.place_of(t!("shortcut-review"));
    (0..3).for_each(|_| pair.seats[1].tap(Key::Escape));
    pair.pass(500);
    pair.seats[0].driver.expect(t!("remote-left", name = "Bo"));
    assert!(!pair.seats[0].driver.shows(t!("result-next-round")) && !pair.seats[0].driver.shows(t!("ready")));
    pair.seats[0].tap(Key::R);
    assert_eq!(pair.seats[0].driver.place_of(t!("shortcut-review")), place);
    pair.seats[0].tap(Key::Enter);
    pair.seats[0].driver.expect(t!("lobby-over"));
}

#[test]
fn a_replay_calls_two_people_with_no_names_what_the_match_did() {
    let mut pair = Pair::playing();
    pair.top_out(1);
    let [_, mut guests] = pair.replays();
    guests[0].notes.names = Default::default();
    let mut driver = Driver::with_files(&[("replays/round.minofall", guests[0].to_json().as_bytes())]);
    driver.choose(t!("title-your-games"));
    driver.click(t!("library-replays"));
    driver.settle();
    assert_eq!(driver.after(format!("{} – {}", t!("player-you"), t!("player-friend"))), "0 – 1");
}

#[test]
fn a_friend_who_leaves_takes_no_other_choice_away() {
    let mut pair = Pair::playing();
    pair.top_out(1);
    (0..2).for_each(|_| pair.seats[0].tap(Key::Down));
    (0..3).for_each(|_| pair.seats[1].tap(Key::Escape));
    pair.pass(500);
    pair.seats[0].tap(Key::Enter);
    pair.seats[0].tap(Key::Enter);
    pair.seats[0].driver.expect(t!("shortcut-take-over"));
}

#[test]
fn a_guest_sees_the_rules_that_the_host_sets() {
    let mut pair = Pair::in_lobby();
    [Key::Down, Key::Right, Key::Down, Key::Right].into_iter().for_each(|key| pair.seats[0].tap(key));
    pair.pass(500);
    let expect_rules = |pair: &Pair| {
        pair.expect([&t!("lobby-they-send", percent = 125), &t!("lobby-you-send", percent = 125)]);
        assert!(pair.seats.iter().all(|seat| seat.driver.after(t!("versus-rounds")) == "3"));
    };
    expect_rules(&pair);
    pair.seats[1].driver.expect(t!("lobby-host-sets-rules"));
    pair.seats[1].tap(Key::Enter);
    pair.pass(500);
    pair.seats[0].tap(Key::Right);
    expect_rules(&pair);
}

#[test]
fn the_host_can_choose_league_rules_for_both() {
    let mut pair = Pair::in_lobby();
    [Key::Down, Key::Down, Key::Down, Key::Right, Key::Up, Key::Up, Key::Up]
        .into_iter()
        .for_each(|key| pair.seats[0].tap(key));
    pair.pass(500);
    pair.seats[1].driver.expect(t!("rule-league"));
    pair.go_on();
    pair.top_out(1);
    let [ours, theirs] = pair.replays();
    assert_eq!([&ours[0], &theirs[0]].map(|replay| replay.setup().rules().ruleset), [Ruleset::LEAGUE; 2]);
    assert_agree(&ours[0], &theirs[0]);
}

#[test]
fn the_code_still_works_after_a_guest_has_left_the_lobby() {
    let mut pair = Pair::in_lobby();
    pair.seats[0].tap(Key::Enter);
    pair.seats[1].tap(Key::Escape);
    pair.pass(100);
    pair.seats[0].driver.expect(t!("offer-friend-left"));
    let code = pair.seats[0].shown_code().parse().unwrap();
    pair.seats[1].open(Opening::Join(code));
    pair.pass(500);
    pair.seats[1].tap(Key::Enter);
    pair.pass(COUNTDOWN);
    assert!(pair.seats[0].sees("Ann"));
    pair.seats[1].driver.expect(t!("waiting-for", name = "Ann"));
}
