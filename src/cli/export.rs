//! `minofall export`: a picture of a game's result, or a clip of it.

use std::fmt::Display;
use std::fs;
use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use super::Failure;
use crate::app::share::{Caption, Clip, Film, Frames, Picture, Stretch, can_draw, poster};
use crate::formats::GameFile;
use crate::formats::tetrio::{GameMode, Rounds};
use crate::game::Millis;
use crate::history::Timeline;
use crate::store::settings::Settings;
use crate::store::{self, PictureKind};
use crate::t;
use crate::text;

#[derive(clap::Args)]
pub struct Args {
    /// A replay, Minofall's or TETR.IO's
    file: PathBuf,
    /// The file to write: NAME.png for a picture of the result, or NAME.gif for a clip of at most 10 minutes
    #[arg(long, value_name = "NAME", value_parser = target)]
    out: (PathBuf, PictureKind),
    /// Which round of a TETR.IO match, counted from 1 [default: the last for a picture, the first for a clip]
    #[arg(long, value_name = "N")]
    round: Option<NonZeroUsize>,
    /// The second at which a clip starts [default: 0]
    #[arg(long, value_name = "S", value_parser = millis, allow_negative_numbers = true)]
    from: Option<Millis>,
    /// The second at which a clip ends [default: the game's end]
    #[arg(long, value_name = "S", value_parser = millis, allow_negative_numbers = true)]
    to: Option<Millis>,
    /// The language of the words, such as de [default: en]
    #[arg(long, value_name = "TAG")]
    language: Option<unic_langid::LanguageIdentifier>,
}

fn target(name: &str) -> Result<(PathBuf, PictureKind), String> {
    let path = PathBuf::from(name);
    let kind = path.extension().and_then(|extension| extension.to_str()?.parse().ok());
    kind.map(|kind| (path, kind)).ok_or_else(|| t!("export-bad-name").to_string())
}

fn millis(seconds: &str) -> Result<Millis, String> {
    let seconds = seconds.parse().ok().filter(|seconds: &f64| seconds.is_finite() && *seconds >= 0.0);
    seconds.map(|seconds| (seconds * 1000.0).round() as Millis).ok_or_else(|| t!("export-bad-time").to_string())
}

impl Args {
    /// Why the flags don't go together, if they don't.
    pub fn misuse(&self) -> Option<String> {
        if self.out.1 == PictureKind::Png && self.from.or(self.to).is_some() {
            return Some(t!("export-times-for-clip").to_string());
        }
        self.to.is_some_and(|to| to <= self.from.unwrap_or(0)).then(|| t!("export-backwards").to_string())
    }

    fn refusal(&self, cause: impl Display) -> Failure {
        Failure::in_file(&self.file, cause)
    }

    /// The chosen round of the file, and in a match the score after it. A replay has one round.
    fn open(&self) -> Result<(Film, Option<[u32; 2]>), Failure> {
        let index_among = |count: usize| {
            let usual = if self.out.1 == PictureKind::Png { count } else { 1 };
            let round = self.round.map_or(usual, NonZeroUsize::get);
            (round <= count).then_some(round - 1).ok_or_else(|| self.refusal(t!("import-no-such-round", count = count)))
        };
        match GameFile::open(&self.file).map_err(|error| self.refusal(error))? {
            GameFile::Replay(replay) => index_among(1).map(|_| (Film::of_replay(Timeline::load(*replay)), None)),
            GameFile::Tetrio(file) => {
                let mut game: Rounds = file.play().map_err(|error| self.refusal(error))?;
                let index = index_among(game.rounds.len())?;
                game.rounds.truncate(index + 1);
                let wins = match game.names()[..] {
                    [first, second] if game.mode == GameMode::Match => Some([game.wins(first), game.wins(second)]),
                    _ => None,
                };
                Ok((Film::of_import(game.rounds[index].clone()), wins))
            }
        }
    }

    fn stretch(&self, end: Millis) -> Result<Stretch, Failure> {
        let stretch = Stretch { from: self.from.unwrap_or(0), to: self.to.unwrap_or(end).min(end).max(0) };
        if stretch.from > 0 && stretch.from >= end {
            return Err(self.refusal(t!("export-after-end", length = text::seconds(end.max(0) as u32))));
        }
        if stretch.length() > Stretch::LONGEST {
            let (length, most) = (text::time(stretch.length()), text::time(Stretch::LONGEST));
            return Err(self.refusal(t!("export-too-long", length = length, most = most)));
        }
        Ok(stretch)
    }
}

pub fn run(args: &Args) -> Result<(), Failure> {
    args.language.iter().for_each(|tag| super::language::speak(tag, can_draw));
    let (out, kind) = &args.out;
    let (film, wins) = args.open()?;
    if fs::canonicalize(out).is_ok_and(|out| fs::canonicalize(&args.file).is_ok_and(|file| file == out)) {
        return Err(args.refusal(t!("export-over-input")));
    }
    let (name, settings) = (film.name(text::variant(film.variant())), Settings::default());
    let bytes = match kind {
        PictureKind::Png => Picture::of(&poster(&film, &Caption { name, wins, ..Caption::default() }, &settings))
            .map(|picture| picture.png),
        PictureKind::Gif => Clip { stretch: args.stretch(film.end().time)?, film, name, settings }.to_gif(),
    };
    let bytes = bytes.map_err(|error| Failure::in_file(out, text::cause(&error)))?;
    store::replace(out, |file| file.write_all(&bytes)).map_err(Failure::new)
}
