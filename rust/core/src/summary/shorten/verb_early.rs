//! The clauses of a language such as English, whose subject and verb come first and whose details trail.

use super::clauses::*;
use super::grammar::Roles;
use super::words::{Joint, Word};
use crate::lang::Traits;
use crate::text::Shape;

/// Insertions are sought after this many marks at most, which keeps the time linear.
const MOST_MARKS: usize = 8;

/// `start` is the first word of the statement.
pub fn clauses(words: &[Word], start: usize) -> Clauses {
    let statement = Statement { words, start };
    let mut clauses = Clauses::whole(words);
    let source = statement.source();
    statement.guard(&mut clauses, source);
    let (front, main_verb) = (statement.front_phrase(), statement.main_verb());
    clauses.omissions.extend(front.map(|end| Omission { words: start..end, keeps: FRONT_PHRASE }));
    clauses.omissions.extend(statement.insertions());
    for at in start + 1..source {
        let is_complete = main_verb.is_some_and(|verb| verb + 1 < at);
        let keeps = statement.stop(at) * if is_complete { 1.0 } else { HALF_A_STATEMENT };
        clauses.long_cuts.push(Omission { words: at..source, keeps });
    }
    clauses.spare_guarded()
}

struct Statement<'a> {
    words: &'a [Word],
    start: usize,
}

impl Statement<'_> {
    fn is_verb(&self, at: usize) -> bool {
        let word = &self.words[at];
        let is_marked = word.token.has(Traits::PREDICATE)
            || word.token.is_content() && word.token.info.traits.level(Traits::VERB_LEVEL) == 3;
        (is_marked || word.is(Roles::VERB | Roles::HEDGE)) && !word.is_capitalized() && word.bracket.is_none()
    }

    /// Whether punctuation parts two clauses before this word. The comma of "Dhaka, Bangladesh" does not.
    fn is_break(&self, at: usize) -> bool {
        let (before, word) = (&self.words[at - 1], &self.words[at]);
        let both = |shape| before.token.is(shape) && word.token.is(shape);
        let is_inside_a_name = word.joint <= Joint::Dash && (both(Shape::CAPITALIZED) || both(Shape::NUMBER));
        word.joint >= Joint::Comma && !word.is_enclosed && !is_inside_a_name
    }

    fn next_break(&self, after: usize) -> usize {
        (after + 1..self.words.len()).find(|&at| self.is_break(at)).unwrap_or(self.words.len())
    }

    /// Whether the word opens a clause that no negation or condition before it reaches.
    fn opens_clause(&self, at: usize) -> bool {
        self.is_break(at) && (self.words[at].joint > Joint::Comma || self.words[at].is(Roles::LINKER))
    }

    /// The first verb outside an opening "While ...," and an inserted ", who ...,".
    fn main_verb(&self) -> Option<usize> {
        let (mut first, count) = (self.start, self.words.len());
        let mut inner_verb = None;
        while first < count {
            let end = self.next_break(first);
            let verb = (first.max(self.start + 1)..end).find(|&at| self.is_verb(at));
            if verb.is_some() && !self.words[first].is(Roles::LINKER) {
                return verb;
            }
            (first, inner_verb) = (end, inner_verb.or(verb));
        }
        inner_verb
    }

    fn source(&self) -> usize {
        let count = self.words.len();
        let last_break =
            (self.start + 1..count).rfind(|&at| self.words[at].joint == Joint::Comma && !self.words[at].is_enclosed);
        let is_source = |&at: &usize| {
            let clause = &self.words[at..];
            let has = |roles| clause.iter().any(|word| word.is(roles));
            clause.len() <= SOURCE_WORDS && has(Roles::HEDGE | Roles::DOUBT) && !clause[0].is(Roles::LINKER)
        };
        last_break.filter(is_source).unwrap_or(count)
    }

    fn guard(&self, clauses: &mut Clauses, source: usize) {
        let Self { words, start } = *self;
        let opening_end = words[start].is(Roles::CONDITION | Roles::FRONT).then(|| self.next_break(start));
        let (mut clause_start, mut is_governed, mut is_inner) = (start, false, false);
        let mut has_verb = false;
        for at in start..words.len() {
            let word = &words[at];
            if at > start && self.is_break(at) {
                (clause_start, is_inner) = (at, false);
                is_governed &= !self.opens_clause(at) && opening_end != Some(at);
            }
            is_governed |= word.is(Roles::NEGATION | Roles::CONDITION);
            // A hedge in a clause of its own, as in ", which he said was", goes with that clause.
            is_inner |= at > start && word.is(Roles::LINKER) && (at == clause_start || has_verb);
            let hedges = word.is(Roles::DOUBT) || word.is(Roles::HEDGE) && (!is_inner || at + 1 == words.len());
            has_verb |= self.is_verb(at);
            clauses.guarded[at] = is_governed || hedges || at >= source;
            if hedges && at == clause_start {
                // "according to" needs its source.
                is_governed = at > start;
            }
        }
    }

    /// The end of a phrase before the subject: "After the vote, | the mayor left".
    fn front_phrase(&self) -> Option<usize> {
        let end = self.next_break(self.start);
        let subject = self.words.get(end).filter(|word| word.joint == Joint::Comma)?;
        let has_verb = (end + 1..self.next_break(end)).any(|at| self.is_verb(at));
        let opens_subject = subject.is(Roles::ARTICLE) || subject.is_capitalized();
        (self.words[self.start].is(Roles::FRONT) && opens_subject && has_verb && !has_amount(&self.words[end..]))
            .then_some(end)
    }

    /// What stands between two dashes, or between two commas before a verb: "Li, who led the team, said".
    fn insertions(&self) -> Vec<Omission> {
        let words = self.words;
        let marks: Vec<usize> = (self.start + 1..words.len())
            .filter(|&at| words[at].joint >= Joint::Comma && !words[at].is_enclosed)
            .collect();
        let insertion = |place: usize| {
            let first = marks[place];
            // A relative clause may have commas of its own.
            let reach = if words[first].is(Roles::LINKER) && words[first].joint == Joint::Comma { 3 } else { 1 };
            let last = (place + 1..marks.len()).take(reach).find(|&it| self.is_verb(marks[it])).unwrap_or(place + 1);
            let &end = marks.get(last)?;
            let clause_end = marks.get(last + 1).copied().unwrap_or(words.len());
            let resumes = self.is_verb(end) && !words[end].is(Roles::HEDGE) && clause_end - end > 3;
            let has_no_verb_yet = !(self.start..first).any(|at| self.is_verb(at));
            let is_inserted = match (words[first].joint, words[end].joint) {
                (Joint::Dash, Joint::Dash) => true,
                (Joint::Comma, Joint::Comma) => resumes && has_no_verb_yet,
                _ => false,
            };
            is_inserted.then_some(Omission { words: first..end, keeps: WHOLE_CLAUSE })
        };
        (0..marks.len().min(MOST_MARKS)).filter_map(insertion).collect()
    }

    /// What stopping before the word keeps.
    fn stop(&self, at: usize) -> f32 {
        let (before, word) = (&self.words[at - 1], &self.words[at]);
        let ends_phrase = before.token.is_content() && !self.is_verb(at - 1);
        if word.joint == Joint::Glued || word.bracket.is_some() && word.is_enclosed {
            0.0
        } else if self.opens_clause(at) && word.joint != Joint::Colon {
            WHOLE_CLAUSE
        } else if self.is_break(at) {
            AT_A_COMMA
        } else if ends_phrase
            && !word.token.is_content()
            && !word.token.has(Traits::LINK)
            && !word.token.is(Shape::NUMBER)
            && !self.is_verb(at)
        {
            let keeps = if word.is(Roles::LINKER) && word.is(Roles::FRONT) { AT_A_COMMA } else { BETWEEN_PHRASES };
            if word.is_enclosed { keeps * AT_A_COMMA } else { keeps }
        } else if before.token.is_content() {
            INSIDE_A_PHRASE
        } else {
            AFTER_A_STOP_WORD
        }
    }
}
