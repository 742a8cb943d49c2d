//! One byte for each character: its class.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use unicode_normalization::char::is_combining_mark;
use wide::u8x16;

use crate::lang::{self, characters};

pub const SPACE: u8 = 0;
/// Bidi marks, joiners, soft hyphens, the byte-order mark: they neither separate nor end anything.
pub const INVISIBLE: u8 = 1;

/// Set in the code of every mark that a phrase cannot cross.
pub const BARRIER_BIT: u8 = 16;
/// Set in the code of every character after which a sentence may end.
pub const BREAK_BIT: u8 = 32;

pub const SYMBOL: u8 = BARRIER_BIT;
/// Commas, semicolons and colons.
pub const CLAUSE: u8 = BARRIER_BIT | 1;
pub const HYPHEN: u8 = BARRIER_BIT | 2;
pub const DASH: u8 = BARRIER_BIT | 3;
/// Stretches a word from inside, and is a dash anywhere else.
pub const TATWEEL: u8 = BARRIER_BIT | 4;
/// Also a single quotation mark.
pub const APOSTROPHE: u8 = BARRIER_BIT | 5;
/// A quotation mark, which opens in one language and closes in another.
pub const QUOTE: u8 = BARRIER_BIT | 6;
pub const OPEN_BRACKET: u8 = BARRIER_BIT | 7;
pub const CLOSE_BRACKET: u8 = BARRIER_BIT | 8;

pub const NEWLINE: u8 = BREAK_BIT;
pub const PERIOD: u8 = BREAK_BIT | BARRIER_BIT;
pub const QUESTION: u8 = PERIOD | 1;
pub const ELLIPSIS: u8 = PERIOD | 2;
/// Any other final mark.
pub const STOP: u8 = PERIOD | 3;

/// A letter of a script that is written without spaces.
pub const UNSPACED: u8 = 64;
/// Set in the code of any other letter, digit or combining mark. The three bits below mean something only with it.
pub const SPACED_BIT: u8 = 128;
pub const ALPHABETIC_BIT: u8 = 1;
pub const CAPITAL_BIT: u8 = 2;
pub const DIGIT_BIT: u8 = 4;
/// An accent that is typed apart from its letter.
pub const ACCENT: u8 = SPACED_BIT | 8;

/// The characters whose code is [`HYPHEN`].
pub const HYPHENS: [char; 3] = ['-', '\u{2010}', '\u{2011}'];

/// White space as Python has it, which is four control characters more than Rust does.
pub fn is_white_space(c: char) -> bool {
    table().get(c as usize).is_some_and(|&code| is_space(code))
}

pub fn is_letter(code: u8) -> bool {
    code >= UNSPACED
}

pub fn is_space(code: u8) -> bool {
    code & !NEWLINE == 0
}

/// Neither a plain space nor an invisible character.
pub fn is_visible(code: u8) -> bool {
    code > INVISIBLE
}

pub fn is_dash(code: u8) -> bool {
    (HYPHEN..=TATWEEL).contains(&code)
}

pub fn is_final_mark(code: u8) -> bool {
    (PERIOD..=STOP).contains(&code)
}

/// All ones in each lane whose code is in `range`.
#[inline(always)]
pub fn among(codes: u8x16, range: RangeInclusive<u8>) -> u8x16 {
    codes.max(u8x16::splat(*range.start())).min(u8x16::splat(*range.end())).simd_eq(codes)
}

/// The code of every character below U+10000.
pub fn table() -> &'static [u8; 1 << 16] {
    static TABLE: LazyLock<Box<[u8; 1 << 16]>> = LazyLock::new(|| {
        let mut table = Box::new([SYMBOL; 1 << 16]);
        for c in '\0'..='\u{ffff}' {
            table[c as usize] = classify(c);
        }
        table
    });
    &TABLE
}

/// The code of a character.
pub(super) fn classify(c: char) -> u8 {
    match c {
        // Most of the table, spared the slower tests below.
        '\u{3400}'..='\u{4db5}' | '\u{4e00}'..='\u{9fff}' => UNSPACED,
        '\u{ac00}'..='\u{d7a3}' => SPACED_BIT | ALPHABETIC_BIT,
        '\u{e000}'..='\u{f8ff}' => SYMBOL,
        '\n' | '\r' | '\u{b}' | '\u{c}' | '\u{1c}'..='\u{1e}' | '\u{85}' | '\u{2028}' | '\u{2029}' => NEWLINE,
        '\u{1f}' => SPACE,
        _ if characters::is_invisible(c) || characters::is_intonation_mark(c) => INVISIBLE,
        '.' | '．' => PERIOD,
        '?' | '؟' | '？' | '\u{37e}' | '⁇' | '⁈' | '⁉' | '፧' => QUESTION,
        '…' => ELLIPSIS,
        '!' | '！' | '‼' | '۔' | '。' | '｡' | '।' | '॥' | '։' | '።' | '။' | '។' | '།' => STOP,
        ',' | ';' | ':' | '،' | '؛' | '，' | '；' | '：' | '、' => CLAUSE,
        _ if HYPHENS.contains(&c) => HYPHEN,
        '\u{2012}'..='\u{2015}' | '\u{2212}' => DASH,
        'ـ' => TATWEEL,
        '\'' | '’' | '‘' | '`' | '´' => APOSTROPHE,
        '"' | '“' | '”' | '„' | '‚' | '«' | '»' | '‹' | '›' | '＂' => QUOTE,
        '(' | '[' | '{' | '（' | '【' | '《' | '〈' | '「' | '『' => OPEN_BRACKET,
        ')' | ']' | '}' | '）' | '】' | '》' | '〉' | '」' | '』' => CLOSE_BRACKET,
        _ if c.is_whitespace() => SPACE,
        _ => match of_letter(c) {
            code if is_letter(code) && lang::is_unspaced(c) => UNSPACED,
            code => code,
        },
    }
}

/// The code of a character that is no punctuation, as if its script had spaces.
pub(super) fn of_letter(c: char) -> u8 {
    match c {
        '\u{4e00}'..='\u{9fff}' => SPACED_BIT | ALPHABETIC_BIT,
        _ if characters::is_invisible(c) => INVISIBLE,
        _ if characters::is_accent(c.into()) => ACCENT,
        _ if c.is_numeric() => SPACED_BIT | DIGIT_BIT,
        _ if c.is_uppercase() => SPACED_BIT | ALPHABETIC_BIT | CAPITAL_BIT,
        _ if c.is_alphabetic() => SPACED_BIT | ALPHABETIC_BIT,
        _ if is_combining_mark(c) => SPACED_BIT,
        _ => SYMBOL,
    }
}
