//! `minofall import`: add TETR.IO's files to Your games.

use std::path::PathBuf;

use super::{Failure, complain, print};
use crate::store::{self, Imported, Paths};
use crate::t;

#[derive(clap::Args)]
pub struct Args {
    /// The .ttr and .ttrm files, or folders of them
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let files = store::files_among(&args.files);
    if files.is_empty() {
        return Err(Failure::new(t!("import-none-found")));
    }
    let mut result = Ok(());
    store::import(&Paths::from_environment(), files.into_iter(), |batch| {
        for (source, imported) in batch {
            let file = source.display().to_string();
            let line = match imported {
                Imported::Added(import) if import.differing > 0 => {
                    t!("import-line-added-differing", file = file, count = import.differing)
                }
                Imported::Added(_) => t!("import-line-added", file = file),
                Imported::Known(_) => t!("import-line-known", file = file),
                Imported::Failed(error) => {
                    complain(format!("{file}: {error}"));
                    result = Err(Failure::Reported);
                    continue;
                }
            };
            // The import goes on even if nobody reads of it.
            let _ = print(line);
        }
    });
    result
}
