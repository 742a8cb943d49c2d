//! What each term of a document says about the sentences that hold it.

use wide::f32x4;

use crate::analysis::{Analysis, specificities};
use crate::numeric::Logarithms;

/// A term first met after this many words belongs half to the lead.
const LEAD_WORDS: f32 = 40.0;
/// The weight of a term that occurs once.
const SINGLE_WEIGHT: f32 = 0.7;

/// A term's contribution to the sums of a sentence, laid out so that three vector additions make them all.
#[derive(Clone, Copy, Default)]
pub struct SignalSum([f32x4; 3]);

impl std::ops::AddAssign for SignalSum {
    fn add_assign(&mut self, other: Self) {
        self.0 = std::array::from_fn(|at| self.0[at] + other.0[at]);
    }
}

/// Of one term or sentence, or of four terms.
#[derive(Clone, Copy)]
pub struct TopicSignals<T = f32> {
    /// Specificity times the logarithm of the count.
    pub topic: T,
    /// `topic`, if the term is introduced early for the length of the document.
    pub early: T,
    /// High for the terms of the first few dozen words.
    pub lead: T,
    /// The share of the document between the term's first and last sentence.
    pub spread: T,
    /// The dot product with all other sentences, as vectors of idf.
    pub links: T,
    /// The squared length of that vector.
    pub norm: T,
    /// 1 if no other sentence has the term.
    pub single: T,
    /// `topic` times the place in the document of the term's average sentence, from 0 to 1.
    pub place: T,
    /// `topic`, if a heading has the term.
    pub headed: T,
    pub specificity: T,
}

impl TopicSignals<f32x4> {
    #[inline(always)]
    fn by_term(self) -> [SignalSum; 4] {
        let Self { topic, early, lead, spread, links, norm, single, place, headed, specificity } = self;
        let a = f32x4::transpose([topic, early, lead, spread]);
        let b = f32x4::transpose([links, norm, single, place]);
        let c = f32x4::transpose([headed, specificity, f32x4::ZERO, f32x4::ZERO]);
        std::array::from_fn(|term| SignalSum([a[term], b[term], c[term]]))
    }
}

impl SignalSum {
    pub fn signals(self) -> TopicSignals {
        let [topic, early, lead, spread, links, norm, single, place, headed, specificity, ..]: [f32; 12] =
            bytemuck::cast(self.0);
        TopicSignals { topic, early, lead, spread, links, norm, single, place, headed, specificity }
    }
}

/// Where a term's sentences stand: the sum of their places, the last of them, 1 if any is a heading, and padding.
type Whereabouts = [f32; 4];

pub struct TermWeights {
    pub sums: Vec<SignalSum>,
    /// What is lost if a summary lacks the term.
    pub weights: Vec<f32>,
}

impl TermWeights {
    pub fn new(analysis: &Analysis) -> Self {
        let document = analysis.document;
        let (count, sentences) = (document.terms.len(), document.sentences.len() as u32);
        let (padded, per_word) = (count.next_multiple_of(4), (document.tokens.len() as f32).recip());
        let mut wheres = vec![Whereabouts::default(); padded];
        for (number, bag) in document.bags.iter().enumerate() {
            let place = document.sentences[number].tokens.start as f32 * per_word;
            for entry in bag {
                let [all, last, ..] = &mut wheres[entry.term as usize];
                (*all, *last) = (*all + place, place);
            }
            if document.is_heading(number) {
                bag.iter().for_each(|entry| wheres[entry.term as usize][2] = 1.0);
            }
        }

        let (logarithms, mut weights) = (Logarithms::new(), specificities(analysis));
        weights.resize(padded, 0.0);
        let (whole, rest) = document.terms.as_chunks::<4>();
        let rest = std::array::from_fn(|at| rest.get(at).copied().unwrap_or_default());
        let groups = whole.iter().chain([&rest]).zip(weights.as_chunks_mut().0).zip(wheres.as_chunks::<4>().0);
        let mut sums = Vec::with_capacity(padded);
        // Four terms at a time, one in each lane.
        for ((terms, weights), wheres) in groups {
            let [all, last, in_heading, _] = f32x4::transpose(wheres.map(f32x4::from));
            // Taking all four fields makes it one load.
            let [_, holding, first_word, _] = f32x4::transpose(
                terms.map(|it| f32x4::from_i32x4(bytemuck::cast([it.count, it.sentences, it.first, it.uses]))),
            );
            let frequency = f32x4::from(terms.map(|term| logarithms.of(term.count) as f32));
            let idf = f32x4::from(terms.map(|term| logarithms.idf(sentences, term.sentences) as f32));
            let (specificity, single) = (f32x4::from(*weights), holding.simd_eq(f32x4::ONE) & f32x4::ONE);
            let (topic, holding, first) =
                (specificity * frequency, holding.fast_max(f32x4::ONE), first_word * per_word);
            let rest = (1.0 - first) * (1.0 - first);
            *weights = (topic + SINGLE_WEIGHT).into();
            let signals = TopicSignals {
                topic,
                early: topic * rest * rest,
                lead: specificity * (0.5 + frequency) * LEAD_WORDS / (LEAD_WORDS + first_word),
                spread: specificity * (last - first).fast_max(f32x4::ZERO),
                links: idf * idf * (holding - 1.0),
                norm: idf * idf,
                single,
                place: topic * all / holding,
                headed: topic * in_heading,
                specificity,
            };
            sums.extend(signals.by_term());
        }
        weights.truncate(count);
        Self { sums, weights }
    }
}
