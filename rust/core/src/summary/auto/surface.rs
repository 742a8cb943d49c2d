//! What a sentence's own words and marks say of it, whatever the text is about.

use wide::u32x4;

use crate::document::Document;
use crate::lang::{Language, Traits};
use crate::text::{Layout, Shape};

/// From this penalty on, a sentence is not worth taking merely because it fits.
pub const SERIOUS: f32 = 2.0;

/// Headings, datelines, bylines, captions, menus and code have no final mark.
const UNFINISHED: f32 = 4.0;
/// A long line without one is more often a sentence that was typed carelessly: the penalty falls with each word.
const UNFINISHED_STEP: f32 = 0.3;
const LONG_WORDS: usize = 22;
/// For each word short of [`FEWEST_WORDS`].
const MISSING_WORD: f32 = 1.0;
const FEWEST_WORDS: usize = 5;
const QUESTION: f32 = 0.3;
/// For each end of the sentence that is in quotation marks. A quotation rarely says who speaks.
const QUOTED: f32 = 0.4;
/// A web or mail address marks credits and adverts.
const ADDRESS: f32 = 2.0;

/// By shape: what a word adds to its sentence's marks, numbers, names and addresses.
static SHAPE_COUNTS: [u32x4; 256] = {
    let (mut counts, mut bits) = ([u32x4::ZERO; 256], 0);
    while bits < counts.len() {
        let shape = Shape::from_bits_retain(bits as u8);
        let (is_marked, has_digit) = (shape.contains(Shape::AFTER_BARRIER), shape.contains(Shape::HAS_DIGIT));
        let (is_name, is_address) = (shape.contains(Shape::CAPITALIZED) && !is_marked, shape.contains(Shape::OPAQUE));
        counts[bits] = u32x4::from_array([is_marked as u32, has_digit as u32, is_name as u32, is_address as u32]);
        bits += 1;
    }
    counts
};

#[derive(Clone, Copy)]
pub struct Surface {
    /// The penalty, in the unit of scores, for reading badly in a summary. Word overlap cannot teach this.
    pub flaws: f32,
    /// Those of any of its words.
    pub traits: Traits,
    /// Whether it opens with a word that leans on the sentence before, such as "But" or "He".
    pub dangles: bool,
    /// How many words follow a punctuation mark or open the sentence.
    pub marks: u32,
    /// How many words have a digit.
    pub numbers: u32,
    /// How many words have a capital that no mark explains. None in Uyghur, whose usual script has no capitals.
    pub names: u32,
    /// How many words lean on something said before.
    pub pronouns: u32,
}

impl Surface {
    pub fn of_all(document: &Document) -> Vec<Self> {
        let has_capitals = document.language() != Some(Language::UYGHUR);
        (0..document.sentences.len()).map(|sentence| Self::of(document, sentence, has_capitals)).collect()
    }

    fn of(document: &Document, sentence: usize, has_capitals: bool) -> Self {
        let (tokens, layout) = (document.tokens_of(sentence), document.sentences[sentence].layout);
        let (mut traits, mut counts, mut pronouns) = (Traits::empty(), u32x4::ZERO, 0);
        for token in tokens {
            traits |= token.info.traits;
            counts += SHAPE_COUNTS[usize::from(token.shape.bits())];
            pronouns += u32::from(token.has(Traits::DANGLING));
        }
        let [marks, numbers, names, addresses] = counts.to_array();
        let unfinished = (UNFINISHED_STEP * (1 + LONG_WORDS.saturating_sub(tokens.len())) as f32).min(UNFINISHED);
        let flaws = unfinished * f32::from(!layout.contains(Layout::FINAL_MARK))
            + MISSING_WORD * FEWEST_WORDS.saturating_sub(tokens.len()) as f32
            + QUESTION * f32::from(layout.contains(Layout::QUESTION))
            + QUOTED * (layout & (Layout::OPENS_QUOTED | Layout::ENDS_QUOTED)).bits().count_ones() as f32
            + ADDRESS * f32::from(addresses > 0);
        let dangles = tokens.first().is_some_and(|token| token.has(Traits::DANGLING));
        Self { flaws, traits, dangles, marks, numbers, names: if has_capitals { names } else { 0 }, pronouns }
    }
}
