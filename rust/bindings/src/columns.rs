//! Views of an analysis as plain lists, which Python turns into result objects.

use std::ops::Range;

use pyo3::IntoPyObject;
use xulase_core::{Analysis, Piece, Summary};

/// Source, start and end.
pub type Span = (u32, u32, u32);
/// The index, source, start, end and score of a pick; then the start and end of its heading and its speaker's label;
/// and its pieces, if it may be shortened.
type Pick = (u32, u32, u32, u32, f64, Option<(u32, u32)>, Option<(u32, u32)>, Option<Vec<PieceColumn>>);
/// The language's id, the picks, whether the query matched, and the receipt for a second look.
pub type Picked = (u8, Vec<Pick>, Option<bool>, u64);
/// The index, source, start and end of each sentence that the methods see, and whether it is a heading.
pub type RankedSentences = Vec<(u32, u32, u32, u32, bool)>;
/// For each word: its term, sentence, start, end, word class, traits, and whether a barrier precedes it.
pub type Tokens = Vec<(u64, u32, u32, u32, u8, u16, bool)>;
/// By sentence: centrality, share of the title, cue word, and match to the query (empty without one).
pub type Signals = (Vec<f64>, Vec<f64>, Vec<bool>, Vec<f64>);

#[derive(IntoPyObject)]
pub enum PieceColumn {
    Kept(u32, u32),
    Mark(&'static str),
}

fn piece(piece: Piece) -> PieceColumn {
    match piece {
        Piece::Kept(span) => PieceColumn::Kept(span.start, span.end),
        Piece::Mark(mark) => PieceColumn::Mark(mark),
    }
}

pub fn picked(summary: Summary) -> Picked {
    let edges = |span: Option<Range<u32>>| span.map(|span| (span.start, span.end));
    let picks = summary.picks.into_iter().map(|it| {
        let pieces = it.pieces.map(|pieces| pieces.into_iter().map(piece).collect());
        (it.index, it.source, it.span.start, it.span.end, it.score, edges(it.heading), edges(it.speaker_label), pieces)
    });
    (summary.language.id(), picks.collect(), summary.query_matched, summary.receipt)
}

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
