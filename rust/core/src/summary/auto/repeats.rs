//! How much of a sentence's wording the text repeats. Counting pairs is the first step of Tohti's pattern growth.

use crate::document::{Document, Vocabulary};
use crate::numeric::Logarithms;
use crate::text::Shape;

/// What a word that repeats is worth to a pair. A content word is worth one more.
const REPEATED: u8 = 2;

#[derive(Clone, Copy, Default)]
pub struct Repeats {
    /// The sum of the logarithms of its words' counts, stop words included.
    pub word_weight: f32,
    /// How many of its pairs of neighbouring words occur more than once.
    pub pairs: u32,
    /// The sum of the logarithms of those pairs' counts.
    pub pair_weight: f32,
}

impl Repeats {
    pub fn of_all(document: &Document) -> Vec<Self> {
        let logarithms = Logarithms::new();
        let weights: Vec<f32> = document.terms.iter().map(|term| logarithms.of(term.uses) as f32).collect();

        let mut repeats = Vec::with_capacity(document.sentences.len());
        // Every pair is written, and the next overwrites it unless it counts: a branch here would be a coin toss.
        let (mut pairs, mut filled) = (vec![0_u64; document.tokens.len() + 1], 0);
        for sentence in 0..document.sentences.len() {
            let (mut pair, mut previous, mut word_weight, earlier) = (0, 0, 0.0, filled);
            for (token, &term) in document.tokens_of(sentence).iter().zip(document.terms_of(sentence)) {
                let weight = weights[term as usize];
                word_weight += weight;
                pair = pair << 32 | u64::from(term);
                pairs[filled] = pair;
                // A pair can repeat only if both its words do, and counts only if one is a content word.
                let own = REPEATED * u8::from(weight.to_bits() != 0) + u8::from(token.is_content());
                filled += usize::from((previous + own > 2 * REPEATED) & !token.is(Shape::AFTER_BARRIER));
                previous = own;
            }
            // So far these are the pairs that may repeat. Those that do not are counted off below.
            repeats.push(Self { word_weight, pairs: (filled - earlier) as u32, pair_weight: 0.0 });
        }

        let (mut distinct, mut numbers) = (Vocabulary::default(), Vec::new());
        distinct.reset(filled);
        distinct.intern(&pairs[..filled], &mut numbers);
        let mut counts = vec![0_u32; distinct.len()];
        numbers.iter().for_each(|&number| counts[number as usize] += 1);
        let mut counts = numbers.iter().map(|&number| counts[number as usize]);
        for own in &mut repeats {
            for count in counts.by_ref().take(own.pairs as usize) {
                own.pairs -= u32::from(count == 1);
                own.pair_weight += logarithms.of(count) as f32;
            }
        }
        repeats
    }
}
