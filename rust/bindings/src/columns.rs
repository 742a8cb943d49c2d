//! Views of an analysis as plain lists, which Python turns into result objects.

use xulase_core::Analysis;

/// Source, start and end.
pub type Span = (u32, u32, u32);
/// The index, source, start and end of each sentence that the methods see, and whether it is a heading.
pub type RankedSentences = Vec<(u32, u32, u32, u32, bool)>;
/// For each word: its term, sentence, start, end, word class, traits, and whether a barrier precedes it.
pub type Tokens = Vec<(u64, u32, u32, u32, u8, u16, bool)>;
/// By sentence: centrality, share of the title, cue word, and match to the query (empty without one).
pub type Signals = (Vec<f64>, Vec<f64>, Vec<bool>, Vec<f64>);

pub fn sentences(analysis: &Analysis) -> Vec<Span> {
    analysis.sentences().map(|(source, span)| (source, span.start, span.end)).collect()
}

pub fn ranked_sentences(analysis: &Analysis) -> RankedSentences {
    analysis.ranked_sentences().map(|it| (it.index, it.source, it.span.start, it.span.end, it.is_heading)).collect()
}

pub fn tokens(analysis: &Analysis) -> Tokens {
    let words = analysis.words().map(|word| {
        let (class, traits) = (word.info.class as u8, word.info.traits.bits());
        (word.term, word.sentence, word.span.start, word.span.end, class, traits, word.follows_barrier)
    });
    words.collect()
}

pub fn signals(analysis: &Analysis) -> Signals {
    let signals = analysis.signals();
    (signals.centrality, signals.title_shares, signals.has_cue, signals.relevance)
}
