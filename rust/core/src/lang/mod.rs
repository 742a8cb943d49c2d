//! Languages: which one a text is in, and what each of its words reduces to.

mod analyze;
pub mod characters;
pub mod chinese;
mod citation;
mod conventions;
mod detect;
pub mod english;
mod foreign;
mod general;
mod language;
mod lexicon;
mod snowball;
mod spelling;
mod stemming;
mod suffixes;
mod table;
#[cfg(test)]
mod tests;
mod unspaced;
pub mod uyghur;
mod word;

pub use citation::Inflection;
pub use conventions::Conventions;
pub use detect::{DetectionLane, detect, detection_counts, detection_table};
pub use foreign::TOP_LEVEL_DOMAINS;
pub use language::Language;
pub use unspaced::{is_dot_in_name, is_unspaced, segment_unspaced};
pub use word::{Size, Traits, WordClass, WordInfo};
