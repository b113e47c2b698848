//! The game's music and effects, by name.

use std::collections::HashMap;
use std::sync::Arc;

use super::notation;
use super::piece::Piece;

const FILES: [(&str, &str); 4] = [
    ("theme.txt", include_str!("../../../assets/sound/theme.txt")),
    ("calm.txt", include_str!("../../../assets/sound/calm.txt")),
    ("quick.txt", include_str!("../../../assets/sound/quick.txt")),
    ("effects.txt", include_str!("../../../assets/sound/effects.txt")),
];

/// Pieces by name.
pub struct Score(HashMap<String, Arc<Piece>>);

impl Score {
    /// The game's music and effects.
    pub fn built_in() -> Result<Self, notation::Error> {
        let mut pieces = HashMap::new();
        for (file, text) in FILES {
            pieces.extend(notation::parse(file, text)?.into_iter().map(|(name, piece)| (name, Arc::new(piece))));
        }
        Ok(Self(pieces))
    }

    pub fn piece(&self, name: &str) -> Option<Arc<Piece>> {
        self.0.get(name).cloned()
    }
}
