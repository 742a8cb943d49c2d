//! The core of xulase. It does no I/O and knows nothing of Python.

pub mod analysis;
pub mod corpus;
pub mod document;
pub mod engine;
pub mod error;
pub mod graph;
pub mod keyphrase;
pub mod lang;
pub mod mining;
pub mod model;
pub mod numeric;
pub mod settings;
pub mod summary;
pub mod text;

pub use analysis::{Analysis, ParsedWord};
pub use document::{Input, StopWords, slice};
pub use engine::{Engine, Inputs};
pub use error::{Error, MAX_CHARS};
pub use graph::Walk;
pub use keyphrase::{Keyphrase, KeyphraseMethod, Occurrence};
pub use lang::Language;
pub use mining::Growth;
pub use settings::Settings;
pub use summary::explain::{Signals, Theme, Themes};
pub use summary::selection::Budget;
pub use summary::{Method, Pick, Request, Summary};
