//! The classes of characters that every part of the analysis must agree on.

/// Bidi marks, joiners, soft hyphens, variation selectors and the byte-order mark.
pub const fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}')
        || matches!(c, '\u{2060}'..='\u{206f}' | '\u{feff}')
        || is_variation_selector(c)
}

pub const fn is_variation_selector(c: char) -> bool {
    matches!(c, '\u{fe00}'..='\u{fe0f}' | '\u{e0100}'..='\u{e01ef}')
}

/// Armenian writes its question and stress marks inside the word.
pub const fn is_intonation_mark(c: char) -> bool {
    matches!(c, '՛' | '՜' | '՞')
}

/// What a word may be written with or without: tatweel, the vowel marks of Arabic and Hebrew, and intonation marks.
pub const fn is_optional(c: char) -> bool {
    is_intonation_mark(c)
        || matches!(c, 'ـ' | '\u{64b}'..='\u{65f}' | '\u{670}' | '\u{591}'..='\u{5bd}' | '\u{5bf}' | '\u{5c1}' | '\u{5c2}')
}

/// Whether a code point is an accent that is typed apart from its letter.
pub const fn is_accent(point: u32) -> bool {
    matches!(point, 0x300..0x370)
}

/// Whether `c` is in the Arabic script's letters and marks, or among their presentation forms.
pub const fn is_arabic(c: char) -> bool {
    matches!(c, '\u{620}'..='\u{6ff}' | '\u{fb50}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
}

/// What people type for an apostrophe.
pub const fn is_apostrophe(c: char) -> bool {
    matches!(c, '\'' | '’' | '‘' | 'ʼ' | 'ʻ' | '`' | '´' | '＇')
}
