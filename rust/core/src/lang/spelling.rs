//! One spelling for each way of typing a word, in every language but Uyghur.

use unicode_normalization::UnicodeNormalization;

use super::characters::{is_apostrophe, is_invisible, is_optional};
use super::table::Orthography;

/// Appends `word` in lower case and NFKC, without optional marks or invisible characters.
pub(super) fn normalize(word: &str, orthography: Orthography, out: &mut String) {
    let (start, mut copied) = (out.len(), 0);
    // Most letters are as they should be, and are copied in runs.
    for (at, c) in word.char_indices().filter(|&(_, c)| !is_folded(c)) {
        if !is_stable(c) {
            out.truncate(start);
            // NFKC would turn the acute accent into a space and a mark.
            let visible = word.chars().filter(|&c| !is_invisible(c)).map(|c| if is_apostrophe(c) { '\'' } else { c });
            return visible.nfkc().for_each(|c| push_folded(c, orthography, out));
        }
        if at > copied {
            out.push_str(&word[copied..at]);
        }
        push_folded(c, orthography, out);
        copied = at + c.len_utf8();
    }
    out.push_str(&word[copied..]);
}

/// Common letters that NFKC neither changes nor joins to each other.
fn is_stable(c: char) -> bool {
    matches!(c, '\0'..='\x7f' | 'À'..='ı' | 'Ł'..='ň' | 'Ō'..='ž' | 'ə' | 'Ѐ'..='ҁ' | 'Ҋ'..='ӿ' | 'ء'..='ي' | 'ٹ'..='ە')
        || matches!(c, '’' | '\u{4e00}'..='\u{9fff}')
}

/// Common letters that no orthography changes.
fn is_folded(c: char) -> bool {
    matches!(c, 'a'..='z' | 'а'..='я' | 'à'..='ÿ' | 'ı' | 'ğ' | 'ş' | 'ا'..='غ' | '\u{4e00}'..='\u{9fff}')
}

fn push_folded(c: char, orthography: Orthography, out: &mut String) {
    let digit = |zero: char| char::from(b'0' + (c as u32 - zero as u32) as u8);
    let folded = match (c, orthography) {
        ('I', Orthography::Turkish) => 'ı',
        _ if is_apostrophe(c) => '\'',
        ('\0'..='\x7f', _) => c.to_ascii_lowercase(),
        ('İ', _) => 'i',
        ('А'..='Я', _) => char::from_u32(c as u32 + ('а' as u32 - 'А' as u32)).unwrap_or(c),
        ('‐'..='–', _) => '-',
        ('ё' | 'Ё', _) => 'е',
        ('ς', _) => 'σ',
        // Greek in capitals has no accents.
        ('Ά'..='ΐ' | 'Ϊ'..='ΰ' | 'ϊ'..='ώ', _) => return out.extend(c.to_lowercase().nfd().take(1)),
        ('ß' | 'ẞ', _) => return out.push_str("ss"),
        ('٠'..='٩', _) => digit('٠'),
        ('۰'..='۹', _) => digit('۰'),
        ('أ' | 'إ' | 'آ' | 'ٱ', Orthography::Arabic) => 'ا',
        ('ی', Orthography::Arabic) => 'ي',
        ('ک', Orthography::Arabic) => 'ك',
        ('ي' | 'ى', Orthography::Persian) => 'ی',
        ('ك', Orthography::Persian) => 'ک',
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
