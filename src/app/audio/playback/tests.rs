use std::cell::RefCell;
use std::sync::mpsc::{self, Sender};

use super::super::cues::Music;
use super::*;

const MUSIC: Mix = Mix { music: 80, effects: 80, playing: Some(Music::Theme), tension: 0.0 };
const GONE: io::ErrorKind = io::ErrorKind::NotConnected;

/// What one device was asked for and given.
#[derive(Default)]
struct Heard {
    buffer: Duration,
    periods: Vec<Period>,
    rested: bool,
}

/// Takes so many periods and then fails.
struct Fake<'a> {
    lasts: usize,
    failure: io::ErrorKind,
    log: &'a RefCell<Vec<Heard>>,
    /// The last device holds the game's end of the channel, and drops it when it rests or fails.
    game: Option<Sender<Request>>,
}

impl Device for Fake<'_> {
    fn sample_rate(&self) -> u32 {
        48_000
    }

    fn wait_for_room(&mut self) -> io::Result<()> {
        let is_spent = self.log.borrow().last().unwrap().periods.len() >= self.lasts;
        if is_spent { Err(self.failure.into()) } else { Ok(()) }
    }

    fn write(&mut self, period: &Period) -> io::Result<()> {
        self.log.borrow_mut().last_mut().unwrap().periods.push(*period);
        Ok(())
    }

    fn rest(&mut self) -> io::Result<()> {
        self.log.borrow_mut().last_mut().unwrap().rested = true;
        self.game = None;
        Ok(())
    }
}

/// Plays to each device in turn.
fn hear(queued: Vec<Request>, devices: &[(usize, io::ErrorKind)]) -> Vec<Heard> {
    let (game, requests) = mpsc::channel();
    queued.into_iter().for_each(|request| game.send(request).unwrap());
    let (log, mut game, mut devices) = (RefCell::new(Vec::new()), Some(game), devices.iter());
    run(&requests, |buffer| {
        let &(lasts, failure) = devices.next().ok_or(GONE)?;
        log.borrow_mut().push(Heard { buffer, ..Heard::default() });
        Ok(Fake { lasts, failure, log: &log, game: if devices.len() == 0 { game.take() } else { None } })
    });
    log.into_inner()
}

fn peak(frames: &[[f32; 2]]) -> f32 {
    frames.as_flattened().iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
}

#[test]
fn the_device_rests_after_an_effect() {
    // Dated ahead, so that it isn't stale however slowly the test runs.
    let play = Request::Play { sound: Sound::Move, asked: Instant::now() + Duration::from_secs(3600) };
    let heard = hear(vec![Request::Mix(Mix { playing: None, ..MUSIC }), play], &[(500, GONE)]);
    assert!(heard[0].rested && peak(heard[0].periods.as_flattened()) > 0.01);
}

#[test]
fn the_next_device_takes_up_the_music_where_it_was_and_without_a_click() {
    let unbroken = &hear(vec![Request::Mix(MUSIC)], &[(70, GONE)])[0].periods;
    let resumed = &hear(vec![Request::Mix(MUSIC)], &[(60, GONE), (10 + LEAD_IN_PERIODS, GONE)])[1].periods;
    let (first, rest) = resumed[LEAD_IN_PERIODS..].split_first().unwrap();
    assert!(peak(rest.as_flattened()) > 0.01 && rest == &unbroken[61..]);
    assert!(peak(&first[..8]) < peak(&unbroken[60][..8]) / 20.0);
}

#[test]
fn only_an_underrun_brings_a_larger_buffer() {
    let heard = hear(vec![Request::Mix(MUSIC)], &[(5, GONE), (5, UNDERRUN), (5, UNDERRUN), (5, GONE), (5, GONE)]);
    let [first, after_loss, _, after_underruns, last] = [0, 1, 2, 3, 4].map(|index| heard[index].buffer);
    assert!(first == after_loss && after_loss < after_underruns && after_underruns == last);
}

#[test]
fn a_device_is_sought_only_once_unmuted_and_its_absence_is_no_error() {
    for (mix, expected_tries) in [(Mix { music: 0, effects: 0, ..MUSIC }, 0), (MUSIC, 1)] {
        let (game, requests) = mpsc::channel();
        game.send(Request::Mix(mix)).unwrap();
        drop(game);
        let mut tries = 0;
        run(&requests, |_| {
            tries += 1;
            Err::<Fake, _>(io::ErrorKind::NotFound.into())
        });
        assert_eq!(tries, expected_tries);
    }
}
