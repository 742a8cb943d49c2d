//! The offsets at which runs of letters start and end, found 64 characters at a time.

use wide::u8x16;

use crate::text::Text;

const BLOCK: usize = u64::BITS as usize;

/// Gives in turn the start and the end of each run of spaced letters. Each unspaced letter is an edge too.
#[derive(Clone, Copy)]
pub struct Edges {
    block: usize,
    /// The edges of the block that have not been given yet.
    bits: u64,
    ends_in_letter: bool,
}

impl Edges {
    /// The edges from `start` on, as if no letter stood before it.
    #[inline(always)]
    pub fn from(text: &Text, start: usize) -> Self {
        Self::of_block(text, start, false)
    }

    /// The next edge, or the length of the text if there is none.
    #[inline(always)]
    pub fn next(&mut self, text: &Text) -> usize {
        while self.bits == 0 {
            if self.block + BLOCK > text.len() {
                return text.len();
            }
            *self = Self::of_block(text, self.block + BLOCK, self.ends_in_letter);
        }
        let edge = self.block + self.bits.trailing_zeros() as usize;
        self.bits &= self.bits - 1;
        edge
    }

    #[inline(always)]
    fn of_block(text: &Text, block: usize, follows_letter: bool) -> Self {
        let (mut spaced, mut unspaced) = (0, 0);
        for (&codes, shift) in text.codes()[block..block + BLOCK].as_chunks().0.iter().zip([0, 16, 32, 48]) {
            // The highest bit of a code marks a spaced letter, and the next an unspaced one.
            let codes = u8x16::from(codes);
            spaced |= u64::from(codes.to_bitmask()) << shift;
            unspaced |= u64::from((codes + codes).to_bitmask()) << shift;
        }
        let bits = (spaced ^ (spaced << 1 | u64::from(follows_letter))) | unspaced;
        Self { block, bits, ends_in_letter: spaced >> (BLOCK - 1) != 0 }
    }
}
