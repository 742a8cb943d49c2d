//! A document's sections and speakers, and the sentences that were set aside.

use std::ops::Range;

use super::Block;
use crate::numeric::Lists;

/// Where a section or a speaker's turn starts.
#[derive(Clone, Debug)]
pub struct Opening {
    pub source: u32,
    /// The first sentence at or after it.
    pub sentence: u32,
    /// The heading or the speaker's label. Empty for a section whose title is not in the text.
    pub span: Range<u32>,
    /// A section's depth, from 1.
    pub level: u8,
}

/// A sentence that no method sees, such as an entry of a reference list.
#[derive(Clone, Debug)]
pub struct SetAside {
    pub source: u32,
    /// The first of the document's own sentences after it.
    pub before: u32,
    pub span: Range<u32>,
}

#[derive(Default)]
pub struct Parts {
    /// Those of all the sources, in order.
    pub blocks: Vec<Block>,
    pub sections: Vec<Opening>,
    /// Those of a transcript that was given as a plain string.
    pub turns: Vec<Opening>,
    /// For each turn, the keys of the terms in its speaker's name.
    pub speakers: Lists<u64>,
    pub set_aside: Vec<SetAside>,
}

impl Parts {
    pub fn clear(&mut self) {
        self.blocks.clear();
        self.sections.clear();
        self.turns.clear();
        self.speakers.clear();
        self.set_aside.clear();
    }

    /// One value for each of the document's sentences, with `filler` put in for each that was set aside.
    pub fn with_set_aside<T: Clone>(&self, values: impl IntoIterator<Item = T>, filler: T) -> Vec<T> {
        let (mut all, mut set_aside) = (Vec::new(), self.set_aside.iter().peekable());
        for (value, sentence) in values.into_iter().zip(0..) {
            while set_aside.next_if(|other| other.before <= sentence).is_some() {
                all.push(filler.clone());
            }
            all.push(value);
        }
        all.extend(set_aside.map(|_| filler.clone()));
        all
    }

    /// The number that users see, which counts the sentences that were set aside too.
    pub fn public_number(&self, sentence: u32) -> u32 {
        sentence + self.set_aside.partition_point(|other| other.before <= sentence) as u32
    }
}

/// The place in `openings` of the one that a sentence of `source` stands under.
pub fn opening_over(openings: &[Opening], source: u32, sentence: u32) -> Option<usize> {
    let latest = openings.partition_point(|it| (it.source, it.sentence) <= (source, sentence)).checked_sub(1)?;
    (openings[latest].source == source).then_some(latest)
}
