//! How much of a sentence's wording the text repeats. Counting pairs is the first step of Tohti's pattern growth.

use foldhash::{HashMap, HashMapExt};

use crate::document::Document;
use crate::numeric::Logarithms;
use crate::text::Shape;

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
        let mut counts = vec![0u32; document.terms.len()];
        document.token_terms.iter().for_each(|&term| counts[term as usize] += 1);
        let weights: Vec<f32> = counts.iter().map(|&count| logarithms.of(count) as f32).collect();

        let mut repeats = vec![Self::default(); document.sentences.len()];
        // Every pair is written, and the next overwrites it unless it counts: a branch here would be a coin toss.
        let (mut pairs, mut filled) = (vec![(0u64, 0u32); document.tokens.len() + 1], 0);
        for (own, sentence) in repeats.iter_mut().zip(0..) {
            let (mut previous, mut previous_repeats, mut previous_is_content) = (0, false, false);
            let mut word_weight = 0.0;
            for (token, &term) in document.tokens_of(sentence as usize).iter().zip(document.terms_of(sentence as usize))
            {
                let weight = weights[term as usize];
                word_weight += weight;
                let is_pair = !token.is(Shape::AFTER_BARRIER) & (previous_is_content | token.is_content());
                pairs[filled] = (u64::from(previous) << 32 | u64::from(term), sentence);
                // A pair can repeat only if both its words do.
                filled += usize::from(is_pair & previous_repeats & (weight > 0.0));
                (previous, previous_repeats, previous_is_content) = (term, weight > 0.0, token.is_content());
            }
            own.word_weight = word_weight;
        }

        // A pair is counted at the place of its first occurrence.
        let (mut firsts, mut pair_counts) = (HashMap::with_capacity(filled), vec![0u32; filled]);
        let places = pairs[..filled].iter().zip(0u32..).map(|(&(pair, _), at)| *firsts.entry(pair).or_insert(at));
        let places: Vec<u32> = places.inspect(|&first| pair_counts[first as usize] += 1).collect();
        for (&first, &(_, sentence)) in places.iter().zip(&pairs) {
            let (count, own) = (pair_counts[first as usize], &mut repeats[sentence as usize]);
            own.pairs += u32::from(count > 1);
            own.pair_weight += logarithms.of(count) as f32;
        }
        repeats
    }
}
