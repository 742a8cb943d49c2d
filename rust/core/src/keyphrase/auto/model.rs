//! The fitted models, and which of them a text gets.

use std::sync::OnceLock;

use super::features::{QUICK, names};
use super::profile::Profile;
use super::title::title;
use crate::document::Document;
use crate::lang::Language;
use crate::model::{Forest, ModelError, Ranker};
use crate::text::Layout;

/// The most words of a post.
const LONGEST_POST: usize = 2000;
/// A title and a single paragraph are more often a paper's abstract.
const FEWEST_POST_PARAGRAPHS: usize = 2;
/// The first pass's weights follow the logarithm of the text's length between these.
pub const LENGTHS: (f32, f32) = (5.0, 12.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BuiltIn {
    English,
    Uyghur,
    /// A short Uyghur text with a title. Only there do blog tags decide what a keyphrase is.
    UyghurPost,
    /// Any other language.
    General,
}

impl BuiltIn {
    pub fn for_document(document: &Document) -> Self {
        let is_post = || {
            let paragraphs = document.sentences.iter().filter(|it| it.layout.contains(Layout::OPENS_PARAGRAPH));
            document.tokens.len() <= LONGEST_POST
                && !title(document).is_empty()
                && paragraphs.count() >= FEWEST_POST_PARAGRAPHS + usize::from(document.title.total == 0)
        };
        match document.language() {
            Some(Language::ENGLISH) => Self::English,
            Some(Language::UYGHUR) if is_post() => Self::UyghurPost,
            Some(Language::UYGHUR) => Self::Uyghur,
            _ => Self::General,
        }
    }

    pub fn profile(self) -> Profile {
        match self {
            Self::English => Profile::English,
            Self::Uyghur | Self::UyghurPost => Profile::Uyghur,
            Self::General => Profile::General,
        }
    }

    pub fn model(self) -> PhraseModel<'static> {
        static RANKERS: [OnceLock<Ranker>; 4] = [const { OnceLock::new() }; 4];
        let file: &[u8] = match self {
            Self::English => include_bytes!("../../../models/keyphrase/english.model"),
            Self::Uyghur => include_bytes!("../../../models/keyphrase/uyghur.model"),
            Self::UyghurPost => include_bytes!("../../../models/keyphrase/uyghurpost.model"),
            Self::General => include_bytes!("../../../models/keyphrase/general.model"),
        };
        let load = || Ranker::built_in(file, "keyphrases", &names());
        PhraseModel::new(RANKERS[self as usize].get_or_init(load)).expect("a built-in model has all its parts")
    }
}

/// The parts of a ranker that is bound to the features' [`names`].
#[derive(Clone, Copy)]
pub struct PhraseModel<'a> {
    shortlist: f32,
    crowding: f32,
    completing_count: f32,
    /// The first pass's weights, and how each changes with the text's length.
    quick: [&'a [f32]; 2],
    forest: &'a Forest,
}

impl<'a> PhraseModel<'a> {
    pub fn new(ranker: &'a Ranker) -> Result<Self, ModelError> {
        const INCOMPLETE: ModelError = ModelError::Invalid("its keyphrase ranker lacks a part");
        let number = |name| ranker.numbers.get(name).copied().ok_or(INCOMPLETE);
        let linear = |name| ranker.linear.get(name).ok_or(INCOMPLETE);
        Ok(Self {
            shortlist: number("shortlist")?,
            crowding: number("crowding")?,
            completing_count: number("completing_count")?,
            quick: [linear("quick")?, linear("quick_per_length")?],
            forest: &ranker.forest,
        })
    }

    pub fn forest(&self) -> &'a Forest {
        self.forest
    }

    /// How many candidates the trees see at first.
    pub fn shortlist(&self) -> usize {
        (self.shortlist as usize).max(1)
    }

    /// What the log-odds of a single word lose for each one that is listed already.
    pub fn crowding(&self) -> f32 {
        self.crowding
    }

    /// How often a piece must occur, always inside the same noun phrase, to give way to that phrase.
    pub fn completing_count(&self) -> u32 {
        self.completing_count as u32
    }

    pub fn quick_weights(&self, length: f32) -> [f32; QUICK] {
        let length = length.clamp(LENGTHS.0, LENGTHS.1);
        std::array::from_fn(|at| self.quick[0][at] + length * self.quick[1][at])
    }
}
