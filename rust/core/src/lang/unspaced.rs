//! Words in scripts that are written without spaces, other than Chinese, found with ICU's dictionaries.

use std::sync::LazyLock;

use icu_segmenter::options::WordBreakInvariantOptions;
use icu_segmenter::{WordSegmenter, WordSegmenterBorrowed};

static SEGMENTER: LazyLock<WordSegmenterBorrowed<'static>> =
    LazyLock::new(|| WordSegmenter::new_dictionary(WordBreakInvariantOptions::default()));

/// ICU gets this many characters at a time, so that time stays linear in the length of a run.
const WINDOW: usize = 128;

/// Whether `c` is in a block of Chinese, Japanese, Thai, Lao, Khmer or Burmese letters.
///
/// The blocks hold a few digits and punctuation marks too.
#[inline]
pub const fn is_unspaced(c: char) -> bool {
    c >= '\u{e00}'
        && matches!(c,
            '\u{e00}'..='\u{eff}'
            | '\u{1000}'..='\u{109f}'
            | '\u{1780}'..='\u{17ff}'
            | '\u{3005}'..='\u{3007}'
            | '\u{3041}'..='\u{30fa}'
            | '\u{30fc}'..='\u{30ff}'
            | '\u{31f0}'..='\u{31ff}'
            | '\u{3400}'..='\u{4dbf}'
            | '\u{4e00}'..='\u{9fff}'
            | '\u{f900}'..='\u{faff}'
            | '\u{ff66}'..='\u{ff9f}'
            | '\u{20000}'..='\u{323af}')
}

/// Whether the middle one of three characters joins the parts of a foreign name in katakana: マリー・キュリー.
pub fn is_dot_in_name([before, dot, after]: [char; 3]) -> bool {
    let is_katakana = |c: char| matches!(c, 'ァ'..='ヺ' | 'ー');
    dot == '・' && is_katakana(before) && is_katakana(after)
}

/// Calls `word_end` with the end of each word of `run`, in characters. The last is `run.len()`.
pub fn segment_unspaced(run: &[char], mut word_end: impl FnMut(usize)) {
    let mut buffer = [0; WINDOW * 4];
    let mut start = 0;
    while start < run.len() {
        let window = &run[start..run.len().min(start + WINDOW)];
        let length = window.iter().fold(0, |length, c| length + c.encode_utf8(&mut buffer[length..]).len());
        let text = str::from_utf8(&buffer[..length]).expect("encoded just above");
        let is_cut = start + window.len() < run.len();
        let mut done = 0;
        for end in SEGMENTER.segment_str(text).filter(|&end| end > 0) {
            // A word near the cut may go on beyond it, so the next window starts with it.
            if is_cut && done > 0 && end > length - length / 8 {
                break;
            }
            start += text[done..end].chars().count();
            done = end;
            if !run[start - 1..].iter().take(2).any(|&c| c == '・') {
                word_end(start);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn words(text: &str) -> Vec<String> {
        let run: Vec<char> = text.chars().collect();
        let (mut words, mut start) = (Vec::new(), 0);
        segment_unspaced(&run, |end| words.push(run[std::mem::replace(&mut start, end)..end].iter().collect()));
        words
    }

    #[test]
    fn finds_dictionary_words() {
        assert_eq!(words("東京の天気"), ["東京", "の", "天気"]);
        assert_eq!(words("ฉันชอบแมว"), ["ฉัน", "ชอบ", "แมว"]);
        assert!(words("").is_empty());
    }

    #[test]
    fn windows_do_not_cut_words() {
        assert_eq!(words(&"東京の天気".repeat(200)), ["東京", "の", "天気"].repeat(200));
        assert_eq!(words(&"ア".repeat(1000)).concat(), "ア".repeat(1000));
    }
}
