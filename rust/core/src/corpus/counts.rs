//! How often each term and each string of terms occurs: all that a saved corpus holds.

use foldhash::fast::RandomState;
use indexmap::IndexMap;
use indexmap::map::Entry::{Occupied, Vacant};

use super::statistics::extend_key;

/// A term, or a string of terms.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Entry {
    /// The key of the string without its last term, which has an entry too. 0 for a single term.
    pub prefix: u64,
    /// The key of its last term.
    pub last: u64,
    pub length: u32,
    /// Where it can be part of a phrase, which a finite verb cannot.
    pub occurrences: u64,
    pub documents: u32,
    /// Its adjacency entropy.
    pub entropy: f32,
    /// For a single term: whether any of its spellings is an adjective.
    pub is_adjective: bool,
    /// A language code and the words that it is shown in, with spaces between them.
    pub name: Option<Box<str>>,
}

impl Entry {
    pub fn key(&self) -> u64 {
        extend_key(self.prefix, self.last)
    }

    /// The neighbours are no longer known, so the entropy is the mean. The true one is never lower.
    fn absorb(&mut self, other: Self) {
        let occurrences = self.occurrences.saturating_add(other.occurrences);
        let share = other.occurrences as f32 / occurrences.max(1) as f32;
        self.entropy += share * (other.entropy - self.entropy);
        if self.name.is_none() || (other.name.is_some() && other.occurrences > self.occurrences) {
            self.name = other.name;
        }
        self.occurrences = occurrences;
        self.documents = self.documents.saturating_add(other.documents);
        self.is_adjective |= other.is_adjective;
    }
}

#[derive(Default, PartialEq)]
pub struct Counts {
    pub documents: u32,
    pub words: u64,
    by_key: IndexMap<u64, Entry, RandomState>,
}

impl Counts {
    /// Entries with one key are added up.
    pub fn new(documents: u32, words: u64, entries: impl IntoIterator<Item = Entry>) -> Self {
        let entries = entries.into_iter();
        let mut by_key = IndexMap::with_capacity_and_hasher(entries.size_hint().0, RandomState::default());
        for entry in entries {
            match by_key.entry(entry.key()) {
                Occupied(mut earlier) => Entry::absorb(earlier.get_mut(), entry),
                Vacant(place) => drop(place.insert(entry)),
            }
        }
        by_key.sort_unstable_by(|a_key, a, b_key, b| (a.length, a_key).cmp(&(b.length, b_key)));
        Self { documents, words, by_key }
    }

    pub fn sum<'a>(all: impl IntoIterator<Item = &'a Self, IntoIter: Clone>) -> Self {
        let all = all.into_iter();
        let documents = all.clone().map(|counts| counts.documents).fold(0, u32::saturating_add);
        let words = all.clone().map(|counts| counts.words).fold(0, u64::saturating_add);
        Self::new(documents, words, all.flat_map(Self::entries).cloned())
    }

    /// Shorter strings first, then by key, so that the order tells nothing of the documents'.
    pub fn entries(&self) -> impl ExactSizeIterator<Item = &Entry> + Clone {
        self.by_key.values()
    }

    /// An entry with its place among [`Counts::entries`].
    pub fn find(&self, key: u64) -> Option<(usize, &Entry)> {
        self.by_key.get_full(&key).map(|(place, _, entry)| (place, entry))
    }
}
