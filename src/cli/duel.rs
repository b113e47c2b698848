//! `minofall duel`.

use super::Failure;

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: &Args) -> Result<(), Failure> {
    Err(Failure::new("duel is not built yet"))
}
