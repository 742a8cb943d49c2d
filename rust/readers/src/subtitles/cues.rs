//! The cues of a SubRip or WebVTT file, and their times.

/// A text, and the seconds between which it is shown.
pub struct Cue<'a> {
    pub start: f64,
    pub end: f64,
    pub text: &'a str,
}

/// `source` has `\n` for line ends.
pub fn cues(source: &str) -> Vec<Cue<'_>> {
    let (mut cues, mut offset, mut text_start) = (Vec::<Cue>::new(), 0, 0);
    for line in source.split_inclusive('\n') {
        if let Some((start, end)) = timing(line) {
            if let Some(previous) = cues.last_mut() {
                previous.text = without_next_name(&source[text_start..offset]);
            }
            text_start = offset + line.len();
            cues.push(Cue { start, end, text: &source[text_start..] });
        }
        offset += line.len();
    }
    cues.iter_mut().for_each(|cue| cue.text = before_other_blocks(cue.text));
    cues
}

/// The line above the next timing is that cue's number or name.
fn without_next_name(text: &str) -> &str {
    let lines = text.strip_suffix('\n').unwrap_or(text);
    let (before, last) = lines.rsplit_once('\n').unwrap_or(("", lines));
    let is_number = !last.trim().is_empty() && last.trim().chars().all(|c| digit(c).is_some());
    let follows_blank_line = !before.is_empty() && before.rsplit('\n').next().is_some_and(|it| it.trim().is_empty());
    if is_number || follows_blank_line { before } else { text }
}

/// WebVTT has comments and styles among its cues.
fn before_other_blocks(text: &str) -> &str {
    let opens_block = |&(at, _): &(usize, &str)| {
        let first_word = text[at..].strip_prefix("\n\n").and_then(|rest| rest.split(char::is_whitespace).next());
        matches!(first_word, Some("NOTE" | "STYLE" | "REGION"))
    };
    text.match_indices('\n').find(opens_block).map_or(text, |(at, _)| &text[..at])
}

/// "00:01:02,500 --> 00:01:04,000", and whatever follows it.
fn timing(line: &str) -> Option<(f64, f64)> {
    let (start, rest) = clock(line.trim_start_matches([' ', '\t']))?;
    let rest = rest.trim_start_matches([' ', '\t']).strip_prefix('-')?.trim_start_matches('-').strip_prefix('>')?;
    Some((start, clock(rest.trim_start_matches([' ', '\t']))?.0))
}

/// The seconds of the time that `text` opens with, and the rest. Hours and a fraction are optional.
pub fn clock(text: &str) -> Option<(f64, &str)> {
    let (first, rest) = Digits::read(text, 4)?;
    let (second, rest) = Digits::read(rest.strip_prefix(':')?, 2)?;
    let (seconds, rest) = match rest.strip_prefix(':').and_then(|rest| Digits::read(rest, 2)) {
        Some((third, rest)) => (3600 * first.value + 60 * second.value + third.value, rest),
        None if first.count <= 2 => (60 * first.value + second.value, rest),
        None => return None,
    };
    let fraction = rest.strip_prefix([',', '.', ':']).and_then(|rest| Digits::read(rest, 6));
    let (fraction, rest) = fraction.unwrap_or((Digits::default(), rest));
    let scale = 10_u64.pow(fraction.count);
    Some(((seconds * scale + fraction.value) as f64 / scale as f64, rest))
}

#[derive(Default)]
struct Digits {
    value: u64,
    count: u32,
}

impl Digits {
    /// Those that `text` opens with, if they are from one to `most`; and the rest.
    fn read(mut text: &str, most: u32) -> Option<(Self, &str)> {
        let mut digits = Self::default();
        while let Some((c, value)) = text.chars().next().and_then(|c| Some((c, digit(c)?))) {
            if digits.count == most {
                return None;
            }
            digits = Self { value: 10 * digits.value + u64::from(value), count: digits.count + 1 };
            text = &text[c.len_utf8()..];
        }
        (digits.count > 0).then_some((digits, text))
    }
}

/// Translation tools turn even the times into a language's own digits.
pub fn digit(c: char) -> Option<u32> {
    const ZEROS: [char; 9] = ['0', '٠', '۰', '०', '০', '๐', '၀', '០', '０'];
    ZEROS.into_iter().map_while(|zero| u32::from(c).checked_sub(zero.into())).find(|&value| value < 10)
}
