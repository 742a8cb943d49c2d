//! What a line of a cue has besides speech: tags, character references and descriptions of sounds.

use std::borrow::Cow;

use html5gum::{Token, Tokenizer};

use super::cues::digit;

const TAGS: [&str; 10] = ["b", "i", "u", "c", "v", "font", "lang", "ruby", "rt", "span"];
const LONGEST_VOICE: usize = 80;
const LONGEST_SOUND: usize = 60;
const ROUND_BRACKETS: [char; 4] = ['(', '（', ')', '）'];

/// The words of `line`, one space apart, and the speaker that a `<v>` tag in it names.
pub fn speech(line: &str) -> (Cow<'_, str>, Option<String>) {
    if !line.contains(['<', '{', '&', '(', '（', '[', '♪', '♫']) {
        return (squeezed(line), None);
    }
    let (text, voice) = without_tags(line);
    (without_sounds(unescaped(text).trim()).into(), voice)
}

/// Single spaces between words, and no soft hyphens.
fn squeezed(text: &str) -> Cow<'_, str> {
    let mut follows_space = true;
    let is_plain = text.chars().all(|c| {
        let is_spare = if c == ' ' { follows_space } else { c == '\u{ad}' || c.is_whitespace() };
        follows_space = c == ' ';
        !is_spare
    });
    if text.is_empty() || is_plain && !follows_space {
        return text.into();
    }
    Vec::from_iter(text.replace('\u{ad}', "").split_whitespace()).join(" ").into()
}

/// Only the tags that subtitles use go, so "a < b > c" stays.
fn without_tags(line: &str) -> (String, Option<String>) {
    let (mut text, mut voice, mut rest) = (String::with_capacity(line.len()), None, line);
    while let Some(at) = rest.find(['<', '{']) {
        text.push_str(&rest[..at]);
        rest = &rest[at..];
        if let Some((tag, after)) = enclosed(rest, ['<', '>']).filter(|(tag, _)| is_tag(tag)) {
            voice = voice.or_else(|| voice_of(tag));
            // A reading aid above a Japanese word would double it.
            rest =
                if tag.eq_ignore_ascii_case("rt") { &after[after.find('<').unwrap_or(after.len())..] } else { after };
        } else if let Some((_, after)) = enclosed(rest, ['{', '}']).filter(|(style, _)| style.starts_with('\\')) {
            rest = after;
        } else {
            text.push_str(&rest[..1]);
            rest = &rest[1..];
        }
    }
    (text + rest, voice)
}

/// What stands between the brackets that `text` opens with, if no others do; and what follows them.
fn enclosed(text: &str, [open, close]: [char; 2]) -> Option<(&str, &str)> {
    let text = text.strip_prefix(open)?;
    let (inside, rest) = text.split_at(text.find([open, close])?);
    Some((inside, rest.strip_prefix(close)?))
}

fn is_tag(tag: &str) -> bool {
    let name = tag.strip_prefix('/').unwrap_or(tag).split(|c: char| c == '.' || c.is_whitespace()).next();
    let is_digit = |c: char| digit(c).is_some();
    let is_time = tag.starts_with(is_digit) && tag.chars().all(|c| is_digit(c) || matches!(c, ':' | '.'));
    is_time || name.is_some_and(|name| TAGS.iter().any(|known| name.eq_ignore_ascii_case(known)))
}

/// The Alice of `<v.loud Alice>`.
fn voice_of(tag: &str) -> Option<String> {
    let (classes, name) = tag.strip_prefix('v')?.split_once(char::is_whitespace)?;
    let is_voice = (classes.is_empty() || classes.starts_with('.')) && name.chars().count() <= LONGEST_VOICE;
    Some(squeezed(name).into_owned()).filter(|name| is_voice && !name.is_empty())
}

fn unescaped(text: String) -> String {
    if !text.contains('&') {
        return text;
    }
    let source = text.replace('<', "&lt;");
    let strings = Tokenizer::new(source.as_str()).flatten().filter_map(|token| match token {
        Token::String(string) => Some(String::from_utf8_lossy(&string).into_owned()),
        _ => None,
    });
    strings.collect()
}

/// Sounds are described in square brackets, or in round ones around a whole line or before a dash.
pub fn without_sounds(line: &str) -> String {
    let is_sound = |inside: &str| (1..=LONGEST_SOUND).contains(&inside.chars().count());
    let after_round = line.strip_prefix(&ROUND_BRACKETS[..2]).and_then(|rest| {
        let (inside, rest) = rest.split_at(rest.find(ROUND_BRACKETS)?);
        let rest = rest.strip_prefix(&ROUND_BRACKETS[2..])?;
        let ends_turn = rest.is_empty() || rest.starts_with(char::is_whitespace) && rest.trim_start().starts_with('-');
        (is_sound(inside) && ends_turn).then_some(rest)
    });
    let (mut text, mut rest) = (String::with_capacity(line.len()), after_round.unwrap_or(line));
    while let Some(at) = rest.find('[') {
        // Before a colon, it is a speaker's name.
        let sound =
            enclosed(&rest[at..], ['[', ']']).filter(|(inside, after)| is_sound(inside) && !after.starts_with(':'));
        text.push_str(&rest[..at + usize::from(sound.is_none())]);
        rest = sound.map_or(&rest[at + 1..], |(_, after)| after);
    }
    text.push_str(rest);
    text.retain(|c| !matches!(c, '♪' | '♫'));
    squeezed(&text).into_owned()
}
