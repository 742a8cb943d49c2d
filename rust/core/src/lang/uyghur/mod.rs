//! Uyghur in its Arabic, Latin and Cyrillic scripts.
//!
//! The suffix grammar and the closed word classes live in `training/`, which compiles them into `tables/`.

mod alphabet;
mod normalize;
mod script;
mod spelling;
mod stem;
mod table;
mod word;

pub use alphabet::Script;
pub use normalize::normalize;
pub use script::convert;
pub use word::{analyze, is_known, stem, word_class};
