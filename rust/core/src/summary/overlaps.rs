//! How many content terms a sentence shares with the picks, found without looking at every pick.

use crate::document::Document;

/// A sentence is compared with this many of the latest picks that hold each of its terms, which keeps time linear.
const COMPARED_PICKS: usize = 128;

#[derive(Clone, Copy)]
struct SharedTerms {
    /// A pick's distinct content terms.
    terms: u32,
    /// How many of them the sentence at hand has. Zero between calls.
    shared: u32,
}

/// An inverted index of the picks, brought up to date only when it is asked.
#[derive(Default)]
pub struct Overlaps {
    /// By term: the picks that hold it, in order.
    holders: Vec<Vec<u32>>,
    /// By pick.
    counts: Vec<SharedTerms>,
}

impl Overlaps {
    /// The largest share of the smaller side's terms that the sentence has in common with a pick.
    pub fn highest(&mut self, document: &Document, picks: &[u32], sentence: usize) -> Option<f64> {
        self.index(document, picks);
        let bag = document.bags.get(sentence);
        let latest_holders = bag.iter().map(|entry| {
            let holders = &self.holders[entry.term as usize];
            &holders[holders.len().saturating_sub(COMPARED_PICKS)..]
        });
        // The best share so far, as a fraction: comparing products spares a division for each pick.
        let (mut shared, mut out_of) = (0, 1);
        for holders in latest_holders.clone() {
            for &pick in holders {
                let count = &mut self.counts[pick as usize];
                count.shared += 1;
                let (own_shared, smaller) = (u64::from(count.shared), u64::from(count.terms.min(bag.len() as u32)));
                if own_shared * out_of > shared * smaller {
                    (shared, out_of) = (own_shared, smaller);
                }
            }
        }
        latest_holders.for_each(|holders| holders.iter().for_each(|&pick| self.counts[pick as usize].shared = 0));
        (shared > 0).then(|| shared as f64 / out_of as f64)
    }

    /// Adds the picks made since the last call.
    fn index(&mut self, document: &Document, picks: &[u32]) {
        self.holders.resize_with(document.terms.len(), Vec::new);
        for (pick, &sentence) in picks.iter().enumerate().skip(self.counts.len()) {
            let bag = document.bags.get(sentence as usize);
            bag.iter().for_each(|entry| self.holders[entry.term as usize].push(pick as u32));
            self.counts.push(SharedTerms { terms: bag.len() as u32, shared: 0 });
        }
    }
}
