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

#[derive(Clone, Copy, Default, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct TopicSignals {
    /// Specificity times the logarithm of the count.
    pub topic: f32,
    /// `topic`, if the term is introduced early for the length of the document.
    pub early: f32,
    /// High for the terms of the first few dozen words.
    pub lead: f32,
    /// The share of the document between the term's first and last sentence.
    pub spread: f32,
    /// The dot product with all other sentences, as vectors of idf.
    pub links: f32,
    /// The squared length of that vector.
    pub norm: f32,
    /// 1 if no other sentence has the term.
    pub single: f32,
    /// `topic` times the place in the document of the term's average sentence, from 0 to 1.
    pub place: f32,
    /// `topic`, if a heading has the term.
    pub headed: f32,
    pub specificity: f32,
    unused: [f32; 2],
}

impl SignalSum {
    pub fn signals(self) -> TopicSignals {
        bytemuck::cast(self.0)
    }
}

/// Where a term's sentences stand.
#[derive(Clone, Copy, Default)]
struct Whereabouts {
    /// The sum of their places, and the last of them.
    all: f32,
    last: f32,
    in_heading: bool,
}

pub struct TermWeights {
    pub sums: Vec<SignalSum>,
    /// What is lost if a summary lacks the term.
    pub weights: Vec<f32>,
}

impl TermWeights {
    pub fn new(analysis: &Analysis) -> Self {
        let document = analysis.document;
        let sentences = document.sentences.len() as u32;
        let per_word = (document.tokens.len() as f32).recip();
        let mut wheres = vec![Whereabouts::default(); document.terms.len()];
        for (number, bag) in document.bags.iter().enumerate() {
            let (place, is_heading) =
                (document.sentences[number].tokens.start as f32 * per_word, document.is_heading(number));
            for entry in bag {
                let own = &mut wheres[entry.term as usize];
                *own = Whereabouts { all: own.all + place, last: place, in_heading: own.in_heading | is_heading };
            }
        }

        let (logarithms, mut weights) = (Logarithms::new(), specificities(analysis));
        let sums = document.terms.iter().zip(&mut weights).zip(wheres).map(|((term, weight), whereabouts)| {
            let Whereabouts { all, last, in_heading } = whereabouts;
            let (specificity, frequency) = (*weight, logarithms.of(term.count) as f32);
            let (topic, holding) = (specificity * frequency, term.sentences.max(1) as f32);
            let (first, idf) = (term.first as f32 * per_word, logarithms.idf(sentences, term.sentences) as f32);
            let rest = (1.0 - first) * (1.0 - first);
            *weight = topic + SINGLE_WEIGHT;
            SignalSum(bytemuck::cast(TopicSignals {
                topic,
                early: topic * rest * rest,
                lead: specificity * (0.5 + frequency) * LEAD_WORDS / (LEAD_WORDS + term.first as f32),
                spread: specificity * (last - first).max(0.0),
                links: idf * idf * (holding - 1.0),
                norm: idf * idf,
                single: f32::from(term.sentences == 1),
                place: topic * all / holding,
                headed: topic * f32::from(in_heading),
                specificity,
                unused: [0.0; 2],
            }))
        });
        Self { sums: sums.collect(), weights }
    }
}
