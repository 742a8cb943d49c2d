//! Letters as detection sees them: their script, and one lower-case form of each.

use std::sync::LazyLock;

use unicode_normalization::char::{decompose_compatible, is_combining_mark};

use crate::lang::characters::{is_invisible, is_optional};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum WritingSystem {
    Latin,
    Arabic,
    Cyrillic,
    Hebrew,
    Devanagari,
    Greek,
    Armenian,
    Bengali,
    Tamil,
    Thai,
    Hangul,
    Han,
    Kana,
    Other,
}

impl WritingSystem {
    pub const ALL: [Self; 14] = {
        use WritingSystem::*;
        [Latin, Arabic, Cyrillic, Hebrew, Devanagari, Greek, Armenian, Bengali, Tamil, Thai, Hangul, Han, Kana, Other]
    };

    /// The script of a letter. Only roughly right beyond Devanagari, where whole blocks count.
    fn of_letter(c: char) -> Self {
        match u32::from(c) {
            ..0x370 | 0x1d00..0x1f00 | 0x2100..0x2190 | 0xfb00..0xfb07 | 0xff21..0xff5b | 0x1d400..0x1d800 => {
                Self::Latin
            }
            0x370..0x400 | 0x1f00..0x2000 => Self::Greek,
            0x400..0x530 => Self::Cyrillic,
            0x530..0x590 => Self::Armenian,
            0x590..0x600 | 0xfb1d..0xfb50 => Self::Hebrew,
            0x600..0x700 | 0x750..0x780 | 0xfb50..0xfe00 | 0xfe70..0xff00 => Self::Arabic,
            0x900..0x980 => Self::Devanagari,
            0x980..0xa00 => Self::Bengali,
            0xb80..0xc00 => Self::Tamil,
            0xe00..0xe80 => Self::Thai,
            0x1100..0x1200 | 0x3130..0x3190 | 0xac00..0xd7b0 => Self::Hangul,
            0x3040..0x3100 | 0xff66..0xffa0 => Self::Kana,
            0x3005..0x3008 | 0x3400..0xa000 | 0xf900..0xfb00 | 0x20000..0x323b0 => Self::Han,
            _ => Self::Other,
        }
    }
}

/// A character, folded.
#[derive(Clone, Copy)]
pub(super) struct FoldedChar {
    /// The lower-case letter, or one of the constants below.
    pub point: u16,
    pub script: Option<WritingSystem>,
}

impl FoldedChar {
    pub const BREAK: u16 = 0;
    /// A character that a word runs on through.
    pub const SILENT: u16 = 1;
    pub const APOSTROPHE: u16 = b'\'' as u16;

    fn new(c: char) -> Self {
        let mark = |point| Self { point, script: None };
        let script = WritingSystem::of_letter(c);
        match c {
            '\'' | '`' | '‘' | '’' | 'ʻ' | 'ʼ' => mark(Self::APOSTROPHE),
            _ if is_invisible(c) || is_optional(c) => mark(Self::SILENT),
            _ if script != WritingSystem::Devanagari && is_combining_mark(c) => mark(Self::SILENT),
            _ if c.is_alphabetic() || is_combining_mark(c) => {
                Self { point: c.to_lowercase().next().unwrap_or(c) as u16, script: Some(script) }
            }
            _ => mark(Self::BREAK),
        }
    }

    /// A presentation form as its letter. A ligature gives only its last letter, and hamza forms their carrier.
    fn presented(c: char) -> Self {
        let mut letter = Self { point: Self::SILENT, script: None };
        decompose_compatible(c, |part| match part {
            '\u{654}' if letter.point == 'ي' as u16 => letter.point = 'ئ' as u16,
            ' ' | '\u{640}' | '\u{64b}'..='\u{65f}' => {}
            _ => letter = Self::new(part),
        });
        letter
    }
}

const COMMON: u32 = 0x980;
const FORMS: u32 = 0xfb00;

/// Folds characters by table where that pays.
#[derive(Clone, Copy)]
pub(super) struct Letters(&'static [FoldedChar; COMMON as usize]);

impl Letters {
    pub fn new() -> Self {
        static TABLE: LazyLock<[FoldedChar; COMMON as usize]> =
            LazyLock::new(|| std::array::from_fn(|point| FoldedChar::new(char::from_u32(point as u32).unwrap_or(' '))));
        Self(&TABLE)
    }

    #[inline]
    pub fn get(self, c: char) -> FoldedChar {
        self.0.get(c as usize).copied().unwrap_or_else(|| Self::uncommon(c))
    }

    fn uncommon(c: char) -> FoldedChar {
        static PRESENTED: LazyLock<Vec<FoldedChar>> =
            LazyLock::new(|| (FORMS..0xff5b).filter_map(char::from_u32).map(FoldedChar::presented).collect());
        match u32::from(c) {
            point @ 0x4e00..0xa000 => FoldedChar { point: point as u16, script: Some(WritingSystem::Han) },
            point @ FORMS..0xff5b if !is_invisible(c) => PRESENTED[(point - FORMS) as usize],
            _ => FoldedChar::new(c),
        }
    }
}
