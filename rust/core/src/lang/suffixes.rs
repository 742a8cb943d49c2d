//! A set of suffixes, each with a value, that is searched from the end of a word.

/// A power of two. The low bits of its last byte tell a letter from nearly all others of its alphabet.
const GROUPS: usize = 64;
const TAIL_BYTES: usize = 8;

pub(super) struct Suffixes<T> {
    /// Grouped by their last byte, and the longest first within a group.
    entries: Vec<SuffixEntry<T>>,
    group_starts: [u16; GROUPS + 1],
}

struct SuffixEntry<T> {
    tail: u64,
    mask: u64,
    suffix: &'static str,
    value: T,
}

impl<T: Copy> Suffixes<T> {
    /// Each list is suffixes separated by white space.
    pub fn new(lists: impl IntoIterator<Item = (&'static str, T)>) -> Self {
        let entry = |suffix: &'static str, value: T| {
            let mask = u64::MAX >> (8 * TAIL_BYTES.saturating_sub(suffix.len()));
            SuffixEntry { tail: tail(suffix), mask, suffix, value }
        };
        let mut entries = Vec::new();
        for (list, value) in lists {
            entries.extend(list.split_ascii_whitespace().map(|suffix| entry(suffix, value)));
        }
        entries.sort_by_key(|entry| (group(entry.suffix), std::cmp::Reverse(entry.suffix.len())));
        let start = |wanted: usize| entries.partition_point(|entry| group(entry.suffix) < wanted) as u16;
        Self { group_starts: std::array::from_fn(start), entries }
    }

    /// What is left of `word` without each suffix that it has, and the suffix's value. The longest comes first.
    #[inline]
    pub fn matches<'a>(&self, word: &'a str) -> impl Iterator<Item = (&'a str, T)> {
        let group = group(word);
        let entries = &self.entries[self.group_starts[group].into()..self.group_starts[group + 1].into()];
        let tail = if entries.is_empty() { 0 } else { tail(word) };
        entries.iter().filter(move |entry| tail & entry.mask == entry.tail).filter_map(move |entry| {
            let is_whole = entry.suffix.len() <= TAIL_BYTES || word.ends_with(entry.suffix);
            is_whole.then(|| (&word[..word.len() - entry.suffix.len()], entry.value))
        })
    }

    /// Where the longest suffix starts, among those that start no earlier than `limit`.
    #[inline]
    pub fn longest(&self, word: &str, limit: usize) -> Option<(usize, T)> {
        self.matches(word).map(|(stem, value)| (stem.len(), value)).find(|&(start, _)| start >= limit)
    }
}

impl<T: Copy> Default for Suffixes<T> {
    fn default() -> Self {
        Self::new([])
    }
}

fn group(word: &str) -> usize {
    word.as_bytes().last().map_or(0, |&byte| usize::from(byte) % GROUPS)
}

/// The last few bytes as one number, with the very last the lowest.
#[inline]
fn tail(word: &str) -> u64 {
    match word.as_bytes().last_chunk::<TAIL_BYTES>() {
        Some(&bytes) => u64::from_be_bytes(bytes),
        None => word.bytes().fold(0, |tail, byte| tail << 8 | u64::from(byte)),
    }
}
