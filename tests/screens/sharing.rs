//! Pictures, clips and links, from a result, the viewer and a review.

use std::fs;
use std::path::PathBuf;

use minofall::app::Request;
use minofall::app::draw::{Skin, Theme};
use minofall::app::input::Input;
use minofall::formats::fumen;
use minofall::game::{Mode, State};
use minofall::store::settings::ThemeName;
use minofall::{t, text};

use crate::driver::{Any, COUNTDOWN, Driver, Key, files_in};
use crate::exporting::{Frame, frames_of, picture_of};
use crate::fit::in_each_trial;

/// At the result of a game of about four seconds.
fn after(mode: Mode) -> Driver {
    let mut driver = Driver::playing(mode, 1);
    driver.app.settings_mut().display.backdrop = false;
    driver.top_out();
    driver
}

fn saved(driver: &mut Driver) -> Vec<PathBuf> {
    driver.settle();
    files_in(&driver.path("pictures"))
}

fn copied(driver: &mut Driver) -> String {
    let [Request::Copy(text)] = &driver.app.take_requests()[..] else { panic!("not one copy") };
    text.clone()
}

#[test]
fn a_result_is_copied_and_saved_as_the_same_picture_in_the_player_s_theme_and_never_over_another() {
    let mut driver = after(Mode::Classic);
    driver.app.settings_mut().display.theme = ThemeName::Light;
    driver.choose_more(t!("shortcut-share"));
    driver.choose(t!("share-copy-picture"));
    driver.settle();
    let [Request::CopyPicture(picture)] = &driver.app.take_requests()[..] else { panic!("no picture was copied") };
    assert_eq!(picture.rgba[..4], Theme::get(ThemeName::Light, Skin::Modern).background.0);
    assert!(picture_of(&picture.png).pixels == picture.rgba);
    for _ in 0..2 {
        driver.down(Key::S);
        driver.choose(t!("share-save-picture"));
    }
    let files = saved(&mut driver);
    assert!(files.len() == 2 && files.iter().all(|file| fs::read(file).unwrap() == picture.png));
    assert!(files.iter().any(|file| driver.shows(t!("share-saved", path = file.display().to_string()))));
    driver.expect(t!("result-game-over"));
}

#[test]
fn saving_a_picture_sweeps_up_one_that_a_kill_left_half_written() {
    let mut driver = after(Mode::Classic);
    let half = driver.path("pictures/.saving-half");
    fs::create_dir(driver.path("pictures")).unwrap();
    fs::File::create(&half).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
    driver.tap(&[Key::S]);
    driver.choose(t!("share-save-picture"));
    assert!(saved(&mut driver).len() == 1 && !half.exists());
}

#[test]
fn a_folder_that_takes_no_picture_is_told_of() {
    let mut driver = after(Mode::Classic);
    fs::write(driver.path("pictures"), "a file").unwrap();
    driver.tap(&[Key::S]);
    driver.choose(t!("share-save-picture"));
    driver.settle();
    driver.expect(Any("store-cannot-save"));
}

#[test]
fn a_clip_begins_as_the_last_seconds_loops_and_is_saved_from_its_marks_even_if_the_window_closes() {
    let mut driver = Driver::playing(Mode::Classic, 1);
    driver.wait(30_000);
    driver.top_out();
    let end = driver.game().time();
    let stretch = |from, to| t!("clip-stretch", from = text::time(from), to = text::time(to));
    driver.tap(&[Key::S]);
    driver.choose(t!("share-make-gif"));
    driver.expect(stretch(end - 15_000, end));
    driver.tap(&[Key::Space, Key::Home, Key::PageDown, Key::O]);
    driver.expect(stretch(0, 10_000));
    driver.tap(&[Key::PageDown]);
    driver.click(t!("clip-start"));
    driver.expect(stretch(20_000, end));
    driver.down(Key::Space);
    driver.wait(2000);
    driver.send(Input::KeyUp(Key::Space));
    driver.down(Key::O);
    driver.wait(2500);
    driver.expect(stretch(20_000, 22_000));
    assert_eq!(driver.after(t!("stat-time")), "0:20");
    driver.tap(&[Key::Enter]);
    driver.expect(t!("shortcut-share"));
    let folder = driver.path("pictures");
    let _home = driver.close();
    let frames = frames_of(&fs::read(&files_in(&folder)[0]).unwrap());
    assert_eq!(Frame::time_of(&frames), 2040);
}

#[test]
fn escape_leaves_a_clip_before_it_leaves_the_viewer() {
    let mut driver = after(Mode::Versus);
    driver.choose_more(t!("result-watch"));
    driver.click(t!("shortcut-share"));
    driver.choose(t!("share-make-gif"));
    driver.expect(t!("clip-save"));
    driver.tap(&[Key::Escape]);
    driver.expect(t!("viewer-copy-position"));
    driver.tap(&[Key::Escape]);
    driver.expect(t!("you-lose-round"));
}

fn review_two_pieces(driver: &mut Driver) {
    driver.app.open(minofall::app::Opening::Game {
        variant: Mode::Practice.into(),
        seed: Some(1),
        level: None,
        start: None,
    });
    driver.wait(COUNTDOWN);
    driver.tap(&[Key::Space, Key::Space, Key::V]);
    driver.settle();
}

#[test]
fn a_moment_of_a_review_has_a_frame_for_each_piece_of_its_line() {
    let mut driver = Driver::new();
    review_two_pieces(&mut driver);
    driver.tap(&[Key::S]);
    driver.choose(t!("share-copy-link"));
    let pages = fumen::decode(&copied(&mut driver)).unwrap();
    driver.tap(&[Key::S]);
    driver.choose(t!("share-save-gif"));
    let frames = frames_of(&fs::read(&saved(&mut driver)[0]).unwrap());
    assert!(pages.len() > 1 && frames.len() == pages.len() && frames[0].time > frames[1].time);
}

#[test]
fn a_link_holds_the_same_pages_as_a_plain_copy_and_can_be_pasted() {
    let mut driver = after(Mode::Classic);
    driver.ctrl(Key::C);
    let plain = copied(&mut driver);
    driver.tap(&[Key::S]);
    driver.choose(t!("share-copy-link"));
    let link = copied(&mut driver);
    assert!(link.starts_with("https://fumen.zui.jp/?v115@") && link.matches('?').count() == 1);
    assert_eq!(fumen::decode(&link).unwrap(), fumen::decode(&plain).unwrap());

    let mut driver = Driver::playing(Mode::Practice, 1);
    driver.app.settings_mut().game.fumen_links = true;
    driver.tap(&[Key::Space]);
    driver.ctrl(Key::C);
    let (link, mut friend) = (copied(&mut driver), Driver::playing(Mode::Practice, 2));
    assert!(link.starts_with("https://"));
    friend.send(Input::Pasted(link));
    assert!(friend.game().matrix() == driver.game().matrix() && friend.app.state() != State::GameOver);
}

#[test]
fn the_menu_and_a_clip_s_marks_have_room() {
    for mode in [Mode::Classic, Mode::Versus] {
        in_each_trial(
            || Driver::playing(mode, 1),
            |driver, look| {
                driver.top_out();
                driver.choose(t!("result-more"));
                look(driver);
                driver.tap(&[Key::S]);
                for _ in 0..5 {
                    look(driver);
                    driver.tap(&[Key::Down]);
                }
                driver.choose(t!("share-make-gif"));
                look(driver);
                driver.tap(&[Key::Escape]);
                look(driver);
                driver.tap(&[Key::S]);
                look(driver);
            },
        );
    }
}
