//! A fitted keyphrase model: the user's own, or the built-in one for the language.

use std::sync::OnceLock;

use super::candidate::Candidate;
use super::candidates::Candidates;
use super::features::names;
use super::first_pass::QUICK;
use super::lexical::lexical_keys;
use super::profile::Profile;
use crate::document::Document;
use crate::model::{Forest, ModelError, Ranker, WordWeights};

/// The first pass's weights follow the logarithm of the text's length between these.
pub const LENGTHS: (f32, f32) = (5.0, 12.0);

pub fn built_in(profile: Profile) -> &'static Ranker {
    static RANKERS: [OnceLock<Ranker>; 3] = [const { OnceLock::new() }; 3];
    let file: &[u8] = match profile {
        Profile::English => include_bytes!("../../../models/keyphrase/english.model"),
        Profile::Uyghur => include_bytes!("../../../models/keyphrase/uyghur.model"),
        Profile::General => include_bytes!("../../../models/keyphrase/general.model"),
    };
    RANKERS[profile as usize].get_or_init(|| Ranker::built_in(file, profile.ranker_name(), &names()))
}

pub fn is_ranker_name(name: &str) -> bool {
    Profile::ALL.iter().any(|profile| profile.ranker_name() == name)
}

/// `ranker` for rows of this release's features, unless it lacks a part.
pub fn bound(ranker: Ranker) -> Result<Ranker, ModelError> {
    let ranker = ranker.bound_to(&names())?;
    PhraseModel::new(&ranker)?;
    Ok(ranker)
}

/// The parts of a [`bound`] ranker. A candidate's log-odds are the sum of the first pass, the trees and its words.
#[derive(Clone, Copy)]
pub struct PhraseModel<'a> {
    /// How many candidates the trees see at first.
    pub shortlist: usize,
    /// Scales what a candidate loses for overlapping a listed phrase.
    pub overlap: f32,
    /// How often a piece must occur, always inside the same noun phrase, to give way to that phrase.
    pub completing_count: u32,
    quick: &'a [f32],
    quick_per_length: &'a [f32],
    pub forest: &'a Forest,
    words: &'a WordWeights,
}

impl<'a> PhraseModel<'a> {
    pub fn new(ranker: &'a Ranker) -> Result<Self, ModelError> {
        const INCOMPLETE: ModelError = ModelError::Invalid("its keyphrase ranker lacks a part");
        let number = |name| ranker.numbers.get(name).copied().ok_or(INCOMPLETE);
        let linear = |name| ranker.linear.get(name).ok_or(INCOMPLETE);
        Ok(Self {
            shortlist: (number("shortlist")? as usize).max(1),
            overlap: number("overlap")?,
            completing_count: number("completing_count")? as u32,
            quick: linear("quick")?,
            quick_per_length: linear("quick_per_length")?,
            forest: &ranker.forest,
            words: ranker.words.get("words").ok_or(INCOMPLETE)?,
        })
    }

    /// What a candidate's own words add to its log-odds.
    #[inline]
    pub fn weight_of(&self, document: &Document, candidates: &Candidates, candidate: &Candidate) -> f32 {
        lexical_keys(document, candidates, candidate).into_iter().map(|key| self.words.get(key)).sum()
    }

    pub fn quick_weights(&self, length: f32) -> [f32; QUICK] {
        let length = length.clamp(LENGTHS.0, LENGTHS.1);
        std::array::from_fn(|at| self.quick[at] + length * self.quick_per_length[at])
    }
}
