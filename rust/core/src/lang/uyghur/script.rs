//! Conversion between the Arabic, Latin and Cyrillic scripts.

use super::alphabet::{self, FOREIGN_C, HAMZA, Script, is_apostrophe, is_vowel};
use super::normalize::normalize;
use super::word::is_known;
use super::writing::{Cased, NO_HAMZA, needs_hamza, write_word};
use crate::lang::foreign::TOP_LEVEL_DOMAINS;

const SCRIPTS: [Script; 3] = [Script::Arabic, Script::Cyrillic, Script::Latin];
const MARKS: [(char, char); 3] = [('،', ','), ('؛', ';'), ('؟', '?')];

/// `text` with its Uyghur words in the script `to`. Foreign words, URLs and e-mail addresses stay as they are.
pub fn convert(text: &[char], to: Script) -> String {
    let counts = count_letters(text);
    // Latin words turn up in text of any script, and Cyrillic ones in Arabic script, but seldom the reverse.
    let total: usize = counts.iter().sum();
    let source = SCRIPTS.into_iter().find(|&script| counts[script as usize] * 10 >= total).unwrap_or(Script::Latin);
    let mut out = String::with_capacity(text.len() * 2);
    let mut letters = Vec::new();
    for line in text.split_inclusive(|&c| c == '\n') {
        let mixed = counts[source as usize] < total;
        let from = if mixed { script_of_line(line, source) } else { source };
        for (piece, is_address) in pieces(line) {
            if is_address || (from == to && !mixed) {
                out.extend(piece);
            } else if piece.iter().all(|&c| c.is_ascii() || alphabet::standard(c).is_some()) {
                convert_piece(piece, from, to, &mut letters, &mut out);
            } else if from == to && !piece.iter().any(|&c| is_in_arabic_word(c) && to != Script::Arabic) {
                out.extend(piece);
            } else if from == Script::Arabic && !piece.iter().any(|&c| is_in_arabic_word(c)) {
                convert_piece(piece, from, to, &mut letters, &mut out);
            } else {
                convert_piece(&normalize(piece), from, to, &mut letters, &mut out);
            }
        }
    }
    out
}

/// Whether `c` is an Arabic letter, a tatweel or a presentation form.
fn is_in_arabic_word(c: char) -> bool {
    matches!(c, 'ـ' | '\u{fb50}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}') || Script::of(c) == Some(Script::Arabic)
}

fn count_letters(text: &[char]) -> [usize; 3] {
    let mut counts = [0; 3];
    for (piece, _) in pieces(text).filter(|&(_, is_address)| !is_address) {
        for &c in piece {
            if let Some(script) = if is_in_arabic_word(c) { Some(Script::Arabic) } else { Script::of(c) } {
                counts[script as usize] += 1;
            }
        }
    }
    counts
}

/// A line mostly in another script than the rest is converted too, but only if its words are Uyghur.
fn script_of_line(line: &[char], source: Script) -> Script {
    let counts = count_letters(line);
    let main = SCRIPTS.into_iter().max_by_key(|&script| counts[script as usize]).unwrap_or(source);
    if main == source || counts[main as usize] == 0 {
        return source;
    }
    let words = line.split(|&c| Script::of(c) != Some(main) && !is_apostrophe(c)).filter(|word| word.len() > 3);
    let (known, all) = words
        .take(64)
        .fold((0, 0), |(known, all), word| (known + usize::from(is_known(&String::from_iter(word))), all + 1));
    if main == Script::Arabic || (known >= 2 && known * 3 >= all * 2) { main } else { source }
}

/// Cuts `text` into runs of printable ASCII that are addresses, and the words and spaces around them.
fn pieces(mut text: &[char]) -> impl Iterator<Item = (&[char], bool)> {
    std::iter::from_fn(move || {
        let token = text.iter().position(|c| c.is_whitespace()).unwrap_or(text.len());
        (!text.is_empty()).then(|| {
            let spaces = text[token..].iter().take_while(|c| c.is_whitespace()).count();
            let (piece, rest) = text.split_at(token + spaces);
            text = rest;
            piece
        })
    })
    .flat_map(|token| {
        let (start, end) = address(token).unwrap_or((token.len(), token.len()));
        [(&token[..start], false), (&token[start..end], true), (&token[end..], false)]
    })
    .filter(|(piece, _)| !piece.is_empty())
}

/// Where in `token` a URL, e-mail address or domain name lies.
fn address(token: &[char]) -> Option<(usize, usize)> {
    let is_at = |at: usize, text: &str| {
        text.chars().enumerate().all(|(i, c)| token.get(at + i).is_some_and(|found| found.eq_ignore_ascii_case(&c)))
    };
    let is_word = |at: usize| token.get(at).is_some_and(|c| c.is_alphanumeric());
    let anchor = (1..token.len()).find(|&at| match token[at] {
        ':' => is_at(at, "://"),
        '@' => is_word(at - 1) && token.get(at + 1).is_some_and(char::is_ascii_alphanumeric),
        '.' => {
            (at >= 3 && is_at(at - 3, "www") && is_word(at + 1))
                // On its own, biz is the word for "we" after a full stop that lacks its space.
                || is_at(at, ".biz/")
                || (token[at - 1].is_ascii_alphanumeric()
                    && TOP_LEVEL_DOMAINS.iter().any(|name| {
                        is_at(at + 1, name) && token.get(at + 1 + name.len()).is_none_or(|c| !is_latin(*c))
                    }))
        }
        _ => false,
    })?;
    let start = token[..anchor].iter().rposition(|&c| !c.is_ascii_graphic() && !is_latin(c)).map_or(0, |at| at + 1);
    // A path may be in any script, but letters of another script right after a host name are a suffix.
    let mut slashes = if token[anchor] == ':' { -2 } else { 0 };
    let length = token[anchor..].iter().take_while(|&&c| {
        slashes += i64::from(c == '/');
        c.is_ascii_graphic() || (slashes > 0 && c.is_alphanumeric())
    });
    let end = anchor + length.count();
    Some((start, end - token[anchor..end].iter().rev().take_while(|c| matches!(c, ',' | ';' | '?')).count()))
}

fn is_latin(c: char) -> bool {
    Script::of(c) == Some(Script::Latin)
}

fn convert_piece(piece: &[char], from: Script, to: Script, letters: &mut Vec<Cased>, out: &mut String) {
    let is_code = from == Script::Latin && is_code(piece);
    let mut at = 0;
    while let Some(&c) = piece.get(at) {
        let Some(script) = Script::of(c) else {
            let in_number = at > 0 && piece[at - 1].is_numeric() && piece.get(at + 1).is_some_and(|c| c.is_numeric());
            out.push(match MARKS.iter().find(|&&(arabic, other)| c == arabic || c == other) {
                Some(&(_, other)) if to != Script::Arabic => other,
                Some(&(arabic, _)) if from != to && !in_number => arabic,
                _ => c,
            });
            at += 1;
            continue;
        };
        let word = &piece[at..at + word_length(&piece[at..], script)];
        let is_uyghur = script == Script::Arabic || (script == from && !is_code);
        if is_uyghur && script != to && read_word(word, script, letters) {
            write_word(letters, 0, to, out);
        } else {
            out.extend(word);
        }
        at += word.len();
    }
}

/// Names such as H5N1 and MP3 have a digit right after a capital.
fn is_code(piece: &[char]) -> bool {
    piece.windows(2).any(|pair| pair[0].is_ascii_uppercase() && pair[1].is_ascii_digit())
}

fn word_length(text: &[char], script: Script) -> usize {
    let in_script = |at: usize| text.get(at).is_some_and(|&c| Script::of(c) == Some(script));
    let joins = |at: usize| match text.get(at) {
        Some('\u{64b}'..='\u{652}') => script == Script::Arabic,
        Some(&NO_HAMZA) => true,
        Some(&c) => script != Script::Arabic && is_apostrophe(c) && in_script(at + 1),
        None => false,
    };
    (1..).find(|&at| !in_script(at) && !joins(at)).unwrap_or(text.len())
}

/// Fills `letters` with the Arabic-script spelling of `word`. False if the word has a letter that Uyghur lacks.
fn read_word(word: &[char], script: Script, letters: &mut Vec<Cased>) -> bool {
    letters.clear();
    let (mut at, mut after_apostrophe) = (0, false);
    while let Some(&c) = word.get(at) {
        let Some((first, second, width)) = alphabet::read(&word[at..]) else {
            if Script::of(c).is_some() && !matches!(c, 'ь' | 'Ь') {
                return false;
            }
            (at, after_apostrophe) = (at + 1, is_apostrophe(c));
            continue;
        };
        if first == FOREIGN_C {
            return false;
        }
        let capital = script != Script::Arabic && c.is_uppercase();
        let following = || alphabet::read(&word[at + width..]).map(|(letter, ..)| letter);
        let is_implied =
            |letters: &[Cased]| needs_hamza(letters, first, following()) && word.get(at + 1) != Some(&NO_HAMZA);
        if script != Script::Arabic && is_vowel(first) && (after_apostrophe || is_implied(letters)) {
            letters.push((HAMZA, capital));
        }
        letters.push((first, capital));
        letters.extend(second.map(|second| (second, capital && word.iter().all(|c| !c.is_lowercase()))));
        (at, after_apostrophe) = (at + width, false);
    }
    true
}
