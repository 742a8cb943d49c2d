//! A text as the caller gives it.

use std::ops::Range;

use super::Block;
use crate::Characters;

/// A text, with what the caller knows of it. Every offset, given or returned, counts its characters.
///
/// ```
/// let input = xulase_core::Input::from("The river rose. The town flooded.").with_title("Flood");
/// assert_eq!(input.text().len(), 33);
/// ```
#[derive(Clone, Debug, Default)]
pub struct Input {
    pub(super) text: Characters,
    pub(super) title: Characters,
    pub(super) parts: KnownParts,
}

/// What the caller knows of a text's parts.
#[derive(Clone, Debug, Default)]
pub(super) enum KnownParts {
    #[default]
    Nothing,
    Blocks(Vec<Block>),
    SentenceEnds(Vec<u32>),
    AllRunning,
}

impl Input {
    /// Gives the text a title, whose words favour the sentences that share them.
    pub fn with_title(self, title: impl Into<Self>) -> Self {
        Self { title: title.into().text, ..self }
    }

    /// Says what the text's parts are, in order. Otherwise they are recognised from the text.
    pub fn with_blocks(self, blocks: Vec<Block>) -> Self {
        Self { parts: KnownParts::Blocks(blocks), ..self }
    }

    /// Takes all of the text as running text, whatever it looks like.
    pub fn all_running(self) -> Self {
        match self.parts {
            KnownParts::SentenceEnds(_) => self,
            _ => Self { parts: KnownParts::AllRunning, ..self },
        }
    }

    /// Ends sentences at these offsets, and nowhere else. All of them are running text.
    pub fn with_sentence_ends(self, ends: Vec<u32>) -> Self {
        Self { parts: KnownParts::SentenceEnds(ends), ..self }
    }

    /// The text.
    pub fn text(&self) -> &Characters {
        &self.text
    }
}

impl From<&str> for Input {
    fn from(text: &str) -> Self {
        Characters::from(text).into()
    }
}

impl From<Characters> for Input {
    fn from(text: Characters) -> Self {
        Self { text, ..Self::default() }
    }
}

/// The part of `text` that a result's offsets name.
///
/// ```
/// assert_eq!(xulase_core::slice("تارىم ۋادىسى", 6..12), "ۋادىسى");
/// ```
pub fn slice(text: &str, span: Range<u32>) -> &str {
    let byte = |text: &str, chars: usize| text.char_indices().nth(chars).map_or(text.len(), |(at, _)| at);
    let rest = &text[byte(text, span.start as usize)..];
    &rest[..byte(rest, span.len())]
}
