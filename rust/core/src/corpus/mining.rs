//! Pattern growth and adjacency entropy across a whole collection.

use foldhash::HashMap;

use super::statistics::{COUNTED_WORDS, Known, Statistics, extend_key};
use super::{Rules, Words};
use crate::document::Vocabulary;
use crate::lang::{WordClass, WordInfo};
use crate::mining::BARRIER;
use crate::mining::{Neighbours, Pattern, Patterns, adjacency_entropy, grow_observed, phrase_weight, spread};
use crate::numeric::{Logarithms, at_least};
use crate::text::{Awkwardness, Shape, joins_phrases};

/// Raise this when the same terms would give other statistics, so that saved ones are worked out again.
const MINING_VERSION: u64 = 1;

/// A digest of what this build makes of each spelling.
pub(super) fn tables_digest(analyses: impl Iterator<Item = (u64, WordInfo)>) -> u64 {
    let role = |info: WordInfo| u64::from(info.class as u8) << 1 | u64::from(joins_phrases(info));
    analyses.fold(MINING_VERSION, |digest, (key, info)| extend_key(extend_key(digest, key), role(info)))
}

/// The collection as a stream of terms, with its accepted strings.
struct Mined {
    /// By spelling.
    analyses: Vec<(u64, WordInfo)>,
    vocabulary: Vocabulary,
    stream: Vec<u32>,
    patterns: Patterns,
    /// Frequent, not accepted, and short enough to be counted.
    rejected: Vec<Pattern>,
    /// The document at each position.
    documents: Vec<u32>,
    seen: Vec<u32>,
    stamp: u32,
}

/// Calls `visit` with the document and spelling at each position of the stream, or `None` for a barrier.
fn lay_out(words: &Words, analyses: &[(u64, WordInfo)], mut visit: impl FnMut(Option<(u32, u32)>)) {
    let mut open = false;
    visit(None);
    for (document, spelling, barrier) in words.iter() {
        let kept = joins_phrases(analyses[spelling as usize].1);
        if open && (barrier || !kept) {
            visit(None);
        }
        if kept {
            visit(Some((document, spelling)));
        }
        open = kept;
    }
    visit(None);
}

impl Mined {
    fn new(words: &Words, rules: Rules) -> Self {
        let analyses: Vec<_> = words.analyses().collect();
        let mut vocabulary = Vocabulary::default();
        vocabulary.reset(analyses.len());
        let terms: Vec<u32> = analyses.iter().map(|&(key, _)| vocabulary.intern(key)).collect();
        // Any spelling, rather than the first, so that the order of the documents does not matter.
        let mut adjectives = vec![false; vocabulary.len()];
        for (&term, (_, info)) in terms.iter().zip(&analyses) {
            adjectives[term as usize] |= info.class == WordClass::Adjective;
        }
        let (mut stream, mut documents) = (Vec::new(), Vec::new());
        lay_out(words, &analyses, |word| {
            stream.push(word.map_or(BARRIER, |(_, spelling)| terms[spelling as usize]));
            documents.push(word.map_or(0, |(document, _)| document));
        });
        let mut rejected = Vec::new();
        let patterns = grow_observed(
            &stream,
            vocabulary.len(),
            |term| adjectives[term as usize],
            rules.growth,
            |pattern| {
                rejected.extend((pattern.words as usize <= COUNTED_WORDS).then_some(pattern));
            },
        );
        Self { analyses, vocabulary, stream, patterns, rejected, documents, seen: vec![0; words.documents()], stamp: 0 }
    }

    fn key(&self, pattern: &Pattern) -> u64 {
        let terms = &self.stream[pattern.first as usize..][..pattern.words as usize];
        terms.iter().fold(0, |key, &term| extend_key(key, self.vocabulary.keys()[term as usize]))
    }

    fn holding(&mut self, pattern: &Pattern) -> u32 {
        self.stamp += 1;
        spread(
            self.patterns.positions(pattern).iter().map(|&at| self.documents[at as usize]),
            &mut self.seen,
            self.stamp,
        )
    }

    /// Each accepted string, with its entropy if that makes it a semantic string.
    fn judged(&self, rules: Rules) -> Vec<(Pattern, Option<f32>)> {
        let mut neighbours = Neighbours::new(self.vocabulary.len());
        let judge = |&pattern: &Pattern| {
            let entropy =
                adjacency_entropy(&mut neighbours, &self.stream, self.patterns.positions(&pattern), pattern.words);
            (pattern, at_least(entropy, rules.min_entropy).then_some(entropy as f32))
        };
        self.patterns.accepted.iter().map(judge).collect()
    }
}

pub(super) fn statistics(words: &Words, rules: Rules) -> Statistics {
    let mut mined = Mined::new(words, rules);
    let mut known: HashMap<u64, Known> = HashMap::default();
    let rejected = std::mem::take(&mut mined.rejected).into_iter().map(|pattern| (pattern, None));
    for (pattern, entropy) in mined.judged(rules).into_iter().chain(rejected) {
        if entropy.is_some() || (2..=COUNTED_WORDS).contains(&(pattern.words as usize)) {
            known.insert(mined.key(&pattern), Known { documents: mined.holding(&pattern), entropy });
        }
    }
    // Terms are counted over all their content words, with the verb forms that no phrase may hold.
    let terms: Vec<Option<u32>> = (mined.analyses.iter())
        .map(|&(key, info)| mined.vocabulary.find(key).filter(|_| info.class != WordClass::Function))
        .collect();
    let mut counts = vec![(u32::MAX, 0); mined.vocabulary.len()];
    for (document, term) in
        words.iter().filter_map(|(document, spelling, _)| Some((document, terms[spelling as usize]?)))
    {
        let (latest, count) = &mut counts[term as usize];
        *count += u32::from(std::mem::replace(latest, document) != document);
    }
    for (&key, &(_, count)) in mined.vocabulary.keys().iter().zip(&counts).filter(|(_, (_, count))| *count > 0) {
        known.entry(key).or_default().documents = count;
    }
    Statistics { documents: words.documents() as u32, known, tables: tables_digest(mined.analyses.into_iter()) }
}

/// An entry of a collection's terminology list.
pub struct Terminology {
    pub text: String,
    pub score: f64,
    pub occurrences: u32,
    pub documents: u32,
}

/// The `top` heaviest semantic strings of at least `min_words` words that end in a noun.
///
/// Ties go by key, and spellings by frequency and then alphabet, so the order of the documents does not matter.
pub fn terminology(words: &Words, rules: Rules, top: usize, min_words: u32) -> Vec<Terminology> {
    let mut mined = Mined::new(words, rules);
    let largest = mined.patterns.accepted.iter().map(|pattern| pattern.count).max().unwrap_or(1);
    let mut weighed = Vec::new();
    for (pattern, entropy) in mined.judged(rules) {
        if let Some(entropy) = entropy.filter(|_| pattern.words >= min_words) {
            let documents = mined.holding(&pattern);
            let (tf, idf) = (
                f64::from(pattern.count) / f64::from(largest),
                Logarithms::new().idf(words.documents() as u32, documents),
            );
            weighed.push((
                phrase_weight(entropy.into(), tf, idf, pattern.words),
                mined.key(&pattern),
                pattern,
                documents,
            ));
        }
    }
    weighed.sort_unstable_by(|a, b| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1)));

    let mut spellings = std::mem::take(&mut mined.documents);
    spellings.clear();
    lay_out(words, &mined.analyses, |word| spellings.push(word.map_or(0, |(_, spelling)| spelling)));
    let info = |spelling: &u32| mined.analyses[*spelling as usize].1;
    let entries = weighed.into_iter().filter_map(|(score, _, pattern, documents)| {
        let mut forms: HashMap<&[u32], u32> = HashMap::default();
        for &at in mined.patterns.positions(&pattern) {
            *forms.entry(&spellings[at as usize..][..pattern.words as usize]).or_default() += 1;
        }
        let text = |form: &[u32]| form.iter().map(|&word| words.spelling(word)).collect::<Vec<_>>().join(" ");
        let rank = |(form, &count): (&&[u32], &u32)| {
            Awkwardness::of(form.iter().map(|word| (info(word), Shape::empty())), count)
        };
        let best = forms.iter().map(rank).min()?;
        let (text, form) =
            forms.iter().filter(|&entry| rank(entry) == best).map(|(form, _)| (text(form), *form)).min()?;
        let text = text.chars().skip(info(&form[0]).size.elided().into()).collect();
        (info(form.last()?).class == WordClass::Noun).then_some(Terminology {
            text,
            score,
            occurrences: pattern.count,
            documents,
        })
    });
    entries.take(top).collect()
}
