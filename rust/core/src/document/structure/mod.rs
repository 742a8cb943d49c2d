//! What each paragraph of a text is: running text, a heading, or something that no summary wants.
//!
//! A reader's blocks are taken as they are. A plain string gets its own from `plain` and `headings`. In both,
//! the other modules find what only words can tell, such as a byline or a reference list.

mod asides;
mod frame;
mod headings;
mod labels;
mod lists;
mod paragraph;
mod plain;
mod turns;

pub use labels::Labels;
pub use paragraph::{Paragraph, ScannedWords, SplitText};
pub use turns::speaker_labels;

use super::{Block, BlockKind};

/// `given` are a reader's blocks, and `speakers` the labels of a transcript's turns.
pub fn paragraphs(split: &SplitText, given: Option<&[Block]>, speakers: &[Block]) -> Vec<Paragraph> {
    let mut paragraphs = split.paragraphs();
    take_kinds(split, given.unwrap_or_default(), &mut paragraphs);
    take_kinds(split, speakers, &mut paragraphs);
    if given.is_none() {
        plain::mark_by_form(split, &mut paragraphs);
    }
    frame::mark_licence(split, &mut paragraphs);
    asides::mark(split, &mut paragraphs);
    if let Some(first) = speakers.first() {
        frame::mark_transcript_head(split, &mut paragraphs, first);
    } else if given.is_none() {
        headings::mark(split, &mut paragraphs);
        frame::mark_title_page(split, &mut paragraphs);
    }
    lists::mark(split, &mut paragraphs);
    frame::mark_generic_title(split, &mut paragraphs);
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
