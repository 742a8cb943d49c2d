//! Every run of joined words, counted.

use super::words::{Marks, Sums, Word};
use crate::document::Vocabulary;

/// Stands for no candidate, and ends a list of occurrences.
const NONE: u32 = u32::MAX;
/// From this many words on, a phrase must be repeated, and more often in a longer text. That bounds the candidates.
const LONG_TEXT: usize = 5000;
/// A commoner word, such as "China", stands for itself even if it first came as the end of a longer name.
const SURNAME_RARITY: u16 = 120;
/// A longer string that is repeated whole is more often a formula than a term.
const LONGEST_COMPLETED: u8 = 4;

#[derive(Clone, Copy, Debug)]
pub struct Candidate {
    /// Over the words of its last occurrence.
    pub sums: Sums,
    /// The occurrences that start a noun phrase, that end one, and that do both; then all of them.
    pub tallies: [u32; 4],
    /// The word at which it first starts.
    pub first: u32,
    pub last: u32,
    /// Its last entry in [`Candidates::occurrences`].
    latest: u32,
    /// The name that a single word was introduced with.
    full_name: u32,
    /// The count and, below it, the number of the most frequent candidate that is this and one more word.
    extension: u64,
    /// The candidates that are this without its last and without its first word.
    pub parts: [u32; 2],
    pub words: u8,
    /// The loose joints of its last occurrence.
    pub loose: u8,
    /// The other joints of its last occurrence at which a noun phrase seems to start.
    pub seams: u8,
    /// How far its last word is from being a noun.
    pub head_level: u8,
    /// The occurrences that it takes to be listed.
    needed: u32,
}

impl Candidate {
    const EMPTY: Self = Self {
        sums: Sums::ZERO,
        tallies: [0; 4],
        first: NONE,
        last: 0,
        latest: NONE,
        full_name: NONE,
        extension: 0,
        parts: [NONE; 2],
        words: 1,
        loose: 0,
        seams: 0,
        head_level: 0,
        needed: 1,
    };

    pub fn count(&self) -> u32 {
        self.tallies[3]
    }

    /// The occurrences outside its most frequent extension.
    pub fn free(&self) -> u32 {
        self.count() - (self.extension >> 32) as u32
    }

    /// Whether it may be listed, as opposed to only being part of others.
    pub fn is_phrase(&self) -> bool {
        self.count() >= self.needed
    }

    /// The share of its words that the title has.
    pub fn title_share(&self) -> f32 {
        f32::from(self.sums.in_title()) / f32::from(self.words)
    }

    fn is_name(&self) -> bool {
        self.sums.names() == self.words
    }

    /// Records an occurrence as the entry `entry`, and returns that entry.
    #[inline(always)]
    fn occurs(&mut self, at: u32, entry: usize, [lead, head, next]: [&Word; 3]) -> (u32, u32) {
        let (opens, closes) = (lead.has(Marks::OPENS), next.has(Marks::OPENS));
        let added = [opens, closes, opens & closes, true];
        self.tallies = std::array::from_fn(|lane| self.tallies[lane] + u32::from(added[lane]));
        (self.first, self.last, self.head_level) = (self.first.min(at), at, head.modifier.max(head.sums.verb()));
        (at, std::mem::replace(&mut self.latest, entry as u32))
    }
}

pub struct Candidates {
    pub words: Vec<Word>,
    /// One for each term, which may never occur, and then the longer ones.
    pub all: Vec<Candidate>,
    /// The word at which a candidate starts, and the candidate's entry before this one.
    occurrences: Vec<(u32, u32)>,
}

impl Candidates {
    /// Phrases of up to `longest_once` words count even if they occur once, and repeated ones up to `longest`.
    pub fn new(words: Vec<Word>, terms: usize, longest_once: usize, longest: usize) -> Self {
        let length = words.len() - 1;
        let mut all = Vec::with_capacity(terms + length.min(LONG_TEXT) * 2);
        all.resize(terms, Candidate::EMPTY);
        let mut occurrences = Vec::with_capacity(length * 5 / 2);
        occurrences.extend(words.windows(2).enumerate().map(|(at, pair)| {
            let candidate = &mut all[pair[0].term as usize];
            (candidate.sums, candidate.needed) = (pair[0].sums, 1 | (NONE * u32::from(pair[0].has(Marks::NUMBER))));
            candidate.occurs(at as u32, at, [&pair[0], &pair[0], &pair[1]])
        }));

        let mut candidates = Self { words, all, occurrences };
        let (mut level, mut numbers) = (Level::new(&candidates.words[..length]), Vocabulary::default());
        let min_count = 1 + (length / LONG_TEXT).isqrt() as u32;
        for size in 2..=longest {
            let needed = min_count.max(1 + u32::from(size > longest_once));
            level.keep_growing(&candidates, size, needed);
            if level.starts.is_empty() {
                break;
            }
            candidates.grow(&mut level, &mut numbers, size, needed);
        }
        candidates
    }

    /// Adds the candidates of `size` words.
    fn grow(&mut self, level: &mut Level, numbers: &mut Vocabulary, size: usize, needed: u32) {
        let (words, base, entries) = (&self.words[..], self.all.len(), self.occurrences.len());
        numbers.reset(level.starts.len());
        for &at in &level.starts {
            let [prefix, suffix] = [at, at + 1].map(|at| u64::from(level.numbers[at as usize]));
            self.occurrences.push((at, numbers.intern(prefix << 32 | suffix)));
        }
        self.all.resize(base + numbers.len(), Candidate::EMPTY);
        let (shorter, longer) = self.all.split_at_mut(base);
        for (occurrence, entry) in self.occurrences[entries..].iter_mut().zip(entries..) {
            let (at, candidate) = (occurrence.0 as usize, &mut longer[occurrence.1 as usize]);
            let (number, parts) = (base as u32 + occurrence.1, [level.numbers[at], level.numbers[at + 1]]);
            let (prefix, head, next) = (&shorter[parts[0] as usize], &words[at + size - 1], &words[at + size]);
            (candidate.parts, candidate.words, candidate.sums) = (parts, size as u8, prefix.sums.plus(head.sums));
            candidate.loose = prefix.loose + u8::from(head.has(Marks::LOOSE));
            candidate.seams = prefix.seams + u8::from(head.has(Marks::OPENS) & !head.has(Marks::LOOSE));
            candidate.needed = needed.max(1 + u32::from((candidate.loose > 0) & !candidate.is_name()));
            *occurrence = candidate.occurs(at as u32, entry, [&words[at], head, next]);
            for part in parts {
                let extension = &mut shorter[part as usize].extension;
                *extension = (u64::from(candidate.count()) << 32 | u64::from(number)).max(*extension);
            }
            if candidate.is_name() && candidate.loose == 0 && words[at].has(Marks::OPENS) && next.has(Marks::OPENS) {
                let surname = &mut shorter[head.term as usize];
                let introduces = surname.first as usize == at + size - 1 || head.sums.in_title() > 0;
                if introduces && head.sums.rarity() >= SURNAME_RARITY {
                    surname.full_name = surname.full_name.min(number);
                }
            }
            level.numbers[at] = number;
        }
    }

    /// The full name or the noun phrase that a candidate is a mere piece of, or else the candidate.
    ///
    /// A noun phrase that is no name must occur `least` times.
    pub fn completed(&self, mut number: usize, least: u32) -> usize {
        let listable = |number: u32| self.all.get(number as usize).filter(|it| it.is_phrase());
        if listable(self.all[number].full_name).is_some() {
            number = self.all[number].full_name as usize;
        }
        while let own = &self.all[number]
            && own.free() == 0
            && let Some(longer) = listable(own.extension as u32)
            && longer.words <= LONGEST_COMPLETED
            && longer.seams == 0
            && (longer.count() >= least || longer.is_name() || self.head(longer).has(Marks::NUMBER))
        {
            number = own.extension as u32 as usize;
        }
        number
    }

    /// The last word of a candidate's last occurrence.
    pub fn head(&self, candidate: &Candidate) -> &Word {
        &self.words[candidate.last as usize + usize::from(candidate.words) - 1]
    }

    /// The first and the last token of each occurrence, the last in the text first.
    pub fn occurrences(&self, candidate: &Candidate) -> impl Iterator<Item = (usize, usize)> {
        let entry = |at: u32| self.occurrences.get(at as usize);
        let (token, last) = (|at: u32| self.words[at as usize].token as usize, u32::from(candidate.words) - 1);
        std::iter::successors(entry(candidate.latest), move |&&(_, before)| entry(before))
            .map(move |&(at, _)| (token(at), token(at + last)))
    }
}

/// The candidates of one length, which are grown into those of the next.
struct Level {
    /// The words at which they start, ascending.
    starts: Vec<u32>,
    /// By word: the longest candidate so far that starts there.
    numbers: Vec<u32>,
}

impl Level {
    fn new(words: &[Word]) -> Self {
        Self { starts: (0..words.len() as u32).collect(), numbers: words.iter().map(|word| word.term).collect() }
    }

    /// Keeps the starts at which two candidates overlap into one of `size` words.
    ///
    /// No phrase holds a term twice, so the occurrences of one never overlap.
    fn keep_growing(&mut self, candidates: &Candidates, size: usize, needed: u32) {
        let (starts, mut kept) = (&mut self.starts[..], 0);
        let is_frequent = |at: usize| candidates.all[self.numbers[at] as usize].count() >= needed;
        for place in 1..starts.len() {
            let (at, next) = (starts[place - 1] as usize, starts[place] as usize);
            let (lead, head) = (&candidates.words[at], &candidates.words[at + size - 1]);
            let joins = (next == at + 1) & head.has(Marks::JOINED) & (lead.term != head.term);
            starts[kept] = at as u32;
            kept += usize::from(joins & (needed == 1 || is_frequent(at) & is_frequent(next)));
        }
        self.starts.truncate(kept);
    }
}
