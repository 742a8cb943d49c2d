//! What one word reduces to: its term, its class and traits, and its shape.

use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::{Shape, codes};
use crate::lang::{Language, Size, WordClass, WordInfo};

/// All that a word's spelling says.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Described {
    pub term: u64,
    pub info: WordInfo,
    pub shape: Shape,
}

impl Described {
    /// An address or another run that is no word: it only equals itself.
    pub fn opaque(units: &[u16]) -> Self {
        let info = WordInfo { class: WordClass::Function, ..WordInfo::default() };
        Self { term: xxh3_64_with_seed(bytemuck::cast_slice(units), 2), info, shape: Shape::OPAQUE }
    }
}

/// The identity of a word's term, with what is known of the word.
///
/// A term is known by a 64-bit hash of its letters, so no table of strings is kept or shared between threads.
pub fn term_key(word: &str, language: Language) -> (u64, WordInfo) {
    let Described { term, info, .. } = describe(word, language, &mut String::new());
    (term, info)
}

/// `term` is a buffer.
pub fn describe(word: &str, language: Language, term: &mut String) -> Described {
    let mut info = language.analyze(word, term);
    let (shape, letters) = shape_and_letters(word);
    let elided = info.size.elided().into();
    info.size = Size::new(elided, letters.saturating_sub(elided));
    if shape.contains(Shape::NUMBER) {
        info.class = WordClass::Function;
    }
    // A stop word never shares a term with a content word that stems alike ("being", "beings").
    let seed = u64::from(info.class == WordClass::Function);
    Described { term: xxh3_64_with_seed(term.as_bytes(), seed), info, shape }
}

const IS_HYPHEN: u8 = 1 << 6;
const IS_COUNTED: u8 = 1 << 7;
/// By code: the two bits above, and those that tell a letter's kind.
static FACTS: [u8; 256] = {
    let (mut facts, mut at) = ([0; 256], 0);
    while at < facts.len() {
        facts[at] = match at as u8 {
            codes::INVISIBLE | codes::ACCENT => 0,
            codes::HYPHEN => IS_COUNTED | IS_HYPHEN,
            code @ codes::UNSPACED.. => {
                IS_COUNTED | code & (codes::ALPHABETIC_BIT | codes::CAPITAL_BIT | codes::DIGIT_BIT)
            }
            _ => IS_COUNTED,
        };
        at += 1;
    }
    facts
};

/// How a word is written, and its length without separately typed accents and invisible characters.
fn shape_and_letters(word: &str) -> (Shape, usize) {
    let table = codes::table();
    let code_of = |c: char| match table.get(c as usize) {
        Some(&codes::UNSPACED) | None => codes::of_letter(c),
        Some(&code) => code,
    };
    let mut chars = word.chars();
    let initial = chars.next();
    let first = initial.map_or(0, |c| FACTS[usize::from(code_of(c))]);
    let (later, letters) = chars
        .map(|c| FACTS[usize::from(code_of(c))])
        .fold((0, usize::from(first / IS_COUNTED)), |(seen, letters), facts| {
            (seen | facts, letters + usize::from(facts / IS_COUNTED))
        });
    let (mut shape, all) = (Shape::empty(), first | later);
    shape.set(Shape::HYPHENATED, all & IS_HYPHEN != 0);
    shape.set(Shape::CAPITALIZED, first & codes::CAPITAL_BIT != 0);
    shape.set(Shape::LATIN, first & codes::ALPHABETIC_BIT != 0 && initial < Some('\u{2b0}'));
    shape.set(Shape::NUMBER, all & codes::ALPHABETIC_BIT == 0);
    shape.set(Shape::HAS_DIGIT, all & codes::DIGIT_BIT != 0);
    shape.set(Shape::INNER_CAPITAL, later & codes::CAPITAL_BIT != 0);
    (shape, letters)
}
