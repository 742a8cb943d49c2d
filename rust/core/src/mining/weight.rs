//! The weight of a semantic string (Tohti et al., eq. 5).

/// `tf` is the string's count over the largest count of any accepted string.
pub fn phrase_weight(entropy: f64, tf: f64, idf: f64, words: u32) -> f64 {
    (entropy + tf * idf) * f64::from(words).sqrt()
}

/// The number of distinct `units` (sentences or documents) that a string occurs in.
///
/// `seen` has a place for each unit, and `stamp` is a number that it has not held before.
pub fn spread(units: impl Iterator<Item = u32>, seen: &mut [u32], stamp: u32) -> u32 {
    units.map(|unit| u32::from(std::mem::replace(&mut seen[unit as usize], stamp) != stamp)).sum()
}
