//! Finds the vectors nearest to one, through an inverted index and in a time that does not grow with their number.

use std::cmp::Reverse;

use super::vector::{Scratch, SparseVector};
use crate::numeric::{Lists, Ranked};

/// Under each key term, a vector meets this many others on either side: those that weigh the term most as it does.
const REACH: usize = 16;
/// This many of those that share most under the key terms are then compared in full.
const COMPARED: usize = 10;

/// Where a vector stands in the postings of one of its key terms.
#[derive(Clone, Copy, Default)]
struct PostingPlace {
    term: u32,
    place: u32,
}

pub struct Index<'a> {
    vectors: &'a [SparseVector],
    /// By term: its weight in each vector that has it as a key term, ascending.
    postings: Lists<Ranked>,
    /// By vector.
    entries: Lists<PostingPlace>,
    /// By vector. All zero between calls.
    sums: Vec<f32>,
    met: Vec<usize>,
}

impl<'a> Index<'a> {
    pub fn new(vectors: &'a [SparseVector], terms: usize) -> Self {
        let pairs = vectors.iter().enumerate().flat_map(|(number, vector)| {
            vector.key_terms().iter().map(move |key| (key.term, Ranked::new(key.weight, number)))
        });
        let mut postings = Lists::group(terms, pairs);
        for term in 0..terms {
            let range = postings.range(term);
            postings.items[range].sort_unstable();
        }
        let entries = postings.iter().zip(0..).flat_map(|(own, term)| {
            own.iter().zip(0..).map(move |(posting, place)| (posting.number() as u32, PostingPlace { term, place }))
        });
        let entries = Lists::group(vectors.len(), entries);
        Self { vectors, postings, entries, sums: vec![0.0; vectors.len()], met: Vec::new() }
    }

    /// Up to `count` other vectors with their dot products, the highest first.
    pub fn nearest(&mut self, own: usize, count: usize, scratch: &mut Scratch) -> Vec<Ranked> {
        let mut nearest = self.candidates(own);
        scratch.with_dot(&self.vectors[own], |dot| {
            nearest.iter_mut().for_each(|it| *it = Ranked::new(dot(&self.vectors[it.number()]), it.number()));
        });
        nearest.sort_unstable_by_key(|&it| Reverse(it));
        nearest.truncate(count);
        nearest
    }

    fn candidates(&mut self, own: usize) -> Vec<Ranked> {
        for &PostingPlace { term, place } in self.entries.get(own) {
            let (lighter, from_own) = self.postings.get(term as usize).split_at(place as usize);
            let (weight, lighter, heavier) = (from_own[0].score(), lighter.iter().rev(), from_own[1..].iter());
            for posting in lighter.take(REACH).chain(heavier.take(REACH)) {
                let sum = &mut self.sums[posting.number()];
                if *sum == 0.0 {
                    self.met.push(posting.number());
                }
                *sum += weight * posting.score();
            }
        }
        let met = self.met.drain(..).map(|other| Ranked::new(std::mem::take(&mut self.sums[other]), other));
        let mut candidates: Vec<Ranked> = met.collect();
        if candidates.len() > COMPARED {
            candidates.select_nth_unstable_by_key(COMPARED, |&it| Reverse(it));
            candidates.truncate(COMPARED);
        }
        candidates
    }
}
