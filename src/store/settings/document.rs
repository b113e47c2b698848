//! The settings file as TOML: the values that its parser can recover, and edits that leave every other byte alone.

use std::ops::Range;

use toml::Spanned;
use toml::de::{DeString, DeTable, DeValue, Error};

use super::slip::SlipCause;
use super::slip::{Slip, line_number};
use crate::history::text;

/// The parser's name for a repeated value or section. It keeps the first value, and joins the sections.
const REPEAT: &str = "duplicate key";

/// A file's bytes, and the text that is parsed in their place. An offset means the same in both.
pub struct Source {
    bytes: Vec<u8>,
    text: String,
    newline: &'static str,
    /// Whether `bytes` lack some of the file, so that saving them would lose it.
    is_lossy: bool,
}

impl Source {
    pub fn new(file: &[u8]) -> Source {
        // UTF-16 is saved as UTF-8. Any other file keeps its bytes, since nothing says which letters they stand for.
        let (decoded, encoding, had_errors) = encoding_rs::UTF_8.decode(file);
        let is_kept = encoding == encoding_rs::UTF_8;
        let bytes = if is_kept { file } else { decoded.as_bytes() }.to_vec();
        let text: String =
            bytes.utf8_chunks().map(|chunk| chunk.valid().to_owned() + &" ".repeat(chunk.invalid().len())).collect();
        let newline = ["\r\n", "\r"].into_iter().find(|newline| text.contains(newline)).unwrap_or("\n");
        // A no-break space comes along when lines are copied from a web page, and a mark when files are joined.
        let text = text.replace('\u{A0}', "  ").replace('\u{FEFF}', "   ");
        let text = text.replace("\r\n", " \n").replace('\r', "\n");
        Source { text: text::unpadded(&text).to_owned(), bytes, newline, is_lossy: had_errors && !is_kept }
    }

    pub fn into_bytes(self) -> Vec<u8> {
        self.bytes
    }

    /// The file with this value, written as TOML, in place of the setting's old one or on a new line.
    pub fn with(&self, section: &str, name: &str, value: &str) -> Result<Source, Slip> {
        let (range, new) = Document::parse(self).edit(section, name, value);
        let edited = self.with_each(vec![(range.clone(), new)]);
        let document = Document::parse(&edited);
        if document.errors.is_empty() && document.find(section, name).is_some_and(|entry| entry.written == value) {
            return Ok(edited);
        }
        let document = Document::parse(self);
        let in_the_way = document.sections().rfind(|(key, _)| normal(key.get_ref()) == section);
        let offset = in_the_way.map_or(range.start, |(key, _)| key.span().start);
        Err(Slip::at(&self.text, offset, SlipCause::InTheWay(format!("{section}.{name}"))))
    }

    /// The file with this number in place of its format's, or on a new first line.
    pub fn with_format(&self, format: u64) -> Source {
        let stated =
            Document::parse(self).entries().into_iter().rfind(Entry::is_format).map(|entry| entry.value.span());
        let start = encoding_rs::Encoding::for_bom(&self.bytes).map_or(0, |(_, length)| length);
        let (range, new) = match stated {
            Some(range) => (range, format.to_string()),
            None => (start..start, format!("format = {format}{}", self.newline)),
        };
        self.with_each(vec![(range, new)])
    }

    /// The file with each text in place of its range of bytes. They come in the order of the file.
    pub fn with_each(&self, edits: Vec<(Range<usize>, String)>) -> Source {
        let mut bytes = self.bytes.clone();
        for (range, new) in edits.into_iter().rev() {
            bytes.splice(range, new.into_bytes());
        }
        Source::new(&bytes)
    }

    /// Where the line ends, before its line break.
    fn line_end(&self, offset: usize) -> usize {
        let length = self.bytes[offset..self.text.len()].iter().position(|byte| matches!(byte, b'\r' | b'\n'));
        length.map_or(self.text.len(), |length| offset + length)
    }
}

/// Names match in any case, and with a dash or a space for an underscore.
pub fn normal(name: &str) -> String {
    name.to_lowercase().split_whitespace().collect::<Vec<_>>().join("_").replace('-', "_")
}

/// A value with the names that the file gives it.
pub struct Entry<'a> {
    /// `None` outside any section.
    pub section: Option<&'a str>,
    pub name: &'a str,
    pub value: &'a Spanned<DeValue<'a>>,
    pub written: &'a str,
    /// Whether the parser had to guess at the value.
    pub is_guess: bool,
}

impl Entry<'_> {
    pub fn is_format(&self) -> bool {
        self.section.is_none() && normal(self.name) == "format"
    }

    /// A bracket or quote that is left open takes in the lines after it.
    pub fn runs_away(&self) -> bool {
        self.is_guess && self.written.contains('\n')
    }
}

pub struct Document<'a> {
    source: &'a Source,
    root: DeTable<'a>,
    /// In the order of the file.
    errors: Vec<Error>,
}

fn offset(error: &Error) -> usize {
    error.span().map_or(0, |span| span.start)
}

type Pair<'a> = (&'a Spanned<DeString<'a>>, &'a Spanned<DeValue<'a>>);

impl<'a> Document<'a> {
    pub fn parse(source: &'a Source) -> Document<'a> {
        let (root, mut errors) = DeTable::parse_recoverable(&source.text);
        errors.sort_by_key(offset);
        Document { source, root: root.into_inner(), errors }
    }

    fn sections(&self) -> impl DoubleEndedIterator<Item = Pair<'_>> {
        let mut sections: Vec<Pair> = self.root.iter().collect();
        sections.sort_by_key(|(key, _)| key.span().start);
        sections.into_iter()
    }

    /// In the order of the file.
    pub fn entries(&self) -> Vec<Entry<'_>> {
        let mut entries = Vec::new();
        for (key, value) in self.sections() {
            match value.get_ref().as_table() {
                Some(table) => entries.extend(table.iter().map(|pair| self.entry(Some(key.get_ref()), pair))),
                None => entries.push(self.entry(None, (key, value))),
            }
        }
        entries.sort_by_key(|entry| entry.value.span().start);
        entries
    }

    fn entry<'d>(&'d self, section: Option<&'d str>, (key, value): Pair<'d>) -> Entry<'d> {
        let written = self.source.text.get(value.span()).unwrap_or_default();
        let is_guess = written.is_empty() || !self.errors_in(value.span()).is_empty();
        Entry { section, name: key.get_ref(), value, written, is_guess }
    }

    /// What is missing from a value is reported just past its end.
    fn errors_in(&self, span: Range<usize>) -> &[Error] {
        let from_start = &self.errors[self.errors.partition_point(|error| offset(error) < span.start)..];
        &from_start[..from_start.partition_point(|error| offset(error) <= span.end)]
    }

    /// Of two spellings the later counts.
    fn find(&self, section: &str, name: &str) -> Option<Entry<'_>> {
        let matches =
            |entry: &Entry| entry.section.map(normal).as_deref() == Some(section) && normal(entry.name) == name;
        self.entries().into_iter().rfind(matches)
    }

    pub fn slip(&self) -> Option<Slip> {
        let text = &self.source.text;
        if let Some(offset) = text.find(|c| c == '\0' || (c == char::REPLACEMENT_CHARACTER && self.source.is_lossy)) {
            return Some(Slip { written: String::new(), ..Slip::at(text, offset, SlipCause::NotText) });
        }
        let first = self.errors.first()?;
        // The parser notices an open bracket only further down, where nothing is wrong, and names it last.
        let runaway = self.entries().into_iter().find(Entry::runs_away).map(|entry| entry.value.span());
        if let Some(span) = runaway
            && span.start <= offset(first)
            && let Some(open) = self.errors.iter().find(|error| error.message().starts_with("unclosed"))
        {
            return Some(Slip::at(text, span.start, SlipCause::syntax(open.message())));
        }
        Some(Slip::at(text, offset(first), SlipCause::syntax(first.message())))
    }

    /// The line of the slip that the parser did not get past, if settings follow it.
    pub fn stopped_at(&self) -> Option<usize> {
        let text = &self.source.text;
        let reached = self.entries().last().map_or(0, |entry| entry.value.span().start);
        let fatal = self.errors.iter().find(|error| offset(error) >= reached && error.message() != REPEAT)?;
        let runs_away = self.entries().last().is_some_and(Entry::runs_away);
        let line = line_number(text, if runs_away { reached } else { offset(fatal) });
        let is_setting = |line: &str| line.split('#').next().is_some_and(|code| code.contains('='));
        text.lines().skip(line).any(is_setting).then_some(line)
    }

    /// The name and line of each value that is ignored because its section has it already.
    pub fn repeats(&self) -> impl Iterator<Item = (&str, usize)> {
        let text = &self.source.text;
        self.errors.iter().filter(|error| error.message() == REPEAT).filter_map(|error| {
            let span = error.span()?;
            let is_value = text.get(span.end..)?.trim_start().starts_with('=');
            is_value.then(|| (&text[span.clone()], line_number(text, span.start)))
        })
    }

    /// The bytes to replace, and with what.
    fn edit(&self, section: &str, name: &str, value: &str) -> (Range<usize>, String) {
        if let Some(entry) = self.find(section, name) {
            return (entry.value.span(), value.to_owned());
        }
        let Source { text, newline, .. } = self.source;
        let insert = |at: usize, new: String| (at..at, new);
        let found =
            self.sections().rfind(|(key, table)| normal(key.get_ref()) == section && table.get_ref().is_table());
        let Some((key, table)) = found else {
            let gap = if text.ends_with('\n') || text.is_empty() { "" } else { newline };
            return insert(text.len(), format!("{gap}{newline}[{section}]{newline}{name} = {value}{newline}"));
        };
        let values = table.get_ref().as_table().into_iter().flat_map(|table| table.values());
        let last_end = values.filter(|value| !value.get_ref().is_table()).map(|value| value.span().end).max();
        let line_end = self.source.line_end(last_end.unwrap_or(table.span().end));
        match (text.as_bytes().get(table.span().start), last_end) {
            (Some(b'['), _) => insert(line_end, format!("{newline}{name} = {value}")),
            (Some(b'{'), Some(end)) => insert(end, format!(", {name} = {value}")),
            (Some(b'{'), None) => insert(table.span().start + 1, format!("{name} = {value}")),
            _ => insert(line_end, format!("{newline}{}.{name} = {value}", &text[key.span()])),
        }
    }
}
