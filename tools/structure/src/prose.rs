//! Whether a string reads as English. This is a guess from its form, and the browser tests' made-up locale
//! shows what it misses.

/// The browser's own names, which look like words. Those such as `ArrowUp` do not, and need no entry.
const BROWSER_NAMES: [&str; 14] = [
    "Alt",
    "Arrow",
    "Backspace",
    "Control",
    "Digit",
    "Enter",
    "Escape",
    "Intl",
    "Key",
    "Meta",
    "Shift",
    "Space",
    "Tab",
    "Unidentified",
];

/// A phrase in lower case is told from a list of classes or a selector by one of these.
const SMALL_WORDS: [&str; 24] = [
    "an", "and", "are", "at", "by", "did", "for", "from", "has", "in", "is", "it", "not", "of", "or", "that",
    "the", "this", "to", "up", "was", "with", "you", "your",
];

/// It stands where `format!` would put a value.
const VALUE: &str = "\u{fffc}";

/// Whether a string has a letter outside its `{placeholders}`.
pub fn has_letter(text: &str) -> bool {
    with_values_marked(text).chars().any(char::is_alphabetic)
}

/// Whether a string is a capitalised word, a phrase or a sentence.
pub fn reads_as_english(text: &str) -> bool {
    if BROWSER_NAMES.contains(&text) {
        return false;
    }
    let marked = with_values_marked(text);
    let parts: Vec<&str> = marked.split_whitespace().map(without_punctuation).collect();
    let words: Vec<&str> = parts.iter().copied().filter(|part| is_word(part)).collect();
    if words.iter().any(|word| word.starts_with(char::is_uppercase)) {
        return true;
    }
    if words.is_empty() || parts.len() < 2 {
        return false;
    }
    let has_small_word = words.iter().any(|word| SMALL_WORDS.contains(word));
    let ends_as_sentence = marked.trim_end().ends_with(['.', '!', '?', '…']);
    let counts_something = parts[0] == VALUE && is_word(parts[1]);
    has_small_word || ends_as_sentence || counts_something
}

fn with_values_marked(text: &str) -> String {
    let mut marked = String::new();
    let mut rest = text;
    while let Some((before, after)) = rest.split_once('{')
        && let Some((_, after)) = after.split_once('}')
    {
        marked.push_str(before);
        marked.push_str(VALUE);
        rest = after;
    }
    marked + rest
}

fn without_punctuation(part: &str) -> &str {
    part.trim_start_matches(['(', '“']).trim_end_matches(['.', ',', ':', ';', '!', '?', '…', ')', '”'])
}

/// A word has two letters or more, and no capital but its first. That leaves out notation, SVG paths and names in code.
fn is_word(part: &str) -> bool {
    let mut letters = part.chars();
    let starts_well = letters.next().is_some_and(char::is_alphabetic);
    starts_well
        && !letters.as_str().is_empty()
        && letters.all(|next| next.is_lowercase() || "’'-".contains(next))
}
