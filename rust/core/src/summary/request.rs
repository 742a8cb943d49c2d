//! What a caller asks of a summary, and what comes back.

use std::ops::Range;
use std::str::FromStr;

use super::{Budget, Piece};
use crate::document::Input;
use crate::error::Error;
use crate::keyphrase::{Keyphrase, KeyphraseRequest};
use crate::lang::Language;

/// A way of choosing sentences.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Method {
    /// The learned ranker.
    #[default]
    Auto,
    /// Tohti, Yilahun and Hamdulla's semantic strings.
    Semantic,
    /// Yan's sub-themes.
    Subtheme,
    /// LexRank over the whole document.
    LexRank,
    /// The opening sentences.
    Lead,
}

impl FromStr for Method {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        match name {
            "auto" => Ok(Self::Auto),
            "semantic" => Ok(Self::Semantic),
            "subtheme" => Ok(Self::Subtheme),
            "lexrank" => Ok(Self::LexRank),
            "lead" => Ok(Self::Lead),
            _ => Err(Error::Unknown { kind: "method", name: name.into() }),
        }
    }
}

/// Everything that decides a summary except the text.
#[derive(Clone, Debug, Default)]
pub struct Request {
    /// How sentences are chosen.
    pub method: Method,
    /// How much may be chosen.
    pub budget: Budget,
    /// Sentences that match it come first.
    pub query: Option<Input>,
    /// Keyphrases to find in the same reading.
    pub keyphrases: Option<KeyphraseRequest>,
}

/// A chosen sentence.
#[derive(Clone, Debug, PartialEq)]
pub struct Pick {
    /// Its number, counted through all the inputs.
    pub index: u32,
    /// The input that it is in.
    pub source: u32,
    /// Its characters in that input.
    pub span: Range<u32>,
    /// Compares only within one summary.
    pub score: f64,
    /// The innermost heading over it.
    pub heading: Option<Range<u32>>,
    /// The label of its turn, such as "Alice:", if the input is a transcript.
    pub speaker_label: Option<Range<u32>>,
    /// What stays of it, if the budget lets sentences be shortened.
    pub pieces: Option<Vec<Piece>>,
}

/// The chosen sentences of one input or several.
#[derive(Clone, Debug)]
pub struct Summary {
    /// That of the input with the most sentences.
    pub language: Language,
    /// In the order of the text.
    pub picks: Vec<Pick>,
    /// Whether any sentence matched the query, if there was one.
    pub query_matched: Option<bool>,
    /// If the request asked for them.
    pub keyphrases: Option<Vec<Keyphrase>>,
    /// For [`Engine::analyze_again`](crate::Engine::analyze_again), in this process. 0 names no reading.
    pub receipt: u64,
}
