//! The words of Chinese text: the likeliest ones by their frequencies, and the names that the text repeats.

mod names;
mod segment;
mod table;

use std::ops::Range;

pub use names::Names;
pub use table::chinese_table;

use segment::HanWord;
use table::HanKey;

/// The buckets of so many characters past a run are fetched from memory while the run is read.
const LOOKAHEAD: usize = 24;

/// Whether a UTF-16 unit is a Chinese character.
#[inline(always)]
pub fn is_han(unit: u16) -> bool {
    matches!(unit, 0x4e00..0xa000 | 0x3400..0x4db6 | 0x3007)
}

/// The dots that are typed between the parts of a foreign name.
fn is_middle_dot(unit: u16) -> bool {
    matches!(char::from_u32(unit.into()), Some('·' | '•' | '‧' | '・'))
}

/// Where the Chinese words of one text end.
pub struct ChineseWords(Vec<HanWord>);

impl ChineseWords {
    /// `text` has one unit for each character.
    pub fn find(text: &[u16], names: &mut Names) -> Self {
        let mut words = vec![HanWord::default(); text.len()];
        let mut runs: Vec<Range<usize>> = Vec::new();
        // Where the last word of the latest run is to be looked for.
        let mut tail = 0;
        let mut announced = 0;
        for run in runs_of_han(text) {
            let ahead = run.start.max(announced)..text.len().min(run.end + LOOKAHEAD);
            text[ahead.clone()].windows(2).for_each(|pair| HanKey::of(pair).announce());
            announced = ahead.end - 1;
            segment::segment(&text[run.clone()], &mut words[run.clone()]);
            if let Some(last) =
                runs.last_mut().filter(|last| last.end + 1 == run.start && is_middle_dot(text[last.end]))
                && let Some(name) = names::join_at_dot(tail..last.end, run.clone(), &mut words)
            {
                (last.end, tail) = (run.end, name);
            } else {
                tail = run.start;
                runs.push(run);
            }
        }
        names.join(text, &runs, &mut words);
        Self(words)
    }

    /// The end of the word at `start`, if there is one. `start` is the start of a run or the end of a word.
    #[inline(always)]
    pub fn end_of(&self, start: usize) -> Option<usize> {
        self.0.get(start).filter(|word| word.length > 0).map(|word| start + usize::from(word.length))
    }
}

fn runs_of_han(text: &[u16]) -> impl Iterator<Item = Range<usize>> {
    let mut end = 0;
    std::iter::from_fn(move || {
        let start = end + text[end..].iter().position(|&unit| is_han(unit))?;
        end = start + text[start..].iter().take_while(|&&unit| is_han(unit)).count();
        Some(start..end)
    })
}
