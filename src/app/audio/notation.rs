//! Reads the notation of `assets/sound`, which the README there describes.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use super::piece::{Instrument, Note, Piece};

/// The strength of a note in parentheses.
const SOFT: f32 = 0.5;
/// At least a millisecond, because a level that jumps is heard as a click.
const MILLISECONDS: RangeInclusive<f32> = 1.0..=10_000.0;

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("{file}, line {line}: {problem}")]
pub struct Error {
    file: &'static str,
    line: usize,
    problem: Problem,
}

#[derive(Debug, PartialEq, thiserror::Error)]
enum Problem {
    #[error("expected `instrument NAME SETTING=VALUE...` or `piece NAME STEP_MS`")]
    Heading,
    #[error("`{0}` is defined twice")]
    Duplicate(String),
    #[error("`{0}` is not a setting of an instrument")]
    Setting(String),
    #[error("`{0}` is not a number from {min} to {max}", min = .1.start(), max = .1.end())]
    Number(String, RangeInclusive<f32>),
    #[error("there is no instrument called `{0}`")]
    UnknownInstrument(String),
    #[error("notes must follow a `piece` line")]
    NoPiece,
    #[error("`{0}` is not a note such as C4, F#3 or Bb5")]
    Pitch(String),
    #[error("`-` has no note to hold")]
    NothingHeld,
    #[error("{found} steps don't fit the {expected} of the paragraph's first line")]
    Length { found: usize, expected: usize },
}

/// The pieces in `text`, each with its name. `file` is only for error messages.
pub fn parse(file: &'static str, text: &str) -> Result<Vec<(String, Piece)>, Error> {
    let mut reader = Reader::default();
    for (index, line) in text.lines().enumerate() {
        reader.read_line(line).map_err(|problem| Error { file, line: index + 1, problem })?;
    }
    for (_, piece) in &mut reader.pieces {
        piece.notes.sort_by(|a, b| a.start.total_cmp(&b.start));
    }
    Ok(reader.pieces)
}

#[derive(Default)]
struct Reader<'a> {
    instruments: HashMap<&'a str, Instrument>,
    pieces: Vec<(String, Piece)>,
    /// The length of the paragraph being read, which is the last so many steps of the last piece.
    paragraph_steps: Option<usize>,
}

impl<'a> Reader<'a> {
    fn read_line(&mut self, line: &'a str) -> Result<(), Problem> {
        let words: Vec<&str> = line.split_whitespace().filter(|&word| word != "|").collect();
        match words[..] {
            [] => self.paragraph_steps = None,
            [first, ..] if first.starts_with('#') => {}
            ["instrument", name, ref settings @ ..] => {
                if self.instruments.insert(name, instrument(settings)?).is_some() {
                    return Err(Problem::Duplicate(name.into()));
                }
            }
            ["piece", name, step_ms] => self.begin_piece(name, number(step_ms, MILLISECONDS)?)?,
            ["instrument" | "piece", ..] => return Err(Problem::Heading),
            [name, ref steps @ .., "%"] => self.add_part(name, steps, true)?,
            [name, ref steps @ ..] => self.add_part(name, steps, false)?,
        }
        Ok(())
    }

    fn begin_piece(&mut self, name: &str, step_ms: f32) -> Result<(), Problem> {
        if self.pieces.iter().any(|(other, _)| other == name) {
            return Err(Problem::Duplicate(name.into()));
        }
        self.pieces.push((name.into(), Piece { step_seconds: step_ms / 1000.0, steps: 0, notes: Vec::new() }));
        self.paragraph_steps = None;
        Ok(())
    }

    fn add_part(&mut self, name: &str, steps: &[&str], repeats: bool) -> Result<(), Problem> {
        let instrument = *self.instruments.get(name).ok_or_else(|| Problem::UnknownInstrument(name.into()))?;
        let (_, piece) = self.pieces.last_mut().ok_or(Problem::NoPiece)?;
        let found = steps.len();
        let expected = *self.paragraph_steps.get_or_insert_with(|| {
            piece.steps += found;
            found
        });
        if found == 0 || !(found == expected || repeats && expected.is_multiple_of(found)) {
            return Err(Problem::Length { found, expected });
        }
        let phrase = phrase(instrument, steps)?;
        for offset in (piece.steps - expected..piece.steps).step_by(found) {
            piece.notes.extend(phrase.iter().map(|&note| Note { start: note.start + offset as f32, ..note }));
        }
        Ok(())
    }
}

fn instrument(settings: &[&str]) -> Result<Instrument, Problem> {
    let mut instrument = Instrument::default();
    for &setting in settings {
        let unknown = || Problem::Setting(setting.into());
        let (key, value) = setting.split_once('=').ok_or_else(unknown)?;
        match key {
            "wave" => instrument.wave = value.parse().map_err(|_| unknown())?,
            "layer" => instrument.layer = value.parse().map_err(|_| unknown())?,
            "gain" => instrument.gain = number(value, 0.0..=1.0)?,
            "pan" => instrument.pan = number(value, -1.0..=1.0)?,
            "attack" => instrument.attack = number(value, MILLISECONDS)?,
            "decay" => instrument.decay = number(value, MILLISECONDS)?,
            "release" => instrument.release = number(value, MILLISECONDS)?,
            "ratio" => instrument.ratio = number(value, 0.0..=16.0)?,
            "bright" => instrument.bright = number(value, 0.0..=3.0)?,
            "mellow" => instrument.mellow = number(value, MILLISECONDS)?,
            "bend" => instrument.bend = number(value, -24.0..=24.0)?,
            "glide" => instrument.glide = number(value, MILLISECONDS)?,
            _ => return Err(unknown()),
        }
    }
    Ok(instrument)
}

fn number(text: &str, range: RangeInclusive<f32>) -> Result<f32, Problem> {
    text.parse().ok().filter(|value| range.contains(value)).ok_or_else(|| Problem::Number(text.into(), range))
}

/// The notes of one line, timed from its start.
fn phrase(instrument: Instrument, steps: &[&str]) -> Result<Vec<Note>, Problem> {
    let mut notes: Vec<Note> = Vec::new();
    // The notes from this index on are sounding, and a `-` holds them.
    let mut sounding = 0;
    for (step, text) in steps.iter().enumerate() {
        let length = 1.0 / text.split(',').count() as f32;
        for (division, chord) in text.split(',').enumerate() {
            match chord {
                "." => sounding = notes.len(),
                "-" if sounding == notes.len() => return Err(Problem::NothingHeld),
                "-" => notes[sounding..].iter_mut().for_each(|note| note.length += length),
                _ => {
                    sounding = notes.len();
                    let start = step as f32 + division as f32 * length;
                    for written in chord.split('+') {
                        let soft = written.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
                        let (name, strength) = soft.map_or((written, 1.0), |name| (name, SOFT));
                        let pitch = pitch(name).ok_or_else(|| Problem::Pitch(written.into()))?;
                        notes.push(Note { instrument, start, length, pitch, strength });
                    }
                }
            }
        }
    }
    Ok(notes)
}

fn pitch(name: &str) -> Option<f32> {
    let (letter, accidental, octave) = match *name.as_bytes() {
        [letter, octave] => (letter, 0.0, octave),
        [letter, b'#', octave] => (letter, 1.0, octave),
        [letter, b'b', octave] => (letter, -1.0, octave),
        _ => return None,
    };
    let (_, semitone) = b"CDEFGAB".iter().zip([0, 2, 4, 5, 7, 9, 11]).find(|&(&key, _)| key == letter)?;
    let octave = char::from(octave).to_digit(10)?;
    Some((12 * (octave + 1) + semitone) as f32 + accidental)
}

#[cfg(test)]
mod tests {
    use super::*;

    const HEAD: &str = "instrument a gain=0.5\npiece p 100\n";

    /// Start, length, pitch and strength of each note.
    fn notes(lines: &str) -> Vec<[f32; 4]> {
        let pieces = parse("test.txt", &format!("{HEAD}{lines}")).unwrap();
        pieces[0].1.notes.iter().map(|note| [note.start, note.length, note.pitch, note.strength]).collect()
    }

    #[test]
    fn reads_holds_rests_chords_divisions_and_soft_notes() {
        let expected = [[0.0, 2.5, 69.0, 1.0], [0.0, 2.5, 61.0, 1.0], [2.5, 0.5, 46.0, SOFT], [4.0, 1.0, 83.0, 1.0]];
        assert_eq!(notes("a A4+C#4 - | -,(Bb2) . B5"), expected);
    }

    #[test]
    fn lines_play_together_and_paragraphs_in_turn() {
        let notes = notes("a C4 . . .\n# a comment\na . D4 %\n\na E4");
        let starts: Vec<_> = notes.iter().map(|&[start, _, pitch, _]| (start, pitch)).collect();
        assert_eq!(starts, [(0.0, 60.0), (1.0, 62.0), (3.0, 62.0), (4.0, 64.0)]);
    }

    #[test]
    fn a_mistake_is_named_with_its_line() {
        for (lines, message) in [
            ("a C4 H4", "line 3: `H4` is not a note such as C4, F#3 or Bb5"),
            ("a C4 . -", "line 3: `-` has no note to hold"),
            ("b C4", "line 3: there is no instrument called `b`"),
            ("a C4 . .\na C4", "line 4: 1 steps don't fit the 3 of the paragraph's first line"),
            ("a C4 . .\na C4 . %", "line 4: 2 steps don't fit the 3 of the paragraph's first line"),
            ("instrument b gian=1", "line 3: `gian=1` is not a setting of an instrument"),
            ("instrument b attack=0", "line 3: `0` is not a number from 1 to 10000"),
            ("piece p 50", "line 3: `p` is defined twice"),
            ("piece q", "line 3: expected `instrument NAME SETTING=VALUE...` or `piece NAME STEP_MS`"),
        ] {
            let error = parse("test.txt", &format!("{HEAD}{lines}")).unwrap_err();
            assert_eq!(error.to_string(), format!("test.txt, {message}"));
        }
    }
}
