//! Ways through the menus that work whatever the room, where a list may have pages and the modes may have tabs.

use minofall::t;

use crate::driver::{Any, Driver, Key, Wanted};

impl Driver {
    /// Taps a key until this is on view.
    #[track_caller]
    pub fn reach(&mut self, text: impl Wanted, key: Key) {
        for _ in 0..40 {
            if self.messages().iter().any(|shown| text.is(shown)) {
                return;
            }
            self.tap(&[key]);
        }
        panic!("{key:?} doesn't lead to {text:?} from {:?}", self.messages());
    }

    /// From the title, through the list of modes.
    #[track_caller]
    pub fn open_mode(&mut self, name: impl Wanted) {
        self.choose(t!("title-modes"));
        self.reach(&name, Key::Right);
        self.choose(name);
    }

    /// Takes the selected rival, if the ladder is on view.
    pub fn pass_ladder(&mut self) {
        if self.shows(Any("rivals-choose")) {
            self.tap(&[Key::Enter]);
        }
    }

    /// From the title, to a tab of the settings.
    #[track_caller]
    pub fn open_settings(&mut self, tab: impl Wanted) {
        self.choose(t!("title-settings"));
        if !self.shows(Any("settings-tab-number")) {
            return self.click(tab);
        }
        self.reach(tab, Key::Tab);
    }

    /// Selects a row, on whichever page it is, and confirms it.
    #[track_caller]
    pub fn choose_row(&mut self, label: impl Wanted) {
        self.reach(&label, Key::Down);
        self.choose(label);
    }
}
