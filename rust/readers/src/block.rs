//! What every reader gives, and the judgements about blocks that several of them share.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum BlockKind {
    #[default]
    Paragraph,
    /// With its level. 1 is the top.
    Heading(u8),
    Item,
    Quote,
    Caption,
    Table,
    Note,
    Reference,
    Code,
    Other,
    /// Stands for another part of the container, whose identifier is the text.
    Embedded,
}

impl BlockKind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Paragraph => "paragraph",
            Self::Heading(_) => "heading",
            Self::Item => "item",
            Self::Quote => "quote",
            Self::Caption => "caption",
            Self::Table => "table",
            Self::Note => "note",
            Self::Reference => "reference",
            Self::Code => "code",
            Self::Other => "other",
            Self::Embedded => "embedded",
        }
    }

    pub fn level(self) -> Option<u8> {
        if let Self::Heading(level) = self { Some(level) } else { None }
    }

    pub(crate) fn is_heading(self) -> bool {
        self.level().is_some()
    }

    pub(crate) fn is_running(self) -> bool {
        matches!(self, Self::Paragraph | Self::Item | Self::Quote)
    }

    /// The kind of an `inner` block that stands within this one. A list in a note is still a note.
    pub(crate) fn around(self, inner: Self) -> Self {
        if self.is_running() && inner != Self::Paragraph { inner } else { self }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Block {
    pub kind: BlockKind,
    pub text: String,
    /// Where a page starts, in bytes of `text`, and its number.
    pub page_turns: Vec<(usize, u32)>,
    /// How many bytes of the text are in links, and how many are bold.
    pub(crate) linked: usize,
    pub(crate) bold: usize,
}

#[derive(Debug, Default)]
pub struct Content {
    pub title: Option<String>,
    pub blocks: Vec<Block>,
    /// Each identifier that a link can point to, and the index of the block there.
    pub anchors: Vec<(String, usize)>,
}

/// The level of a heading that is one only by its looks: below all others.
pub(crate) const LOWEST_LEVEL: u8 = 9;
const LONGEST_HEADING: usize = 120;

impl Block {
    pub(crate) fn new(kind: BlockKind, text: impl Into<String>) -> Self {
        Self { kind, text: text.into(), ..Self::default() }
    }

    pub(crate) fn append(&mut self, separator: &str, next: Self) {
        if !self.text.is_empty() && !next.text.is_empty() {
            self.text.push_str(separator);
        }
        self.page_turns.extend(next.page_turns.iter().map(|&(at, page)| (self.text.len() + at, page)));
        self.text.push_str(&next.text);
        self.linked += next.linked;
        self.bold += next.bold;
    }

    /// About how many Latin letters would say as much.
    pub(crate) fn length(&self) -> usize {
        let starts_ideograph = |byte| (0xe3..=0xed).contains(&byte);
        self.text.bytes().map(|byte| usize::from(byte & 0xc0 != 0x80) + usize::from(starts_ideograph(byte))).sum()
    }

    /// The last character, but for closing marks and raised note numbers.
    pub(crate) fn last_mark(&self) -> Option<char> {
        self.text
            .chars()
            .rfind(|&c| !" \"'”“’‘»«›)]）」』*¹²³⁰⁴⁵⁶⁷⁸⁹\u{200b}\u{200c}\u{200e}\u{200f}\u{202c}".contains(c))
    }

    pub(crate) fn ends_sentence(&self) -> bool {
        self.last_mark().is_some_and(|mark| ".!?…؟۔。！？।॥։።။។".contains(mark))
    }

    pub(crate) fn is_bold(&self) -> bool {
        10 * self.bold >= 9 * self.text.len()
    }

    /// A menu entry, or a pointer to another page.
    pub(crate) fn is_link(&self) -> bool {
        let is_linked_sentence = self.text.ends_with(['.', '。']) && !self.text.ends_with("..") && self.length() > 80;
        10 * self.linked >= 7 * self.text.len() && !is_linked_sentence
    }

    /// How much running text a block holds, in letters. A line that is no sentence counts for little.
    pub(crate) fn prose(&self) -> usize {
        const SHORTEST_SENTENCE: usize = 20;
        const LONGEST_LABEL: usize = 160;

        if !self.kind.is_running() || self.is_link() {
            return 0;
        }
        let length = self.length();
        let unlinked = length - length * self.linked / self.text.len();
        let is_cut_short = self.text.trim_end_matches(']').ends_with('…') || self.text.ends_with("...");
        match unlinked {
            ..SHORTEST_SENTENCE => 0,
            _ if is_cut_short && length < 2 * LONGEST_LABEL => unlinked / 4,
            _ if self.ends_sentence() || length > LONGEST_LABEL => unlinked,
            _ => unlinked / 4,
        }
    }

    fn looks_like_heading(&self) -> bool {
        self.kind == BlockKind::Paragraph
            && self.is_bold()
            && !self.is_link()
            && self.length() <= LONGEST_HEADING
            && self.last_mark().is_some_and(|mark| !".!。！,،，;؛…".contains(mark))
            && self.text.contains(char::is_alphabetic)
    }
}

/// Makes a heading of each short bold line above text that is not bold, as people type one who use no styles.
pub(crate) fn promote_bold_lines(blocks: &mut [Block]) {
    for at in 0..blocks.len() {
        let next = blocks[at + 1..].iter().take(3).find(|block| block.kind.is_running() || block.kind.is_heading());
        if blocks[at].looks_like_heading() && next.is_some_and(|next| next.kind.is_running() && !next.is_bold()) {
            blocks[at].kind = BlockKind::Heading(LOWEST_LEVEL);
        }
    }
}

/// The blocks of one cell of a table.
pub(crate) type Cell = Vec<Block>;

pub(crate) const CELL_SEPARATOR: &str = " | ";
/// A cell longer than this, in several paragraphs, is part of a page's layout.
pub(crate) const LONGEST_DATUM: usize = 200;

/// A block for each row of data. A table that only frames or arranges prose gives the prose.
pub(crate) fn table_blocks(rows: Vec<Vec<Cell>>) -> Vec<Block> {
    let is_prose = |cell: &Cell| {
        let paragraphs = cell.iter().filter(|block| block.kind.is_running() && block.ends_sentence());
        paragraphs.clone().count() > 1 && paragraphs.map(Block::length).sum::<usize>() > 2 * LONGEST_DATUM
    };
    if rows.iter().all(|row| row.len() < 2) || rows.iter().flatten().any(is_prose) {
        return rows.into_iter().flatten().flatten().collect();
    }
    let joined = |parts: Vec<Block>, separator| {
        let mut whole = Block::new(BlockKind::Table, "");
        parts.into_iter().for_each(|part| whole.append(separator, part));
        whole
    };
    let row_block = |row: Vec<Cell>| joined(row.into_iter().map(|cell| joined(cell, " ")).collect(), CELL_SEPARATOR);
    rows.into_iter().map(row_block).filter(|row| !row.text.is_empty()).collect()
}

/// Whether text that is set as a listing is sentences after all.
pub(crate) fn reads_as_prose(text: &str) -> bool {
    let signs = text.bytes().filter(|byte| b"={}_<>|\\$#/*@`".contains(byte)).count();
    let calls = text.as_bytes().windows(2).filter(|pair| pair[0].is_ascii_alphanumeric() && pair[1] == b'(').count();
    let is_final = |line: &&str| {
        Block::new(BlockKind::Paragraph, *line).ends_sentence() && !line.ends_with(" .") && !line.ends_with(" ..")
    };
    let sentences = text.lines().filter(is_final).count() + text.matches(". ").count();
    let has_words = text.contains(' ') || !text.is_ascii();
    has_words && 100 * (signs + calls) <= text.len() && 12 * sentences >= text.lines().count().max(1)
}
