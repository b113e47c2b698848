//! `minofall fumen`: prints the pages of a fumen as JSON.

use serde_json::{Value, json};

use super::Failure;
use crate::formats::fumen;

#[derive(clap::Args)]
pub struct Args {
    /// A fumen, the text in which players share boards, such as v115@vhAAgH, or a URL that holds one
    text: String,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let pages = fumen::decode(&args.text).map_err(Failure::new)?;
    let pages: Value =
        pages.into_iter().map(|page| json!({"board": page.matrix.to_text(), "comment": page.comment})).collect();
    super::print(format_args!(r#"{{"pages":{pages}}}"#))
}
