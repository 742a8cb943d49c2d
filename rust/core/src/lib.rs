//! Extractive summaries and keyphrases, for Uyghur first. This crate does no I/O and knows nothing of Python.
//!
//! Start at [`Engine`]. Results hold offsets in characters, and [`slice()`] gives their text.
//!
//! ```
//! use xulase_core::{Engine, KeyphraseRequest, Request};
//!
//! let text = "The flood barrier held. The council praised the flood barrier. Rain fell all week.";
//! let engine = Engine::default();
//! let summary = engine.summarize([text], &Request::default())?;
//! assert_eq!((summary.language.code(), summary.picks.len()), ("en", 1));
//!
//! let best = &engine.keyphrases([text], &KeyphraseRequest::default())?[0];
//! assert_eq!(best.text, "flood barrier");
//! # Ok::<(), xulase_core::Error>(())
//! ```

mod analysis;
mod characters;
pub mod corpus;
mod digest;
mod document;
mod engine;
mod error;
mod graph;
mod keyphrase;
mod lang;
mod mining;
pub mod model;
mod numeric;
mod once;
mod rankers;
mod sealed;
mod settings;
mod summary;
mod text;

pub use analysis::{Analysis, ParsedWord, RankedSentence};
pub use characters::Characters;
pub use digest::Reports;
pub use document::{Block, BlockKind, Glossary, Input, StopWords, slice};
pub use engine::{Engine, Inputs};
pub use error::{Error, MAX_CHARS};
pub use graph::Walk;
pub use keyphrase::{Keyphrase, KeyphraseMethod, KeyphraseRequest, Occurrence};
pub use lang::{Language, Traits, WordClass, WordInfo, detect as detect_language};
pub use mining::Growth;
pub use rankers::Model;
pub use settings::Settings;
pub use summary::explain::{Signals, Theme, Themes};
pub use summary::{Budget, Method, Pick, Piece, Request, Summary, TokenLimit};
pub use text::Abbreviations;
pub use text::codes::is_white_space;

/// Uyghur's spelling, scripts and stems.
pub mod uyghur {
    pub use crate::lang::uyghur::{
        Script, SymbolWord, Verdict, convert, is_known, mend, normalize, old_font_letters, quotes_arabic, stem,
        word_class,
    };
}

/// The stages of the two papers, on plain numbers.
pub mod kernels {
    pub use crate::graph::{Tree, cluster, cosine_matrix, default_theme_count, lexrank, maximum_spanning_tree};
    pub use crate::mining::{BARRIER, Neighbours, Pattern, Patterns, grow, inverted_index};
}

/// What training needs, so that each feature and each table's layout is written once. It changes with the models.
#[doc(hidden)]
pub mod fitting {
    pub use crate::keyphrase::auto::fitting as phrases;
    pub use crate::lang::chinese::chinese_table;
    pub use crate::lang::english::{rarity_table, uses_table};
    pub use crate::lang::uyghur::table::{EndingEntry, Fit, StemEntry, Stop, uyghur_tables};
    pub use crate::lang::{DetectionLane, detection_counts, detection_table};
    pub use crate::summary::auto::fitting as sentences;
    pub use crate::text::forms_table;
}
