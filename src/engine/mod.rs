//! The engine: move generation, search, the CPU opponent and review.
