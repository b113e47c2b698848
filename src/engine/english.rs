//! The small words that sentences about a game are made of, in review, in exercises and on screen.

pub fn capitalized(words: &str) -> String {
    words.chars().take(1).flat_map(char::to_uppercase).chain(words.chars().skip(1)).collect()
}

/// Such as "no", "three" or "12".
pub fn number(count: usize) -> String {
    const SMALL: [&str; 11] = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
    SMALL.get(count).map_or_else(|| count.to_string(), |word| word.to_string())
}

/// Such as "one cell" or "three cells".
pub fn count(count: usize, noun: &str) -> String {
    format!("{} {}", number(count), plural(count, noun))
}

/// The noun as it stands after this count.
pub fn plural(count: usize, noun: &str) -> String {
    format!("{noun}{}", if count == 1 { "" } else { "s" })
}

/// Such as "S, Z and O", where the joiner is "and".
pub fn list(mut items: Vec<String>, joiner: &str) -> String {
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {joiner} {last}", items.join(", ")) }
}

/// The name of a clear of up to three lines.
pub fn small_clear(lines: u32) -> &'static str {
    ["single", "double", "triple"][lines.clamp(1, 3) as usize - 1]
}

pub fn t_spin(lines: u32) -> String {
    format!("T-spin {}", small_clear(lines))
}
