//! `minofall perft`.

use super::Failure;

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: &Args) -> Result<(), Failure> {
    Err(Failure::new("perft is not built yet"))
}
