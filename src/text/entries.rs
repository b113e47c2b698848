//! A Fluent file taken apart, so that each message can be checked, and a bad one costs nothing else.

use std::collections::{BTreeSet, HashMap};

use fluent_syntax::ast::{self, Expression, InlineExpression, Pattern, PatternElement};

/// The parser recurses at each brace and bracket, so an entry with more of them is not given to it.
const MOST_BRACKETS: usize = 100;
/// In bytes of source, with all that a message refers to written out.
pub(super) const LONGEST_MESSAGE: usize = 4000;

/// A message, or a term, whose id begins with `-`.
#[derive(Clone, Debug, Default)]
pub struct Entry<'a> {
    pub id: String,
    /// From 1.
    pub line: usize,
    pub source: &'a str,
    /// The `$names` in it.
    pub arguments: BTreeSet<&'a str>,
    /// The messages and terms in it, as often as they stand there.
    pub references: Vec<String>,
}

/// Why a message can't be used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EntryError {
    Syntax,
    Encoding,
    TooLong,
    /// A function, an attribute or a bare number, none of which the game's messages have.
    Unsupported,
    Circular,
    UnknownReference(String),
    UnknownArgument(String),
    UnknownId(String),
    Repeated(String),
}

/// Each entry of a file, or the line at which it starts and what is wrong with it.
pub fn entries(source: &str) -> Vec<Result<Entry<'_>, (usize, EntryError)>> {
    // Each stretch starts at a line that can't continue the one above.
    let mut starts = vec![(1, 0)];
    let mut offset = 0;
    for (number, line) in (1..).zip(source.split_inclusive('\n')) {
        if offset > 0 && !line.starts_with(|first: char| first.is_whitespace() || "{}[*.".contains(first)) {
            starts.push((number, offset));
        }
        offset += line.len();
    }
    let ends = starts.iter().skip(1).map(|&(_, offset)| offset).chain([source.len()]);
    let stretches = starts.iter().zip(ends).map(|(&(line, start), end)| (line, source[start..end].trim_end()));
    let is_remark = |source: &str| source.lines().all(|line| line.starts_with('#') || line.trim().is_empty());
    let entries = stretches.filter(|(_, source)| !is_remark(source));
    entries.map(|(line, source)| Entry::read(line, source).map_err(|error| (line, error))).collect()
}

impl<'a> Entry<'a> {
    fn read(line: usize, source: &'a str) -> Result<Entry<'a>, EntryError> {
        if source.contains([char::REPLACEMENT_CHARACTER, '\0']) {
            return Err(EntryError::Encoding);
        }
        if source.len() > LONGEST_MESSAGE || source.matches(['{', '(']).count() > MOST_BRACKETS {
            return Err(EntryError::TooLong);
        }
        let resource = fluent_syntax::parser::parse_runtime(source).map_err(|_| EntryError::Syntax)?;
        let (id, pattern) = match &resource.body[..] {
            [ast::Entry::Message(ast::Message { id, value: Some(value), attributes, .. })] if attributes.is_empty() => {
                (id.name.into(), value)
            }
            [ast::Entry::Term(term)] if term.attributes.is_empty() => (format!("-{}", term.id.name), &term.value),
            [ast::Entry::Message(_) | ast::Entry::Term(_)] => return Err(EntryError::Unsupported),
            _ => return Err(EntryError::Syntax),
        };
        let mut entry = Entry { id, line, source, ..Entry::default() };
        entry.add_pattern(pattern)?;
        Ok(entry)
    }

    fn add_pattern(&mut self, pattern: &Pattern<&'a str>) -> Result<(), EntryError> {
        pattern.elements.iter().try_for_each(|element| match element {
            PatternElement::TextElement { .. } => Ok(()),
            PatternElement::Placeable { expression } => self.add_expression(expression),
        })
    }

    fn add_expression(&mut self, expression: &Expression<&'a str>) -> Result<(), EntryError> {
        match expression {
            Expression::Inline(inline) => self.add_inline(inline),
            Expression::Select { selector, variants } => {
                self.add_inline(selector)?;
                variants.iter().try_for_each(|variant| self.add_pattern(&variant.value))
            }
        }
    }

    fn add_inline(&mut self, inline: &InlineExpression<&'a str>) -> Result<(), EntryError> {
        let is_text = |named: &ast::NamedArgument<&str>| matches!(named.value, InlineExpression::StringLiteral { .. });
        match inline {
            InlineExpression::StringLiteral { .. } => {}
            InlineExpression::VariableReference { id } => _ = self.arguments.insert(id.name),
            InlineExpression::MessageReference { id, attribute: None } => self.references.push(id.name.into()),
            InlineExpression::TermReference { id, attribute: None, arguments }
                if arguments.iter().all(|call| call.positional.is_empty() && call.named.iter().all(is_text)) =>
            {
                self.references.push(format!("-{}", id.name));
            }
            InlineExpression::Placeable { expression } => self.add_expression(expression)?,
            // A number is written with the separators, so one in those would never end.
            _ => return Err(EntryError::Unsupported),
        }
        Ok(())
    }

    /// The arguments of a message and of all that it refers to. A term has only those that it is called with.
    pub fn all_arguments(&self, all: &HashMap<String, Entry<'a>>) -> Result<BTreeSet<&'a str>, EntryError> {
        self.expand(all, &mut Vec::new(), &mut 0)
    }

    fn expand(
        &self,
        all: &HashMap<String, Entry<'a>>,
        path: &mut Vec<String>,
        length: &mut usize,
    ) -> Result<BTreeSet<&'a str>, EntryError> {
        if path.contains(&self.id) {
            return Err(EntryError::Circular);
        }
        *length += self.source.len();
        if *length > LONGEST_MESSAGE || path.len() > MOST_BRACKETS {
            return Err(EntryError::TooLong);
        }
        path.push(self.id.clone());
        let mut arguments = self.arguments.clone();
        for id in &self.references {
            let other = all.get(id).ok_or_else(|| EntryError::UnknownReference(id.clone()))?;
            arguments.extend(other.expand(all, path, length)?);
        }
        path.pop();
        Ok(if self.id.starts_with('-') { BTreeSet::new() } else { arguments })
    }
}
