//! The saved form of a corpus. docs/collections.md describes it, and every later release must still read it.

use foldhash::fast::RandomState;
use indexmap::IndexSet;
use serde::{Deserialize, Serialize};

use super::counts::{Counts, Entry};
use super::words::analysis;
use super::{Corpus, LEAST_DOCUMENTS, Rules, Words};
use crate::mining::Growth;
use crate::sealed::{BrokenSeal, seal, unseal};

/// The first bytes of a saved corpus.
pub const MAGIC: &[u8; 14] = b"xulase corpus\0";
const VERSION: u16 = 2;
const LONGEST_PHRASE: u32 = 32;
/// The entropy of as many different neighbours as can be counted is under this.
const MOST_ENTROPY: f32 = 64.0;

/// Why bytes are not a corpus that this release can use.
#[derive(Debug, PartialEq, Eq)]
pub enum LoadError {
    /// Not a corpus at all.
    Foreign,
    /// Saved in this later format.
    Newer(u16),
    /// Changed or cut short.
    Damaged,
}

impl std::fmt::Display for LoadError {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Foreign => write!(f, "not a xulase corpus; make one with `xulase index` or Corpus.build"),
            Self::Newer(version) => {
                write!(
                    f,
                    "saved by a newer xulase (format version {version}; this one reads up to {VERSION}); upgrade xulase"
                )
            }
            Self::Damaged => write!(f, "the corpus is damaged or cut short: its content does not match its checksum"),
        }
    }
}

impl std::error::Error for LoadError {}

/// `min_count`, `min_confidence`, the most words in a phrase, and `min_entropy`.
type SavedRules = (u32, f64, u32, f64);

#[derive(Serialize, Deserialize)]
struct SavedCounts<'a> {
    documents: u32,
    words: u64,
    term_keys: Vec<[u8; 8]>,
    #[serde(borrow)]
    entries: Vec<SavedEntry<'a>>,
}

#[derive(Serialize, Deserialize)]
struct SavedEntry<'a> {
    /// The place of an earlier entry.
    prefix: Option<u32>,
    /// A place in `term_keys`.
    last: u32,
    occurrences: u64,
    documents: u32,
    entropy: f32,
    is_adjective: bool,
    name: Option<&'a str>,
}

impl Corpus {
    /// Its counts, in the newest format.
    pub fn to_bytes(&self) -> Vec<u8> {
        let Rules { growth, min_entropy } = self.rules;
        let rules: SavedRules = (growth.min_count, growth.min_confidence, growth.max_words as u32, min_entropy);
        seal(MAGIC, VERSION, &(rules, saved(&self.counts())))
    }

    /// Reads what this release or an earlier one saved.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, LoadError> {
        let (version, body) = unseal(MAGIC, VERSION, bytes).map_err(|broken| match broken {
            BrokenSeal::Foreign => LoadError::Foreign,
            BrokenSeal::Newer(version) => LoadError::Newer(version),
            BrokenSeal::Damaged => LoadError::Damaged,
        })?;
        Self::from_body(version, body).ok_or(LoadError::Damaged)
    }

    fn from_body(version: u16, body: &[u8]) -> Option<Self> {
        let ((min_count, min_confidence, max_words, min_entropy), rest) =
            postcard::take_from_bytes::<SavedRules>(body).ok()?;
        if max_words > LONGEST_PHRASE || !(min_confidence + min_entropy).is_finite() {
            return None;
        }
        let rules = Rules { growth: Growth { min_count, min_confidence, max_words: max_words as usize }, min_entropy };
        match version {
            // The statistics after the words are left unread: they follow from the words.
            1 => postcard::from_bytes(rest).ok().filter(Words::is_consistent).map(|words| Self::new(rules, words)),
            2 => Some(Self::from_counts(rules, loaded(postcard::from_bytes(rest).ok()?)?)),
            _ => None,
        }
    }
}

fn saved<'a>(counts: &'a Counts) -> SavedCounts<'a> {
    let mut terms: IndexSet<u64, RandomState> = IndexSet::default();
    let entry = |entry: &'a Entry| SavedEntry {
        prefix: counts.find(entry.prefix).filter(|_| entry.length > 1).map(|(place, _)| place as u32),
        last: terms.insert_full(entry.last).0 as u32,
        occurrences: entry.occurrences,
        documents: entry.documents,
        entropy: entry.entropy,
        is_adjective: entry.is_adjective,
        name: entry.name.as_deref(),
    };
    let entries = counts.entries().map(entry).collect();
    let term_keys = terms.into_iter().map(u64::to_le_bytes).collect();
    SavedCounts { documents: counts.documents, words: counts.words, term_keys, entries }
}

fn loaded(saved: SavedCounts) -> Option<Counts> {
    let mut term_keys: Vec<u64> = saved.term_keys.into_iter().map(u64::from_le_bytes).collect();
    // A term is whatever this release makes of its name, so that the counts outlive a change to a stemmer.
    for entry in saved.entries.iter().filter(|entry| entry.prefix.is_none()) {
        if let Some((language, word)) = entry.name.and_then(|name| name.split_once(' ')) {
            *term_keys.get_mut(entry.last as usize)? = analysis(language, word).0;
        }
    }
    let mut entries: Vec<Entry> = Vec::with_capacity(saved.entries.len());
    for SavedEntry { prefix, last, occurrences, documents, entropy, is_adjective, name } in saved.entries {
        let (prefix, length) = match prefix {
            Some(place) => entries.get(place as usize).map(|prefix| (prefix.key(), prefix.length + 1))?,
            None => (0, 1),
        };
        if length > LONGEST_PHRASE || documents < LEAST_DOCUMENTS || !(-1.0..MOST_ENTROPY).contains(&entropy) {
            return None;
        }
        let (last, name) = (*term_keys.get(last as usize)?, name.map(Box::from));
        entries.push(Entry { prefix, last, length, occurrences, documents, entropy, is_adjective, name });
    }
    Some(Counts::new(saved.documents, saved.words, entries))
}
