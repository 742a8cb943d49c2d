//! The inverted index of a stream of terms.

use crate::numeric::Lists;

/// Stands for a stop word, a punctuation mark or a sentence edge in a stream of terms.
pub const BARRIER: u32 = u32::MAX;

/// The positions of each term of `stream`, ascending.
pub fn inverted_index(stream: &[u32], terms: usize) -> Lists<u32> {
    // Barriers go to a list of their own, which is cheaper than a branch on each token.
    let pairs = stream.iter().zip(0..).map(|(&term, position)| (term.min(terms as u32), position));
    let mut index = Lists::group(terms + 1, pairs);
    index.offsets.pop();
    index.items.truncate(index.offsets[terms] as usize);
    index
}
