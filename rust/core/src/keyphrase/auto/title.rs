//! The title that keyphrases are compared with.

use crate::document::Document;
use crate::text::Layout;

/// A longer opening line is not taken for a title.
const LONGEST_HEADING: usize = 30;
/// The same for one that ends like a sentence.
const LONGEST_STOPPED_HEADING: usize = 12;

/// The terms of the given title, or else of a heading that opens the text.
pub fn title(document: &Document) -> &[u32] {
    if document.title.total > 0 {
        return &document.title.terms;
    }
    let mut opening = document.sentences.windows(2).take(LONGEST_HEADING);
    let Some([last, _]) = opening.find(|pair| pair[1].layout.contains(Layout::OPENS_PARAGRAPH)) else { return &[] };
    let is_statement = last.layout.contains(Layout::FINAL_MARK) && !last.layout.contains(Layout::QUESTION);
    let words = last.tokens.end as usize;
    let longest = if is_statement { LONGEST_STOPPED_HEADING } else { LONGEST_HEADING };
    if words <= longest { &document.token_terms[..words] } else { &[] }
}
