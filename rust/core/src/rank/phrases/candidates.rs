//! Every run of joined words, counted.

use super::words::{Marks, Sums, Word};
use crate::vocabulary::Vocabulary;

/// Ends a list of occurrences.
const NONE: u32 = u32::MAX;
/// For each this many words of text, a phrase needs one more occurrence. That bounds the candidates of a book.
const WORDS_PER_OCCURRENCE: usize = 5000;
/// A commoner word, such as "China", stands for itself even if it first came as the end of a longer name.
const SURNAME_RARITY: u16 = 120;
const LONGEST_COMPLETED: u8 = 4;

#[derive(Clone, Copy, Debug)]
pub struct Candidate {
    /// Over the words of its last occurrence.
    pub sums: Sums,
    pub first: u32,
    pub last: u32,
    /// Its last entry in [`Candidates::occurrences`].
    latest: u32,
    pub count: u32,
    /// The occurrences that start a noun phrase, that end one, and that do both.
    pub opening: u32,
    pub closing: u32,
    pub whole: u32,
    /// The highest count of a candidate that is this and one more word.
    pub extended: u32,
    /// The last of those candidates.
    extension: u32,
    /// The name that a single word was introduced with.
    full_name: u32,
    /// The candidates that are this without its last and without its first word.
    pub parts: [u32; 2],
    pub words: u8,
    /// The loose joints of its last occurrence.
    pub loose: u8,
    /// The places inside its last occurrence at which a noun phrase seems to start.
    pub seams: u8,
}

impl Candidate {
    const EMPTY: Self = Self {
        sums: Sums::ZERO,
        first: NONE,
        last: 0,
        latest: NONE,
        count: 0,
        opening: 0,
        closing: 0,
        whole: 0,
        extended: 0,
        extension: NONE,
        full_name: NONE,
        parts: [NONE; 2],
        words: 1,
        loose: 0,
        seams: 0,
    };

    fn is_name(&self) -> bool {
        self.sums.names() == self.words
    }

    #[inline(always)]
    fn occurs(&mut self, at: u32, opens: bool, closes: bool, occurrences: &mut Vec<(u32, u32)>) {
        occurrences.push((at, std::mem::replace(&mut self.latest, occurrences.len() as u32)));
        (self.first, self.last) = (self.first.min(at), at);
        self.count += 1;
        self.opening += u32::from(opens);
        self.closing += u32::from(closes);
        self.whole += u32::from(opens & closes);
    }
}

pub struct Candidates {
    pub words: Vec<Word>,
    /// One for each term, which may never occur, and then the longer ones.
    pub all: Vec<Candidate>,
    /// The word at which a candidate starts, and its entry before this one.
    occurrences: Vec<(u32, u32)>,
    min_count: u32,
}

impl Candidates {
    /// Phrases of up to `longest_once` words count even if they occur once, and repeated ones up to `longest`.
    pub fn new(words: Vec<Word>, terms: usize, longest_once: usize, longest: usize) -> Self {
        let length = words.len() - 1;
        let min_count = 1 + (length / WORDS_PER_OCCURRENCE).isqrt() as u32;
        let mut all = Vec::with_capacity(terms + length.min(WORDS_PER_OCCURRENCE) * 2);
        all.resize(terms, Candidate::EMPTY);
        let mut occurrences = Vec::with_capacity(length * 5 / 2);
        for (pair, at) in words.windows(2).zip(0..) {
            let candidate = &mut all[pair[0].term as usize];
            candidate.sums = pair[0].sums;
            candidate.occurs(at, pair[0].has(Marks::OPENS), pair[1].has(Marks::OPENS), &mut occurrences);
        }

        // The longest candidate so far that starts at each word, and the words at which it is still growing.
        let mut current: Vec<u32> = words.iter().map(|word| word.term).collect();
        let mut growing: Vec<u32> = (0..length as u32).collect();
        let mut numbers = Vocabulary::default();
        for size in 2..=longest {
            let needed = min_count.max(1 + u32::from(size > longest_once));
            let mut kept = 0;
            for place in 1..growing.len() {
                let (at, next) = (growing[place - 1] as usize, growing[place] as usize);
                let (start, end) = (&words[at], &words[(at + size - 1).min(length)]);
                let is_frequent = |at: usize| all[current[at] as usize].count >= needed;
                growing[kept] = at as u32;
                let joins = (next == at + 1) & end.has(Marks::JOINED) & (start.term != end.term);
                kept += usize::from(joins & (needed == 1 || is_frequent(at) & is_frequent(next)));
            }
            growing.truncate(kept);
            if kept == 0 {
                break;
            }
            numbers.reset(kept);
            let base = all.len();
            for &at in &growing {
                let (parts, end) = ([current[at as usize], current[at as usize + 1]], at as usize + size - 1);
                let number = base + numbers.intern(u64::from(parts[0]) << 32 | u64::from(parts[1])) as usize;
                all.push(Candidate::EMPTY);
                all.truncate(base + numbers.len());
                let Candidate { sums, loose, seams, .. } = all[parts[0] as usize];
                let candidate = &mut all[number];
                (candidate.parts, candidate.words) = (parts, size as u8);
                candidate.sums = sums.plus(words[end].sums);
                candidate.loose = loose + u8::from(words[end].has(Marks::LOOSE));
                candidate.seams = seams + u8::from(words[end].has(Marks::OPENS));
                let (opens, closes) = (words[at as usize].has(Marks::OPENS), words[end + 1].has(Marks::OPENS));
                candidate.occurs(at, opens, closes, &mut occurrences);
                let count = candidate.count;
                for part in parts {
                    let part = &mut all[part as usize];
                    part.extension = if count >= part.extended { number as u32 } else { part.extension };
                    part.extended = part.extended.max(count);
                }
                if all[number].is_name() && opens && closes && all[number].loose == 0 {
                    let surname = &mut all[words[end].term as usize];
                    if surname.full_name == NONE
                        && (surname.first == end as u32 || words[end].sums.in_title() > 0)
                        && words[end].sums.rarity() >= SURNAME_RARITY
                    {
                        surname.full_name = number as u32;
                    }
                }
                current[at as usize] = number as u32;
            }
        }
        Self { words, all, occurrences, min_count }
    }

    /// Whether a candidate may be listed, as opposed to only being part of others.
    #[inline(always)]
    pub fn is_phrase(&self, candidate: &Candidate) -> bool {
        let needed = if candidate.words == 1 { 1 } else { self.min_count };
        (candidate.count >= needed)
            & ((candidate.loose == 0) | (candidate.count > 1) | candidate.is_name())
            & !self.words[candidate.last as usize].has(Marks::NUMBER)
    }

    /// The full name or the repeated noun phrase that a candidate is a mere piece of, or else the candidate.
    pub fn completed(&self, mut number: usize, least: u32) -> usize {
        let listable = |number: u32| self.all.get(number as usize).filter(|it| self.is_phrase(it));
        if listable(self.all[number].full_name).is_some() {
            return self.all[number].full_name as usize;
        }
        while let own = &self.all[number]
            && let Some(longer) = listable(own.extension)
            && longer.count == own.count
            && longer.words <= LONGEST_COMPLETED
            && ((longer.count >= least || longer.is_name()) && longer.seams == 0
                || self.head(longer).has(Marks::NUMBER))
        {
            number = own.extension as usize;
        }
        number
    }

    /// The last word of a candidate's last occurrence.
    pub fn head(&self, candidate: &Candidate) -> &Word {
        &self.words[candidate.last as usize + usize::from(candidate.words) - 1]
    }

    /// The words of each occurrence, the last in the text first.
    pub fn occurrences(&self, candidate: &Candidate) -> impl Iterator<Item = &[Word]> {
        let entry = |at: u32| self.occurrences.get(at as usize);
        let size = usize::from(candidate.words);
        std::iter::successors(entry(candidate.latest), move |&&(_, before)| entry(before))
            .map(move |&(at, _)| &self.words[at as usize..][..size])
    }
}
