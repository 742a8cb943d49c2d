//! Every run of joined words, counted. Runs of each length are grown from those that are one word shorter.

use std::ops::{Index, Range};

use super::candidate::{Candidate, CandidateId, Extension, OccurrenceId};
use super::chunker::Joint;
use super::words::{PhraseWord, PhraseWords, WordId};
use crate::document::Vocabulary;

/// From this many words on, a phrase must be repeated, and more often in a longer text. That bounds the candidates.
const LONG_TEXT: u32 = 5000;
/// A commoner word, such as "China", stands for itself even if it first came as the end of a longer name.
const SURNAME_RARITY: u16 = 120;
/// A longer string that is repeated whole is more often a formula than a term.
const LONGEST_COMPLETED: u8 = 4;
/// A mere piece stands inside one longer phrase at least this many times as often as elsewhere.
const INSIDE_PER_FREE: u32 = 4;

/// As the occurrences that a candidate needs to be listed.
const NEVER: u32 = u32::MAX;

/// One link of a candidate's chain of occurrences.
#[derive(Clone, Copy)]
struct Link {
    start: WordId,
    earlier: OccurrenceId,
}

pub struct Candidates {
    pub words: PhraseWords,
    /// One for each term, which may never occur, and then the longer ones.
    all: Vec<Candidate>,
    links: Vec<Link>,
}

impl Index<CandidateId> for Candidates {
    type Output = Candidate;

    #[inline]
    fn index(&self, id: CandidateId) -> &Candidate {
        &self.all[id.index()]
    }
}

impl Candidates {
    /// Phrases of up to `longest_once` words count even if they occur once, and repeated ones up to `longest`.
    pub fn new(words: PhraseWords, terms: usize, longest_once: u8, longest: u8) -> Self {
        let min_count = 1 + (words.count() / LONG_TEXT).isqrt();
        let mut candidates = Self::of_single_words(words, terms);
        let mut frontier = Frontier::new(&candidates.words);
        for size in 2..=longest {
            let needed = if size > longest_once { min_count.max(2) } else { min_count };
            frontier.keep_growing(&candidates, size, needed);
            if frontier.starts.is_empty() {
                break;
            }
            candidates.grow(&mut frontier, size, needed);
        }
        let first_in_text = candidates.words.first_in_text;
        if first_in_text > WordId(0) {
            candidates.all.iter_mut().filter(|it| it.last < first_in_text).for_each(|it| it.needed = NEVER);
        }
        candidates
    }

    fn of_single_words(words: PhraseWords, terms: usize) -> Self {
        let mut all = Vec::with_capacity(terms + 2 * words.count().min(LONG_TEXT) as usize);
        all.resize(terms, Candidate::unseen());
        let mut links = Vec::with_capacity(words.count() as usize * 5 / 2);
        links.extend(words.ids().map(|start| {
            let word = &words[start];
            let candidate = &mut all[CandidateId::of_word(word).index()];
            candidate.weights = word.weights;
            candidate.needed = if word.is(Joint::NUMBER) { NEVER } else { 1 };
            candidate.occurs(start, [word, word, &words[start.plus(1)]]);
            Link { start, earlier: std::mem::replace(&mut candidate.latest, OccurrenceId(start.0)) }
        }));
        Self { words, all, links }
    }

    /// Adds the candidates of `size` words.
    fn grow(&mut self, frontier: &mut Frontier, size: u8, needed: u32) {
        let (base, first_link) = (self.all.len(), self.links.len() as u32);
        let (numbers, distinct) = frontier.number_runs();
        self.all.resize(base + distinct, Candidate::unseen());
        let (words, (shorter, longer)) = (&self.words, self.all.split_at_mut(base));
        let runs = frontier.starts.iter().zip(numbers).zip(first_link..);
        self.links.extend(runs.map(|((&start, number), link)| {
            let (id, candidate) = (CandidateId(base as u32 + number), &mut longer[number as usize]);
            let (lead, head, next) = (&words[start], &words[start.plus(size - 1)], &words[start.plus(size)]);
            candidate.prefix = std::mem::replace(&mut frontier.longest[start.index()], id);
            candidate.suffix = frontier.longest[start.index() + 1];
            let prefix = &shorter[candidate.prefix.index()];
            candidate.words = size;
            candidate.weights = prefix.weights + head.weights;
            candidate.loose_joints = prefix.loose_joints + u8::from(head.is(Joint::LOOSE));
            candidate.seams = prefix.seams + u8::from(head.is(Joint::OPENS) & !head.is(Joint::LOOSE));
            let is_doubtful = (candidate.loose_joints > 0) & !candidate.is_name();
            candidate.needed = needed.max(1 + u32::from(is_doubtful));
            candidate.occurs(start, [lead, head, next]);

            for part in [candidate.prefix, candidate.suffix] {
                let extension = &mut shorter[part.index()].extension;
                *extension = Extension::new(candidate.count(), id).max(*extension);
            }
            if candidate.is_name() && candidate.loose_joints == 0 && lead.is(Joint::OPENS) && next.is(Joint::OPENS) {
                let surname = &mut shorter[CandidateId::of_word(head).index()];
                let introduces = surname.first == start.plus(size - 1) || head.weights.in_title > 0;
                if introduces && head.weights.rarity >= SURNAME_RARITY {
                    surname.full_name = surname.full_name.min(id);
                }
            }
            Link { start, earlier: std::mem::replace(&mut candidate.latest, OccurrenceId(link)) }
        }));
    }

    /// Keeps from the list every candidate whose places fail the test.
    pub fn list_only(&mut self, passes: impl Fn(&[Range<usize>]) -> bool) {
        let mut places = Vec::new();
        for number in 0..self.all.len() {
            if self.all[number].is_listable() {
                self.gather_places(&self.all[number], &mut places);
                if !passes(&places) {
                    self.all[number].needed = NEVER;
                }
            }
        }
    }

    pub fn count(&self) -> usize {
        self.all.len()
    }

    /// Shorter ones first.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (CandidateId, &Candidate)> {
        (0..self.all.len() as u32).map(CandidateId).zip(&self.all)
    }

    /// The full name or the noun phrase that a candidate is a mere piece of, or else the candidate.
    ///
    /// A noun phrase that is no name must occur `least` times.
    pub fn completed(&self, mut id: CandidateId, least: u32, is_sound: impl Fn(&Candidate) -> bool) -> CandidateId {
        if self[id].full_name != CandidateId::NONE && self[self[id].full_name].is_listable() {
            id = self[id].full_name;
        }
        while self[id].extension.count() >= INSIDE_PER_FREE * self[id].free() {
            let longer = &self[self[id].extension.id()];
            let is_noun_phrase = longer.is_listable() && longer.words <= LONGEST_COMPLETED && longer.seams == 0;
            let is_fixed = longer.count() >= least || longer.is_name() || self.head(longer).is(Joint::NUMBER);
            if !(is_noun_phrase && is_fixed && is_sound(longer)) {
                break;
            }
            id = self[id].extension.id();
        }
        id
    }

    /// A candidate and every run of words inside it.
    pub fn parts(&self, id: CandidateId) -> impl Iterator<Item = CandidateId> {
        let chain = move |id: CandidateId, shorten: fn(&Candidate) -> CandidateId| {
            std::iter::successors(Some(id), move |&id| (self[id].words > 1).then(|| shorten(&self[id])))
        };
        chain(id, |it| it.prefix).flat_map(move |prefix| chain(prefix, |it| it.suffix))
    }

    /// The last word of a candidate's last occurrence.
    pub fn head(&self, candidate: &Candidate) -> &PhraseWord {
        &self.words[candidate.last.plus(candidate.words - 1)]
    }

    /// Fills `places` with the tokens of each occurrence in the text, in order.
    pub fn gather_places(&self, candidate: &Candidate, places: &mut Vec<Range<usize>>) {
        places.clear();
        places.extend(self.places(candidate));
        places.reverse();
    }

    /// The tokens of each occurrence, the last in the text first.
    pub fn places(&self, candidate: &Candidate) -> impl Iterator<Item = Range<usize>> {
        let link = |id: OccurrenceId| self.links.get(id.0 as usize);
        let (token, size) = (|id: WordId| self.words[id].token as usize, candidate.words);
        std::iter::successors(link(candidate.latest), move |latest| link(latest.earlier))
            .take_while(|link| link.start >= self.words.first_in_text)
            .map(move |link| token(link.start)..token(link.start.plus(size - 1)) + 1)
    }
}

/// The runs of one length, which are grown into those of the next.
struct Frontier {
    /// Ascending.
    starts: Vec<WordId>,
    /// By word: the longest candidate so far that starts there.
    longest: Vec<CandidateId>,
    pairs: Vocabulary,
}

impl Frontier {
    fn new(words: &PhraseWords) -> Self {
        let longest = words.ids().map(|id| CandidateId::of_word(&words[id])).collect();
        Self { starts: words.ids().collect(), longest, pairs: Vocabulary::default() }
    }

    /// Keeps the starts at which two runs overlap into one of `size` words.
    ///
    /// No phrase holds a term twice, so the occurrences of one never overlap.
    fn keep_growing(&mut self, candidates: &Candidates, size: u8, needed: u32) {
        let (starts, mut kept) = (&mut self.starts[..], 0);
        let is_frequent = |start: WordId| candidates[self.longest[start.index()]].count() >= needed;
        for place in 1..starts.len() {
            let (start, next) = (starts[place - 1], starts[place]);
            let (lead, head) = (&candidates.words[start], &candidates.words[start.plus(size - 1)]);
            let joins = (next == start.plus(1)) & head.is(Joint::JOINED) & (lead.term != head.term);
            starts[kept] = start;
            kept += usize::from(joins & (needed == 1 || is_frequent(start) & is_frequent(next)));
        }
        self.starts.truncate(kept);
    }

    /// A number from 0 for the run at each start, the same for equal runs; and how many differ.
    fn number_runs(&mut self) -> (Vec<u32>, usize) {
        self.pairs.reset(self.starts.len());
        let pair = |start: &WordId| {
            let [prefix, suffix] = [0, 1].map(|offset| u64::from(self.longest[start.index() + offset].0));
            prefix << 32 | suffix
        };
        let mut numbers = Vec::new();
        self.pairs.intern(&Vec::from_iter(self.starts.iter().map(pair)), &mut numbers);
        (numbers, self.pairs.len())
    }
}
