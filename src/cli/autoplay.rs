//! `minofall autoplay`: the engine plays a solo game, and its replay is printed.

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::reporter::ProgressReporter;
use super::{Failure, print};
use crate::engine::autoplay::Autoplay;
use crate::game::retro::TapRate;
use crate::game::{Goal, Mode, Setup};
use crate::t;

#[derive(clap::Args)]
pub struct Args {
    /// The mode. A game that has not ended after 1,000 pieces stops there
    #[arg(ignore_case = true, value_parser = solo_mode_parser())]
    pub mode: Mode,
    /// The start level; the mode's lowest if none is given
    #[arg(long, value_name = "N")]
    pub level: Option<u32>,
    /// The number that decides the order of the pieces
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// In retro, the most sideways presses a second, from 1 to 30. The default, 10, is as fast as a held key
    #[arg(long, value_name = "N", value_parser = tap_rate)]
    taps: Option<TapRate>,
}

fn solo_mode_parser() -> impl TypedValueParser<Value = Mode> {
    let solo = Mode::ALL.iter().filter(|mode| mode.rules().goal != Goal::Outlast);
    PossibleValuesParser::new(solo.map(|mode| mode.name())).try_map(|name| name.parse::<Mode>())
}

pub(super) fn tap_rate(text: &str) -> Result<TapRate, String> {
    let (least, most) = TapRate::PER_SECOND.into_inner();
    text.parse().ok().and_then(TapRate::new).ok_or_else(|| t!("autoplay-taps", least = least, most = most).to_string())
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let mut setup = Setup::new(args.mode, args.seed);
    setup.level = args.level.unwrap_or(setup.level);
    let autoplay = Autoplay { taps: args.taps.unwrap_or(TapRate::HELD), ..Autoplay::default() };
    let mut progress = ProgressReporter::start();
    let report = |pieces, share| progress.share(share, || t!("library-count-pieces", count = pieces));
    let timeline = autoplay.play_reporting(setup, report).map_err(Failure::new)?;
    timeline.to_replay().to_json().lines().try_for_each(print)
}
