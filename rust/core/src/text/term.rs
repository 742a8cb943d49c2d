//! What one word reduces to: its term, its class and traits, and its shape.

use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::{Shape, codes};
use crate::lang::characters::is_accent;
use crate::lang::{Language, Size, WordClass, WordInfo};

/// The identity of a word's term, with what is known of the word.
///
/// A term is known by a 64-bit hash of its letters, so no table of strings is kept or shared between threads.
pub fn term_key(word: &str, language: Language) -> (u64, WordInfo) {
    let (term, info, _) = describe(word, language, &mut String::new());
    (term, info)
}

pub(super) fn describe(word: &str, language: Language, term: &mut String) -> (u64, WordInfo, Shape) {
    term.clear();
    let mut info = language.analyze(word, term);
    let is_letter = |&c: &char| !is_accent(c.into()) && codes::table().get(c as usize) != Some(&codes::INVISIBLE);
    let elided = info.size.elided().into();
    info.size = Size::new(elided, word.chars().skip(elided).filter(is_letter).count());
    let shape = shape(word);
    if shape.contains(Shape::NUMBER) {
        info.class = WordClass::Function;
    }
    // A stop word never shares a term with a content word that stems alike ("being", "beings").
    let seed = u64::from(info.class == WordClass::Function);
    (xxh3_64_with_seed(term.as_bytes(), seed), info, shape)
}

fn shape(word: &str) -> Shape {
    let mut shape = Shape::NUMBER;
    for (at, c) in word.char_indices() {
        match c {
            _ if codes::HYPHENS.contains(&c) => shape |= Shape::HYPHENATED,
            '\u{620}'..='\u{64a}' | '\u{671}'..='\u{6d5}' => shape -= Shape::NUMBER,
            _ if c.is_numeric() => shape |= Shape::HAS_DIGIT,
            _ if c.is_alphabetic() => {
                shape -= Shape::NUMBER;
                if c.is_uppercase() {
                    shape |= if at == 0 { Shape::CAPITALIZED } else { Shape::INNER_CAPITAL };
                }
                if at == 0 && c < '\u{2b0}' {
                    shape |= Shape::LATIN;
                }
            }
            _ => {}
        }
    }
    shape
}
