//! Random keys, clicks, resizes and changes of focus. `MONKEY_SECONDS=1800` makes the test long, and `SEED` changes it.

use std::collections::BTreeMap;
use std::thread::sleep;
use std::time::{Duration, Instant};

use minofall::Replay;
use minofall::app::draw::{Skin, Stage, Theme, Vec2, vec2};
use minofall::game::Action;
use minofall::store::settings::{Bounded, ThemeName};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use strum::VariantArray;
use tempfile::TempDir;

use crate::desktop::{Area, Button, Desktop, Key, PATIENCE, Program, Result, SCREEN, wait_for};
use crate::kills::visitor::Visitor;
use crate::user::{User, WINDOW_TITLE, setting};

/// The monkey lets go of everything this often, and the program is looked at.
const ROUND: Duration = Duration::from_secs(4);
/// Memory is compared between quarters of the run.
const LEAST_ROUNDS: usize = 4;
/// Longer than a running game takes to journal an input.
const SETTLING: Duration = Duration::from_millis(1500);
/// Records, glyphs and the allocator's spare pages come to less than this.
const SLACK_MIB: f64 = 16.0;
/// These get it through menus and games, so it presses them the most.
const FAVOURITES: [Key; 8] =
    [Key::Enter, Key::Down, Key::Down, Key::Up, Key::Left, Key::Right, Key::Space, Key::Numpad8];

/// The title without and with Continue, in programs that have no window.
struct Titles([(Visitor, TempDir); 2]);

impl Titles {
    fn new() -> Result<Titles> {
        let (fresh, played) = (TempDir::new()?, TempDir::new()?);
        let mut player = Visitor::started(played.path(), false);
        player.choose("title-play");
        player.tap(&[minofall::store::settings::Key::Space; 8]);
        player.app.close()?;
        drop(player);
        let titles = [fresh, played].map(|home| (Visitor::started(home.path(), false), home));
        assert!(titles[1].0.place_of("title-continue").is_some());
        Ok(Titles(titles))
    }

    /// A pixel of the Quit button beside its word, in each of them and at each size of text.
    fn quit_pixels(&mut self, window: Vec2) -> Vec<Vec2> {
        let mut pixels = Vec::new();
        for (visitor, _) in &mut self.0 {
            for text_size in (100..=150).step_by(10) {
                visitor.app.settings_mut().display.text_size = Bounded::clamped(text_size.into());
                visitor.app.fit(window);
                let place = visitor.place_of("title-quit").map(|word| word - vec2(60.0, 0.0));
                pixels.extend(place.map(|place| Stage::fitting(window, text_size).to_pixels(place)));
            }
        }
        pixels.retain(|pixel| pixel.cmpge(Vec2::ZERO).all() && pixel.cmplt(window).all());
        pixels
    }
}

struct Monkey<'a> {
    desktop: &'a Desktop,
    random: ChaCha8Rng,
    held: Vec<Key>,
    titles: Titles,
}

impl Monkey<'_> {
    fn any<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.random.random_range(0..choices.len())]
    }

    /// Whether the title's Quit is selected. Choosing it would leave no one process whose memory could be followed.
    fn is_on_quit(&mut self) -> Result<bool> {
        // A key with no use still brings a frame, and the second frame has seen all that came before.
        for _ in 0..2 {
            self.desktop.take_repaints();
            self.desktop.tap(&[Key::Pause])?;
            self.desktop.next_repaint(Duration::from_millis(500));
        }
        let (width, height) = self.desktop.size(WINDOW_TITLE)?;
        let accents = [ThemeName::Dark, ThemeName::Light, ThemeName::HighContrast]
            .map(|name| Theme::get(name, Skin::Modern).accent);
        for place in self.titles.quit_pixels(vec2(width.into(), height.into())) {
            let area = Area { x: place.x as i16, y: place.y as i16, width: 1, height: 1 };
            let colour = self.desktop.picture(area)?.pixel(0, 0);
            if accents.iter().any(|accent| accent.0[..3] == colour) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn press(&mut self, keys: &[Key]) -> Result<()> {
        let key = self.any(keys);
        if matches!(key, Key::Enter | Key::Space) {
            // Held, these would repeat into a title that has not been looked at.
            return if self.is_on_quit()? { Ok(()) } else { self.desktop.tap(&[key]) };
        }
        if self.random.random_bool(0.9) {
            return self.desktop.tap(&[key]);
        }
        self.held.push(key);
        self.desktop.press(key)
    }

    fn click(&mut self) -> Result<()> {
        let (width, height) = self.desktop.size(WINDOW_TITLE)?;
        self.desktop
            .point_at((self.random.random_range(0..width as i16), self.random.random_range(0..height as i16)))?;
        let button = if self.random.random_bool(0.7) { Button::Left } else { self.any(Button::VARIANTS) };
        if self.is_on_quit()? {
            return Ok(());
        }
        self.desktop.press_button(button)?;
        // Now and then the button stays down, which makes a drag.
        if self.random.random_bool(0.8) { self.desktop.release_button(button) } else { Ok(()) }
    }

    fn act(&mut self) -> Result<()> {
        let desktop = self.desktop;
        match self.random.random_range(0..200) {
            0..75 => self.press(&FAVOURITES),
            75..135 => self.press(Key::VARIANTS),
            135..155 if !self.held.is_empty() => desktop.release(self.held.remove(0)),
            135..189 => self.click(),
            189..191 => {
                let size =
                    (self.random.random_range(200..=SCREEN.width), self.random.random_range(150..=SCREEN.height));
                desktop.resize(WINDOW_TITLE, size)
            }
            191 => {
                desktop.unfocus()?;
                self.let_go()?;
                desktop.focus(WINDOW_TITLE)
            }
            192 => desktop.tap(&[Key::Escape; 3]),
            193 => desktop.tap(&[Key::Numpad8; 12]),
            _ => desktop.focus(WINDOW_TITLE),
        }
    }

    fn let_go(&mut self) -> Result<()> {
        self.held.drain(..).try_for_each(|key| self.desktop.release(key))?;
        Button::VARIANTS.iter().try_for_each(|&button| self.desktop.release_button(button))
    }

    fn round(&mut self) -> Result<()> {
        let start = Instant::now();
        while start.elapsed() < ROUND {
            self.act()?;
            sleep(Duration::from_millis(self.random.random_range(0..40)));
        }
        self.let_go()?;
        // The window's size decides much of its memory.
        self.desktop.resize(WINDOW_TITLE, (SCREEN.width, SCREEN.height))?;
        self.desktop.focus(WINDOW_TITLE)
    }
}

/// Checks that a game which is running now has no key down. Returns whether there was one.
fn check_keys_are_up(user: &User) -> Result<bool> {
    let Some(first) = user.journalled_game()? else { return Ok(false) };
    let (start, mut last) = (Instant::now(), first.clone());
    loop {
        sleep(SETTLING);
        let is_running = |game: &Replay| game.setup() == first.setup() && game.end() > last.end();
        let Some(game) = user.journalled_game()?.filter(is_running) else { return Ok(false) };
        let round = game.play();
        let Some(down) = Action::ALL.into_iter().find(|&action| round.player().is_down(action)) else {
            return Ok(true);
        };
        assert!(game.end() - first.end() < 5000 && start.elapsed() < PATIENCE, "{down:?} is stuck");
        last = game;
    }
}

fn check_it_answers(desktop: &Desktop, program: &mut Program) -> Result<()> {
    desktop.take_repaints();
    wait_for("the window to answer the mouse", || {
        assert_eq!(program.exit_status()?, None);
        desktop.point_at((1, 1)).and_then(|()| desktop.park_pointer())?;
        Ok(desktop.take_repaints().pop().map(drop))
    })
}

#[test]
#[ignore = "needs Xvfb"]
fn a_monkey_causes_no_panic_no_stuck_key_and_no_growth() -> Result<()> {
    let (user, length) = (User::new()?, Duration::from_secs(setting("MONKEY_SECONDS", 20)?));
    let random = ChaCha8Rng::seed_from_u64(setting("SEED", 1)?);
    let mut monkey = Monkey { desktop: &user.desktop, random, held: Vec::new(), titles: Titles::new()? };
    let mut program = user.open(&[])?;
    let (start, mut memory, mut games_checked) = (Instant::now(), Vec::new(), 0);
    while start.elapsed() < length || memory.len() < LEAST_ROUNDS {
        let round = monkey.round();
        // A panic on another thread is only logged.
        assert_eq!(std::fs::read_to_string(user.paths().log()).unwrap_or_default(), "");
        round?;
        games_checked += u32::from(check_keys_are_up(&user)?);
        check_it_answers(&user.desktop, &mut program)?;
        memory.push(program.resident_mib()?);
    }

    let mut saved = BTreeMap::<_, u32>::new();
    for file in user.replay_files() {
        *saved.entry(Replay::open(file)?.setup().mode).or_default() += 1;
    }
    println!("saved {saved:?}; checked {games_checked} games for stuck keys; MiB after each round: {memory:.0?}");
    // The first quarter warms the caches, and the least of a quarter leaves out a search that is under way.
    let quarter = memory.len() / LEAST_ROUNDS;
    let least = |from: usize| memory[from..from + quarter].iter().copied().fold(f64::INFINITY, f64::min);
    let (early, late) = (least(quarter), least(memory.len() - quarter));
    assert!(late < early + SLACK_MIB, "memory grew from {early:.0} to {late:.0} MiB");
    Ok(())
}
