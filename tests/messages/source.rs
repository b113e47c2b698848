//! What a Rust file says: the messages that it asks for, and the prose that it holds itself.

use std::collections::BTreeSet;

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// What is said inside these is for programmers.
const FOR_PROGRAMMERS: &[&str] = &[
    "expect",
    "panic",
    "unreachable",
    "assert",
    "assert_eq",
    "assert_ne",
    "debug_assert",
    "debug_assert_eq",
    "debug_assert_ne",
    "include_str",
    "include_bytes",
    "env",
    "cfg",
    "concat",
    "compile_error",
];

/// One `t!`.
pub struct Call {
    pub line: usize,
    /// `None` if it is no literal.
    pub id: Option<String>,
    pub arguments: BTreeSet<String>,
}

#[derive(Default)]
pub struct Source {
    pub calls: Vec<Call>,
    /// Each with its line.
    pub prose: Vec<(usize, String)>,
}

impl Source {
    pub fn read(code: &str) -> Source {
        let mut source = Source::default();
        source.walk(code.parse().unwrap(), false);
        source
    }

    fn walk(&mut self, tokens: TokenStream, is_for_programmers: bool) {
        let tokens: Vec<TokenTree> = tokens.into_iter().collect();
        let word = |index: Option<usize>| index.map(|index| tokens[index].to_string()).unwrap_or_default();
        let mut is_test = false;
        for (index, token) in tokens.iter().enumerate() {
            match token {
                TokenTree::Group(group) => {
                    let (last, before) = (word(index.checked_sub(1)), word(index.checked_sub(2)));
                    let name = if last == "!" { &before } else { &last };
                    if name == "#" {
                        // An attribute, which a doc comment is too. Only an error's can reach a player.
                        let attribute = group.stream().to_string();
                        is_test |= attribute.starts_with("cfg (test") || attribute.starts_with("cfg (all (test");
                        self.walk(group.stream(), is_for_programmers || !attribute.starts_with("error"));
                    } else if is_test {
                        is_test = group.delimiter() != Delimiter::Brace;
                    } else {
                        if name == "t" && last == "!" {
                            self.calls.push(call(group.stream(), group.span().start().line));
                        }
                        self.walk(group.stream(), is_for_programmers || FOR_PROGRAMMERS.contains(&name.as_str()));
                    }
                }
                TokenTree::Punct(mark) if mark.as_char() == ';' => is_test = false,
                TokenTree::Literal(_) if !is_for_programmers && !is_test => {
                    self.prose.extend(
                        string(token).filter(|text| is_prose(text)).map(|text| (token.span().start().line, text)),
                    );
                }
                _ => {}
            }
        }
    }
}

fn string(token: &TokenTree) -> Option<String> {
    let text = token.to_string();
    Some(text.trim_start_matches('r').trim_matches('#').strip_prefix('"')?.strip_suffix('"')?.into())
}

fn call(tokens: TokenStream, line: usize) -> Call {
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    let argument = |three: &[TokenTree]| match three {
        [TokenTree::Punct(comma), TokenTree::Ident(name), TokenTree::Punct(equals)] => {
            (comma.as_char() == ',' && equals.as_char() == '=').then(|| name.to_string())
        }
        _ => None,
    };
    Call { line, id: tokens.first().and_then(string), arguments: tokens.windows(3).filter_map(argument).collect() }
}

/// A word with a capital, a word in capitals that is no queue of pieces, or a word with a space and more beside it.
/// A shader is none.
fn is_prose(text: &str) -> bool {
    if text.contains("void main()") {
        return false;
    }
    // What `format!` fills in counts as a figure.
    let filled: String =
        text.split('{').map(|part| part.split_once('}').map_or(part.into(), |(_, rest)| format!("0{rest}"))).collect();
    let parts: Vec<&str> = filled.split(' ').collect();
    let mut words = parts.iter().map(|part| part.trim_matches(|letter| ".,:;!?…()".contains(letter)));
    words.any(|word| {
        let is_word = word.len() > 1
            && !word.starts_with('-')
            && word.chars().all(|letter| letter.is_alphabetic() || "'-".contains(letter));
        let is_lower = |rest: &str| rest.chars().any(char::is_lowercase) && !rest.chars().any(char::is_uppercase);
        let is_label = word.strip_prefix(char::is_uppercase).is_some_and(is_lower);
        let is_heading =
            !word.chars().any(char::is_lowercase) && word.chars().any(|letter| !"IOTSZJLX-".contains(letter));
        is_word && (is_label || is_heading || parts.len() > 1 && is_lower(word))
    })
}
