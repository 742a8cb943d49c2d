//! One spelling for what keyboards, fonts and PDF files write in many ways.

use unicode_normalization::char::{compose, decompose_compatible, is_combining_mark};

use super::alphabet::{self, HAMZA, Script, is_apostrophe, is_vowel, standard};
use crate::lang::characters::{is_invisible, is_variation_selector};

const TATWEEL: char = 'ـ';
/// The Arabic heh, which is typed for both ە and ھ.
const HEH: char = 'ه';
/// The Persian yeh, which is typed for both ى and ي.
const YEH: char = 'ی';

/// `text` in standard letters, without invisible characters. It stays in its script and keeps its case.
pub fn normalize(text: &[char]) -> Vec<char> {
    let mut out = Vec::with_capacity(text.len());
    for &c in text {
        unshape(c, &mut out);
    }
    let (mut kept, mut at) = (0_usize, 0);
    while at < out.len() {
        let c = out[at];
        let width = if c == TATWEEL { out[at..].iter().take_while(|&&c| c == TATWEEL).count() } else { 1 };
        at += width;
        if let Some(c) = in_context(&out[..kept], c, out.get(at).copied()) {
            out[kept] = c;
            kept += 1;
        }
    }
    out.truncate(kept);
    out
}

/// Appends the plain characters that `c` stands for.
fn unshape(c: char, out: &mut Vec<char>) {
    match c {
        _ if c.is_ascii() || standard(c).is_some() => out.push(c),
        // Between emoji and in Indic scripts, the joiners are part of the spelling.
        '\u{200c}' | '\u{200d}' if out.last().is_some_and(|&last| last >= '\u{900}' && !last.is_whitespace()) => {
            out.push(c);
        }
        // A selector chooses the picture of an emoji or the shape of a Chinese character.
        _ if is_variation_selector(c) && out.last().is_some_and(|&last| Script::of(last).is_none()) => out.push(c),
        _ if is_invisible(c) => {}
        // NFKC would give the Arabic heh for all four, and lose the difference.
        '\u{fee9}' | '\u{feea}' | 'ة' | 'ۀ' => out.push('ە'),
        '\u{feeb}' | '\u{feec}' => out.push('ھ'),
        '\u{fb50}'..='\u{fdef}' | '\u{fe80}'..='\u{fefc}' => {
            decompose_compatible(c, |plain| if plain == c { out.push(c) } else { unshape(plain, out) });
        }
        'ﷲ' => {
            out.pop_if(|last| *last == 'ا');
            out.extend("ئاللاھ".chars());
        }
        'ہ' => out.push(HEH),
        'ک' | 'ڪ' => out.push('ك'),
        'ݣ' => out.push('ڭ'),
        'ٷ' => out.extend(['ئ', 'ۇ']),
        // The isolated form of ۇ with a hamza decomposes to this mark.
        '\u{674}' if out.last() == Some(&'ۇ') => out.insert(out.len() - 1, 'ئ'),
        'é' => out.push('ë'),
        'É' => out.push('Ë'),
        '\u{654}' if out.pop_if(|last| *last == HEH).is_some() => unshape('ۀ', out),
        '\u{654}' if matches!(out.last(), Some(&('ى' | YEH))) => {
            out.pop();
            out.push('ئ');
        }
        _ => match out.last().filter(|_| is_combining_mark(c)).and_then(|&last| compose(last, c)) {
            Some(composed) => {
                out.pop();
                unshape(composed, out);
            }
            None => out.push(c),
        },
    }
}

/// Settles the characters whose meaning depends on their neighbours.
fn in_context(settled: &[char], c: char, after: Option<char>) -> Option<char> {
    let before = settled.last().copied();
    let script = |c: Option<char>| c.and_then(Script::of);
    let vowel = |c: Option<char>| c.and_then(standard).is_some_and(is_vowel);
    // Vowels do not open a word or stand side by side.
    let consonant = || {
        before != Some(alphabet::arabic(HAMZA))
            && (script(before) != Some(Script::Arabic) || vowel(before) || vowel(after))
    };
    match c {
        // Chinese loans do have two vowels in a row (يۈەن, بىڭتۇەن), unlike گۇرۇھنى and نۇھنى.
        HEH if after == Some('ن') && matches!(settled, [.., first, 'ۇ' | 'ۈ'] if !matches!(first, 'ر' | 'ن' | 'ئ')) => {
            Some('ە')
        }
        HEH => Some(if consonant() { 'ھ' } else { 'ە' }),
        YEH => Some(if consonant() { 'ي' } else { 'ى' }),
        TATWEEL if script(before).is_some() && script(after) == Some(Script::Arabic) => None,
        TATWEEL if [before, after].iter().all(|c| c.is_some_and(char::is_alphanumeric)) => Some('-'),
        TATWEEL => Some('—'),
        _ if is_apostrophe(c) && script(before).is_some() && script(after).is_some() => Some('\''),
        _ => Some(c),
    }
}
