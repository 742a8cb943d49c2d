//! What a sentence's own words and marks say of it, whatever the text is about.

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
        let (mut traits, mut shapes, mut marks, mut numbers) = (Traits::empty(), Shape::empty(), 0, 0);
        let (mut names, mut pronouns) = (0, 0);
        for token in tokens {
            (traits, shapes) = (traits | token.info.traits, shapes | token.shape);
            marks += u32::from(token.is(Shape::AFTER_BARRIER));
            numbers += u32::from(token.is(Shape::HAS_DIGIT));
            names += u32::from(token.is(Shape::CAPITALIZED) & !token.is(Shape::AFTER_BARRIER));
            pronouns += u32::from(token.has(Traits::DANGLING));
        }
        let unfinished = (UNFINISHED_STEP * (1 + LONG_WORDS.saturating_sub(tokens.len())) as f32).min(UNFINISHED);
        let flaws = unfinished * f32::from(!layout.contains(Layout::FINAL_MARK))
            + MISSING_WORD * FEWEST_WORDS.saturating_sub(tokens.len()) as f32
            + QUESTION * f32::from(layout.contains(Layout::QUESTION))
            + QUOTED * (layout & (Layout::OPENS_QUOTED | Layout::ENDS_QUOTED)).bits().count_ones() as f32
            + ADDRESS * f32::from(shapes.contains(Shape::OPAQUE));
        let dangles = tokens.first().is_some_and(|token| token.has(Traits::DANGLING));
        Self { flaws, traits, dangles, marks, numbers, names: if has_capitals { names } else { 0 }, pronouns }
    }
}
