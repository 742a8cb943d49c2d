//! Collects the text between two block boundaries, and cuts it at the line breaks that end a paragraph.

use std::mem::take;

use crate::block::{Block, BlockKind};

/// How a run of text is set.
#[derive(Clone, Copy, Default)]
pub(crate) struct Look {
    pub is_link: bool,
    pub is_bold: bool,
    pub baseline: Baseline,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Baseline {
    #[default]
    Normal,
    Raised,
    Lowered,
}

#[derive(Default)]
pub(crate) struct Passage {
    lines: Vec<Block>,
    line: Block,
    wants_space: bool,
}

impl Passage {
    /// Adds text, with one space for each run of white space, and without soft hyphens or control characters.
    pub fn push(&mut self, text: &str, look: Look) {
        let before = self.line.text.len();
        match look.baseline {
            Baseline::Normal => self.push_words(text),
            baseline => self.push_words(&shifted(text, baseline)),
        }
        let added = self.line.text.len() - before;
        self.line.linked += if look.is_link { added } else { 0 };
        self.line.bold += if look.is_bold { added } else { 0 };
    }

    fn push_words(&mut self, text: &str) {
        let mut rest = text;
        while !rest.is_empty() {
            let (clean, tail) = rest.split_at(clean_prefix(rest));
            self.push_clean(clean);
            let mut characters = tail.chars();
            match characters.next() {
                Some(c) if c.is_whitespace() => self.wants_space = true,
                Some(c) if !c.is_control() && c != '\u{ad}' && c != '\u{feff}' => {
                    self.push_clean(c.encode_utf8(&mut [0; 4]));
                }
                _ => {}
            }
            rest = characters.as_str();
        }
    }

    fn push_clean(&mut self, text: &str) {
        if !text.is_empty() {
            if take(&mut self.wants_space) && !self.line.text.is_empty() {
                self.line.text.push(' ');
            }
            self.line.text.push_str(text);
        }
    }

    pub fn space(&mut self) {
        self.wants_space = true;
    }

    pub fn break_line(&mut self) {
        let follows_text = self.lines.last().is_some_and(|line| !line.text.is_empty());
        if !self.line.text.is_empty() {
            self.lines.push(take(&mut self.line));
        } else if follows_text {
            self.lines.push(Block::default());
        }
    }

    /// A page starts here, or with the next text that comes.
    pub fn turn_page(&mut self, page: u32) {
        self.line.page_turns.push((self.line.text.len(), page));
    }

    pub fn is_at_line_start(&self) -> bool {
        self.line.text.is_empty()
    }

    pub fn is_empty(&self) -> bool {
        self.line.text.is_empty() && self.lines.is_empty()
    }

    /// Moves what was collected to `blocks`.
    pub fn finish(&mut self, kind: BlockKind, blocks: &mut Vec<Block>) {
        if self.is_empty() {
            return;
        }
        self.break_line();
        let is_one_piece = kind.is_heading() || kind == BlockKind::Table;
        let width = if self.lines.len() > 1 { self.lines.iter().map(Block::length).max().unwrap_or(0) } else { 0 };
        let mut lines = self.lines.drain(..).peekable();
        let mut block = Block::new(kind, "");
        while let Some(line) = lines.next() {
            let goes_on = lines.peek().is_some_and(|next| is_one_piece || is_wrapped(&line, next, width));
            if block.text.is_empty() {
                block = Block { kind, ..line };
            } else {
                block.append(if is_one_piece { " " } else { "\n" }, line);
            }
            if !goes_on && !block.text.is_empty() {
                blocks.push(take(&mut block));
            }
        }
    }
}

/// `text` on one line, or nothing if it is blank.
pub(crate) fn one_line(text: &str) -> Option<String> {
    let mut passage = Passage::default();
    passage.push_words(text);
    (!passage.is_empty()).then_some(passage.line.text)
}

/// The length of the start of `text` that can be copied as it is. Most text is, so it is passed over by the byte.
fn clean_prefix(text: &str) -> usize {
    // These bytes start the Unicode spaces, the soft hyphen, the byte-order mark and the control characters.
    let needs_care = |byte: u8| (byte <= b' ') | matches!(byte, 0x7f | 0xc2 | 0xe1..=0xe3 | 0xef);
    let bytes = text.as_bytes();
    let mut at = 0;
    while at < bytes.len() {
        let is_lone_space = || bytes[at] == b' ' && at > 0 && bytes.get(at + 1).is_some_and(|&next| !needs_care(next));
        if needs_care(bytes[at]) && !is_lone_space() {
            break;
        }
        at += 1;
    }
    at
}

/// Whether the break after `line` is inside a sentence. `width` is the length of the longest line around it.
fn is_wrapped(line: &Block, next: &Block, width: usize) -> bool {
    const COLUMN_WIDTHS: std::ops::RangeInclusive<usize> = 55..=135;

    let Some(mark) = line.last_mark() else { return false };
    if next.text.is_empty() || line.ends_sentence() || line.is_bold() != next.is_bold() || line.is_link() {
        return false;
    }
    let fills_column = COLUMN_WIDTHS.contains(&width) && 4 * line.length() >= 3 * width;
    let starts_item = next.text.starts_with(|c: char| c.is_numeric() || "-–•·*(".contains(c));
    ",،，、".contains(mark)
        || !":：".contains(mark) && (next.text.starts_with(char::is_lowercase) || fills_column && !starts_item)
}

/// Raised or lowered text, written so that it does not fuse with what stands before it: 10⁵, H₂O, e^(x+1).
pub(crate) fn shifted(text: &str, baseline: Baseline) -> String {
    const PLAIN: &str = "0123456789+-−–=()";
    let (forms, sign) = if baseline == Baseline::Raised {
        ("⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾", '^')
    } else {
        ("₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎", '_')
    };
    let form = |c: char| PLAIN.chars().zip(forms.chars()).find(|&(plain, _)| plain == c).map(|(_, form)| form);
    if let Some(small) = text.chars().map(|c| form(c).or(" ,".contains(c).then_some(c))).collect() {
        return small;
    }
    let core = text.trim();
    let is_ending = matches!(core, "st" | "nd" | "rd" | "th" | "e" | "er" | "re" | "ème" | "es" | "o" | "a" | "me");
    let is_small_print = core.chars().count() > 12;
    if is_small_print || !core.contains(char::is_alphanumeric) || is_ending && baseline == Baseline::Raised {
        return text.to_owned();
    }
    let written =
        if core.chars().all(char::is_alphanumeric) { format!("{sign}{core}") } else { format!("{sign}({core})") };
    text.replacen(core, &written, 1)
}
