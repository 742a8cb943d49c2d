//! The words that no rule need look at, found 64 characters at a time.

use wide::u8x16;

use crate::text::{Text, codes};

const BLOCK: usize = u64::BITS as usize;

/// Runs of spaced letters that surely end where their letters do. Bit `n` stands for character `n` of the block.
pub struct PlainWords {
    /// The first character of each word, and the one after its last. There may be starts past the last end.
    pub starts: u64,
    pub ends: u64,
    /// The starts whose gap holds a mark, and those whose gap holds a final mark or a line break.
    pub after_barrier: u64,
    pub after_break: u64,
    /// Whether the next word is no plain one, or lies beyond any block that starts where these end.
    pub is_cut_short: bool,
}

impl PlainWords {
    /// Those from `start` on, as if no letter stood before it.
    #[inline(always)]
    pub fn from(text: &Text, start: usize) -> Self {
        let block: &[u8; BLOCK] = text.codes()[start..].first_chunk().expect("the codes are padded");
        let letters = with_bit(block, codes::SPACED_BIT);
        let unspaced = with_bit(block, codes::UNSPACED);
        let gaps = !(letters | unspaced);
        let spaces = passing(block, |codes| (codes & u8x16::splat(!codes::NEWLINE)).simd_eq(u8x16::splat(0)));
        let symbols = passing(block, |codes| codes.simd_eq(u8x16::splat(codes::SYMBOL)));
        let delimiters = passing(block, |codes| codes::among(codes, codes::QUOTE..=codes::CLOSE_BRACKET));

        let (starts, ends) = (letters & !(letters << 1), !letters & letters << 1);
        // Any other mark may join the word to what follows it: "well-known", "3.5", "C++".
        let sure_ends = spaces | delimiters | (gaps & !symbols & spaces >> 1);
        // The C of "80°C".
        let lone_after_symbol = (starts & symbols << 1) << 1;
        let unusual = ends & (!sure_ends | lone_after_symbol) | unspaced;
        let ends = ends & unusual.wrapping_sub(1) & !unusual;
        // Added to a gap's run of ones, any of its bits carries over into the letter after it.
        let after = |marks: u64| gaps.wrapping_add(marks) & starts;
        Self {
            starts,
            ends,
            after_barrier: after(with_bit(block, codes::BARRIER_BIT)),
            after_break: after(with_bit(block, codes::BREAK_BIT)),
            // What follows the block's last character is unknown, so that one is left for the next block.
            is_cut_short: (unusual << 1 != 0) | (ends == 0),
        }
    }
}

/// The characters for which `test` sets the highest bit.
#[inline(always)]
fn passing(block: &[u8; BLOCK], test: impl Fn(u8x16) -> u8x16) -> u64 {
    let quarters = block.as_chunks().0.iter().rev();
    quarters.fold(0, |bits, &codes| bits << 16 | u64::from(test(u8x16::from(codes)).to_bitmask()))
}

/// The characters whose code has `bit`. Doubling moves it to the top, since bytes cannot be shifted.
#[inline(always)]
fn with_bit(block: &[u8; BLOCK], bit: u8) -> u64 {
    passing(block, |codes| (0..bit.leading_zeros()).fold(codes, |codes, _| codes + codes))
}
