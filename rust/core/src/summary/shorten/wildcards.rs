//! The entries of `grammar.txt` that match a part of a word.

use foldhash::HashMap;

use super::grammar::Roles;

/// A word with any letters before it, after it, or both.
struct Wildcard {
    letters: String,
    opens_freely: bool,
    ends_freely: bool,
    needs_verb: bool,
    /// The [`byte_set`] of its letters, which rules most words out at once.
    bytes: u64,
    role: Roles,
}

/// A bit for each byte of the text, by its lowest six bits.
fn byte_set(text: &str) -> u64 {
    text.bytes().fold(0, |set, byte| set | 1 << (byte % 64))
}

impl Wildcard {
    fn matches(&self, word: &str) -> bool {
        // The letters are few and mostly differ at once, where calling `memcmp` costs more than comparing them.
        let (word, letters) = (word.as_bytes(), self.letters.as_bytes());
        let opens = |rest: &[u8]| rest.iter().zip(letters).all(|(a, b)| a == b);
        match (self.opens_freely, self.ends_freely) {
            _ if word.len() < letters.len() => false,
            (true, true) => word.windows(letters.len()).any(opens),
            (true, false) => word.len() > letters.len() && opens(&word[word.len() - letters.len()..]),
            (false, _) => opens(word),
        }
    }
}

/// Wildcards by what a word must have to match them.
#[derive(Default)]
pub struct Wildcards {
    by_first_byte: HashMap<u8, Vec<Wildcard>>,
    by_last_byte: HashMap<u8, Vec<Wildcard>>,
    anywhere: Vec<Wildcard>,
}

impl Wildcards {
    /// `letters` are the `entry` of a list without its `*` and `~`.
    pub fn add(&mut self, entry: &str, letters: String, role: Roles) {
        let (opens_freely, ends_freely, needs_verb) =
            (entry.starts_with(['*', '~']), entry.ends_with('*'), entry.starts_with('~'));
        let wildcard = Wildcard { bytes: byte_set(&letters), letters, opens_freely, ends_freely, needs_verb, role };
        let list = match (wildcard.letters.as_bytes(), opens_freely, ends_freely) {
            (&[first, ..], false, _) => self.by_first_byte.entry(first).or_default(),
            (&[.., last], _, false) => self.by_last_byte.entry(last).or_default(),
            _ => &mut self.anywhere,
        };
        list.push(wildcard);
    }

    /// Those of all that match `word`.
    pub fn roles(&self, word: &str, is_verb: bool) -> Roles {
        let opening = word.bytes().next().and_then(|first| self.by_first_byte.get(&first));
        let closing = word.bytes().next_back().and_then(|last| self.by_last_byte.get(&last));
        let (candidates, bytes) =
            ([opening, closing, Some(&self.anywhere)].into_iter().flatten().flatten(), byte_set(word));
        let matching =
            candidates.filter(|it| it.bytes & bytes == it.bytes && (is_verb || !it.needs_verb) && it.matches(word));
        matching.fold(Roles::empty(), |roles, it| roles | it.role)
    }
}
