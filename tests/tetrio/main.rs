//! TETR.IO's files, on ones that are made here.

mod files;
mod maker;
mod rare_rules;
mod records;
mod rules;
