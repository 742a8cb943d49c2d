//! The typed parts of a text.

use std::ops::Range;

/// What a block of text is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BlockKind {
    /// Running text.
    Paragraph,
    /// Opens a section. It informs the ranking and gives keyphrases, but no sentence.
    Heading,
    /// Running text in a list.
    Item,
    /// Running text that is quoted.
    Quote,
    /// Of a figure or a table.
    Caption,
    /// A table or one of its rows.
    Table,
    /// A footnote or an endnote.
    Note,
    /// An entry of a reference list.
    Reference,
    /// Program text.
    Code,
    /// A menu, byline, greeting, contents page, speaker's name or the like.
    Other,
}

impl BlockKind {
    /// Every kind with its name, in the order of their numbers.
    pub const NAMED: [(Self, &str); 10] = [
        (Self::Paragraph, "paragraph"),
        (Self::Heading, "heading"),
        (Self::Item, "item"),
        (Self::Quote, "quote"),
        (Self::Caption, "caption"),
        (Self::Table, "table"),
        (Self::Note, "note"),
        (Self::Reference, "reference"),
        (Self::Code, "code"),
        (Self::Other, "other"),
    ];

    /// Whether a summary may draw on it.
    pub fn is_running(self) -> bool {
        matches!(self, Self::Paragraph | Self::Item | Self::Quote)
    }
}

/// A stretch of text of one kind. No sentence crosses its edges.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Block {
    /// What it is.
    pub kind: BlockKind,
    /// Its characters. An empty heading opens a section whose title is not in the text.
    pub span: Range<u32>,
    /// A heading's depth, from 1 at the top. 0 for any other kind.
    pub level: u8,
}
