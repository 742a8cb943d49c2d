//! One string of terms, and what is counted about it.

use super::chunker::Joint;
use super::words::{PhraseWord, Weights, WordId};
use crate::numeric::Ranked;

/// A single word's number is that of its term.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct CandidateId(pub u32);

impl CandidateId {
    pub const NONE: Self = Self(u32::MAX);

    #[inline]
    pub fn of_word(word: &PhraseWord) -> Self {
        Self(word.term)
    }

    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl From<Ranked> for CandidateId {
    #[inline]
    fn from(ranked: Ranked) -> Self {
        Self(ranked.number() as u32)
    }
}

/// A place in the list of all the occurrences.
#[derive(Clone, Copy, Debug)]
pub struct OccurrenceId(pub u32);

/// How many occurrences start a noun phrase, end one, do both, and there are.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct Tally {
    pub opening: u32,
    pub closing: u32,
    pub whole: u32,
    pub all: u32,
}

/// A candidate that is another and one more word, with its count. As one integer, the larger is found without a branch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Extension(u64);

impl Extension {
    #[inline]
    pub fn new(count: u32, id: CandidateId) -> Self {
        Self(u64::from(count) << 32 | u64::from(id.0))
    }

    #[inline]
    pub fn count(self) -> u32 {
        (self.0 >> 32) as u32
    }

    #[inline]
    pub fn id(self) -> CandidateId {
        CandidateId(self.0 as u32)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Candidate {
    /// Those of its prefix, plus those of the last word of its last occurrence.
    pub weights: Weights,
    pub tally: Tally,
    /// Where its first and its last occurrence start.
    pub first: WordId,
    pub last: WordId,
    pub latest: OccurrenceId,
    /// The name that a single word was introduced with.
    pub full_name: CandidateId,
    /// The most frequent one.
    pub extension: Extension,
    /// The candidates that are this without its last word, and without its first.
    pub prefix: CandidateId,
    pub suffix: CandidateId,
    pub words: u8,
    pub loose_joints: u8,
    /// The other joints at which a noun phrase seems to start.
    pub seams: u8,
    /// How far its last word is from being a noun.
    pub head_level: u8,
    /// The occurrences that it takes to be listed.
    pub needed: u32,
}

impl Candidate {
    pub fn unseen() -> Self {
        Self {
            weights: Weights::default(),
            tally: Tally::default(),
            first: WordId(u32::MAX),
            last: WordId(0),
            latest: OccurrenceId(u32::MAX),
            full_name: CandidateId::NONE,
            extension: Extension::default(),
            prefix: CandidateId::NONE,
            suffix: CandidateId::NONE,
            words: 1,
            loose_joints: 0,
            seams: 0,
            head_level: 0,
            needed: 1,
        }
    }

    #[inline]
    pub fn count(&self) -> u32 {
        self.tally.all
    }

    /// The occurrences outside its most frequent extension.
    #[inline]
    pub fn free(&self) -> u32 {
        self.count() - self.extension.count()
    }

    /// Whether it may be listed, as opposed to only being part of others.
    #[inline]
    pub fn is_listable(&self) -> bool {
        self.count() >= self.needed
    }

    /// The share of its words that the title has.
    #[inline]
    pub fn title_share(&self) -> f32 {
        f32::from(self.weights.in_title) / f32::from(self.words)
    }

    #[inline]
    pub fn mean_rarity(&self) -> f32 {
        f32::from(self.weights.rarity) / f32::from(self.words)
    }

    #[inline]
    pub fn is_name(&self) -> bool {
        self.weights.names == self.words
    }

    /// Counts an occurrence that runs from `lead`, at `start`, to `head`, and stands before `next`.
    #[inline(always)]
    pub fn occurs(&mut self, start: WordId, [lead, head, next]: [&PhraseWord; 3]) {
        let (opens, closes) = (lead.is(Joint::OPENS), next.is(Joint::OPENS));
        self.tally.opening += u32::from(opens);
        self.tally.closing += u32::from(closes);
        self.tally.whole += u32::from(opens & closes);
        self.tally.all += 1;
        (self.first, self.last) = (self.first.min(start), start);
        self.head_level = head.modifier.max(head.weights.verb);
    }
}
