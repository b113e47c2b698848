//! The Tetris Bot Protocol.
