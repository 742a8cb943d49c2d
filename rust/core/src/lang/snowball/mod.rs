//! The Snowball algorithms of the languages that we see most, written for speed.
//!
//! They give the stems of the `frostem` crate, which serves every other language and is the reference in the tests.
//! Each changes a normalised word in place. <https://snowballstem.org/algorithms/> describes them.

pub mod english;
pub mod french;
mod regions;
pub mod russian;
pub mod turkish;

#[cfg(test)]
mod tests;
