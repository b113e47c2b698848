//! Matches between two machines. All but `loopback` run on a network in memory.

mod codes;
mod flows;
pub mod lan;
mod loopback;
mod pair;
mod player;
mod properties;
mod refusals;
