//! The game's music and effects, by name.

use std::collections::HashMap;
use std::sync::Arc;

use super::notation;
use super::piece::Piece;

/// Pieces by name.
pub struct Score(HashMap<String, Arc<Piece>>);

impl Score {
    /// The game's music and effects.
    pub fn built_in() -> Result<Self, notation::Error> {
        let music = notation::parse("music.txt", include_str!("../../../assets/sound/music.txt"))?;
        let effects = notation::parse("effects.txt", include_str!("../../../assets/sound/effects.txt"))?;
        Ok(Self(music.into_iter().chain(effects).map(|(name, piece)| (name, Arc::new(piece))).collect()))
    }

    pub fn piece(&self, name: &str) -> Option<Arc<Piece>> {
        self.0.get(name).cloned()
    }
}
