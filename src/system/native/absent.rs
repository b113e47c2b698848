//! A system whose loop can't be woken.

use super::{Letters, Monitor, RawKey, Sign};

pub enum Native {}

impl Native {
    pub fn attach(_tell: impl Fn(Sign) + Send + 'static, _on_logout: impl Fn() + 'static) -> Option<Native> {
        None
    }

    pub fn wake(&self) {}

    pub fn nudge(&self) {}

    pub fn refresh_rate(&self) -> Option<f64> {
        None
    }

    pub fn take_key(&self) -> Option<RawKey> {
        None
    }

    pub fn take_layout(&self) -> Option<Letters> {
        None
    }

    pub fn keep_screen_on(&self) {}

    pub fn monitor(&self) -> Option<Monitor> {
        None
    }

    pub fn is_full_screen(&self) -> Option<bool> {
        None
    }

    pub fn set_full_screen(&self, _on: bool) -> bool {
        false
    }
}
