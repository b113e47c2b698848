//! Fumen.
