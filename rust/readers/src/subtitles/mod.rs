//! SubRip and WebVTT. Cues are joined into paragraphs, so that a sentence stays whole across them.

mod cues;
mod lines;
mod markup;
mod speakers;

use std::ops::Range;

use cues::Cue;
use lines::{BREATH, Line, is_unspaced};

/// Seconds of silence that end a paragraph after a sentence, and that end one anywhere.
const PAUSE: f64 = 1.5;
const SILENCE: f64 = 8.0;
/// The characters after which a paragraph ends with its sentence.
const PARAGRAPH: usize = 600;
/// Automatic captions have no marks. There a breath after this many characters ends a sentence, and twice as many do.
const UNMARKED: usize = 100;
/// A Chinese character says about as much as this many letters.
const UNSPACED_WORTH: usize = 3;

/// What was said. Offsets count characters.
#[derive(Default)]
pub struct Transcript {
    pub text: String,
    pub paragraphs: Vec<Range<usize>>,
    /// Each offset at which the time or the speaker changes, with the seconds and the speaker from there on.
    pub places: Vec<(usize, f64, Option<String>)>,
}

/// `source` has `\n` for line ends.
pub fn read_subtitles(source: &str) -> Transcript {
    transcript(&cues::cues(source))
}

/// Of texts that each follow a time, and last until the next.
pub fn read_timed_text<'a>(timed: impl Iterator<Item = (&'a str, &'a str)>) -> Transcript {
    let cue = |(time, text)| cues::clock(time).map(|(start, _)| Cue { start, end: start, text });
    let mut cues: Vec<Cue> = timed.filter_map(cue).collect();
    (1..cues.len()).for_each(|at| cues[at - 1].end = cues[at].start);
    transcript(&cues)
}

fn transcript(cues: &[Cue]) -> Transcript {
    let mut lines = lines::lines(cues);
    speakers::name_speakers(&mut lines);
    let is_unmarked = 20 * lines.iter().filter(|line| ends_sentence(line)).count() < lines.len();
    let (mut all, mut offset, mut paragraph_start, mut size) = (Transcript::default(), 0, 0, 0);
    for (at, line) in lines.iter().enumerate() {
        if lines[..at].last().is_none_or(|before| (before.start, &before.speaker) != (line.start, &line.speaker)) {
            all.places.push((offset, line.start, line.speaker.as_deref().map(str::to_owned)));
        }
        let (length, is_unspaced_end) = (line.text.chars().count(), line.text.ends_with(is_unspaced));
        all.text.push_str(&line.text);
        offset += length;
        size += length * if is_unspaced_end { UNSPACED_WORTH } else { 1 };
        let next = lines.get(at + 1);
        let gap = match next.filter(|next| !ends_paragraph(line, next, size, is_unmarked)) {
            // Chinese and Japanese have no spaces, but a cue's end is a pause that their subtitles often leave unmarked.
            Some(next) if line.start == next.start && is_unspaced_end && next.text.starts_with(is_unspaced) => "",
            Some(_) => " ",
            None => {
                let gap = if next.is_some() { "\n\n" } else { "" };
                all.paragraphs.push(paragraph_start..offset);
                (paragraph_start, size) = (offset + gap.len(), 0);
                gap
            }
        };
        all.text.push_str(gap);
        offset += gap.len();
    }
    all
}

/// `size` is that of the paragraph up to the end of `line`.
fn ends_paragraph(line: &Line, next: &Line, size: usize, is_unmarked: bool) -> bool {
    let pause = next.start - line.end;
    next.speaker != line.speaker
        || (next.starts_turn || pause > SILENCE) && (is_unmarked || !next.text.starts_with(char::is_lowercase))
        || (pause > PAUSE || size > PARAGRAPH) && ends_sentence(line)
        || is_unmarked && size > if pause > BREATH { UNMARKED } else { 2 * UNMARKED }
}

/// Three dots carry a sentence on into the next cue.
fn ends_sentence(line: &Line) -> bool {
    let unquoted = line.text.trim_end_matches(['"', '\'', '”', '’', '»', ')']);
    unquoted.strip_suffix(['.', '!', '?', '؟', '۔', '。', '！', '？', '।']).is_some_and(|rest| !rest.ends_with(".."))
}
