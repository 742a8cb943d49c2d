//! Notices fonts that map their glyphs to arbitrary characters, as old publishing systems do.

use crate::Error;
use crate::characters::{UNKNOWN, is_letter, is_unspaced};

/// Fewer words or characters than this say too little to refuse a file on.
const ENOUGH: usize = 100;
/// Any Chinese or Japanese prose, modern or classical, has several of these in each hundred characters.
const COMMONEST_UNSPACED: &str = "的一是不了在人有之中大为為和年以国國上のにはをたと";

pub fn require<'a>(lines: impl Iterator<Item = &'a str>) -> Result<(), Error> {
    let (mut characters, mut unknown, mut words, mut garbled, mut unspaced, mut common) = (0, 0, 0, 0, 0, 0);
    for line in lines {
        for word in line.split(' ') {
            words += 1;
            garbled += usize::from(is_garbled(word));
        }
        for c in line.chars() {
            characters += 1;
            if c >= '\u{2e80}' {
                unknown += usize::from(UNKNOWN.starts_with(c));
                unspaced += usize::from(is_unspaced(c));
                common += usize::from(COMMONEST_UNSPACED.contains(c));
            }
        }
    }
    let is_false_chinese = unspaced > 10 * ENOUGH && 2 * unspaced > characters && 200 * common < unspaced;
    match characters {
        0 => Err(Error::NoText),
        _ if 4 * unknown > characters || (words > ENOUGH && 2 * garbled > words) || is_false_chinese => {
            Err(Error::Illegible)
        }
        _ => Ok(()),
    }
}

/// No language writes such a word: it has symbols or capitals among small letters, is mostly accented ones, or
/// repeats one.
fn is_garbled(word: &str) -> bool {
    let word = word.trim_matches(|c: char| !is_letter(c) && !c.is_numeric());
    let (mut length, mut accented, mut oddities, mut after_small) = (0, 0, 0, false);
    for c in word.chars() {
        length += 1;
        accented += usize::from(('\u{a1}'..='\u{ff}').contains(&c));
        let is_symbol = c <= '\u{ff}' && !c.is_alphanumeric() && !"-'.,/:".contains(c);
        oddities += usize::from(is_symbol || (after_small && c.is_uppercase()));
        after_small = c.is_lowercase();
    }
    let is_one_letter = word.starts_with(is_letter) && word.chars().all(|c| word.starts_with(c));
    length > 2 && (5 * oddities >= length || 3 * accented > 2 * length || is_one_letter)
}
