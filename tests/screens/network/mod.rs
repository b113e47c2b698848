//! Matches between two machines. All but `loopback` run on a network in memory.

mod afar;
mod codes;
mod fitting;
mod flows;
mod hand;
mod joining;
pub mod lan;
mod leaving;
mod limits;
mod loopback;
mod pair;
mod player;
mod privacy;
mod properties;
mod refusals;
