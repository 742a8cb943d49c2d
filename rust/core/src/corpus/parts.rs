//! Counting a collection that is too large for one machine.
//!
//! Each term belongs to one part, with the strings that start with it. Every shard is cut into a piece for each part;
//! the pieces of a part are counted together; and the parts, which have nothing in common, merge exactly.

use serde::{Deserialize, Serialize};

use super::{Corpus, LEAST_DOCUMENTS, Rules, TooLarge, Words, counting};
use crate::lang::WordClass;
use crate::text::joins_phrases;

/// The occurrences in one shard of one part's terms, each with the words around it.
#[derive(Default, Serialize, Deserialize)]
struct Piece {
    part: u32,
    parts: u32,
    /// The whole shard's documents and words, in the piece for part 0.
    size: (u32, u64),
    words: Words,
}

fn part_of(term: u64, parts: u32) -> u32 {
    (term % u64::from(parts.max(1))) as u32
}

impl Corpus {
    /// The words that were read here, as a piece for each of the `parts` that has any. Pieces reveal the texts.
    pub fn pieces(&self, parts: u32) -> Vec<(u32, Vec<u8>)> {
        let analyses: Vec<_> = self.words.analyses().collect();
        let all: Vec<_> = self.words.iter().collect();
        let analysis = |at: usize| analyses[all[at].1 as usize];
        let continues_phrase = |at: usize| {
            (1..all.len()).contains(&at)
                && !all[at].2
                && joins_phrases(analysis(at - 1).1)
                && joins_phrases(analysis(at).1)
        };
        let mut pieces: Vec<_> = (0..parts.max(1)).map(|part| Piece { part, parts, ..Piece::default() }).collect();
        pieces[0].size = (self.words.documents() as u32, self.words.word_count() as u64);
        // By part: the position after the last one that it has taken.
        let mut taken = vec![0_usize; pieces.len()];
        for at in (0..all.len()).filter(|&at| analysis(at).1.class != WordClass::Function) {
            let part = part_of(analysis(at).0, parts) as usize;
            // Entropy needs a neighbour on each side of the longest string.
            let start = at - usize::from(continues_phrase(at));
            let following = (at + 1..).take(self.rules.growth.max_words).take_while(|&next| continues_phrase(next));
            for position in start.max(taken[part])..at + 1 + following.count() {
                let (document, spelling, after_barrier) = all[position];
                let opens_document = taken[part].checked_sub(1).is_none_or(|latest| all[latest].0 != document);
                let after_gap = position != taken[part];
                pieces[part].words.copy_word(&self.words, spelling, opens_document, after_barrier || after_gap);
                taken[part] = position + 1;
            }
        }
        let packed = |piece: Piece| (piece.part, postcard::to_allocvec(&piece).expect("a Vec takes any value"));
        pieces.into_iter().filter(|piece| piece.part == 0 || piece.words.documents() > 0).map(packed).collect()
    }

    /// The counts of one part, from all its pieces in any order. Merging every part gives the whole corpus.
    pub fn from_pieces<'a>(rules: Rules, pieces: impl IntoIterator<Item = &'a [u8]>) -> Result<Self, TooLarge> {
        let mut whole = Piece::default();
        for bytes in pieces {
            let Piece { part, parts, size, words } = postcard::from_bytes(bytes).expect("`pieces` made it");
            whole.words.append(&words)?;
            whole.size = (whole.size.0.saturating_add(size.0), whole.size.1.saturating_add(size.1));
            (whole.part, whole.parts) = (part, parts);
        }
        let is_own = |term| part_of(term, whole.parts) == whole.part;
        let mut counts = counting::count(&whole.words, rules, LEAST_DOCUMENTS, is_own);
        (counts.documents, counts.words) = whole.size;
        Ok(Self::from_counts(rules, counts))
    }
}
