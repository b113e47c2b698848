//! What a player keeps on disk.
