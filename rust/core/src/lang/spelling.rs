//! One spelling for each way of typing a word, in every language but Uyghur.

use unicode_normalization::UnicodeNormalization;

use super::table::Spelling;

/// Appends `word` in lower case and NFKC, without optional marks or invisible characters.
pub(super) fn normalize(word: &str, spelling: Spelling, out: &mut String) {
    if word.is_ascii() && spelling != Spelling::Turkish && !word.contains('`') {
        let start = out.len();
        out.push_str(word);
        out[start..].make_ascii_lowercase();
    } else if word.chars().all(is_stable) {
        word.chars().for_each(|c| push_folded(c, spelling, out));
    } else {
        // NFKC would turn the acute accent into a space and a mark.
        let visible = word.chars().filter(|&c| !is_invisible(c)).map(|c| if c == '´' { '\'' } else { c });
        visible.nfkc().for_each(|c| push_folded(c, spelling, out));
    }
}

/// Common letters that NFKC neither changes nor joins to each other.
fn is_stable(c: char) -> bool {
    matches!(c, '\0'..='\x7f' | 'À'..='ı' | 'Ł'..='ň' | 'Ō'..='ž' | 'ə' | 'Ѐ'..='ҁ' | 'Ҋ'..='ӿ' | 'ء'..='ي' | 'ٹ'..='ە')
        || matches!(c, '’' | '\u{4e00}'..='\u{9fff}')
}

pub(super) fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}')
        || matches!(c, '\u{2060}'..='\u{2069}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}

/// Tatweel, the vowel marks of Arabic and Hebrew, and the intonation marks of Armenian.
pub(super) fn is_optional(c: char) -> bool {
    matches!(c, '՛' | '՜' | '՞')
        || matches!(c, 'ـ' | '\u{64b}'..='\u{65f}' | '\u{670}' | '\u{591}'..='\u{5bd}' | '\u{5bf}' | '\u{5c1}' | '\u{5c2}')
}

fn push_folded(c: char, spelling: Spelling, out: &mut String) {
    let digit = |zero: char| char::from(b'0' + (c as u32 - zero as u32) as u8);
    let folded = match (c, spelling) {
        ('I', Spelling::Turkish) => 'ı',
        ('`' | '’' | '‘' | 'ʼ' | 'ʻ', _) => '\'',
        ('\0'..='\x7f', _) => c.to_ascii_lowercase(),
        ('İ', _) => 'i',
        ('‐'..='–', _) => '-',
        ('ё' | 'Ё', _) => 'е',
        ('ς', _) => 'σ',
        // Greek in capitals has no accents.
        ('Ά'..='ΐ' | 'Ϊ'..='ΰ' | 'ϊ'..='ώ', _) => return out.extend(c.to_lowercase().nfd().take(1)),
        ('ß' | 'ẞ', _) => return out.push_str("ss"),
        ('٠'..='٩', _) => digit('٠'),
        ('۰'..='۹', _) => digit('۰'),
        ('أ' | 'إ' | 'آ' | 'ٱ', Spelling::Arabic) => 'ا',
        ('ی', Spelling::Arabic) => 'ي',
        ('ک', Spelling::Arabic) => 'ك',
        ('ي' | 'ى', Spelling::Persian) => 'ی',
        ('ك', Spelling::Persian) => 'ک',
        ('װ', _) => return out.push_str("וו"),
        ('ױ', _) => return out.push_str("וי"),
        ('ײ', _) => return out.push_str("יי"),
        // A stress mark that found no letter to join, or the dot that lower-casing İ elsewhere leaves behind.
        ('\u{301}' | '\u{307}', _) => return,
        _ if is_optional(c) => return,
        _ => return out.extend(c.to_lowercase()),
    };
    out.push(folded);
}
