//! Groups reports by story: Yan's method one level up, with reports in the place of sentences.

mod forest;
mod neighbours;
mod vector;

use foldhash::HashMap;
use vector::{Component, Scratch, SparseVector};

use crate::analysis::{Analysis, specificities};
use crate::numeric::Lists;

/// A word met after this many words gets half the bonus of the opening one, which is [`LEAD_BONUS`].
const LEAD_WORDS: f32 = 50.0;
const LEAD_BONUS: f32 = 3.0;
/// Idf counts this many more reports than there are, so that a few reports of one story keep the words they share.
const UNSEEN_REPORTS: f32 = 100.0;
/// Where a language has no table of rarities, a term's specificity is its idf over this.
const TELLING_IDF: f32 = 4.5;
/// A report is known by this many of its heaviest terms.
const REPORT_TERMS: usize = 128;
/// From this cosine on, reports are reprints, and count as one when stories are compared.
const REPRINT: f32 = 0.8;
/// A report borrows words from this many of the nearest: two accounts of a story may share few words of their own.
const LENDERS: usize = 3;
/// The least average cosine, after borrowing, between two groups of reports that tell one story.
const SAME_STORY: f32 = 0.37;
/// Two reports with no third need this cosine of their own. Below it, they mostly share a subject and not a story.
const SAME_STORY_ALONE: f32 = 0.2;

/// Reports to be grouped by story. Only their terms are kept.
///
/// ```
/// use xulase_core::{Engine, Reports};
///
/// let mut reports = Reports::default();
/// for text in ["Frost hit the orchards.", "A flood shut the port.", "The port is shut after the flood."] {
///     Engine::default().analyze([text], None, |analysis| reports.add(analysis))?;
/// }
/// assert_eq!(reports.into_stories(), [vec![1, 2], vec![0]]);
/// # Ok::<(), xulase_core::Error>(())
/// ```
#[derive(Default)]
pub struct Reports {
    term_numbers: HashMap<u64, u32>,
    /// By term: how many reports have it.
    holders: Vec<u32>,
    reports: Vec<Report>,
}

struct Report {
    /// Weighed by all but idf, which is known only at the end.
    terms: Vec<Component>,
    knows_rarities: bool,
}

impl Reports {
    /// Adds the analysed text as one report.
    pub fn add(&mut self, analysis: &Analysis) {
        let document = analysis.document;
        let specificities = specificities(analysis);
        let content = document.terms.iter().zip(document.vocabulary.keys()).zip(0..).filter(|it| it.0.0.count > 0);
        let terms = content.map(|((term, &key), own_number): ((_, _), u32)| {
            let number = *self.term_numbers.entry(key).or_insert_with(|| {
                self.holders.push(0);
                self.holders.len() as u32 - 1
            });
            self.holders[number as usize] += 1;
            let words_before = if document.title.terms.binary_search(&own_number).is_ok() { 0 } else { term.first };
            let prominence = 1.0 + LEAD_BONUS * LEAD_WORDS / (LEAD_WORDS + words_before as f32);
            let weight = (term.count as f32).sqrt() * prominence * specificities[own_number as usize];
            Component { term: number, weight }
        });
        let knows_rarities = document.tokens.iter().any(|token| token.info.rarity > 0);
        self.reports.push(Report { terms: terms.collect(), knows_rarities });
    }

    /// The reports of each story, ascending. The largest story comes first, and of equal ones the first to be told.
    pub fn into_stories(self) -> Vec<Vec<u32>> {
        let mut scratch = Scratch::new(self.holders.len());
        let (original_of, originals) = forest::join(self.into_vectors(), REPRINT, &mut scratch);
        let (mut story_of, _) = forest::join(borrow_words(&originals, &mut scratch), SAME_STORY, &mut scratch);
        let count = part_weak_pairs(&mut story_of, &originals, &mut scratch);
        let pairs = original_of.iter().map(|&original| story_of[original as usize]).zip(0..);
        let mut stories: Vec<Vec<u32>> = Lists::group(count, pairs).iter().map(Vec::from).collect();
        stories.sort_by_key(|reports| (std::cmp::Reverse(reports.len()), reports[0]));
        stories
    }

    fn into_vectors(self) -> Vec<SparseVector> {
        let total = self.reports.len() as f32 + UNSEEN_REPORTS;
        let idf: Vec<f32> = self.holders.iter().map(|&holders| (total / (holders as f32 + 0.5)).ln()).collect();
        let weigh = |Report { mut terms, knows_rarities }| {
            for Component { term, weight } in &mut terms {
                let idf = idf[*term as usize];
                *weight *= idf.sqrt() * if knows_rarities { 1.0 } else { idf / TELLING_IDF };
            }
            SparseVector::heaviest(terms, REPORT_TERMS).normalized()
        };
        self.reports.into_iter().map(weigh).collect()
    }
}

/// Adds to each vector its nearest others, each in proportion to its cosine.
fn borrow_words(vectors: &[SparseVector], scratch: &mut Scratch) -> Vec<SparseVector> {
    let mut index = neighbours::Index::new(vectors, scratch.terms());
    let widen = |own: usize| {
        let lenders = index.nearest(own, LENDERS, scratch);
        let loans = lenders.iter().map(|lender| (lender.score(), &vectors[lender.number()]));
        scratch.sum(loans.chain([(1.0, &vectors[own])])).normalized()
    };
    (0..vectors.len()).map(widen).collect()
}

/// Makes two stories of each pair that only borrowed words hold together. Returns the number of stories.
fn part_weak_pairs(story_of: &mut [u32], vectors: &[SparseVector], scratch: &mut Scratch) -> usize {
    let mut count = story_of.iter().max().map_or(0, |&last| last as usize + 1);
    for members in Lists::group(count, story_of.iter().copied().zip(0..)).iter() {
        if let &[first, second] = members
            && scratch.dot(&vectors[first], &vectors[second]) < SAME_STORY_ALONE
        {
            story_of[second] = count as u32;
            count += 1;
        }
    }
    count
}
