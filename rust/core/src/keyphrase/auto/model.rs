//! The fitted models, and which of them a text gets.

use super::features::{FEATURES, QUICK};
use super::words::{Profile, title};
use crate::document::Document;
use crate::lang::Language;
use crate::model::forest::Forest;
use crate::text::Layout;

/// The most words of a post.
const LONGEST_POST: usize = 2000;
/// A title and a single paragraph are more often a paper's abstract.
const FEWEST_POST_PARAGRAPHS: usize = 2;
/// The first pass's weights follow the logarithm of the text's length between these.
const LENGTHS: (f32, f32) = (5.0, 12.0);
/// The numbers before the first pass's weights.
const SETTINGS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    English,
    Uyghur,
    /// A short Uyghur text with a title. Only there do blog tags decide what a keyphrase is.
    UyghurPost,
    /// Any other language.
    General,
}

impl Kind {
    pub fn of(document: &Document) -> Self {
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

    pub(super) fn profile(self) -> Profile {
        match self {
            Self::English => Profile::English,
            Self::Uyghur | Self::UyghurPost => Profile::Uyghur,
            Self::General => Profile::General,
        }
    }

    pub fn model(self) -> Model<'static> {
        match self {
            Self::English => const { Model::new(include_bytes!("../../../models/keyphrase/english.bin")).unwrap() },
            Self::Uyghur => const { Model::new(include_bytes!("../../../models/keyphrase/uyghur.bin")).unwrap() },
            Self::UyghurPost => {
                const { Model::new(include_bytes!("../../../models/keyphrase/uyghurpost.bin")).unwrap() }
            }
            Self::General => const { Model::new(include_bytes!("../../../models/keyphrase/general.bin")).unwrap() },
        }
    }
}

/// A table that `training/keyphrases.py` writes, read in place.
#[derive(Clone, Copy)]
pub struct Model<'a> {
    /// As `f32`: the settings, the first pass's weights, and how each weight changes with the text's length.
    numbers: &'a [[u8; 4]],
    pub(super) forest: Forest<'a, FEATURES>,
}

impl<'a> Model<'a> {
    pub const fn new(table: &'a [u8]) -> Option<Self> {
        let Some((numbers, trees)) = table.split_at_checked(4 * (SETTINGS + 2 * QUICK)) else { return None };
        let Some(forest) = Forest::new(trees) else { return None };
        Some(Self { numbers: numbers.as_chunks().0, forest })
    }

    /// How many candidates the trees see at first.
    pub(super) fn shortlist(&self) -> usize {
        (self.number(0) as usize).max(1)
    }

    /// What the log-odds of a single word lose for each one that is listed already.
    pub(super) fn crowding(&self) -> f32 {
        self.number(1)
    }

    /// How often a piece must occur, always inside the same noun phrase, to give way to that phrase.
    pub(super) fn completing_count(&self) -> u32 {
        self.number(2) as u32
    }

    pub(super) fn quick_weights(&self, length: f32) -> [f32; QUICK] {
        let length = length.clamp(LENGTHS.0, LENGTHS.1);
        std::array::from_fn(|at| self.number(SETTINGS + at) + length * self.number(SETTINGS + QUICK + at))
    }

    fn number(&self, at: usize) -> f32 {
        f32::from_le_bytes(self.numbers[at])
    }
}
