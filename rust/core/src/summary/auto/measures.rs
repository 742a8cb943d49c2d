//! The sums and means that the sentence features are made from.

use super::Surface;
use super::repeats::Repeats;
use super::terms::{SignalSum, TopicSignals};
use crate::document::Document;
use crate::lang::Traits;
use crate::text::Layout;

/// Added to the number of terms or words in a density, so that a few words cannot make the densest sentence.
const SMOOTHING: f32 = 4.0;

/// The features that are measured against their highest value in the text.
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Relative {
    pub topic: f32,
    pub topic_density: f32,
    pub early: f32,
    pub early_density: f32,
    pub lead_density: f32,
    pub spread: f32,
    pub degree: f32,
    pub new_topic: f32,
    pub word_frequency: f32,
    pub pair_weight: f32,
}

const RELATIVE: usize = size_of::<Relative>() / size_of::<f32>();

impl Relative {
    fn zip(self, other: Self, combine: impl Fn(f32, f32) -> f32) -> Self {
        let [left, right]: [[f32; RELATIVE]; 2] = bytemuck::cast([self, other]);
        bytemuck::cast(std::array::from_fn::<_, RELATIVE, _>(|at| combine(left[at], right[at])))
    }
}

/// What a sentence's terms and words add up to.
pub struct Measures {
    pub signals: TopicSignals,
    pub relative: Relative,
    /// Its distinct content terms, and those of them that it is the first to use.
    pub terms: f32,
    pub new_terms: f32,
    pub words: f32,
    pub repeated_pairs: f32,
}

impl Measures {
    pub fn of_all(document: &Document, by_term: &[SignalSum]) -> Vec<Self> {
        let measure = |(number, repeats)| Self::of(document, number, by_term, repeats);
        let mut measures: Vec<_> = Repeats::of_all(document).into_iter().enumerate().map(measure).collect();
        let higher = |left: f32, right: f32| if right > left { right } else { left };
        let highest = measures
            .iter()
            .fold(bytemuck::cast([1e-6f32; RELATIVE]), |highest: Relative, own| highest.zip(own.relative, higher));
        measures.iter_mut().for_each(|own| own.relative = own.relative.zip(highest, |value, highest| value / highest));
        measures
    }

    fn of(document: &Document, number: usize, by_term: &[SignalSum], repeats: Repeats) -> Self {
        let (bag, tokens) = (document.bags.get(number), &document.sentences[number].tokens);
        let (mut sum, mut new_terms, mut new_topic) = (SignalSum::default(), 0, 0.0);
        for term in bag.iter().map(|entry| entry.term as usize) {
            let is_new = u32::from(document.terms[term].first >= tokens.start);
            sum += by_term[term];
            new_terms += is_new;
            // As bits, or the compiler would branch on what is a coin toss.
            new_topic += f32::from_bits(is_new * by_term[term].signals().topic.to_bits());
        }
        let (signals, terms, words) = (sum.signals(), bag.len() as f32, tokens.len() as f32);
        let per_term = (terms + SMOOTHING).recip();
        let relative = Relative {
            topic: signals.topic,
            topic_density: signals.topic * per_term,
            early: signals.early,
            early_density: signals.early * per_term,
            lead_density: signals.lead * per_term,
            spread: signals.spread,
            degree: signals.links / (signals.norm + 1.0).sqrt(),
            new_topic: new_topic * per_term,
            word_frequency: repeats.word_weight / (words + SMOOTHING),
            pair_weight: repeats.pair_weight,
        };
        Self { signals, relative, terms, new_terms: new_terms as f32, words, repeated_pairs: repeats.pairs as f32 }
    }

    pub fn per_word(&self, count: f32) -> f32 {
        count / self.words.max(1.0)
    }

    pub fn per_term(&self, count: f32) -> f32 {
        count / self.terms.max(1.0)
    }
}

/// Means over the sentences. They tell the trees what kind of text this is.
#[derive(Default)]
pub struct Means {
    pub first_person: f32,
    pub questions: f32,
    pub quotes: f32,
    pub numbers: f32,
    pub singles: f32,
    pub content: f32,
    pub specificity: f32,
}

impl Means {
    pub fn of(document: &Document, measures: &[Measures], surfaces: &[Surface]) -> Self {
        let (mut means, share) = (Self::default(), (measures.len() as f32).recip());
        for ((sentence, own), surface) in document.sentences.iter().zip(measures).zip(surfaces) {
            means.first_person += share * f32::from(surface.traits.contains(Traits::FIRST_PERSON));
            means.questions += share * f32::from(sentence.layout.contains(Layout::QUESTION));
            means.quotes += share * f32::from(sentence.layout.intersects(Layout::OPENS_QUOTED | Layout::ENDS_QUOTED));
            means.numbers += share * own.per_word(surface.numbers as f32);
            means.singles += share * own.per_term(own.signals.single);
            means.content += share * own.per_word(own.terms);
            means.specificity += share * own.per_term(own.signals.specificity);
        }
        means
    }
}
