//! ALSA.
