//! TRANSITION: these go when nothing uses them.

pub fn capitalized(words: &str) -> String {
    words.chars().take(1).flat_map(char::to_uppercase).chain(words.chars().skip(1)).collect()
}

pub fn count(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", crate::text::number(count), if count == 1 { "" } else { "s" })
}

pub fn in_days(days: i64) -> String {
    if days <= 1 { "tomorrow".into() } else { format!("in {days} days") }
}
