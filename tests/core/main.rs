//! The rules, the replay format and the timeline, with no window.

mod arbitrary;
mod script;
mod stacker;

mod auto_shift;
mod bags;
mod built_replays;
mod falling;
mod finesse;
mod game_properties;
mod garbage;
mod lock_down;
mod modes;
mod pace;
mod replays;
mod rules;
mod scoring;
mod shapes;
mod terms;
mod timeline;
mod timeline_properties;
