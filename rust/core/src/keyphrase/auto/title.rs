//! The title that keyphrases are compared with. It is read as the text's first words, wherever it stands.

use crate::document::Document;
use crate::text::Layout;

/// A longer opening line is not taken for a title.
const LONGEST_HEADING: usize = 30;
/// The same for one that ends like a sentence.
const LONGEST_STOPPED_HEADING: usize = 12;

#[derive(Clone, Copy)]
pub enum TitlePlace {
    /// This many sentences open the text as its heading; 0 if there is no title.
    Opening(usize),
    /// Given by the caller, and not in the text.
    Apart,
}

impl TitlePlace {
    pub fn of(document: &Document) -> Self {
        let opening = Self::Opening(opening_heading(document));
        let in_heading = opening.terms(document);
        let repeated = document.title.terms.iter().filter(|term| in_heading.contains(term)).count();
        if 2 * repeated >= document.title.total { opening } else { Self::Apart }
    }

    pub fn terms(self, document: &Document) -> Vec<u32> {
        match self {
            Self::Opening(0) => Vec::new(),
            Self::Opening(sentences) => {
                document.token_terms[..document.sentences[sentences - 1].token_range().end].to_vec()
            }
            Self::Apart => document.title.words.iter().filter_map(|&(_, term)| term).collect(),
        }
    }
}

/// The sentences of the first paragraph, if that is short enough for a heading and not all of the text.
fn opening_heading(document: &Document) -> usize {
    let mut later = document.sentences.iter().skip(1).take(LONGEST_HEADING);
    let Some(last) = later.position(|sentence| sentence.layout.contains(Layout::OPENS_PARAGRAPH)) else { return 0 };
    let layout = document.sentences[last].layout;
    let is_statement = layout.contains(Layout::FINAL_MARK) && !layout.intersects(Layout::QUESTION | Layout::HEADING);
    let longest = if is_statement { LONGEST_STOPPED_HEADING } else { LONGEST_HEADING };
    if document.sentences[last].token_range().end <= longest && document.may_be_title(0) { last + 1 } else { 0 }
}
