//! The rules, the replay format and the timeline, with no window.

mod arbitrary;
mod script;
mod stacker;

mod auto_shift;
mod bags;
mod built_replays;
mod custom;
mod falling;
mod finesse;
mod formats;
mod game_properties;
mod garbage;
mod initial_keys;
mod joints;
mod journals;
mod league;
mod lengths;
mod lock_down;
mod master;
mod modes;
mod pace;
mod replays;
mod retro;
mod retro_scoring;
mod rising;
mod rules;
mod scoring;
mod shapes;
mod terms;
mod timeline;
mod timeline_properties;
