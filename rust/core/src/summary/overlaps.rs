//! How many content terms a sentence shares with the picks, found without looking at every pick.

use std::num::NonZeroU32;

use crate::document::Document;

/// A sentence is compared with this many of the latest picks that hold each of its terms, which keeps time linear.
const COMPARED_PICKS: usize = 128;

/// A place in [`Overlaps::postings`], counted from 1.
type PostingId = NonZeroU32;

/// One term of one pick.
#[derive(Clone, Copy)]
struct Posting {
    pick: u32,
    /// The same term in an earlier pick.
    earlier: Option<PostingId>,
}

/// An inverted index of the picks, brought up to date only when it is asked.
#[derive(Default)]
pub struct Overlaps {
    /// By term.
    latest: Vec<Option<PostingId>>,
    postings: Vec<Posting>,
    /// By pick: the terms that it shares with the sentence at hand. All zero between calls.
    shared: Vec<u32>,
    /// The picks that share any.
    touched: Vec<u32>,
}

impl Overlaps {
    /// The largest share of the smaller side's terms that the sentence has in common with a pick.
    pub fn highest(&mut self, document: &Document, picks: &[u32], sentence: usize) -> Option<f64> {
        self.index(document, picks);
        let bag = document.bags.get(sentence);
        let posting = |id: Option<PostingId>| id.map(|id| self.postings[id.get() as usize - 1]);
        for entry in bag {
            let holders = std::iter::successors(posting(self.latest[entry.term as usize]), |it| posting(it.earlier));
            for Posting { pick, .. } in holders.take(COMPARED_PICKS) {
                if self.shared[pick as usize] == 0 {
                    self.touched.push(pick);
                }
                self.shared[pick as usize] += 1;
            }
        }
        let overlaps = self.touched.drain(..).map(|pick| {
            let smaller = bag.len().min(document.bags.range(picks[pick as usize] as usize).len());
            f64::from(std::mem::take(&mut self.shared[pick as usize])) / smaller as f64
        });
        overlaps.reduce(f64::max)
    }

    /// Adds the picks made since the last call.
    fn index(&mut self, document: &Document, picks: &[u32]) {
        self.latest.resize(document.terms.len(), None);
        for (pick, &sentence) in picks.iter().enumerate().skip(self.shared.len()) {
            for entry in document.bags.get(sentence as usize) {
                let latest = &mut self.latest[entry.term as usize];
                self.postings.push(Posting { pick: pick as u32, earlier: *latest });
                *latest = PostingId::new(self.postings.len() as u32);
            }
            self.shared.push(0);
        }
    }
}
