//! TETR.IO's files, on ones that are made here.

mod files;
mod maker;
mod records;
mod rules;
