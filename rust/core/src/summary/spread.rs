//! Cuts a long text into stretches, so that its summary covers it all and not just its opening.
//!
//! Stretches end where sections do or, in a text without any, where Yan's sub-themes change.

use crate::analysis::Analysis;
use crate::document::Document;
use crate::graph::{Similarity, cluster, maximum_spanning_tree};

/// The fewest words of a text that is spread over its sections, and of one that has none.
const SECTIONED_WORDS: usize = 1000;
const UNSECTIONED_WORDS: usize = 8000;
/// From this many words on, a text is a book, whose opening says little of the whole.
const BOOK_WORDS: usize = 16_000;
const FEWEST_SECTIONS: usize = 3;
const MOST_STRETCHES: usize = 24;
/// Sub-themes are found among this many passages of equal length, which costs far less than among sentences.
const PASSAGES: usize = 48;

pub struct Spread {
    /// The first sentence of each stretch.
    starts: Vec<u32>,
    /// How many of the first picks may stand anywhere: the abstract of a paper says more than any other stretch.
    pub free_picks: usize,
}

impl Spread {
    /// The stretches for a summary of about `picks` sentences, if the text is long enough to need any.
    pub fn new(analysis: &Analysis, picks: usize) -> Option<Self> {
        let document = analysis.document;
        let words = document.tokens.len();
        let free_picks = match words {
            ..UNSECTIONED_WORDS => picks.min(4).max(picks / 3),
            UNSECTIONED_WORDS..BOOK_WORDS => 2,
            _ => 1,
        };
        if words < SECTIONED_WORDS || picks <= free_picks || document.sources.len() > 1 {
            return None;
        }
        let wanted = picks.min(MOST_STRETCHES);
        let units = section_starts(document)
            .or_else(|| (words >= UNSECTIONED_WORDS).then(|| theme_starts(analysis, wanted)))?;
        Some(Self { starts: stretches(document, &units, wanted), free_picks })
    }

    pub fn count(&self) -> usize {
        self.starts.len()
    }

    pub fn stretch_of(&self, sentence: usize) -> usize {
        self.starts.partition_point(|&start| start as usize <= sentence) - 1
    }
}

/// The first sentence of each section, down to the first level that has enough of them.
fn section_starts(document: &Document) -> Option<Vec<u32>> {
    let sections = &document.parts.sections;
    let mut levels: Vec<u8> = sections.iter().map(|section| section.level).collect();
    let deepest =
        *levels.get(FEWEST_SECTIONS - 1).is_some().then(|| levels.select_nth_unstable(FEWEST_SECTIONS - 1).1)?;
    Some(sections.iter().filter(|section| section.level <= deepest).map(|section| section.sentence).collect())
}

/// The first sentence of each passage whose sub-theme is not that of the passage before.
fn theme_starts(analysis: &Analysis, themes: usize) -> Vec<u32> {
    let document = analysis.document;
    let edge = |passage: usize| sentence_at(document, passage * document.tokens.len() / PASSAGES);
    let mut counts = vec![0; document.terms.len()];
    let mut vector = |passage: usize| {
        let entries = || (edge(passage)..edge(passage + 1)).flat_map(|sentence| document.bags.get(sentence as usize));
        entries().for_each(|entry| counts[entry.term as usize] += entry.count);
        let counted = entries().map(|entry| (entry.term, std::mem::take(&mut counts[entry.term as usize])));
        // A passage is about the words that it repeats.
        let repeated = counted.filter(|&(_, count)| count > 2);
        repeated.map(|(term, count)| (term, f64::from(count) * analysis.idf()[term as usize])).collect::<Vec<_>>()
    };
    let vectors: Vec<_> = (0..PASSAGES).map(&mut vector).collect();
    let similarity = Similarity::new(vectors.iter().map(|vector| vector.iter().copied()), &mut counts);
    let tree = maximum_spanning_tree(PASSAGES, |row, sums| similarity.add_row(row, sums));
    let centres = cluster(&tree, themes, analysis.settings.theme_rounds);
    (1..PASSAGES).filter(|&passage| centres[passage] != centres[passage - 1]).map(edge).collect()
}

/// About `wanted` stretches: short units are joined to the next, and long ones are cut evenly.
fn stretches(document: &Document, units: &[u32], wanted: usize) -> Vec<u32> {
    let total = document.tokens.len();
    let word_at =
        |sentence: u32| document.sentences.get(sentence as usize).map_or(total, |it| it.tokens.start as usize);
    let even = (total / wanted).max(1);
    // While there are picks enough, every chapter but a mere preface is a stretch of its own.
    let shortest = if units.len() > wanted { even * 3 / 4 } else { even / 5 };
    let (mut starts, mut from) = (vec![0], 0);
    for end in units.iter().map(|&unit| word_at(unit)).filter(|end| end + shortest <= total).chain([total]) {
        if end - from >= shortest || end == total {
            let pieces = ((end - from) / even).max(1);
            starts.extend((0..pieces).map(|piece| sentence_at(document, from + piece * (end - from) / pieces)));
            from = end;
        }
    }
    starts.dedup();
    starts
}

/// The first sentence that starts at or after word number `word`.
fn sentence_at(document: &Document, word: usize) -> u32 {
    document.sentences.partition_point(|sentence| (sentence.tokens.start as usize) < word) as u32
}
