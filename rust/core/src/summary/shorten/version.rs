//! The best version of one sentence that fits a given room.

use std::cmp::Reverse;
use std::ops::Range;

use super::clauses::{Clauses, Omission};
use super::grammar::{Grammar, Roles};
use super::length::Length;
use super::words::{Word, words};
use super::{Piece, trimmings, verb_early, verb_last};
use crate::Characters;
use crate::document::Document;
use crate::numeric::Ranking;
use crate::text::codes::is_white_space;
use crate::text::{Shape, Text, Token};

/// Every set of this many omissions, the longest ones, is tried.
const TRIED_OMISSIONS: usize = 5;
/// The worth of a number or a word of a date. Words in quotation marks, which are often a name, count this many times.
const CIRCUMSTANCE: f32 = 0.3;
const QUOTED: f32 = 1.3;
/// "…" before the first word, which is a word itself in an unspaced script; "… " between two; and "…" after the last.
const OPENING_CUT: Length = Length { chars: 1, words: 1 };
const INNER_CUT: Length = Length { chars: 2, words: 0 };
const CLOSING_CUT: Length = Length { chars: 1, words: 0 };
/// A cut may save this much besides its own words: the gap after them, or the final mark.
const ESTIMATE_ERROR: Length = Length { chars: 3, words: 1 };

#[derive(Clone, Copy, PartialEq, Eq)]
enum Fate {
    Kept,
    /// Left out, with "…" in its place.
    Cut,
    /// Left out without a trace, being no part of the statement.
    Trimmed,
}

pub struct Version {
    fates: Vec<Fate>,
    pub length: Length,
    /// The share of the sentence's worth that it has: 1 only if nothing is cut.
    pub quality: f32,
}

/// A sentence, ready to be cut.
pub struct Cutter {
    /// The sentence and a little more. All offsets here count from its start, which is `origin` in its input.
    text: Vec<char>,
    origin: u32,
    span: Range<usize>,
    words: Vec<Word>,
    /// The first word of the statement.
    start: usize,
    /// Nothing cut, and the trimmings gone.
    whole: Vec<Fate>,
    asides: Vec<Range<usize>>,
    clauses: Clauses,
    is_verb_last: bool,
    /// By word: its own length, what the gap before it adds, and its share of the statement's worth.
    lengths: Vec<Length>,
    gaps: Vec<Length>,
    shares: Vec<f32>,
    final_mark: Length,
}

impl Cutter {
    /// `worths` are by term.
    pub fn new(document: &Document, sentence: usize, worths: &[f32]) -> Self {
        let (tokens, span) = (document.tokens_of(sentence), &document.sentences[sentence].span);
        let (source, origin, span) = (&document.sources[document.source_of(sentence)], span.start, 0..span.len());
        let tokens = &Vec::from_iter(tokens.iter().map(|&token| Token { start: token.start - origin, ..token }));
        // A caller's own sentence may end inside its last word.
        let (from, length) =
            (source.offset + origin as usize, tokens.last().map_or(0, |last| last.span().end).max(span.end));
        let text = Vec::from_iter(document.characters.chars(from..from + length + 1));
        let grammar = Grammar::of(source.language);
        let roles = grammar.map_or_else(|| vec![Roles::empty(); tokens.len()], |it| it.roles(tokens, &text));
        let words = words(&text, span.clone(), tokens, roles);
        let start = trimmings::statement_start(&words);
        let clauses = match grammar.filter(|_| !words.is_empty()) {
            Some(grammar) if grammar.is_verb_last => verb_last::clauses(&words, start),
            Some(_) => verb_early::clauses(&words, start),
            None => Clauses::whole(&words),
        };
        let (citations, mut asides): (Vec<_>, Vec<_>) =
            trimmings::asides(&words, start).partition(|aside| trimmings::is_citation(&words[aside.clone()]));
        // Without its lists, we cannot see a negation in an aside.
        asides.retain(|_| grammar.is_some());
        let mut whole = vec![Fate::Kept; words.len()];
        citations.into_iter().chain(std::iter::once(0..start)).for_each(|trimming| whole[trimming].fill(Fate::Trimmed));

        let worth = |(at, (word, &term)): (usize, (&Word, &u32))| match at {
            _ if at < start || word.bracket.is_some() => 0.0,
            _ if word.is(Roles::TIME | Roles::FRONT) || word.token.is(Shape::NUMBER) => CIRCUMSTANCE,
            _ if word.is_enclosed => QUOTED * worths[term as usize],
            _ => worths[term as usize],
        };
        let mut shares: Vec<f32> = words.iter().zip(document.terms_of(sentence)).enumerate().map(worth).collect();
        let total = shares.iter().sum::<f32>().max(f32::MIN_POSITIVE);
        shares.iter_mut().for_each(|share| *share /= total);

        let mut coded = Text::default();
        coded.set(Characters::from_iter(text[span.clone()].iter().copied()));
        let measure =
            |from: usize, to: usize| Length { chars: (to - from) as i64, words: coded.spaced_words(from..to).into() };
        let lengths: Vec<Length> = words.iter().map(|word| measure(word.span.start, word.span.end)).collect();
        let gap = |at: usize| measure(words[at - 1].span.start, words[at].span.end) - lengths[at - 1] - lengths[at];
        let gaps = (0..words.len()).map(|at| if at == 0 { Length::default() } else { gap(at) }).collect();
        let final_mark = match words.last().zip(lengths.last()) {
            Some((last, &length)) => measure(last.span.start, span.end) - length,
            None => measure(span.start, span.end),
        };
        let is_verb_last = grammar.is_some_and(|it| it.is_verb_last);
        Self {
            text,
            origin,
            span,
            words,
            start,
            whole,
            asides,
            clauses,
            is_verb_last,
            lengths,
            gaps,
            shares,
            final_mark,
        }
    }

    /// The version that keeps most in `room`, if there is one that loses no negation or condition.
    pub fn best(&self, room: Length) -> Option<Version> {
        let length = self.measure(&self.whole);
        if length.fits(room) {
            return Some(Version { fates: self.whole.clone(), length, quality: 1.0 });
        }
        let mut omissions: Vec<&Omission> = self.clauses.omissions.iter().collect();
        omissions.sort_by_key(|omission| Reverse(omission.words.len()));
        omissions.truncate(TRIED_OMISSIONS);
        let mut bare = self.whole.clone();
        self.asides.iter().for_each(|aside| bare[aside.clone()].fill(Fate::Cut));
        let versions = (0..1 << omissions.len()).filter_map(|set: u32| {
            let (mut fates, mut keeps) = (bare.clone(), super::clauses::ASIDE);
            for (_, omission) in omissions.iter().enumerate().filter(|(bit, _)| set >> bit & 1 == 1) {
                fates[omission.words.clone()].fill(Fate::Cut);
                keeps *= omission.keeps;
            }
            self.fit(fates, keeps, room)
        });
        versions.reduce(|best, other| if other.quality > best.quality { other } else { best })
    }

    /// Makes a long cut if it must: the one that keeps most.
    fn fit(&self, fates: Vec<Fate>, keeps: f32, room: Length) -> Option<Version> {
        let length = self.measure(&fates);
        // By word: the length and the share of the kept words before it.
        let mut before = vec![(Length::default(), 0.0); fates.len() + 1];
        self.kept(&fates).for_each(|(at, added)| before[at + 1] = (added, self.shares[at]));
        (1..before.len())
            .for_each(|at| before[at] = (before[at - 1].0 + before[at].0, before[at - 1].1 + before[at].1));
        let share = before[fates.len()].1.min(1.0);
        if length.fits(room) {
            return Some(Version { fates, length, quality: keeps * share });
        }
        let estimates = self.clauses.long_cuts.iter().map(|cut| {
            let (from, to) = (before[cut.words.start], before[cut.words.end]);
            let could_fit = (length - (to.0 - from.0) - ESTIMATE_ERROR).fits(room);
            if could_fit { f64::from(keeps * cut.keeps * (share - (to.1 - from.1))) } else { 0.0 }
        });
        let qualities: Vec<f64> = estimates.collect();
        Ranking::new(qualities.iter().copied()).take_while(|&cut| qualities[cut] > 0.0).find_map(|cut| {
            let mut fates = fates.clone();
            fates[self.clauses.long_cuts[cut].words.clone()].fill(Fate::Cut);
            let length = self.measure(&fates);
            length.fits(room).then_some(Version { fates, length, quality: qualities[cut] as f32 })
        })
    }

    /// For when no sentence has a sound version: the opening words, and as much as fits around each guard word.
    pub fn last_resort(&self, room: Length) -> Vec<Piece> {
        let is_guard = |at: usize| self.words.get(at).is_some_and(|it| it.is(Roles::NEGATION | Roles::CONDITION));
        let beside_guard = |reach: usize, at: usize| {
            (0..=reach).any(|step| is_guard(if self.is_verb_last { at + step } else { at.wrapping_sub(step) }))
        };
        let in_guarded_clause = |at: usize| self.clauses.guarded[at] || is_guard(at);
        let reserves: [&dyn Fn(usize) -> bool; 4] =
            [&in_guarded_clause, &|at| beside_guard(4, at), &|at| beside_guard(1, at), &is_guard];
        let version = reserves.iter().find_map(|is_reserved| self.opening_with(is_reserved, room));
        self.in_input(version.map_or_else(|| self.first_letters(room), |fates| self.pieces_of(&fates)))
    }

    /// The reserved words and the longest opening that fits with them, if one word does.
    fn opening_with(&self, is_reserved: &dyn Fn(usize) -> bool, room: Length) -> Option<Vec<Fate>> {
        let reserved: Vec<bool> = (0..self.words.len()).map(is_reserved).collect();
        let until = |stop: usize| -> Vec<Fate> {
            let fate = |(at, &fate): (usize, _)| {
                if fate == Fate::Kept && at >= stop && !reserved[at] { Fate::Cut } else { fate }
            };
            self.whole.iter().enumerate().map(fate).collect()
        };
        let stops: Vec<usize> = (self.start + 1..self.words.len()).collect();
        let fitting = stops.partition_point(|&stop| self.measure(&until(stop)).fits(room));
        // An opening that ends in a content word reads better, if it is not much shorter.
        let mut longest = stops[..fitting].iter().rev().take(4);
        let stop = longest.clone().find(|&&stop| self.words[stop - 1].token.is_content()).or(longest.next())?;
        Some(until(*stop)).filter(|fates| self.measure(fates).fits(room))
    }

    /// As much of the first word as fits. One word makes no statement, so it can misstate none.
    fn first_letters(&self, room: Length) -> Vec<Piece> {
        let first = self.words.get(self.start).map_or(self.span.clone(), |word| word.span.clone());
        let letters = self.text[first.clone()].iter().take_while(|&&letter| !is_white_space(letter)).count();
        let has_one_word = self.lengths.get(self.start).is_some_and(|length| length.words <= room.words);
        let count = letters.min(if has_one_word { room.chars as usize - 1 } else { 1 }).max(1);
        let kept = Piece::Kept(first.start as u32..(first.start + count) as u32);
        if (count as i64) < room.chars { vec![kept, Piece::Mark("…")] } else { vec![kept] }
    }

    /// Each word that is kept, with what it adds to the length of those before it.
    fn kept<'b>(&'b self, fates: &'b [Fate]) -> impl Iterator<Item = (usize, Length)> + 'b {
        let (mut is_first, mut follows_cut) = (true, false);
        fates.iter().enumerate().filter_map(move |(at, &fate)| {
            follows_cut |= fate == Fate::Cut;
            (fate == Fate::Kept).then(|| {
                let before = match (std::mem::take(&mut is_first), std::mem::take(&mut follows_cut)) {
                    (true, true) => OPENING_CUT,
                    (true, false) => Length::default(),
                    (false, true) => INNER_CUT,
                    (false, false) => self.gaps[at],
                };
                (at, before + self.lengths[at])
            })
        })
    }

    fn measure(&self, fates: &[Fate]) -> Length {
        let closing = if ends_in_cut(fates) { CLOSING_CUT } else { self.final_mark };
        self.kept(fates).fold(closing, |sum, (_, added)| sum + added)
    }

    pub fn pieces(&self, version: &Version) -> Vec<Piece> {
        self.in_input(self.pieces_of(&version.fates))
    }

    fn in_input(&self, mut pieces: Vec<Piece>) -> Vec<Piece> {
        for piece in &mut pieces {
            if let Piece::Kept(span) = piece {
                *span = self.origin + span.start..self.origin + span.end;
            }
        }
        pieces
    }

    fn pieces_of(&self, fates: &[Fate]) -> Vec<Piece> {
        let (mut pieces, mut follows_cut) = (Vec::new(), false);
        for (at, word) in self.words.iter().enumerate() {
            follows_cut |= fates[at] == Fate::Cut;
            if fates[at] != Fate::Kept {
                continue;
            }
            let is_first = pieces.is_empty();
            let is_apart = std::mem::take(&mut follows_cut);
            if is_apart {
                pieces.push(Piece::Mark(if is_first { "…" } else { "… " }));
            }
            let from = if is_first || is_apart { word.span.start } else { self.words[at - 1].span.end };
            self.keep(from..word.span.end, &mut pieces);
        }
        if follows_cut {
            pieces.push(Piece::Mark("…"));
        } else {
            self.keep(self.words.last().map_or(self.span.start, |last| last.span.end)..self.span.end, &mut pieces);
        }
        pieces
    }

    /// Adds the characters to the last piece if they follow it in the text, and else as a piece of their own.
    fn keep(&self, span: Range<usize>, pieces: &mut Vec<Piece>) {
        if let Some(Piece::Kept(last)) = pieces.last_mut()
            && last.end as usize == span.start
        {
            last.end = span.end as u32;
        } else if let Some(start) = span.clone().find(|&at| !is_white_space(self.text[at])) {
            pieces.extend((start > span.start).then_some(Piece::Mark(" ")));
            pieces.push(Piece::Kept(start as u32..span.end as u32));
        }
    }
}

fn ends_in_cut(fates: &[Fate]) -> bool {
    fates.iter().rfind(|&&fate| fate != Fate::Trimmed) == Some(&Fate::Cut)
}
