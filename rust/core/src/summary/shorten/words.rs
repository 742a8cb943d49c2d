//! A sentence as a row of words, each with the marks that cling to it and the mark that parts it from the one before.

use std::ops::Range;

use super::grammar::Roles;
use crate::lang::is_unspaced;
use crate::text::codes::is_white_space;
use crate::text::{Shape, Token};

/// What stands between a word and the one before, from the weakest to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Joint {
    /// Nothing, a slash or a hyphen: the two are read as one.
    Glued,
    Space,
    Comma,
    Dash,
    Semicolon,
    Colon,
}

pub struct Word {
    /// With its quotation marks, brackets and signs, but without a comma or the sentence's final mark.
    pub span: Range<usize>,
    pub token: Token,
    pub roles: Roles,
    pub joint: Joint,
    /// Whether the joint is inside quotation marks or brackets.
    pub is_enclosed: bool,
    /// The opening bracket that the word stands in, outside any quotation.
    pub bracket: Option<char>,
}

impl Word {
    pub fn is(&self, roles: Roles) -> bool {
        self.roles.intersects(roles)
    }

    pub fn is_capitalized(&self) -> bool {
        self.token.is(Shape::CAPITALIZED)
    }
}

const BRACKETS: [(char, char); 4] = [('(', ')'), ('[', ']'), ('（', '）'), ('【', '】')];
const QUOTES: [(char, char); 7] =
    [('"', '"'), ('„', '“'), ('“', '”'), ('«', '»'), ('‹', '›'), ('《', '》'), ('「', '」')];

fn separator(mark: char) -> Option<Joint> {
    match mark {
        ',' | '،' | '，' => Some(Joint::Comma),
        '—' | '–' | '―' | '_' | 'ـ' => Some(Joint::Dash),
        ';' | '؛' | '；' => Some(Joint::Semicolon),
        ':' | '：' => Some(Joint::Colon),
        '-' | '、' => Some(Joint::Space),
        _ => is_white_space(mark).then_some(Joint::Space),
    }
}

/// What lies between two words: `..left_end` clings to the first, and `right_start..` to the second.
struct Between {
    left_end: usize,
    right_start: usize,
    joint: Joint,
    is_enclosed: bool,
}

/// The quotation marks and brackets that are open, as pairs of the opening and the closing mark.
#[derive(Default)]
struct Nesting(Vec<(char, char)>);

impl Nesting {
    fn read(&mut self, text: &[char], gap: Range<usize>) -> Between {
        let (mut first_break, mut last_break, mut opened, mut closed) = (None, None, None, gap.start);
        let (mut joint, mut is_enclosed) = (Joint::Glued, !self.0.is_empty());
        for at in gap.clone() {
            let mark = text[at];
            // A straight quotation mark opens only if something follows it closely.
            let can_open = mark != '"' || text.get(at + 1).is_some_and(|&next| separator(next).is_none());
            if self.0.pop_if(|open| open.1 == mark).is_some() {
                (closed, opened) = (at + 1, None);
                is_enclosed &= !self.0.is_empty();
            } else if let Some(&pair) = BRACKETS.iter().chain(&QUOTES).find(|pair| pair.0 == mark && can_open) {
                self.0.push(pair);
                opened.get_or_insert(at);
            } else if let Some(kind) = separator(mark) {
                let is_minus = mark == '-' && at + 1 == gap.end && at > gap.start && is_white_space(text[at - 1]);
                if !is_minus {
                    first_break.get_or_insert(at);
                    last_break = Some(at + 1);
                }
                joint = joint.max(kind);
            }
        }
        let marks = &text[gap.clone()];
        if marks.contains(&'-') && joint == Joint::Space {
            let is_dash =
                marks.windows(2).any(|it| it == ['-', '-']) || marks.windows(3).any(|it| it == [' ', '-', ' ']);
            joint = if is_dash { Joint::Dash } else { Joint::Glued };
        }
        let right_start = opened.into_iter().chain(last_break).min().unwrap_or(gap.end).max(closed);
        let left_end = first_break.unwrap_or(right_start).max(closed).min(right_start);
        Between { left_end, right_start, joint, is_enclosed }
    }

    fn bracket(&self) -> Option<char> {
        self.0.first().filter(|pair| BRACKETS.contains(pair)).map(|pair| pair.0)
    }
}

/// The words of the sentence at `span` of `text`.
pub fn words(text: &[char], span: Range<usize>, tokens: &[Token], roles: Vec<Roles>) -> Vec<Word> {
    let (mut words, mut nesting): (Vec<Word>, _) = (Vec::with_capacity(tokens.len()), Nesting::default());
    let mut from = span.start;
    for (&token, roles) in tokens.iter().zip(roles) {
        let start = (token.start as usize).clamp(from, span.end);
        let Between { left_end, mut right_start, mut joint, is_enclosed } = nesting.read(text, from..start);
        match words.last_mut() {
            Some(before) => before.span.end = left_end,
            None => right_start = span.start,
        }
        if joint == Joint::Glued && from == start && text.get(start).is_some_and(|&letter| is_unspaced(letter)) {
            joint = Joint::Space;
        }
        let is_inside_a_number = start == from + 1
            && from > span.start
            && text[from - 1].is_numeric()
            && token.is(Shape::HAS_DIGIT)
            && joint > Joint::Space;
        if is_inside_a_number || roles.contains(Roles::SUFFIX) && joint == Joint::Space {
            joint = Joint::Glued;
        }
        from = (token.end() as usize).clamp(start, span.end);
        words.push(Word { span: right_start..from, token, roles, joint, is_enclosed, bracket: nesting.bracket() });
    }
    if let Some(last) = words.last_mut() {
        let is_final =
            |&at: &usize| matches!(text[at], '.' | '!' | '?' | '؟' | '。' | '！' | '？') || is_white_space(text[at]);
        last.span.end = (from..span.end).rfind(|at| !is_final(at)).map_or(from, |at| at + 1);
    }
    words
}
