//! All that the app takes from the world around it, so that a test can stand in for each part.

use jiff::Timestamp;

use crate::app::audio::Audio;
use crate::net::{Network, NetworkAccess};
use crate::store::{Paths, Waker};
use crate::text::Languages;

pub struct Outside {
    pub paths: Paths,
    pub audio: Audio,
    pub waker: Waker,
    pub network: Box<dyn Network>,
    /// The date when the app's clock is at 0, or `None` to ask the system each time.
    pub epoch: Option<Timestamp>,
    /// Every seed and random choice comes from this.
    pub entropy: u64,
    /// The system's languages, the most wanted first.
    pub languages: Vec<String>,
    /// Whether saved games are reviewed in the background. A test of something else has no time for that.
    pub reviews_games: bool,
}

impl Outside {
    /// With the system's own dates, chance and network.
    pub fn new(paths: Paths, audio: Audio, waker: Waker) -> Outside {
        let network = Box::new(NetworkAccess::from_environment());
        Outside {
            paths,
            audio,
            waker,
            network,
            epoch: None,
            entropy: rand::random(),
            reviews_games: true,
            languages: Languages::of_system(),
        }
    }
}
