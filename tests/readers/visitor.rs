//! The whole program in a home folder, with no window, sound or network. It draws after every step.

use std::path::Path;

use minofall::app::audio::Audio;
use minofall::app::draw::Vec2;
use minofall::app::input::{Input, Stroke};
use minofall::app::{App, Clock, Outside};
use minofall::net::NetworkAccess;
use minofall::store::settings::Key;
use minofall::store::{Paths, Waker};

/// The time from one key to the next.
const PACE: Clock = 400;

pub struct Visitor {
    pub app: App,
    now: Clock,
}

impl Visitor {
    pub fn at(home: &Path) -> Visitor {
        Visitor::started(home, true)
    }

    pub fn started(home: &Path, reviews_games: bool) -> Visitor {
        let usual = Outside::new(Paths::within(home), Audio::overheard().0, Waker::default());
        let epoch = "2027-02-01T12:00:00Z".parse().ok();
        let app = App::new(Outside {
            network: Box::new(NetworkAccess::Off),
            epoch,
            entropy: 0,
            languages: Vec::new(),
            reviews_games,
            ..usual
        });
        let mut visitor = Visitor { app, now: 0 };
        visitor.app.update(0, &[]);
        visitor
    }

    /// Lets the threads finish.
    pub fn settle(&mut self) {
        while self.app.is_waiting() {
            std::thread::sleep(std::time::Duration::from_micros(200));
            self.app.update(self.now, &[]);
        }
        self.app.update(self.now, &[]);
    }

    pub fn tap(&mut self, keys: &[Key]) {
        for &key in keys {
            self.now += PACE;
            self.app.update(self.now, &[Input::KeyDown(Stroke::plain(key)), Input::KeyUp(key)]);
            self.app.draw();
        }
    }

    /// Points at the message with this id and presses Enter. Returns where it was.
    pub fn choose(&mut self, id: &str) -> Vec2 {
        let place = self.place_of(id).unwrap_or_else(|| panic!("{id} is not on view"));
        self.app.update(self.now, &[Input::MouseMove(place)]);
        self.tap(&[Key::Enter]);
        place
    }

    pub fn place_of(&self, id: &str) -> Option<Vec2> {
        self.app.draw().texts().find(|&(text, _)| text.id() == Some(id)).map(|(_, area)| area.center())
    }

    /// A notice on view that names a saved file.
    pub fn complaint(&self) -> Option<String> {
        let names_file = |text: &&str| [".json", ".journal", ".minofall", ".toml"].iter().any(|end| text.contains(end));
        self.app.draw().texts().map(|(text, _)| &**text).find(names_file).map(String::from)
    }
}
