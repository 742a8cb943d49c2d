//! Where the words and sentences of a text are. Every offset counts code points of the untouched input.

mod abbreviations;
mod boundary;
mod cache;
mod citation;
mod coded;
pub mod codes;
mod extensions;
mod forms;
mod joined;
mod lines;
mod long;
mod marks;
mod scanned;
mod scanner;
mod sentences;
mod term;
mod token;
mod usage;

pub use abbreviations::Abbreviations;
pub use cache::WordCache;
pub use citation::Awkwardness;
pub use coded::Text;
pub use forms::forms_table;
pub use marks::visible;
pub use scanner::{Findings, scan};
pub use sentences::{Layout, ParagraphEnds, Sentence, given_sentences, split_sentences};
pub use term::term_key;
pub use token::{Gap, Shape, Token, joins_phrases};
