//! The core of xulase. It does no I/O and knows nothing of Python.

pub mod analysis;
pub mod corpus;
pub mod document;
pub mod engine;
pub mod graph;
pub mod index;
pub mod keyphrases;
pub mod lang;
pub mod math;
pub mod methods;
pub mod outline;
pub mod parser;
pub mod phrases;
pub mod rank;
pub mod selection;
pub mod settings;
pub mod stop_words;
pub mod strings;
pub mod text;
pub mod vocabulary;
