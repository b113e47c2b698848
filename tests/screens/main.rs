//! The program behind the window, driven by keys and clicks with no window.

mod choosing;
mod coaching;
mod custom;
mod driver;
mod effects;
mod finding;
#[allow(dead_code, reason = "TRANSITION")]
mod fit;
mod fixtures;
mod fixtures_2;
mod fumens;
mod home;
mod importing;
mod keeping;
mod keeping_properties;
mod keyboards;
mod languages;
mod lessons;
mod library;
mod looks;
mod made_up;
mod menus_fit;
mod migration;
mod modes;
mod monkey;
mod network;
mod openers;
mod pad;
#[allow(dead_code, reason = "the engine's tests use the rest")]
#[path = "../engine/players.rs"]
mod players;
mod practice;
mod progress;
mod progress_properties;
mod puzzles;
mod review;
mod rule_sets;
mod rush;
mod settings;
mod slips;
mod sounds;
mod states;
mod storage;
mod suspending;
mod variants;
mod versus;
mod viewer;
mod ways;
