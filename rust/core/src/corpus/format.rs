//! The saved form of a corpus. docs/collections.md describes it, and every later release must still read it.

use std::sync::Arc;

use xxhash_rust::xxh3::xxh3_64;

use super::mining::tables_digest;
use super::statistics::{Known, Statistics};
use super::{Corpus, Rules, Words};
use crate::mining::Growth;

pub const MAGIC: &[u8; 14] = b"xulase corpus\0";
const VERSION: u16 = 1;
const LONGEST_PHRASE: u32 = 32;

#[derive(Debug, PartialEq, Eq)]
pub enum LoadError {
    Foreign,
    Newer(u16),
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

/// `min_count`, `min_confidence`, the most words in a phrase, and `min_entropy`.
type SavedRules = (u32, f64, u32, f64);

impl Corpus {
    /// The statistics are included if they have been worked out.
    pub fn to_bytes(&self) -> Vec<u8> {
        let Rules { growth, min_entropy } = self.rules;
        let rules: SavedRules = (growth.min_count, growth.min_confidence, growth.max_words as u32, min_entropy);
        let statistics = self.statistics.get().map(|statistics| {
            let mut known: Vec<_> = statistics.known.iter().map(|(key, known)| (key.to_le_bytes(), *known)).collect();
            known.sort_unstable_by_key(|(key, _)| u64::from_le_bytes(*key));
            (statistics.tables, known)
        });
        let header = [&MAGIC[..], &VERSION.to_le_bytes()].concat();
        let mut bytes = postcard::to_extend(&(rules, &self.words, statistics), header).expect("a Vec takes any value");
        bytes.extend(xxh3_64(&bytes).to_le_bytes());
        bytes
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, LoadError> {
        let rest = bytes.strip_prefix(MAGIC).ok_or(LoadError::Foreign)?;
        let (version, rest) = rest.split_first_chunk().ok_or(LoadError::Damaged)?;
        let version = u16::from_le_bytes(*version);
        if version > VERSION {
            return Err(LoadError::Newer(version));
        }
        let (body, checksum) = rest.split_last_chunk::<8>().ok_or(LoadError::Damaged)?;
        if xxh3_64(&bytes[..bytes.len() - checksum.len()]) != u64::from_le_bytes(*checksum) {
            return Err(LoadError::Damaged);
        }
        Self::from_body(body).ok_or(LoadError::Damaged)
    }

    fn from_body(body: &[u8]) -> Option<Self> {
        let ((rules, words, tables), rest) =
            postcard::take_from_bytes::<(SavedRules, Words, Option<u64>)>(body).ok()?;
        let (min_count, min_confidence, max_words, min_entropy) = rules;
        if !words.is_consistent() || max_words > LONGEST_PHRASE || !(min_confidence + min_entropy).is_finite() {
            return None;
        }
        let growth = Growth { min_count, min_confidence, max_words: max_words as usize };
        let corpus = Self::new(Rules { growth, min_entropy }, words);
        // Statistics that other language tables made are left unread, and worked out again from the words.
        if let Some(tables) = tables.filter(|&tables| tables == tables_digest(corpus.words.analyses())) {
            let known: Vec<([u8; 8], Known)> = postcard::from_bytes(rest).ok()?;
            if !known.iter().all(|(_, known)| known.entropy.is_none_or(f32::is_finite)) {
                return None;
            }
            let known = known.into_iter().map(|(key, known)| (u64::from_le_bytes(key), known)).collect();
            let documents = corpus.words.documents() as u32;
            corpus.statistics.get_or_init(|| Arc::new(Statistics { documents, known, tables }));
        }
        Some(corpus)
    }
}
