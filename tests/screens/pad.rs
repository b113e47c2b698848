//! The whole program by a pad's events alone.

use minofall::app::draw::Op;
use minofall::app::input::Input;
use minofall::app::input::pad::{PadChange, PadEvent, PadId};
use minofall::app::{Opening, Request};
use minofall::game::{Action, Mode, Side, State, Verdict};
use minofall::store::settings::PadButton::{
    self, Down, East, Left, LeftBumper, LeftTrigger, North, Right, RightBumper, RightTrigger, South, Start, StickDown,
    StickRight, StickUp, Up, West,
};
use minofall::store::settings::{Control, Shortcut};
use minofall::t;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use strum::VariantArray;

use crate::driver::{COUNTDOWN, Driver, GUARD, Key, finished_game};
use crate::finding::run;

#[derive(Clone, Copy)]
struct Pad(usize);

const ONE: Pad = Pad(7);
const OTHER: Pad = Pad(3);

impl Pad {
    fn send(self, driver: &mut Driver, change: PadChange) {
        driver.send(Input::Pad(PadEvent { pad: PadId(self.0), change }));
    }

    fn tap(self, driver: &mut Driver, buttons: &[PadButton]) {
        for &button in buttons {
            self.send(driver, PadChange::Down(button));
            self.send(driver, PadChange::Up(button));
            driver.wait(20);
        }
    }

    /// Goes down a menu until this is selected.
    #[track_caller]
    fn go_to(self, driver: &mut Driver, text: &str) {
        for _ in 0..30 {
            if is_selected(driver, text) {
                return;
            }
            self.tap(driver, &[Down]);
        }
        panic!("can't select {text:?} in {:?}", driver.texts());
    }

    #[track_caller]
    fn choose(self, driver: &mut Driver, text: &str) {
        self.go_to(driver, text);
        self.tap(driver, &[South]);
    }

    #[track_caller]
    fn more(self, driver: &mut Driver, text: &str) {
        self.tap(driver, &[North]);
        self.choose(driver, text);
    }

    fn top_out(self, driver: &mut Driver, drop: PadButton) {
        for _ in 0..200 {
            if driver.app.state() != State::GameOver {
                self.tap(driver, &[drop]);
                driver.wait(300);
            }
        }
        assert_eq!(driver.app.state(), State::GameOver);
    }
}

/// A menu lights or frames its selection.
fn is_selected(driver: &Driver, label: &str) -> bool {
    let canvas = driver.canvas();
    let is_lit = |place| {
        let under = canvas.ops.iter().rev().filter(|op| matches!(op, Op::Round { area, .. } if area.contains(place)));
        // Only its own ground and border count, since a menu may lie over a lit button.
        under.take(2).any(|op| matches!(op, Op::Round { color, .. } if *color == canvas.theme.accent))
    };
    canvas.texts().any(|(text, area)| **text == *label && is_lit(area.center()))
}

fn pieces(driver: &Driver) -> [u32; 2] {
    Side::BOTH.map(|side| driver.timeline().round().game(side).map_or(0, |game| game.tally().pieces))
}

fn two_players() -> Driver {
    let mut driver = Driver::new();
    driver.app.open(Opening::Game { variant: Mode::Versus.into(), seed: Some(1), level: Some(0), start: None });
    driver.tap(&[Key::Enter]);
    driver.wait(COUNTDOWN);
    driver
}

#[test]
fn a_pad_goes_from_the_title_through_the_settings_and_a_game_to_its_result_and_replay() {
    let driver = &mut Driver::new();
    ONE.choose(driver, &t!("title-settings"));
    ONE.tap(driver, &[RightBumper]);
    ONE.go_to(driver, &t!("setting-das"));
    ONE.more(driver, &t!("hint-type-number"));
    ONE.tap(driver, &[South, South, West, Right, South, Left, Left, Left, Left, South, East]);
    assert_eq!(driver.app.settings().handling.das_ms, 120);
    ONE.tap(driver, &[LeftBumper; 3]);
    ONE.choose(driver, &t!("action-hard-drop"));
    driver.expect(crate::driver::Any("keys-press"));
    ONE.tap(driver, &[RightTrigger, East]);

    ONE.choose(driver, &t!("title-modes"));
    ONE.choose(driver, &t!("modes-race"));
    ONE.more(driver, &t!("hint-type"));
    ONE.tap(driver, &[Right, South, South, East, South]);
    ONE.choose(driver, &t!("mode-marathon"));
    driver.wait(COUNTDOWN);
    assert_eq!((driver.app.state(), driver.timeline().setup().seed), (State::Playing, 22));
    let spawned = driver.game().piece();
    ONE.tap(driver, &[Left, East]);
    assert_ne!(driver.game().piece(), spawned);
    ONE.tap(driver, &[South, StickRight, LeftBumper]);
    assert_eq!(driver.game().position().hold(), spawned.map(|piece| piece.shape));
    ONE.top_out(driver, RightTrigger);
    driver.wait(GUARD);
    driver.expect(t!("result-game-over"));

    ONE.choose(driver, &t!("result-more"));
    ONE.choose(driver, &t!("result-watch"));
    ONE.tap(driver, &[Up, Right]);
    driver.expect("2×");
    ONE.more(driver, &minofall::t!("viewer-copy-position"));
    assert!(matches!(driver.app.take_requests()[..], [Request::Copy(_)]));
    ONE.more(driver, &t!("shortcut-take-over"));
    driver.expect(t!("unranked-second-try"));
    ONE.tap(driver, &[Start]);
    ONE.choose(driver, &t!("back"));
    ONE.tap(driver, &[East, East]);

    ONE.choose(driver, &t!("title-your-games"));
    ONE.tap(driver, &[RightBumper, RightBumper, LeftBumper, Down, Down, Down, West]);
    ONE.choose(driver, &t!("library-delete-it"));
    assert!(driver.replays().is_empty());
}

#[test]
fn a_button_that_is_held_after_it_is_bound_erases_nothing() {
    let driver = &mut Driver::new();
    ONE.choose(driver, &t!("title-settings"));
    ONE.tap(driver, &[LeftBumper, LeftBumper]);
    ONE.choose(driver, &t!("action-hold"));
    ONE.send(driver, PadChange::Down(West));
    driver.wait(1000);
    assert_eq!(driver.app.settings().keys.keys(Control::PadPlay(Action::Hold)).len(), 3);
}

#[test]
fn more_works_a_shortcut_that_has_no_key() {
    let driver = &mut Driver::playing(Mode::Practice, 1);
    driver.app.settings_mut().keys.set(Control::Shortcut(Shortcut::SetQueue), Vec::new());
    ONE.more(driver, &t!("shortcut-set-queue"));
    driver.expect(t!("queue-title"));
}

#[test]
fn a_pad_reviews_a_game_retries_a_mistake_and_takes_over() {
    let driver = &mut Driver::playing(Mode::Classic, 4);
    ONE.top_out(driver, Up);
    driver.wait(GUARD);
    ONE.tap(driver, &[West]);
    driver.settle();
    ONE.tap(driver, &[South]);
    ONE.more(driver, &t!("exercise-show-me"));
    driver.expect(t!("exercise-watch"));
    ONE.more(driver, &t!("review-next-mistake"));
    ONE.tap(driver, &[Start]);
    ONE.more(driver, &t!("shortcut-take-over"));
    driver.expect(t!("unranked-second-try"));
}

#[test]
fn two_pads_play_versus() {
    let driver = &mut two_players();
    ONE.tap(driver, &[StickUp]);
    OTHER.tap(driver, &[Up, Up]);
    assert_eq!(pieces(driver), [1, 2]);
    ONE.send(driver, PadChange::Down(Left));
    OTHER.tap(driver, &[Left]);
    assert!(driver.game().is_down(Action::Left), "one pad's release is not the other's");
    OTHER.top_out(driver, Up);
    assert_eq!(driver.timeline().round().verdict(), Some(Verdict::Win));
    driver.wait(GUARD);
    OTHER.choose(driver, &t!("result-next-round"));
    assert_eq!(driver.app.state(), State::Ready);
}

#[test]
fn a_pad_and_the_keyboard_play_versus_and_each_sees_their_own_hints() {
    let driver = &mut two_players();
    ONE.tap(driver, &[Up]);
    driver.tap(&[Key::Up, Key::Up]);
    assert_eq!(pieces(driver), [1, 2]);
    driver.expect(run(["LB", &t!("action-hold")]));
    driver.expect(run(["J", &t!("action-hold")]));
}

#[test]
fn unplugging_pauses_and_lets_go_and_the_next_pad_takes_the_seat() {
    let driver = &mut two_players();
    Pad(99).send(driver, PadChange::Unplugged);
    assert!(!driver.shows(t!("pause-title")), "a pad that nobody used");
    ONE.send(driver, PadChange::Down(Left));
    OTHER.tap(driver, &[Up]);
    ONE.send(driver, PadChange::Unplugged);
    driver.expect(t!("pause-title"));
    Pad(8).tap(driver, &[Start]);
    driver.wait(COUNTDOWN);
    assert!(!driver.game().is_down(Action::Left));
    Pad(8).tap(driver, &[Up]);
    OTHER.tap(driver, &[Up]);
    assert_eq!(pieces(driver), [1, 2]);
}

#[test]
fn a_pad_does_nothing_while_another_window_has_the_focus() {
    let driver = &mut Driver::playing(Mode::Zen, 1);
    driver.send(Input::FocusLost);
    ONE.tap(driver, &[Start, South]);
    driver.expect(t!("pause-title"));
    driver.send(Input::FocusGained);
    ONE.tap(driver, &[Start]);
    assert!(!driver.shows(t!("pause-title")));
}

#[test]
fn a_held_direction_repeats_in_a_menu_and_a_stray_one_changes_nothing() {
    let driver = &mut Driver::new();
    ONE.choose(driver, &t!("title-settings"));
    ONE.tap(driver, &[RightBumper, Down]);
    ONE.send(driver, PadChange::Down(StickDown));
    ONE.tap(driver, &[StickRight]);
    ONE.send(driver, PadChange::Up(StickDown));
    assert_eq!(driver.app.settings().handling.das_ms, 167);
    ONE.send(driver, PadChange::Down(Right));
    assert!(driver.app.next_change().is_some());
    driver.wait(300);
    assert_eq!(driver.app.settings().handling.das_ms, 168);
    driver.wait(500);
    ONE.send(driver, PadChange::Up(Right));
    driver.wait(1000);
    assert_eq!(driver.app.settings().handling.das_ms, 173);
}

#[test]
fn the_hints_are_for_what_was_used_last() {
    let driver = &mut Driver::new();
    ONE.tap(driver, &[Down]);
    driver.expect(run(["A", &t!("hint-select"), "Y", &t!("hint-more")]));
    driver.tap(&[Key::Up]);
    driver.expect(run([&t!("key-enter"), &t!("hint-select"), "M", &t!("shortcut-mute")]));
    ONE.more(driver, &t!("shortcut-mute"));
    assert!(driver.app.settings().sound.muted);
}

#[test]
fn every_tool_of_practice_is_within_reach() {
    let driver = &mut Driver::playing(Mode::Practice, 1);
    ONE.tap(driver, &[Up, Up, LeftTrigger, LeftTrigger, RightTrigger]);
    assert_eq!(pieces(driver)[0], 1);
    ONE.more(driver, &t!("shortcut-undo"));
    assert_eq!(pieces(driver)[0], 0);
    ONE.more(driver, &t!("shortcut-hint"));
    driver.settle();
    driver.expect(t!("box-hint"));
    ONE.more(driver, &t!("shortcut-copy"));
    ONE.more(driver, &t!("shortcut-paste"));
    assert!(matches!(driver.app.take_requests()[..], [Request::Copy(_), Request::Paste]));
    ONE.more(driver, &t!("shortcut-set-queue"));
    ONE.tap(driver, &[Right, South, South, Left, South]);
    driver.wait(COUNTDOWN);
    assert_eq!(driver.game().piece().map(|piece| piece.shape), driver.game().next().next());
}

#[test]
fn start_gets_out_of_whatever_takes_every_other_button() {
    let driver = &mut Driver::new();
    ONE.choose(driver, &t!("title-settings"));
    ONE.tap(driver, &[RightBumper]);
    ONE.choose(driver, &t!("settings-try"));
    ONE.tap(driver, &[East]);
    driver.expect(run(["Start", &t!("done")]));
    ONE.tap(driver, &[Start, LeftBumper, LeftBumper, LeftBumper, Down, South]);
    driver.tap(&[Key::K]);
    driver.expect(t!("keys-needs-button"));
    ONE.tap(driver, &[Start, East]);
    driver.expect(t!("title-modes"));
    assert_eq!(driver.app.settings().keys, Default::default());
}

#[test]
fn wherever_random_buttons_lead_the_hints_name_no_key_and_the_pad_gets_back() {
    let buttons = [PadButton::VARIANTS, &[Down, Down, Down, South, South, South, North, Up]].concat();
    for seed in 0..12 {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let driver = &mut Driver::with_files(&[("replays/a.minofall", &finished_game(1, 3))]);
        for _ in 0..300 {
            [ONE, OTHER].choose(&mut random).unwrap().tap(driver, &[*buttons.choose(&mut random).unwrap()]);
            driver.wait(random.random_range(0..400));
            let texts = driver.texts();
            let names_a_key = texts.iter().any(|text| ["Enter", "Esc", "Tab"].contains(&text.as_str()));
            assert!(!names_a_key || driver.shows(t!("tab-pad-shortcuts")), "{texts:?}");
        }
        for _ in 0..30 {
            ONE.tap(driver, &[East]);
            driver.wait(GUARD);
            if !driver.shows(t!("title-quit")) {
                ONE.tap(driver, &[Start]);
            }
            if driver.shows(t!("pause-title")) {
                ONE.tap(driver, &[Up, South]);
            }
        }
        driver.expect(t!("title-quit"));
    }
}

#[test]
fn puzzles_are_chosen_and_passed_over_by_pad() {
    let mut driver = Driver::new();
    ONE.choose(&mut driver, &t!("title-learn"));
    ONE.choose(&mut driver, &t!("learn-puzzles"));
    ONE.tap(&mut driver, &[Right, South]);
    let first = crate::puzzles::on_table(&driver);
    assert_eq!(first.theme, minofall::learn::puzzles::PuzzleTheme::TSpin);
    ONE.more(&mut driver, &t!("exercise-skip"));
    assert_ne!(crate::puzzles::on_table(&driver), first);
    ONE.tap(&mut driver, &[Start]);
    ONE.choose(&mut driver, &t!("puzzles-rush"));
    driver.expect("3:00");
}
