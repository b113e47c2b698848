//! Every screen but the game's own.

mod library;
mod modes;
mod review;
mod settings;
mod title;
mod viewer;

pub(super) use review::ReviewScreen;
pub(super) use settings::SettingsScreen;
pub(super) use title::Title;
pub(super) use viewer::Viewer;
