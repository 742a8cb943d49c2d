//! Views of an analysis as plain lists, which Python turns into result objects.

use xulase_core::analysis::Analysis;
use xulase_core::document::Document;
use xulase_core::keyphrase::Occurrence;
use xulase_core::summary::explain;
use xulase_core::summary::subtheme;
use xulase_core::text::Shape;

/// Source, start and end.
pub type Span = (u32, u32, u32);
/// For each word: its term, sentence, start, end, word class, traits, and whether a barrier precedes it.
pub type Tokens = Vec<(u64, u32, u32, u32, u8, u16, bool)>;
/// The sentences, score and label of each sub-theme; then each sentence's parent in the tree and their similarity.
pub type Themes = (Vec<(Vec<u32>, f64, Option<Span>)>, Vec<(u32, f64)>);
/// By sentence: centrality, share of the title, cue word, and match to the query (empty without one).
pub type Signals = (Vec<f64>, Vec<f64>, Vec<bool>, Vec<f64>);

pub fn span(occurrence: &Occurrence) -> Span {
    (occurrence.source, occurrence.span.start, occurrence.span.end)
}

pub fn sentences(document: &Document) -> Vec<Span> {
    (document.sources.iter().zip(0..))
        .flat_map(|(source, number)| {
            document.sentences[source.sentences.clone()].iter().map(move |s| (number, s.span.start, s.span.end))
        })
        .collect()
}

pub fn tokens(document: &Document) -> Tokens {
    (0..document.sentences.len())
        .flat_map(|sentence| {
            document.tokens_of(sentence).iter().zip(document.terms_of(sentence)).map(move |(token, &term)| {
                let (key, info) = (document.vocabulary.keys()[term as usize], token.info);
                (
                    key,
                    sentence as u32,
                    token.start,
                    token.end(),
                    info.class as u8,
                    info.traits.bits(),
                    token.is(Shape::AFTER_BARRIER),
                )
            })
        })
        .collect()
}

pub fn themes(analysis: &Analysis) -> Themes {
    let themes = subtheme::Themes::new(analysis);
    let labelled = explain::labelled_themes(analysis, &themes).into_iter();
    (labelled.map(|theme| (theme.sentences, theme.score, theme.label.as_ref().map(span))).collect(), themes.edges)
}

pub fn signals(analysis: &Analysis, relevance: &[f64]) -> Signals {
    let signals = explain::signals(analysis);
    (signals.centrality, signals.title_shares, signals.has_cue, relevance.to_vec())
}
