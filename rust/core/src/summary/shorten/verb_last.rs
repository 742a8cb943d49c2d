//! The clauses of a language such as Uyghur: a chain of converb clauses, and the main verb at the very end.

use std::ops::Range;

use super::clauses::*;
use super::grammar::Roles;
use super::words::{Joint, Word};
use crate::lang::Traits;
use crate::text::Shape;

/// Without a comma, a converb ends a clause only if this many words stand on either side.
const CLAUSE_WORDS: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
enum ClauseEnd {
    /// "In recent years,"
    FrontPhrase,
    Verb,
    /// "X said this:"
    Colon,
}

/// An amount this many words after a description may still depend on it.
const PHRASE_WORDS: usize = 10;
/// A cut from inside the statement starts at one of the first this many places, and ends at one of the last.
const JOINED_PLACES: usize = 16;

/// `start` is the first word of the statement.
pub fn clauses(words: &[Word], start: usize) -> Clauses {
    let chain = chain(words, start);
    let mut clauses = Clauses::whole(words);
    let (mut follows_condition, mut has_subject) = (false, false);
    for (clause, ending) in chain.iter().cloned() {
        let has = |roles| words[clause.clone()].iter().any(|word| word.is(roles));
        // Whose words follow a colon must stay, and so must what a condition is the condition of.
        let is_guarded = ending == ClauseEnd::Colon || follows_condition || has(Roles::NEGATION | Roles::CONDITION);
        let first_hedge = clause.clone().find(|&at| words[at].is(Roles::HEDGE)).unwrap_or(clause.end);
        clauses.guarded[if is_guarded { clause.start } else { first_hedge }..clause.end].fill(true);
        follows_condition = has(Roles::CONDITION) || follows_condition && ending == ClauseEnd::FrontPhrase;
        if ending == ClauseEnd::FrontPhrase {
            clauses.omissions.push(Omission { words: clause, keeps: WHOLE_CLAUSE });
        } else if ending == ClauseEnd::Verb && clause.end < words.len() {
            clauses.long_cuts.push(Omission { words: clause.end..words.len(), keeps: AT_A_COMMA });
            clauses.omissions.push(without_its_subject(words, clause, has_subject));
            has_subject = true;
        }
    }
    for pair in chain.windows(2).filter(|pair| pair[0].1 == ClauseEnd::FrontPhrase) {
        // "After an accident," says when the negated or conditional clause after it holds.
        let clause = &words[pair[1].0.clone()];
        let limits_amount = has_amount(clause) && !words[pair[0].0.end - 1].is(Roles::SOURCE);
        if limits_amount || clause.iter().any(|word| word.is(Roles::NEGATION | Roles::CONDITION)) {
            clauses.guarded[pair[0].0.clone()].fill(true);
        }
    }
    clauses.omissions.extend(dates(words, start));
    let stops = (start + 1..words.len()).map(|at| Omission { words: at..words.len(), keeps: early_stop(words, at) });
    clauses.long_cuts.extend(stops);
    clauses.long_cuts.extend(cuts_before_the_verb(words, start, &chain));
    for cuts in [&mut clauses.omissions, &mut clauses.long_cuts] {
        cuts.retain(|cut| !leans_on_what_went(&words[cut.words.end..]));
    }
    let mut clauses = clauses.spare_guarded();
    clauses.long_cuts.extend(after_a_whole_statement(words, &chain));
    clauses
}

/// A past main verb before a comma ends a statement of its own. A negation in a later converb clause cannot reach it.
fn after_a_whole_statement(words: &[Word], chain: &[(Range<usize>, ClauseEnd)]) -> Option<Omission> {
    let (last, earlier) = chain.split_last()?;
    let (clause, _) = earlier.iter().find(|it| it.1 == ClauseEnd::Verb && words[it.0.end - 1].is(Roles::PAST))?;
    let has = |range: Range<usize>, roles| words[range].iter().any(|word| word.is(roles));
    let is_qualified = has(clause.end..words.len(), Roles::CONDITION | Roles::HEDGE | Roles::CONNECTIVE)
        || has(last.0.clone(), Roles::NEGATION);
    (!is_qualified).then_some(Omission { words: clause.end..words.len(), keeps: WHOLE_CLAUSE })
}

/// "This threatens", "and also": after a cut, they would seem to speak of the words before it.
fn leans_on_what_went(rest: &[Word]) -> bool {
    let [first, second, ..] = rest else { return false };
    first.is(Roles::LINKER) || first.token.has(Traits::DANGLING) && !second.is(Roles::TIME | Roles::FRONT)
}

fn is_verb_form(word: &Word) -> bool {
    word.token.has(Traits::PREDICATE | Traits::PARTICIPLE) && word.token.info.inflection > 0
}

/// Whether the word ends the name of whoever acts, and not a part of an address or the object of the next verb.
fn ends_subject(words: &[Word], at: usize) -> bool {
    let after = &words[at + 1..words.len().min(at + 5)];
    let [next, ..] = after else { return false };
    let is_free = !next.is_enclosed && next.joint == Joint::Space && next.bracket.is_none();
    let continues = next.is(Roles::POSTPOSITION | Roles::LINKER) && !next.is(Roles::TIME) || is_verb_form(next);
    let is_address = words[at].is(Roles::PLACE) && after.iter().any(|word| word.is(Roles::PLACE));
    // Before a passive, whoever acts is the subject of some inner clause.
    let is_passive = words.last().is_some_and(|verb| verb.is(Roles::PASSIVE));
    let is_bare_compound = words[at].token.has(Traits::POSSESSIVE) && !words[at].token.has(Traits::CASE);
    let is_dated = is_bare_compound && !words[at].is(Roles::TIME) && after.iter().take(2).any(|it| it.is(Roles::TIME));
    (words[at].is(Roles::AGENT) && !is_passive || is_dated) && is_free && !continues && !is_address
}

/// A clause goes, but leaves its subject to the clauses after it.
fn without_its_subject(words: &[Word], clause: Range<usize>, has_subject: bool) -> Omission {
    match clause.clone().rfind(|&at| ends_subject(words, at)) {
        Some(subject) => Omission { words: subject + 1..clause.end, keeps: WHOLE_CLAUSE },
        None => Omission { words: clause, keeps: if has_subject { WHOLE_CLAUSE } else { HALF_A_STATEMENT } },
    }
}

/// "On the 13th of this month", where it only says when.
fn dates(words: &[Word], start: usize) -> Vec<Omission> {
    let is_part = |word: &Word| word.is(Roles::TIME) || word.token.is(Shape::NUMBER) && word.span.len() <= 2;
    let mut first = start;
    let runs = words[start..].chunk_by(|a, b| is_part(a) && is_part(b)).map(|run| {
        first += run.len();
        first - run.len()..first
    });
    let stands_alone = |run: &Range<usize>| {
        let (opening, last) = (&words[run.start], &words[run.end - 1]);
        let Some(next) = words.get(run.end) else { return false };
        let leans_back =
            run.start > start && (opening.joint == Joint::Glued || words[run.start - 1].token.is(Shape::HAS_DIGIT));
        let leans_on =
            last.is(Roles::OWNER | Roles::MODIFIER) || last.token.has(Traits::CASE) || next.is(Roles::POSTPOSITION);
        run.len() > 1
            && last.is(Roles::TIME)
            && !leans_back
            && !leans_on
            && !opening.is_enclosed
            && next.joint != Joint::Glued
    };
    runs.filter(stands_alone).map(|words| Omission { words, keeps: WHOLE_CLAUSE }).collect()
}

/// Cuts that keep the end of the statement, from a phrase on, and before it the subject or whole clauses.
fn cuts_before_the_verb(words: &[Word], start: usize, chain: &[(Range<usize>, ClauseEnd)]) -> Vec<Omission> {
    let opens_clause = |at: usize| chain.binary_search_by_key(&at, |clause| clause.0.start).is_ok();
    let mut awaits_verb = false;
    let resumptions: Vec<(usize, f32)> = (start + 1..words.len())
        .filter_map(|at| {
            let before = &words[at - 1];
            let is_object = before.is(Roles::OBJECT) && before.token.has(Traits::CASE);
            awaits_verb = is_object || awaits_verb && !is_verb_form(before);
            let keeps = if opens_clause(at) { WHOLE_CLAUSE } else { resumption(words, at).filter(|_| !awaits_verb)? };
            Some((at, keeps))
        })
        .collect();
    let heads = (start..words.len()).filter_map(|at| match at {
        _ if at == start || opens_clause(at) && words[at - 1].is(Roles::FRONT) => Some((at, HEADLESS)),
        _ => (ends_subject(words, at - 1) || opens_clause(at)).then_some((at, 1.0)),
    });
    let subject = (start..words.len()).find(|&at| ends_subject(words, at));
    let loses_subject = move |cut: &Range<usize>| subject.is_some_and(|at| cut.contains(&at));
    let cuts_from = |(from, head): (usize, f32)| {
        let tails = resumptions.iter().rev().take(JOINED_PLACES).filter(move |tail| tail.0 > from + 1);
        tails.map(move |&(to, tail)| {
            let clause_of = |at: usize| chain.partition_point(|clause| clause.0.end <= at);
            // What stays of two different clauses would read as one.
            let splices = from > start && !opens_clause(to) && (opens_clause(from) || clause_of(from) < clause_of(to));
            let keeps = if splices {
                INSIDE_A_PHRASE
            } else if loses_subject(&(from..to)) {
                HALF_A_STATEMENT
            } else {
                head
            };
            Omission { words: from..to, keeps: keeps * tail }
        })
    };
    heads.take(JOINED_PLACES).flat_map(cuts_from).collect()
}

/// What going on from this word keeps, if a phrase opens with it.
fn resumption(words: &[Word], at: usize) -> Option<f32> {
    let (before, word) = (&words[at - 1], &words[at]);
    let is_free = matches!(word.joint, Joint::Space | Joint::Comma) && !word.is_enclosed && word.bracket.is_none();
    // A verb, or the noun that it makes a compound with, needs the phrase before it.
    let is_governed = words[at..].iter().take(2).any(is_verb_form) || word.is(Roles::POSTPOSITION | Roles::LINKER);
    if !is_free
        || is_governed
        || at + CLAUSE_WORDS > words.len()
        || before.is(Roles::OWNER | Roles::PAIRING)
        || word.token.has(Traits::QUOTATIVE)
    {
        None
    } else if before.is(Roles::MODIFIER) {
        // A name can do without its description. "Readers who ... were 15%" cannot.
        let opening = &words[at..at + CLAUSE_WORDS];
        let is_name = word.token.is_content()
            && !word.token.has(Traits::CASE)
            && opening.iter().all(|it| it.joint < Joint::Comma);
        (is_name
            && !opening[1].token.is(Shape::HAS_DIGIT)
            && !has_amount(&words[at..words.len().min(at + PHRASE_WORDS)]))
        .then_some(FRONT_PHRASE)
    } else {
        (before.is(Roles::POSTPOSITION) || before.token.has(Traits::CASE) && !before.token.is(Shape::HAS_DIGIT))
            .then_some(AT_A_COMMA)
    }
}

/// The clauses in order, each with how it ends.
fn chain(words: &[Word], start: usize) -> Vec<(Range<usize>, ClauseEnd)> {
    let (mut chain, mut first) = (Vec::new(), start);
    for at in start + 1..words.len() {
        if let Some(ending) = ending(&words[first..at], &words[at..]) {
            chain.push((first..at, ending));
            first = at;
        }
    }
    chain.push((first..words.len(), ClauseEnd::Verb));
    chain
}

/// How `clause` ends, if it does before `rest`.
fn ending(clause: &[Word], rest: &[Word]) -> Option<ClauseEnd> {
    let (last, next) = (clause.last()?, &rest[0]);
    let has_comma = matches!(next.joint, Joint::Comma | Joint::Semicolon);
    let is_verb = last.token.has(Traits::PREDICATE) && last.token.info.inflection > 0;
    if next.is_enclosed {
        None
    } else if (has_comma || next.joint == Joint::Colon) && last.is(Roles::FRONT) {
        Some(ClauseEnd::FrontPhrase)
    } else if next.joint == Joint::Colon {
        Some(ClauseEnd::Colon)
    } else if has_comma {
        (is_verb || last.is(Roles::CONVERB | Roles::CONDITION)).then_some(ClauseEnd::Verb)
    } else {
        // A converb before another verb is half of a compound, such as "ëlip barmaq".
        let is_compound = rest.iter().take(2).any(|word| word.token.has(Traits::PREDICATE | Traits::PARTICIPLE));
        let has_room = clause.len() >= CLAUSE_WORDS && rest.len() >= CLAUSE_WORDS && next.joint == Joint::Space;
        let is_converb = last.is(Roles::CONVERB) && !last.is(Roles::FRONT) && !last.token.has(Traits::QUOTATIVE);
        (has_room && (is_converb && !is_compound || is_verb && next.is(Roles::LINKER))).then_some(ClauseEnd::Verb)
    }
}

/// Stopping there loses the clause's verb.
fn early_stop(words: &[Word], at: usize) -> f32 {
    let (before, word) = (&words[at - 1], &words[at]);
    let is_inside_a_name = word.is_enclosed || before.token.is(Shape::NUMBER);
    let ends_phrase = word.joint >= Joint::Comma
        || before.token.has(Traits::CASE | Traits::POSSESSIVE)
            && !before.is(Roles::OWNER | Roles::MODIFIER)
            && !word.is(Roles::POSTPOSITION);
    if matches!(word.joint, Joint::Glued | Joint::Dash | Joint::Colon) || word.bracket.is_some() && word.is_enclosed {
        0.0
    } else if !is_inside_a_name && ends_phrase {
        BETWEEN_PHRASES * HALF_A_STATEMENT
    } else {
        INSIDE_A_PHRASE
    }
}
