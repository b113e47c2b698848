//! A system whose loop can't be woken.

use super::sign::Sign;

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

    pub fn set_full_screen(&self, _on: bool) -> bool {
        false
    }
}
