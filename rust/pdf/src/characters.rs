//! What layout needs to know about a character.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// What a glyph says when its font does not tell.
pub const UNKNOWN: &str = "\u{fffd}";
/// The stroke that stretches a justified Arabic-script word: a kashida, or tatweel.
pub const STROKE: &str = "ـ";

/// A glyph's part in the order of a line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Class {
    LeftToRight,
    RightToLeft,
    Digit,
    /// May stand inside a number.
    Separator,
    Mark,
    Space,
    Neutral,
}

impl Class {
    pub fn of(reading: &str) -> Self {
        match reading.chars().next() {
            Some(' ') => Self::Space,
            Some('0'..='9' | '٠'..='٩' | '۰'..='۹') => Self::Digit,
            Some(',' | '.' | ':' | '/' | '،' | '٫' | '٬') => Self::Separator,
            Some(c) if is_combining_mark(c) => Self::Mark,
            Some('\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}') => Self::RightToLeft,
            Some(c) if is_letter(c) => Self::LeftToRight,
            _ => Self::Neutral,
        }
    }
}

/// The same as `char::is_alphabetic`, which searches a table for all but ASCII.
#[inline]
pub fn is_letter(c: char) -> bool {
    matches!(c, 'А'..='я' | '\u{620}'..='\u{64a}' | '\u{66e}'..='\u{6d3}' | 'ە' | '\u{4e00}'..='\u{9fff}')
        || c.is_alphabetic()
}

pub fn is_arabic_letter(c: char) -> bool {
    matches!(c, '\u{620}'..='\u{64a}' | '\u{671}'..='\u{6d3}' | 'ە' | '\u{750}'..='\u{77f}') || is_arabic_form(c)
}

fn is_arabic_form(c: char) -> bool {
    matches!(c, '\u{fb50}'..='\u{fd3d}' | '\u{fd50}'..='\u{fdf9}' | '\u{fe70}'..='\u{fefc}')
}

/// Chinese and Japanese, which put no space between words or lines.
pub fn is_unspaced(c: char) -> bool {
    matches!(c, '\u{2e80}'..='\u{30ff}' | '\u{3400}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' | '\u{ff01}'..='\u{ff60}')
}

/// The combining mark for an accent that TeX draws as a glyph of its own.
pub fn accent_as_mark(reading: &str) -> Option<char> {
    Some(match reading {
        "`" => '\u{300}',
        "´" => '\u{301}',
        "ˆ" => '\u{302}',
        "˜" => '\u{303}',
        "¯" => '\u{304}',
        "˘" => '\u{306}',
        "˙" => '\u{307}',
        "¨" => '\u{308}',
        "˚" => '\u{30a}',
        "˝" => '\u{30b}',
        "ˇ" => '\u{30c}',
        "¸" => '\u{327}',
        "˛" => '\u{328}',
        _ => return None,
    })
}

/// `text` with the shapes of Arabic and Hebrew letters replaced by the letters that were typed.
pub fn plain_letters(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for c in text.chars() {
        if is_arabic_form(c) || ('\u{fb1d}'..='\u{fb4f}').contains(&c) {
            plain.extend([c].into_iter().nfkc());
        } else {
            plain.push(c);
        }
    }
    plain
}

/// The letters of `text` in lower case: what two printings of a heading have in common.
pub fn letters(text: &str) -> String {
    text.chars().filter(|&c| is_letter(c)).collect::<String>().to_lowercase()
}

/// Whether `text` ends as a sentence does, or with a colon.
pub fn is_stopped(text: &str) -> bool {
    let text = text.trim_end_matches(['"', '\'', '”', '’', '»', '«', ')', ']', '」', '』', '）', ' ']);
    text.ends_with(['.', '!', '?', ':', '…', '؟', '۔', '。', '！', '？', '：', '।'])
}

/// Whether a sentence seems to end anywhere in `text`.
pub fn has_stop(text: &str) -> bool {
    let is_end = |(at, _)| !text[..at].ends_with(" al") && !text[at + 1..].starts_with(|c: char| c.is_ascii_graphic());
    is_stopped(text)
        || text.match_indices('.').any(is_end)
        || text.contains(['!', '?', '؟', '۔', '。', '！', '？', '।'])
}

pub fn starts_in_lower_case(text: &str) -> bool {
    text.starts_with(char::is_lowercase)
}

/// Whether this share of `text` is in words, as it is not in a formula or a row of figures.
pub fn is_wordy(text: &str, share: f32) -> bool {
    let is_in_word = |c: char| is_letter(c) || (!c.is_ascii() && is_combining_mark(c));
    let lengths = text.split(|c| !is_in_word(c)).map(|word| word.chars().count());
    let in_words: usize = lengths.filter(|&length| length > 1).sum();
    in_words as f32 >= share * text.chars().filter(|&c| c != ' ').count() as f32
}
