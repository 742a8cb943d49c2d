//! From lines to typed blocks.
//!
//! Lines become passages, which never leave a column. Each passage gets a kind, and then the passages of a paragraph
//! are joined again across the columns, pages, notes and figures that came between them.

mod flow;
mod furniture;
mod headings;
mod hyphens;
mod kinds;
mod openings;
mod passages;
mod title;

use crate::drawing::Bookmark;
use crate::lines::Line;
use passages::Body;

/// What a file says, in reading order.
pub struct Text {
    pub title: Option<String>,
    pub blocks: Vec<Block>,
}

pub struct Block {
    pub kind: Kind,
    pub text: String,
    /// Of a heading or a section. 1 is the top.
    pub level: usize,
    /// Each page that it is on, from 1, after the offset in characters at which that page's part starts.
    pub pages: Vec<(usize, u32)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Paragraph,
    Heading,
    /// Opens a section whose title is in the file's bookmarks, but not on the page.
    Section,
    Item,
    Caption,
    Table,
    Note,
    Code,
    /// Bylines, contents pages, formulas and the labels of figures.
    Other,
}

impl Kind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Paragraph => "paragraph",
            Self::Heading => "heading",
            Self::Section => "section",
            Self::Item => "item",
            Self::Caption => "caption",
            Self::Table => "table",
            Self::Note => "note",
            Self::Code => "code",
            Self::Other => "other",
        }
    }

    fn is_running_text(self) -> bool {
        matches!(self, Self::Paragraph | Self::Item)
    }
}

pub fn assemble(pages: Vec<Vec<Line>>, bookmarks: &[Bookmark], declared_title: &str) -> Text {
    let body = Body::of(&pages.iter().flatten().collect::<Vec<_>>());
    let lines = furniture::without(pages, &body);
    let mut passages = passages::of(&lines, &body);
    kinds::assign(&mut passages, &body);
    headings::find(&mut passages, &body);
    let words = hyphens::Words::of(&lines);
    let title = title::take(&mut passages, &body, &words, declared_title);
    headings::join_labels(&mut passages);
    let unprinted = headings::rank(&mut passages, bookmarks);
    Text { title, blocks: flow::blocks(&passages, &unprinted, &words) }
}
