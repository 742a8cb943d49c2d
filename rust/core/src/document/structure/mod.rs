//! What each paragraph of a text is: running text, a heading, or something that no summary wants.
//!
//! A reader's blocks are taken as they are. A plain string gets its own from `plain`. In both, `asides` and `lists`
//! then find what only words can tell, such as a byline or a reference list.

mod asides;
mod labels;
mod lists;
mod paragraph;
mod plain;
mod turns;

pub use labels::Labels;
pub use paragraph::{Paragraph, ScannedWords, SplitText};
pub use turns::speaker_labels;

use super::{Block, BlockKind};

/// Where the kinds of a text's paragraphs come from.
pub enum Evidence<'a> {
    /// A reader's blocks, in order.
    Blocks(&'a [Block]),
    /// The text alone, which has these speakers' labels if it is a transcript.
    Plain { speakers: &'a [Block] },
}

pub fn paragraphs(split: &SplitText, evidence: Evidence) -> Vec<Paragraph> {
    let mut paragraphs = split.paragraphs();
    match evidence {
        Evidence::Blocks(blocks) => take_kinds(split, blocks, &mut paragraphs),
        Evidence::Plain { speakers } => {
            take_kinds(split, speakers, &mut paragraphs);
            plain::mark_by_form(split, &mut paragraphs);
        }
    }
    asides::mark(split, &mut paragraphs);
    if matches!(evidence, Evidence::Plain { speakers: [] }) {
        plain::mark_headings(split, &mut paragraphs);
    }
    lists::mark(split, &mut paragraphs);
    paragraphs
}

/// Gives each paragraph the kind of the block that it starts in.
fn take_kinds(split: &SplitText, blocks: &[Block], paragraphs: &mut [Paragraph]) {
    let mut blocks = blocks.iter().peekable();
    for paragraph in paragraphs {
        let start = split.span(paragraph).start as u32;
        while blocks.next_if(|block| block.span.end <= start).is_some() {}
        if let Some(block) = blocks.peek().filter(|block| block.span.start <= start) {
            (paragraph.kind, paragraph.level) = (block.kind, block.level);
            paragraph.is_sure_heading = block.kind == BlockKind::Heading;
        }
    }
}
