//! From the words of a collection to its counts.

use foldhash::HashMap;

use super::counts::{Counts, Entry};
use super::naming::{Form, Namer};
use super::statistics::extend_key;
use super::{Rules, Words};
use crate::document::Vocabulary;
use crate::lang::{WordClass, WordInfo};
use crate::mining::{BARRIER, Growth, Neighbours, Pattern, Patterns, adjacency_entropy, grow, spread};
use crate::numeric::at_least;
use crate::text::joins_phrases;

/// The counts of what `least_documents` share, for the strings whose first term's key is `wanted`.
pub fn count(words: &Words, rules: Rules, least_documents: u32, wanted: impl Fn(u64) -> bool) -> Counts {
    let stream = Stream::new(words);
    let every_repeat = Growth { min_count: 2, min_confidence: 0.0, ..rules.growth };
    let mut counter = Counter {
        patterns: grow(&stream.terms, stream.vocabulary.len(), |_| false, every_repeat),
        neighbours: Neighbours::new(stream.vocabulary.len()),
        namer: Namer::new(words, &stream.analyses),
        stream: &stream,
        least_documents,
    };
    let mut entries = counter.terms(words, &wanted);
    entries.extend(counter.strings(words.documents(), rules.min_entropy, &wanted));
    Counts::new(words.documents() as u32, words.word_count() as u64, entries)
}

/// The counts of what `own` leaves out because one document of `words` has it, but `saved` knows.
pub fn count_unshared(words: &Words, own: &Counts, saved: &Counts) -> Counts {
    let stream = Stream::new(words);
    let mut found: HashMap<u64, Entry> = HashMap::default();
    let mut add = |known: &Entry, occurrences: u64| {
        if own.find(known.key()).is_none() {
            let first = || Entry { occurrences: 0, documents: 1, name: None, ..*known };
            found.entry(known.key()).or_insert_with(first).occurrences += occurrences;
        }
    };
    stream.vocabulary.keys().iter().filter_map(|&key| saved.find(key)).for_each(|(_, known)| add(known, 0));
    for start in 0..stream.terms.len() {
        let mut key = 0;
        for &term in stream.terms[start..].iter().take_while(|&&term| term != BARRIER) {
            key = extend_key(key, stream.key(term));
            let Some((_, known)) = saved.find(key) else { break };
            add(known, 1);
        }
    }
    Counts::new(0, 0, found.into_values())
}

/// The words that can be part of a phrase, with a barrier wherever a phrase must stop.
struct Stream {
    vocabulary: Vocabulary,
    /// By spelling.
    analyses: Vec<(u64, WordInfo)>,
    term_of: Vec<u32>,
    /// By position.
    terms: Vec<u32>,
    spellings: Vec<u32>,
    documents: Vec<u32>,
}

impl Stream {
    fn new(words: &Words) -> Self {
        let analyses: Vec<_> = words.analyses().collect();
        let mut vocabulary = Vocabulary::default();
        vocabulary.reset(analyses.len());
        let mut term_of = Vec::new();
        vocabulary.intern(&Vec::from_iter(analyses.iter().map(|&(key, _)| key)), &mut term_of);
        let (mut terms, mut spellings, mut documents) = (Vec::new(), Vec::new(), Vec::new());
        let mut push = |term, spelling, document| {
            terms.push(term);
            spellings.push(spelling);
            documents.push(document);
        };
        push(BARRIER, 0, 0);
        let mut is_open = false;
        for (document, spelling, after_barrier) in words.iter() {
            let joins = joins_phrases(analyses[spelling as usize].1);
            if is_open && (after_barrier || !joins) {
                push(BARRIER, 0, 0);
            }
            if joins {
                push(term_of[spelling as usize], spelling, document);
            }
            is_open = joins;
        }
        push(BARRIER, 0, 0);
        Self { vocabulary, analyses, term_of, terms, spellings, documents }
    }

    fn key(&self, term: u32) -> u64 {
        self.vocabulary.keys()[term as usize]
    }
}

/// Counts occurrences, which come in the order of their documents.
#[derive(Clone, Copy, Default)]
struct Tally {
    occurrences: u32,
    documents: u32,
    latest: Option<u32>,
}

impl Tally {
    fn add(&mut self, document: u32) {
        self.occurrences += 1;
        self.documents += u32::from(self.latest.replace(document) != Some(document));
    }
}

struct Counter<'a> {
    stream: &'a Stream,
    patterns: Patterns,
    neighbours: Neighbours,
    namer: Namer<'a>,
    least_documents: u32,
}

impl Counter<'_> {
    /// A term's documents are those of all its content words, with the verb forms that no phrase may hold.
    fn terms(&mut self, words: &Words, wanted: impl Fn(u64) -> bool) -> Vec<Entry> {
        let Stream { analyses, term_of, vocabulary, .. } = self.stream;
        let mut by_spelling = vec![Tally::default(); analyses.len()];
        let mut by_term = vec![Tally::default(); vocabulary.len()];
        for (document, spelling, _) in words.iter() {
            by_spelling[spelling as usize].add(document);
            by_term[term_of[spelling as usize] as usize].add(document);
        }
        let is_counted = |&spelling: &u32| {
            let (key, info) = analyses[spelling as usize];
            let is_shared = by_term[term_of[spelling as usize] as usize].documents >= self.least_documents;
            is_shared && info.class != WordClass::Function && wanted(key)
        };
        let mut spellings: Vec<u32> = (0..analyses.len() as u32).filter(is_counted).collect();
        spellings.sort_unstable_by_key(|&spelling| term_of[spelling as usize]);

        let entry = |spellings: &[u32]| {
            let term = term_of[spellings[0] as usize];
            let forms = spellings.chunks(1).map(|spellings| {
                let Tally { occurrences, documents, .. } = by_spelling[spellings[0] as usize];
                Form { spellings, occurrences, is_shared: documents >= self.least_documents }
            });
            let name = self.namer.name(&Vec::from_iter(forms));
            let pattern = self.patterns.word(term as usize);
            Entry {
                prefix: 0,
                last: self.stream.key(term),
                length: 1,
                occurrences: pattern.map_or(0, |pattern| pattern.count.into()),
                documents: by_term[term as usize].documents,
                entropy: pattern.map_or(0.0, |pattern| self.entropy(&pattern) as f32),
                is_adjective: spellings.iter().any(|&word| analyses[word as usize].1.class == WordClass::Adjective),
                name,
            }
        };
        spellings.chunk_by(|&a, &b| term_of[a as usize] == term_of[b as usize]).map(entry).collect()
    }

    /// Only a string that varies enough to be a phrase is spelled out.
    fn strings(&mut self, documents: usize, min_entropy: f64, wanted: impl Fn(u64) -> bool) -> Vec<Entry> {
        let stream = self.stream;
        let (mut entries, mut seen) = (Vec::new(), vec![0; documents]);
        for (pattern, stamp) in std::mem::take(&mut self.patterns.accepted).iter().zip(1..) {
            let terms = &stream.terms[pattern.first as usize..][..pattern.words as usize];
            let [head @ .., last] = terms else { continue };
            if head.is_empty() || !wanted(stream.key(terms[0])) {
                continue;
            }
            let holders = self.patterns.positions(pattern).iter().map(|&at| stream.documents[at as usize]);
            let documents = spread(holders, &mut seen, stamp);
            if documents < self.least_documents {
                continue;
            }
            let entropy = self.entropy(pattern) as f32;
            entries.push(Entry {
                prefix: head.iter().fold(0, |key, &term| extend_key(key, stream.key(term))),
                last: stream.key(*last),
                length: pattern.words,
                occurrences: pattern.count.into(),
                documents,
                entropy,
                is_adjective: false,
                name: at_least(entropy.into(), min_entropy).then(|| self.name(pattern)).flatten(),
            });
        }
        entries
    }

    fn entropy(&mut self, pattern: &Pattern) -> f64 {
        adjacency_entropy(&mut self.neighbours, &self.stream.terms, self.patterns.positions(pattern), pattern.words)
    }

    fn name(&self, pattern: &Pattern) -> Option<Box<str>> {
        let spelled = |at: u32| &self.stream.spellings[at as usize..][..pattern.words as usize];
        let mut positions = self.patterns.positions(pattern).to_vec();
        positions.sort_unstable_by_key(|&at| (spelled(at), at));
        let forms = positions.chunk_by(|&a, &b| spelled(a) == spelled(b)).map(|positions| {
            let mut tally = Tally::default();
            positions.iter().for_each(|&at| tally.add(self.stream.documents[at as usize]));
            let is_shared = tally.documents >= self.least_documents;
            Form { spellings: spelled(positions[0]), occurrences: tally.occurrences, is_shared }
        });
        self.namer.name(&Vec::from_iter(forms))
    }
}
